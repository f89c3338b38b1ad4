//! After a deploy to Cloud Run, a person sends the traffic back to the revision before it.

use serde_json::json;

use crate::support::{
    pipeline::CI,
    services::{ON_CALL, SERVICE, pinned_to, template},
    world::{DEV, World},
};

/// `ending` is how the pipeline says that its deploy ended: `succeed` or `fail`.
async fn a_pin_to_the_previous_revision_is_held(ending: &str, person: &str, reason: &str) {
    let world = World::with_service().await;
    let previous = pinned_to(&world.service()["latestReadyRevision"]);
    let (server, name) = (world.url(""), format!("//run.googleapis.com/{SERVICE}"));
    let rollout = |verb| ["rollout", verb, "--server", &server, "--owner", "ci", "--resource", &name, "--rollout", "2"];
    world.run(&rollout("start")).await.exits(0);
    world.update_service(CI, "template", template("web:2")).await;
    world.run(&rollout(ending)).await.exits(0);
    world.settle().await;

    world.update_service(person, "traffic", previous.clone()).await;
    world.outwait_settle().await;
    assert_eq!((world.our_writes(), &world.service()["traffic"]), (0, &previous), "the rollback was reverted");
    world.finding(json!({"attribute": "traffic", "actor": person, "status": "held", "reason": reason})).await;
}

#[tokio::test]
async fn on_call_rolls_back_a_good_deploy() {
    a_pin_to_the_previous_revision_is_held("succeed", ON_CALL, "break_glass").await;
}

#[tokio::test]
async fn on_call_rolls_back_a_failed_deploy() {
    a_pin_to_the_previous_revision_is_held("fail", ON_CALL, "break_glass").await;
}

#[tokio::test]
async fn someone_outside_break_glass_rolls_back_a_good_deploy() {
    a_pin_to_the_previous_revision_is_held("succeed", DEV, "rollback").await;
}

#[tokio::test]
async fn someone_outside_break_glass_rolls_back_a_failed_deploy() {
    a_pin_to_the_previous_revision_is_held("fail", DEV, "rollback").await;
}

/// A stranger's deploy is reverted, and then they pin the traffic to the revision before it.
async fn pin_after_a_reverted_deploy(world: &World) {
    let previous = pinned_to(&world.service()["latestReadyRevision"]);
    world.update_service(DEV, "template", template("web:debug")).await;
    world.finding(json!({"attribute": "template.containers.0.image", "status": "reverted"})).await;
    world.update_service(DEV, "traffic", previous).await;
}

#[tokio::test]
async fn a_revert_is_no_release_to_roll_back_from() {
    let world = World::with_service().await;
    pin_after_a_reverted_deploy(&world).await;
    world.finding(json!({"attribute": "traffic", "actor": DEV, "status": "reverted"})).await;
}

#[tokio::test]
async fn a_release_can_still_be_rolled_back_after_a_revert_has_restored_it() {
    let world = World::with_service().await;
    world.update_service(CI, "template", template("web:2")).await;
    world.outwait_settle().await;
    pin_after_a_reverted_deploy(&world).await;
    world.finding(json!({"attribute": "traffic", "status": "held", "reason": "rollback"})).await;
}
