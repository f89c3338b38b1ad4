//! Which value is put back when a revert has overwritten a write that should have stood.

use super::prelude::*;

#[test]
fn a_stale_value_that_a_revert_carries_along_is_not_adopted() {
    let rules = "rules: [{attributes: [nats.batch], kind: google_compute_router, owner: ops}, {on_drift: revert}]";
    let mut story = Story::under(rules);
    story.edit(CRON, BATCH_PORTS, 32);
    story.before("write", |scene| {
        let team = scene.accept(unlogged(scene.setting(OPS, BATCH_PORTS, 128)), None);
        scene.land(team);
    });
    story.edit(DEV, MAIN_PORTS, 32);
    story.pass(mins(5));
    let finding = story.finding(BATCH_PORTS);
    assert_eq!((story.status(BATCH_PORTS), finding.expected, finding.actual), ("open", json!(128), json!(32)));
    assert_eq!(story.alerts(), ["overwrote"]);
}

#[test]
fn a_revert_does_not_hide_a_write_that_the_stranger_had_overwritten() {
    let mut story = Story::new();
    let on_call = story.quietly(story.call(ON_CALL, RANGES, NEW));
    story.edit(DEV, RANGES, OPEN);
    story.handle(Job::Entry(on_call, Entry::Last));
    story.edit(DEV, RANGES, OPEN);
    story.handle(Job::Entry(on_call, Entry::First));
    assert_eq!((story.status(RANGES), story.attempts()), ("contested", 1));
    assert!(story.finding(RANGES).why.text.contains(ON_CALL));
}

#[test]
fn a_revert_of_one_attribute_does_not_hide_what_a_revert_of_another_undid() {
    let mut story = Story::under(TWO_OWNERS);
    story.edit(CRON, BATCH_PORTS, 32);
    let stranger = story.quietly(story.call(DEV, MAIN_PORTS, 32));
    story.before("write", |scene| scene.write_unheard(OPS, BATCH_PORTS, 128));
    story.pass(secs(100));
    story.reveal(stranger);
    story.pass(secs(100));
    story.handle(Job::Entry(2, Entry::Last));
    story.handle(Job::Entry(2, Entry::First));
    assert_eq!((story.status(MAIN_PORTS), story.status(BATCH_PORTS)), ("reverted", "raced"));
}

#[test]
fn a_revert_that_undid_an_appliers_run_does_not_make_the_run_a_hand_edit() {
    let mut story = Story::new();
    story.before("write", |scene| {
        scene.lock("Apply");
        let run = Call { sends_entries: false, ..unlogged(scene.setting(ENGINEER, PRIORITY, 900)) };
        scene.land(scene.accept(run, None));
        scene.end_run();
    });
    story.edit(DEV, PRIORITY, 800);
    story.handle(Job::Entry(1, Entry::First));
    story.pass(mins(5));
    assert_eq!((story.live(PRIORITY), story.finding(PRIORITY).why.verdict.as_str()), (json!(900), "put_back"));
    assert_eq!(story.finding(PRIORITY).why.writes, [audit_id(1, Entry::First)]);
}

#[test]
fn an_accepted_grant_is_not_put_back_over_an_appliers_run_that_sent_the_policy_without_it() {
    let mut story = Story::new();
    story.edit(AGENT_MANAGER, AGENT, true);
    let id = story.finding(AGENT).id;
    story.before("write", |scene| locked(&scene.faults).read_errors = 1000);
    story.approve(AGENT).unwrap();
    story.decide(&id, true).unwrap();

    story.scene.lock("Apply");
    let run = story.quietly(story.call(ENGINEER, GUEST, true));
    story.end_run();
    story.handle(Job::Entry(run, Entry::Last));
    story.faults().read_errors = 0;
    story.pass(mins(10));
    assert_eq!((story.live(AGENT), story.reverts().len()), (Value::Null, 1));
}

