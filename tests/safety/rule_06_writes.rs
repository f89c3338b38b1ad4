//! Rule 6: write the least, once.

use super::prelude::*;

#[test]
fn only_drifted_attributes_are_sent_and_all_else_is_as_just_read() {
    let mut story = Story::new();
    story.edit(DEV, NOTE, "nobody's");
    story.send(story.call(DEV, ENV, "test"));
    story.before("publish", |scene| scene.write_unheard(OPS, COST, "data"));
    story.pass(secs(5));
    let sent: Vec<_> = story.reverts().into_iter().map(|call| call.fields).collect();
    assert_eq!(sent, [json!({"labels": {"cost": "data", "env": "prod", "note": "nobody's"}})]);
}

#[test]
fn a_fingerprint_saves_a_write_made_after_our_read() {
    let mut story = Story::new();
    story.before("write", |scene| scene.write_unheard(OPS, COST, "data"));
    story.edit(DEV, ENV, "test");
    story.pass(secs(5));
    assert_eq!((story.live(ENV), story.live(COST), story.attempts()), (json!("prod"), json!("data"), 2));
}

#[test]
fn the_lease_keeps_a_second_instance_from_writing() {
    let mut story = Story::new();
    *story.faults() = Faults { doubles: 1000, operation_time: secs(100), ..Faults::default() };
    story.edit(DEV, RANGES, OPEN);
    story.pass(secs(40));
    story.sweep();
    story.pass(mins(2));
    assert_eq!((story.status(RANGES), story.attempts()), ("reverted", 1));
}

#[test]
fn nothing_is_sent_once_the_lease_has_ended() {
    let mut story = Story::new();
    story.faults().late_reply_to = Some(r#""stage":"sending""#);
    story.edit(DEV, RANGES, OPEN);
    assert_eq!(story.attempts(), 0);
    story.pass(mins(5));
    assert_eq!((story.status(RANGES), story.attempts()), ("reverted", 1));
}

#[test]
fn after_a_crash_the_same_request_id_is_sent_again() {
    let mut story = Story::new();
    story.faults().operation_time = secs(60);
    // Or the next pause may be another instance's, as it takes the revert's own entry.
    story.faults().entry_delay = secs(1);
    story.before("write", |scene| scene.crash_at_next_pause());
    story.edit(DEV, RANGES, OPEN);
    story.pass(mins(2));
    assert_eq!((story.status(RANGES), story.attempts(), story.reverts().len()), ("reverted", 2, 1));
}

#[test]
fn a_revert_counts_only_once_a_read_confirms_it() {
    let mut story = Story::new();
    story.faults().operation_time = secs(10);
    story.edit(DEV, RANGES, OPEN);
    story.faults().read_errors = 1000;
    story.pass(secs(20));
    assert_eq!((story.live(RANGES), story.status(RANGES)), (json!(OFFICE), "open"));
    story.faults().read_errors = 0;
    story.pass(mins(1));
    assert_eq!(story.status(RANGES), "reverted");
}

#[test]
fn a_failed_operation_is_reported_and_tried_again() {
    let mut story = Story::new();
    story.faults().failed_operations = 1000;
    story.edit(DEV, RANGES, OPEN);
    assert_eq!((story.status(RANGES), story.tickets(RANGES)), ("failed", 1));
    story.faults().failed_operations = 0;
    story.pass(mins(1));
    assert_eq!(story.status(RANGES), "reverted");
}

#[test]
fn an_owners_write_that_overlaps_a_revert_with_no_etag_is_raced() {
    let mut story = Story::new();
    story.before("write", |scene| scene.write_unheard(TERRAFORM, BATCH_PORTS, 128));
    story.edit(DEV, MAIN_PORTS, 32);
    assert_eq!(story.live(BATCH_PORTS), json!(64));
    story.reveal(1);
    assert_eq!(story.live(MAIN_PORTS), json!(64), "the stranger's value, which the owner's call carried, stays gone");
    assert_eq!(
        (story.status(MAIN_PORTS), story.status(BATCH_PORTS), story.tickets(BATCH_PORTS)),
        ("raced", "raced", 1)
    );
    story.apply(BATCH_PORTS, 128);
    assert!(story.is_calm());
}

#[test]
fn a_revert_that_lands_long_after_we_gave_up_is_noticed() {
    let mut story = Story::new();
    story.faults().operation_time = mins(10);
    story.edit(DEV, RANGES, OPEN);
    story.pass(mins(3));
    story.apply(RANGES, NEW);
    story.pass(mins(20));
    assert_eq!((story.finding(RANGES).actual, story.alerts()), (json!(OFFICE), vec!["overwrote".into()]));
    story.pass(mins(10));
    assert_eq!((story.live(RANGES), story.status(RANGES)), (json!(NEW), "reverted"));
}

#[test]
fn a_call_that_is_refused_for_good_delays_no_other() {
    let mut story = Story::new();
    story.faults().refused = Some(Method::Patch);
    story.edit(DEV, BUCKET_ENV, "test");
    assert!(story.world.come_to_rest(hours(2)));
    assert_eq!((story.status(BUCKET_ENV), story.attempts()), ("failed", 10));
    story.edit(DEV, viewer("allUsers"), true);
    assert_eq!((story.status(viewer("allUsers")), story.status(BUCKET_ENV)), ("reverted", "failed"));
}

#[test]
fn each_call_of_one_revert_has_its_own_outcome() {
    for (refused, works, fails) in [(Method::SetLabels, TAGS, ENV), (Method::SetTags, ENV, TAGS)] {
        let mut story = Story::without_people(RULES);
        story.faults().refused = Some(refused);
        story.write(Call::setting(DEV, &story.scene.document(Vm), &[(ENV, json!("test")), (TAGS, json!(["ssh"]))]));
        assert_eq!((story.status(works), story.status(fails)), ("reverted", "failed"));
    }
}

#[test]
fn an_attribute_that_was_given_up_on_is_left_out_of_the_next_call() {
    let mut story = Story::new();
    story.faults().denials = 1000;
    story.edit(DEV, PRIORITY, 900);
    assert!(story.world.come_to_rest(hours(2)));
    story.faults().denials = 0;
    story.edit(DEV, RANGES, OPEN);
    assert_eq!(
        (story.status(RANGES), story.status(PRIORITY), story.live(PRIORITY)),
        ("reverted", "failed", json!(900))
    );
}
