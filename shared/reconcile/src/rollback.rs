//! Safety rule 5: which of a pipeline's writes count, and which changes are rollbacks.

use driftwarden_model::{
    AttrPath,
    journal::{SKEW, Write},
    ownership::Ownership,
    record::Release,
    rollout::Rollout,
};
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use crate::{
    Context,
    account::ValueId,
    attribution::{Attribute, Writer},
    baseline::Lineage,
    case::Case,
    roles::Role,
};

fn began(write: &Write) -> Timestamp {
    write.started.unwrap_or(write.at)
}

impl<'a> Attribute<'a> {
    fn rollouts(&self) -> impl Iterator<Item = &'a Rollout> + use<'a> {
        let ownership = self.ownership;
        let is_owners = move |rollout: &&Rollout| matches!(ownership, Ownership::Written(it) if it == rollout.owner);
        self.context.record.rollouts.iter().filter(is_owners)
    }

    /// Whether the owner's write of a value needs no rollout, or had one.
    pub fn is_announced(&self, writer: &Writer<'_>, value: ValueId) -> bool {
        let Context { record, input, observed, .. } = self.context;
        let Ownership::Written(owner) = self.ownership else { return true };
        let digest = self.digest_of(value);
        let has_come = |(path, announced): (&AttrPath, &Value)| {
            let past = record.history.get(path).into_iter().flat_map(|it| &it.sightings);
            // A value from before the write counts only if it was read after the write had surely begun.
            let begun = writer.earliest + SKEW * 2;
            let since =
                past.filter(|it| it.appeared.by > writer.earliest || it.last_read > Some(begun)).map(|it| &it.value);
            let mut values = since.chain(observed.map(|observed| observed.live.value(path)));
            match path == self.path {
                true => digest == Some(announced),
                false => values.any(|value| input.hasher.hash(value) == *announced),
            }
        };
        let covers = |rollout: &Rollout| {
            writer.write.is_some_and(|write| rollout.covers(write)) && rollout.attributes.iter().all(has_come)
        };
        // A pipeline often undoes a failed rollout only after it has announced the failure.
        let is_earlier = || {
            let mut sightings = self.history.sightings.iter().zip(&self.sighted);
            self.history.releases.iter().any(|release| Some(&release.value) == digest)
                || sightings.any(|(it, sighted)| *sighted == value && it.appeared.by < writer.earliest)
        };
        !input.policy.owners.get(owner).is_some_and(|owner| owner.require_rollout)
            || self.rollouts().any(|rollout| (rollout.failed && is_earlier()) || covers(rollout))
    }

