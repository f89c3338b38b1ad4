//! Gathering the evidence about each attribute that has a history.

use std::{cmp::Reverse, rc::Rc, sync::LazyLock};

use driftwarden_model::{
    AttrPath, Attributes,
    claims::{Lock, is_element},
    digest::digest,
    finding::{Action, Change},
    journal::{SKEW, Write},
    kind::iam::is_iam,
    ownership::{Claim, Ownership},
    policy::Response,
    record::{Difference, Reported, Sighting},
};

use serde_json::Value;

use crate::{
    Context,
    attribution::{Attribute, Writer, Writers},
    baseline::{Lineage, Unaccounted},
    evidence::{Baseline, Candidate, Evidence, Freshness, Limits, OwnedBy, Proof},
    roles::Role,
    table::{self, Verdict},
};

/// An undeclared resource is a finding only if a rule asks about it.
static UNASKED: LazyLock<Response> = LazyLock::new(|| Response { on_drift: Action::Ignore, ..Response::default() });

/// One value of one attribute, held against the value that is expected in its place.
///
/// An attribute has two cases while someone's change lies on top of a value that must stand. The first holds the
/// standing value against the owner's, and the second holds the live value against the standing one.
pub(crate) struct Case<'a> {
    pub attribute: Rc<Attribute<'a>>,
    pub lineage: Rc<Lineage>,
    /// Whether it is the second of two.
    pub is_on_top: bool,
    /// The finding that it continues.
    pub earlier: Option<&'a Reported>,
    pub expected: &'a Value,
    /// The index of the sighting that is judged.
    pub actual: usize,
    /// Whether that value is live. Only then can it be reverted.
    pub is_live: bool,
    /// Whether it is a field of an element that came or went, which is one finding with all of its fields.
    pub is_within_element: bool,
    pub change: Change,
    pub evidence: Evidence<'a>,
    /// The writers that the evidence rests on, which the journal must keep.
    pub witnesses: Writers,
    /// Whether a revert may have overwritten a value that should have stood, and the right one is not live.
    pub has_overwritten: bool,
    /// The first sighting that is a rollback.
    pub rollback: Option<usize>,
}

impl<'a> Case<'a> {
    pub fn path(&self) -> &'a AttrPath {
        self.attribute.path
    }

    pub fn actual(&self) -> &'a Sighting {
        &self.attribute.history.sightings[self.actual]
    }

    pub fn verdict(&self) -> Verdict {
        table::verdict(&self.evidence)
    }

    pub fn finding_id(&self) -> String {
        let Context { record, input, .. } = self.attribute.context;
        let fresh =
            || digest(format!("{}\n{}\n{} {}", record.name, self.path(), input.now, self.is_on_top))[..16].to_owned();
        self.earlier.map_or_else(fresh, |earlier| earlier.finding.id.clone())
    }

    pub fn difference(&self) -> Difference {
        let expected = self.attribute.context.input.hasher.hash(self.expected);
        Difference { expected, sighting: self.actual().appeared.by }
    }
}

impl<'a> Context<'a> {
    /// In the order of their paths.
    pub(crate) fn cases(&'a self) -> Vec<Case<'a>> {
        let changes = self.changes_by_write();
        let (mut cases, mut element) = (Vec::new(), None::<&AttrPath>);
        for (path, history) in &self.record.history {
            let attribute = Rc::new(Attribute::new(self, (path, history), self.ownership(path), &changes));
            let (lineage, first) = (Rc::new(attribute.lineage()), cases.len());
            let (expected, baseline) = attribute.baseline(&lineage);
            let live = history.sightings.len() - 1;
            let mut add = |is_on_top, expected, baseline, actual, is_live| {
                cases.push(self.case((&attribute, &lineage), is_on_top, (expected, baseline), (actual, is_live)));
            };
            let is_owned = !matches!(attribute.ownership, Ownership::Google | Ownership::Nobody);
            match lineage.standing.filter(|_| is_owned).map(|standing| (standing, &history.sightings[standing].value)) {
                None => add(false, expected, baseline, live, true),
                Some((standing, value)) if *value == history.live().value => {
                    add(false, expected, baseline, standing, true)
                }
                Some((standing, value)) => {
                    add(false, expected, baseline, standing, false);
                    // State that has absorbed the standing value is no reason against going back to it.
                    let is_in_doubt = matches!(baseline, Baseline::Disputed(_) | Baseline::NeverSeen)
                        && history.claims.iter().skip(1).next_back().is_some_and(|claim| claim.value != *value);
                    add(
                        true,
                        value,
                        if is_in_doubt { baseline } else { attribute.trust_in(standing, &lineage) },
                        live,
                        true,
                    );
                }
            }
            if element.is_some_and(|element| element.covers(path)) {
                cases[first..].iter_mut().for_each(|case| case.is_within_element = true);
            } else {
                let claim = history.claims.last().map(|claim| &claim.value);
                let is_there = is_element(&history.live().value);
                let differs =
                    cases[first..].iter().map(|case| case.expected).chain(claim).any(|it| is_element(it) != is_there);
                element = (differs && !path.is_root()).then_some(path);
            }
        }
        self.mark_related_rollbacks(&mut cases);
        cases
    }

    fn ownership(&self, path: &AttrPath) -> Ownership<'a> {
        if let Some(ownership) = self.ownership_of_exposure(path) {
            return ownership;
        }
        if let Some(observed) = self.observed.filter(|_| !path.is_root()) {
            return self.owners.of(observed.kind, observed.document, path);
        }
        let declared = self.record.claims.iter().find_map(|(location, source)| {
            Some(Claim { location, source, address: &source.declarations.first()?.address, value: &Value::Null })
        });
        declared.map_or(Ownership::Forbidden, Ownership::Claimed)
    }