#[test]
fn an_owners_value_is_put_back_if_its_write_was_overdue_by_the_last_read_before_the_revert() {
    let rules = "rules: [{attributes: [nats.batch], kind: google_compute_router, owner: ops, on_drift: revert}]";
    let mut story = Story::under(rules);
    let stranger = story.quietly(story.call(DEV, BATCH_PORTS, 64));
    let team = story.quietly(unlogged(story.call(OPS, BATCH_PORTS, 128)));
    story.handle(Job::Entry(stranger, Entry::Last));
    story.pass(mins(2));
    assert_eq!(story.live(BATCH_PORTS), json!(64));
    story.handle(Job::Entry(stranger, Entry::First));
    story.handle(Job::Entry(team, Entry::First));
    story.pass(mins(2));
    assert_eq!((story.live(BATCH_PORTS), story.alerts()), (json!(128), vec!["overwrote".into()]));
}

#[test]
fn overdue_writes_do_not_make_a_revert_over_a_deployment_pass_for_a_rollback() {
    let mut story = Story::new();
    story.faults().operation_time = secs(20);
    let stranger = story.quietly(unlogged(story.call(DEV, TEMPLATE, template("mine"))));
    story.handle(Job::Entry(stranger, Entry::First));
    let [deployment, copy] = [PIPELINE, CRON].map(|actor| story.quietly(story.call(actor, TEMPLATE, template("v2"))));
    story.handle(Job::Entry(copy, Entry::First));
    story.pass(secs(95));
    story.sweep();
    story.pass(mins(1));
    assert_eq!(story.live(TEMPLATE), template("v1"));
    story.reveal(deployment);
    story.pass(mins(1));
    assert_eq!(story.live(TEMPLATE), template("v2"));
}

#[test]
fn on_calls_value_is_put_back_although_one_stranger_may_have_undone_it_and_another_copied_it() {
    let mut story = Story::new();
    let stranger = story.scene.accept(unlogged(story.call(DEV, MAIN_PORTS, 64)), None);
    let on_call = story.scene.accept(Call { sends_entries: false, ..story.call(ON_CALL, MAIN_PORTS, 102) }, None);
    story.scene.land(stranger);
    story.pass(secs(5));
    story.scene.land(on_call);
    story.pass(secs(5));
    story.edit(CRON, MAIN_PORTS, 102);
    story.pass(mins(2));
    assert_eq!(story.live(MAIN_PORTS), json!(64));
    story.reveal(on_call);
    story.pass(mins(2));
    assert_eq!(story.live(MAIN_PORTS), json!(102));
}

#[test]
fn on_calls_value_is_put_back_although_neither_its_write_nor_a_strangers_is_known_to_have_ended() {
    let mut story = Story::new();
    let stranger = story.quietly(unlogged(story.call(DEV, TEMPLATE, template("mine"))));
    story.handle(Job::Entry(stranger, Entry::First));
    story.pass(secs(18));
    let on_call = story.quietly(story.call(ON_CALL, TEMPLATE, template("fix")));
    story.sweep();
    story.pass(mins(4));
    assert_eq!(story.live(TEMPLATE), template("v1"));
    story.handle(Job::Entry(on_call, Entry::First));
    story.pass(mins(2));
    assert_eq!(story.live(TEMPLATE), template("fix"));
}

#[test]
fn on_calls_value_is_put_back_although_its_last_entry_is_lost_and_a_strangers_write_is_known_to_have_ended() {
    let mut story = Story::new();
    let stranger = story.quietly(unlogged(story.call(DEV, TEMPLATE, template("mine"))));
    let on_call = story.quietly(story.call(ON_CALL, TEMPLATE, template("fix")));
    story.reveal(stranger);
    story.pass(mins(4));
    assert_eq!(story.live(TEMPLATE), template("v1"));
    story.handle(Job::Entry(on_call, Entry::First));
    story.pass(mins(2));
    assert_eq!(story.live(TEMPLATE), template("fix"));
}

#[test]
fn on_calls_value_is_put_back_although_it_had_replaced_one_of_the_owners_that_no_read_found() {
    let mut story = Story::new();
    let team = story.quietly(story.call(OPS, COST, "data"));
    story.pass(secs(30));
    let on_call = story.quietly(story.call(ON_CALL, COST, "fix"));
    story.pass(secs(30));
    story.edit(CRON, COST, "fix");
    story.pass(mins(2));
    assert_eq!(story.live(COST), json!("web"));
    [team, on_call].into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(2));
    assert_eq!((story.live(COST), story.names(team)), (json!("fix"), true));
}

