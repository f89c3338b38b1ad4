//! Which way each change moved access, and which of the changes to an owner's attributes are exposures.

use driftwarden_model::{
    AttrPath, Attributes,
    finding::{Access, Action, Change},
    kind::{Exposed, Kind, Step},
    ownership::Ownership,
};
use serde_json::Value;

use crate::{
    Context,
    case::Case,
    evidence::{Exposing, OwnedBy},
    exposure::merge_unmanaged,
    observed::Observed,
    roles::Role,
};

fn access_at(kind: &Kind, step: &Step, path: &AttrPath) -> Option<Access> {
    let below = step.changes.range(path.clone()..).take_while(|(changed, _)| path.covers(changed));
    below.filter(|(changed, _)| kind.includes(path, changed)).map(|(_, access)| *access).max()
}

/// The exposure that a change made or widened.
///
/// Not every attribute that can make one has a direction. Nor has a range that an open one took the place of, which
/// must come back as that goes, or its users are locked out.
fn exposure_by<'s>(kind: &Kind, step: &'s Step, case: &Case<'_>) -> Option<&'s Exposed> {
    let path = case.path();
    step.exposures.iter().find(|exposed| match case.evidence.access {
        Some(access) => access == Access::Widened && kind.bears_on(exposed, path),
        None if step.earlier.iter().any(|earlier| earlier.is(exposed)) => false,
        None if case.change == Change::Removed && exposed.shares_a_list_with(path) => true,
        None => exposed.path.overlaps(path) && kind.bears_on(exposed, path),
    })
}

impl Case<'_> {
    /// Whether someone is known to have made the change, and nobody but this party can have.
    pub fn is_only_by(&self, role: Role) -> bool {
        let candidates = &self.evidence.candidates;
        !candidates.is_empty() && candidates.iter().all(|candidate| candidate.role == role)
    }

    /// What Google or the attribute's own owner made is no exposure.
    pub fn is_by_its_owner_or_google(&self) -> bool {
        let has_owner = matches!(self.attribute.ownership, Ownership::Claimed(_) | Ownership::Written(_));
        self.is_only_by(Role::Google) || (has_owner && self.is_only_by(Role::Owner))
    }

    /// Whether the live value is one at which a revert stopped on purpose, on its way to the value that is still expected.
    fn is_partly_reverted(&self) -> bool {
        let reverts = &self.attribute.context.record.reverts;
        let last = reverts.iter().filter_map(|revert| revert.attributes.get(self.path())).next_back();
        last.is_some_and(|restored| restored.short_of == Some(self.difference().expected))
    }
}

impl<'a> Context<'a> {
    /// Adds each case's direction and exposure to its evidence.
    pub(crate) fn weighed(&self, mut cases: Vec<Case<'a>>) -> Vec<Case<'a>> {
        for case in &mut cases {
            case.evidence.is_overwritten = case.evidence.is_overwritten && !case.is_partly_reverted();
            match (case.exposure_seen(), &self.record.exposed_by_deletion) {
                (Some(seen), _) => self.weigh_undeclared(case, seen),
                (None, Some(exposed)) if case.change == Change::Deleted && case.evidence.differs => {
                    self.expose(case, exposed);
                }
                _ => {}
            }
        }
        merge_unmanaged(&mut cases);
        if let Some(observed) = self.observed {
            // A value that must stand lies between the owner's and a later, live one.
            let standing = self.weigh_step(observed, &mut cases, &observed.live.document, true);
            self.weigh_step(observed, &mut cases, standing.as_ref().unwrap_or(&observed.live.document), false);
        }
        cases
    }

    /// Weighs the changes that are live in `after`. Returns the document without them, if there are any.
    fn weigh_step(
        &self,
        observed: &Observed<'_>,
        cases: &mut [Case<'a>],
        after: &Value,
        are_live: bool,
    ) -> Option<Value> {
        let (kind, name) = (observed.kind, &self.record.name);
        let is_a_change = |case: &Case<'_>| {
            case.is_live == are_live
                && *case.expected != case.actual().value
                && case.evidence.owned_by != OwnedBy::Google
                && !(case.is_within_element || case.path().is_root() || case.exposure_seen().is_some())
        };
        let changed = Vec::from_iter((0..cases.len()).filter(|at| is_a_change(&cases[*at])));
        changed.first()?;
        let mut before = after.clone();
        for (path, raw) in changed.iter().filter_map(|at| self.edits(observed, &cases[*at], cases)).flatten() {
            kind.put(name, &mut before, &path, raw);
        }
        let mut step = kind.step(name, &before, after);
        // A secret's digest hides what the live value itself shows.
        step.exposures.extend(observed.exposures.iter().filter(|_| are_live && kind.can_be_exposed()).cloned());
        for at in changed {
            let case = &mut cases[at];
            case.evidence.access = access_at(kind, &step, case.path());
            if let Some(exposed) = exposure_by(kind, &step, case) {
                self.expose(case, exposed);
            }
        }
        Some(before)
    }

    /// Makes a change an exposure. One that is excused or ignored as such is still drift like any other.
    fn expose(&self, case: &mut Case<'a>, exposed: &Exposed) {
        let unread = Attributes::new();
        let live = self.observed.map_or(&unread, |observed| &observed.live.values);
        let exposed = Exposed { path: case.path().clone(), ..exposed.clone() };
        let handling = self.input.policy.response_to_exposure(self.record.subject(), &exposed, Some(case.change), live);
        case.evidence.access = Some(Access::Widened);
        if case.is_by_its_owner_or_google() || handling.action == Action::Ignore {
            return;
        }
        let (evidence, exposure) = (&mut case.evidence, exposed.exposure);
        (evidence.rule, evidence.response) = (handling.rule, handling.response);
        evidence.exposure =
            Some(Exposing { exposure, action: handling.action, severity: handling.severity, undeclared: None });
        // An exposure needs no claim to stay open, or to be reverted.
        if evidence.owned_by == OwnedBy::Nobody {
            evidence.owned_by = OwnedBy::Owner;
        }
    }
}
