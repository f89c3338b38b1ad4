//! The driftwarden function that takes audit entries, and reconciles the resources that they name.

mod coalesce;
mod discovery;
mod entries;
mod heartbeat;
mod log_search;

use std::sync::Arc;

use async_trait::async_trait;
use driftwarden_engine::{CloudError, Consumer, Engine, Message, Refusal, Reverter, Target, store::StoreError};
use driftwarden_google::{Projects, audit};
use driftwarden_model::{ResourceName, audit::WriteEntry};
use driftwarden_transport::{Delivery, Handler};

use self::{discovery::Discovery, heartbeat::Heartbeat};
pub use self::{entries::Intake, log_search::AuditLog};

/// The route on which audit entries arrive.
pub const ROUTE: &str = "/events/audit";

/// The `detect` function. As a [`Handler`] it takes audit entries, and as a [`Consumer`] requests to reconcile.
pub struct Detect {
    engine: Arc<Engine>,
    intake: Intake,
    projects: Projects,
    log: Arc<dyn AuditLog>,
    heartbeat: Heartbeat,
}

impl Detect {
    /// `projects` is asked only about entries that give a project's number and not its id, or that an agent made.
    pub fn new(engine: Arc<Engine>, projects: Projects, log: Arc<dyn AuditLog>) -> Self {
        Self { intake: Intake::new(engine.clone()), engine, projects, log, heartbeat: Heartbeat::default() }
    }

    /// Has `reverter` take the reverts that entries call for, if there is one in this process.
    #[must_use]
    pub fn handing_over_to(mut self, reverter: Option<Arc<dyn Reverter>>) -> Self {
        self.intake.reverter = reverter;
        self
    }

    async fn take(&self, write: WriteEntry, delivery: &Delivery) -> Result<(), Refusal> {
        let write = self.identified(write).await?;
        Ok(self.intake.take_entry(write, self.completer(delivery.data.clone())).await?)
    }

    /// The entry with its resource as the store names it, and with no other project's agent passing for Google.
    async fn identified(&self, mut write: WriteEntry) -> Result<WriteEntry, Refusal> {
        write.resource = self.projects.by_id(&write.resource).await.map_err(|cause| {
            let why = format!("the project of {} cannot be named: {cause}", write.resource);
            match cause {
                // With no name there is no record to keep a retry in, so the sender has to keep it.
                CloudError::Transient(_) => Refusal::Store(StoreError::Unavailable(why)),
                _ => Refusal::Never(why),
            }
        })?;
        if let Some(manager) = audit::possible_manager(&write)
            && self.may_exist(&manager).await?
        {
            write.resource = manager;
        }
        if write.by_google && audit::is_foreign_agent(&write, &self.projects).await {
            write.by_google = false;
        }
        Ok(write)
    }

    /// What reads an entry's request, if a journal turns out to need it.
    fn completer<D: AsRef<[u8]>>(&self, data: D) -> impl Fn(WriteEntry) -> WriteEntry + use<D> {
        let catalogue = self.engine.catalogue.clone();
        move |write| audit::complete(write, data.as_ref(), &catalogue)
    }

    /// One that may not be read counts: were it there, a journal without this write could blame another.
    async fn may_exist(&self, name: &ResourceName) -> Result<bool, Refusal> {
        let Some(kind) = self.engine.catalogue.kind_of(name) else { return Ok(false) };
        match self.engine.reader.read(&Target { name: name.clone(), kind: kind.id().to_owned(), iam: false }).await {
            Err(CloudError::Transient(why)) => Err(Refusal::Store(StoreError::Unavailable(why))),
            read => Ok(read != Ok(None)),
        }
    }
}

#[async_trait]
impl Handler for Detect {
    async fn handle(&self, delivery: &Delivery) -> Result<(), Refusal> {
        let engine = &self.engine;
        let entry =
            audit::outline(&delivery.data, &engine.catalogue).map_err(|cause| Refusal::Never(cause.to_string()))?;
        // Another log's entries must not make a dead audit feed look alive.
        if entry.skipped != Some(audit::Skip::NotAudit) {
            self.heartbeat.note(&engine.context).await;
        }
        if entry.write.is_none() && entry.skipped.is_none() {
            return Err(Refusal::Never("the audit entry has no valid timestamp".to_owned()));
        }
        for write in entry.writes() {
            self.take(write, delivery).await?;
        }
        Ok(())
    }
}

#[async_trait]
impl Consumer for Detect {
    async fn consume(&self, message: Message) -> Result<(), Refusal> {
        match message {
            Message::Look { resources } => Ok(self.engine.reconcile_all(&resources).await?),
            Message::Survey { stretch, budget } => {
                let unrecorded = self.engine.survey(&stretch).await?;
                Ok(Discovery { engine: &self.engine, project: &stretch.project, budget }.take(unrecorded).await?)
            }
            Message::Discover { project, budget } => {
                Ok(Discovery { engine: &self.engine, project: &project, budget }.run().await?)
            }
            Message::SearchLog { wanted, asked_at } => self.search_log(wanted, asked_at).await,
            other => Err(other.misrouted()),
        }
    }
}
