//! All that the verdict table is told about one attribute.

use driftwarden_model::{
    finding::{Access, Action, Exposure, Reason, Severity},
    journal::Write,
    policy::Response,
    record::{Breaker, Retry},
};
use jiff::{SignedDuration, Timestamp};

use crate::roles::Role;

/// The facts that a verdict rests on. It has no values, and nothing in it chooses an outcome.
#[derive(Clone, Debug)]
pub(crate) struct Evidence<'a> {
    pub now: Timestamp,
    /// The matching rule's position, and what it asks for.
    pub rule: Option<usize>,
    pub response: &'a Response,
    pub owned_by: OwnedBy,
    pub baseline: Baseline,
    /// Whether the actual value is another than the expected one.
    pub differs: bool,
    /// When the difference last changed. `None` if it was there at the first read.
    pub changed_at: Option<Timestamp>,
    /// When the trouble began: the earliest lost write, or else when its finding was first seen.
    pub first_seen: Timestamp,
    /// The writes that can have set the actual value, likeliest first.
    pub candidates: Vec<Candidate<'a>>,
    /// Writes by the owner or on-call whose value is gone.
    pub lost: Vec<Candidate<'a>>,
    /// Writes by the owner or on-call that may have set the actual value or be about to land, and are not confirmed.
    pub pending: Vec<Candidate<'a>>,
    /// Whether one of our reverts can have overwritten a lost write.
    pub is_raced: bool,
    /// Whether the actual value is one that a revert wrote over a value that should have stood.
    pub is_overwritten: bool,
    /// Until when a missing audit entry of one of these writes is waited for.
    pub entries_due: Option<Timestamp>,
    /// Whether Cloud Logging has yet to be asked for the entries of the change.
    pub is_log_unasked: bool,
    /// Whether one lost entry could mean that a revert undoes on-call or the owner, and no log search has ruled that out.
    pub is_unchecked: bool,
    pub source: Freshness,
    /// When the owner last wrote anything of the resource.
    pub owner_wrote_at: Option<Timestamp>,
    /// Whether someone may write the attribute whose write no lock or state would show.
    pub has_unseen_writers: bool,
    pub is_rollback: bool,
    /// Whether the actual value was already drift under a policy that did not revert it.
    pub was_tolerated: bool,
    pub is_approved: bool,
    /// Whether the approver asked for a revert that the rule does not. It lapses with the approval.
    pub is_requested: bool,
    /// Which way the change from the expected value moved access.
    pub access: Option<Access>,
    pub exposure: Option<Exposing>,
    pub limits: Limits<'a>,
}

/// What holds of a change that is an exposure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exposing {
    pub exposure: Exposure,
    /// These two stand in for the response's.
    pub action: Action,
    pub severity: Severity,
    /// Set if no source and no owner says anything of the attribute.
    pub undeclared: Option<Undeclared>,
}

/// What holds of an exposure that has no expected value to go back to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Undeclared {
    /// Whether only Google, or someone who is entitled to, can have made it.
    pub is_excused: bool,
    /// Whether an owner can have made it, whose state may yet declare it.
    pub may_be_by_an_owner: bool,
    /// Whether the resource was, or may have been, exposed in this way before any change that was seen.
    pub was_exposed: bool,
}

/// Whose attribute it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OwnedBy {
    /// An owner that the policy names.
    Owner,
    Google,
    Nobody,
    /// Two sources, which claim different values.
    Rivals,
    /// No source declares the resource.
    NoSource,
}

/// How far the expected value can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Baseline {
    /// It was seen live, and is the owner's.
    Verified,
    /// It appeared at this time, and seems to be the owner's. No request shows it.
    Provisional(Timestamp),
    /// The source now claims another value, which was seen live and may not be the owner's.
    Disputed(Dispute),
    /// It is only claimed.
    NeverSeen,
}

/// Why a claim is not taken for the owner's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dispute {
    /// Someone else wrote the value.
    Absorbed,
    /// The owner or someone else did.
    MixedWriters,
    /// Someone who cannot be identified may have.
    UnknownWriter,
}

/// One write that bears on the verdict.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    /// `None` for one of our reverts.
    pub write: Option<&'a Write>,
    pub role: Role,
    pub proof: Proof,
    /// Whether it is known to have taken effect.
    pub has_ended: bool,
    /// Whether its entry bears on the attribute and it began before the change was seen. Only then is its author the actor.
    pub can_be_named: bool,
}

/// What shows that a write made a change, strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Proof {
    /// Its entry names the attribute, or the resource's counter leaves room for no other write.
    Shown,
    /// Its request has the value among others, and so may only have copied it.
    WholeDocument,
    /// It was made at the right time.
    Possible,
}