    /// The write, if it is a deployment by the owner. A service account's write is one, announced or not.
    fn deployment(&self, writer: &Writer<'a>) -> Option<&'a Write> {
        let write = writer.write.filter(|_| writer.role == Role::Owner)?;
        let principal = &write.actor.as_ref()?.principal;
        let is_pipeline = principal.ends_with(".gserviceaccount.com") || principal.contains("/workloadIdentityPools/");
        let is_deployment = is_pipeline || self.rollouts().any(|rollout| rollout.covers(write));
        (is_deployment && matches!(self.ownership, Ownership::Written(_))).then_some(write)
    }

    /// The values that a deployment has replaced, oldest first, each with its sighting unless that has been dropped.
    pub fn releases(&self, candidates: &[Vec<usize>]) -> Vec<(Option<usize>, Release)> {
        // A deployment that was overwritten before any read is still the author of its value, whoever brings that back.
        let authors = |index: usize| {
            let is_brought_back = move |(at, writer): &(usize, &Writer<'a>)| {
                writer.value == Some(self.sighted[index])
                    && writer.earliest <= self.history.sightings[index].appeared.by
                    && self.deployment(writer).is_some()
                    && !candidates.iter().any(|known| known.contains(at))
            };
            let unread = self.writers.iter().enumerate().filter(is_brought_back).map(|(_, writer)| writer);
            self.writers_at(&candidates[index]).chain(unread)
        };
        let deployed_at = |index: usize| {
            let deployments = authors(index).filter_map(|it| Some((it, self.deployment(it)?)));
            deployments.map(|(writer, write)| (writer.asked.is_some(), began(write))).max().map(|(_, at)| at)
        };
        let was_expected = |index: &usize| {
            *index == 0
                || self.history.sightings[*index].accepted.is_some()
                || authors(*index).any(|writer| writer.role == Role::Owner)
        };
        let replaced = (0..candidates.len()).filter(was_expected).filter_map(|index| {
            let later = (index + 1..candidates.len()).filter(|later| self.sighted[*later] != self.sighted[index]);
            // A value that was brought back can have been deployed before this one.
            let own = authors(index).filter_map(|it| self.deployment(it)).map(began).min().filter(|_| index > 0);
            let replaced_at = later.filter_map(deployed_at).find(|at| Some(*at) >= own)?;
            Some((Some(index), Release { value: self.digests[index].clone(), replaced_at }))
        });
        self.history.releases.iter().map(|release| (None, release.clone())).chain(replaced).collect()
    }

    /// The first sighting after `from` in which a person went back to an earlier release.
    pub fn rollback_after(&self, from: usize, within: SignedDuration, lineage: &Lineage) -> Option<usize> {
        (from + 1..self.digests.len()).find(|&index| {
            let (value, appeared) = (&self.digests[index], self.history.sightings[index].appeared);
            let is_recent = |at: Timestamp| at + within > appeared.by;
            // Others' writes can have kept a deployed value from ever being agreed.
            let was_deployed = self.writers.iter().enumerate().any(|(at, writer)| {
                let made =
                    |earlier: usize| self.digests[earlier] == *value && lineage.candidates[earlier].contains(&at);
                self.deployment(writer).is_some_and(|write| is_recent(write.at))
                    && (writer.asked.as_ref() == Some(value) || (0..index).any(made))
            });
            let was_replaced = lineage.releases.iter().any(|(_, it)| it.value == *value && is_recent(it.replaced_at));
            Some(value) != lineage.agreed.map(|agreed| &self.digests[agreed])
                && (was_replaced || was_deployed)
                && self.is_by_hand(index, lineage)
        })
    }

    /// Whether someone other than an IaC run can have set a sighting. IaC returns to old values because they are stale.
    fn is_by_hand(&self, index: usize, lineage: &Lineage) -> bool {
        let others = self.writers_at(&lineage.candidates[index]).filter(|writer| writer.role != Role::Owner);
        others.filter_map(|writer| writer.identity).any(|it| it.role(&self.context.declarers()) != Role::Owner)
    }

    /// When the live value last appeared as a release. A revert that brings it back makes no new one.
    fn released_at(&self, lineage: &Lineage) -> Option<Timestamp> {
        let is_restored = |index: usize| {
            let mut writers = self.writers_at(&lineage.candidates[index]);
            writers.clone().any(|it| it.revert.is_some()) && !writers.any(|it| it.role.is_protected())
        };
        let mut live = (0..self.sighted.len()).filter(|index| self.sighted.get(*index) == self.sighted.last());
        let appeared = self.history.sightings[live.rfind(|index| !is_restored(*index))?].appeared;
        appeared.after.map(|_| appeared.by)
    }

    /// Whether a value that no request shows came during a failed rollout, whose own entries may be missing.
    pub fn may_be_a_failed_release(&self, index: usize, lineage: &Lineage) -> bool {
        let appeared = self.history.sightings[index].appeared;
        let is_during = |(start, end): (Timestamp, Timestamp)| start <= appeared.by && Some(end) >= appeared.after;
        !self.writers_at(&lineage.candidates[index]).any(Writer::is_explicit)
            && self.rollouts().any(|rollout| rollout.failed && is_during(rollout.span()))
    }

    /// Whether the agreed value is one that a failed rollout brought.
    pub fn agreed_release_failed(&self, lineage: &Lineage) -> bool {
        let agreed = lineage.agreed.map(|agreed| &self.digests[agreed]);
        let first = self.digests.iter().position(|digest| Some(digest) == agreed);
        let is_new = |index: &usize| *index > 0 && !self.history.is_accepted(&self.history.sightings[*index].value);
        if first.filter(is_new).is_some_and(|first| self.may_be_a_failed_release(first, lineage)) {
            return true;
        }
        self.rollouts().filter(|rollout| rollout.failed).any(|rollout| {
            let releases = lineage.releases.iter().map(|(_, release)| release);
            let times = releases.clone().map(|release| release.replaced_at);
            let first = times.clone().filter(|at| rollout.spans(*at)).min();
            let mut before_it = releases.filter(|release| Some(release.replaced_at) == first);
            times.max().is_some_and(|last| rollout.spans(last)) && before_it.all(|before| Some(&before.value) != agreed)
        })
    }
}

impl Context<'_> {
    /// Marks the rollbacks that show only beside other attributes.
    pub(crate) fn mark_related_rollbacks(&self, cases: &mut [Case<'_>]) {
        let owner_of = |case: &Case<'_>| match case.attribute.ownership {
            Ownership::Written(owner) => Some(owner.to_owned()),
            _ => None,
        };
        // A rollback moves several attributes at once, and putting any back could bring the bad version back.
        let rolled_back: Vec<_> = cases.iter().filter(|case| case.evidence.is_rollback).filter_map(owner_of).collect();
        for index in 0..cases.len() {
            let case = &cases[index];
            let is_related = || owner_of(case).is_some_and(|owner| rolled_back.contains(&owner));
            if case.evidence.differs
                && case.evidence.has_culprit()
                && (is_related() || self.repins_a_release(case, cases))
            {
                cases[index].evidence.is_rollback = true;
            }
        }
    }

    /// Whether a person changed which release serves, such as Cloud Run's `traffic`, soon after a release was made.
    fn repins_a_release(&self, case: &Case<'_>, cases: &[Case<'_>]) -> bool {
        let Some(observed) = self.observed.filter(|it| it.kind.selects_release(case.path())) else { return false };
        let is_recent = |at: Timestamp| at + case.evidence.response.rollback_window > case.actual().appeared.by;
        let was_released = |other: &Case<'_>| {
            observed.kind.is_release(other.path()) && other.attribute.released_at(&other.lineage).is_some_and(is_recent)
        };
        case.attribute.is_by_hand(case.actual, &case.lineage)
            && (cases.iter().any(was_released) || self.record.rollouts.iter().any(|it| is_recent(it.span().1)))
    }

    /// The longest `rollback_window` of any rule about the resource.
    pub(crate) fn longest_rollback_window(&self) -> SignedDuration {
        let policy = self.input.policy;
        let of_rules = policy.rules_about(self.record.subject()).map(|(_, rule)| rule.response.rollback_window);
        of_rules.fold(policy.defaults.rollback_window, SignedDuration::max)
    }
}
