//! Orders of events in which the simulation once found a promise broken.

use driftwarden_model::rollout::Stage::{Failed, Started, Succeeded};

use super::prelude::*;

/// Drift is only ticketed, so it is still there for a refresh to copy.
const TICKETS: &str = "rules: [{on_drift: ticket}]";

/// The team's value is live, but a stranger's write that is still running may be its cause.
fn contest() -> (Story, usize) {
    let mut story = Story::new();
    let stranger = story.scene.accept(unlogged(story.call(DEV, COST, "mine")), None);
    story.write(unlogged(story.call(OPS, COST, "data")));
    (story, stranger)
}

#[test]
fn an_owners_write_is_not_used_up_by_a_change_whose_entries_are_lost() {
    let mut story = Story::new();
    let team = story.scene.accept(unlogged(story.call(OPS, COST, "data")), None);
    story.quietly(story.call(CRON, COST, "theirs"));
    story.sweep();
    let stranger = story.quietly(unlogged(story.call(DEV, NOTE, "mine")));
    story.scene.land(team);
    story.reveal(stranger);
    story.pass(mins(10));
    assert_eq!((story.live(COST), story.attempts()), (json!("data"), 0));
}

#[test]
fn a_stranger_cannot_end_a_contest_by_way_of_a_third_value() {
    let (mut story, stranger) = contest();
    story.scene.land(stranger);
    story.pass(secs(5));
    story.edit(CRON, COST, "web");
    assert_eq!((story.status(COST), story.finding(COST).actor.as_deref()), ("contested", Some(OPS)));
}

#[test]
fn nothing_is_written_back_while_an_owners_write_is_reported_as_lost() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    story.edit(TERRAFORM, RANGES, NEW);
    story.edit(DEV, RANGES, OFFICE);
    story.edit(DEV, RANGES, OPEN);
    story.pass(hours(1));
    assert_eq!((story.status(RANGES), story.attempts()), ("contested", 0));
}

#[test]
fn a_contest_ends_when_its_unknown_writer_proves_to_be_a_stranger() {
    let mut story = Story::new();
    let unknown = story.quietly(Call { signs_last_entry: false, ..story.call(CRON, COST, "theirs") });
    story.edit(DEV, COST, "web");
    story.handle(Job::Entry(unknown, Entry::Last));
    story.pass(mins(2));
    assert_eq!(story.status(COST), "contested");
    story.handle(Job::Entry(unknown, Entry::First));
    assert!(story.is_calm());
}

#[test]
fn a_strangers_value_that_state_brings_back_is_known_again() {
    let mut story = Story::under(TICKETS);
    story.write(unlogged(story.call(DEV, RANGES, OPEN)));
    let state = story.scene.refreshed_state();
    story.edit(DEV, RANGES, OFFICE);
    story.scene.save_state(state);
    story.pass(mins(5));
    assert!(story.is_calm());
    story.edit(DEV, RANGES, OPEN);
    assert_eq!((story.status(RANGES), story.finding(RANGES).expected), ("absorbed", json!(OFFICE)));
}

#[test]
fn a_group_that_cannot_be_looked_up_withdraws_no_adoption() {
    let mut story = Story::new();
    story.edit(OPS, COST, "data");
    story.faults().directory_errors = 1000;
    story.sweep();
    assert!(story.world.findings().is_empty());
}

#[test]
fn an_appliers_edit_is_placed_as_soon_as_the_source_can_be_read() {
    let mut story = Story::under(TICKETS);
    story.faults().source_errors = 1000;
    story.edit(ENGINEER, RANGES, OPEN);
    story.faults().source_errors = 0;
    story.pass(secs(20));
    story.refresh();
    assert_eq!(story.status(RANGES), "absorbed");
}

#[test]
fn a_return_to_a_version_that_was_never_adopted_is_a_rollback() {
    let mut story = Story::new();
    let stranger = story.scene.accept(story.call(CRON, TEMPLATE, template("mine")), None);
    story.write(unlogged(story.call(PIPELINE, TEMPLATE, template("v2"))));
    story.scene.land(stranger);
    story.pass(secs(5));
    story.roll_out("v3", Succeeded);
    story.edit(DEV, TEMPLATE, template("v2"));
    story.pass(mins(5));
    assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
}

