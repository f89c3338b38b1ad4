//! The one record that the store keeps of each resource: what was seen, and what people decided.
//!
//! It holds no conclusion, such as who made a change or which value is expected. Each reconcile works those out
//! again, so a late audit entry changes the result with no code to undo an earlier one.
//!
//! Its JSON is part of the store's format: add fields only with defaults.

mod acceptance;
mod announce;
mod exposure;
mod history;
mod log;
mod revert;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub use acceptance::{Acceptance, AcceptanceStage};
pub use exposure::{ExposureSeen, Onset};
pub use history::{Breaker, Claimed, Difference, History, Release, Reported, Retry, Sighting, Start};
use jiff::Timestamp;
pub use log::{EarlyEntry, LogSearches, MOST_CLOCK_LEAD};
pub use revert::{Restored, Revert, RevertStage, Warrant};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    AttrPath, ResourceName,
    claims::{Declaration, Tool},
    finding::{Action, Change, Finding},
    journal::Journal,
    kind::{
        Exposed, Tier,
        iam::{IAM, is_iam},
    },
    policy::{Policy, Subject},
    rollout::Rollout,
};

/// Everything that a reconcile of one resource needs from the past.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The resource.
    pub name: ResourceName,
    /// Its Cloud Asset type, or for a watched resource its tool's type.
    pub kind: String,
    /// How much could be done for that kind when its claims were loaded.
    pub tier: Tier,
    /// Its project's id.
    pub project: Option<String>,
    /// By source location.
    pub claims: BTreeMap<String, Claims>,
    /// By source location, when its recent states were written, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub saves: BTreeMap<String, Vec<Timestamp>>,
    /// Keyed digests of the members, conditions and keys that a source has ever marked sensitive. One stays when its
    /// claim goes, because the grant may still be live.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret_texts: BTreeSet<String>,
    /// What the last read found.
    pub seen: Option<Snapshot>,
    /// While no source declares it: the part of the last document that exposures are told from, such as the IAM policy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exposable: Option<Value>,
    /// While a source declares it and it is gone: the exposure that this is, by its last document.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exposed_by_deletion: Option<Exposed>,
    /// When it was read, oldest first: the first read, the latest ones, and the first after each recent write.
    pub reads: Vec<Read>,
    /// Recent writes.
    pub journal: Journal,
    /// When Cloud Logging was asked for entries that the journal may lack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub log_searches: LogSearches,
    /// Recent signs that our clock is ahead of Google's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub early_entries: Vec<EarlyEntry>,
    /// The attributes that changed lately, or differ. The root path stands for the resource's existence.
    pub history: BTreeMap<AttrPath, History>,
    /// Set while more entries have been added than a record tracks: the last read before the first that it left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub untracked_since: Option<Timestamp>,
    /// Open findings that are about no one attribute, such as `written`.
    pub notices: Vec<Reported>,
    /// The acceptances that are followed, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub acceptances: Vec<Acceptance>,
    /// Announced rollouts.
    pub rollouts: Vec<Rollout>,
    /// The last day's reverts, oldest first.
    pub reverts: Vec<Revert>,
    /// How many reads in a row have failed.
    pub failed_reads: u32,
    /// When to reconcile again, whether or not anything happens.
    pub due_at: Option<Timestamp>,
}

/// One read of the resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Read {
    /// When it began.
    pub began: Timestamp,
    /// When it ended.
    pub ended: Timestamp,
    /// The resource's own count of its writes, such as a bucket's `metageneration`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub counter: Option<u64>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What one source says of the resource.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claims {
    /// The owner whose source it is.
    pub owner: String,
    /// The tool that wrote it.
    pub tool: Tool,
    /// When the source that last changed these claims was written.
    pub written_at: Timestamp,
    /// With secrets as keyed digests. Shared, since every reconcile copies its record.
    pub declarations: Arc<[Declaration]>,
}

