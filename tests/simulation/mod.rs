//! A deterministic simulation of the real engine among owners, strangers and faults. See its README.

mod actors;
mod approver;
mod lone_edit;
mod oracle;
mod owners;
mod scenario;
pub mod world;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use oracle::{ALL_REVERTS, RIGHT_REVERTS, RIGHTLY_REVERTED, TO_BE_REVERTED};
use scenario::play;
use world::locked;

const QUICK_SEEDS: Range<u64> = 0..2000;

/// `SIMULATION_SEEDS`: one seed, or `FROM..TO`.
fn chosen_seeds() -> Option<Range<u64>> {
    let text = std::env::var("SIMULATION_SEEDS").ok()?;
    let number = |text: &str| text.parse::<u64>().expect("SIMULATION_SEEDS is one seed, or FROM..TO");
    Some(text.split_once("..").map_or_else(|| number(&text)..number(&text) + 1, |(from, to)| number(from)..number(to)))
}

#[derive(Default)]
struct Tally {
    counts: BTreeMap<String, u64>,
    failed_seeds: Vec<u64>,
}

/// Stops at the first violation, unless `SIMULATION_KEEP_GOING` is set.
/// With `SIMULATION_OUTCOMES` it prints how each attribute ended, to compare two builds.
fn play_all(seeds: Range<u64>) -> Tally {
    let keeps_going = std::env::var_os("SIMULATION_KEEP_GOING").is_some();
    let prints_outcomes = std::env::var_os("SIMULATION_OUTCOMES").is_some();
    let (next, tally) = (AtomicU64::new(seeds.start), Mutex::<Tally>::default());
    let work = || {
        for seed in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|seed| seeds.contains(seed)) {
            let (verdict, _) = std::panic::catch_unwind(|| play(seed, false)).unwrap_or_else(|_| panic!("seed {seed}"));
            let mut tally = locked(&tally);
            for (what, times) in verdict.counts.into_iter().chain([("seeds".to_owned(), 1)]) {
                *tally.counts.entry(what).or_default() += times;
            }
            if prints_outcomes {
                verdict.outcomes.iter().for_each(|outcome| println!("outcome {seed} {outcome}"));
            }
            let kinds = verdict.violations.iter().filter_map(|violation| violation.split(':').next());
            for kind in BTreeSet::from_iter(kinds) {
                *tally.counts.entry(format!("seeds that fail as: {kind}")).or_default() += 1;
            }
            if !verdict.violations.is_empty() {
                println!("seed {seed}: {}", verdict.violations.join("; "));
                tally.failed_seeds.push(seed);
            }
            if !keeps_going && !tally.failed_seeds.is_empty() {
                break;
            }
        }
    };
    std::thread::scope(|threads| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            threads.spawn(work);
        }
    });
    tally.into_inner().unwrap()
}

#[test]
fn no_seed_breaks_a_promise() {
    let chosen = chosen_seeds();
    if let Some(one) = chosen.as_ref().filter(|seeds| seeds.end == seeds.start + 1) {
        println!("{}", play(one.start, true).1);
    }
    let Tally { counts, failed_seeds } = play_all(chosen.clone().unwrap_or(QUICK_SEEDS));
    counts.iter().for_each(|(what, times)| println!("{times:>9} {what}"));
    for [part, whole] in [[RIGHTLY_REVERTED, TO_BE_REVERTED], [RIGHT_REVERTS, ALL_REVERTS]] {
        let [some, all] = [part, whole].map(|what| counts.get(what).copied().unwrap_or(0) as f64);
        println!("{:>8.2}% {part}", 100.0 * some / all.max(1.0));
    }
    assert!(
        failed_seeds.is_empty(),
        "{} seeds failed; to read the story of one, run this test with SIMULATION_SEEDS={}",
        failed_seeds.len(),
        failed_seeds[0]
    );

    if chosen.is_none() {
        let holds = "absorbed breaker break_glass by_google contested failed raced rollback settling source_busy source_unknown \
                     unattributed unconfirmed";
        let holds = holds.split(' ').map(|reason| format!("held as {reason}"));
        let others = [
            "reverts",
            "approved reverts",
            "acceptances",
            "crashes",
            "tickets",
            "race NoEtag, reported",
            "entries that only the log brought",
        ];
        for what in holds.chain(others.map(String::from)) {
            assert!(counts.get(&what) > Some(&0), "no seed got as far as this: {what}");
        }
    }
}

#[test]
fn a_seed_always_tells_the_same_story() {
    for seed in 0..20 {
        let [(told, story), (_, again), (untold, _)] = [true, true, false].map(|keeps_story| play(seed, keeps_story));
        assert!(story.lines().count() > 10 && story == again, "seed {seed} told two stories:\n{story}\n\n{again}");
        assert_eq!(told.counts, untold.counts, "seed {seed} runs otherwise when its story is kept");
    }
}
