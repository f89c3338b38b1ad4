//! Reading and changing the documents of which there is one, and raising each alert once.

use std::time::Duration;

use driftwarden_model::{controls::Lane, finding::Alert};

use crate::{
    Context, Message,
    documents::{Control, ControlRow, Troubles},
    store::{Batch, StoreError},
};

/// How often a compare-and-swap is repeated before the delivery is refused, and so comes again.
const ATTEMPTS: u32 = 25;

/// The key of the alert for a budget of reverts that ran out.
pub const FLEET_BREAKER: &str = "breaker:fleet";
/// What comes before a resource's name in the key of the alert that a revert of it changed more than it should.
pub const SIDE_EFFECTS: &str = "side_effects:";

/// That key for one of the budgets.
pub fn fleet_breaker_alert(lane: Lane) -> String {
    match lane {
        Lane::Normal => FLEET_BREAKER.to_owned(),
        Lane::Critical => format!("{FLEET_BREAKER}:critical"),
        Lane::Exposure => format!("{FLEET_BREAKER}:exposure"),
    }
}

/// What to commit together with a change to a control.
#[derive(Debug, Default)]
pub struct Transaction {
    /// Other rows.
    pub batch: Batch,
    /// Messages.
    pub messages: Vec<Message>,
}

impl Context {
    /// A control as it stands.
    pub async fn control<C: Control>(&self) -> Result<C, StoreError> {
        Ok(self.store.load_or_default::<ControlRow<C>>(C::KEY).await?.0.0)
    }

    /// Changes a control by compare-and-swap. `change` may run several times.
    pub async fn change_control<C: Control, T: Send>(
        &self,
        mut change: impl FnMut(&mut C, &mut Transaction) -> T + Send,
    ) -> Result<T, StoreError> {
        for attempt in 0..ATTEMPTS {
            let (ControlRow(before), version) = self.store.load_or_default::<ControlRow<C>>(C::KEY).await?;
            let (mut after, mut transaction) = (before.clone(), Transaction::default());
            let answer = change(&mut after, &mut transaction);
            if after != before {
                transaction.batch.swap(&ControlRow(after), version);
            }
            match self.commit(transaction.batch, transaction.messages).await {
                Err(StoreError::Conflict) => self.give_way(attempt).await,
                other => return other.map(|()| answer),
            }
        }
        Err(StoreError::Conflict)
    }

    /// Repeats `attempt`, with all its reads, for as long as another instance changes the store first.
    pub async fn until_stored<T, F>(&self, attempt: impl Fn() -> F) -> Result<T, StoreError>
    where
        F: Future<Output = Result<T, StoreError>>,
    {
        for number in 0..ATTEMPTS {
            match attempt().await {
                Err(StoreError::Conflict) => self.give_way(number).await,
                other => return other,
            }
        }
        Err(StoreError::Conflict)
    }

    /// Waits after a lost compare-and-swap, unevenly, so that rivals do not collide again.
    async fn give_way(&self, attempt: u32) {
        let spread = u64::from(self.now().subsec_nanosecond().unsigned_abs() / 1000) % (2 << attempt.min(7));
        self.clock.sleep(Duration::from_millis(spread)).await;
    }

    /// Alerts about a trouble, unless its alert is already out.
    pub async fn raise(&self, key: &str, summary: &str) -> Result<(), StoreError> {
        self.raise_unless(key, summary, |_| true).await
    }

    /// Like [`Self::raise`], but an alert that is already out is sent again if it says something else.
    pub async fn raise_or_update(&self, key: &str, summary: &str) -> Result<(), StoreError> {
        self.raise_unless(key, summary, |active| active.summary == summary).await
    }

    async fn raise_unless(
        &self,
        key: &str,
        summary: &str,
        suffices: impl Fn(&Alert) -> bool + Send + Sync,
    ) -> Result<(), StoreError> {
        let alert = Alert { key: key.to_owned(), summary: summary.to_owned(), resolved: false, at: self.now() };
        self.change_control(|troubles: &mut Troubles, transaction| {
            if !troubles.active.get(key).is_some_and(&suffices) {
                troubles.active.insert(key.to_owned(), alert.clone());
                transaction.messages.push(Message::Alert(alert.clone()));
            }
        })
        .await
    }

    /// Resolves the alerts that are out and whose keys are `over`.
    pub async fn resolve(&self, over: impl Fn(&str) -> bool + Send + Sync) -> Result<(), StoreError> {
        let at = self.now();
        self.change_control(|troubles: &mut Troubles, transaction| {
            let resolved = troubles.active.extract_if(.., |key, _| over(key));
            transaction
                .messages
                .extend(resolved.map(|(_, alert)| Message::Alert(Alert { resolved: true, at, ..alert })));
        })
        .await
    }
}
