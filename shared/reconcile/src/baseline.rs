//! What all the possible orders of writes agree on, and whose writes they leave in doubt.

use driftwarden_model::record::Release;
use jiff::Timestamp;
use serde_json::Value;

use crate::{
    account::{Account, ValueId},
    attribution::{Attribute, Writer, Writers, members},
    evidence::{Baseline, Dispute},
    orders::{Authors, Survey},
    roles::Role,
};

/// What an attribute's history adds up to.
pub(crate) struct Lineage {
    /// How it can stand now.
    accounts: Vec<(Account, Authors)>,
    /// For each sighting, the writers that can have set it.
    pub candidates: Vec<Vec<usize>>,
    /// The last sighting whose value is the owner's or an approver's in every order.
    pub agreed: Option<usize>,
    /// A later one that must not be undone in any: on-call's, Google's, or the owner's before it is confirmed.
    pub standing: Option<usize>,
    /// For each sighting, the read from which the history could start, and whether it would start as accepted.
    pub calm: Vec<Option<(Timestamp, bool)>>,
    /// Each with the sighting that it is from, unless that has been dropped.
    pub releases: Vec<(Option<usize>, Release)>,
    pub witnesses: Writers,
}

/// The writes of an owner or of on-call that the expected value does not account for.
#[derive(Default)]
pub(crate) struct Unaccounted {
    /// Their value, whatever it was, may be gone.
    pub lost: Writers,
    /// Their value may be the live one, or may be about to land.
    pub pending: Writers,
    /// Whether a revert can have overwritten a lost one.
    pub is_raced: bool,
}

impl Lineage {
    pub fn in_some_order(&self, holds: impl Fn(&Account) -> bool) -> bool {
        self.accounts.iter().any(|(account, _)| holds(account))
    }

    /// The writers that can have had the last word for the owner, or for on-call.
    pub fn speakers(&self) -> Writers {
        self.accounts.iter().fold(0, |all, (_, authors)| all | authors.owners_value | authors.fix)
    }

    fn in_every_order(&self, value: impl Fn(&Account) -> Option<ValueId>) -> Option<ValueId> {
        value(&self.accounts[0].0).filter(|first| !self.in_some_order(|account| value(account) != Some(*first)))
    }
}

impl<'a> Attribute<'a> {
    pub fn lineage(&self) -> Lineage {
        let Survey { accounts, candidates, agreed, calm, witnesses } = self.try_every_order();
        let candidates: Vec<_> = candidates.into_iter().map(|writers| Vec::from_iter(members(writers))).collect();
        let releases = self.releases(&candidates);
        let mut lineage = Lineage { accounts, candidates, agreed, standing: None, calm, releases, witnesses };
        let last_with = |value: ValueId, holds: &dyn Fn(usize) -> bool| {
            (0..self.sighted.len()).rfind(|index| self.sighted[*index] == value && holds(*index))
        };
        // A state or a read can rule out the other orders only after the value has gone.
        if let Some(value) = lineage.in_every_order(Account::expected).filter(|it| Some(*it) != self.agreed(&lineage)) {
            lineage.agreed = last_with(value, &|_| true).or(agreed);
        }
        let is_protected = |index: usize| self.writers_at(&lineage.candidates[index]).any(|it| it.role.is_protected());
        let standing = lineage.in_every_order(Account::standing).filter(|it| Some(*it) != self.agreed(&lineage));
        lineage.standing = standing.and_then(|value| last_with(value, &is_protected));
        lineage
    }

    fn agreed(&self, lineage: &Lineage) -> Option<ValueId> {
        lineage.agreed.map(|agreed| self.sighted[agreed])
    }

    /// What the owner expects, and how far that can be trusted.
    pub fn baseline(&self, lineage: &Lineage) -> (&'a Value, Baseline) {
        let (history, agreed) = (self.history, lineage.agreed.map(|agreed| &self.history.sightings[agreed].value));
        let is_accepted = agreed.is_some_and(|agreed| history.is_accepted(agreed))
            && lineage.in_every_order(Account::expected) == self.agreed(lineage);
        let Some(&claim) = self.claimed.last().filter(|it| Some(**it) != self.agreed(lineage) && !is_accepted) else {
            let index = lineage.agreed.unwrap_or_default();
            // The orders can differ in what is expected, although no write is known that could say why.
            let mut unsigned = lineage.accounts.iter().filter(|(_, authors)| authors.owners_value == 0);
            let is_undecided = unsigned.any(|(account, _)| account.expected() != self.agreed(lineage));
            let trust =
                if is_undecided { Baseline::Disputed(Dispute::MixedWriters) } else { self.trust_in(index, lineage) };
            return (&history.sightings[index].value, trust);
        };
        let confirmed = |account: &Account| account.word.filter(|word| word.is_confirmed).map(|word| word.value);
        if !self.sighted.contains(&claim) || lineage.in_every_order(confirmed) == Some(claim) {
            return (&history.claims[self.claimed.len() - 1].value, Baseline::NeverSeen);
        }
        let owners = lineage.accounts.iter().filter(|(account, _)| account.owners_value() == Some(claim));
        let dispute = match owners.map(|(_, authors)| authors.owners_value).reduce(|all, more| all | more) {
            None => Dispute::Absorbed,
            Some(all) if self.writers_in(all).any(|writer| writer.role == Role::Unknown) => Dispute::UnknownWriter,
            Some(_) => Dispute::MixedWriters,
        };
        (agreed.unwrap_or(&history.claims[0].value), Baseline::Disputed(dispute))
    }

