//! Everything that tasks share, with the dice that decide what happens to them.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use driftwarden_engine::{Clock, Message};
use driftwarden_model::policy::Policy;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::{
    Dice, Faults, Resource,
    backend::Backend,
    history::History,
    instance::Instance,
    locked,
    store::Tables,
    time::{START, Time},
};

/// How driftwarden is deployed.
pub struct Setup {
    pub instances: usize,
    /// Whether `--self-principal` is given.
    pub knows_itself: bool,
    /// The time between sweeps: a second in one process, a minute on Google Cloud.
    pub tick: SignedDuration,
    /// Whether `detect` hands its reverts over directly, as it does in one process.
    pub hands_over: bool,
}

/// What is kept only when someone will read it.
#[derive(Default)]
pub struct Story {
    pub lines: Vec<String>,
    /// Every row ever written to the store.
    pub stored: Vec<String>,
    pub messages: Vec<Message>,
}

/// Something that happens just before driftwarden's next call with that name.
type Interruption = (&'static str, Box<dyn FnOnce(&Arc<Scene>) + Send>);

pub struct Scene {
    pub setup: Setup,
    pub policy: Mutex<Policy>,
    pub time: Arc<Time>,
    pub faults: Mutex<Faults>,
    pub documents: Mutex<BTreeMap<Resource, Value>>,
    pub backend: Mutex<Backend>,
    pub tables: Mutex<Tables>,
    pub history: Mutex<History>,
    pub instances: Mutex<BTreeMap<usize, Arc<Instance>>>,
    pub story: Option<Mutex<Story>>,
    interruption: Mutex<Option<Interruption>>,
    /// How many pauses instances have come through.
    pub pauses: AtomicU64,
    /// For what befalls driftwarden.
    pub dice: Dice,
    /// For what befalls the news of others' deeds.
    pub feed: Dice,
}

impl Scene {
    pub fn new(policy: Policy, setup: Setup, mut seed: fastrand::Rng, keeps_story: bool) -> Self {
        let (time, faults, documents, backend, tables, history, instances, interruption, pauses) = Default::default();
        let story = keeps_story.then(Mutex::default);
        let (dice, feed) = (Dice::forked_from(&mut seed), Dice::forked_from(&mut seed));
        Self {
            setup,
            policy: Mutex::new(policy),
            time,
            faults,
            documents,
            backend,
            tables,
            history,
            instances,
            story,
            interruption,
            pauses,
            dice,
            feed,
        }
    }

    pub fn now(&self) -> Timestamp {
        self.time.now()
    }

    /// Adds a line to the story, unless it is empty.
    pub fn tell(&self, line: impl FnOnce() -> String) {
        // The clock is read either way, so that telling a story does not change it.
        let elapsed = self.now().duration_since(START);
        if let Some((story, line)) =
            self.story.as_ref().map(|story| (story, line())).filter(|(_, line)| !line.is_empty())
        {
            locked(story).lines.push(format!("{:9.3} {line}", elapsed.as_secs_f64()));
        }
    }

    pub fn strikes(&self, fault: impl Fn(&Faults) -> u32) -> bool {
        self.strikes_by(&self.dice, fault)
    }

    pub fn strikes_by(&self, dice: &Dice, fault: impl Fn(&Faults) -> u32) -> bool {
        dice.chance(fault(&locked(&self.faults)))
    }

    pub fn crash_at_next_pause(&self) {
        locked(&self.faults).crash_at = Some(self.pauses.load(Relaxed));
    }

    pub fn is_time_to_crash(&self) -> bool {
        let pause = self.pauses.fetch_add(1, Relaxed);
        let is_chosen = locked(&self.faults).crash_at == Some(pause);
        is_chosen || self.strikes(|faults| faults.crashes)
    }

    /// Has something happen just before driftwarden's next call with this name.
    pub fn before(&self, call: &'static str, act: impl FnOnce(&Arc<Scene>) + Send + 'static) {
        *locked(&self.interruption) = Some((call, Box::new(act)));
    }

    pub fn interrupt(self: &Arc<Self>, call: &str) {
        let interruption = locked(&self.interruption).take_if(|(before, _)| *before == call);
        if let Some((_, act)) = interruption {
            act(self);
        }
    }

    /// Puts another policy in force, in every instance that runs or will start.
    pub fn replace_policy(&self, policy: Policy) {
        self.tell(|| "the policy is replaced".to_owned());
        locked(&self.instances).values().for_each(|instance| instance.engine.context.set_policy(policy.clone()));
        *locked(&self.policy) = policy;
    }

    /// One of the instances. A new one takes the place of one that crashed.
    pub fn any_instance(self: &Arc<Self>) -> Arc<Instance> {
        let place = self.dice.below(self.setup.instances);
        let mut instances = locked(&self.instances);
        instances.retain(|_, instance| instance.is_alive());
        instances.entry(place).or_insert_with(|| Arc::new(Instance::start(self))).clone()
    }
}
