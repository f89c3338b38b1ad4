//! When to ask Cloud Logging for a resource's entries, in case the feed has lost one.

use driftwarden_model::{
    finding::Reason,
    journal::{CAPACITY, HORIZON, SKEW, USUAL_DURATION},
    record::{RevertStage, Warrant},
};
use jiff::{SignedDuration, Timestamp};

use crate::{
    Context, Outcome, Reconciled,
    case::Case,
    evidence::{Baseline, OwnedBy, Proof},
    table::ASKING_THE_LOG,
};

/// The least time between two searches for one doubt. It is also the step on which doubts that hold nothing up
/// fall due, so that many resources share a call.
const MINUTE: SignedDuration = SignedDuration::from_mins(1);

/// A conclusion that a missing entry would overturn.
struct Doubt {
    /// The last read before the change.
    since: Timestamp,
    /// When the entries can be taken to be in the log.
    due: Timestamp,
}

fn on_the_minute(moment: Timestamp) -> Timestamp {
    Timestamp::from_second((moment.as_second().div_euclid(60) + 1) * 60).unwrap_or(moment)
}

impl Case<'_> {
    fn doubts(&self) -> impl Iterator<Item = Doubt> {
        self.unexplained_change()
            .into_iter()
            .chain(self.unchecked_change())
            .chain(self.weak_adoption())
            .chain(self.weak_reverts())
    }

    fn unexplained_change(&self) -> Option<Doubt> {
        let (verdict, evidence) = (self.verdict(), &self.evidence);
        let is_unexplained = match verdict.outcome {
            Outcome::Ignore | Outcome::InSync => false,
            Outcome::Hold(Reason::Unattributed) => true,
            _ => verdict.name() == ASKING_THE_LOG || (evidence.differs && evidence.candidates.is_empty()),
        };
        let since = self.actual().appeared.after.filter(|_| is_unexplained)?;
        Some(Doubt { since, due: evidence.settles_at() })
    }

    /// A write that is missing can be as old as the value that would be written back, within the horizon.
    fn unchecked_change(&self) -> Option<Doubt> {
        let sightings = &self.attribute.history.sightings[..self.actual];
        let expected = sightings.iter().rfind(|sighting| sighting.value == *self.expected)?;
        let since = if self.is_on_top { expected.appeared.after } else { expected.last_read }?;
        let since = since.max(self.evidence.now - HORIZON);
        (self.evidence.is_unchecked && self.evidence.wants_revert())
            .then(|| Doubt { since, due: self.evidence.settles_at() })
    }

    /// The owner's value was taken on trust, since no request shows it.
    fn weak_adoption(&self) -> Option<Doubt> {
        let Baseline::Provisional(by) = self.evidence.baseline else { return None };
        let adopted = self.attribute.history.sightings.iter().find(|sighting| sighting.appeared.by == by)?;
        Some(Doubt { since: adopted.appeared.after?, due: on_the_minute(by + self.evidence.response.settle) })
    }

    /// No entry shows that the change which a revert undid was a stranger's.
    fn weak_reverts(&self) -> impl Iterator<Item = Doubt> {
        let Self { attribute, lineage, evidence, .. } = self;
        attribute.context.record.reverts.iter().filter_map(move |revert| {
            let restored = revert.attributes.get(self.path()).filter(|_| revert.stage != RevertStage::Refused)?;
            let undone = attribute.sighting_at(revert.read_at).filter(|_| restored.warrant == Warrant::Policy)?;
            let mut candidates = attribute.likeliest_first(undone, lineage, true).into_iter();
            let is_weak = !candidates.any(|candidate| candidate.proof == Proof::Shown && candidate.has_ended);
            let since = attribute.history.sightings[undone].appeared.after.filter(|_| is_weak)?;
            Some(Doubt { since, due: on_the_minute(revert.until + evidence.response.settle) })
        })
    }
}

impl Context<'_> {
    /// Whether a search could still add to the journal. A full one has merged its writes, and would take them twice.
    pub(crate) fn can_search_log(&self) -> bool {
        self.record.journal.writes.len() < CAPACITY
    }

    /// Asks for a search if one is due, and otherwise sets the timer for the next.
    pub(crate) fn plan_log_search(&self, cases: &[Case<'_>], result: &mut Reconciled) {
        let (searches, now) = (self.record.log_searches, self.input.now);
        let owned = cases.iter().filter(|case| case.evidence.owned_by == OwnedBy::Owner && !case.is_within_element);
        let doubts = owned.filter(|_| self.can_search_log()).flat_map(Case::doubts);
        for Doubt { since, due } in doubts.filter(|it| searches.answered_at < Some(it.due) && now < it.due + HORIZON) {
            let failed_at = searches.tried_at.filter(|tried_at| *tried_at >= due);
            let next_try = failed_at.map_or(due, |at| at + at.duration_since(due).max(MINUTE));
            if now < next_try {
                result.record.reconcile_by(next_try);
                continue;
            }
            // A first entry can be older than the read, but the journal must not get back what it has dropped.
            let from = (since - USUAL_DURATION).max((since + SKEW).min(now - HORIZON));
            result.search_log_from = result.search_log_from.into_iter().chain([from]).min();
        }
    }
}
