//! Finding the resources that no source declares and no audit entry has named, so that their exposures are seen.

use std::collections::{BTreeMap, BTreeSet};

use driftwarden_engine::{
    CloudError, Engine, Listed, Message,
    documents::{Pass, Troubles},
    iam_alert,
    roster::Roster,
    store::{Batch, StoreError, Table},
};
use driftwarden_google::is_api_disabled;
use driftwarden_model::{ResourceName, kind::Kind, policy::Policy, record::Record};
use futures::{StreamExt, stream};
use jiff::Timestamp;

const CONCURRENT_LISTS: usize = 4;
/// New records in one commit.
const BATCH_SIZE: usize = 200;

/// One listing of one project.
pub(crate) struct Discovery<'a> {
    pub engine: &'a Engine,
    pub project: &'a str,
    /// The API calls a minute that the sweep may spend on it.
    pub budget: usize,
}

impl<'a> Discovery<'a> {
    /// Gives a record to each resource that is often exposed and has none, and has those reconciled.
    pub async fn run(&self) -> Result<(), StoreError> {
        let (Engine { context, catalogue, reader, .. }, project) = (self.engine, self.project);
        let policy = context.policy();
        let Roster { entries, listed_kinds } = Roster::load(context, project).await?;
        let kinds = catalogue.exposable_kinds().filter(|kind| policy.asks_about_exposures_in(kind.id(), project));
        // The pass sees to the kinds that it lists, and to the resources on its roster.
        let kinds = kinds.filter(|kind| !listed_kinds.iter().any(|listed| listed == kind.id()));
        let lists = Vec::from_iter(kinds.map(|kind| async move { (kind, reader.list(kind.id(), project).await) }));
        let mut lists = stream::iter(lists).buffered(CONCURRENT_LISTS);
        let (mut found, mut failures, mut calls) = (Vec::new(), Vec::new(), 0);
        while let Some((kind, listed)) = lists.next().await {
            calls += listed.as_ref().map_or(1, |listed| listed.calls);
            match listed {
                Ok(mut listed) => {
                    listed.items.retain(|(name, _)| !entries.contains_key(&(kind.id().to_owned(), name.clone())));
                    found.extend(self.names(kind, listed, &policy));
                }
                // Most projects have most APIs turned off.
                Err(cause) if is_api_disabled(&cause) => {}
                Err(cause) => {
                    tracing::warn!(project, kind = kind.id(), %cause, "a kind could not be listed");
                    failures.push((kind.id(), cause));
                }
            }
        }
        self.spend(&[calls]).await?;
        self.add_all(&found, &policy).await?;
        self.end_unasked_alerts(&policy).await?;
        self.report(&failures).await
    }

    /// Does the same for what the pass came across, by kind.
    pub async fn take(&self, mut listed: BTreeMap<String, Listed>) -> Result<(), StoreError> {
        listed.retain(|_, listed| !listed.items.is_empty());
        if listed.is_empty() {
            return Ok(());
        }
        let policy = self.engine.context.policy();
        let names = |kind: &'a Kind| Some(self.names(kind, listed.remove(kind.id())?, &policy));
        let found = Vec::from_iter(self.engine.catalogue.exposable_kinds().filter_map(names).flatten());
        self.add_all(&found, &policy).await
    }

    /// The listed resources that should have a record.
    fn names(&self, kind: &'a Kind, listed: Listed, policy: &Policy) -> Vec<(&'a Kind, ResourceName)> {
        let items =
            listed.items.into_iter().filter(|(_, item)| !item.unpack().is_ok_and(|it| kind.looks_made_by_gke(&it)));
        let names = BTreeSet::from_iter(items.map(|(name, _)| name)).into_iter().map(|name| (kind, name));
        names.filter(|found| policy.asks_about_exposures(self.record(found).subject())).collect()
    }

    fn record(&self, (kind, name): &(&Kind, ResourceName)) -> Record {
        Record::new(name.clone(), kind.id(), kind.tier(), Some(self.project.to_owned()))
    }

    async fn add_all(&self, found: &[(&Kind, ResourceName)], policy: &Policy) -> Result<(), StoreError> {
        for together in found.chunks(BATCH_SIZE) {
            let records = Vec::from_iter(together.iter().map(|found| self.record(found)));
            self.engine.context.until_stored(|| self.add(&records, policy)).await?;
        }
        Ok(())
    }

    /// Stores those that are new, each due when the budget has room for its first read.
    async fn add(&self, records: &[Record], policy: &Policy) -> Result<(), StoreError> {
        let Engine { context, reader, .. } = self.engine;
        let keys = Vec::from_iter(records.iter().map(|record| record.name.to_string()));
        let rows = context.store.get(Table::Records, &keys).await?;
        let new = Vec::from_iter(records.iter().zip(rows).filter(|(_, row)| row.is_none()).map(|(record, _)| record));
        let cost = |record: &&Record| reader.calls_needed(self.engine.target(record, policy).as_slice());
        let turns = self.spend(&Vec::from_iter(new.iter().map(cost))).await?;
        let (mut batch, mut due, now) = (Batch::default(), Vec::new(), context.now());
        for (record, turn) in new.into_iter().zip(turns) {
            batch.swap(&Record { due_at: Some(turn), ..record.clone() }, None);
            due.extend((turn <= now).then(|| record.name.clone()));
        }
        context.commit(batch, Message::looks(&due).collect()).await
    }

    /// Takes each number of calls from the budget that the pass draws on, and returns when each may be made.
    async fn spend(&self, calls: &[usize]) -> Result<Vec<Timestamp>, StoreError> {
        let (context, project, budget) = (&self.engine.context, self.project, self.budget);
        let now = context.now();
        if calls.iter().all(|calls| *calls == 0) {
            return Ok(vec![now; calls.len()]);
        }
        let reserve = |pass: &mut Pass, calls| pass.reserve(project, calls, budget, now);
        context.change_control(|pass, _| calls.iter().map(|calls| reserve(pass, *calls)).collect()).await
    }

    /// Alerts about the lists that were refused. One that failed for a moment changes nothing until the next listing.
    async fn report(&self, failures: &[(&str, CloudError)]) -> Result<(), StoreError> {
        let (context, project) = (&self.engine.context, self.project);
        let key = format!("list:{project}");
        if failures.is_empty() {
            return context.resolve(|held| held == key).await;
        }
        let refused = Vec::from_iter(failures.iter().filter(|(_, cause)| matches!(cause, CloudError::Refused(_))));
        let Some((_, cause)) = refused.first() else { return Ok(()) };
        let kinds = Vec::from_iter(refused.iter().map(|(kind, _)| *kind)).join(", ");
        let summary = format!("Cannot list {kinds} in {project}, so their old exposures go unseen: {cause}");
        context.raise(&key, &summary).await
    }

    /// No read would end the alert about a kind's IAM policies once a rule has stopped asking for them.
    async fn end_unasked_alerts(&self, policy: &Policy) -> Result<(), StoreError> {
        let (engine, prefix) = (self.engine, iam_alert(""));
        let Troubles { active } = engine.context.control().await?;
        let kinds = active.keys().filter_map(|key| key.strip_prefix(&prefix));
        for kind in Vec::from_iter(kinds.filter(|kind| !policy.asks_about_exposures_in(kind, self.project))) {
            let projects = engine.projects_of(&engine.source_heads().await?);
            if !projects.iter().any(|project| policy.asks_about_exposures_in(kind, project)) {
                engine.context.resolve(|key| key == iam_alert(kind)).await?;
            }
        }
        Ok(())
    }
}
