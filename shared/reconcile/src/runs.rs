//! What a source's states say about the writes to an attribute.

use driftwarden_model::{
    journal::{SKEW, Window, Write},
    ownership::Ownership,
};
use jiff::Timestamp;
use serde_json::Value;

use crate::{
    account::ValueId,
    attribution::{Attribute, Writer},
    evidence::Freshness,
    roles::{Identity, Role},
};

impl<'a> Attribute<'a> {
    /// The role of a write's author, and whether the write may be the owner's all the same.
    pub fn role_of(&self, identity: &Identity<'a>, owners: &[&str], asked: Option<&Value>) -> (Role, bool) {
        let (write, role) = (identity.write, identity.role(owners));
        // A write whose last entry is lost seems to run for an hour. It does not speak for the owner after a later one.
        let is_later = |other: &Identity<'_>| other.write.earliest() > write.at && other.role(owners) == Role::Owner;
        if role == Role::Owner
            && write.ended.is_none()
            && asked.is_none()
            && self.context.identities.iter().any(is_later)
        {
            return (Role::Unknown, true);
        }
        if !identity.is_only_an_applier(owners) || !matches!(role, Role::Owner | Role::Applier) {
            return (role, role == Role::Unknown);
        }
        let is_in_a_run = role == Role::Owner || self.state_has_the_work_of(write, asked);
        // A run has one principal, so the lock and the state may be those of the run that wrote before.
        let shares_its_run = |other: &Identity<'_>| {
            let Write { actor, failed, at, .. } = other.write;
            (other.role(owners), failed) == (Role::Owner, &false)
                && *actor != write.actor
                && other.write.earliest() < write.latest()
                && self.saves().all(|saved_at| (saved_at < *at) == (saved_at < write.at))
                && self.context.touches(other.write, self.path)
        };
        match is_in_a_run {
            true if !self.context.identities.iter().any(shares_its_run) => (Role::Owner, false),
            // A run's value can have been overwritten before its state was read.
            _ => (identity.role_by_hand(Role::Applier), is_in_a_run || self.state_after(write).is_some()),
        }
    }

    /// Whether an applier's write passes for part of a run: the next state has its value, or is still to come.
    fn state_has_the_work_of(&self, write: &Write, asked: Option<&Value>) -> bool {
        let Some(saved_at) = self.state_after(write) else { return self.source > Freshness::Unlocked };
        self.history.claims.iter().skip(1).any(|claim| {
            (write.earliest()..=saved_at).contains(&claim.since)
                && asked.is_none_or(|asked| *asked == self.context.input.hasher.hash(&claim.value))
        })
    }

    /// When the owner of the source that claims the attribute last wrote anything of the resource.
    pub fn owner_wrote_at(&self) -> Option<Timestamp> {
        let declarers = match self.ownership {
            Ownership::Claimed(claim) => vec![claim.source.owner.as_str()],
            _ => self.context.declarers(),
        };
        let owners = self.context.identities.iter().filter(|identity| identity.role(&declarers) == Role::Owner);
        owners.map(|identity| identity.write.at).max()
    }

    /// When the states were written that can claim the attribute.
    pub fn saves(&self) -> impl Iterator<Item = Timestamp> {
        let counts = |location: &str| match self.ownership {
            Ownership::Claimed(claim) => claim.location == location,
            _ => true,
        };
        let saves = self.context.record.saves.iter().filter(move |(location, _)| counts(location));
        saves.flat_map(|(_, saves)| saves).copied()
    }

    /// The first of them that can have a write's effect.
    pub fn state_after(&self, write: &Write) -> Option<Timestamp> {
        self.saves().filter(|saved_at| is_state_after(*saved_at, write)).min()
    }

    pub fn is_saved(&self, writer: &Writer<'_>) -> bool {
        writer.write.is_some_and(|write| self.state_after(write).is_some())
    }

    /// Whether the state that followed a write claims a value that a revert had taken away by then. Nothing else would
    /// tell of that revert if the claim was the owner's word, and no copy.
    pub fn is_saved_after_a_revert(&self, writer: &Writer<'_>, value: ValueId) -> bool {
        let Some(saved_at) = writer.write.and_then(|write| self.state_after(write)) else { return false };
        let mut reverts = self.writers.iter().filter(|it| it.revert.is_some() && it.value != Some(value));
        self.claim_at(saved_at) == Some(value)
            && reverts.any(|it| it.latest > writer.earliest && it.earliest < saved_at)
    }

    /// Whether the state that followed an owner's write began to claim a value that a read found.
    pub fn is_vouched_for(&self, writer: &Writer<'_>) -> bool {
        let saved_at = writer.write.and_then(|write| self.state_after(write)).filter(|_| writer.role == Role::Owner);
        let claim = saved_at.and_then(|at| self.claim_at(at)).filter(|claim| self.sighted.contains(claim));
        claim.is_some() && claim != self.claim_at(writer.earliest)
    }

    /// The value that was claimed at a moment. The first claim can be older than the history says.
    pub fn claim_at(&self, moment: Timestamp) -> Option<ValueId> {
        let index = self.history.claims.iter().rposition(|claim| claim.since <= moment);
        self.claimed.get(index.unwrap_or_default()).copied()
    }

    /// Whether a write of this value, from this moment on, has the claim that it needs.
    pub fn is_claimed_after(&self, value: ValueId, moment: Timestamp) -> bool {
        let claims = &self.history.claims;
        let was_in_force = |index: usize| claims.get(index + 1).is_none_or(|next| next.since + SKEW >= moment);
        self.claimed.iter().enumerate().any(|(index, claimed)| *claimed == value && was_in_force(index))
    }

    /// State says what was last read, not what was meant, so a claim can be a copy of anyone's write.
    pub fn may_be_a_copy(&self, claim: usize) -> bool {
        let (claims, value) = (&self.history.claims, self.claimed[claim]);
        let made = Window { after: Some(claims[claim - 1].since - SKEW), by: claims[claim].since + SKEW };
        let sightings = &self.history.sightings;
        let was_live = |index: usize| {
            sightings[index].appeared.after <= Some(made.by)
                && sightings.get(index + 1).is_none_or(|next| Some(next.appeared.by) >= made.after)
        };
        let may_have_set = |it: &Writer<'_>| it.overlaps(made) && it.value.is_none_or(|asked| asked == value);
        (0..sightings.len()).any(|index| self.sighted[index] == value && was_live(index))
            || self.writers.iter().any(|writer| writer.role != Role::Owner && may_have_set(writer))
    }
}

/// Whether a state that was written at `saved_at` can have the effect of a write.
pub(crate) fn is_state_after(saved_at: Timestamp, write: &Write) -> bool {
    saved_at + SKEW >= write.at && write.started < Some(saved_at)
}