#[test]
fn a_failed_version_is_not_put_back_although_it_was_first_credited_to_another_write() {
    let mut story = Story::new();
    let earlier = story.quietly(unlogged(story.call(PIPELINE, TEMPLATE, template("v2"))));
    story.pass(secs(5));
    story.announce("v3", Started);
    let bad = story.quietly(story.call(PIPELINE, TEMPLATE, template("v3")));
    story.reveal(earlier);
    story.announce("v3", Failed);
    story.reveal(bad);
    story.edit(CRON, TEMPLATE, template("mine"));
    story.pass(mins(5));
    assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
}

#[test]
fn no_ticket_is_created_once_another_instance_may_have_searched_for_it() {
    let mut story = Story::under(TICKETS);
    story.faults().late_reply_to = Some(r#""doubt":{"#);
    story.edit(DEV, RANGES, OPEN);
    assert_eq!(story.tickets(RANGES), 0);
    story.pass(mins(5));
    assert_eq!(story.tickets(RANGES), 1);
}

#[test]
fn a_strangers_edit_beside_an_appliers_run_does_not_make_the_run_a_hand_edit() {
    let mut story = Story::under(TICKETS);
    let run = story.quietly(unlogged(story.call(ENGINEER, PRIORITY, 900)));
    let state = story.scene.refreshed_state();
    story.quietly(story.call(DEV, RANGES, OPEN));
    story.scene.save_state(state);
    story.pass(secs(5));
    story.reveal(run);
    assert!(story.world.findings().iter().all(|finding| !PRIORITY.is_subject_of(finding)));
}

#[test]
fn on_calls_write_between_a_strangers_and_the_first_read_is_not_taken_for_a_copy() {
    let mut story = Story::new();
    let grant = story.quietly(story.call(DEV, GUEST, true));
    story.pass(secs(1));
    story.quietly(story.call(DEV, GUEST, Value::Null));
    story.pass(secs(8));
    story.write(unlogged(story.call(ON_CALL, GUEST, true)));
    story.handle(Job::Entry(grant, Entry::Last));
    story.pass(mins(5));
    assert_eq!((story.status(GUEST), story.attempts()), ("break_glass", 0));
}

#[test]
fn on_calls_write_at_the_time_of_a_revert_is_not_taken_for_that_revert() {
    let mut story = Story::not_knowing_itself();
    let edit = story.quietly(story.call(DEV, GUEST, true));
    story.before("write", |scene| scene.write_unheard(ON_CALL, VERSIONING, false));
    story.handle(Job::Entry(edit, Entry::Last));
    story.pass(secs(5));
    story.edit(CRON, VERSIONING, true);
    story.handle(Job::Entry(edit + 1, Entry::Last));
    story.pass(mins(5));
    assert!(story.names(edit + 1));
}

#[test]
fn on_calls_write_is_named_although_it_may_also_have_changed_what_is_ignored() {
    let mut story = Story::under("rules: [{attributes: [priority], on_drift: ignore}, {on_drift: ticket}]");
    let on_call = story.quietly(unlogged(story.call(ON_CALL, DIRECTION, "EGRESS")));
    story.quietly(story.call(CRON, PRIORITY, 7));
    story.sweep();
    story.pass(secs(5));
    story.edit(DEV, DIRECTION, "INGRESS");
    story.reveal(on_call);
    story.pass(mins(5));
    assert!(story.names(on_call));
}

#[test]
fn an_acceptance_stands_although_a_write_that_names_nobody_may_have_repeated_its_value() {
    let mut story = Story::under(TICKETS);
    let edit_unsigned = |story: &mut Story, call: Call| {
        let write = story.quietly(Call { signs_last_entry: false, ..call });
        story.handle(Job::Entry(write, Entry::Last));
    };
    let [opens, reorders] = [story.call(DEV, RANGES, OPEN), story.call(DEV, PRIORITY, 900)];
    edit_unsigned(&mut story, opens);
    story.accept(RANGES);
    edit_unsigned(&mut story, reorders);
    story.edit(DEV, RANGES, NEW);
    story.pass(mins(5));
    assert_eq!((story.status(RANGES), story.finding(RANGES).expected), ("open", json!(OPEN)));
}

#[test]
fn an_owners_return_to_its_old_value_is_not_lost_behind_a_claim_that_was_never_seen() {
    let mut story = Story::new();
    story.faults().read_errors = 1000;
    story.apply(RANGES, NEW);
    story.scene.lock("Apply");
    let run = story.send(story.call(TERRAFORM, RANGES, OFFICE));
    story.pass(secs(5));
    story.faults().read_errors = 0;
    story.sweep();
    story.edit(DEV, RANGES, OPEN);
    story.pass(mins(30));
    assert_eq!((story.status(RANGES), story.names(run), story.attempts()), ("contested", true, 0));
}

#[test]
fn a_failed_version_is_not_put_back_although_a_stranger_was_the_last_to_set_it() {
    let mut story = Story::new();
    story.announce("v2", Started);
    let writes = [(PIPELINE, "v2"), (DEV, "mine"), (CRON, "v2")].map(|(actor, version)| {
        story.pass(secs(2));
        story.quietly(story.call(actor, TEMPLATE, template(version)))
    });
    writes.into_iter().for_each(|write| story.reveal(write));
    story.announce("v2", Failed);
    story.edit(DEV, TEMPLATE, template("other"));
    story.pass(mins(5));
    assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
}

#[test]
fn an_apply_that_keeps_a_claimed_grant_ends_the_acceptance_of_its_removal() {
    let mut story = Story::new();
    let removal = story.quietly(story.call(ENGINEER, READERS, Value::Null));
    story.scene.lock("Apply");
    story.reveal(removal);
    story.pass(secs(20));
    story.accept(READERS);
    story.pass(mins(1));
    story.edit(DEV, READERS, true);
    story.pass(secs(7));
    story.edit(TERRAFORM, GUEST, true);
    story.pass(secs(10));
    story.end_run();
    story.pass(mins(5));
    assert_eq!((story.live(READERS), story.attempts()), (json!(true), 0));
}

#[test]
fn a_request_that_also_asked_for_a_value_that_no_read_found_does_not_pass_for_the_cause_of_on_calls_change() {
    let mut story = Story::under(TWO_OWNERS);
    let on_call = story.quietly(unlogged(story.call(ON_CALL, MAIN_PORTS, 102)));
    story.pass(secs(2));
    let team = story.quietly(story.call(OPS, BATCH_PORTS, 103));
    story.pass(secs(2));
    let stranger = story.quietly(unlogged(story.call(CRON, BATCH_PORTS, 64)));
    [on_call, team, stranger].into_iter().for_each(|write| story.reveal(write));
    story.accept(BATCH_PORTS);
    story.pass(mins(5));
    assert_eq!((story.status(MAIN_PORTS), story.attempts()), ("break_glass", 0));
}

#[test]
fn whoever_removes_a_grant_again_is_named_although_no_read_saw_it_come_back() {
    let mut story = Story::new();
    story.edit(ON_CALL, READERS, Value::Null);
    story.quietly(story.call(ENGINEER, READERS, true));
    story.pass(secs(5));
    let removal = story.send(story.call(DEV, READERS, Value::Null));
    story.pass(mins(5));
    assert!(story.names(removal));
}

#[test]
fn a_strangers_entry_from_just_before_a_revert_is_not_taken_for_the_reverts_own() {
    for (grant, value) in [(GUEST, json!(true)), (READERS, Value::Null)] {
        let mut story = Story::not_knowing_itself();
        let write = story.quietly(story.call(DEV, grant, value));
        story.faults().losses = 1000;
        story.handle(Job::Entry(write, Entry::Last));
        assert_eq!((story.status(grant), story.finding(grant).actor.as_deref()), ("reverted", Some(DEV)));
    }
}

#[test]
fn a_write_that_seems_lost_cannot_be_approved_away_while_its_entries_are_awaited() {
    let mut story = Story::new();
    let team = story.quietly(story.call(OPS, COST, "data"));
    story.edit(DEV, COST, "mine");
    story.handle(Job::Entry(team, Entry::Last));
    story.edit(DEV, COST, "web");
    assert_eq!(story.finding(COST).why.verdict, "lost_awaiting_entries");
    assert!(story.approve(COST).unwrap_err().contains("not a held revert"));
}

#[test]
fn a_failed_version_is_not_put_back_although_only_the_entry_of_an_earlier_deployment_came() {
    let mut story = Story::new();
    let earlier = story.quietly(unlogged(story.call(PIPELINE, TEMPLATE, template("v2"))));
    story.faults().read_errors = 1000;
    story.pass(secs(5));
    story.announce("v3", Started);
    story.quietly(story.call(PIPELINE, TEMPLATE, template("v3")));
    story.faults().read_errors = 0;
    story.announce("v3", Failed);
    story.reveal(earlier);
    story.edit(CRON, TEMPLATE, template("mine"));
    story.pass(mins(5));
    assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
}

#[test]
fn a_strangers_change_to_a_value_that_may_be_on_calls_is_not_reverted_to_the_owners() {
    let mut story = Story::new();
    let stranger = story.quietly(story.call(DEV, ENV, "mine"));
    story.pass(secs(2));
    let on_call = story.quietly(story.call(ON_CALL, COST, "fix"));
    [on_call, stranger].into_iter().for_each(|write| story.reveal(write));
    assert_eq!(story.status(ENV), "break_glass");
    story.edit(CRON, ENV, "theirs");
    story.pass(mins(5));
    assert_eq!((story.status(ENV), story.attempts()), ("contested", 0));
}

#[test]
fn on_calls_overwritten_return_is_named_although_the_same_write_changed_what_google_sets() {
    let mut story = Story::under("rules: [{attributes: [targetSize], on_drift: ignore}, {on_drift: ticket}]");
    story.edit(CRON, DESCRIPTION, "mine");
    let mut both = story.call(ON_CALL, DESCRIPTION, "web");
    both.fields["targetSize"] = json!(9);
    let on_call = story.quietly(both);
    let again = story.quietly(story.call(CRON, DESCRIPTION, "mine"));
    [on_call, again].into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(3));
    assert!(story.names(on_call));
}

