//! Read the record, then the resource, then the sources; reconcile; store by compare-and-swap.

use async_trait::async_trait;
use driftwarden_model::{
    ResourceName,
    audit::Actor,
    finding::{Status, Update},
    policy::Policy,
    record::Record,
    time::backoff,
};
use driftwarden_reconcile::{Input, Live, Reconcile, Reconciled};
use futures::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};

use crate::{
    CloudError, Engine, Message, Read, Transaction,
    documents::Event,
    format_1, iam_alert,
    read::Wanted,
    source_status::Gathered,
    store::{StoreError, Table, Versioned},
};

/// Failed reads in a row after which someone is told: about half a minute of them.
const READS_BEFORE_ALERT: u32 = 5;
/// Records in one commit. A conflict on any has them all reconciled again, one by one.
pub(crate) const COMMIT_SIZE: usize = 50;
const CONCURRENT_RECONCILES: usize = 8;

/// A result that is not yet stored.
pub struct Assessment {
    /// The record as it was before, with the version that the commit must still find.
    pub stored: Option<Versioned<Record>>,
    /// The new record, and what follows from it.
    pub result: Reconciled,
    /// The read that the result rests on, if the resource has a kind to read it by.
    pub read: Option<Read>,
    /// Requests to load the sources that were found to have changed.
    pub loads: Vec<Message>,
}

/// The `revert` function, as another function of the same process sees it.
#[async_trait]
pub trait Reverter: Send + Sync {
    /// Like [`Engine::store`], but the call may be sent on the strength of this read, and not after another.
    async fn store(&self, assessment: Assessment) -> Result<(), StoreError>;
}

impl Transaction {
    /// Adds changed findings: their rows, their history and the message that reports them.
    pub fn report(&mut self, updates: Vec<Update>, event: impl Fn(&Update) -> Event) {
        for update in &updates {
            self.batch.put(&update.finding);
            self.batch.put(&event(update));
        }
        if !updates.is_empty() {
            self.messages.push(Message::Report { updates });
        }
    }
}

impl Assessment {
    fn stage(&self, transaction: &mut Transaction, now: Timestamp) {
        let Self { stored, result, .. } = self;
        let version = stored.as_ref().map(|stored| stored.version.clone());
        if result.forgets_resource() && !self.read_failed() {
            if version.is_some() {
                transaction.batch.delete::<Record>(result.record.name.as_str(), version);
            }
        } else if stored.as_ref().is_none_or(|stored| stored.document != result.record) {
            transaction.batch.swap(&result.record, version);
        }
        transaction.report(result.updates.clone(), |update| Event::of(&update.finding, now));
        transaction
            .messages
            .extend(result.alerts.iter().cloned().map(Message::Alert).chain(self.loads.iter().cloned()));
        if result.call.is_some() {
            transaction.messages.push(Message::Revert { resource: result.record.name.clone() });
        }
    }

    fn read_failed(&self) -> bool {
        self.read.as_ref().is_some_and(|read| read.answer.is_err())
    }
}

impl Engine {
    /// Reconciles one resource, if it has a record.
    pub async fn reconcile(&self, name: &ResourceName) -> Result<(), StoreError> {
        self.reconcile_after(name, |_| {}).await
    }

    /// Changes a record and reconciles it, in one commit. `amend` may run several times.
    pub async fn reconcile_after(&self, name: &ResourceName, amend: impl Fn(&mut Record)) -> Result<(), StoreError> {
        let attempt = || async {
            let Some(stored) = self.context.store.load::<Record>(name.as_str()).await? else { return Ok(()) };
            let mut record = stored.document.clone();
            amend(&mut record);
            self.store(&[self.assess(Some(stored), record).await?]).await
        };
        self.context.until_stored(attempt).await
    }

