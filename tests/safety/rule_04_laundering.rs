//! Rule 4: no laundering.

use super::prelude::*;

/// Drift on the firewall is only ticketed, so it is still there for a refresh to copy.
const TICKETS: &str = "rules: [{on_drift: ticket}]";

#[test]
fn a_teams_write_becomes_the_expected_value() {
    let mut story = Story::new();
    story.write(unlogged(story.call(OPS, COST, "data")));
    assert!(story.is_calm());
    story.edit(DEV, COST, "mine");
    story.pass(mins(2));
    assert_eq!((story.status(COST), story.live(COST)), ("reverted", json!("data")));
}

#[test]
fn an_owner_with_no_source_starts_from_the_live_value_and_not_from_a_stale_claim() {
    let mut story = Story::begin(Story::policy(false, RULES), |scene| scene.write_unheard(OPS, COST, "data"));
    assert!(story.world.findings().is_empty());
    story.edit(DEV, COST, "mine");
    story.pass(mins(2));
    assert_eq!(story.live(COST), json!("data"));
}

/// The team and a stranger both write before anyone looks.
fn mixed_writers(teams: impl FnOnce(Call) -> Call) -> Story {
    let mut story = Story::new();
    let stranger = story.quietly(unlogged(story.call(DEV, COST, "mine")));
    let team = story.quietly(teams(story.call(OPS, COST, "data")));
    story.reveal(stranger);
    story.reveal(team);
    story.pass(hours(2));
    story
}

#[test]
fn mixed_writers_are_contested() {
    let story = mixed_writers(unlogged);
    assert_eq!((story.status(COST), story.attempts(), story.tickets(COST)), ("contested", 0, 1));
    assert_eq!(story.finding(COST).expected, json!("web"), "the value that either wrote was adopted");
}

#[test]
fn the_owners_own_request_decides_a_contest() {
    let story = mixed_writers(|call| call);
    assert_eq!((story.status(COST), story.live(COST)), ("resolved", json!("data")));
}

#[test]
fn a_contest_ends_when_it_is_accepted_or_the_owner_writes_cleanly() {
    let mut story = mixed_writers(unlogged);
    story.accept(COST);
    assert!(story.status(COST) == "accepted" && story.is_calm());
    story.edit(DEV, COST, "mine");
    story.pass(mins(2));
    assert_eq!(story.live(COST), json!("data"));

    let mut story = mixed_writers(unlogged);
    story.write(unlogged(story.call(OPS, COST, "search")));
    assert!(story.is_calm());
}

#[test]
fn a_stranger_cannot_end_a_contest_by_putting_the_old_value_back() {
    let mut story = mixed_writers(unlogged);
    story.edit(DEV, COST, "web");
    assert_eq!(story.status(COST), "contested");
    story.edit(OPS, COST, "data");
    assert!(story.is_calm());
}

#[test]
fn an_owners_write_that_is_overwritten_before_any_look_is_reported() {
    let mut story = Story::new();
    let stale = story.call(TERRAFORM, COST, "web");
    let writes = [story.quietly(story.call(OPS, COST, "data")), story.quietly(stale)];
    writes.into_iter().for_each(|write| story.reveal(write));
    assert_eq!((story.status(COST), story.finding(COST).actor.as_deref()), ("contested", Some(OPS)));
}

#[test]
fn a_late_entry_withdraws_an_adoption() {
    let mut story = Story::new();
    let team = story.quietly(unlogged(story.call(OPS, COST, "data")));
    let stranger = story.quietly(story.call(DEV, COST, "mine"));
    story.reveal(team);
    assert!(story.is_calm());
    story.pass(mins(20));
    story.reveal(stranger);
    assert_eq!((story.status(COST), story.finding(COST).expected), ("contested", json!("web")));
}

#[test]
fn a_later_writes_entries_withdraw_nothing_in_any_order() {
    let mut story = Story::new();
    story.write(unlogged(story.call(OPS, COST, "data")));
    let stranger = story.quietly(story.call(DEV, COST, "web"));
    story.handle(Job::Entry(stranger, Entry::Last));
    story.handle(Job::Entry(stranger, Entry::First));
    story.pass(mins(2));
    assert_eq!((story.live(COST), story.tickets(COST)), (json!("data"), 0));
}

