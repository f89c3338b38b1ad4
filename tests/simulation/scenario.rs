//! From a seed to a story: which resources, which faults, who does what and when.

use std::sync::Arc;

use driftwarden_sweep::Depth;
use fastrand::Rng;
use serde_json::json;

use super::{
    actors::{Actors, Deed},
    approver,
    oracle::{self, Verdict},
    owners::Terms,
    world::*,
};

/// Seeds from here on have more deeds, closer together, and more faults.
const CROWDED: u64 = 1_000_000_000;

/// Each fault is off in most seeds, so that no fault hides what another would show.
fn faults(dice: &mut Rng, one_in: u8) -> Faults {
    // Without the log a lost entry is lost for good, and the promises must hold all the same.
    let is_log_refused = dice.bool();
    let mut sometimes = |in_thousand| if dice.u8(..one_in) == 0 { in_thousand } else { 0 };
    Faults {
        crashes: sometimes(10),
        stalls: sometimes(10),
        late_reply_to: None,
        conflicts: sometimes(200),
        store_errors: sometimes(30),
        read_errors: sometimes(200),
        source_errors: sometimes(100),
        directory_errors: sometimes(200),
        denials: sometimes(300),
        refused: None,
        write_errors: sometimes(300),
        loses_replies: false,
        failed_operations: sometimes(200),
        hanging_operations: sometimes(300),
        tracker_errors: sometimes(300),
        publish_errors: sometimes(300),
        log_errors: sometimes(500),
        is_log_refused,
        doubles: sometimes(300),
        losses: sometimes(250),
        latecomers: sometimes(200),
        crash_at: dice.bool().then(|| dice.u64(50..400)),
        entry_delay: dice.choice([secs(1), secs(5), secs(60)]).unwrap(),
        message_delay: dice.choice([millis(50), millis(50), secs(3)]).unwrap(),
        operation_time: dice.choice([secs(0), secs(0), secs(20)]).unwrap(),
        skew: millis(dice.i64(-240..=240)),
    }
}

/// Where a revert can take two calls, one of them may be refused for good. Often nothing else then fails,
/// so that the oracle can tell whether the refusal delays the other.
fn with_refusal(faults: Faults, resource: Resource, dice: &mut Rng) -> Faults {
    let methods = match resource {
        Vm => [Method::SetLabels, Method::SetTags],
        Bucket => [Method::SetIam, Method::Patch],
        _ => return faults,
    };
    match (dice.u8(..12), dice.choice(methods)) {
        (0, refused) => Faults { refused, ..faults },
        (1, refused) => Faults { refused, entry_delay: faults.entry_delay, skew: faults.skew, ..Faults::default() },
        _ => faults,
    }
}

/// A deed that is listed twice is twice as likely.
fn deeds(resource: Resource, terms: Terms) -> Vec<Deed> {
    use Deed::*;
    let particular: &[Deed] = match resource {
        Firewall => &[Apply, Apply, Apply, Apply, Refresh, Plan],
        Router => &[Apply, Apply, TeamEdit, TeamEdit, TeamEdit, TeamEdit],
        Vm => &[Apply, Apply, TeamEdit, TeamEdit, TeamEdit, TeamEdit, WideEdit, WideEdit, Migrate, Migrate],
        Bucket => &[Apply, Apply, WideEdit, WideEdit, GrantAgent, GrantAgent],
        Group => &[Rollout, Rollout, Rollout, Rollout, Rollout, Autoscale, UnknownEvent],
    };
    let on_call: &[Deed] = if terms.names_people { &[BreakGlass; 2] } else { &[] };
    [&[StrangerEdit; 9], particular, on_call, &[Apply, Apply, Refresh, Fight]].concat()
}

/// Plays a seed to its end, and has the oracle judge it.
pub fn play(seed: u64, keeps_story: bool) -> (Verdict, String) {
    let mut dice = Rng::with_seed(seed);
    let is_crowded = seed >= CROWDED;
    let mut resources = Resource::ALL;
    dice.shuffle(&mut resources);
    let resources = &resources[..if dice.u8(..8) == 0 && !is_crowded { 2 } else { 1 }];
    let terms = Terms {
        require_rollout: dice.bool(),
        has_tracker: dice.u8(..5) == 0,
        is_capped: resources.len() > 1 && dice.bool(),
        names_people: dice.u8(..4) > 0 || is_crowded,
    };
    let (instances, knows_itself) = (dice.usize(1..=2), dice.u8(..4) > 0);
    let tick = dice.choice([secs(1), secs(10), mins(1), mins(1)]).unwrap();
    let setup = Setup { instances, knows_itself, tick, hands_over: tick < mins(1) };
    let documents = resources.iter().map(|&resource| {
        let mut document = resource.as_created();
        if resource == Group {
            AUTOSCALED.set(&mut document, json!({"autoscaler": "web"}));
        }
        (resource, document)
    });
    let mut world = World::new(Scene::new(terms.policy(), setup, dice.fork(), keeps_story), documents);
    world.pass(secs(10));

    let (scene, faults) =
        (world.scene.clone(), with_refusal(faults(&mut dice, if is_crowded { 3 } else { 5 }), resources[0], &mut dice));

    scene.tell(|| format!("{terms:?}, {instances} instances, knows itself: {knows_itself}, tick {tick:#}, {faults:?}"));
    *locked(&scene.faults) = faults.clone();
    let plot = Dice::forked_from(&mut dice);
    let actors = Arc::new(Actors::new(scene.clone(), resources, plot.chance(750), terms.names_people));
    if plot.chance(if is_crowded { 500 } else { 250 }) {
        scene.time.spawn(approver::review(scene.clone(), Dice::forked_from(&mut dice)));
    }
    for _ in 0..dice.u8(if is_crowded { 5..=6 } else { 2..=4 }) {
        let (actors, resource) = (actors.clone(), plot.one_of(resources));
        let (deed, its_dice) =
            (plot.one_of(&deeds(resource, terms)[if is_crowded { 5 } else { 0 }..]), Dice::forked_from(&mut dice));
        scene.time.spawn(async move { actors.act(deed, resource, its_dice).await });
        world.pass(plot.up_to(plot.one_of(&[
            secs(1),
            secs(3),
            secs(20),
            secs(100),
            if is_crowded { secs(10) } else { mins(5) },
        ])));
    }
    world.pass(mins(5));

    // No promise can be kept while everything fails, so the faults end. A refusal stays.
    *locked(&scene.faults) = Faults {
        refused: faults.refused,
        is_log_refused: faults.is_log_refused,
        skew: faults.skew,
        ..Faults::default()
    };
    let mut is_at_rest = world.come_to_rest(hours(4));
    // Only a write that left no entry, or a revert that left no last one, may need a sweep to be found.
    if locked(&scene.history)
        .writes
        .iter()
        .any(|write| write.heard[1].is_none() && (write.heard[0].is_none() || write.attempt.is_some()))
    {
        scene.publish(Job::Sweep(Depth::Full), || secs(0));
        is_at_rest &= world.come_to_rest(hours(4));
    }
    // Records forget old writes and releases. That must never free a revert that they held.
    if dice.u8(..4) == 0 {
        world.pass(hours(50));
        for _ in 0..2 {
            scene.publish(Job::Sweep(Depth::Full), || secs(0));
            is_at_rest &= world.come_to_rest(hours(4));
        }
    }
    (oracle::judge(&world, terms, &faults, is_at_rest), world.story())
}