#[test]
fn an_owners_lost_write_is_named_beside_the_one_that_repeated_its_value() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    let stranger = story.quietly(story.call(DEV, BUCKET_ENV, "prod"));
    story.pass(secs(5));
    let first = story.quietly(story.call(TERRAFORM, VERSIONING, false));
    story.sweep();
    story.edit(TERRAFORM, VERSIONING, false);
    story.end_run();
    story.handle(Job::Entry(stranger, Entry::Last));
    story.edit(DEV, VERSIONING, true);
    story.handle(Job::Entry(first, Entry::Last));
    story.pass(mins(3));
    let finding = story.finding(VERSIONING);
    assert!(finding.why.verdict == "overwritten" && finding.why.writes.contains(&audit_id(first, Entry::Last)));
}

#[test]
fn on_call_is_not_named_for_an_unconfirmed_value_of_the_owners_that_their_write_only_carried() {
    let mut story = Story::under(TWO_OWNERS);
    story.scene.lock("Apply");
    let writes = [(TERRAFORM, MAIN_PORTS), (ON_CALL, BATCH_PORTS)].map(|(actor, attribute)| {
        story.pass(secs(5));
        story.quietly(story.call(actor, attribute, 99))
    });
    writes.into_iter().for_each(|write| story.reveal(write));
    assert_eq!(story.finding(MAIN_PORTS).actor.as_deref(), Some(TERRAFORM));
}

#[test]
fn on_call_is_not_named_for_the_owners_value_when_the_two_wrote_in_the_same_instant() {
    let mut story = Story::under(TWO_OWNERS);
    story.scene.lock("Apply");
    story.pass(secs(5));
    let owner = story.quietly(story.call(TERRAFORM, MAIN_PORTS, 99));
    let on_call = story.quietly(story.call(ON_CALL, BATCH_PORTS, 99));
    story.reveal(owner);
    story.reveal(on_call);
    assert_eq!(story.finding(MAIN_PORTS).actor.as_deref(), Some(TERRAFORM));
}
