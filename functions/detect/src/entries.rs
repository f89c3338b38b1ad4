//! Taking in audit entries.

use std::sync::Arc;

use driftwarden_engine::{
    Engine, Reverter,
    store::{Batch, Row, StoreError, Table, Versioned},
};
use driftwarden_model::{
    audit::{Actor, Phase, WriteEntry},
    conceal::Concealer,
    digest::KeyedHasher,
    journal::{CAPACITY, USUAL_DURATION},
    policy::Memberships,
    record::{Record, Revert},
};
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use crate::coalesce::Queues;

/// How long an operation's last entry is waited for before the resource is looked at anyway.
const LAST_ENTRY_WAIT: SignedDuration = SignedDuration::from_secs(2);

/// An entry that comes this soon after its timestamp shows that our clock is no further ahead of Google's.
const PROMPT: SignedDuration = SignedDuration::from_secs(1);

/// An entry whose request is not read yet. That is most of its cost, and few entries reach a journal.
pub(crate) struct PendingEntry {
    pub outline: WriteEntry,
    /// Adds what the call touched and requested.
    pub complete: Box<dyn Fn(WriteEntry) -> WriteEntry + Send + Sync>,
}

/// The part of a [`Record`] that tells whether an entry of our own is news.
#[derive(Deserialize)]
struct Reverts {
    reverts: Vec<Revert>,
}

/// Writes audit entries into their resources' records.
pub struct Intake {
    engine: Arc<Engine>,
    queues: Queues,
    pub(crate) reverter: Option<Arc<dyn Reverter>>,
}

impl Intake {
    /// Share one within a process, so that a burst of entries for one resource costs few reads.
    pub fn new(engine: Arc<Engine>) -> Self {
        Self { engine, queues: Queues::default(), reverter: None }
    }

    /// Whether an entry is about one of our own reverts.
    fn is_own(&self, entry: &WriteEntry) -> bool {
        let is_an_owner = |actor: &Actor| {
            let policy = self.engine.context.policy();
            policy.owners.values().any(|owner| owner.principals.includes(actor, &Memberships::new()) == Some(true))
        };
        let is_us =
            |actor: &&Actor| actor.via.is_empty() && Some(&actor.principal) == self.engine.self_principal.as_ref();
        entry.actor.as_ref().filter(is_us).is_some_and(|actor| !is_an_owner(actor))
    }

    /// A revert that outlasted its sender may land on what an owner has written since. Our other entries are no news.
    fn is_expected(&self, entry: &WriteEntry, reverts: &[Revert], now: Timestamp) -> bool {
        self.is_own(entry) && (entry.phase == Phase::First || Revert::is_expected(reverts, &entry.operation, now))
    }

    /// Whether these entries would leave a record as it is, as far as that shows without parsing all of it.
    fn are_all_expected(&self, entries: &[&WriteEntry], row: &Row, now: Timestamp) -> bool {
        let expects_all = |Reverts { reverts }| {
            entries.iter().all(|entry| self.is_expected(entry, &reverts, now) && !Revert::is_early(&reverts, entry))
        };
        entries.iter().all(|entry| self.is_own(entry)) && serde_json::from_str(&row.body).is_ok_and(expects_all)
    }

    /// Journals an entry and looks at its resource. When this returns, the entry is stored or of no interest.
    ///
    /// `complete` adds what the call touched and requested to the `outline`, if the journal needs that.
    pub async fn take_entry(
        &self,
        outline: WriteEntry,
        complete: impl Fn(WriteEntry) -> WriteEntry + Send + Sync + 'static,
    ) -> Result<(), StoreError> {
        if outline.phase == Phase::First && self.is_own(&outline) && self.engine.context.now() <= outline.at + PROMPT {
            return Ok(());
        }
        let pending = PendingEntry { outline, complete: Box::new(complete) };
        self.queues.share(pending, |pending| async move { self.take_entries(&pending).await }).await
    }

