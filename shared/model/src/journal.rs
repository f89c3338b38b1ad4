//! A resource's recent writes, joined from audit entries.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    AttrPath,
    audit::{Actor, Phase, WriteEntry},
    digest::KeyedHasher,
};

/// How far Google's clock and ours may differ.
pub const SKEW: SignedDuration = SignedDuration::from_millis(250);
/// How late an entry may be and still change a verdict; also how long an operation with no last entry may be running.
pub const HORIZON: SignedDuration = SignedDuration::from_hours(1);
/// How long an operation probably lasted, if only one of its two entries has come.
pub const USUAL_DURATION: SignedDuration = SignedDuration::from_secs(90);
/// The most writes kept for one resource.
pub const CAPACITY: usize = 48;
/// So many of the latest writes are never merged, so that a new finding names its own audit entry.
const KEPT_APART: usize = 8;
/// A request with more values than this, such as a whole IAM policy, shows none.
const MAX_REQUESTED: usize = 100;
/// Merged writes name only top-level fields if they touched more paths than this, so that merging saves room.
const MAX_MERGED_PATHS: usize = 4;

/// The time between two reads, in which a value changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    /// When the last read of the old value began. `None` if there was none.
    pub after: Option<Timestamp>,
    /// When the first read of the new value ended.
    pub by: Timestamp,
}

/// What the source's lock showed about a person's write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Apply {
    /// Nothing.
    #[default]
    Unknown,
    /// The apply lock was held across it.
    Inside,
    /// No apply lock was held across it, and no state followed.
    Outside,
}

/// One API call: who, when, and what it may have touched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Write {
    /// What its entries share.
    pub operation: String,
    /// The `insertId` of its first entry, or else of its last.
    pub audit_id: String,
    /// `None` while no entry names a principal.
    pub actor: Option<Actor>,
    /// The address that the call came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caller_ip: Option<String>,
    /// What the directory said of the actor: (group, member), and whether the one has the other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub memberships: Vec<((String, String), bool)>,
    /// Whether Google acted by itself.
    pub by_google: bool,
    /// The API method.
    pub method: String,
    /// The time of its first entry.
    pub started: Option<Timestamp>,
    /// A moment by which it had certainly ended.
    pub ended: Option<Timestamp>,
    /// The time of its latest entry.
    pub at: Timestamp,
    /// Whether it failed, and so changed nothing.
    pub failed: bool,
    /// What it may have changed.
    pub touched: Vec<AttrPath>,
    /// Keyed digests of the values in its request, which may be secrets.
    pub requested: BTreeMap<AttrPath, Value>,
    /// Whether it was part of an IaC run.
    pub apply: Apply,
    /// Whether a finding has named it, or it needs none.
    pub explained: bool,
    /// Whether an approver has accepted a finding that named it.
    #[serde(default)]
    pub dismissed: bool,
}

impl Write {
    /// The earliest moment at which it can have taken effect, by our clock.
    pub fn earliest(&self) -> Timestamp {
        self.started.unwrap_or(self.at - USUAL_DURATION) - SKEW
    }

    /// The latest such moment.
    pub fn latest(&self) -> Timestamp {
        self.ended.unwrap_or(self.at + HORIZON)
    }

    /// When it was probably over. A last entry is more often lost than an operation is slow.
    pub fn likely_end(&self) -> Timestamp {
        self.ended.unwrap_or(self.at + USUAL_DURATION)
    }

    /// Whether it can have changed the resource within `window`.
    pub fn overlaps(&self, window: Window) -> bool {
        !self.failed && Some(self.latest()) >= window.after && self.earliest() <= window.by
    }

    /// Whether it can have changed `path`. Only a call that may have changed anything can create or delete.
    pub fn touches(&self, path: &AttrPath) -> bool {
        self.touched.iter().any(|touched| touched.covers(path) || (!path.is_root() && path.covers(touched)))
    }

