//! What the author of a write is to an attribute's owner.

use driftwarden_model::{
    audit::Actor,
    claims::Lock,
    journal::{Apply, HORIZON, SKEW, Write},
    policy::{Identities, Memberships},
    record::Record,
};

use crate::{Conditions, Context, Input, own_calls::is_entry_of};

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
    /// Whether the API gave its operation in answer to one of our calls.
    pub is_our_operation: bool,
    is_our_principal: bool,
    fits_our_call: bool,
}

/// "Yes" if any answer is, and otherwise unknown if any is.
fn any(mut answers: impl Iterator<Item = Option<bool>> + Clone) -> Option<bool> {
    if answers.clone().any(|answer| answer == Some(true)) { Some(true) } else { answers.try_fold(false, |_, it| it) }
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

    /// Whether a lock may yet show that a recent write was part of a run.
    pub(crate) fn has_unplaced_applier(&self) -> bool {
        self.identities.iter().any(|identity| {
            let Write { failed, at, .. } = *identity.write;
            !failed && at + HORIZON > self.input.now && identity.role(&self.declarers()) == Role::Applier
        })
    }
}
