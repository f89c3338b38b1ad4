//! Measures driftwarden beside its peers, in one run and against one sandbox. `docs/performance.md` has the method.
//!
//! Arguments choose among the parts; the default is all of them. `hot-functions` is no part: it measures nothing.

mod bare;
mod check;
mod cost;
mod estate;
mod findings;
mod floor;
mod hot_functions;
mod meter;
mod no_look;
mod report;
mod reverts;
mod scale;
mod scene;
mod soak;
#[path = "../support/mod.rs"]
#[expect(dead_code, reason = "the scenarios use the rest")]
mod support;
mod sweep;

use estate::Estate;

const PARTS: [&str; 9] = ["reverts", "check", "no-look", "scale", "sweep", "pace", "cost", "findings", "soak"];

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if chosen == [bare::ARGUMENT] {
        return bare::serve();
    }
    if let [argument, endpoint, store] = &chosen[..]
        && argument == floor::ARGUMENT
    {
        return floor::serve(endpoint, store);
    }
    if chosen == ["hot-functions"] {
        return write_hot_functions();
    }
    assert!(chosen.iter().all(|part| PARTS.contains(&part.as_str())), "the parts are {PARTS:?}");
    measure(&chosen);
}

#[tokio::main]
async fn write_hot_functions() {
    hot_functions::write(&Estate::learn().await).await;
}

#[tokio::main]
async fn measure(chosen: &[String]) {
    let estate = Estate::learn().await;
    report::heading();
    for part in PARTS.into_iter().filter(|part| chosen.is_empty() || chosen.iter().any(|it| it == part)) {
        match part {
            "reverts" => reverts::measure(&estate).await,
            "check" => check::measure(&estate).await,
            "no-look" => no_look::measure(&estate).await,
            "scale" => scale::measure(&estate).await,
            "sweep" => sweep::measure().await,
            "pace" => sweep::measure_pace().await,
            "findings" => findings::measure().await,
            "cost" => cost::measure(&estate).await,
            _ => soak::measure(&estate).await,
        }
    }
}