    /// One write that can have done whatever either did.
    fn merged(self, later: Self) -> Self {
        let asked = |one: &Self, other: &Self| {
            let agrees =
                |(path, value): &(&AttrPath, &Value)| !other.touches(path) || other.requested.get(path) == Some(value);
            one.requested.iter().filter(agrees).map(|(path, value)| (path.clone(), value.clone())).collect::<Vec<_>>()
        };
        let requested = [asked(&self, &later), asked(&later, &self)].into_iter().flatten().collect::<BTreeMap<_, _>>();
        let most = self.requested.len().max(later.requested.len()).max(MAX_MERGED_PATHS);
        let mut touched: BTreeSet<_> = self.touched.iter().chain(&later.touched).cloned().collect();
        // A grant that is named with no value would pass for a removal.
        let loses_a_value =
            [&self, &later].iter().flat_map(|it| it.requested.keys()).any(|it| !requested.contains_key(it));
        if touched.len() > MAX_MERGED_PATHS || loses_a_value {
            touched = touched.iter().map(|path| path.truncated(1)).collect();
        }
        Self {
            actor: self.actor.clone().filter(|_| self.actor == later.actor),
            caller_ip: self.caller_ip.clone().filter(|_| self.caller_ip == later.caller_ip),
            by_google: self.by_google && later.by_google,
            started: Some(self.earliest().min(later.earliest()) + SKEW),
            ended: self.ended.zip(later.ended).map(|(one, other)| one.max(other)),
            at: self.at.max(later.at),
            touched: touched.into_iter().collect(),
            requested: requested.into_iter().take(most).collect(),
            apply: if self.apply == later.apply { self.apply } else { Apply::Unknown },
            explained: self.explained && later.explained,
            dismissed: self.dismissed && later.dismissed,
            // The last entry that is still to come must be the one that ends it.
            ..if later.ended.is_none() { later } else { self }
        }
    }
}

/// The writes that can still matter to a verdict, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    /// The writes.
    pub writes: Vec<Write>,
}

impl Journal {
    /// Joins an entry to its operation. Entries may come twice and in any order.
    pub fn add(&mut self, entry: &WriteEntry, received: Timestamp, hasher: &KeyedHasher) {
        // An entry that we hold is about the past, whatever the clocks say.
        let at = (entry.at - SKEW).min(received) + SKEW;
        let index = self.writes.iter().position(|write| write.operation == entry.operation).unwrap_or_else(|| {
            self.writes.push(unknown_write(entry, at));
            self.writes.len() - 1
        });
        let write = &mut self.writes[index];
        write.at = write.at.max(at);
        write.failed |= entry.failed;
        write.by_google |= entry.by_google;
        if write.actor.is_none() {
            write.actor.clone_from(&entry.actor);
        }
        if write.caller_ip.is_none() {
            write.caller_ip.clone_from(&entry.caller_ip);
        }
        if entry.phase != Phase::Last && write.started.is_none() {
            write.started = Some(at);
            write.audit_id.clone_from(&entry.audit_id);
            write.actor = entry.actor.clone().or(write.actor.take());
            write.caller_ip = entry.caller_ip.clone().or(write.caller_ip.take());
            write.touched.clone_from(&entry.touched);
            if entry.requested.len() <= MAX_REQUESTED {
                write.requested =
                    entry.requested.iter().map(|(path, value)| (path.clone(), hasher.hash(value))).collect();
            }
        }
        if (entry.phase != Phase::First || entry.failed) && write.ended.is_none() {
            write.ended = Some((at + SKEW).min(received));
        }
        self.writes.sort_by_key(|write| write.started.unwrap_or(write.at));
    }

    /// Makes the journal fit its capacity. No write is forgotten, since it may be the owner's: the two that
    /// are most alike become one that says less.
    pub fn compact(&mut self) {
        while self.writes.len() > CAPACITY {
            if let Some(failed) = self.writes.iter().position(|write| write.failed) {
                self.writes.remove(failed);
                continue;
            }
            let older = self.writes.len() - KEPT_APART;
            let pairs = (0..older).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
            let closest = pairs.min_by_key(|&(earlier, later)| {
                let [one, other] = [earlier, later].map(|index| &self.writes[index]);
                let span = one.at.max(other.at).duration_since(one.earliest());
                (one.actor != other.actor, one.ended.is_some() != other.ended.is_some(), span)
            });
            let Some((earlier, later)) = closest else { return };
            let later = self.writes.remove(later);
            self.writes[earlier] = self.writes[earlier].clone().merged(later);
        }
    }
}

fn unknown_write(entry: &WriteEntry, at: Timestamp) -> Write {
    Write {
        operation: entry.operation.clone(),
        audit_id: entry.audit_id.clone(),
        actor: None,
        caller_ip: None,
        memberships: Vec::new(),
        by_google: false,
        method: entry.method.clone(),
        started: None,
        ended: None,
        at,
        failed: false,
        // A last entry has no request, but its method may say what it touched.
        touched: entry.touched.clone(),
        requested: BTreeMap::new(),
        apply: Apply::Unknown,
        explained: false,
        dismissed: false,
    }
}
