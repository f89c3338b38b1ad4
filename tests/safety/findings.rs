//! Findings tell the truth about who made a change, and about how it ended.

use driftwarden_model::finding::{Reason, Status};

use super::prelude::*;

const TICKETS: &str = "rules: [{on_drift: ticket}]";

#[test]
fn an_edit_of_one_attribute_is_not_blamed_for_older_drift_of_another() {
    for log in [|call| call, unlogged] {
        let mut story = Story::begin(Story::policy(false, TICKETS), |scene| scene.write_unheard(CRON, RANGES, OPEN));
        story.write(log(story.call(DEV, PRIORITY, 900).whole(&story.scene.document(Firewall))));
        assert_eq!((story.finding(RANGES).actor, story.finding(PRIORITY).actor.as_deref()), (None, Some(DEV)));
    }
}

#[test]
fn a_timeline_keeps_each_writer_and_says_who_ended_it() {
    let mut story = Story::under(TICKETS);
    story.edit(DEV, RANGES, OPEN);
    story.edit(CRON, RANGES, NEW);
    story.edit(OPS, RANGES, OFFICE);
    let mut actors: Vec<_> = story.world.past_findings().into_iter().filter_map(|finding| finding.actor).collect();
    actors.dedup();
    let ended = story.finding(RANGES);
    assert_eq!((actors, ended.status), (vec![DEV.to_owned(), CRON.to_owned()], Status::Resolved));
    assert!(ended.ended_by.as_deref() == Some(OPS) && ended.why.text.contains(OPS), "{ended:?}");
}

#[test]
fn a_change_to_what_nobody_owns_is_recorded_and_quotes_its_rule_rightly() {
    let mut story = Story::new();
    story.edit(DEV, NOTE, "mine");
    story.sweep();
    let [finding] = &story.world.findings()[..] else { panic!("one finding is expected") };
    assert_eq!((finding.status, finding.why.verdict.as_str()), (Status::Recorded, "unowned"));
    assert!(finding.why.text.contains("rule 3 asks for revert"), "{}", finding.why.text);
}

#[test]
fn drift_that_loses_its_claim_or_its_rule_while_live_is_recorded_and_not_resolved() {
    let emptied = |story: &mut Story| {
        story.scene.save_state(json!({"version": 4, "lineage": "prod", "serial": 9, "resources": []}));
        story.pass(mins(1));
    };
    let ignored = |story: &mut Story| story.replace_rules("rules: [{on_drift: ignore}]");
    for give_up in [emptied, ignored] {
        let mut story = Story::under(TICKETS);
        story.edit(DEV, RANGES, OPEN);
        give_up(&mut story);
        assert_eq!((story.status(RANGES), story.live(RANGES)), ("recorded", json!(OPEN)));
    }
}

#[test]
fn a_destroy_resolves_the_drift_of_what_it_deleted() {
    let mut story = Story::under(TICKETS);
    story.edit(DEV, RANGES, OPEN);
    locked(&story.scene.documents).remove(&Firewall);
    story.refresh();
    assert!(story.is_calm() && story.status(RANGES) == "resolved");
}

#[test]
fn no_number_of_notices_ends_another_finding() {
    let mut story = Story::under("rules: [{changes: [written], on_drift: ticket}, {on_drift: revert}]");
    story.before("write", |scene| scene.write_unheard(ON_CALL, PRIORITY, 5));
    story.edit(DEV, PRIORITY, 900);
    story.reveal(1);
    let writes: Vec<_> = (0..30)
        .map(|_| {
            let write = story.send(story.call(CRON, RANGES, OFFICE));
            story.pass(secs(5));
            audit_id(write, Entry::First)
        })
        .collect();
    let (open, findings) = (story.open_findings(), story.world.findings());
    assert_eq!((story.status(PRIORITY), open.len()), ("raced", 21));
    assert!(findings.iter().all(|finding| finding.status != Status::Resolved));
    assert!(writes.iter().all(|write| open.iter().any(|finding| finding.why.writes.contains(write))));
}

#[test]
fn an_owners_write_is_recorded_when_an_applier_replaces_it() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    let run = story.quietly(story.call(TERRAFORM, RANGES, NEW));
    story.end_run();
    story.reveal(run);
    story.scene.lock("Apply");
    let by_hand = story.quietly(story.call(ENGINEER, RANGES, OPEN));
    story.end_run();
    story.reveal(by_hand);
    story.pass(mins(5));
    let notice = story.world.findings().into_iter().find(|finding| finding.why.verdict == "superseded").unwrap();
    assert_eq!((notice.status, notice.actor.as_deref()), (Status::Recorded, Some(TERRAFORM)));
    assert!(notice.why.text.contains(ENGINEER) && story.is_calm());
}

#[test]
fn nobody_is_named_on_a_guess_for_a_value_that_someone_else_has_brought_back() {
    let mut story = Story::under("rules: [{on_drift: ticket}]");
    story.scene.lock("Apply");
    let writes = [story.call(ON_CALL, PRIORITY, 900), story.call(TERRAFORM, RANGES, NEW)];
    let writes = writes.map(|call| story.quietly(unlogged(call)));
    writes.into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(3));
    story.edit(DEV, RANGES, OPEN);
    story.edit(CRON, RANGES, NEW);
    assert_ne!(story.finding(RANGES).actor.as_deref(), Some(ON_CALL));
}

#[test]
fn on_calls_overwritten_write_is_named_although_its_last_entry_came_first_and_named_nobody() {
    let mut story = Story::new();
    let on_call = story.quietly(Call { signs_last_entry: false, ..unlogged(story.call(ON_CALL, PRIORITY, 900)) });
    story.apply(PRIORITY, 800);
    story.handle(Job::Entry(on_call, Entry::Last));
    story.handle(Job::Entry(on_call, Entry::First));
    story.pass(mins(5));
    assert!(story.names(on_call));
}

#[test]
fn an_applier_who_only_carried_a_value_is_not_named_when_someone_brings_it_back() {
    let mut story = Story::under("rules: [{on_drift: ticket}]");
    story.scene.lock("Apply");
    let writes = [(CRON, MAIN_PORTS), (ENGINEER, BATCH_PORTS)];
    let writes = writes.map(|(actor, attribute)| story.quietly(story.call(actor, attribute, 128)));
    writes.into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(3));
    story.edit(DEV, MAIN_PORTS, 32);
    story.edit(CRON, MAIN_PORTS, 128);
    assert_ne!(story.finding(MAIN_PORTS).actor.as_deref(), Some(ENGINEER));
}

#[test]
fn a_write_that_only_repeated_a_value_is_not_named_for_bringing_it_back() {
    let mut story = Story::under("rules: [{on_drift: ticket}]");
    story.edit(ON_CALL, MAIN_PORTS, 128);
    story.edit(DEV, MAIN_PORTS, 32);
    let restores = story.quietly(story.call(CRON, MAIN_PORTS, 128));
    story.pass(secs(3));
    let repeats = story.quietly(story.call(ON_CALL, BATCH_PORTS, 256));
    [restores, repeats].into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(3));
    let finding = story.open_findings().into_iter().find(|it| MAIN_PORTS.is_subject_of(it)).unwrap();
    assert_eq!((finding.reason, finding.actor.as_deref()), (Some(Reason::BreakGlass), Some(CRON)));
}
