//! The driftwarden function that writes expected values back. No other holds a [`Writer`].

mod handover;
mod write;

use std::sync::Arc;

use async_trait::async_trait;
use driftwarden_engine::{Consumer, Engine, Message, Refusal, Writer};
pub use handover::Handover;
use tokio::sync::Mutex;

/// The `revert` function.
pub struct Revert {
    engine: Arc<Engine>,
    writer: Arc<dyn Writer>,
    /// Held while a revert is counted against the fleet's budget.
    budget_turn: Mutex<()>,
}

impl Revert {
    /// Joins the parts.
    pub fn new(engine: Arc<Engine>, writer: Arc<dyn Writer>) -> Self {
        Self { engine, writer, budget_turn: Mutex::default() }
    }
}

#[async_trait]
impl Consumer for Revert {
    async fn consume(&self, message: Message) -> Result<(), Refusal> {
        let Message::Revert { resource } = message else { return Err(message.misrouted()) };
        Ok(self.revert(&resource).await?)
    }
}
