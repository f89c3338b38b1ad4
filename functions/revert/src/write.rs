//! The revert: read again, store the intent, send one call, and read to confirm. That read asks for the next call.

use std::{collections::BTreeSet, pin::pin, time::Duration};

use driftwarden_engine::{
    Assessment, CloudError, Read, Restoration, SIDE_EFFECTS, Transaction, Written,
    documents::{Control, ControlRow},
    fleet_breaker_alert,
    store::{Batch, StoreError},
};
use driftwarden_model::{
    AttrPath, ResourceName,
    controls::{Budget, Lane, PausesAndBreakers},
    record::{self, Record},
};
use driftwarden_reconcile::{CallEnd, LEASE, begin_call, end_call, renew_call};

use crate::Revert;

const RENEW_EVERY: Duration = Duration::from_secs(LEASE.as_secs().unsigned_abs() / 3);

/// What to write, and the intent that is stored for it.
pub(crate) struct Intent {
    pub restoration: Restoration,
    sent: record::Revert,
}

impl Revert {
    /// Writes back whatever a fresh read allows. The message that asked for it is only a prompt.
    pub(crate) async fn revert(&self, name: &ResourceName) -> Result<(), StoreError> {
        let attempt = || async {
            let Some(stored) = self.engine.context.store.load::<Record>(name.as_str()).await? else { return Ok(None) };
            let record = stored.document.clone();
            self.store_intent(self.engine.assess(Some(stored), record).await?).await
        };
        match self.engine.context.until_stored(attempt).await? {
            Some(intent) => self.carry_out(&intent).await,
            None => Ok(()),
        }
    }

    /// Sends the call, and stores its outcome with the read that follows.
    pub(crate) async fn carry_out(&self, Intent { restoration, sent }: &Intent) -> Result<(), StoreError> {
        let name = &restoration.target.name;
        if self.engine.context.now() >= sent.until {
            // The store took so long to answer that the read is stale, and another instance may have taken over.
            tracing::warn!(resource = %name, "a revert's lease ended before it was sent, so it is left to the next reconcile");
            return Ok(());
        }
        let outcome = self.write_under_lease(restoration, sent).await;
        let side_effects = outcome.as_ref().map(|written| written.side_effects.clone()).unwrap_or_default();
        let end = match outcome {
            Ok(written) => CallEnd::Written { operations: written.operations, guarded: written.guarded },
            Err(CloudError::Stale) => CallEnd::Stale,
            Err(CloudError::Transient(cause)) => CallEnd::Uncertain(cause),
            Err(CloudError::Refused(cause)) => CallEnd::Refused(cause),
        };
        self.engine.context.metrics.revert(match &end {
            CallEnd::Written { .. } => "written",
            CallEnd::Stale => "stale",
            CallEnd::Uncertain(_) => "uncertain",
            CallEnd::Refused(_) => "refused",
        });
        if let CallEnd::Uncertain(cause) | CallEnd::Refused(cause) = &end {
            tracing::warn!(resource = %name, cause, "a revert failed");
        }
        let ended = self.engine.context.now();
        // Both are tried: the call's end must be stored, and no later read could find the side effects again.
        let told = self.tell_of(&side_effects, name).await;
        self.engine.reconcile_after(name, |record| end_call(record, sent, &end, ended)).await.and(told)
    }

    async fn tell_of(&self, side_effects: &[AttrPath], name: &ResourceName) -> Result<(), StoreError> {
        // A step below the first can be a map's key, which may be secret.
        let field = |path: &AttrPath| path.steps().first().map_or("its existence".into(), |field| format!("`{field}`"));
        let fields = Vec::from_iter(BTreeSet::from_iter(side_effects.iter().map(field))).join(", ");
        if fields.is_empty() {
            return Ok(());
        }
        let summary = format!(
            "While {name} was reverted, {fields} changed too. Unless someone else wrote at that moment, the revert \
             did it. Check the resource, then run `driftwarden resume`."
        );
        self.engine.context.raise_or_update(&format!("{SIDE_EFFECTS}{name}"), &summary).await
    }

