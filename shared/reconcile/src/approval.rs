//! What an approval covers, at one place in one order of writes.

use driftwarden_model::record::{Revert, Warrant};

use crate::{
    account::ValueId,
    attribution::{Attribute, Writer, Writers, members},
    effects::Moment,
    roles::Role,
};

impl Attribute<'_> {
    pub fn is_approved_revert(&self, writer: &Writer<'_>) -> bool {
        writer.revert.and_then(|it| it.attributes.get(self.path)).is_some_and(|it| it.warrant == Warrant::Approval)
    }

    /// Those of `speakers` who wrote after a revert was approved.
    pub fn later_speakers(&self, revert: &Revert, speakers: Writers) -> Writers {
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
