//! One stranger's edit leaves no room for doubt, so nobody is called on, whatever befalls driftwarden's own processes.

use driftwarden_engine::Message;
use driftwarden_model::finding::Status;
use fastrand::Rng;
use serde_json::json;

use super::world::*;

/// No entry is later than `settle`, and whatever else there is to say of the resource would be a ticket.
const RULES: &str = "channels: {backlog: {github: {repo: acme/infra, token_env: TOKEN}}}
alerts: [backlog]
defaults: {tickets: backlog, settle: 15m}
rules: [{attributes: [sourceRanges], on_drift: revert}, {on_drift: ticket}]";

/// Google's APIs work and no entry is lost, since trouble there is news if it lasts.
fn faults(dice: &mut Rng) -> Faults {
    let mut sometimes = |in_thousand| if dice.bool() { in_thousand } else { 0 };
    Faults {
        crashes: sometimes(20),
        stalls: sometimes(50),
        conflicts: sometimes(200),
        store_errors: sometimes(30),
        publish_errors: sometimes(300),
        doubles: sometimes(1000),
        entry_delay: dice.choice([millis(50), secs(1), secs(20)]).unwrap(),
        message_delay: dice.choice([millis(50), secs(3), secs(20)]).unwrap(),
        operation_time: dice.choice([secs(0), secs(0), secs(20)]).unwrap(),
        ..Faults::default()
    }
}

/// A firewall that lets SSH in, and that driftwarden has only just read.
fn world(dice: &mut Rng) -> World {
    let tick = dice.choice([secs(1), secs(20), mins(1)]).unwrap();
    let setup = Setup { instances: 2, knows_itself: true, tick, hands_over: dice.bool() };
    let policy = [policy, policy_without_people][dice.usize(..2)](false, RULES);
    let mut firewall = Firewall.as_created();
    firewall["allowed"] = json!([{"IPProtocol": "tcp", "ports": ["22"]}]);
    let mut world = World::new(Scene::new(policy, setup, dice.fork(), true), [(Firewall, firewall)]);
    while locked(&world.scene.history).reads.iter().all(|read| read.kept.is_none()) {
        world.pass(millis(20));
    }
    world
}

pub fn play(seed: u64) {
    let mut dice = Rng::with_seed(seed);
    let mut world = world(&mut dice);
    world.pass(dice.choice([secs(0), secs(2), mins(2)]).unwrap());
    let scene = world.scene.clone();
    *locked(&scene.faults) = faults(&mut dice);
    scene.tell(|| format!("seed {seed}: {:?}", locked(&scene.faults)));
    for _ in 0..dice.u8(..4) {
        let delay = millis(dice.i64(0..5000));
        scene.publish(Job::Message(Message::Look { resources: vec![Firewall.name()] }), || delay);
    }

    // The first is an exposure.
    let edit = scene.setting(DEV, RANGES, dice.choice([["0.0.0.0/0"], ["10.0.0.0/7"]]).unwrap());
    let (edit, editor) = (Call { takes: millis(dice.choice([0, 400, 3000]).unwrap()), ..edit }, scene.clone());
    world.run(async move { editor.call(edit).await });
    world.pass(mins(3));
    *locked(&scene.faults) = Faults::default();
    assert!(world.come_to_rest(hours(4)));

    assert_eq!(Vec::from_iter(world.findings().iter().map(|finding| finding.status)), [Status::Reverted]);
    let reverts = locked(&scene.history).writes.iter().filter(|write| write.attempt.is_some()).count();
    let tickets = locked(&scene.history).tickets.len();
    assert_eq!((reverts, tickets), (1, 0));
}

#[test]
fn a_lone_edit_is_reverted_once_and_calls_on_nobody() {
    (0..200).for_each(play);
}
