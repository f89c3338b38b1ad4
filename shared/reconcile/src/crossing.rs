//! Keeping a call from crossing an earlier one whose outcome is unknown. Two that run together can land in either order.

use driftwarden_model::record::{Restored, Revert, RevertStage};
use jiff::Timestamp;

use crate::{attribution::Writer, case::Case};

/// A call that may yet write an attribute, and whose value no read has found.
struct CallInDoubt<'a> {
    revert: &'a Revert,
    restored: &'a Restored,
    until: Timestamp,
}

impl<'a> Case<'a> {
    fn calls_in_doubt(&self) -> impl Iterator<Item = CallInDoubt<'a>> {
        let attribute = &self.attribute;
        let is_unseen = |writer: &Writer<'_>| {
            let mut sightings = attribute.history.sightings.iter().zip(&attribute.sighted);
            !sightings.any(|(it, value)| Some(*value) == writer.value && it.appeared.by > writer.earliest)
        };
        attribute.writers.iter().filter_map(move |writer| {
            let revert =
                writer.revert.filter(|it| it.stage == RevertStage::Sending && writer.latest > self.evidence.now)?;
            let restored = revert.attributes.get(self.path())?;
            (!attribute.context.was_carried_out(revert) && is_unseen(writer)).then_some(CallInDoubt {
                revert,
                restored,
                until: writer.latest,
            })
        })
    }

    /// Until when an earlier call may yet write another value.
    pub(crate) fn crossing_call_until(&self) -> Option<Timestamp> {
        let expected = self.difference().expected;
        self.calls_in_doubt().filter(|call| *call.restored.expected() != expected).map(|call| call.until).max()
    }
}

/// Holds back the reverts that are `due` in a field where an earlier call may yet undo a value that is now to be left alone.
///
/// A call sends its whole field. Landing second, it would bring that value back, and no read would show the damage.
pub(crate) fn wait_for_neighbours(due: &[usize], cases: &mut [Case<'_>]) {
    let left_alone = cases.iter().enumerate().filter(|(at, case)| case.is_live && !due.contains(at));
    let hazards = Vec::from_iter(left_alone.flat_map(|(_, case)| {
        case.calls_in_doubt().filter(|call| !call.revert.guarded).map(|call| (case.path().steps().first(), call.until))
    }));
    for at in due {
        let (field, evidence) = (cases[*at].path().steps().first(), &mut cases[*at].evidence);
        let until = hazards.iter().filter(|(other, _)| *other == field).map(|(_, until)| *until).max();
        let until = until.map(|until| until.min(evidence.next_poll()));
        evidence.limits.confirming_until = evidence.limits.confirming_until.or(until);
    }
}
