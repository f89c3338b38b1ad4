//! What is known of the audit log itself: when it was searched, and whether its clock is ours.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Record, Revert};
use crate::{audit::WriteEntry, journal::SKEW};

/// An entry that is earlier than its revert by more than this is taken to be about another call.
pub const MOST_CLOCK_LEAD: SignedDuration = SignedDuration::from_mins(1);
/// So many early entries are kept.
const KEPT: usize = 4;

/// When Cloud Logging was last asked for the resource's entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogSearches {
    /// When the last search began.
    pub tried_at: Option<Timestamp>,
    /// The same, of those that were answered or refused for good.
    pub answered_at: Option<Timestamp>,
    /// The same, of those that brought the log's entries.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub succeeded_at: Option<Timestamp>,
}

/// An audit entry of ours that is dated before the revert that it seems to be about was sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlyEntry {
    /// Its operation's id.
    pub operation: String,
    /// Its timestamp, by Google's clock.
    pub at: Timestamp,
    /// When it came, by ours.
    pub received: Timestamp,
}

impl Revert {
    /// Whether an entry of ours is dated shortly before one of these was sent, and during none of them.
    pub fn is_early(reverts: &[Self], entry: &WriteEntry) -> bool {
        let is_during = |revert: &Self| (revert.sent_at - SKEW..=revert.until + SKEW).contains(&entry.at);
        let is_before = |revert: &Self| (revert.sent_at - MOST_CLOCK_LEAD..revert.sent_at).contains(&entry.at);
        !entry.failed && !reverts.iter().any(is_during) && reverts.iter().any(is_before)
    }
}

impl Record {
    /// Keeps an entry of ours if it may show that our clock is ahead of Google's.
    pub fn note_if_early(&mut self, entry: &WriteEntry, received: Timestamp) {
        let is_known = self.early_entries.iter().any(|it| (&it.operation, it.at) == (&entry.operation, entry.at));
        if !is_known && Revert::is_early(&self.reverts, entry) {
            self.early_entries.push(EarlyEntry { operation: entry.operation.clone(), at: entry.at, received });
            self.early_entries.drain(..self.early_entries.len().saturating_sub(KEPT));
        }
    }
}