/// What a read found.
///
/// It holds the API's document and not its normalised form, so that a release that normalises
/// differently sees no change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// When the read began.
    pub at: Timestamp,
    /// With secrets as keyed digests. `None` if the resource did not exist.
    pub document: Option<Arc<Value>>,
    /// Whether the IAM policy was read too.
    pub iam: bool,
}

impl Record {
    /// The record of a resource of which nothing is known.
    pub fn new(name: ResourceName, kind: impl Into<String>, tier: Tier, project: Option<String>) -> Self {
        Self {
            project: name.project().map(str::to_owned).or(project),
            name,
            kind: kind.into(),
            tier,
            claims: BTreeMap::new(),
            saves: BTreeMap::new(),
            secret_texts: BTreeSet::new(),
            seen: None,
            exposable: None,
            exposed_by_deletion: None,
            reads: Vec::new(),
            journal: Journal::default(),
            log_searches: LogSearches::default(),
            early_entries: Vec::new(),
            history: BTreeMap::new(),
            untracked_since: None,
            notices: Vec::new(),
            acceptances: Vec::new(),
            rollouts: Vec::new(),
            reverts: Vec::new(),
            failed_reads: 0,
            due_at: None,
        }
    }

    /// What rules are matched against.
    pub fn subject(&self) -> Subject<'_> {
        Subject { name: &self.name, kind: &self.kind, project: self.project.as_deref() }
    }

    /// Every source's declarations.
    pub fn declarations(&self) -> impl Iterator<Item = &Declaration> {
        self.claims.values().flat_map(|claims| claims.declarations.iter())
    }

    /// The same, to be changed.
    pub fn declarations_mut(&mut self) -> impl Iterator<Item = &mut Declaration> {
        self.claims.values_mut().flat_map(|claims| Arc::make_mut(&mut claims.declarations))
    }

    /// The paths that any source marks sensitive.
    pub fn secrets(&self) -> BTreeSet<AttrPath> {
        self.declarations().flat_map(|declaration| declaration.secrets.iter().cloned()).collect()
    }

    /// The findings that have not ended, with who has heard of each.
    pub fn reported(&self) -> impl Iterator<Item = &Reported> {
        self.history.values().flat_map(|history| &history.findings).chain(&self.notices)
    }

    /// The findings that have not ended.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.reported().map(|reported| &reported.finding)
    }

    /// Whether an acceptance of this attribute stands, and so may yet end or be undone.
    pub fn has_standing_acceptance(&self, path: &AttrPath) -> bool {
        self.acceptances.iter().any(|it| it.stage == AcceptanceStage::Standing && it.is_about(path))
    }

    /// Whether a source or a rule cares about the IAM policy, other than for its exposures.
    pub fn cares_about_iam(&self, policy: &Policy) -> bool {
        let iam = AttrPath::of([IAM]);
        let claimed = self
            .declarations()
            .any(|claims| claims.values.range(&iam..).map(|(path, _)| path).take(1).chain(&claims.sets).any(is_iam));
        claimed
            || policy.rules_about(self.subject()).any(|(_, rule)| match &rule.scope.attributes {
                _ if rule.response.on_drift == Action::Ignore => false,
                Some(patterns) => patterns.iter().any(|pattern| pattern.overlaps(&iam)),
                None => rule.exclusive,
            })
    }

    /// Whether there is a reason to read it other than its exposures: a source declares it, a finding is open, or a
    /// rule asks about unmanaged resources.
    pub fn is_of_interest(&self, policy: &Policy) -> bool {
        !self.claims.is_empty() || self.findings().next().is_some() || self.must_be_declared(policy)
    }

    /// Whether a rule makes it a finding if no source declares it.
    pub fn must_be_declared(&self, policy: &Policy) -> bool {
        let mut rules = policy.rules_about(self.subject());
        rules.any(|(_, rule)| rule.takes(Change::Unmanaged) && rule.response.on_drift != Action::Ignore)
    }

    /// Asks for a reconcile no later than `at`.
    pub fn reconcile_by(&mut self, at: Timestamp) {
        self.due_at = Some(self.due_at.map_or(at, |due| due.min(at)));
    }
}
