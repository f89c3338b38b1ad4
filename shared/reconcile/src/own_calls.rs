//! Which audit entries are of our own calls, and what they show of a call whose answer never came.

use driftwarden_model::{
    AttrPath,
    journal::{SKEW, Window, Write},
    kind::iam::is_iam,
    record::{Record, Restored, Revert, RevertStage},
};
use jiff::SignedDuration;
use serde_json::Value;

use crate::{
    Context, Input,
    attempts::{expected_until, span},
    attribution::{Attribute, has_iam_apart, sets_iam_policy},
    roles::{Identity, Role},
};

/// How soon after its intent is stored a call usually reaches the API.
const TIME_TO_SEND: SignedDuration = SignedDuration::from_secs(5);

/// Without `--self-principal`, the entry of a call that has no operation id is known only by its time and its request.
pub(crate) fn looks_like(write: &Write, revert: &Revert, input: &Input<'_>) -> bool {
    let fits_method = match revert.attributes.keys().any(is_iam) {
        true => sets_iam_policy(write) || !input.live.kind().is_some_and(has_iam_apart),
        false => !sets_iam_policy(write),
    };
    let (at, latest) = match write.started {
        _ if revert.stage == RevertStage::Written => (write.started, revert.until + SKEW),
        Some(_) => (write.started, revert.sent_at + TIME_TO_SEND),
        None => (Some(write.at), revert.until + SKEW),
    };
    let asks_otherwise = |(path, restored): (&AttrPath, &Restored)| {
        let removal = || (is_iam(path) && write.touched.contains(path)).then(|| input.hasher.hash(&Value::Null));
        write.requested.get(path).cloned().or_else(removal).is_some_and(|asked| asked != restored.value)
    };
    fits_method
        // The entry that prompted a revert can bear a later time than the call, but it came before.
        && write.latest() > revert.sent_at
        && !revert.attributes.iter().any(asks_otherwise)
        && revert.operations.is_empty()
        && at.is_some_and(|at| (revert.sent_at - SKEW..=latest).contains(&at))
}

/// A call that worked has an entry, which must be this one if no other looks like it. Not so if its author has also
/// made a write that no call of ours explains.
pub(crate) fn is_entry_of(write: &Write, revert: &Revert, record: &Record, input: &Input<'_>) -> bool {
    let mut others = record.journal.writes.iter().filter(|other| other.operation != write.operation);
    let is_not_ours = |other: &Write| {
        let explains = |call: &Revert| call.operations.contains(&other.operation) || looks_like(other, call, input);
        !other.failed && !record.reverts.iter().any(explains)
    };
    revert.stage == RevertStage::Written
        && looks_like(write, revert, input)
        && !others.any(|it| looks_like(it, revert, input) || (it.actor == write.actor && is_not_ours(it)))
}

impl Context<'_> {
    /// Until a call has stored its operation's id, and always where the API gives none, its entry can pass for a stranger's.
    pub(crate) fn may_be_ours(&self, write: &Write) -> bool {
        let is_during = |revert: &Revert| write.overlaps(Window { after: Some(revert.read_at), by: revert.until });
        self.input.self_principal.is_none()
            && self.record.reverts.iter().any(|revert| revert.operations.is_empty() && is_during(revert))
    }

    /// Whether an audit entry shows that a call of ours reached the API while this one was being sent. Our first entries
    /// are not kept, so a last one that belongs to no answered call counts for as long as this one can run.
    pub(crate) fn has_entry_of(&self, revert: &Revert) -> bool {
        let sending = Window { after: Some(revert.sent_at), by: revert.until };
        let running = Window { by: span(revert).1, ..sending };
        let mut ours = self.identities.iter().filter(|it| it.role(&[]) == Role::Driftwarden);
        ours.any(|Identity { write, is_our_operation, .. }| {
            write.overlaps(sending) || (write.started.is_none() && write.overlaps(running) && !is_our_operation)
        })
    }

    /// Whether the API's answer to any attempt at a call, or an audit entry, shows that it was carried out.
    pub(crate) fn was_carried_out(&self, revert: &Revert) -> bool {
        let mut attempts = self.record.reverts.iter().filter(|it| it.request_id == revert.request_id);
        attempts.any(|attempt| attempt.stage == RevertStage::Written || self.has_entry_of(attempt))
    }

    /// Whether an audit entry shows that a call of ours ended within `window`.
    fn has_own_entry_that_ended(&self, window: Window) -> bool {
        let mut ours = self.identities.iter().filter(|it| it.role(&[]) == Role::Driftwarden).map(|it| it.write);
        ours.any(|write| write.overlaps(window) && write.latest() <= window.by + SKEW)
    }

    /// Whether the API's answer, or an entry that is or looks like ours, says that a call was sent.
    fn seems_sent(&self, revert: &Revert) -> bool {
        let mut writes = self.record.journal.writes.iter().filter(|_| self.input.self_principal.is_none());
        self.was_carried_out(revert) || writes.any(|write| looks_like(write, revert, self.input))
    }
}

impl Attribute<'_> {
    /// Whether a revert is likelier to have made a change than a write whose entries are missing.
    pub fn accounts_for(&self, revert: &Revert, appeared: Window) -> bool {
        let was_done = (revert.stage == RevertStage::Written && revert.until <= appeared.by)
            || self.context.has_own_entry_that_ended(appeared);
        let may_be_by_a_run = self.saves().any(|at| Some(at + SKEW) > appeared.after && at - SKEW <= appeared.by);
        let was_due = Some(expected_until(revert)) >= appeared.after;
        was_done || (!may_be_by_a_run && (was_due || self.context.seems_sent(revert)))
    }
}
