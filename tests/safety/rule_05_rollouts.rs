//! Rule 5: what a rollout covers, and which returns to an old value are rollbacks.

use driftwarden_model::rollout::Stage::{Failed, Started, Succeeded};

use super::prelude::*;

fn requiring_rollouts() -> Story {
    Story::begin(Story::policy(true, RULES), |_| {})
}

#[test]
fn a_rollout_event_never_causes_a_write() {
    let mut story = requiring_rollouts();
    for stage in [Started, Succeeded] {
        let mut event = story.scene.event("v2", stage);
        event.attributes.insert(TEMPLATE.path.parse().unwrap(), template("v2"));
        story.scene.announce(event);
        story.pass(mins(5));
    }
    assert!(story.world.findings().is_empty() && story.attempts() == 0);
}

#[test]
fn a_rollout_moves_the_expected_value() {
    let mut story = requiring_rollouts();
    story.roll_out("v2", Succeeded);
    story.edit(DEV, TEMPLATE, template("mine"));
    story.pass(mins(2));
    assert_eq!((story.status(TEMPLATE), story.live(TEMPLATE)), ("reverted", template("v2")));
}

#[test]
fn a_rollout_covers_only_its_owners_principals_and_attributes() {
    let mut story = requiring_rollouts();
    story.announce("canary", Started);
    story.edit(DEV, TEMPLATE, template("mine"));
    story.pass(mins(2));
    story.edit(PIPELINE, DESCRIPTION, "deployed");
    assert_eq!((story.status(TEMPLATE), story.status(DESCRIPTION)), ("reverted", "reverted"));
}

#[test]
fn a_rollout_of_an_attribute_that_its_owner_does_not_own_is_refused() {
    let mut story = requiring_rollouts();
    let mut event = story.scene.event("v2", Started);
    event.attributes.insert(SIZE.path.parse().unwrap(), 9.into());
    let refusal = story
        .operate(|engine, _| async move { driftwarden_rollout::announce(&engine, &Group.name(), &event, None).await });
    assert!(refusal.unwrap_err().to_string().starts_with("ci does not own targetSize"));
}

#[test]
fn a_write_with_no_rollout_is_unconfirmed() {
    let mut story = requiring_rollouts();
    story.edit(PIPELINE, TEMPLATE, template("v2"));
    story.pass(hours(1));
    assert_eq!((story.status(TEMPLATE), story.attempts(), story.tickets(TEMPLATE)), ("unconfirmed", 0, 1));
}

#[test]
fn a_write_of_another_value_than_the_announced_one_is_unconfirmed() {
    let mut story = requiring_rollouts();
    let mut event = story.scene.event("v2", Started);
    event.attributes.insert(TEMPLATE.path.parse().unwrap(), template("v2"));
    story.scene.announce(event);
    story.edit(PIPELINE, TEMPLATE, template("v3"));
    story.pass(mins(5));
    assert_eq!(story.status(TEMPLATE), "unconfirmed");
}

#[test]
fn events_may_come_late_twice_and_out_of_order() {
    let mut story = requiring_rollouts();
    let started = story.scene.event("v2", Started);
    story.edit(PIPELINE, TEMPLATE, template("v2"));
    let succeeded = story.scene.event("v2", Succeeded);
    story.pass(mins(10));
    for event in [&succeeded, &started, &succeeded, &started] {
        story.scene.announce(event.clone());
        story.pass(secs(5));
        assert_eq!(story.status(TEMPLATE), "resolved");
    }
    // The repeated start has not opened the rollout again.
    story.edit(PIPELINE, TEMPLATE, template("v3"));
    story.pass(mins(5));
    assert_eq!(story.status(TEMPLATE), "unconfirmed");
}

#[test]
fn a_rollout_that_never_ends_expires() {
    let mut story = requiring_rollouts();
    story.announce("canary", Started);
    story.pass(mins(25));
    story.edit(PIPELINE, TEMPLATE, template("v2"));
    assert!(story.is_calm());
    story.pass(mins(10));
    story.edit(PIPELINE, TEMPLATE, template("v3"));
    story.pass(mins(5));
    assert_eq!(story.status(TEMPLATE), "unconfirmed");
}

