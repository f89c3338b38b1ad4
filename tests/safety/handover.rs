//! In one process, a revert starts from the read that found the drift.

use driftwarden_engine::Message;

use super::prelude::*;

fn reads(story: &Story) -> usize {
    locked(&story.scene.history).reads.iter().filter(|read| read.resource == Firewall).count()
}

fn requests_to_revert(story: &Story) -> usize {
    let messages = &locked(story.scene.story.as_ref().unwrap()).messages;
    messages.iter().filter(|message| matches!(message, Message::Revert { .. })).count()
}

#[test]
fn it_saves_a_read_and_a_message() {
    let [apart, together] = [Story::new(), Story::in_one_process(RULES)].map(|mut story| {
        story.edit(DEV, RANGES, OPEN);
        assert_eq!((story.live(RANGES), story.status(RANGES), story.attempts()), (json!(OFFICE), "reverted", 1));
        (reads(&story), requests_to_revert(&story))
    });
    assert_eq!((apart.0 - together.0, apart.1, together.1), (1, 1, 0));
}

#[test]
fn a_crash_between_the_intent_and_the_call_only_delays_the_revert() {
    let mut story = Story::in_one_process(RULES);
    story.faults().late_reply_to = Some(r#""stage":"sending""#);
    story.edit(DEV, RANGES, OPEN);
    story.scene.crash_at_next_pause();
    assert_eq!((story.status(RANGES), story.attempts()), ("open", 0));
    story.pass(mins(5));
    assert_eq!((story.status(RANGES), story.attempts(), locked(&story.scene.history).crashes), ("reverted", 1, 1));
}

#[test]
fn the_entry_is_answered_while_the_call_still_runs() {
    let mut story = Story::in_one_process(RULES);
    story.faults().operation_time = secs(60);
    let write = story.quietly(story.call(DEV, RANGES, OPEN));
    story.reveal(write);
    assert_eq!((story.live(RANGES), story.attempts()), (json!(OPEN), 1));
    story.pass(mins(1));
    assert_eq!((story.status(RANGES), story.attempts()), ("reverted", 1));
}

#[test]
fn the_fleets_cap_holds() {
    let mut story = Story::in_one_process(&format!("limits: {{reverts: 1}}\n{RULES}"));
    story.edit(DEV, ENV, "test");
    story.edit(DEV, MAIN_PORTS, 32);
    assert_eq!((story.status(ENV), story.status(MAIN_PORTS)), ("reverted", "breaker"));
}

#[test]
fn a_revert_that_finds_no_place_goes_by_the_outbox() {
    let mut story = Story::in_one_process(RULES);
    story.faults().operation_time = secs(60);
    story.edit(DEV, RANGES, OPEN);
    story.edit(DEV, ENV, "test");
    assert_eq!((story.attempts(), requests_to_revert(&story)), (2, 1));
    story.pass(mins(1));
    assert_eq!((story.status(RANGES), story.status(ENV)), ("reverted", "reverted"));
}

#[test]
fn a_shutdown_waits_for_the_call_and_leaves_later_reverts_to_the_outbox() {
    let mut story = Story::in_one_process(RULES);
    story.faults().operation_time = secs(8);
    story.edit(DEV, RANGES, OPEN);
    assert_eq!(story.status(RANGES), "open");
    let handover = story.scene.any_instance().handover.clone();
    story.world.run(async move { handover.drain().await });
    assert_eq!((story.status(RANGES), requests_to_revert(&story)), ("reverted", 0));
    story.edit(DEV, ENV, "test");
    assert_eq!(requests_to_revert(&story), 1);
}
