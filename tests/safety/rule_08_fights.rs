//! Rule 8: do not fight.

use jiff::SignedDuration;

use super::prelude::*;

fn fight(rounds: usize, pace: SignedDuration) -> Story {
    let mut story = Story::new();
    for _ in 0..rounds {
        story.edit(CRON, RANGES, OPEN);
        story.pass(pace);
    }
    story
}

#[test]
fn three_reverts_in_ten_minutes_trip_the_breaker() {
    let mut story = fight(4, mins(1));
    assert_eq!((story.status(RANGES), story.attempts()), ("breaker", 3));
    story.pass(hours(30));
    story.edit(DEV, PRIORITY, 900);
    assert_eq!((story.status(RANGES), story.status(PRIORITY)), ("breaker", "reverted"));
    assert_eq!(story.alerts(), ["breaker"]);
}

#[test]
fn five_reverts_in_a_day_trip_the_breaker() {
    let story = fight(6, hours(4));
    assert_eq!((story.status(RANGES), story.attempts()), ("breaker", 5));
}

#[test]
fn a_repeat_that_joins_another_revert_does_not_pass_the_breaker() {
    let mut story = fight(2, mins(1));
    story.faults().operation_time = secs(6);
    story.before("write", |scene| scene.crash_at_next_pause());
    story.edit(CRON, RANGES, OPEN);
    story.pass(secs(2));
    assert_eq!(story.live(RANGES), json!(OFFICE), "the third revert landed, unseen");
    let again = story.quietly(story.call(CRON, RANGES, OPEN));
    story.scene.publish(Job::Entry(again, Entry::First), || secs(0));
    story.edit(DEV, PRIORITY, 900);
    story.pass(mins(1));
    assert_eq!((story.status(RANGES), story.status(PRIORITY)), ("breaker", "reverted"));
}

#[test]
fn reverts_that_are_further_apart_go_on() {
    assert_eq!(fight(8, hours(6)).attempts(), 8);
}

#[test]
fn a_revert_that_does_not_converge_trips_the_breaker() {
    let mut story = Story::new();
    story.faults().operation_time = secs(10);
    story.edit(DEV, RANGES, OPEN);
    story.before("read", |scene| RANGES.set(locked(&scene.documents).get_mut(&Firewall).unwrap(), json!(OPEN)));
    story.pass(mins(10));
    assert_eq!((story.status(RANGES), story.attempts(), story.alerts()), ("breaker", 1, vec!["breaker".into()]));
}

#[test]
fn resume_resets_a_breaker_and_its_count() {
    let mut story = fight(4, mins(1));
    story.resume();
    story.edit(CRON, RANGES, OPEN);
    assert_eq!((story.status(RANGES), story.attempts()), ("reverted", 5));
}

#[test]
fn the_fleet_cap_trips_the_rest_but_spares_critical_rules() {
    let mut story = Story::under(
        "limits: {reverts: 1}
rules: [{kind: google_compute_firewall, on_drift: revert, severity: critical}, {on_drift: revert}]",
    );
    story.edit(DEV, ENV, "test");
    story.edit(DEV, MAIN_PORTS, 32);
    story.edit(DEV, RANGES, OPEN);
    story.pass(hours(1));
    assert_eq!([ENV, MAIN_PORTS, RANGES].map(|attribute| story.status(attribute)), ["reverted", "breaker", "reverted"]);
    assert_eq!(story.alerts(), ["breaker"]);
    story.resume();
    assert_eq!(story.status(MAIN_PORTS), "reverted");
}

#[test]
fn a_breaker_ends_with_its_drift_and_a_change_after_its_window_is_judged_afresh() {
    let mut story = fight(4, mins(1));
    story.edit(DEV, RANGES, OFFICE);
    assert!(story.is_calm() && story.alerts_that_are_out().is_empty());
    story.edit(CRON, RANGES, OPEN);
    assert_eq!((story.status(RANGES), story.alerts_that_are_out().len()), ("breaker", 1));
    story.pass(mins(10));
    story.edit(DEV, RANGES, NEW);
    assert!(story.status(RANGES) == "reverted" && story.alerts_that_are_out().is_empty());
}

#[test]
fn the_fleets_breaker_holds_no_change_that_comes_after_its_window() {
    let mut story = Story::under("limits: {reverts: 1}\nrules: [{on_drift: revert}]");
    story.edit(DEV, ENV, "test");
    story.edit(DEV, MAIN_PORTS, 32);
    story.pass(mins(11));
    story.edit(DEV, RANGES, OPEN);
    story.sweep();
    assert_eq!([MAIN_PORTS, RANGES].map(|attribute| story.status(attribute)), ["breaker", "reverted"]);
}

#[test]
fn a_fight_by_ever_new_names_trips_the_resources_breaker_and_its_record_stops_growing() {
    let mut story = Story::new();
    let mut add = |members: std::ops::Range<usize>| {
        members.for_each(|number| story.edit(CRON, viewer(&format!("user:job-{number}@acme.example")), true));
        story.record_size(Bucket)
    };
    let [full, later] = [0..140, 140..200].map(&mut add);
    assert!(later < full + full / 50 && later < 250_000, "{full} bytes grew to {later}");
    assert_eq!((story.attempts(), story.alerts()), (25, vec!["breaker".into()]));
    assert_eq!(story.open_findings().iter().filter(|finding| finding.why.verdict == "untracked").count(), 1);

    // Those that had no finding are reverted too, once there is room for them.
    story.resume();
    story.pass(mins(5));
    assert!(story.is_calm() && story.scene.document(Bucket)["iam"] == Bucket.as_created()["iam"]);
}

#[test]
fn a_revert_is_not_taken_for_ineffective_while_no_read_works() {
    let mut story = Story::new();
    story.faults().operation_time = secs(10);
    story.edit(CRON, RANGES, OPEN);
    story.faults().read_errors = 1000;
    story.pass(mins(3));
    let again = story.quietly(story.call(CRON, RANGES, OPEN));
    story.faults().read_errors = 0;
    story.sweep();
    story.reveal(again);
    story.pass(mins(1));
    assert_eq!((story.status(RANGES), story.attempts()), ("reverted", 2));
}

#[test]
fn approving_one_revert_does_not_reset_the_breaker() {
    let mut story = Story::new();
    story.edit(CRON, BUCKET_ENV, "mine");
    // No read confirms the next two reverts, so they and the held one are all of one finding.
    story.before("write", |scene| locked(&scene.faults).read_errors = 1000);
    story.edit(CRON, BUCKET_ENV, "mine");
    story.before("write", |scene| locked(&scene.faults).read_errors = 1000);
    for _ in 0..2 {
        story.faults().read_errors = 0;
        story.edit(CRON, BUCKET_ENV, "mine");
    }
    assert_eq!((story.status(BUCKET_ENV), story.attempts()), ("breaker", 3));
    story.approve(BUCKET_ENV).unwrap();
    story.edit(CRON, BUCKET_ENV, "mine");
    assert_eq!((story.status(BUCKET_ENV), story.attempts()), ("breaker", 4));
}
