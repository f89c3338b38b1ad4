//! What an apply does and its state then says is no exposure, in whichever order the read, the entry and the state come.

use super::{
    one_resource::{FIREWALL, OneResource, PROJECT, policy_with},
    prelude::*,
};

const CONTAIN: &str = "{exposure: any, on_drift: contain}";
const METADATA: &str = "//compute.googleapis.com/projects/acme";
const SINK: &str = "//logging.googleapis.com/projects/acme/sinks/audit";
const GUARDRAIL: &str = "//orgpolicy.googleapis.com/projects/acme/policies/compute.requireOsLogin";

#[derive(Clone, Copy, Debug)]
enum News {
    Read,
    Entry,
    State,
}

fn changes() -> Vec<(&'static str, &'static str, Value, Value)> {
    let rule = |ranges: &[&str]| json!({"sourceRanges": ranges, "allowed": [{"IPProtocol": "tcp"}]});
    let owners = |members: &[&str]| json!({"etag": "e", "bindings": [{"role": "roles/owner", "members": members}]});
    let mut audited = owners(&["user:a"]);
    audited["auditConfigs"] = json!([{"service": "allServices", "auditLogConfigs": [{"logType": "DATA_READ"}]}]);
    let metadata = |pairs: &[(&str, &str)]| {
        let items = Vec::from_iter(pairs.iter().map(|(key, value)| json!({"key": key, "value": value})));
        json!({"commonInstanceMetadata": {"items": items}})
    };
    let team = ("team", "web");
    let sink = |filter: &str| json!({"destination": "storage.googleapis.com/logs", "filter": filter});
    let enforced = |is: bool| json!({"spec": {"rules": [{"enforce": is}]}});
    vec![
        (FIREWALL, "insert", Value::Null, rule(&OPEN)),
        (FIREWALL, "patch", rule(&OFFICE), rule(&OPEN)),
        (PROJECT, "setIamPolicy", json!({"iam": owners(&["user:a"])}), json!({"iam": owners(&["user:a", "user:b"])})),
        (PROJECT, "setIamPolicy", json!({"iam": audited}), json!({"iam": owners(&["user:a"])})),
        (METADATA, "setCommonInstanceMetadata", metadata(&[team]), metadata(&[team, ("ssh-keys", "a:1")])),
        (METADATA, "setCommonInstanceMetadata", metadata(&[team, ("enable-oslogin", "TRUE")]), metadata(&[team])),
        (SINK, "UpdateSink", sink(""), sink("severity>=ERROR")),
        (SINK, "DeleteSink", sink(""), Value::Null),
        (GUARDRAIL, "UpdatePolicy", enforced(true), enforced(false)),
        (GUARDRAIL, "DeletePolicy", enforced(true), Value::Null),
    ]
}

#[test]
fn nothing_that_an_apply_does_is_left_as_an_exposure_or_gets_a_ticket() {
    use News::{Entry, Read, State};
    let orders = [[Entry, State, Read], [State, Entry, Read], [Read, Entry, State], [Read, State, Entry]];
    let mut faults = Vec::new();
    for ((name, method, before, after), order) in changes().iter().flat_map(|it| orders.map(|order| (it, order))) {
        // A new resource that is read before any entry names it cannot be told from an old one.
        let is_first_sight = before.is_null() && matches!(order[0], Read);
        let mut resource = OneResource::new(policy_with(CONTAIN), name, before.clone());
        resource.save_state();
        resource.pass(hours(2));
        let entry = resource.quietly(TERRAFORM, method, after.clone());
        let mut is_ticketed = false;
        for news in order.into_iter().chain([Read; 3]) {
            match news {
                Read => resource.pass(secs(1)),
                Entry => resource.reveal(&entry),
                State => resource.save_state(),
            }
            is_ticketed |= resource.record.reported().any(|it| !it.channels.is_empty());
        }
        (0..3).for_each(|_| resource.pass(hours(1)));
        if is_ticketed != is_first_sight || resource.record.findings().next().is_some() || !resource.writes.is_empty() {
            faults.push(format!("{before} to {after}, {order:?}: {:?}", resource.verdicts()));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_strangers_deletion_ends_when_the_source_gives_the_resource_up() {
    let mut sink = OneResource::new(policy_with(CONTAIN), SINK, json!({"destination": "storage.googleapis.com/logs"}));
    sink.save_state();
    sink.write(DEV, "DeleteSink", Value::Null);
    sink.pass(mins(5));
    assert_eq!(sink.verdicts(), ["logging_off immutable"]);
    sink.save_state();
    sink.pass(mins(5));
    assert_eq!(sink.verdicts(), ["logging_off in_sync"]);
}

#[test]
fn an_address_that_a_vm_had_before_it_was_declared_is_not_new() {
    let name = "//compute.googleapis.com/projects/acme/zones/europe-west1-b/instances/app";
    let nic = json!({"name": "nic0", "accessConfigs": [{"name": "nat", "type": "ONE_TO_ONE_NAT"}]});
    let live = json!({"description": "app", "networkInterfaces": [nic]});
    let mut vm = OneResource::new(policy_with(CONTAIN), name, json!({"description": "app"}));
    // The source says nothing of its interfaces.
    vm.save_state();
    let claims = std::mem::take(&mut vm.record.claims);
    let mut vm = OneResource::new(policy_with(CONTAIN), name, Value::Null);
    vm.write(TERRAFORM, "insert", live);
    vm.record.claims = claims;
    (0..3).for_each(|_| vm.pass(mins(5)));
    assert_eq!(vm.verdicts(), [""; 0]);
}

#[test]
fn an_appliers_run_that_restored_the_claimed_value_is_named_if_a_stale_write_undid_it_before_any_read() {
    let mut story = Story::new();
    story.edit(ON_CALL, MAIN_PORTS, 102);
    let stale = unlogged(story.call(CRON, MAIN_PORTS, 102));
    story.faults().read_errors = 1000;
    story.scene.lock("Apply");
    let run = story.quietly(story.call(ENGINEER, MAIN_PORTS, 64));
    story.end_run();
    story.write(stale);
    story.faults().read_errors = 0;
    story.reveal(run);
    story.pass(mins(5));
    assert!(story.names(run));
}