#[test]
fn a_slow_revert_over_a_stranger_brings_back_no_deployment_that_the_stranger_had_replaced() {
    let mut story = Story::begin(Story::policy(true, RULES), |_| {});
    story.faults().operation_time = mins(4);
    story.edit(DEV, TEMPLATE, template("mine"));
    story.pass(secs(100));
    story.faults().operation_time = secs(0);
    story.edit(PIPELINE, TEMPLATE, template("unannounced"));
    story.edit(CRON, TEMPLATE, template("theirs"));
    story.pass(mins(15));
    assert_eq!((story.live(TEMPLATE), story.reverts().len()), (template("v1"), 1));
}

#[test]
fn on_calls_value_is_put_back_although_many_reads_came_before_its_entry() {
    let mut story = Story::new();
    let on_call = story.quietly(story.call(ON_CALL, COST, "fix"));
    story.pass(secs(10));
    let copy = story.quietly(story.call(DEV, COST, "fix"));
    story.handle(Job::Entry(copy, Entry::First));
    (0..30).for_each(|_| story.sweep());
    assert_eq!(story.live(COST), json!("web"));
    story.reveal(on_call);
    story.pass(mins(2));
    assert_eq!(story.live(COST), json!("fix"));
}

#[test]
fn an_accepted_value_is_put_back_once_its_entry_shows_that_a_slow_revert_and_no_run_undid_it() {
    let mut story = Story::new();
    story.faults().operation_time = mins(3);
    story.edit(DEV, ENV, "test");
    story.scene.crash_at_next_pause();
    story.faults().read_errors = 1000;
    story.pass(mins(1));
    story.accept(ENV);
    story.refresh();
    story.pass(mins(3));
    *story.faults() = Faults::default();
    story.pass(mins(10));
    assert_eq!(story.live(ENV), json!("test"));
}

#[test]
fn on_calls_removal_is_not_put_back_if_a_missing_entry_can_as_well_come_after_it() {
    let mut story = Story::new();
    story.before("write", |scene| {
        scene.before("read", |scene| {
            scene.write_unheard(ON_CALL, READERS, Value::Null);
            scene.write_unheard(DEV, READERS, true);
        });
    });
    let stranger = story.send(story.call(DEV, READERS, Value::Null));
    story.pass(mins(2));
    story.handle(Job::Entry(stranger + 2, Entry::Last));
    story.pass(mins(5));
    assert_eq!((story.live(READERS), story.attempts(), story.names(stranger + 2)), (json!(true), 1, true));
}

#[test]
fn on_calls_tags_are_put_back_although_only_the_first_entry_comes() {
    let mut story = Story::new();
    let stranger = story.quietly(unlogged(story.call(DEV, TAGS, ["mine"])));
    story.pass(secs(5));
    let on_call = story.quietly(story.call(ON_CALL, TAGS, ["fix"]));
    story.reveal(stranger);
    story.pass(mins(3));
    story.handle(Job::Entry(on_call, Entry::First));
    story.pass(mins(3));
    assert_eq!((story.live(TAGS), story.attempts()), (json!(["fix"]), 2));
}

#[test]
fn an_owners_slow_write_is_put_back_although_it_overlapped_another_and_a_stranger_copied_it() {
    let mut story = Story::new();
    let slow = story.scene.accept(Call { sends_entries: false, ..story.call(OPS, COST, "later") }, None);
    story.edit(OPS, COST, "earlier");
    story.scene.land(slow);
    story.pass(secs(10));
    story.edit(DEV, ENV, "mine");
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("earlier"));
    story.reveal(slow);
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("later"));
}

#[test]
fn of_two_writes_by_the_owner_the_one_that_ended_last_is_put_back_if_its_value_was_found() {
    let mut story = Story::new();
    let slow = story.scene.accept(Call { sends_entries: false, ..story.call(OPS, COST, "later") }, None);
    let quick = story.quietly(story.call(OPS, COST, "earlier"));
    story.pass(secs(2));
    story.scene.land(slow);
    story.pass(secs(10));
    story.edit(DEV, ENV, "mine");
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("web"));
    [quick, slow].into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("later"));
}

