//! Reverts that start from `detect`'s own read, where both functions share a process.
//!
//! The finding is then stored with the intent, which saves a commit, a read and a reconcile.

use std::sync::Arc;

use async_trait::async_trait;
use driftwarden_engine::{Assessment, Reverter, store::StoreError};
use futures::{FutureExt, future::BoxFuture};
use tokio::sync::Semaphore;

use crate::Revert;

/// The way from `detect` to `revert` within one process.
pub struct Handover {
    revert: Arc<Revert>,
    concurrency: u32,
    places: Arc<Semaphore>,
    spawn: Box<dyn Fn(BoxFuture<'static, ()>) + Send + Sync>,
}

impl Handover {
    /// Reverts past `concurrency` wait in the outbox, where no lease runs out.
    ///
    /// `spawn` runs a call in the background, since neither an entry's reply nor the next entry may wait for one.
    pub fn new(
        revert: Arc<Revert>,
        concurrency: u32,
        spawn: impl Fn(BoxFuture<'static, ()>) + Send + Sync + 'static,
    ) -> Self {
        Self { revert, concurrency, places: Arc::new(Semaphore::new(concurrency as usize)), spawn: Box::new(spawn) }
    }

    /// Leaves every further revert to the outbox, and returns once those under way have ended.
    pub async fn drain(&self) {
        let _all = self.places.acquire_many(self.concurrency).await;
        self.places.close();
    }
}

#[async_trait]
impl Reverter for Handover {
    async fn store(&self, assessment: Assessment) -> Result<(), StoreError> {
        let Ok(place) = self.places.clone().try_acquire_owned() else {
            return self.revert.engine.store(&[assessment]).await;
        };
        let Some(intent) = self.revert.store_intent(assessment).await? else { return Ok(()) };
        let revert = self.revert.clone();
        let call = async move {
            if let Err(cause) = revert.carry_out(&intent).await {
                let resource = &intent.restoration.target.name;
                tracing::warn!(%resource, %cause, "a revert's outcome was not stored, so it is left to the next reconcile");
            }
            drop(place);
        };
        (self.spawn)(call.boxed());
        Ok(())
    }
}
