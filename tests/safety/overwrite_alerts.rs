//! Who is told when a revert may have overwritten a write that should have stood.

use super::prelude::*;

#[test]
fn a_revert_over_a_write_whose_entry_names_nobody_raises_the_alert() {
    let mut story = Story::new();
    let edit = story.quietly(unlogged(story.call(DEV, COST, "mine")));
    let owners = story.quietly(Call { signs_last_entry: false, ..story.call(OPS, COST, "data") });
    story.reveal(edit);
    story.pass(mins(3));
    assert_eq!(story.attempts(), 1);
    story.handle(Job::Entry(owners, Entry::Last));
    story.pass(mins(3));
    assert_eq!(story.alerts(), ["overwrote"]);
}

#[test]
fn a_revert_over_a_run_that_still_holds_its_lock_raises_the_alert_at_once() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    story.edit(DEV, VERSIONING, false);
    let run = story.quietly(story.call(TERRAFORM, VERSIONING, false));
    story.pass(secs(100));
    assert_eq!((story.live(VERSIONING), story.alerts()), (json!(true), vec![]));
    story.handle(Job::Entry(run, Entry::Last));
    assert_eq!(story.alerts(), ["overwrote"]);
}

#[test]
fn an_overwritten_apply_is_named_although_the_finding_about_its_value_is_older() {
    let mut story = Story::under(TWO_OWNERS);
    let stale = story.call(CRON, BATCH_PORTS, 102);
    story.faults().read_errors = 1000;
    story.apply(MAIN_PORTS, 101);
    story.write(stale);
    *story.faults() = Faults { operation_time: secs(60), ..Faults::default() };
    story.pass_until_a_revert_is_tried();
    story.faults().read_errors = 1000;
    story.scene.lock("Apply");
    let run = story.send(story.call(TERRAFORM, MAIN_PORTS, 101));
    story.end_run();
    story.pass(mins(1));
    story.faults().read_errors = 0;
    story.pass(mins(5));
    assert_eq!(story.status(MAIN_PORTS), "preexisting");
    assert!(story.finding(MAIN_PORTS).why.writes.contains(&audit_id(run, Entry::First)));
}

#[test]
fn the_alert_is_sent_again_when_a_put_back_overwrites_another_write() {
    let mut story = Story::new();
    let on_call = story.quietly(story.call(ON_CALL, RANGES, NEW));
    story.edit(DEV, RANGES, NEW);
    story.before("write", |scene| {
        scene.write_unheard(ON_CALL, RANGES, ["192.168.0.0/16"]);
        locked(&scene.faults).read_errors = 1000;
    });
    story.reveal(on_call);
    story.handle(Job::Entry(on_call + 3, Entry::First));
    story.handle(Job::Entry(on_call + 3, Entry::Last));
    let sent = |story: &Story| story.alerts().iter().filter(|key| *key == "overwrote").count();
    let before = sent(&story);
    story.faults().read_errors = 0;
    story.pass(mins(1));
    assert!(before > 0 && sent(&story) == before + 1);
}

#[test]
fn a_slow_run_is_told_of_a_revert_that_took_away_a_value_which_it_may_have_meant() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    story.edit(DEV, VERSIONING, false);
    let run = story.quietly(story.call(TERRAFORM, VERSIONING, false));
    let state = story.scene.refreshed_state();
    story.pass(mins(3));
    assert_eq!(story.live(VERSIONING), json!(true));
    story.scene.save_state(state);
    story.scene.unlock();
    story.pass(secs(5));
    story.handle(Job::Entry(run, Entry::Last));
    assert_eq!((story.status(VERSIONING), story.alerts()), ("raced", vec!["overwrote".into()]));
}

#[test]
fn a_revert_raises_the_alert_if_the_strangers_request_can_have_copied_the_owners_value() {
    let mut story = Story::new();
    story.quietly(story.call(DEV, ENV, "mine"));
    let team = story.quietly(story.call(OPS, COST, "data"));
    story.pass(secs(5));
    story.edit(CRON, ENV, "prod");
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("web"));
    story.handle(Job::Entry(team, Entry::Last));
    story.pass(mins(3));
    assert_eq!(story.alerts(), ["overwrote"]);
}
