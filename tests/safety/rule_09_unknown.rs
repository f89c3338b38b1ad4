//! Rule 9: unknown is not empty.

use driftwarden_engine::{
    Message,
    store::{Batch, Change, Expect, Index, Table},
};
use driftwarden_operate::Operate;
use jiff::SignedDuration;

use super::prelude::*;

fn corrupt_the_record_of(story: &mut Story, resource: Resource) {
    let content = Some(("{".to_owned(), Index::default()));
    let change = Change { table: Table::Records, key: resource.name().to_string(), expect: Expect::Anything, content };
    let batch = Batch { changes: vec![change] };
    story.operate(|engine, _| async move { engine.context.store.commit(batch).await }).unwrap();
}

/// While the source is spoilt its claims stay, and nothing is reverted for them.
fn holds_reverts_until_mended(spoil: impl FnOnce(&Story)) {
    let mut story = Story::new();
    story.refresh();
    spoil(&story);
    story.pass(mins(1));
    story.edit(DEV, RANGES, OPEN);
    story.pass(hours(1));
    assert_eq!((story.status(RANGES), story.finding(RANGES).expected), ("source_unknown", json!(OFFICE)));
    assert_eq!((story.attempts(), story.alerts()), (0, vec!["source".into()]));

    let mut state = story.scene.refreshed_state();
    state["resources"][0] = Firewall.in_state(&Firewall.as_created()).remove(0);
    story.scene.save_state(state);
    story.pass(mins(6));
    assert_eq!(story.status(RANGES), "reverted");
}

#[test]
fn a_truncated_source_is_not_an_empty_one() {
    holds_reverts_until_mended(|story| story.scene.save_state(&story.scene.refreshed_state().to_string()[..200]));
}

#[test]
fn an_encrypted_source_is_not_an_empty_one() {
    holds_reverts_until_mended(|story| story.scene.save_state(json!({"serial": 9, "encrypted_data": "c2VjcmV0"})));
}

#[test]
fn a_missing_source_is_not_an_empty_one() {
    holds_reverts_until_mended(|story| {
        locked(&story.scene.backend).state = None;
        story.scene.publish(Job::StateChanged, || secs(0));
    });
}

#[test]
fn an_older_source_does_not_replace_the_one_held() {
    holds_reverts_until_mended(|story| {
        story.scene.save_state(json!({"version": 4, "lineage": "prod", "serial": 1, "resources": []}));
    });
}

/// A stranger's edit is due to be reverted, and the source cannot be read. `pager` hears of it at once.
fn unreadable_after(waiting: SignedDuration) -> Story {
    let mut story = Story::under("rules: [{on_drift: revert, notify: [pager], settle: 10m}]");
    let write = story.quietly(story.call(DEV, RANGES, OPEN));
    story.sweep();
    story.pass(waiting);
    story.faults().source_errors = 1000;
    story.reveal(write);
    assert_eq!((story.status(RANGES), story.tickets(RANGES)), ("source_unknown", 1));
    story
}

#[test]
fn a_source_that_is_unreadable_for_a_moment_opens_no_ticket_however_old_the_finding() {
    for waiting in [secs(0), mins(5)] {
        let mut story = unreadable_after(waiting);
        story.pass(mins(1));
        story.faults().source_errors = 0;
        story.pass(mins(5));
        assert_eq!((story.status(RANGES), story.tickets(RANGES)), ("reverted", 1));
    }
}

#[test]
fn a_source_that_stays_unreadable_opens_a_ticket_after_ninety_seconds() {
    let mut story = unreadable_after(mins(5));
    story.pass(secs(90));
    assert_eq!((story.status(RANGES), story.tickets(RANGES)), ("source_unknown", 2));
}

#[test]
fn a_failed_read_is_not_a_deletion() {
    let mut story = Story::new();
    story.faults().read_errors = 1000;
    story.edit(DEV, RANGES, OPEN);
    story.pass(mins(5));
    assert_eq!((story.world.findings(), story.alerts()), (vec![], vec!["read".into()]));
    story.faults().read_errors = 0;
    story.pass(mins(10));
    assert_eq!(story.status(RANGES), "reverted");
}

#[test]
fn a_failed_group_look_up_holds_reverts() {
    let mut story = Story::new();
    story.faults().directory_errors = 1000;
    story.edit(OPS, COST, "data");
    story.pass(mins(10));
    assert_eq!((story.status(COST), story.attempts()), ("unattributed", 0));
    story.faults().directory_errors = 0;
    story.pass(mins(6));
    assert_eq!((story.status(COST), story.live(COST)), ("resolved", json!("data")));
}

#[test]
fn a_corrupt_record_stops_no_look_at_another() {
    let mut story = Story::new();
    story.quietly(story.call(DEV, RANGES, OPEN));
    corrupt_the_record_of(&mut story, Router);
    let look = Message::Look { resources: vec![Router.name(), Firewall.name()] };
    story.scene.publish(Job::Message(look), || secs(0));
    story.pass(secs(20));
    assert_eq!(story.status(RANGES), "settling");
}

#[test]
fn a_source_whose_claims_cannot_be_stored_raises_its_alert() {
    let mut story = Story::new();
    corrupt_the_record_of(&mut story, Firewall);
    story.quietly(story.call(TERRAFORM, RANGES, NEW));
    story.refresh();
    story.pass(mins(1));
    assert_eq!(story.alerts(), ["source"]);
}

#[test]
fn a_source_that_the_policy_names_cannot_be_forgotten() {
    let mut story = Story::new();
    story.scene.save_state("{");
    story.pass(mins(1));
    let refusal = story.operate(|engine, lead| async move {
        engine.operations().forget_source(&engine.source_heads().await?[0].spec.location, &lead).await
    });
    assert!(refusal.unwrap_err().to_string().starts_with("the policy names"));
}