#[test]
fn a_strangers_value_in_refreshed_state_is_absorbed() {
    let mut story = Story::under(TICKETS);
    story.edit(DEV, RANGES, OPEN);
    story.refresh();
    story.pass(hours(30));
    story.sweep();
    assert_eq!((story.status(RANGES), story.finding(RANGES).expected), ("absorbed", json!(OFFICE)));
    story.apply(RANGES, NEW);
    assert!(story.is_calm());
}

#[test]
fn a_value_that_state_absorbed_is_never_written_back() {
    let mut story = Story::new();
    let first = story.quietly(story.call(DEV, RANGES, OPEN));
    story.refresh();
    // Until the first edit's entries come, nothing speaks against the value that the state now has.
    story.edit(CRON, RANGES, ["192.0.2.0/24"]);
    story.pass(secs(50));
    story.reveal(first);
    story.pass(hours(1));
    assert_eq!((story.status(RANGES), story.attempts()), ("absorbed", 0));
    story.approve(RANGES).unwrap();
    assert_eq!(story.live(RANGES), json!(OFFICE));
}

#[test]
fn a_refresh_just_before_a_revert_does_not_bring_the_strangers_value_back() {
    let mut story = Story::new();
    story.send(story.call(DEV, RANGES, OPEN));
    let state = story.scene.refreshed_state();
    story.pass(secs(5));
    story.scene.save_state(state);
    story.pass(hours(1));
    assert!(story.is_calm() && story.live(RANGES) == json!(OFFICE));
}

#[test]
fn an_appliers_edit_is_not_laundered_by_a_later_run() {
    let mut story = Story::under(TICKETS);
    story.edit(ENGINEER, RANGES, OPEN);
    story.refresh();
    assert_eq!(story.status(RANGES), "absorbed");
}

#[test]
fn more_writes_than_the_journal_holds_are_contested() {
    let mut story = Story::new();
    let stranger = story.quietly(unlogged(story.call(DEV, COST, "mine")));
    let teams: Vec<_> = (0..50).map(|_| story.quietly(unlogged(story.call(OPS, NOTE, "busy")))).collect();
    for write in [stranger].into_iter().chain(teams) {
        story.scene.publish(Job::Entry(write, Entry::First), || secs(0));
        story.pass(millis(100));
    }
    story.pass(mins(5));
    assert_eq!(story.status(COST), "contested");
}

#[test]
fn an_owners_request_that_only_repeats_a_strangers_value_does_not_adopt_it() {
    let mut story = Story::new();
    story.edit(DEV, COST, "mine");
    story.edit(OPS, NOTE, "busy");
    story.pass(mins(2));
    assert_eq!((story.status(COST), story.live(COST)), ("reverted", json!("web")));
}

#[test]
fn a_flood_of_edits_to_one_attribute_holds_no_revert_of_another() {
    for send_whole in [false, true] {
        let mut story = Story::under(
            "rules: [{attributes: [priority], on_drift: record}, {on_drift: revert, settle: 10m, max_hold: 1h}]",
        );
        story.scene.lock("Apply");
        story.edit(DEV, RANGES, OPEN);
        for priority in 0..60 {
            let call = story.call(DEV, PRIORITY, 1 + priority);
            story.write(if send_whole { call.whole(&story.scene.document(Firewall)) } else { call });
        }
        story.pass(mins(6));
        assert_eq!((story.status(RANGES), story.finding(RANGES).actor.as_deref()), ("reverted", Some(DEV)));
    }
}

#[test]
fn a_request_that_seems_to_have_failed_does_not_vouch_for_a_value_that_it_carried() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    let stranger = story.quietly(unlogged(story.call(CRON, PRIORITY, 102)));
    let whole = story.call(TERRAFORM, RANGES, NEW).whole(&story.scene.document(Firewall));
    let run = story.quietly(Call { fails: true, ..whole });
    story.scene.end_run();
    story.handle(Job::Entry(run, Entry::First));
    story.reveal(stranger);
    story.pass(mins(10));
    assert_eq!(story.status(PRIORITY), "contested");
    story.handle(Job::Entry(run, Entry::Last));
    assert_eq!(story.status(PRIORITY), "absorbed");
}