/// How far the held claims can be trusted, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Freshness {
    /// They are from the present state, and no apply holds the lock.
    Current,
    /// There is no source, or it has no lock to see.
    Unlocked,
    /// An apply holds the lock.
    Applying,
    /// Newer state is not loaded yet.
    Behind,
    /// The source cannot be read.
    Unknown,
}

/// What stands in the way of a write, whoever made the change.
#[derive(Clone, Debug, Default)]
pub(crate) struct Limits<'a> {
    /// `Immutable`, `Unsupported` or `Sensitive`.
    pub refusal: Option<Reason>,
    /// Whether every write that would undo any of the change widens access, which nothing allows here.
    pub widens: bool,
    pub is_disruptive: bool,
    /// Whether the kind is generated, so that a write can be disruptive merely because nobody has judged it.
    pub is_generated: bool,
    pub paused_until: Option<Timestamp>,
    pub breaker: Option<Breaker>,
    /// Until when a read is waited for that shows what became of a revert which was sent.
    pub confirming_until: Option<Timestamp>,
    pub retry: Option<&'a Retry>,
}

impl Evidence<'_> {
    pub fn may_be_by(&self, role: Role) -> bool {
        self.candidates.iter().any(|candidate| candidate.role == role)
    }

    fn culprits(&self) -> impl Iterator<Item = &Candidate<'_>> {
        self.candidates.iter().filter(|it| matches!(it.role, Role::Stranger | Role::Applier | Role::Driftwarden))
    }

    /// Whether someone whose change may be undone can have made it.
    pub fn has_culprit(&self) -> bool {
        self.culprits().next().is_some()
    }

    /// Whether the proof is good enough to act on at once. A write that is still running may yet fail.
    pub fn is_proved(&self) -> bool {
        self.culprits().any(|it| it.has_ended && (it.proof == Proof::Shown || !self.has_unseen_writers))
    }

    pub fn is_pending(&self, role: Role) -> bool {
        self.pending.iter().any(|pending| pending.role == role)
    }

    /// Whether it is an exposure that a finished write can have made, which waits for no better proof.
    pub fn is_urgent(&self) -> bool {
        self.exposure.is_some() && self.culprits().any(|it| it.has_ended)
    }

    pub fn action(&self) -> Action {
        self.exposure.map_or(self.response.on_drift, |exposure| exposure.action)
    }

    pub fn severity(&self) -> Severity {
        self.exposure.map_or(self.response.severity, |exposure| exposure.severity)
    }

    pub fn wants_revert(&self) -> bool {
        self.action().writes() || (self.is_approved && self.is_requested)
    }

    /// Whether a write may widen access. Putting back what a revert overwrote undoes only our own narrowing.
    pub fn may_widen(&self) -> bool {
        self.response.allow_widening || self.is_approved || self.is_overwritten
    }

    /// Whether state is about to change, and has not been waited for as long as `max_hold`.
    pub fn awaits_state(&self) -> bool {
        matches!(self.source, Freshness::Applying | Freshness::Behind) && self.now < self.patience_ends()
    }

    pub fn patience_ends(&self) -> Timestamp {
        self.first_seen + self.response.max_hold
    }

    /// When the entries that explain the difference can be taken to have come.
    pub fn settles_at(&self) -> Timestamp {
        self.changed_at.unwrap_or(self.first_seen) + self.response.settle
    }

    pub fn is_settling(&self) -> bool {
        self.now < self.settles_at()
    }

    /// Until when a run that holds the lock is waited for. A crash leaves the lock for ever, but a run that writes is alive.
    pub fn lock_awaited_until(&self) -> Option<Timestamp> {
        let until = self.owner_wrote_at.map(|at| at + self.response.settle).max(Some(self.settles_at()));
        until.filter(|until| self.source == Freshness::Applying && *until > self.now)
    }

    /// When a provisional baseline has stood for `settle`, if it has yet to.
    pub fn provisional_until(&self) -> Option<Timestamp> {
        let Baseline::Provisional(appeared) = self.baseline else { return None };
        Some(appeared + self.response.settle).filter(|until| *until > self.now)
    }

    pub fn next_poll(&self) -> Timestamp {
        next_poll(self.changed_at.unwrap_or(self.first_seen), self.now)
    }

    /// Whether the sources, pauses or breakers can make a difference to the verdict.
    pub fn depends_on_conditions(&self) -> bool {
        !matches!(self.owned_by, OwnedBy::Google | OwnedBy::Nobody) && (self.differs || !self.lost.is_empty())
    }
}

/// Nothing announces that a lock was freed or that a look-up works again, so poll, ever more slowly.
pub(crate) fn next_poll(began: Timestamp, now: Timestamp) -> Timestamp {
    now + (now.duration_since(began) / 2).clamp(SignedDuration::from_secs(1), SignedDuration::from_mins(5))
}