    /// A value that no request shows is provisional, since a stranger's entry can still claim it.
    pub fn trust_in(&self, index: usize, lineage: &Lineage) -> Baseline {
        let sighting = &self.history.sightings[index];
        let is_shown = self.writers_at(&lineage.candidates[index]).any(|writer| writer.asked.is_some());
        if index == 0 || is_shown || sighting.accepted.is_some() {
            return Baseline::Verified;
        }
        Baseline::Provisional(sighting.appeared.by)
    }

    /// What is in doubt when the sighting `actual` is held against `expected`.
    pub fn unaccounted(&self, lineage: &Lineage, expected: &Value, actual: usize) -> Unaccounted {
        let named: Writers = lineage.candidates[actual].iter().map(|index| 1 << index).sum();
        let (mut found, actual) = (Unaccounted::default(), self.sighted[actual]);
        let (expected, standing) = (self.id_of(expected), lineage.standing.map(|standing| self.sighted[standing]));
        // The agreed value is not the baseline while a claim that was never seen live takes its place.
        let accounted = [expected, self.id_of(self.baseline(lineage).0)];
        // What a revert overwrote is put back first. A write that was lost before it is reported then.
        let awaits_put_back = |account: &Account| expected.is_some() && account.overwritten() == expected;
        for (account, authors) in lineage.accounts.iter().filter(|(account, _)| !awaits_put_back(account)) {
            let mut lost = 0;
            match account.owners_value().filter(|it| !accounted.contains(&Some(*it))) {
                Some(value) if value == actual => found.pending |= authors.owners_value,
                Some(value) if authors.owners_value != 0 => {
                    lost = authors.owners_value | self.owners_behind(value, lineage)
                }
                _ => {}
            }
            lost |= match account.fix.filter(|_| account.has_open_fix()) {
                Some(fix) if fix.stands && Some(fix.value) == standing => 0,
                // A write that can have made the change is named for that, whatever it set in this order.
                Some(fix) if fix.stands && (fix.value == actual || (Some(actual) != expected && !account.is_raced)) => {
                    authors.fix & !named
                }
                Some(_) => authors.fix,
                None => 0,
            };
            found.lost |= lost;
            found.is_raced |= account.is_raced && self.writers_in(lost).any(|writer| writer.role != Role::Unknown);
        }
        for (index, writer) in self.writers.iter().enumerate() {
            let is_protected = matches!(writer.role, Role::Owner | Role::BreakGlass | Role::Applier | Role::Unknown);
            let may_yet_land = lineage.accounts.iter().any(|(_, authors)| authors.landed & (1 << index) == 0);
            let is_running = !writer.has_ended && writer.likely_end() > self.context.input.now && may_yet_land;
            if is_protected && is_running && (writer.value.is_none() || writer.value != expected) {
                found.pending |= 1 << index;
            } else if self.is_unanswered_fix(writer, lineage) {
                found.lost |= 1 << index;
            }
        }
        found.pending &= !found.lost;
        found
    }

    /// The owner's finished writes that can have set a value when it last appeared. Later ones only repeated it.
    fn owners_behind(&self, value: ValueId, lineage: &Lineage) -> Writers {
        let last = self.sighted.iter().rposition(|sighted| *sighted == value);
        let candidates = last.into_iter().flat_map(|last| &lineage.candidates[last]);
        let is_owners = |it: &Writer<'_>| it.role == Role::Owner && it.has_ended;
        candidates.filter(|index| is_owners(&self.writers[**index])).map(|index| 1 << index).sum()
    }

    /// Whether on-call asked for a value that no read found, in a call whose end was never heard, and had the last word.
    /// The orders let such a call fail, but it can as well have been overwritten by one whose entries are missing too.
    fn is_unanswered_fix(&self, writer: &Writer<'_>, lineage: &Lineage) -> bool {
        let mut acceptances = self.history.sightings.iter().filter_map(|sighting| sighting.accepted);
        (writer.role, writer.has_ended) == (Role::BreakGlass, false)
            && writer.earliest > self.since()
            && writer.value.is_some_and(|value| !self.sighted.contains(&value))
            && !acceptances.any(|accepted| accepted.by > writer.earliest)
            && !self.writers_in(lineage.speakers()).any(|speaker| speaker.earliest > writer.earliest)
    }
}
