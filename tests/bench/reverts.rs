//! CPU, cold start and memory beside Cloud Custodian; and throughput and latency.

use std::{
    net::{TcpListener, TcpStream},
    process::Stdio,
    time::Instant,
};

use driftwarden_sandbox::{Options, Sandbox};
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::process::Command;

use crate::{
    estate::{Estate, sandbox_options},
    floor::Floor,
    meter,
    report::{self, AtMost, figure, quantile},
    scene::{Scene, spin_until},
    support::{clients::succeeded, program::signal, world::PROJECT},
};

const RULES: usize = 1000;
const ROUNDS: usize = 5;
const COLD_STARTS: usize = 9;

/// The command that drives Custodian's handler, and prints its figures as JSON.
const PEER_VARIABLE: &str = "DRIFTWARDEN_BENCH_CUSTODIAN";

pub async fn measure(estate: &Estate) {
    let mut scene = Scene::set(estate, RULES, sandbox_options()).await;
    let stock = custodian(&scene.0.sandbox, &["--events", "100", "--cold", "5"]).await;
    let cached = custodian(&scene.0.sandbox, &["--events", "500", "--cold", "0", "--cache-client"]).await;
    meter::uncache_program();
    scene.0.serve().await;
    let before = meter::written_kib(scene.server());
    let floor = Floor::start(estate, RULES).await;
    // They take turns, so that a busy machine slows all alike.
    let (mut latencies, mut rounds) = (Vec::new(), [const { Vec::new() }; 3]);
    for first in (0..RULES).step_by(RULES / ROUNDS) {
        let numbers = first..first + RULES / ROUNDS;
        let (cpu, times) = scene.revert_each(numbers.clone()).await;
        let feed = scene.0.sandbox.audit_feed();
        feed.hold();
        let theirs = custodian(&scene.0.sandbox, &["--events", "20", "--cold", "0"]).await;
        feed.drop_held();
        feed.release();
        let costs = [cpu, of(&theirs, "cpu_ms_per_event"), floor.revert_each(numbers).await];
        rounds.iter_mut().zip(costs).for_each(|(round, cost)| round.push(cost));
        latencies.extend(times);
    }
    let [cpu, their_cpu, least] = rounds.map(|costs| quantile(costs, 0.5));
    let (peak, written) = (meter::peak_mib(scene.server()), meter::written_kib(scene.server()) - before);

    let (name, best) = ("Custodian", "with `--cache-client`");
    report::compare("CPU for one revert", "ms", cpu, (name, their_cpu), Some(AtMost(1.0 / 40.0)));
    report::compare("The same", "ms", cpu, (best, of(&cached, "cpu_ms_per_event")), None);
    report::compare("The same", "ms", cpu, ("its calls and commits alone", least), None);
    report::state("Written for one revert", format!("{} KiB", figure(written / RULES as f64)));
    let theirs = 1e3 * quantile(serde_json::from_value(stock["cold_start_s"].clone()).unwrap(), 0.5);
    report::compare(
        "Start to first revert",
        "ms",
        cold_start(&mut scene).await,
        (name, theirs),
        Some(AtMost(1.0 / 28.0)),
    );
    report::compare("Peak memory", "MiB", peak, (name, of(&stock, "peak_rss_mib")), Some(AtMost(1.0 / 6.0)));
    let [median, slow] = [0.5, 0.99].map(|share| figure(quantile(latencies.clone(), share)));
    report::state("Entry to revert, p50 and p99", format!("{median} ms, {slow} ms"));
    report::compare(
        "Reverts a second, in a burst",
        "/s",
        burst(estate).await,
        (name, of(&stock, "events_per_s")),
        None,
    );
}

fn of(peer: &Value, field: &str) -> f64 {
    peer[field].as_f64().unwrap()
}

async fn custodian(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    let driver = std::env::var(PEER_VARIABLE).unwrap_or_else(|_| panic!("set {PEER_VARIABLE}; see .ci/bench"));
    let networks = format!("compute/v1/projects/{PROJECT}/global/networks");
    // The driver puts its rule in this network. It is there already the second time.
    let _ = sandbox.caller("peer").post("compute", &networks, json!({"name": "vpc"})).await;
    let mut command = Command::new("sh");
    command.args([
        "-c",
        &format!("{driver} \"$@\""),
        "sh",
        "--endpoint",
        &sandbox.url("compute"),
        "--project",
        PROJECT,
    ]);
    serde_json::from_str(&succeeded(command.args(arguments).output().await.unwrap())).unwrap()
}

/// The median time from a new process, on the filled store, to a closed rule.
async fn cold_start(scene: &mut Scene) -> f64 {
    scene.0.server.take().unwrap().stop(Signal::TERM).await;
    let mut times = Vec::new();
    for number in 0..COLD_STARTS {
        scene.open_unheard(number).await;
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        scene.0.sandbox.push_audit_to(format!("http://{address}/events/audit"));
        let mut command = scene.0.command(&["serve", "--insecure-no-caller-auth", "--listen", &address.to_string()]);
        let began = Instant::now();
        let mut process = command.stderr(Stdio::null()).spawn().unwrap();
        spin_until(|| TcpStream::connect(address).is_ok());
        scene.0.sandbox.audit_feed().release();
        scene.wait_until_closed(number);
        times.push(began.elapsed().as_secs_f64() * 1e3);
        scene.0.sandbox.audit_feed().drained().await;
        signal(&process, Signal::TERM);
        process.wait().await.unwrap();
    }
    quantile(times, 0.5)
}

/// Reverts a second, when every rule is opened at once.
async fn burst(estate: &Estate) -> f64 {
    let mut scene = Scene::set(estate, RULES, Options { push_concurrency: 16, ..sandbox_options() }).await;
    scene.0.serve().await;
    for number in 0..RULES {
        scene.open_unheard(number).await;
    }
    let began = Instant::now();
    scene.0.sandbox.audit_feed().release();
    (0..RULES).for_each(|number| scene.wait_until_closed(number));
    RULES as f64 / began.elapsed().as_secs_f64()
}
