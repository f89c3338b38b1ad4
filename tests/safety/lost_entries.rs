//! An entry that the feed has lost is still in Cloud Logging.

use super::prelude::*;

#[test]
fn a_strangers_change_is_reverted_once_the_log_shows_it() {
    let mut story = Story::new();
    story.undelivered(story.call(DEV, RANGES, OPEN));
    story.sweep();
    story.pass(mins(2));
    assert_eq!((story.status(RANGES), story.finding(RANGES).actor.as_deref()), ("reverted", Some(DEV)));
    assert_eq!((story.tickets(RANGES), story.log_searches().len()), (0, 1));
}

#[test]
fn on_calls_change_is_known_as_theirs_once_the_log_shows_it() {
    let mut story = Story::new();
    story.undelivered(story.call(ON_CALL, RANGES, OPEN));
    story.sweep();
    story.pass(mins(2));
    assert_eq!((story.status(RANGES), story.attempts()), ("break_glass", 0));
}

#[test]
fn a_log_that_refuses_delays_no_ticket_and_is_not_asked_again() {
    let mut story = Story::new();
    story.faults().is_log_refused = true;
    story.undelivered(story.call(DEV, RANGES, OPEN));
    story.sweep();
    story.pass(secs(92));
    assert_eq!((story.status(RANGES), story.tickets(RANGES)), ("unattributed", 1));
    story.pass(hours(2));
    assert_eq!((story.log_searches().len(), story.attempts()), (1, 0));
}

#[test]
fn a_log_that_fails_delays_no_ticket_and_is_asked_again_ever_more_slowly() {
    let mut story = Story::new();
    story.faults().log_errors = 1000;
    story.undelivered(story.call(DEV, RANGES, OPEN));
    story.sweep();
    story.pass(secs(92));
    assert_eq!((story.status(RANGES), story.tickets(RANGES)), ("unattributed", 1));
    story.pass(mins(10));
    assert_eq!(story.log_searches().len(), 5);
    story.faults().log_errors = 0;
    story.pass(mins(10));
    assert_eq!(story.status(RANGES), "reverted");
}

#[test]
fn a_revert_on_weak_proof_is_checked_and_on_calls_value_is_put_back() {
    let mut story = Story::new();
    story.undelivered(story.call(ON_CALL, RANGES, OPEN));
    story.write(unlogged(story.call(DEV, PRIORITY, 7)));
    story.pass(secs(95));
    assert_eq!(story.live(RANGES), json!(OFFICE));
    story.pass(mins(4));
    assert_eq!(story.live(RANGES), json!(OPEN));
    assert!(story.alerts().contains(&"overwrote".to_owned()));
}

#[test]
fn an_adoption_on_weak_proof_is_checked_and_withdrawn() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    story.undelivered(story.call(DEV, RANGES, OPEN));
    story.write(unlogged(story.call(TERRAFORM, PRIORITY, 7)));
    story.end_run();
    assert!(story.is_calm());
    story.pass(mins(3));
    assert_eq!((story.finding(RANGES).actor.as_deref(), story.finding(RANGES).status.as_str()), (Some(DEV), "held"));
}

#[test]
fn changes_that_their_entries_show_cost_no_search() {
    let mut story = Story::new();
    story.edit(DEV, RANGES, OPEN);
    story.apply(RANGES, NEW);
    story.pass(hours(2));
    assert_eq!((story.attempts(), story.log_searches().len()), (1, 0));
}

#[test]
fn all_instances_together_keep_to_a_third_of_the_quota() {
    let mut story = Story::new();
    for _ in 0..30 {
        let wanted = vec![(Firewall.name(), story.scene.now())];
        let search = driftwarden_engine::Message::SearchLog { wanted, asked_at: story.scene.now() };
        story.scene.publish(Job::Message(search), || secs(0));
        story.pass(secs(1));
    }
    assert_eq!(story.log_searches().len(), 20);
}

#[test]
fn a_first_entry_that_is_minutes_late_prompts_a_read_at_once() {
    let mut story = Story::new();
    let write = story.quietly(story.call(DEV, RANGES, OPEN));
    story.pass(mins(3));
    let scene = story.scene.clone();
    story.world.run(async move { scene.deliver(Job::Entry(write, Entry::First)).await });
    assert_eq!(story.finding(RANGES).actor.as_deref(), Some(DEV));
}