    /// Stores an assessment, with the intent to send its call if it has one. A conflict calls for a new read.
    pub(crate) async fn store_intent(&self, mut assessment: Assessment) -> Result<Option<Intent>, StoreError> {
        let (call, read) = (assessment.result.call.take(), &assessment.read);
        let (Some(call), Some(Read { target, at, answer: Ok(live), .. })) = (call, read) else {
            return self.engine.store(&[assessment]).await.map(|()| None);
        };
        // Every intent swaps the budget's one row, and losing that race would repeat every read.
        let _turn = self.budget_turn.lock().await;
        let mut transaction = Transaction::default();
        if !self.draw_on_budget(call.lane, &target.name, &mut transaction.batch).await? {
            // A breaker has tripped since the assessment was made.
            return Err(StoreError::Conflict);
        }
        let (fresh_id, now) = (uuid::Uuid::new_v4().to_string(), self.engine.context.now());
        let sent = begin_call(&mut assessment.result.record, &call, fresh_id, *at, now);
        let (target, live, request_id) = (target.clone(), live.clone().unwrap_or_default(), sent.request_id.clone());
        let restoration = Restoration { target, live, restored: call.document, attributes: call.paths, request_id };
        self.engine.store_with(transaction, &[assessment]).await?;
        Ok(Some(Intent { restoration, sent }))
    }

    /// Counts a resource against the fleet-wide cap, in `batch`. With no room it trips the breaker, and returns false.
    async fn draw_on_budget(
        &self,
        lane: Option<Lane>,
        name: &ResourceName,
        batch: &mut Batch,
    ) -> Result<bool, StoreError> {
        let Some(lane) = lane else { return Ok(true) };
        let (limit, now) = (self.engine.context.policy().limits.reverts, self.engine.context.now());
        let (ControlRow::<Budget>(mut budget), version) =
            self.engine.context.store.load_or_default(Budget::KEY).await?;
        if budget.spend(lane, name, limit, now) {
            batch.swap(&ControlRow(budget), version);
            return Ok(true);
        }
        let which = match lane {
            Lane::Normal => "all but critical rules and exposures",
            Lane::Critical => "critical rules",
            Lane::Exposure => "exposures",
        };
        let summary = format!(
            "Stopped the reverts of {which}: {limit} resources were reverted in ten minutes, which is `limits.reverts`. \
             Find the cause, then run `driftwarden resume`."
        );

        self.engine
            .context
            .change_control(|controls: &mut PausesAndBreakers, _| controls.tripped.insert(lane, now))
            .await?;
        self.engine.context.raise(&fleet_breaker_alert(lane), &summary).await?;
        Ok(false)
    }

    async fn write_under_lease(&self, restoration: &Restoration, sent: &record::Revert) -> Result<Written, CloudError> {
        let renewals = async {
            loop {
                self.engine.context.clock.sleep(RENEW_EVERY).await;
                if let Err(cause) = self.renew(&restoration.target.name, sent).await {
                    tracing::warn!(resource = %restoration.target.name, %cause, "a revert's lease was not renewed");
                }
            }
        };
        match futures::future::select(self.writer.restore(restoration), pin!(renewals)).await {
            futures::future::Either::Left((written, _)) => written,
            futures::future::Either::Right((never, _)) => never,
        }
    }

    async fn renew(&self, name: &ResourceName, sent: &record::Revert) -> Result<(), StoreError> {
        let Some(mut stored) = self.engine.context.store.load::<Record>(name.as_str()).await? else {
            return Ok(());
        };
        renew_call(&mut stored.document, sent, self.engine.context.now());
        let mut batch = Batch::default();
        batch.swap(&stored.document, Some(stored.version));
        self.engine.context.commit(batch, Vec::new()).await
    }
}
