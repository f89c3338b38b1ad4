//! Writes and reverts of which nobody has heard how they ended.

use super::{
    one_resource::{OneResource, policy_with},
    prelude::*,
};

#[test]
fn an_owners_write_that_outlasts_a_later_one_is_not_undone() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    let slow = story.scene.accept(unlogged(story.call(TERRAFORM, RANGES, NEW)), None);
    story.edit(TERRAFORM, RANGES, OFFICE);
    story.edit(DEV, RANGES, OPEN);
    story.scene.land(slow);
    story.pass(hours(1));
    assert_eq!((story.live(RANGES), story.attempts()), (json!(NEW), 0));
}

#[test]
fn an_owners_write_that_is_still_running_overrules_no_earlier_one() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    story.edit(TERRAFORM, RANGES, NEW);
    story.edit(DEV, RANGES, OPEN);
    story.scene.accept(story.call(TERRAFORM, RANGES, OFFICE), None);
    story.pass(mins(30));
    assert_eq!((story.status(RANGES), story.attempts()), ("contested", 0));
}

#[test]
fn an_old_write_with_no_last_entry_does_not_pass_for_the_end_of_a_contest() {
    let mut story = Story::new();
    let old = story.quietly(unlogged(story.call(OPS, NOTE, "busy")));
    story.handle(Job::Entry(old, Entry::First));
    let writes = [DEV, OPS].map(|actor| story.quietly(unlogged(story.call(actor, COST, actor))));
    writes.into_iter().for_each(|write| story.reveal(write));
    story.quietly(story.call(CRON, COST, "web"));
    story.sweep();
    story.pass(mins(2));
    assert_eq!(story.status(COST), "contested");
}

#[test]
fn a_revert_that_brought_an_element_back_does_not_also_explain_the_next_change_to_it() {
    let ports = |port: u16| json!({"namedPorts": [{"name": "http", "port": port}]});
    let name = "//compute.googleapis.com/projects/acme/zones/europe-west1-b/instanceGroupManagers/web";
    let mut group = OneResource::new(policy_with("{on_drift: revert, allow_disruptive: true}"), name, ports(80));
    group.declare(&[], &["namedPorts"]);
    group.loses_replies = true;
    group.patch(DEV, json!({"namedPorts": []}));
    group.pass(secs(90));
    assert_eq!((&group.live, group.writes.len()), (&ports(80), 1));

    group.quietly(ON_CALL, "patch", ports(79));
    (0..2).for_each(|_| group.pass(secs(90)));
    assert_eq!((&group.live, group.writes.len()), (&ports(79), 1));
}