    async fn take_entries(&self, pending: &[Arc<PendingEntry>]) -> Result<(), StoreError> {
        let entries: Vec<_> = pending.iter().map(|pending| &pending.outline).collect();
        let Some(first) = entries.first() else { return Ok(()) };
        let received = self.engine.context.now();
        let attempt = || async {
            let row = self.engine.context.store.row(Table::Records, first.resource.as_str()).await?;
            if row.as_ref().is_some_and(|row| self.are_all_expected(&entries, row, received)) {
                return Ok(());
            }
            let stored = row.as_ref().map(Row::parse::<Record>).transpose()?;
            let known = stored.as_ref().map(|stored| stored.document.clone());
            let Some(mut record) = known.or_else(|| entries.iter().find_map(|entry| self.unmanaged(entry))) else {
                return Ok(());
            };
            self.add_entries(
                &mut record,
                &Vec::from_iter(pending.iter().map(Arc::as_ref)),
                received,
                self.engine.hasher().await?,
            );
            if stored.as_ref().is_some_and(|stored| stored.document == record) {
                return Ok(());
            }
            let writes = &record.journal.writes;
            let may_have_landed = |entry: &&WriteEntry| {
                entry.at + USUAL_DURATION < received
                    || writes.iter().any(|write| write.operation == entry.operation && write.ended.is_some())
            };
            if entries.iter().any(may_have_landed) || writes.len() > CAPACITY {
                // Boxed, or every entry that needs no look would carry the room for one.
                Box::pin(self.look(stored, record)).await
            } else {
                // The change has probably not landed, so a read now would be wasted.
                record.reconcile_by(received + LAST_ENTRY_WAIT);
                let mut batch = Batch::default();
                batch.swap(&record, stored.map(|stored| stored.version));
                self.engine.context.commit(batch, Vec::new()).await
            }
        };
        self.engine.context.until_stored(attempt).await
    }

    async fn look(&self, stored: Option<Versioned<Record>>, record: Record) -> Result<(), StoreError> {
        let assessment = self.engine.assess(stored, record).await?;
        match self.reverter.as_ref().filter(|_| assessment.result.call.is_some()) {
            Some(reverter) => reverter.store(assessment).await,
            None => self.engine.store(&[assessment]).await,
        }
    }

    /// Adds to a record what these entries say, unless it is no news.
    pub(crate) fn add_entries(
        &self,
        record: &mut Record,
        entries: &[&PendingEntry],
        received: Timestamp,
        hasher: &KeyedHasher,
    ) {
        let concealer = Concealer::of(record, &self.engine.catalogue, hasher);
        for PendingEntry { outline, complete } in entries.iter().copied() {
            if self.is_own(outline) || record.reverts.iter().any(|it| it.operations.contains(&outline.operation)) {
                record.note_if_early(outline, received);
            }
            if !self.is_expected(outline, &record.reverts, received) {
                let mut entry = complete(outline.clone());
                concealer.iter().for_each(|concealer| concealer.entry(&mut entry));
                record.journal.add(&entry, received, hasher);
            }
        }
    }

    /// A first record of a resource that no source declares, if a rule asks about such resources or the write can have
    /// exposed it.
    fn unmanaged(&self, entry: &WriteEntry) -> Option<Record> {
        let is_news = !entry.failed && entry.actor.is_some() && !self.is_own(entry);
        let kind = self.engine.catalogue.kind_of(&entry.resource).filter(|_| is_news)?;
        let record = Record::new(entry.resource.clone(), kind.id(), kind.tier(), entry.project.clone());
        let (policy, method) = (self.engine.context.policy(), entry.method.to_lowercase());
        let may_expose = match entry.by_google {
            // Without this entry, the sweep would find what Google has opened and not know whose it is.
            true => kind.has_plain_exposures() && (method.contains("create") || method.contains("insert")),
            false => kind.is_often_exposed() || (kind.has_iam() && method.contains("setiam")),
        };
        let is_asked_about = may_expose && policy.asks_about_exposures(record.subject());
        (is_asked_about || (!entry.by_google && record.is_of_interest(&policy))).then_some(record)
    }
}