    /// Reconciles many resources, with list calls where those are cheaper.
    pub async fn reconcile_all(&self, names: &[ResourceName]) -> Result<(), StoreError> {
        let policy = self.context.policy();
        let keys: Vec<_> =
            names.iter().collect::<std::collections::BTreeSet<_>>().iter().map(ToString::to_string).collect();
        // Records wait their turn as text, which takes a fraction of the memory.
        let (mut rows, mut wanted, mut one_by_one) = (Vec::new(), Vec::new(), Vec::new());
        for row in self.context.store.get(Table::Records, &keys).await?.into_iter().flatten() {
            match row.parse::<Record>() {
                Ok(stored) => {
                    let read = Wanted::of(&self.catalogue, &stored.document, &policy);
                    rows.push((row, read.is_some()));
                    wanted.extend(read);
                }
                // Its own reconcile reports the cause, once the others have had theirs.
                Err(_) => one_by_one.extend(row.key.parse::<ResourceName>()),
            }
        }
        let mut reads = Wanted::read_all(wanted, &*self.reader, self.context.now()).await.into_iter().map(Read::unpack);

        let mut gathered = Gathered::default();
        let mut unjudged = rows.into_iter();
        while unjudged.len() > 0 {
            let mut together = Vec::new();
            for (row, is_read) in unjudged.by_ref().take(COMMIT_SIZE) {
                let stored = row.parse::<Record>()?;
                let read = if is_read { reads.next() } else { None };
                let record = stored.document.clone();
                together.push(self.judge(Some(stored), record, read, &policy, &mut gathered).await?);
            }
            match self.store(&together).await {
                Err(StoreError::Conflict | StoreError::Invalid(_)) => {
                    one_by_one.extend(together.into_iter().map(|assessment| assessment.result.record.name));
                }
                other => other?,
            }
        }
        let reconciles = stream::iter(one_by_one).map(|name| async move { self.reconcile(&name).await });
        reconciles.buffer_unordered(CONCURRENT_RECONCILES).collect::<Vec<_>>().await.into_iter().collect()
    }

    /// Reads the resource and reconciles it. `record` is `stored` with whatever prompted the read added.
    pub async fn assess(&self, stored: Option<Versioned<Record>>, record: Record) -> Result<Assessment, StoreError> {
        let policy = self.context.policy();
        let read = match Wanted::of(&self.catalogue, &record, &policy) {
            Some(wanted) => Some(wanted.read(&*self.reader, self.context.now()).await),
            None => None,
        };
        self.judge(stored, record, read, &policy, &mut Gathered::default()).await
    }

    pub(crate) async fn judge(
        &self,
        stored: Option<Versioned<Record>>,
        mut record: Record,
        read: Option<Read>,
        policy: &Policy,
        gathered: &mut Gathered,
    ) -> Result<Assessment, StoreError> {
        let now = self.context.now();
        let concealed = self.concealed(&record, read.as_ref()).await?;
        let live = match &read {
            Some(Read { answer: Err(cause), .. }) => {
                let result = after_failed_read(record, cause, now);
                return Ok(Assessment { stored, result, read, loads: Vec::new() });
            }
            Some(Read { answer: Ok(document), target, .. }) => {
                target.live(concealed.as_ref().map(|it| &it.document).or(document.as_ref()), &self.catalogue)
            }
            None => Live::NotRead,
        };
        let (kind, hasher) = (self.catalogue.get(&record.kind), self.hasher().await?);
        let ended_alerts = format_1::complete(&mut record, kind, policy, hasher, now);
        let actors: Vec<_> = (record.journal.writes.iter().filter_map(|write| write.actor.as_ref()))
            .flat_map(|actor| [Some(actor.clone()), actor.via.first().map(Actor::new)])
            .flatten()
            .collect();
        let input = Input {
            policy,
            hasher,
            self_principal: self.self_principal.as_deref(),
            memberships: &self.memberships(&policy.writers().collect::<Vec<_>>(), &actors).await,
            live,
            read_at: read.as_ref().map_or(now, |read| read.at),
            now,
        };
        let reconcile = Reconcile::new(&record, &input);
        let mut result = match reconcile.without_conditions() {
            Some(result) => result,
            None => {
                self.gather(&record, reconcile.other_sources(), policy, gathered).await?;
                reconcile.under(&gathered.conditions)
            }
        };
        result.alerts.extend(ended_alerts);
        concealed.iter().zip(&mut result.call).for_each(|(concealed, call)| concealed.reveal(&mut call.document));
        Ok(Assessment { stored, result, loads: std::mem::take(&mut gathered.loads), read })
    }

    /// Commits results together. A conflict means that a record has changed, so every read must be repeated.
    pub async fn store(&self, assessments: &[Assessment]) -> Result<(), StoreError> {
        self.store_with(Transaction::default(), assessments).await
    }

