//! What an approval covers, at one place in one order of writes.

use driftwarden_model::record::{Revert, Warrant};

use crate::{
    account::{Account, ValueId},
    attribution::{Attribute, Writer, Writers, members},
    effects::Moment,
    roles::Role,
};

/// Orders with different speakers go on as one, so an approval can have lapsed in only some of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lapse {
    Never,
    Possible,
    Certain,
}

impl Attribute<'_> {
    pub fn is_approved_revert(&self, writer: &Writer<'_>) -> bool {
        writer.revert.and_then(|it| it.attributes.get(self.path)).is_some_and(|it| it.warrant == Warrant::Approval)
    }

    /// Whether on-call, or an owner who wants another value, has written since a revert to `value` was approved.
    pub fn lapse(
        &self,
        (revert, value): (&Revert, ValueId),
        account: &Account,
        [owners, on_call]: [Writers; 2],
    ) -> Lapse {
        let dissenters = if account.owners_value() == Some(value) { 0 } else { owners };
        let are_all_later = |speakers: Writers| speakers != 0 && self.later_speakers(revert, speakers) == speakers;
        match self.later_speakers(revert, dissenters | on_call) {
            0 => Lapse::Never,
            _ if are_all_later(dissenters) || are_all_later(on_call) => Lapse::Certain,
            _ => Lapse::Possible,
        }
    }

    /// Those of `speakers` who wrote after a revert was approved.
    fn later_speakers(&self, revert: &Revert, speakers: Writers) -> Writers {
        let approvals = self.history.sightings.iter().filter_map(|sighting| sighting.approved_at);
        let approved_at = approvals.filter(|at| *at <= revert.sent_at).max().unwrap_or(revert.sent_at);
        members(speakers).filter(|index| self.writers[*index].is_after(approved_at)).map(|index| 1 << index).sum()
    }

    /// Whether an earlier revert has overwritten another value of the owner's. A `raced` finding cannot be
    /// approved, so the approver did not know of it.
    pub fn has_lost_an_owners_write(
        &self,
        value: ValueId,
        Moment { account, speakers: [owners, _], .. }: &Moment,
    ) -> bool {
        account.is_raced
            && ![account.owners_value(), account.standing_fix()].contains(&Some(value))
            && self.writers_in(*owners).any(|it| it.role == Role::Owner)
    }
}
