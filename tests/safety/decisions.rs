//! What an approval or an acceptance covers, and what it leaves to the rules.

use super::prelude::*;

#[test]
fn a_value_that_state_absorbed_is_still_refused_days_after_its_approved_revert() {
    let mut story = Story::under("rules: [{on_drift: revert, require_approval: true}]");
    story.edit(DEV, RANGES, OPEN);
    story.refresh();
    story.approve(RANGES).unwrap();
    for _ in 0..2 {
        story.pass(hours(30));
        story.sweep();
    }
    assert!(story.is_calm() && story.live(RANGES) == json!(OFFICE));
    story.edit(CRON, RANGES, OPEN);
    assert_eq!(story.status(RANGES), "absorbed");
}

#[test]
fn an_approval_does_not_cover_what_on_call_writes_while_its_revert_runs() {
    let mut story = Story::under("rules: [{on_drift: revert, require_approval: true}]");
    story.edit(DEV, RANGES, OPEN);
    story.faults().operation_time = mins(1);
    story.approve(RANGES).unwrap();
    story.edit(ON_CALL, RANGES, NEW);
    story.pass(mins(10));
    assert_eq!((story.live(RANGES), story.alerts()), (json!(NEW), vec!["overwrote".into()]));
}

#[test]
fn an_acceptance_ends_when_someone_returns_to_the_claim() {
    let mut story = Story::under("rules: [{on_drift: revert, require_approval: true}]");
    story.edit(DEV, RANGES, OPEN);
    story.accept(RANGES);
    story.edit(DEV, RANGES, OFFICE);
    assert!(story.is_calm());
    story.edit(DEV, RANGES, OPEN);
    assert_eq!((story.status(RANGES), story.finding(RANGES).expected), ("approval", json!(OFFICE)));
}

#[test]
fn an_accepted_write_by_a_run_that_saved_no_state_is_enforced_against_the_old_claim() {
    let mut story = Story::new();
    story.edit(TERRAFORM, RANGES, NEW);
    story.pass(mins(5));
    story.accept(RANGES);
    story.edit(DEV, RANGES, OFFICE);
    story.pass(mins(5));
    assert_eq!((story.status(RANGES), story.live(RANGES)), ("reverted", json!(NEW)));
}

#[test]
fn accepting_on_calls_value_does_not_launder_a_strangers_that_state_absorbed() {
    let mut story = Story::under("rules: [{on_drift: revert, require_approval: true}]");
    story.edit(ON_CALL, RANGES, NEW);
    let fix = story.finding(RANGES).id;
    story.edit(DEV, RANGES, OPEN);
    story.refresh();
    story.approve(RANGES).unwrap();
    story.decide(&fix, true).unwrap();
    story.pass(mins(5));
    assert!(story.is_calm() && story.live(RANGES) == json!(NEW));
}

#[test]
fn accepting_on_calls_value_does_not_free_the_revert_of_a_rollback_on_top_of_it() {
    let mut story = Story::new();
    story.roll_out("v2", driftwarden_model::rollout::Stage::Succeeded);
    story.edit(ON_CALL, TEMPLATE, template("hotfix"));
    let fix = story.finding(TEMPLATE).id;
    story.edit(DEV, TEMPLATE, template("v1"));
    story.decide(&fix, true).unwrap();
    story.pass(mins(10));
    assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
}

#[test]
fn an_approval_lapses_when_the_owner_sets_the_value_again() {
    let mut story = Story::new();
    story.scene.lock("Apply");
    story.edit(TERRAFORM, RANGES, NEW);
    story.approve(RANGES).unwrap();
    story.edit(TERRAFORM, RANGES, NEW);
    story.pass(mins(10));
    assert_eq!((story.finding(RANGES).decided_by, story.attempts()), (None, 0));
}

