//! Each function's routes and topics.

use std::{collections::BTreeMap, sync::Arc};

use axum::Router;
use clap::ValueEnum;
use driftwarden_baseline::Baseline;
use driftwarden_detect::Detect;
use driftwarden_engine::{Consumer, Engine, Reverter, Topic};
use driftwarden_google::{Client, Projects, Resources};
use driftwarden_notify::Notify;
use driftwarden_revert::{Handover, Revert};
use driftwarden_rollout::Rollouts;
use driftwarden_sweep::Sweep;
use driftwarden_transport::{Handler, Inbox};
use jiff::SignedDuration;

use super::{Environment, Function, Settings, callers::Callers};

const CONCURRENT_HANDOVERS: u32 = 32;

/// What functions are made from.
pub struct Supplies<'a> {
    pub engine: &'a Arc<Engine>,
    pub client: &'a Client,
    pub settings: &'a Settings,
    pub callers: &'a Callers<'a>,
    pub topic_prefix: &'a str,
    pub policy_lag: SignedDuration,
    pub environment: Environment,
    /// Whether the process has its own bus. Otherwise no work may go on after a reply.
    pub has_local_bus: bool,
}

/// The functions of one process.
#[derive(Default)]
pub struct Functions {
    /// Every route, behind its caller check.
    pub router: Router,
    /// By route.
    pub inboxes: BTreeMap<&'static str, Inbox>,
    pub consumers: BTreeMap<Topic, Arc<dyn Consumer>>,
    pub sweep: Option<Arc<Sweep>>,
    pub handover: Option<Arc<Handover>>,
}

impl Functions {
    /// Those that the settings name.
    pub fn new(supplies: &Supplies<'_>) -> Self {
        let mut chosen = Vec::from_iter(Function::value_variants().iter().filter(|it| supplies.settings.runs(**it)));
        // `detect` is given the way to `revert`.
        chosen.sort_by_key(|function| **function != Function::Revert);
        let mut functions = Self::default();
        chosen.into_iter().for_each(|function| functions.add(*function, supplies));
        functions
    }

    fn add(&mut self, function: Function, supplies: &Supplies<'_>) {
        let routes = self.routes_of(function, supplies);
        self.router = std::mem::take(&mut self.router).merge(supplies.callers.guard(Some(function), routes));
    }

    fn routes_of(&mut self, function: Function, supplies: &Supplies<'_>) -> Router {
        let &Supplies { engine, client, settings, topic_prefix, policy_lag, .. } = supplies;
        let context = &engine.context;
        let inbox = |route, handler: Arc<dyn Handler>| Inbox::new(context.clone(), route, handler);
        match function {
            Function::Detect => {
                let detect = Detect::new(engine.clone(), Projects::new(client.clone()), Arc::new(client.clone()));
                let detect = Arc::new(detect.handing_over_to(self.handover.clone().map(|it| it as Arc<dyn Reverter>)));
                let entries = self.receive(inbox(driftwarden_detect::ROUTE, detect.clone()));
                entries.merge(self.consume(engine, Topic::Look, detect))
            }
            Function::Revert => {
                let writer = Arc::new(Resources::new(client.clone(), engine.catalogue.clone()));
                let revert = Arc::new(Revert::new(engine.clone(), writer));
                if supplies.has_local_bus {
                    let spawn = |call| drop(tokio::spawn(call));
                    self.handover = Some(Arc::new(Handover::new(revert.clone(), CONCURRENT_HANDOVERS, spawn)));
                }
                self.consume(engine, Topic::Revert, revert)
            }
            Function::Baseline => {
                let baseline = Arc::new(Baseline::new(engine.clone()));
                let notifications = self.receive(inbox(driftwarden_baseline::ROUTE, baseline.clone()));
                notifications.merge(self.consume(engine, Topic::Load, baseline))
            }
            Function::Rollout => {
                let pushers = supplies.callers.allowed(Some(function));
                let rollouts = Arc::new(Rollouts::new(engine.clone(), topic_prefix, pushers));
                self.inboxes.insert(driftwarden_rollout::ROUTE, rollouts.inbox());
                rollouts.router()
            }
            Function::Sweep => {
                let (interval, budget) = (settings.sweep_interval, settings.sweep_budget.get());
                let pace =
                    driftwarden_sweep::Settings { interval, budget, max_silence: settings.max_silence, policy_lag };
                let sweep = self.sweep.insert(Arc::new(Sweep::new(engine.clone(), pace))).clone();
                sweep.router().merge(self.receive(Inbox::for_dead_letters(context.clone(), topic_prefix)))
            }
            Function::Notify => {
                let notify = Notify::new(context.clone(), engine.catalogue.clone(), supplies.environment);
                for problem in notify.check_channels() {
                    tracing::error!("{problem}");
                }
                self.consume(engine, Topic::Notify, Arc::new(notify))
            }
            Function::Console => driftwarden_console::router(engine.clone()),
        }
    }

    fn receive(&mut self, inbox: Inbox) -> Router {
        self.inboxes.entry(inbox.route()).or_insert(inbox).router()
    }

    fn consume(&mut self, engine: &Engine, topic: Topic, consumer: Arc<dyn Consumer>) -> Router {
        self.consumers.insert(topic, consumer.clone());
        self.receive(Inbox::for_topic(engine.context.clone(), topic, consumer))
    }
}
