//! Keeping the record small, and setting the time of the next reconcile.

use std::collections::{BTreeMap, BTreeSet};

use driftwarden_model::{
    AttrPath,
    journal::{HORIZON, Window, Write},
    ownership::Ownership,
    record::{Claimed, Record, RevertStage, Start},
};
use jiff::{SignedDuration, Timestamp};

use crate::{
    Context, LEASE, Outcome, Reconciled,
    attempts::{next_attempt, span},
    attribution::Writer,
    case::Case,
    evidence::{Baseline, OwnedBy, next_poll},
    history::{MAX_ADDED, added_entries},
    plan::{CALLS_A_REVERT, DAY},
    roles::Role,
    runs::is_state_after,
};

/// The most values, claims and earlier releases that are kept of one attribute, and the most recent reads and states.
const KEPT: usize = 16;

impl<'a> Context<'a> {
    pub(crate) fn tidy(&self, cases: &[Case<'a>], stored: &Record, result: &mut Reconciled) {
        let has_news = !result.updates.is_empty() || result.call.is_some();
        let record = &mut result.record;
        let is_crowded = record.untracked_since.is_some()
            || record.history.keys().filter(|path| !self.owners.is_listed(path)).count() > 2 * MAX_ADDED;
        let in_question = self.writes_in_question(cases);
        for of_attribute in cases.chunk_by(|one, other| one.path() == other.path()) {
            self.trim(of_attribute, cases, &in_question, is_crowded, record);
        }
        self.prune(cases, record);
        if !has_news && self.is_read_needless(stored, record) {
            // A sweep that finds nothing then costs no write to the store.
            (record.seen, record.reads) = (stored.seen.clone(), stored.reads.clone());
        }
        self.schedule(cases, record);
        if result.call.is_some() {
            // In case the revert function never gets to store its intent.
            record.reconcile_by(self.input.now + LEASE * 2);
        }
    }

    /// The writes on which some attribute's history still rests, each with that attribute. Only those are given whose
    /// other changes matter: those with a request, and those behind a change on top of a value that must stand.
    fn writes_in_question(&self, cases: &[Case<'a>]) -> Vec<(&'a AttrPath, &'a Write)> {
        let is_long_calm = |case: &Case<'_>| match case.lineage.calm[..] {
            [_] => true,
            [.., Some((since, _))] => since + HORIZON < self.input.now,
            _ => false,
        };
        let mut writes = BTreeMap::<_, Vec<_>>::new();
        for case in cases.iter().filter(|case| case.evidence.differs || !is_long_calm(case)) {
            for write in
                case.writers_to_keep().filter(|it| it.asked.is_some() || case.is_on_top).filter_map(|it| it.write)
            {
                // With two attributes, one is always another than the one that is trimmed.
                let known = writes.entry(&write.operation).or_default();
                if known.len() < 2 && known.iter().all(|(path, _)| *path != case.path()) {
                    known.push((case.path(), write));
                }
            }
        }
        writes.into_values().flatten().collect()
    }

    /// Drops the part of an attribute's history that no late entry can bear on, nor any of the writes `in_question`.
    fn trim(
        &self,
        cases: &[Case<'a>],
        all: &[Case<'a>],
        in_question: &[(&AttrPath, &Write)],
        is_crowded: bool,
        record: &mut Record,
    ) {
        let (case @ Case { lineage, evidence, .. }, now) = (&cases[0], self.input.now);
        let path = case.path();
        let Some(history) = record.history.get_mut(path) else { return };
        let (live, is_old) = (history.sightings.len() - 1, |by: Timestamp| by + HORIZON < now);
        let is_crowded = is_crowded && !self.owners.is_listed(path);

        // Without this change, such a write would seem to have changed nothing but the other attribute.
        let changes = history.sightings.iter().map(|sighting| sighting.appeared).filter(|it| it.after.is_some());
        let has_made_one = |(other, write): &(&AttrPath, &Write)| {
            *other != path && self.touches(write, path) && changes.clone().any(|it| write.overlaps(it))
        };
        let is_needed = !is_crowded && in_question.iter().any(has_made_one);

        // The fields of an element share its fate.
        let deciding = all.iter().find(|it| case.is_within_element && !it.is_within_element && it.path().covers(path));
        let deciding = deciding.unwrap_or(case);
        let is_let_be = matches!(deciding.verdict().outcome, Outcome::Record | Outcome::Ignore)
            && (deciding.evidence.owned_by != OwnedBy::Owner || path.is_root());
        // The sighting that a claim was copied from is all that keeps the claim from being believed.
        let is_disputed = matches!(evidence.baseline, Baseline::Disputed(_));
        let is_calm = !evidence.differs && history.findings.is_empty() && !is_disputed;
        let is_settled =
            is_calm && cases.len() == 1 && (live == 0 || (evidence.lost.is_empty() && evidence.pending.is_empty()));
        // Every order of writes passes through a calm read, so starting there changes no verdict.
        let mut calm = lineage.calm.iter().enumerate().filter_map(|(index, calm)| Some((index, (*calm)?)));
        let start = match lineage.calm[live] {
            _ if is_let_be => Some((live, (history.live().appeared.by, false))),
            Some(calm) if is_settled && is_crowded => Some((live, calm)),
            _ if live >= KEPT && !is_disputed => calm.find(|(index, _)| *index > 0),
            // If the acceptance ends, its change is judged again.
            _ if is_needed || self.record.has_standing_acceptance(path) => None,
            _ => calm.rfind(|(_, (since, _))| is_settled && is_old(*since)),
        };
        let first = start.map_or(0, |(index, _)| index);
        if let Some((_, (since, is_accepted))) = start.filter(|_| first > 0 || history.sightings[0].accepted.is_some())
        {
            history.sightings.drain(..first);
            let decided = history.sightings[0].accepted.take_if(|it| it.after <= Some(since)).map(|it| it.by);
            let is_made =
                |claim: &Claimed| (is_settled && first == live) || Some(claim.since) <= decided.max(Some(since));
            history.claims.drain(..history.claims.iter().rposition(is_made).unwrap_or(0));
            let is_accepted = is_accepted && !history.claims.is_empty();
            (history.start, history.since) = (if is_accepted { Start::Accepted } else { Start::Agreed }, since);
            let dropped = lineage.releases.iter().filter(|(index, _)| *index < Some(first));
            history.releases = dropped.map(|(_, release)| release.clone()).collect();
        }
        if history.sightings.len() > KEPT {
            let claim = history.claims.last().filter(|_| is_disputed).map(|claim| &claim.value);
            let copied =
                history.sightings.iter().position(|sighting| Some(&sighting.value) == claim).map(|at| at + first);
            let rollbacks = cases.iter().map(|case| case.rollback);
            let accepted = history.sightings.iter().rposition(|it| it.accepted.is_some()).map(|at| at + first);
            let needed =
                Vec::from_iter(rollbacks.chain([lineage.agreed, lineage.standing, copied, accepted]).flatten());
            history.sightings.remove((1..live).find(|at| !needed.contains(&(at + first))).unwrap_or(1));
        }
        if history.claims.len() > KEPT {
            history.claims.remove(1);
        }
        // A failed rollout matters for as long as its value is the agreed one.
        let (oldest, has_rollback) = (now - self.longest_rollback_window(), has_rollback(all));
        let last = lineage.releases.iter().map(|(_, release)| release.replaced_at).max();
        let failed = self.record.rollouts.iter().find(|it| it.failed && last.is_some_and(|last| it.spans(last)));
        let is_failed = |at| failed.is_some_and(|failed| failed.spans(at));
        history.releases.retain(|it| has_rollback || it.replaced_at > oldest || is_failed(it.replaced_at));
        history.releases.drain(..history.releases.len().saturating_sub(KEPT));

        let appeared = history.live().appeared;
        let is_release = self.observed.is_some_and(|observed| observed.kind.is_release(path));
        let is_recent = !is_old(appeared.by) || (is_release && (appeared.by > oldest || has_rollback));
        let is_claimed_otherwise = matches!(case.attribute.ownership, Ownership::Conflict(..))
            || history.claims.last().is_some_and(|it| it.value != history.live().value);
        // Without a recent acceptance, the writes that it overruled would be in doubt again.
        let is_accepted = (history.is_accepted(&history.live().value) && is_claimed_otherwise)
            || history.live().accepted.is_some_and(|accepted| !is_old(accepted.by));
        let is_at_rest =
            (is_let_be || is_settled) && history.sightings.len() == 1 && history.releases.is_empty() && !is_accepted;
        if is_at_rest && (path.is_root() || is_crowded || appeared.after.is_none() || !(is_recent || is_needed)) {
            record.history.remove(path);
        }
    }

    /// Drops the writes, reverts, rollouts, reads and states that nothing rests on.
    fn prune(&self, cases: &[Case<'a>], record: &mut Record) {
        let now = self.input.now;
        let kept = cases.iter().filter(|case| record.history.contains_key(case.path()));
        let witnesses: Vec<_> = kept.flat_map(Case::writers_to_keep).collect();
        let operations = BTreeSet::from_iter(witnesses.iter().filter_map(|writer| Some(&writer.write?.operation)));
        let calls = BTreeSet::from_iter(witnesses.iter().filter_map(|writer| Some(writer.revert?.sent_at)));
        let Record { journal, history, reverts, rollouts, reads, saves, claims, untracked_since, .. } = record;

        let unread = Window { after: untracked_since.or(Some(self.input.read_at)), by: now };
        // Only its entry shows that a call with no answer was carried out.
        let unanswered = reverts.iter().filter(|it| it.stage == RevertStage::Sending && calls.contains(&it.sent_at));
        let windows =
            Vec::from_iter(unanswered.map(span).map(|(after, by)| Window { after: Some(after), by }).chain([unread]));
        let is_needed =
            |it: &Write| windows.iter().any(|window| it.overlaps(*window)) || operations.contains(&it.operation);
        journal.writes.retain(|it| it.at + HORIZON > now || is_needed(it));
        journal.compact();
        reverts.retain(|revert| revert.until + DAY > now || calls.contains(&revert.sent_at));
        let most = self.input.policy.limits.reverts_per_resource.saturating_mul(CALLS_A_REVERT);
        reverts.drain(..reverts.len().saturating_sub(most.max(KEPT)));

        let oldest = now - self.longest_rollback_window().max(HORIZON);
        rollouts.retain(|rollout| {
            let mut releases =
                cases.iter().filter_map(|case| case.lineage.releases.iter().map(|it| it.1.replaced_at).max());
            rollout.span().1 > oldest
                || has_rollback(cases)
                || journal.writes.iter().any(|write| rollout.covers(write))
                || (rollout.failed && releases.any(|at| rollout.spans(at)))
        });

        let mut around = BTreeSet::from([0]);
        let spans = journal.writes.iter().flat_map(|it| [it.likely_end(), it.latest()].map(|end| (it.earliest(), end)));
        for (earliest, latest) in spans.chain(reverts.iter().filter(|it| calls.contains(&it.sent_at)).map(span)) {
            around.extend(reads.iter().rposition(|read| read.ended < earliest));
            around.extend(reads.iter().position(|read| read.began >= latest));
        }
        // Without the read that first found a change, all the writes before it could have landed in any order.
        for appeared in history.values().flat_map(|history| &history.sightings).map(|sighting| sighting.appeared) {
            let is_explained = || journal.writes.iter().any(|write| write.overlaps(appeared));
            around.extend(reads.iter().position(|read| read.ended == appeared.by).filter(|_| is_explained()));
        }
        retain_recent(reads, &around, now, |read| read.began);
        saves.retain(|location, _| claims.contains_key(location));
        for saves in saves.values_mut() {
            let after =
                journal.writes.iter().filter_map(|write| saves.iter().position(|at| is_state_after(*at, write)));
            retain_recent(saves, &after.collect(), now, |at| *at);
        }
    }

    fn is_read_needless(&self, stored: &Record, record: &Record) -> bool {
        let (Some(before), Some(after)) = (&stored.seen, &record.seen) else { return false };
        let is_same = match self.observed.filter(|_| after.document.is_some()) {
            // A secret that a source has just marked must leave the store.
            Some(observed) => {
                observed.previous.as_ref().is_some_and(|previous| previous.values == observed.live.values)
                    && (before.document == after.document || record.secrets().is_empty())
            }
            None => before.document == after.document,
        };
        let counter = |record: &Record| record.reads.last().map(|read| read.counter);
        let unread = Window { after: Some(before.at), by: self.input.now };
        is_same
            && before.iam == after.iam
            && counter(stored) == counter(record)
            && stored.history.keys().eq(record.history.keys())
            && !record.journal.writes.iter().any(|write| write.overlaps(unread))
            && !record.reverts.iter().any(|revert| span(revert).1 > before.at)
    }

    fn schedule(&self, cases: &[Case<'a>], record: &mut Record) {
        let now = self.input.now;
        let mut times = Vec::new();
        for case in cases.iter().filter(|case| !case.is_within_element) {
            let verdict = case.verdict();
            times.extend(verdict.recheck);
            times.extend(
                case.evidence
                    .limits
                    .retry
                    .filter(|_| verdict.allows_write())
                    .and_then(next_attempt)
                    .filter(|at| *at > now),
            );
            times.extend(case.evidence.limits.confirming_until.filter(|at| *at > now));
        }
        times.extend(record.reverts.iter().filter(|revert| revert.is_leased(now)).map(|revert| revert.until));
        times.extend(record.untracked_since.filter(|_| added_entries(record, self.owners) < MAX_ADDED).map(|_| now));

        // Once a later run has written state, nothing shows any more that an applier's edit was no part of one.
        let is_blind = self.record.claims.keys().any(|location| !self.conditions.sources.contains_key(location));
        let parties = self.owners.parties();
        for identity in self.identities.iter().filter(|identity| !identity.write.failed) {
            let (write, has_role) =
                (identity.write, |role| parties.iter().any(|party| identity.role(&[party]) == role));
            let age = now.duration_since(write.at);
            if (write.actor.is_some() && has_role(Role::Unknown))
                || (is_blind && age < HORIZON && has_role(Role::Applier))
            {
                times.push(next_poll(write.at, now));
            }
            // A first entry comes before its change lands, and its last may be lost.
            if write.ended.is_none() && age < HORIZON && record.seen.is_some() {
                times.push(now + age.max(SignedDuration::from_secs(2)));
            }
        }
        times.into_iter().for_each(|at| record.reconcile_by(at));
    }
}

impl<'a> Case<'a> {
    /// Its witnesses, and the writers before them. Those give them their meaning, and time must not change a verdict.
    fn writers_to_keep(&self) -> impl Iterator<Item = &Writer<'a>> {
        let last = self.attribute.writers_in(self.witnesses).map(|writer| writer.latest).max();
        self.attribute.writers.iter().filter(move |writer| Some(writer.earliest) <= last)
    }
}

/// What shows a change to be a rollback is kept for as long as the change, or time alone would let it be reverted.
fn has_rollback(cases: &[Case<'_>]) -> bool {
    cases.iter().any(|case| case.evidence.is_rollback)
}

/// Keeps the items at `needed`, the last one, and the latest of the last hour.
fn retain_recent<T>(items: &mut Vec<T>, needed: &BTreeSet<usize>, now: Timestamp, at: impl Fn(&T) -> Timestamp) {
    let (count, mut indexes) = (items.len(), 0..);
    items.retain(|item| {
        let index = indexes.next().unwrap_or_default();
        needed.contains(&index) || index + 1 == count || (index + KEPT >= count && at(item) + HORIZON > now)
    });
}