    /// Like [`Self::store`], with other rows and messages in the same commit.
    pub async fn store_with(&self, mut transaction: Transaction, assessments: &[Assessment]) -> Result<(), StoreError> {
        for assessment in assessments {
            assessment.stage(&mut transaction, self.context.now());
        }
        let results = assessments.iter().map(|assessment| &assessment.result);
        let wanted = Vec::from_iter(results.filter_map(|it| Some((it.record.name.clone(), it.search_log_from?))));
        if !wanted.is_empty() {
            transaction.messages.push(Message::SearchLog { wanted, asked_at: self.context.now() });
        }
        self.context.commit(transaction.batch, transaction.messages).await?;
        for assessment in assessments {
            self.account_for(assessment).await?;
        }
        Ok(())
    }

    /// Logs and counts a stored result, and alerts if reads keep failing.
    pub(crate) async fn account_for(
        &self,
        Assessment { stored, result, read, .. }: &Assessment,
    ) -> Result<(), StoreError> {
        let (metrics, record) = (&self.context.metrics, &result.record);
        for Update { finding, .. } in &result.updates {
            let attribute = finding.attribute.as_ref().map(ToString::to_string);
            let (status, reason) = (finding.status.as_str(), finding.reason.map(|reason| reason.as_str()));
            tracing::info!(id = finding.id, resource = %finding.resource, attribute, status, reason, actor = finding.actor, "finding");
            if let (Status::Reverted, Some(changed), Some(ended)) =
                (finding.status, finding.changed_at, finding.ended_at)
            {
                metrics.reverted_after(ended.duration_since(changed).max(SignedDuration::ZERO));
            }
        }
        let project = record.project.as_deref().unwrap_or("no project");
        let trouble = || format!("read:{project}:{}", record.kind);
        if let Some(Read { answer: Err(cause), .. }) = read {
            metrics.look("unread");
            tracing::warn!(resource = %record.name, %cause, "a resource could not be read");
            if record.failed_reads >= READS_BEFORE_ALERT {
                let summary = format!("Cannot read {}, so its drift goes unseen: {cause}", record.name);
                self.context.raise(&trouble(), &summary).await?;
            }
            return Ok(());
        }
        metrics.look(if record.findings().next().is_none() { "clean" } else { "drifted" });
        if stored.as_ref().is_some_and(|stored| stored.document.failed_reads >= READS_BEFORE_ALERT) {
            let trouble = trouble();
            self.context.resolve(|key| key == trouble).await?;
        }
        let shows_iam = |record: &Record| record.seen.as_ref().map(|seen| seen.iam);
        let before = stored.as_ref().and_then(|stored| shows_iam(&stored.document));
        if let Some(cause) = read.as_ref().and_then(|read| read.iam_refusal.as_ref()) {
            let name = &record.name;
            let summary =
                format!("Cannot read the IAM policy of {name}, so its public and privileged grants go unseen: {cause}");
            self.context.raise(&iam_alert(&record.kind), &summary).await?;
        } else if (before, shows_iam(record)) == (Some(false), Some(true)) {
            self.context.resolve(|key| key == iam_alert(&record.kind)).await?;
        }
        Ok(())
    }
}

/// A failed read is not a deletion. Keep what prompted the read, and try again.
fn after_failed_read(mut record: Record, cause: &CloudError, now: Timestamp) -> Reconciled {
    // A project can hold thousands of undeclared resources that may not be read. The sweep's pass tries those again.
    let can_wait = matches!(cause, CloudError::Refused(_))
        && record.failed_reads >= READS_BEFORE_ALERT
        && record.claims.is_empty()
        && record.findings().next().is_none();
    record.due_at = (!can_wait).then(|| now + backoff(record.failed_reads));
    record.failed_reads = record.failed_reads.saturating_add(1);
    record.journal.compact();
    Reconciled::storing(record)
}

#[cfg(test)]
mod tests {
    use driftwarden_model::kind::Tier;

    use super::*;

    #[test]
    fn an_undeclared_resource_that_may_not_be_read_is_left_to_the_pass() {
        let is_retried = |failed_reads, cause: fn(String) -> CloudError| {
            let record = Record::new("//storage.googleapis.com/b".parse().unwrap(), "kind", Tier::Curated, None);
            let record = Record { failed_reads, ..record };
            after_failed_read(record, &cause(String::new()), Timestamp::UNIX_EPOCH).record.due_at.is_some()
        };
        assert!(is_retried(0, CloudError::Refused) && is_retried(READS_BEFORE_ALERT, CloudError::Transient));
        assert!(!is_retried(READS_BEFORE_ALERT, CloudError::Refused));
    }
}
