//! Writes that send back what their author read earlier, and so can wipe out a change without a trace.
//!
//! The orders take no entry to be missing while the reads fit. Where on-call has written too, that is not trusted:
//! a revert waits until Cloud Logging has been searched.

use driftwarden_model::journal::Window;

use crate::{
    attribution::{Attribute, Writer, Writers},
    baseline::Lineage,
    roles::Role,
};

impl Attribute<'_> {
    /// The writers since sighting `expected` that can have hidden a write, and so make a revert of `actual` wrong.
    pub fn possibly_stale(&self, expected: usize, actual: usize, lineage: &Lineage) -> Writers {
        let is_stale = |(index, writer): &(usize, &Writer<'_>)| {
            (expected + 1..=actual).any(|sighting| {
                self.may_have_restored(writer, sighting)
                    || (lineage.candidates[sighting].contains(index) && self.may_have_ended_a_fix(writer, lineage))
            })
        };
        let is_uncounted = |(_, it): &(usize, &Writer<'_>)| {
            !self.is_fully_counted(Window { after: Some(it.earliest), by: it.likely_end() })
        };
        self.writers.iter().enumerate().filter(is_stale).filter(is_uncounted).map(|(index, _)| 1 << index).sum()
    }

    /// On-call's repeat of a value that had been read makes it theirs if someone had changed it in between.
    fn may_have_restored(&self, writer: &Writer<'_>, sighting: usize) -> bool {
        let (seen, later) = (&self.history.sightings[sighting], self.history.sightings.get(sighting + 1));
        (writer.role, writer.can_change) == (Role::BreakGlass, true)
            && writer.may_have_set(&self.digests[sighting])
            && writer.likely_end() > seen.appeared.by
            && later.is_none_or(|later| writer.earliest <= later.appeared.by)
    }

    /// A value that came along with another change can be one that the owner had set before on-call's fix.
    /// A return to the owner's value ends the fix.
    fn may_have_ended_a_fix(&self, writer: &Writer<'_>, lineage: &Lineage) -> bool {
        writer.has_other_effects
            && !writer.role.is_protected()
            && lineage.in_some_order(|account| account.standing_fix().is_some())
    }
}