#[test]
fn a_persons_return_to_the_value_before_a_rollout_is_a_rollback() {
    let mut story = Story::new();
    story.roll_out("v2", Succeeded);
    story.pass(hours(20));
    story.edit(DEV, TEMPLATE, template("v1"));
    story.pass(hours(10));
    assert_eq!((story.status(TEMPLATE), story.tickets(TEMPLATE)), ("rollback", 1));
    // Nor does the next edit bring back the version that was backed out.
    story.edit(DEV, TEMPLATE, template("mine"));
    story.pass(hours(1));
    assert_eq!(story.attempts(), 0);
}

#[test]
fn a_rollback_stays_held_once_its_window_has_passed() {
    for delay in [hours(0), hours(3)] {
        let mut story = Story::new();
        story.roll_out("v2", Succeeded);
        story.pass(delay);
        story.sweep();
        story.edit(DEV, TEMPLATE, template("v1"));
        for _ in 0..3 {
            story.pass(hours(30));
            story.sweep();
        }
        assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
    }
}

#[test]
fn after_the_rollback_window_that_return_is_drift() {
    let mut story = Story::new();
    story.roll_out("v2", Succeeded);
    story.pass(hours(25));
    story.edit(DEV, TEMPLATE, template("v1"));
    story.pass(mins(2));
    assert_eq!(story.live(TEMPLATE), template("v2"));
}

#[test]
fn an_iac_tools_return_to_its_stale_value_is_drift() {
    for applier in [TERRAFORM, ENGINEER] {
        let mut story = Story::new();
        story.roll_out("v2", Succeeded);
        story.scene.lock("Apply");
        story.edit(applier, TEMPLATE, template("v1"));
        story.end_run();
        story.pass(mins(2));
        assert_eq!((story.status(TEMPLATE), story.live(TEMPLATE)), ("reverted", template("v2")));
    }
}

#[test]
fn a_version_whose_rollout_failed_is_never_put_back() {
    let mut story = requiring_rollouts();
    story.roll_out("bad", Failed);
    story.pass(hours(30));
    story.edit(DEV, TEMPLATE, template("hotfix"));
    story.pass(hours(1));
    assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
}

#[test]
fn a_pipeline_may_undo_its_canary_after_announcing_the_failure() {
    let mut story = requiring_rollouts();
    story.announce("canary", Started);
    story.edit(PIPELINE, TEMPLATE, template("bad-10"));
    story.edit(PIPELINE, TEMPLATE, template("bad-50"));
    story.announce("canary", Failed);
    story.edit(PIPELINE, TEMPLATE, template("v1"));
    assert!(story.is_calm());
    story.edit(DEV, TEMPLATE, template("mine"));
    story.pass(mins(2));
    assert_eq!(story.live(TEMPLATE), template("v1"));
}

#[test]
fn a_failed_version_is_not_put_back_for_passing_as_on_calls() {
    let mut story = Story::new();
    story.announce("bad", Started);
    story.quietly(story.call(PIPELINE, TEMPLATE, template("bad")));
    story.write(unlogged(story.call(ON_CALL, DESCRIPTION, "incident")));
    story.announce("bad", Failed);
    story.edit(DEV, TEMPLATE, template("hotfix"));
    story.pass(mins(10));
    assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
}

#[test]
fn an_approved_revert_that_lands_late_still_overrules_the_value_that_the_approver_saw() {
    let mut story = requiring_rollouts();
    let original = story.live(TEMPLATE);
    story.edit(PIPELINE, TEMPLATE, template("v2"));
    story.pass(mins(3));
    story.faults().hanging_operations = 1000;
    story.approve(TEMPLATE).unwrap();
    story.faults().hanging_operations = 0;
    story.edit(CRON, TEMPLATE, template("v3"));
    story.pass(mins(30));
    assert_eq!(story.live(TEMPLATE), original);
    assert!(story.is_calm());
}

#[test]
fn a_failed_version_is_not_put_back_over_an_earlier_deployment_that_no_read_found() {
    let mut story = Story::new();
    story.announce("v2", Started);
    story.quietly(story.call(DEV, TEMPLATE, template("mine")));
    story.sweep();
    let writes = ["v1", "v2"].map(|version| {
        story.pass(secs(5));
        story.quietly(story.call(PIPELINE, TEMPLATE, template(version)))
    });
    writes.into_iter().for_each(|write| story.reveal(write));
    story.announce("v2", Failed);
    story.edit(TERRAFORM, TEMPLATE, template("v1"));
    story.pass(mins(5));
    assert_eq!((story.status(TEMPLATE), story.attempts()), ("rollback", 0));
}
