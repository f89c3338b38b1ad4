//! What the author of a write is to an attribute's owner.

use driftwarden_model::{
    AttrPath,
    audit::Actor,
    claims::Lock,
    journal::{Apply, HORIZON, SKEW, Window, Write},
    kind::iam::is_iam,
    policy::{Identities, Memberships},
    record::{Record, Restored, Revert, RevertStage},
};
use jiff::SignedDuration;
use serde_json::Value;

use crate::{
    Conditions, Context, Input,
    attribution::{has_iam_apart, sets_iam_policy},
};

/// How soon after its intent is stored a call usually reaches the API.
const TIME_TO_SEND: SignedDuration = SignedDuration::from_secs(5);

/// What a writer is to one attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Owner,
    /// On-call.
    BreakGlass,
    Google,
    Driftwarden,
    /// One of the owner's `appliers`, where nothing shows that the write was part of an IaC run.
    Applier,
    Stranger,
    /// The entry names nobody, or a group could not be looked up.
    Unknown,
}

impl Role {
    /// Whether what it sets is never undone without approval.
    pub fn is_protected(self) -> bool {
        matches!(self, Self::Owner | Self::BreakGlass | Self::Google)
    }
}

/// Which of the policy's lists have the author of a write. `None` depends on a group that could not be looked up.
pub(crate) struct Identity<'a> {
    pub write: &'a Write,
    /// Each owner's name, with the answers of its `principals` and its `appliers`.
    owners: Vec<(&'a str, [Option<bool>; 2])>,
    break_glass: Option<bool>,
    is_our_operation: bool,
    is_our_principal: bool,
    fits_our_call: bool,
}

/// "Yes" if any answer is, and otherwise unknown if any is.
fn any(mut answers: impl Iterator<Item = Option<bool>> + Clone) -> Option<bool> {
    if answers.clone().any(|answer| answer == Some(true)) { Some(true) } else { answers.try_fold(false, |_, it| it) }
}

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
        && !revert.attributes.iter().any(asks_otherwise)
        && revert.operations.is_empty()
        && at.is_some_and(|at| (revert.sent_at - SKEW..=latest).contains(&at))
}

/// A call that worked has an entry, which must be this one if no other looks like it.
fn is_entry_of(write: &Write, revert: &Revert, record: &Record, input: &Input<'_>) -> bool {
    let mut others = record.journal.writes.iter().filter(|other| other.operation != write.operation);
    revert.stage == RevertStage::Written
        && looks_like(write, revert, input)
        && !others.any(|it| looks_like(it, revert, input))
}

impl<'a> Identity<'a> {
    pub fn of(write: &'a Write, record: &Record, input: &Input<'a>) -> Self {
        let memberships = Memberships::from_iter(write.memberships.iter().cloned());
        let actor = write.actor.as_ref();
        let lists = |list: &Identities| list.includes(actor?, &memberships);
        let owners = input.policy.owners.iter();
        // On-call is still on-call when acting through a service account.
        let origin = actor.and_then(|actor| actor.via.first()).map(Actor::new);
        let by_origin = origin.map(|origin| input.policy.break_glass.includes(&origin, &memberships));
        Self {
            write,
            owners: owners.map(|(name, it)| (name.as_str(), [lists(&it.principals), lists(&it.appliers)])).collect(),
            break_glass: any(by_origin.into_iter().chain([lists(&input.policy.break_glass)])),
            is_our_operation: record.reverts.iter().any(|revert| revert.operations.contains(&write.operation)),
            is_our_principal: actor
                .is_some_and(|actor| actor.via.is_empty() && input.self_principal == Some(&actor.principal)),
            fits_our_call: input.self_principal.is_none()
                && record.reverts.iter().any(|it| is_entry_of(write, it, record, input)),
        }
    }

    /// Its role where these are the owners.
    pub fn role(&self, owners: &[&str]) -> Role {
        let listed =
            |list: usize| any(self.owners.iter().filter(|(it, _)| owners.contains(it)).map(|(_, it)| it[list]));
        match (listed(0), listed(1), self.write.apply) {
            _ if self.is_our_operation => Role::Driftwarden,
            (Some(true), ..) => Role::Owner,
            _ if self.is_our_principal => Role::Driftwarden,
            _ if self.write.by_google => Role::Google,
            (None, ..) | (_, None, _) => Role::Unknown,
            (_, Some(true), Apply::Inside) => Role::Owner,
            (_, Some(true), Apply::Unknown) => Role::Applier,
            (_, Some(false), _) if self.fits_our_call => self.role_by_hand(Role::Driftwarden),
            _ => self.role_by_hand(Role::Stranger),
        }
    }