#[test]
fn accepting_a_value_that_was_put_back_accepts_what_is_live() {
    let mut story = Story::new();
    story.edit(ON_CALL, RANGES, NEW);
    let fix = story.finding(RANGES).id;
    story.faults().operation_time = secs(30);
    story.edit(DEV, RANGES, OPEN);
    story.edit(CRON, RANGES, OFFICE);
    story.pass(mins(1));
    let open = story.open_findings();
    assert!(open.len() == 1 && open[0].id != fix, "{open:?}");
    story.decide(&open[0].id, true).unwrap();
    story.pass(mins(10));
    assert!(story.is_calm() && story.live(RANGES) == json!(NEW));
}

#[test]
fn a_return_to_the_release_before_an_accepted_value_is_a_rollback() {
    let mut story = Story::new();
    story.edit(DEV, TEMPLATE, template("hotfix"));
    story.accept(TEMPLATE);
    story.edit(PIPELINE, TEMPLATE, template("v2"));
    story.edit(DEV, TEMPLATE, template("v1"));
    story.pass(mins(10));
    assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
}

#[test]
fn a_value_that_state_absorbed_never_ends_a_later_acceptance() {
    let mut story = Story::under("rules: [{on_drift: ticket}]");
    story.edit(DEV, RANGES, OPEN);
    story.refresh();
    story.edit(DEV, RANGES, NEW);
    story.accept(RANGES);
    story.pass(hours(30));
    story.sweep();
    story.edit(DEV, RANGES, OPEN);
    assert_eq!((story.status(RANGES), story.finding(RANGES).expected), ("open", json!(NEW)));
}

#[test]
fn an_accepted_loss_is_not_reported_again_at_the_next_write() {
    let mut story = Story::new();
    let stale = story.call(TERRAFORM, COST, "web");
    let writes = [story.quietly(story.call(OPS, COST, "data")), story.quietly(stale)];
    writes.into_iter().for_each(|write| story.reveal(write));
    story.accept(COST);
    story.edit(DEV, NOTE, "mine");
    story.pass(mins(5));
    assert!(story.is_calm());
}

#[test]
fn an_approval_is_carried_out_although_an_earlier_revert_was_never_confirmed() {
    let mut story = Story::new();
    story.before("write", |scene| locked(&scene.faults).read_errors = 1000);
    story.edit(DEV, READERS, Value::Null);
    story.scene.lock("Apply");
    story.edit(TERRAFORM, READERS, Value::Null);
    story.faults().read_errors = 0;
    story.pass(mins(5));
    story.approve(READERS).unwrap();
    story.pass(mins(1));
    assert_eq!((story.live(READERS), story.reverts().len()), (json!(true), 2));
}

#[test]
fn a_later_approval_of_another_value_overrules_an_approved_revert_that_has_yet_to_land() {
    let mut story = Story::new();
    let team = story.quietly(story.call(OPS, COST, "data"));
    story.sweep();
    story.edit(ON_CALL, COST, "fix");
    story.faults().operation_time = mins(1);
    story.approve(COST).unwrap();
    story.faults().operation_time = secs(0);
    story.reveal(team);
    story.approve(COST).unwrap();
    story.pass(mins(10));
    let held = Vec::from_iter(story.open_findings().into_iter().map(|it| [it.expected, it.actual]));
    assert_eq!((story.live(COST), held), (json!("fix"), vec![[json!("data"), json!("fix")]]));
}

#[test]
fn a_return_to_an_accepted_value_that_a_refresh_copied_does_not_end_a_later_acceptance() {
    let mut story = Story::under("rules: [{on_drift: ticket}]");
    story.edit(DEV, RANGES, OPEN);
    story.accept(RANGES);
    story.refresh();
    story.edit(DEV, RANGES, NEW);
    story.accept(RANGES);
    story.edit(CRON, RANGES, OPEN);
    assert_eq!((story.status(RANGES), story.finding(RANGES).expected), ("open", json!(NEW)));
}