    pub(crate) fn freshness(&self, ownership: Ownership<'_>) -> Freshness {
        let of_source = |location: &str| match self.conditions.sources.get(location) {
            None => Freshness::Unknown,
            Some(source) if !source.loaded => Freshness::Behind,
            Some(source) => match source.lock {
                Lock::Applying { .. } => Freshness::Applying,
                Lock::Invisible => Freshness::Unlocked,
                Lock::Free => Freshness::Current,
            },
        };
        let undeclared = if self.conditions.all_sources_loaded { Freshness::Unlocked } else { Freshness::Behind };
        match ownership {
            Ownership::Claimed(claim) => of_source(claim.location),
            Ownership::Written(_) => Freshness::Unlocked,
            _ => self.record.claims.keys().map(|location| of_source(location)).max().unwrap_or(undeclared),
        }
    }

    fn case(
        &'a self,
        (attribute, lineage): (&Rc<Attribute<'a>>, &Rc<Lineage>),
        is_on_top: bool,
        (expected, baseline): (&'a Value, Baseline),
        (actual, is_live): (usize, bool),
    ) -> Case<'a> {
        let (Attribute { path, history, ownership, .. }, policy) = (&**attribute, self.input.policy);
        let sighting = &history.sightings[actual];
        let alone = history.findings.first().filter(|_| is_live && !is_on_top);
        let earlier = history.findings.iter().find(|reported| reported.is_on_top == is_on_top).or(alone);
        let change = self.change(path, expected, &sighting.value);
        let unread = Attributes::new();
        let rule =
            policy.rule_for(self.record.subject(), path, change, self.observed.map_or(&unread, |it| &it.live.values));
        let response = match rule {
            Some((_, rule)) => &rule.response,
            None if change == Change::Unmanaged => &*UNASKED,
            None => &policy.defaults,
        };
        let is_accepted = *expected == sighting.value && history.is_accepted(expected);
        let owned_by = match ownership {
            _ if change == Change::Unmanaged => OwnedBy::NoSource,
            Ownership::Google => OwnedBy::Google,
            Ownership::Nobody => OwnedBy::Nobody,
            Ownership::Conflict(..) if !is_accepted => OwnedBy::Rivals,
            _ => OwnedBy::Owner,
        };

        let Unaccounted { lost, pending, is_raced } = match owned_by {
            OwnedBy::Owner => attribute.unaccounted(lineage, expected, actual),
            _ => Unaccounted::default(),
        };
        let lost = if is_live && !path.is_root() { lost } else { 0 };
        let differs = *expected != sighting.value || owned_by == OwnedBy::Rivals;
        let is_in_question = is_live && owned_by == OwnedBy::Owner && differs;
        let has_overwritten = (is_in_question || lost != 0) && lineage.in_some_order(|it| it.is_raced);
        let is_overwritten = has_overwritten && is_in_question && !lineage.in_some_order(|it| !it.is_ours);

        let witnesses = lineage.witnesses | lost | pending;
        let unopened = attribute.writers_in(witnesses).filter_map(|it| it.write).filter(|it| it.started.is_none());
        let leased = attribute.writers.iter().filter_map(|it| it.revert).filter(|it| it.is_leased(self.input.now));
        let incomplete = unopened.map(|write| write.at + response.settle).chain(leased.map(|revert| revert.until));
        let running = attribute.writers_in(pending | lost).filter(|it| !it.has_ended);
        let entries_due = incomplete.chain(running.map(Writer::likely_end)).max().filter(|due| *due > self.input.now);
        let since_expected = history.sightings[..=actual].iter().rposition(|it| it.value == *expected);
        let rollback = attribute.rollback_after(since_expected.unwrap_or(0), response.rollback_window, lineage);

        let has_failed = match lineage.standing.filter(|_| is_on_top) {
            Some(standing) => attribute.may_be_a_failed_release(standing, lineage),
            None => attribute.agreed_release_failed(lineage),
        };

        // On-call or a run can have set the value again, over a write whose entry has yet to come.
        let on_call = attribute.writers.iter().filter(|writer| writer.role == Role::BreakGlass);
        let on_call = on_call.filter(|it| it.may_have_set(&attribute.digests[actual])).filter_map(|it| it.write);
        let on_call_at = on_call.map(|write| write.at).max().filter(|at| Some(*at) > sighting.appeared.after);
        let has_run =
            (is_on_top || is_overwritten) && attribute.saves().any(|saved_at| Some(saved_at) > sighting.appeared.after);
        let mut candidates = attribute.likeliest_first(actual, lineage, differs && response.on_drift == Action::Revert);
        if on_call_at.is_some() || has_run {
            candidates.iter_mut().for_each(|candidate| candidate.proof = Proof::Possible);
        }
        let claimed_at = history.claims.iter().skip(1).next_back().map(|claim| claim.since);
        let changed_at = sighting.appeared.after.and(on_call_at.max(Some(sighting.appeared.by)));
        let lost_at = attribute.writers_in(lost).map(|writer| writer.earliest).min();
        let searches = self.record.log_searches;
        let is_before =
            |searched_at| changed_at.is_some_and(|changed_at| searched_at < Some(changed_at + response.settle));
        let drifted_after = since_expected.filter(|_| is_in_question);
        let stale = drifted_after.map_or(0, |expected| attribute.possibly_stale(expected, actual, lineage));
        let evidence = Evidence {
            now: self.input.now,
            rule: rule.map(|(number, _)| number),
            response,
            owned_by,
            baseline,
            differs,
            changed_at: changed_at.max(claimed_at.filter(|_| baseline == Baseline::NeverSeen)),
            first_seen: lost_at.or(earlier.map(|earlier| earlier.finding.first_seen)).unwrap_or(self.input.now),
            candidates,
            lost: attribute.writers_in(lost).map(candidate).collect(),
            pending: attribute.writers_in(pending).map(candidate).collect(),
            is_raced: is_raced && lost != 0,
            is_overwritten,
            entries_due,
            is_log_unasked: self.can_search_log() && is_before(searches.tried_at),
            is_unchecked: stale != 0 && is_before(searches.succeeded_at),
            source: attribute.source,
            owner_wrote_at: attribute.owner_wrote_at(),
            has_unseen_writers: self.has_unseen_writers(*ownership) || is_iam(path) || has_run,
            is_rollback: differs && (rollback.is_some() || has_failed),
            was_tolerated: sighting.tolerated,
            is_approved: false,
            is_requested: sighting.revert_requested,
            access: None,
            exposure: None,
            limits: Limits::default(),
        };
        let (attribute, lineage, is_within_element) = (attribute.clone(), lineage.clone(), false);
        let mut case = Case {
            attribute,
            lineage,
            is_on_top,
            earlier,
            expected,
            actual,
            is_live,
            is_within_element,
            change,
            evidence,
            witnesses: witnesses | stale,
            has_overwritten,
            rollback,
        };
        // An approval is for the values that the approver saw, and until the owner or on-call writes again.
        let has_spoken =
            |since| case.attribute.writers_in(case.lineage.speakers()).any(|writer| writer.is_after(since));
        case.evidence.is_approved = is_live
            && !sighting.approved_at.is_some_and(has_spoken)
            && earlier.is_some_and(|it| it.finding.decided_by.is_some() && it.difference == Some(case.difference()));
        case
    }

    fn change(&self, path: &AttrPath, expected: &Value, actual: &Value) -> Change {
        let is_entry = || self.observed.is_some_and(|observed| observed.kind.traits(path).entry);
        match (expected.is_null(), actual.is_null()) {
            _ if path.is_root() && self.record.claims.is_empty() => Change::Unmanaged,
            _ if path.is_root() => Change::Deleted,
            (true, false) if is_entry() => Change::Added,
            (false, true) if is_entry() => Change::Removed,
            _ => Change::Modified,
        }
    }

    /// An owner with no source is not asked about here, since its attributes always wait for `settle`. Nor is Google,
    /// which may grant a role in any policy.
    fn has_unseen_writers(&self, ownership: Ownership<'_>) -> bool {
        let policy = self.input.policy;
        let mut owners = policy.owners.iter().filter(|(name, _)| match ownership {
            Ownership::Claimed(claim) => claim.source.owner == **name,
            _ => true,
        });
        !policy.break_glass.0.is_empty() || owners.any(|(_, owner)| !owner.appliers.0.is_empty())
    }
}

pub(crate) fn candidate<'a>(writer: &Writer<'a>) -> Candidate<'a> {
    let has_ended = writer.write.is_none_or(|write| write.ended.is_some());
    Candidate { write: writer.write, role: writer.role, proof: writer.proof, has_ended, can_be_named: true }
}

