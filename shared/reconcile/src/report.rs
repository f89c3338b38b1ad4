//! Turning verdicts into findings.

use std::collections::BTreeSet;

use driftwarden_model::{
    AttrPath,
    claims::is_element,
    finding::{Action, Change, Finding, Reason, Status, Update, Why},
    journal::Write,
    ownership::Ownership,
    policy::{Mode, Response},
    record::{Reported, Sighting},
};
use jiff::Timestamp;
use serde_json::Value;

use crate::{
    Context, Outcome, Reconciled,
    case::{Case, candidate},
    evidence::{Candidate, OwnedBy},
    history::Reverted,
    observed::shown_value,
    restore::how_to_restore,
    roles::Role,
    table::{self, Verdict},
};

impl<'a> Context<'a> {
    /// Opens, changes and ends the findings of every attribute.
    pub(crate) fn report(&self, cases: &[Case<'a>], result: &mut Reconciled) {
        result.record.history.values_mut().for_each(|history| history.findings.clear());
        // A write that does not say what it set can be lost on any attribute that never changed. One finding is enough.
        let is_guesswork = |case: &Case<'_>| case.attribute.history.sightings.len() == 1 && !shows_a_loss(case);
        let mut ordered: Vec<_> = cases.iter().filter(|case| !case.is_within_element).collect();
        ordered.sort_by_key(|case| !case.evidence.differs && case.earlier.is_none() && is_guesswork(case));
        let mut named = BTreeSet::new();
        for case in ordered {
            let (verdict, evidence) = (case.verdict(), &case.evidence);
            let history = result.record.history.get_mut(case.path()).expect("each case has a history");
            let is_enforced = evidence.wants_revert() && evidence.response.mode == Mode::Enforce;
            history.sightings[case.actual].tolerated |=
                evidence.differs && !(is_enforced && evidence.owned_by == OwnedBy::Owner);
            let is_named = is_guesswork(case)
                && evidence.lost.iter().flat_map(|lost| lost.write).all(|it| named.contains(&it.audit_id));
            // A run can hold its lock for long, and whoever runs it must hear at once that a revert may have undone it.
            let has_undone_a_run = case.has_overwritten && evidence.awaits_state();
            let is_premature = verdict.is_waiting()
                && !has_undone_a_run
                && (!(evidence.differs || shows_a_loss(case)) || evidence.owned_by == OwnedBy::Nobody);
            let is_needless = case.earlier.is_none() && (is_premature || (!evidence.differs && is_named));
            if !matches!(verdict.outcome, Outcome::Ignore | Outcome::InSync) && !is_needless {
                let reported = self.report_case(case, verdict, result);
                let on_call = evidence.candidates.iter().filter(|candidate| candidate.role == Role::BreakGlass);
                let protected = evidence.lost.iter().chain(&evidence.pending).chain(on_call);
                named.extend(protected.filter_map(|candidate| Some(candidate.write?.audit_id.clone())));
                named.extend(reported.finding.why.writes.iter().filter(|_| evidence.is_overwritten).cloned());
                let findings = &mut result.record.history.get_mut(case.path()).expect("as above").findings;
                findings.extend((verdict.outcome != Outcome::Record).then_some(reported));
                findings.sort_by_key(|reported| reported.is_on_top);
            }
        }
        for case in cases.iter().filter(|case| case.is_live) {
            self.end_findings(case, result);
        }
    }

    fn report_case(&self, case: &Case<'a>, verdict: Verdict, result: &mut Reconciled) -> Reported {
        let Case { evidence, attribute, lineage, earlier, .. } = case;
        let write = likeliest(if evidence.differs { &evidence.candidates } else { &evidence.lost });
        let path = case.exposure_seen().map_or(case.path(), |seen| &seen.exposed.path);
        let mut finding = Finding {
            access: evidence.access,
            exposure: evidence.exposure.map(|it| it.exposure),
            action: evidence.action(),
            severity: evidence.severity(),
            ..self.draft(case.finding_id(), (path, case.change), (evidence.rule, evidence.response), write)
        };
        let restored =
            attribute.history.sightings.iter().zip(&lineage.candidates).filter(|(it, _)| it.value == *case.expected);
        let restores =
            restored.filter(|_| evidence.is_overwritten).flat_map(|(_, it)| attribute.writers_at(it)).map(candidate);
        let overwritten = attribute.writers_in(lineage.speakers()).filter(|_| case.has_overwritten).map(candidate);
        finding.why = verdict.why(evidence, &finding.id, &Vec::from_iter(restores.chain(overwritten)));
        finding.decided_by = earlier.filter(|_| evidence.is_approved).and_then(|it| it.finding.decided_by.clone());
        if case.exposure_seen().is_some() {
            [finding.expected, finding.actual] = self.shown_exposure(case);
        } else if !path.is_root() {
            [finding.expected, finding.actual] = [true, false].map(|is_expected| self.shown(case, is_expected));
        }
        match attribute.ownership {
            Ownership::Claimed(claim) => {
                (finding.owner, finding.address) = (Some(claim.source.owner.clone()), Some(claim.address.to_owned()));
                if case.change == Change::Deleted
                    && matches!(verdict.outcome, Outcome::Open | Outcome::Hold(Reason::Immutable))
                {
                    finding.why.next = how_to_restore(&finding, &claim);
                }
            }
            Ownership::Conflict(one, other) => {
                finding.address = Some(one.address.to_owned());
                finding.detail =
                    Some(format!("{} in {} and {} in {}", one.address, one.location, other.address, other.location));
            }
            Ownership::Written(owner) => finding.owner = Some(owner.to_owned()),
            Ownership::Forbidden if case.exposure_seen().is_some() => {}
            Ownership::Forbidden => finding.owner = self.declarers().first().map(|owner| (*owner).to_owned()),
            Ownership::Google | Ownership::Nobody => {}
        }
        match verdict.outcome {
            Outcome::Record => {
                (finding.action, finding.status, finding.ended_at) =
                    (Action::Record, Status::Recorded, Some(self.input.now))
            }
            Outcome::Hold(reason) => (finding.status, finding.reason) = (Status::Held, Some(reason)),
            _ => {}
        }
        match finding.reason {
            Some(Reason::Failed) => finding.detail = evidence.limits.retry.map(|retry| retry.error.clone()),
            // Whatever the rule asks for, it was a revert that did it.
            Some(Reason::Raced) => finding.action = Action::Revert,
            _ => {}
        }
        let involves_on_call =
            evidence.may_be_by(Role::BreakGlass) || evidence.lost.iter().any(|it| it.role == Role::BreakGlass);
        let is_alarming = involves_on_call && finding.status == Status::Held;
        // A breaker's alert stays while something else, such as a pause, holds the finding.
        let breaker = match verdict.outcome {
            Outcome::Hold(Reason::Breaker) => {
                evidence.limits.breaker.map(|breaker| (breaker, case.actual().appeared.by))
            }
            Outcome::Hold(Reason::Approval | Reason::Failed) | Outcome::Open | Outcome::Revert => None,
            _ => earlier.and_then(|earlier| earlier.breaker),
        };
        Reported {
            difference: Some(case.difference()),
            is_on_top: case.is_on_top,
            breaker,
            undo: (finding.action == Action::Contain).then(|| case.how_to_undo()),
            overwrote: case.has_overwritten
                || (finding.reason == Some(Reason::Raced))
                || earlier.is_some_and(|it| it.overwrote),
            ..self.announce(finding, (evidence.response, is_alarming), *earlier, result)
        }
    }

    /// One side of a case as a finding may show it. An element is shown by its fields.
    fn shown(&self, case: &Case<'_>, is_expected: bool) -> Value {
        let (path, value) = (case.path(), if is_expected { case.expected } else { &case.actual().value });
        let Some(observed) = self.observed else { return Value::Null };
        if !is_element(value) {
            return shown_value(observed.kind, path, value);
        }
        let is_live = *value == case.attribute.history.live().value;
        let histories = self.record.history.iter().filter(|(field, _)| path.covers(field));
        let past = histories.filter_map(|(field, history)| {
            let last_seen = history.sightings.iter().map(|sighting| &sighting.value).rfind(|value| !value.is_null());
            Some((field, history.claims.last().filter(|_| is_expected).map(|claim| &claim.value).or(last_seen)?))
        });
        let fields: Vec<_> = if is_live { observed.live.values.iter().collect() } else { past.collect() };
        let leaves = fields.into_iter().filter(|(field, it)| path.covers(field) && !is_element(it) && !it.is_null());
        let relative = |field: &AttrPath| AttrPath::of(&field.steps()[path.steps().len()..]).to_string();
        leaves.map(|(field, value)| (relative(field), shown_value(observed.kind, field, value))).collect()
    }

    /// Ends the attribute's findings that no case continues.
    fn end_findings(&self, case: &Case<'a>, result: &mut Reconciled) {
        let Case { attribute, lineage, .. } = case;
        let live = attribute.digests.len() - 1;
        for reported in &attribute.history.findings {
            let id = &reported.finding.id;
            let is_continued = result.record.history[case.path()].findings.iter().any(|it| it.finding.id == *id);
            if is_continued || result.updates.iter().any(|update| update.finding.id == *id) {
                continue;
            }
            let difference = reported.difference.as_ref();
            let is_in_sync = !case.evidence.differs && case.evidence.lost.is_empty();
            let is_gone = is_in_sync || difference.is_some_and(|it| it.expected == attribute.digests[live]);
            let has_changed = difference.is_some_and(|it| it.sighting != attribute.history.live().appeared.by);
            let enders =
                if is_gone && has_changed { attribute.likeliest_first(live, lineage, false) } else { Vec::new() };
            let mut restored = self.record.reverts.iter().filter_map(|revert| revert.attributes.get(case.path()));
            let is_by_a_revert = enders.iter().any(|ender| ender.role == Role::Driftwarden)
                || restored.any(|it| it.finding == *id && it.value == attribute.digests[live]);
            let status = match is_gone {
                true if is_by_a_revert => Status::Reverted,
                true => Status::Resolved,
                false => Status::Recorded,
            };
            result.updates.push(ended(case.with_author(reported), status, &enders, self.input.now));
        }
    }

    pub(crate) fn report_reverted(&self, reverted: &[Reverted], cases: &[Case<'a>], result: &mut Reconciled) {
        for Reverted { path, reported, is_partial } in reverted {
            let case = cases.get(cases.partition_point(|case| case.path() < path));
            let reported = case.map_or_else(|| reported.clone(), |case| case.with_author(reported));
            let mut update = ended(reported, Status::Reverted, &[], self.input.now);
            if *is_partial {
                note_partial_revert(&mut update.finding);
            }
            result.updates.push(update);
        }
    }

    /// An open finding with no values.
    pub(crate) fn draft(
        &self,
        id: String,
        (path, change): (&AttrPath, Change),
        (rule, response): (Option<usize>, &Response),
        write: Option<&Write>,
    ) -> Finding {
        let record = self.record;
        let mut finding = Finding {
            id,
            revision: 1,
            resource: record.name.clone(),
            project: record.project.clone(),
            kind: record.kind.clone(),
            attribute: (!path.is_root()).then(|| path.clone()),
            change,
            access: None,
            exposure: None,
            expected: Value::Null,
            actual: Value::Null,
            owner: self.declarers().first().filter(|_| path.is_root()).map(|owner| (*owner).to_owned()),
            address: record.declarations().next().map(|declaration| declaration.address.clone()),
            actor: None,
            via: None,
            caller_ip: None,
            method: None,
            audit_id: None,
            rule,
            policy_digest: self.input.policy.digest.clone(),
            action: response.on_drift,
            severity: response.severity,
            status: Status::Open,
            reason: None,
            detail: None,
            why: Why::default(),
            decided_by: None,
            in_code: None,
            accepted_until: None,
            tickets: Vec::new(),
            changed_at: None,
            first_seen: self.input.now,
            ended_at: None,
            ended_by: None,
        };
        name_author(&mut finding, write);
        finding
    }
}

impl Case<'_> {
    /// The entries that have come by the end of a finding can show that its change was someone else's than it seemed.
    pub(crate) fn with_author(&self, reported: &Reported) -> Reported {
        let (mut reported, attribute) = (reported.clone(), &self.attribute);
        let is_its_change = |(sighting, digest): (&Sighting, &Value)| {
            reported.difference.as_ref().is_some_and(|it| it.sighting == sighting.appeared.by && it.expected != *digest)
        };
        if let Some(index) = attribute.history.sightings.iter().zip(&attribute.digests).position(is_its_change) {
            name_author(&mut reported.finding, likeliest(&attribute.likeliest_first(index, &self.lineage, false)));
        }
        reported
    }
}

/// Whether the request of a lost write has the attribute.
fn shows_a_loss(case: &Case<'_>) -> bool {
    case.evidence.lost.iter().flat_map(|lost| lost.write).any(|write| write.requested.contains_key(case.path()))
}

fn likeliest<'a>(candidates: &[Candidate<'a>]) -> Option<&'a Write> {
    candidates.first().filter(|candidate| candidate.can_be_named)?.write
}