#[test]
fn on_calls_value_is_not_put_back_if_its_revert_was_approved_before_a_read_showed_it_gone() {
    let mut story = Story::under(TWO_OWNERS);
    story.faults().operation_time = secs(10);
    story.edit(DEV, MAIN_PORTS, 32);
    story.edit(ON_CALL, BATCH_PORTS, 128);
    story.faults().read_errors = 1000;
    story.pass(secs(10));
    assert_eq!(story.live(BATCH_PORTS), json!(64));
    story.approve(BATCH_PORTS).unwrap();
    story.faults().read_errors = 0;
    story.pass(mins(10));
    assert_eq!((story.live(BATCH_PORTS), story.reverts().len()), (json!(64), 1));
}

#[test]
fn a_finding_cannot_be_approved_while_an_automatic_revert_of_it_is_under_way() {
    let mut story = Story::new();
    story.faults().operation_time = mins(1);
    story.edit(DEV, RANGES, OPEN);
    story.edit(ON_CALL, RANGES, OPEN);
    assert!(story.approve(RANGES).unwrap_err().contains("being reverted"));
    story.pass(mins(5));
    assert_eq!(story.alerts(), ["overwrote"]);
}

#[test]
fn an_approved_revert_that_lands_late_is_not_undone_for_a_write_of_on_calls_that_may_be_a_copy() {
    let mut story = Story::new();
    story.edit(ON_CALL, MAIN_PORTS, 101);
    story.faults().hanging_operations = 1000;
    story.approve(MAIN_PORTS).unwrap();
    story.faults().hanging_operations = 0;
    let stranger = story.scene.accept(story.call(DEV, MAIN_PORTS, 102), None);
    story.write(unlogged(story.call(ON_CALL, BATCH_PORTS, 103)));
    story.scene.land(stranger);
    story.pass(mins(15));
    assert_eq!(story.live(MAIN_PORTS), json!(64));
}

#[test]
fn an_approved_revert_is_not_undone_for_a_write_of_the_owners_that_agrees_with_it() {
    let mut story = Story::new();
    story.edit(AGENT_MANAGER, AGENT, true);
    story.faults().source_errors = 1000;
    story.approve(AGENT).unwrap();
    let writes = [(TERRAFORM, Value::Null), (AGENT_MANAGER, json!(true))].map(|(actor, value)| {
        story.pass(secs(1));
        story.quietly(story.call(actor, AGENT, value))
    });
    story.faults().source_errors = 0;
    story.pass(mins(1));
    writes.into_iter().for_each(|write| story.reveal(write));
    story.pass(mins(5));
    assert_eq!((story.live(AGENT), story.reverts().len()), (Value::Null, 1));
}

#[test]
fn an_approval_to_undo_an_approved_revert_is_the_later_word() {
    let mut story = Story::under(TWO_OWNERS);
    let team = story.quietly(story.call(OPS, BATCH_PORTS, 128));
    story.sweep();
    story.faults().operation_time = secs(60);
    story.approve(BATCH_PORTS).unwrap();
    story.reveal(team);
    let stranger = story.scene.accept(Call { fails: true, ..unlogged(story.call(DEV, BATCH_PORTS, 32)) }, None);
    story.pass(mins(1));
    story.faults().refused = Some(Method::Patch);
    story.approve(BATCH_PORTS).unwrap();
    story.scene.land(stranger);
    story.pass(secs(5));
    story.faults().refused = None;
    story.pass(mins(5));
    assert_eq!(story.live(BATCH_PORTS), json!(128));
}

#[test]
fn an_approval_does_not_cover_an_owners_write_that_an_earlier_revert_had_undone_unheard() {
    let mut story = Story::new();
    let team = story.quietly(story.call(OPS, COST, "data"));
    story.write(unlogged(story.call(DEV, NOTE, "mine")));
    story.pass(mins(3));
    story.edit(DEV, COST, "mine");
    story.approve(COST).unwrap();
    assert_eq!((story.live(COST), story.attempts()), (json!("web"), 2));
    story.reveal(team);
    story.pass(mins(3));
    assert_eq!((story.live(COST), story.alerts()), (json!("data"), vec!["overwrote".into()]));
}
