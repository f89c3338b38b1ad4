//! A record drops what has grown old, and that changes no verdict.

use driftwarden_model::rollout::Stage::Succeeded;

use super::prelude::*;

#[test]
fn a_write_does_not_become_proof_when_its_change_to_another_attribute_grows_old() {
    let mut story = Story::under(TWO_OWNERS);
    let on_call = story.quietly(unlogged(story.call(ON_CALL, MAIN_PORTS, 102)));
    story.pass(secs(10));
    let team = story.quietly(story.call(OPS, BATCH_PORTS, 104));
    [team, on_call].into_iter().for_each(|write| story.reveal(write));
    story.let_hours_pass();
    assert_eq!((story.status(MAIN_PORTS), story.attempts()), ("break_glass", 0));
}

#[test]
fn an_owners_write_with_no_last_entry_does_not_land_again_once_its_value_is_forgotten() {
    let mut story = Story::new();
    let old = story.quietly(story.call(OPS, COST, "old"));
    story.handle(Job::Entry(old, Entry::First));
    story.pass(secs(10));
    story.edit(OPS, COST, "new");
    story.pass(secs(10));
    story.write(unlogged(story.call(DEV, COST, "old")));
    story.pass(hours(1));
    story.sweep();
    story.let_hours_pass();
    assert_eq!((story.live(COST), story.attempts(), story.alerts()), (json!("new"), 1, vec![]));
}

#[test]
fn on_calls_write_with_no_last_entry_is_not_lost_once_a_value_that_it_carried_is_forgotten() {
    let mut story = Story::new();
    story.roll_out("v2", Succeeded);
    story.edit(ON_CALL, TEMPLATE, template("fix"));
    let copy = story.quietly(story.call(ON_CALL, DESCRIPTION, "web").whole(&story.scene.document(Group)));
    story.handle(Job::Entry(copy, Entry::First));
    story.pass(mins(2));
    story.approve(TEMPLATE).unwrap();
    story.let_hours_pass();
}

#[test]
fn writes_with_no_last_entry_do_not_race_each_other_once_the_reads_between_them_are_forgotten() {
    let mut story = Story::under(TWO_OWNERS);
    let team = story.quietly(unlogged(story.call(OPS, BATCH_PORTS, 104)));
    story.handle(Job::Entry(team, Entry::First));
    story.pass(mins(4));
    let stranger = story.quietly(story.call(DEV, MAIN_PORTS, 32));
    story.handle(Job::Entry(stranger, Entry::First));
    story.let_hours_pass();
}

#[test]
fn a_rollout_is_kept_for_as_long_as_its_write() {
    let rules = "rules: [{kind: google_compute_instance_group_manager, attributes: [instanceTemplate], owner: ci}]";
    let mut story = Story::begin(Story::policy(true, rules), |_| {});
    let mut stranger = story.call(DEV, DESCRIPTION, "mine").whole(&story.scene.document(Group));
    stranger.fields["instanceTemplate"] = template("v2");
    let stranger = story.scene.accept(stranger, None);
    story.roll_out("v2", Succeeded);
    story.scene.land(stranger);
    story.let_hours_pass();
}

#[test]
fn an_approved_revert_that_lands_late_does_not_overrule_an_owner_whose_write_is_forgotten() {
    let mut story = Story::under(TWO_OWNERS);
    story.edit(DEV, BATCH_PORTS, 101);
    story.faults().operation_time = mins(3);
    story.approve(BATCH_PORTS).unwrap();
    story.faults().operation_time = secs(0);
    story.edit(OPS, BATCH_PORTS, 103);
    story.let_hours_pass();
    assert_eq!(story.live(BATCH_PORTS), json!(103));
}