fn name_author(finding: &mut Finding, write: Option<&Write>) {
    let actor = write.and_then(|write| write.actor.as_ref());
    finding.actor = actor.map(|actor| actor.principal.clone());
    finding.via = actor.and_then(|actor| actor.via.first().cloned());
    finding.caller_ip = write.and_then(|write| write.caller_ip.clone());
    finding.method = write.map(|write| write.method.clone());
    finding.audit_id = write.map(|write| write.audit_id.clone());
    finding.changed_at = write.map(|write| write.started.unwrap_or(write.at));
}

/// The update that ends a finding. `enders` can have made the change that ended it.
pub(crate) fn ended(reported: Reported, status: Status, enders: &[Candidate<'_>], now: Timestamp) -> Update {
    let Reported { mut finding, channels, overwrote, undo, .. } = reported;
    let undo = undo.filter(|_| status == Status::Reverted && !overwrote);
    let by = finding.decided_by.as_ref();
    let who = finding.via.as_ref().or(finding.actor.as_ref()).map_or("someone", String::as_str);
    let (verdict, text) = match status {
        Status::Reverted if overwrote && by.is_none() => {
            ("put_back", "driftwarden put back the value that a revert had overwritten.".to_owned())
        }
        Status::Reverted if undo.is_some() => {
            ("contained", format!("The exposure was made by {who}, and driftwarden contained it."))
        }
        Status::Reverted => {
            ("revert", format!("It was changed by {who}, and driftwarden wrote the expected value back."))
        }
        Status::Accepted => {
            ("accepted", format!("It was accepted as it is by {}.", by.map_or("an approver", String::as_str)))
        }
        Status::Resolved if enders.is_empty() => ("in_sync", "It no longer differs from what is expected.".to_owned()),
        Status::Resolved => {
            ("in_sync", format!("It no longer differs, after a write by {}.", table::names(enders, " or ")))
        }
        _ => (
            "unwatched",
            "The change may still be live, but its source or rule has gone, or another finding covers it.".to_owned(),
        ),
    };
    let enders = enders.iter().filter_map(|ender| ender.write);
    finding.ended_by = enders.clone().find_map(|write| Some(write.actor.as_ref()?.principal.clone()));
    let mut writes = finding.why.writes;
    writes.extend(Vec::from_iter(enders.map(|write| write.audit_id.clone()).filter(|id| !writes.contains(id))));
    finding.why = Why { verdict: verdict.to_owned(), text, next: undo.unwrap_or_default(), writes };
    finding.revision += 1;
    (finding.status, finding.reason, finding.detail, finding.ended_at) = (status, None, None, Some(now));
    Update { finding, channels }
}

/// Words the end of a finding whose revert stopped short of the expected value.
fn note_partial_revert(finding: &mut Finding) {
    let who = finding.via.as_ref().or(finding.actor.as_ref()).map_or("someone", String::as_str);
    finding.why.text = format!("It was changed by {who}, and driftwarden took away the part that widened access.");
}
