//! What was seen of one attribute, and what people decided about it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ExposureSeen, is_default};
use crate::{finding::Finding, journal::Window};

/// The recent past of an attribute that changed or differs. An attribute at rest has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// What the first sighting is.
    pub start: Start,
    /// Writes that ended before this moment have no bearing on the attribute.
    pub since: Timestamp,
    /// Each value that reads found, oldest first. There is at least one, and the last is live.
    pub sightings: Vec<Sighting>,
    /// Each value that a source claimed, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claims: Vec<Claimed>,
    /// Values that deployments replaced before the first sighting, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub releases: Vec<Release>,
    /// Its open finding. A second is about a change on top of a value that must stand, such as on-call's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub findings: Vec<Reported>,
    /// Set while reverts of the live value fail.
    #[serde(default, skip_serializing_if = "is_default")]
    pub retry: Option<Retry>,
    /// Set if it follows an exposure that lies in no owner's attribute, and not that attribute's value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exposure: Option<ExposureSeen>,
}

/// What the first sighting of a [`History`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    /// A value that its owner agreed with.
    Agreed,
    /// A value that an approver had accepted in place of the first claim.
    Accepted,
    /// What the first read found, which was not the claimed value.
    Unverified,
}

/// One value, from the read that first found it to the last that did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// Normalised, with a secret as its keyed digest. Null is "unset".
    pub value: Value,
    /// As the API last gave it. It is stored only once the value has gone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub raw: Option<Value>,
    /// When it appeared.
    pub appeared: Window,
    /// When the last read that found it began. `None` while it is live.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_read: Option<Timestamp>,
    /// Whether it was drift under a policy that did not revert it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tolerated: bool,
    /// If an approver accepted it: from the last read that had found it, to the decision.
    #[serde(default, skip_serializing_if = "is_default")]
    pub accepted: Option<Window>,
    /// When an approver last let its revert go.
    #[serde(default, skip_serializing_if = "is_default")]
    pub approved_at: Option<Timestamp>,
    /// Whether that approver also asked for the revert, which its rule does not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub revert_requested: bool,
}

/// A value that a source claimed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claimed {
    /// Normalised, with a secret as its keyed digest.
    pub value: Value,
    /// When the state that first had it was written.
    pub since: Timestamp,
}

/// A value that a deployment replaced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Release {
    /// Its keyed digest.
    pub value: Value,
    /// When the write that replaced it began.
    pub replaced_at: Timestamp,
}

/// An open finding, who has heard of it, and what was decided about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reported {
    /// As last stored. Its `decided_by` is an approval, which lapses when the `difference` changes.
    pub finding: Finding,
    /// Channel names.
    pub channels: Vec<String>,
    /// The values that it is about. A finding about a write has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub difference: Option<Difference>,
    /// Whether it is about a change on top of a value that must stand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_on_top: bool,
    /// The breaker that held it, and the [`Difference::sighting`] that it held.
    #[serde(default, skip_serializing_if = "is_default")]
    pub breaker: Option<(Breaker, Timestamp)>,
    /// Whether a revert overwrote, or may have overwritten, a value that should have stood.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overwrote: bool,
    /// How a person can undo its containment, for the finding to say once that is done.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undo: Option<String>,
    /// Since when it has been held as `source_unknown`, without a break.
    #[serde(default, skip_serializing_if = "is_default")]
    pub source_unknown_since: Option<Timestamp>,
}

/// The two sides of a finding. The finding's own fields may hide them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    /// The keyed digest of the expected value.
    pub expected: Value,
    /// Which sighting has the actual value, by the end of its `appeared`.
    pub sighting: Timestamp,
}

/// What a breaker counts the reverts of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breaker {
    /// One attribute.
    Attribute,
    /// One resource.
    Resource,
    /// Every resource.
    Fleet,
}

/// Reverts of an attribute have been failing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retry {
    /// How many in a row.
    pub failures: u32,
    /// When to try again.
    pub not_before: Timestamp,
    /// What the API last said.
    pub error: String,
    /// Whether that was a refusal, which waiting seldom cures.
    pub refused: bool,
}

impl History {
    /// A history with one value, and nothing else.
    pub fn new(start: Start, since: Timestamp, first: Sighting) -> Self {
        let (claims, releases, findings) = Default::default();
        Self { start, since, sightings: vec![first], claims, releases, findings, retry: None, exposure: None }
    }

    /// Whether an approver has accepted this value since the claim last changed.
    pub fn is_accepted(&self, value: &Value) -> bool {
        let Some(claim) = self.claims.last() else { return false };
        let is_since = |sighting: &Sighting| sighting.accepted.is_some_and(|accepted| accepted.by >= claim.since);
        (self.start == Start::Accepted && self.claims.len() == 1 && self.sightings[0].value == *value)
            || self.sightings.iter().any(|sighting| sighting.value == *value && is_since(sighting))
    }

    /// The value that the last read found.
    pub fn live(&self) -> &Sighting {
        self.sightings.last().expect("a history has a sighting")
    }
}

impl Reported {
    /// A finding about which nothing has been decided.
    pub fn new(finding: Finding, channels: Vec<String>) -> Self {
        let (difference, is_on_top, breaker, overwrote, undo, source_unknown_since) = Default::default();
        Self { finding, channels, difference, is_on_top, breaker, overwrote, undo, source_unknown_since }
    }
}

impl Sighting {
    /// A value that is live.
    pub fn new(value: Value, appeared: Window) -> Self {
        Self {
            value,
            raw: None,
            appeared,
            last_read: None,
            tolerated: false,
            accepted: None,
            approved_at: None,
            revert_requested: false,
        }
    }
}
