//! A write that carries old values can hide one whose entries are missing. Beside on-call's, the log is asked first.

use super::prelude::*;

/// On-call's write of the priority brings back a stranger's ranges, if `is_stale`, over a change that the feed lost.
fn on_call_carries_a_strangers_value(story: &mut Story, is_stale: bool) {
    story.write(unlogged(story.call(DEV, RANGES, NEW)));
    let whole = story.call(ON_CALL, PRIORITY, 900).whole(&story.scene.document(Firewall));
    if is_stale {
        story.undelivered(story.call(CRON, RANGES, OFFICE));
    }
    story.write(whole);
    story.pass(mins(5));
}

/// A stranger's write of one NAT brings back what the team had set on the other, unheard, before on-call's fix.
fn a_stranger_carries_the_owners_unheard_value(story: &mut Story) {
    story.undelivered(story.call(OPS, BATCH_PORTS, 128));
    let stale = story.call(DEV, MAIN_PORTS, 32);
    story.edit(ON_CALL, BATCH_PORTS, 256);
    story.write(unlogged(stale));
    story.pass(mins(5));
}

#[test]
fn a_value_that_on_call_only_carried_is_reverted_once_the_log_has_no_other_entry() {
    let mut story = Story::new();
    on_call_carries_a_strangers_value(&mut story, false);
    assert_eq!((story.status(RANGES), story.tickets(RANGES)), ("reverted", 0));
}

#[test]
fn a_value_that_on_call_brought_back_is_theirs_once_the_log_shows_the_write_between() {
    let mut story = Story::new();
    on_call_carries_a_strangers_value(&mut story, true);
    assert_eq!((story.status(RANGES), story.attempts()), ("break_glass", 0));
}

#[test]
fn without_the_log_a_value_that_on_call_may_have_brought_back_waits_for_an_approver() {
    let mut story = Story::new();
    story.faults().is_log_refused = true;
    on_call_carries_a_strangers_value(&mut story, true);
    story.let_hours_pass();
    assert_eq!((story.finding(RANGES).why.verdict.as_str(), story.attempts()), ("unchecked", 0));
    story.approve(RANGES).unwrap();
    assert_eq!(story.live(RANGES), json!(OFFICE));
}

#[test]
fn on_calls_value_is_not_written_over_one_that_the_log_shows_to_be_the_owners() {
    let mut story = Story::under(TWO_OWNERS);
    a_stranger_carries_the_owners_unheard_value(&mut story);
    assert_eq!(story.live(BATCH_PORTS), json!(128));
}

#[test]
fn without_the_log_on_calls_value_is_not_written_over_one_that_came_with_another_change() {
    let mut story = Story::under(TWO_OWNERS);
    story.faults().is_log_refused = true;
    a_stranger_carries_the_owners_unheard_value(&mut story);
    story.let_hours_pass();
    assert_eq!((story.status(BATCH_PORTS), story.live(BATCH_PORTS)), ("contested", json!(128)));
}

#[test]
fn without_the_log_a_grant_that_on_call_may_have_made_again_is_held_however_long_it_waits() {
    let mut story = Story::new();
    story.faults().is_log_refused = true;
    story.write(unlogged(story.call(DEV, GUEST, true)));
    story.undelivered(story.call(DEV, GUEST, Value::Null));
    story.write(unlogged(story.call(ON_CALL, GUEST, true)));
    story.let_hours_pass();
    assert_eq!((story.status(GUEST), story.attempts()), ("contested", 0));
}

#[test]
fn a_request_that_also_asked_for_a_value_that_no_read_found_is_no_proof_of_what_it_carried() {
    let mut story = Story::new();
    let on_call = story.quietly(story.call(ON_CALL, MAIN_PORTS, 102));
    story.pass(secs(2));
    let carrier = story.quietly(story.call(DEV, BATCH_PORTS, 103));
    story.pass(secs(2));
    let undoer = story.quietly(unlogged(story.call(CRON, BATCH_PORTS, 64)));
    [undoer, carrier, on_call].into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(5));
    assert_eq!((story.status(MAIN_PORTS), story.attempts()), ("break_glass", 0));
}