#[test]
fn a_revert_that_may_never_have_been_sent_does_not_have_an_apply_undone_at_once() {
    for saves_its_state in [true, false] {
        let mut story = Story::without_people(RULES);
        story.faults().late_reply_to = Some(r#""stage":"sending""#);
        story.edit(DEV, BUCKET_ENV, "mine");
        story.faults().read_errors = 1000;
        story.scene.lock("Apply");
        story.pass(secs(60));
        story.accept(BUCKET_ENV);

        let run = story.quietly(story.call(TERRAFORM, BUCKET_ENV, "prod"));
        story.faults().read_errors = 0;
        story.sweep();
        if saves_its_state {
            story.end_run()
        } else {
            story.scene.unlock()
        }
        story.sweep();
        story.handle(Job::Entry(run, Entry::Last));
        story.pass(mins(5));
        assert_eq!((story.live(BUCKET_ENV), story.attempts()), (json!("prod"), 0));
        assert!(story.world.past_findings().iter().all(|finding| finding.why.verdict != "put_back"));
    }
}

#[test]
fn a_write_that_may_have_failed_is_no_reason_to_send_a_running_revert_as_a_new_request() {
    let mut story = Story::new();
    story.faults().operation_time = mins(5);
    story.edit(DEV, RANGES, OPEN);
    let failed = story.quietly(Call { fails: true, ..unlogged(story.call(CRON, RANGES, NEW)) });
    story.handle(Job::Entry(failed, Entry::First));
    story.pass(mins(10));
    assert_eq!((story.status(RANGES), story.reverts().len()), ("reverted", 1));
}

#[test]
fn a_strangers_change_is_not_resolved_by_an_owners_request_for_it_that_may_yet_fail() {
    let mut story = Story::new();
    let team = story.scene.accept(Call { sends_entries: false, fails: true, ..story.call(OPS, COST, "data") }, None);
    story.write(unlogged(story.call(DEV, COST, "data")));
    story.handle(Job::Entry(team, Entry::First));
    assert_eq!(story.status(COST), "settling");
    story.scene.land(team);
    story.handle(Job::Entry(team, Entry::Last));
    story.pass(mins(3));
    assert_eq!((story.status(COST), story.live(COST)), ("reverted", json!("web")));
}

#[test]
fn on_calls_request_is_reported_if_neither_its_value_nor_its_end_is_ever_seen() {
    let mut story = Story::new();
    story.edit(CRON, COST, "theirs");
    let on_call = story.quietly(story.call(ON_CALL, COST, "fix"));
    story.quietly(story.call(CRON, COST, "theirs"));
    story.handle(Job::Entry(on_call, Entry::First));
    story.pass(mins(5));
    assert_eq!((story.status(COST), story.names(on_call), story.attempts()), ("contested", true, 0));
}

#[test]
fn an_apply_whose_entries_are_lost_is_not_taken_for_a_slow_revert_and_undone() {
    let mut story = Story::new();
    story.faults().operation_time = mins(4);
    story.edit(DEV, MAIN_PORTS, 32);
    story.faults().operation_time = secs(0);
    story.edit(ON_CALL, MAIN_PORTS, 102);
    story.scene.lock("Apply");
    story.quietly(story.call(TERRAFORM, MAIN_PORTS, 64));
    story.end_run();
    story.sweep();
    story.pass(mins(15));
    assert_eq!((story.live(MAIN_PORTS), story.reverts().len()), (json!(64), 1));
}

/// A grant is accepted after the intent to revert it was stored, and the call was never sent.
fn after_an_unsent_revert() -> Story {
    let mut story = Story::new();
    story.faults().late_reply_to = Some(r#""stage":"sending""#);
    story.edit(DEV, GUEST, true);
    story.faults().read_errors = 1000;
    story.pass(secs(60));
    story.accept(GUEST);
    story.faults().read_errors = 0;
    story.pass(mins(2));
    story.sweep();
    story
}

#[test]
fn a_revert_that_was_never_sent_does_not_explain_what_a_strangers_entry_does() {
    let mut story = after_an_unsent_revert();
    story.write(unlogged(story.call(DEV, GUEST, Value::Null)));
    story.pass(mins(5));
    assert_eq!((story.open_findings(), story.alerts(), story.attempts()), (vec![], vec!["read".into()], 0));
}

#[test]
fn a_revert_that_was_never_sent_is_no_reason_to_undo_a_change_whose_entry_is_lost() {
    let mut story = after_an_unsent_revert();
    story.quietly(story.call(DEV, GUEST, Value::Null));
    story.sweep();
    story.pass(mins(10));
    assert_eq!((story.live(GUEST), story.attempts()), (Value::Null, 0));
}

#[test]
fn a_revert_whose_reply_was_lost_is_still_expected_to_land() {
    let mut story = Story::new();
    let [team, stranger] = [OPS, DEV].map(|actor| story.quietly(unlogged(story.call(actor, COST, "data"))));
    story.handle(Job::Entry(stranger, Entry::First));
    *story.faults() = Faults { loses_replies: true, losses: 1000, is_log_refused: true, ..Faults::default() };
    story.pass(mins(4));
    assert_eq!(story.live(COST), json!("web"));
    story.reveal(team);
    assert_eq!(story.alerts(), ["overwrote"]);
}

#[test]
fn a_revert_whose_reply_was_lost_is_not_ruled_out_by_a_strangers_write_just_after_it() {
    let mut story = Story::new();
    let [team, stranger] = [OPS, DEV].map(|actor| story.quietly(unlogged(story.call(actor, COST, "data"))));
    story.handle(Job::Entry(stranger, Entry::First));
    *story.faults() = Faults { loses_replies: true, losses: 1000, is_log_refused: true, ..Faults::default() };
    story.pass_until_a_revert_is_tried();
    story.pass(secs(1));
    let rival = story.quietly(unlogged(story.call(CRON, NOTE, "mine")));
    story.reveal(rival);
    story.pass(mins(4));
    story.reveal(team);
    assert_eq!((story.status(COST), story.alerts()), ("raced", vec!["overwrote".into()]));
}

#[test]
fn the_last_entry_of_a_revert_whose_sender_crashed_does_not_pass_for_a_strangers() {
    let mut story = Story::not_knowing_itself();
    let on_call = story.quietly(story.call(ON_CALL, RANGES, NEW));
    *story.faults() = Faults { losses: 1000, operation_time: secs(8), ..Faults::default() };
    let stranger = story.quietly(story.call(DEV, RANGES, NEW));
    story.handle(Job::Entry(stranger, Entry::First));
    story.handle(Job::Entry(stranger, Entry::Last));
    story.scene.crash_at_next_pause();
    story.pass(mins(1));
    assert_eq!(story.live(RANGES), json!(OFFICE));
    story.handle(Job::Entry(stranger + 1, Entry::Last));
    story.reveal(on_call);
    story.pass(mins(3));
    assert_eq!(story.live(RANGES), json!(NEW));
}

#[test]
fn an_old_write_with_no_last_entry_is_no_reason_to_undo_a_change_whose_entries_are_late() {
    let mut story = Story::new();
    let old = story.quietly(unlogged(story.call(CRON, NOTE, "mine")));
    story.handle(Job::Entry(old, Entry::First));
    story.pass(mins(10));
    story.quietly(story.call(OPS, COST, "data"));
    story.sweep();
    story.pass(mins(10));
    assert_eq!((story.status(COST), story.attempts()), ("unattributed", 0));
}

#[test]
fn the_last_revert_that_a_breaker_allows_does_not_trip_it_while_its_outcome_is_unknown() {
    let mut story = Story::new();
    (0..2).for_each(|_| story.edit(DEV, RANGES, OPEN));
    *story.faults() = Faults { loses_replies: true, operation_time: secs(20), ..Faults::default() };
    story.edit(DEV, RANGES, OPEN);
    story.pass(mins(2));
    assert_eq!((story.status(RANGES), story.reverts().len(), story.alerts()), ("reverted", 3, vec![]));
}

#[test]
fn an_approved_claim_is_agreed_although_a_strangers_write_may_have_brought_it_first() {
    let mut story = Story::new();
    let copied = story.quietly(story.call(DEV, RANGES, NEW));
    story.scene.lock("Refresh");
    story.scene.end_run();
    story.scene.write_unheard(CRON, RANGES, OPEN);
    story.pass(secs(5));
    story.handle(Job::Entry(copied, Entry::First));
    *story.faults() = Faults { loses_replies: true, ..Faults::default() };
    story.approve(RANGES).unwrap();
    story.pass(mins(5));
    assert_eq!((story.live(RANGES), story.open_findings()), (json!(NEW), vec![]));
}

#[test]
fn the_entry_that_prompted_a_revert_does_not_pass_for_its_lost_one() {
    let mut story = Story::not_knowing_itself();
    story.faults().skew = millis(240);
    let stranger = story.quietly(story.call(DEV, VERSIONING, false));
    story.faults().losses = 1000;
    story.handle(Job::Entry(stranger, Entry::Last));
    assert_eq!((story.status(VERSIONING), story.finding(VERSIONING).actor.as_deref()), ("reverted", Some(DEV)));
}

#[test]
fn a_known_strangers_write_in_the_instant_of_a_revert_does_not_pass_for_its_lost_entry() {
    let mut story = Story::not_knowing_itself();
    let first = story.quietly(story.call(CRON, BUCKET_ENV, "mine"));
    story.pass(secs(1));
    story.faults().losses = 1000;
    story.before("write", |scene| scene.before("read", |scene| scene.write_unheard(CRON, VERSIONING, false)));
    story.handle(Job::Entry(first, Entry::Last));
    story.handle(Job::Entry(first + 2, Entry::Last));
    assert_eq!(story.finding(VERSIONING).actor.as_deref(), Some(CRON));
}

#[test]
fn an_owners_write_is_named_if_a_strangers_value_that_no_read_found_can_have_followed_it() {
    let mut story = Story::new();
    let team = story.quietly(unlogged(story.call(OPS, COST, "data")));
    let stranger = story.quietly(story.call(DEV, COST, "mine"));
    story.quietly(story.call(DEV, COST, "web"));
    [stranger, team].into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(5));
    assert!(story.names(team));
}

#[test]
fn a_change_cannot_be_accepted_while_a_stalled_sender_may_yet_revert_it() {
    let mut story = Story::new();
    story.faults().late_reply_to = Some(r#""stage":"sending""#);
    story.edit(DEV, GUEST, true);
    story.faults().read_errors = 1000;
    story.pass(secs(30));
    let refusal = story.decide(&story.finding(GUEST).id, true).unwrap_err();
    assert!(refusal.contains("it is being reverted right now"), "{refusal}");
}

#[test]
fn a_grant_in_the_instant_of_its_removal_does_not_pass_for_the_reverts_lost_entry() {
    let mut story = Story::not_knowing_itself();
    let first = story.quietly(story.call(DEV, GUEST, true));
    story.pass(secs(1));
    story.faults().losses = 1000;
    story.before("write", |scene| scene.before("read", |scene| scene.write_unheard(CRON, GUEST, true)));
    story.handle(Job::Entry(first, Entry::Last));
    story.handle(Job::Entry(first + 2, Entry::Last));
    assert_eq!((story.live(GUEST), story.attempts()), (Value::Null, 2));
}

#[test]
fn no_revert_is_sent_while_one_to_another_value_may_yet_land() {
    let mut story = Story::new();
    story.faults().operation_time = mins(6);
    story.edit(DEV, COST, "mine");
    story.pass(secs(100));
    story.faults().operation_time = secs(0);
    story.edit(OPS, COST, "data");
    story.edit(CRON, COST, "theirs");
    story.pass(mins(4));
    assert_eq!((story.live(COST), story.reverts().len()), (json!("theirs"), 1));
    story.pass(mins(15));
    assert_eq!(story.live(COST), json!("data"));
}

/// A revert that takes five minutes undoes the team's write. Whatever happens `meanwhile`, that is reported for good.
fn assert_a_slow_revert_is_reported(meanwhile: impl FnOnce(&mut Story)) {
    let mut story = Story::under(TWO_OWNERS);
    let team = story.quietly(story.call(OPS, BATCH_PORTS, 128));
    let stranger = story.quietly(unlogged(story.call(DEV, BATCH_PORTS, 128)));
    story.faults().operation_time = mins(5);
    story.handle(Job::Entry(stranger, Entry::First));
    story.pass_until_a_revert_is_tried();
    story.handle(Job::Entry(team, Entry::Last));
    meanwhile(&mut story);
    story.pass(mins(10));
    for _ in 0..2 {
        assert_eq!((story.status(BATCH_PORTS), story.alerts()), ("raced", vec!["overwrote".into()]));
        story.pass(hours(30));
        story.sweep();
        story.sweep();
    }
}

#[test]
fn a_slow_revert_is_known_by_its_last_entry_although_an_overdue_write_can_have_made_the_change() {
    assert_a_slow_revert_is_reported(|_| {});
}

#[test]
fn a_slow_revert_is_known_by_its_last_entry_although_a_timely_write_can_have_made_the_change() {
    assert_a_slow_revert_is_reported(|story| {
        story.pass(secs(275));
        let rival = story.quietly(unlogged(story.call(CRON, MAIN_PORTS, 64)));
        story.handle(Job::Entry(rival, Entry::First));
    });
}

#[test]
fn no_revert_is_sent_in_a_field_where_an_earlier_one_may_yet_undo_the_owner() {
    let mut story = Story::under(TWO_OWNERS);
    let team = story.quietly(story.call(OPS, BATCH_PORTS, 128));
    story.faults().operation_time = mins(6);
    story.edit(DEV, BATCH_PORTS, 128);
    story.pass_until_a_revert_is_tried();
    story.reveal(team);
    story.faults().operation_time = secs(0);
    story.edit(CRON, MAIN_PORTS, 256);
    story.pass(mins(4));
    assert_eq!((story.live(MAIN_PORTS), story.reverts().len()), (json!(256), 1));
    story.pass(mins(15));
    assert_eq!([BATCH_PORTS, MAIN_PORTS].map(|ports| story.live(ports)), [json!(128), json!(64)]);
    assert_eq!(story.finding(BATCH_PORTS).why.verdict, "put_back");
}

#[test]
fn a_slow_revert_that_carried_an_old_value_does_not_make_it_the_owners() {
    let mut story = Story::under(TWO_OWNERS);
    let team = story.quietly(unlogged(story.call(OPS, BATCH_PORTS, 101)));
    let stranger = story.quietly(story.call(DEV, BATCH_PORTS, 102));
    story.handle(Job::Entry(stranger, Entry::First));
    story.reveal(team);
    story.pass(mins(3));
    story.faults().operation_time = mins(6);
    story.edit(CRON, MAIN_PORTS, 103);
    story.pass_until_a_revert_is_tried();
    story.edit(DEV, BATCH_PORTS, 104);
    let first = story.finding(BATCH_PORTS).id;
    story.faults().losses = 1000;
    while story.live(BATCH_PORTS) != json!(102) {
        story.pass(secs(1));
    }
    story.sweep();
    assert_eq!((story.finding(BATCH_PORTS).id, story.status(BATCH_PORTS)), (first, "contested"));
}
