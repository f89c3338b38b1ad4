//! Many edits at once, with two instances of each service, every message twice, and instances killed.

use std::{collections::BTreeSet, time::Duration};

use driftwarden_engine::store::{Order, Query, Table};
use driftwarden_sandbox::{Failure, Fault};
use futures::{StreamExt, future::join_all, stream};
use rustix::process::Signal;
use serde_json::{Value, json};

use super::rig::{Deployment, OPEN, PRIVATE, Setup, until};
use crate::support::world::DEV;

const EDITS: usize = 200;

/// Edits every firewall. Part-way, an instance of `detect` is killed, and so is `actor` in the middle of `call`.
async fn storm(patch: Value, actor: &str, call: (&str, &str), progress: fn(&Deployment) -> usize) -> Deployment {
    // On a busy machine the emulator's backlog outlasts the usual `settle`, and edits would be reported as unattributed.
    let rules = "[{attributes: [sourceRanges], on_drift: revert, settle: 15m}, {on_drift: ticket, settle: 15m}]";
    let setup =
        Setup { instances: 2, firewalls: EDITS, sweep_every: Duration::from_secs(20), rules, ..Setup::default() };
    let mut deployment = Deployment::start(setup).await;
    let edits = stream::iter(0..EDITS).map(|number| deployment.edit(DEV, number, patch.clone()));
    edits.buffer_unordered(8).collect::<()>().await;
    let advance_to = async |deployment: &Deployment, goal| {
        while progress(deployment) < goal {
            let done = progress(deployment).min(goal - 1);
            until(&format!("more than {done} are done"), async || progress(deployment) > done).await;
        }
    };
    advance_to(&deployment, EDITS / 4).await;

    // The call takes effect and its reply never comes. Either instance may be the one that waits for it.
    deployment.sandbox.inject(Fault::new(call.0, call.1, Failure::SlowReply(Duration::from_secs(600))));
    advance_to(&deployment, progress(&deployment) + 1).await;
    for (name, killed) in [("detect", 1), (actor, 2)] {
        let service = deployment.services.get_mut(name).unwrap();
        join_all(service.instances[..killed].iter_mut().map(|instance| instance.stop(Signal::KILL))).await;
        for _ in 0..killed {
            service.take_instance();
            service.add_instance().await;
        }
    }
    assert!(progress(&deployment) < EDITS, "the kills came too late to test anything");
    advance_to(&deployment, EDITS).await;
    deployment
}

async fn wait_for_quiet(deployment: &Deployment) {
    let rows = async |table| deployment.store.count(&Query::new(table, Order::Oldest)).await.unwrap();
    until("nothing is left to do", async || {
        deployment.console("status").await["pending"] == 0 && rows(Table::Deliveries).await == 0
    })
    .await;
    assert_eq!(rows(Table::Rejected).await, 0);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the emulators, OpenTofu and the Google provider"]
async fn each_edit_is_reverted_once() {
    let deployment = storm(json!({"sourceRanges": [OPEN]}), "revert", ("PATCH", "firewalls"), Deployment::writes).await;
    deployment.wait_for_findings(&["reverted"; EDITS]).await;
    wait_for_quiet(&deployment).await;

    let writes = deployment.sandbox.writes_by(&deployment.service("revert").account);
    assert_eq!((writes.len(), BTreeSet::from_iter(writes.iter().map(|write| &write.path)).len()), (EDITS, EDITS));
    assert!((0..EDITS).all(|number| deployment.range(number) == PRIVATE));
    let (issues, alerts) = (deployment.sandbox.issues(), deployment.sandbox.webhook_posts());
    assert!(issues.is_empty() && alerts.is_empty(), "{issues:#?} {alerts:#?}");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the emulators, OpenTofu and the Google provider"]
async fn each_ticketed_edit_opens_one_ticket() {
    let tickets = |deployment: &Deployment| deployment.sandbox.issues().len();
    let deployment = storm(json!({"priority": 7}), "notify", ("POST", "/issues"), tickets).await;
    deployment.wait_for_findings(&["open"; EDITS]).await;
    wait_for_quiet(&deployment).await;

    let issues = deployment.sandbox.issues();
    assert_eq!((issues.len(), BTreeSet::from_iter(issues.iter().map(|issue| &issue.title)).len()), (EDITS, EDITS));
    assert_eq!(deployment.writes(), 0);
}