#[test]
fn an_accepted_value_is_not_put_back_at_once_if_a_run_has_saved_its_state_since() {
    let mut story = Story::without_people(RULES);
    story.before("write", |scene| locked(&scene.faults).read_errors = 1000);
    story.edit(DEV, RANGES, OPEN);
    story.scene.lock("Apply");
    story.send_late(story.call(TERRAFORM, RANGES, OFFICE), secs(60));
    story.end_run();
    story.accept(RANGES);
    story.faults().read_errors = 0;
    story.sweep();
    story.pass(mins(5));
    assert_eq!((story.live(RANGES), story.attempts()), (json!(OFFICE), 1));
}

#[test]
fn on_calls_unread_value_is_put_back_although_a_stale_write_ended_with_theirs() {
    let mut story = Story::new();
    let calls = [(DEV, 64), (ON_CALL, 102)].map(|(actor, ports)| story.call(actor, MAIN_PORTS, ports));
    let [stale, on_call] = calls.map(|call| story.scene.accept(Call { sends_entries: false, ..call }, None));
    [on_call, stale].into_iter().for_each(|write| story.scene.land(write));
    story.pass(secs(5));
    story.edit(CRON, MAIN_PORTS, 102);
    story.reveal(stale);
    story.pass(mins(2));
    assert_eq!(story.live(MAIN_PORTS), json!(64));
    story.reveal(on_call);
    story.pass(mins(2));
    assert_eq!(story.live(MAIN_PORTS), json!(102));
}

#[test]
fn an_owners_value_is_put_back_before_a_write_of_on_calls_is_reported_that_may_have_been_lost() {
    let mut story = Story::new();
    let team = story.quietly(story.call(OPS, COST, "data"));
    story.pass(secs(10));
    let on_call = story.quietly(unlogged(story.call(ON_CALL, ENV, "fix")));
    story.pass(secs(10));
    story.edit(DEV, ENV, "mine");
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("web"));
    [on_call, team].into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(3));
    assert_eq!((story.live(COST), story.names(on_call)), (json!("data"), true));
}

#[test]
fn an_owners_return_to_an_old_value_is_put_back_although_only_its_first_entry_comes() {
    let mut story = Story::new();
    story.edit(OPS, COST, "data");
    let stranger = story.quietly(unlogged(story.call(DEV, NOTE, "mine")));
    story.pass(secs(5));
    let team = story.quietly(story.call(OPS, COST, "web"));
    story.reveal(stranger);
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("data"));
    story.handle(Job::Entry(team, Entry::First));
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("web"));
}

#[test]
fn of_two_writes_by_the_owner_that_ended_a_moment_apart_the_later_is_put_back() {
    let mut story = Story::new();
    let slow = story.scene.accept(Call { sends_entries: false, ..story.call(OPS, COST, "later") }, None);
    let quick = story.quietly(story.call(OPS, COST, "earlier"));
    story.pass(millis(100));
    story.scene.land(slow);
    story.pass(secs(10));
    story.write(unlogged(story.call(DEV, ENV, "mine")));
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("web"));
    [quick, slow].into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("later"));
}

#[test]
fn the_later_of_two_writes_by_the_owner_is_put_back_although_it_ended_in_the_instant_of_a_read() {
    let mut story = Story::new();
    let slow = story.scene.accept(Call { sends_entries: false, ..story.call(OPS, COST, "later") }, None);
    let quick = story.quietly(story.call(OPS, COST, "earlier"));
    story.handle(Job::Entry(quick, Entry::First));
    let stranger = story.quietly(unlogged(story.call(DEV, ENV, "prod")));
    let scene = story.scene.clone();
    story.world.run(async move { scene.deliver(Job::Entry(quick, Entry::Last)).await });
    story.scene.land(slow);
    story.reveal(stranger);
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("earlier"));
    story.reveal(slow);
    story.pass(mins(3));
    assert_eq!(story.live(COST), json!("later"));
}