    /// Whether these owners have the author among their `appliers` and not their `principals`.
    pub fn is_only_an_applier(&self, owners: &[&str]) -> bool {
        let mut lists = self.owners.iter().filter(|(it, _)| owners.contains(it)).map(|(_, lists)| lists);
        lists.clone().all(|it| it[0] != Some(true)) && lists.any(|it| it[1] == Some(true))
    }

    /// Its role if the write was no part of the owner's work: on-call, or else `otherwise`.
    pub fn role_by_hand(&self, otherwise: Role) -> Role {
        self.break_glass.map_or(Role::Unknown, |is_on_call| if is_on_call { Role::BreakGlass } else { otherwise })
    }

    /// Whether the write was part of a run, as far as the locks and generations show now.
    pub fn apply_shown(&self, record: &Record, conditions: &Conditions) -> Apply {
        let write = self.write;
        let mut answer = Apply::Unknown;
        for (location, _) in record.claims.iter().filter(|(_, claims)| self.role(&[&claims.owner]) == Role::Applier) {
            let Some(source) = conditions.sources.get(location) else { return Apply::Unknown };
            match source.lock {
                Lock::Applying { since } if since <= Some(write.started.unwrap_or(write.at) + SKEW) => {
                    return Apply::Inside;
                }
                Lock::Applying { .. } | Lock::Free if source.written_at + SKEW < write.at => answer = Apply::Outside,
                _ => return Apply::Unknown,
            }
        }
        answer
    }
}

impl<'a> Context<'a> {
    /// The owners whose sources declare the resource.
    pub(crate) fn declarers(&self) -> Vec<&'a str> {
        self.record.claims.values().map(|claims| claims.owner.as_str()).collect()
    }

    /// Until a call has stored its operation's id, and always where the API gives none, its entry can pass for a stranger's.
    pub(crate) fn may_be_ours(&self, write: &Write) -> bool {
        let is_during = |revert: &Revert| write.overlaps(Window { after: Some(revert.read_at), by: revert.until });
        self.input.self_principal.is_none()
            && self.record.reverts.iter().any(|revert| revert.operations.is_empty() && is_during(revert))
    }

    /// Whether an audit entry shows that a call of ours reached the API while this one was being sent.
    pub(crate) fn has_entry_of(&self, revert: &Revert) -> bool {
        let sending = Window { after: Some(revert.sent_at), by: revert.until };
        self.identities.iter().any(|it| it.role(&[]) == Role::Driftwarden && it.write.overlaps(sending))
    }

    /// Whether the API's answer to any attempt at a call, or an audit entry, shows that it was carried out.
    pub(crate) fn was_carried_out(&self, revert: &Revert) -> bool {
        let mut attempts = self.record.reverts.iter().filter(|it| it.request_id == revert.request_id);
        attempts.any(|attempt| attempt.stage == RevertStage::Written || self.has_entry_of(attempt))
    }

    /// Whether an audit entry shows that a call of ours ended within `window`.
    pub(crate) fn has_own_entry_that_ended(&self, window: Window) -> bool {
        let mut ours = self.identities.iter().filter(|it| it.role(&[]) == Role::Driftwarden).map(|it| it.write);
        ours.any(|write| write.overlaps(window) && write.latest() <= window.by + SKEW)
    }

    /// Whether the API's answer, or an entry that is or looks like ours, says that a call was sent.
    pub(crate) fn seems_sent(&self, revert: &Revert) -> bool {
        let mut writes = self.record.journal.writes.iter().filter(|_| self.input.self_principal.is_none());
        self.was_carried_out(revert) || writes.any(|write| looks_like(write, revert, self.input))
    }

    /// Whether a lock may yet show that a recent write was part of a run.
    pub(crate) fn has_unplaced_applier(&self) -> bool {
        self.identities.iter().any(|identity| {
            let Write { failed, at, .. } = *identity.write;
            !failed && at + HORIZON > self.input.now && identity.role(&self.declarers()) == Role::Applier
        })
    }
}