impl<'a> Attribute<'a> {
    /// The candidates of a sighting. The resource's counter is consulted only if it `needs_proof`.
    pub fn likeliest_first(&self, index: usize, lineage: &Lineage, needs_proof: bool) -> Vec<Candidate<'a>> {
        let appeared = self.history.sightings[index].appeared;
        let mut writers: Vec<_> = self.writers_at(&lineage.candidates[index]).collect();
        // What was there at the first read can be older than any write that does not name it.
        writers.retain(|writer| appeared.after.is_some() || writer.proof == Proof::Shown);
        writers.retain(|writer| writer.revert.is_none_or(|revert| self.accounts_for(revert, appeared)));
        // A lone last entry from after the change is no evidence against anyone, but may still be the owner's.
        let can_be_named = |writer: &Writer<'_>| {
            let is_early = |write: &Write| write.started.is_some() || write.at - SKEW <= appeared.by;
            writer.earliest <= appeared.by
                && writer.write.is_none_or(|it| is_early(it) && self.context.touches(it, self.path))
        };
        // A write that was probably over before the change is not blamed. Its last entry will show if it was not.
        let is_overdue = |writer: &Writer<'_>| appeared.after.is_some_and(|after| writer.is_overdue_at(after));
        // An IAM entry lists only real changes, so a later one that has the value shows that it had gone and come back.
        let has_set_it_again = |writer: &Writer<'_>| is_iam(self.path) && writer.is_explicit();
        writers.retain(|writer| {
            (can_be_named(writer) && !is_overdue(writer))
                || has_set_it_again(writer)
                || !matches!(writer.role, Role::Stranger | Role::Applier)
        });
        // On-call's write of the owner's own value is no fix, and they are not its author.
        let has_a_fix = lineage.in_some_order(|account| account.standing_fix().is_some());
        // A request for a whole field carries values that it did not change, so an earlier write of the value ranks first.
        let askers = writers.iter().filter(|it| it.write.is_some() && it.value == Some(self.sighted[index]));
        let first_end = askers.filter(|it| it.has_ended).map(|it| it.latest).min();
        let is_a_repeat = |it: &Writer<'_>| !it.is_explicit() && first_end.is_some_and(|end| end < it.earliest);
        writers.sort_by_key(|it| {
            let is_its_author =
                lineage.standing == Some(index) && it.role.is_protected() && (it.role != Role::BreakGlass || has_a_fix);
            (
                !can_be_named(it),
                is_a_repeat(it),
                !is_its_author,
                it.asked.is_none(),
                it.role == Role::Owner,
                it.proof,
                Reverse(it.earliest),
            )
        });
        let is_counted = needs_proof && !writers.is_empty() && self.is_fully_counted(appeared);
        // If someone has brought the value back since, a guess at who first set it would pass for an account of that.
        let live = self.sighted.len() - 1;
        let is_a_guess = !matches!(writers[..], [only] if only.proof == Proof::Shown)
            && index < live
            && self.sighted[index] == self.sighted[live]
            && self.writers_at(&lineage.candidates[live]).any(|it| it.revert.is_none());
        let judged = |writer: &Writer<'a>| {
            let proof = if is_counted { Proof::Shown } else { writer.proof };
            // An intent that may never have been sent proves nothing, and another's entry may be on its way.
            let has_ended = writer.revert.map_or(writer.has_ended, |revert| self.context.was_carried_out(revert));
            Candidate { proof, has_ended, can_be_named: can_be_named(writer) && !is_a_guess, ..candidate(writer) }
        };
        writers.into_iter().map(judged).collect()
    }
}
