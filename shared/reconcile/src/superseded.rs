//! The last resort for an owner's write that someone else may have replaced: a finding that only records it.
//!
//! The orders of writes know only the writes whose entries came, and take a lock's word that an applier's write was
//! part of a run. This does neither, so no such write passes in silence.

use driftwarden_model::{
    AttrPath,
    finding::{Action, Change, Finding, Status, Why},
    journal::{HORIZON, Window, Write},
};
use jiff::Timestamp;

use crate::{
    Context, Reconciled,
    attribution::{Attribute, Writer, Writers},
    case::{Case, candidate},
    evidence::{Candidate, OwnedBy},
    roles::Role,
    table,
};

impl<'a> Attribute<'a> {
    /// A writer that can have replaced an owner's write without a trace.
    fn unchecked_successor(&self, write: &Write, witnesses: Writers) -> Option<&Writer<'a>> {
        let may_be_owners = |it: &Writer<'_>| it.role == Role::Owner || (it.role == Role::Applier && it.may_be_owner);
        let owners = self.writer_of(write).filter(|writer| may_be_owners(writer) && writer.can_change)?;
        let read = self.context.record.reads.iter().find(|read| read.began >= owners.likely_end());
        let unread = Window { after: Some(owners.earliest), by: read.map_or(Timestamp::MAX, |read| read.ended) };
        let was_read = owners.value.is_some() && read.and_then(|read| self.value_at(read.began)) == owners.value;
        let is_applier =
            |it: &Writer<'_>| it.identity.is_some_and(|it| it.is_only_an_applier(&self.context.declarers()));
        // The orders put a value that no read found before the owner's write. It can as well have come after it.
        let is_unread = |it: &&Writer<'_>| {
            it.write.is_some() && it.latest > owners.earliest && it.value.is_some_and(|it| !self.sighted.contains(&it))
        };
        let others = self.writers_in(witnesses).chain(self.writers.iter().filter(is_unread));
        let mut others = others.filter(|it| it.write.is_none_or(|it| it.actor != write.actor));
        others.find(|other| match other.role {
            Role::Owner => other.latest > owners.earliest && is_applier(other),
            _ => !was_read && other.overlaps(unread),
        })
    }
}

impl<'a> Context<'a> {
    /// It is for a write that no finding has named. Returns whether the write needs no more thought.
    pub(crate) fn report_superseded(&self, write: &'a Write, cases: &[Case<'a>], result: &mut Reconciled) -> bool {
        let (now, (rule, response)) = (self.input.now, self.response_to(Change::Written));
        let owned = cases.iter().filter(|case| case.evidence.owned_by == OwnedBy::Owner);
        let mut rivals = owned.filter_map(|case| case.attribute.unchecked_successor(write, case.lineage.witnesses));
        let Some(rival) = rivals.next().filter(|_| response.on_drift != Action::Ignore || rule.is_none()) else {
            return write.at + HORIZON < now;
        };
        // An entry that is on its way may settle it.
        let due = rival.write.map_or(write.at, |rival| rival.at.max(write.at)) + response.settle;
        if now < due {
            result.record.reconcile_by(due);
            return false;
        }
        let [who, rival] = [Candidate { write: Some(write), ..candidate(rival) }, candidate(rival)];
        let [who, rival] = [who, rival].map(|it| table::names(&[it], ""));
        let why = Why {
            verdict: "superseded".to_owned(),
            text: format!(
                "A write by {who}, an owner, may have been replaced by one by {rival}, and no read can tell."
            ),
            next: format!("Ask {who} whether the resource is as they left it."),
            writes: vec![write.audit_id.clone()],
        };
        let draft = self.draft(
            self.notice_id(&write.operation),
            (&AttrPath::ROOT, Change::Written),
            (rule, response),
            Some(write),
        );
        let finding = Finding { why, action: Action::Record, status: Status::Recorded, ended_at: Some(now), ..draft };
        self.announce(finding, (response, false), None, result);
        true
    }
}
