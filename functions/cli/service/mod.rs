//! Some or all of the functions, in one process.

mod callers;
mod functions;
mod reload;
mod settings;

use std::{net::SocketAddr, sync::Arc};

use anyhow::{Context, Result};
use driftwarden_bus::PubSub;
use driftwarden_engine::Engine;
use driftwarden_transport::{DRAIN_TIME, base_routes, route_of_subscription};
pub use settings::{Function, Settings};
use tokio::{net::TcpListener, task::JoinSet};
use tokio_util::sync::CancellationToken;

use self::{
    callers::Callers,
    functions::{Functions, Supplies},
    reload::Reloader,
};
use crate::{
    flags::Flags,
    wiring::{IfMissing, Wired},
};

/// Looks up the variables that channels name.
pub type Environment = fn(&str) -> Option<String>;

/// Functions that are running.
pub struct Service {
    #[cfg_attr(not(feature = "demo"), expect(dead_code, reason = "only the demo reads it"))]
    pub engine: Arc<Engine>,
    pub address: SocketAddr,
    shutdown: CancellationToken,
    tasks: JoinSet<Result<()>>,
}

impl Service {
    pub async fn start(flags: &Flags, settings: &Settings, environment: Environment) -> Result<Self> {
        let (client, address) = (flags.client(), settings.address()?);
        let rules = reload::first_rules(flags, &client).await?;
        let callers = Callers::new(settings, flags.insecure_no_caller_auth, address)?;
        let listener = TcpListener::bind(address).await;
        let listener = listener.with_context(|| format!("cannot listen on {address}; choose another with --listen"))?;
        let Wired { engine, local_bus } = flags.wire(&client, flags.open_store(&client, IfMissing::Create)?, rules);

        let (topic_prefix, policy_lag) = (&flags.topic_prefix, reload::interval(flags).try_into()?);
        let supplies = Supplies {
            engine: &engine,
            client: &client,
            settings,
            callers: &callers,
            topic_prefix,
            policy_lag,
            environment,
            has_local_bus: local_bus.is_some(),
        };
        let Functions { router, inboxes, consumers, sweep, handover } = Functions::new(&supplies);

        let reloader = Reloader::new(flags, &client, &engine);
        let router = router.merge(callers.guard(None, base_routes(&engine.context)));
        let mut service =
            Self { engine, address: listener.local_addr()?, shutdown: CancellationToken::new(), tasks: JoinSet::new() };
        let pubsub = PubSub::new(Arc::new(client));
        for subscription in settings.pull.clone() {
            let route = route_of_subscription(topic_prefix, &subscription).unwrap_or(driftwarden_detect::ROUTE);
            let inbox = inboxes.get(route).cloned();
            let inbox = inbox.with_context(|| format!("{subscription} is for {route}, which is not served here"))?;
            let (pubsub, shutdown) = (pubsub.clone(), service.shutdown.clone());
            service.tasks.spawn(async move { Ok(pubsub.pull(&subscription, inbox, shutdown).await?) });
        }
        // With neither, all work comes by request, and none may go on after the reply.
        if local_bus.is_some() || !settings.pull.is_empty() {
            let reloader = reloader.clone();
            service.spawn(|shutdown| async move { reloader.keep_checking(shutdown).await });
            if let Some(sweep) = sweep {
                service.spawn(|shutdown| async move { sweep.keep_sweeping(shutdown).await });
            }
        }
        if let Some(bus) = local_bus {
            service.spawn(|shutdown| async move { bus.run(consumers, shutdown).await });
        }
        if let Some(handover) = handover {
            service.spawn(|shutdown| async move {
                shutdown.cancelled().await;
                if tokio::time::timeout(DRAIN_TIME, handover.drain()).await.is_err() {
                    tracing::warn!("unfinished reverts are taken up again when their leases end");
                }
            });
        }
        let check_policy = move || {
            let reloader = reloader.clone();
            async move { reloader.check_if_due().await }
        };
        service.spawn(|shutdown| driftwarden_transport::serve(listener, router, check_policy, shutdown));
        Ok(service)
    }

    fn spawn<F: Future<Output = ()> + Send + 'static>(&mut self, task: impl FnOnce(CancellationToken) -> F) {
        let task = task(self.shutdown.clone());
        self.tasks.spawn(async {
            task.await;
            Ok(())
        });
    }

    /// Runs until `stop` or until a part fails, then lets the work in flight finish.
    pub async fn run_until(mut self, stop: impl Future<Output = ()>) -> Result<()> {
        let failed = tokio::select! {
            () = stop => None,
            ended = self.tasks.join_next() => ended,
        };
        self.shutdown.cancel();
        while self.tasks.join_next().await.is_some() {}
        failed.map_or(Ok(()), |ended| ended?)
    }
}

/// Resolves at SIGTERM or Ctrl-C. Either is caught from this call on.
pub fn termination() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
