//! One process that runs the real functions, and the port through which it reaches all else.

use std::sync::{Arc, LazyLock, Mutex};

use driftwarden_baseline::Baseline;
use driftwarden_detect::Detect;
use driftwarden_engine::{Consumer, Context, Engine, Parts, Refusal, Reverter, Topic};
use driftwarden_google::{Auth, Client, Projects};
use driftwarden_model::kind::Catalogue;
use driftwarden_notify::Notify;
use driftwarden_revert::{Handover, Revert};
use driftwarden_sweep::{Settings, Sweep};
use driftwarden_transport::{Caller, Delivery, Handler};
use futures::{
    FutureExt,
    future::{AbortHandle, BoxFuture, abortable, pending},
};
use jiff::SignedDuration;
use serde_json::json;

use super::{
    Group, Scene, WARDEN,
    backend::{BUCKET, OBJECT},
    bus::{Job, continued},
    hours, locked, millis, secs,
};

pub static CATALOGUE: LazyLock<Arc<Catalogue>> = LazyLock::new(|| Arc::new(driftwarden_kinds::catalogue()));

/// Never called, since every entry gives its project's id.
static CLIENT: LazyLock<Client> =
    LazyLock::new(|| Client::new("http://127.0.0.1:9/{service}".parse().unwrap(), Auth::None));

const SWEEPS: Settings =
    Settings { interval: hours(1000), budget: 100, max_silence: SignedDuration::ZERO, policy_lag: secs(0) };

/// Implements every trait that the functions need.
pub struct Port {
    pub scene: Arc<Scene>,
    /// The jobs in hand. `None` once the instance is killed.
    jobs: Mutex<Option<Vec<AbortHandle>>>,
}

impl Port {
    /// Has an effect on the world, with a pause before it and after it.
    pub async fn call<T>(&self, name: &'static str, effect: impl FnOnce(&Arc<Scene>) -> T) -> T {
        self.pause().await;
        self.scene.interrupt(name);
        let answer = effect(&self.scene);
        self.pause().await;
        answer
    }

    /// Nothing repeats the work if the instance is killed.
    fn run_in_the_background(&self, work: BoxFuture<'static, ()>) {
        let (work, handle) = abortable(continued(work));
        if let Some(jobs) = locked(&self.jobs).as_mut() {
            jobs.push(handle);
            self.scene.time.spawn(work.map(drop));
        }
    }

    /// Lets time pass and others act. The instance may not live to see the end of it.
    pub async fn pause(&self) {
        let scene = &self.scene;
        let stalls = scene.strikes(|faults| faults.stalls);
        if stalls {
            locked(&scene.history).stalls += 1;
        }
        let longest = if stalls { secs(40) } else { millis(10) };
        scene.time.wait(scene.dice.up_to(longest)).await;
        if scene.is_time_to_crash() {
            scene.tell(|| "an instance crashes".to_owned());
            locked(&scene.history).crashes += 1;
            locked(&self.jobs).take().into_iter().flatten().for_each(|job| job.abort());
            pending().await
        }
    }
}

pub struct Instance {
    port: Arc<Port>,
    pub engine: Arc<Engine>,
    pub handover: Arc<Handover>,
    detect: Detect,
    baseline: Baseline,
    revert: Arc<Revert>,
    sweep: Sweep,
    notify: Notify,
}

impl Instance {
    pub fn start(scene: &Arc<Scene>) -> Self {
        let port = Arc::new(Port { scene: scene.clone(), jobs: Mutex::new(Some(Vec::new())) });
        let context = Context::new(port.clone(), port.clone(), scene.time.clone(), locked(&scene.policy).clone());
        let engine = Arc::new(Engine::new(Parts {
            context: context.clone(),
            catalogue: CATALOGUE.clone(),
            reader: port.clone(),
            sources: port.clone(),
            directory: port.clone(),
            self_principal: scene.setup.knows_itself.then(|| WARDEN.to_owned()),
            digest_key: Some("key".to_owned()),
        }));
        let (revert, host) = (Arc::new(Revert::new(engine.clone(), port.clone())), port.clone());
        let handover = Arc::new(Handover::new(revert.clone(), 1, move |call| host.run_in_the_background(call)));
        let reverter = scene.setup.hands_over.then(|| handover.clone() as Arc<dyn Reverter>);
        Self {
            detect: Detect::new(engine.clone(), Projects::new(CLIENT.clone()), port.clone()).handing_over_to(reverter),
            handover,
            baseline: Baseline::new(engine.clone()),
            revert,
            sweep: Sweep::new(engine.clone(), SWEEPS),
            notify: Notify::with_fake_tracker(context, CATALOGUE.clone(), port.clone()),
            engine,
            port,
        }
    }

    pub fn is_alive(&self) -> bool {
        locked(&self.port.jobs).is_some()
    }

    /// `None` if the instance is killed first.
    pub async fn attempt(&self, job: &Job) -> Option<Result<(), Refusal>> {
        let (work, handle) = abortable(self.work(job));
        locked(&self.port.jobs).as_mut()?.push(handle);
        work.await.ok()
    }

    async fn work(&self, job: &Job) -> Result<(), Refusal> {
        let delivery = |data: String| Delivery::new(data, Caller::Unchecked);
        match job {
            Job::Entry(write, entry) => self.detect.handle(&delivery(self.port.scene.entry(*write, *entry))).await,
            Job::Rollout(_, event) => driftwarden_rollout::announce(&self.engine, &Group.name(), event, None).await,
            Job::StateChanged => {
                self.baseline.handle(&delivery(json!({"bucket": BUCKET, "name": OBJECT}).to_string())).await
            }
            Job::Sweep(depth) => Ok(self.sweep.run(*depth).await?),
            Job::Message(message) => {
                let consumer: &dyn Consumer = match message.topic() {
                    Topic::Look => &self.detect,
                    Topic::Revert => &*self.revert,
                    Topic::Load => &self.baseline,
                    Topic::Notify => &self.notify,
                };
                consumer.consume(message.clone()).await
            }
        }
    }
}
