//! Findings that are about no one attribute: a write that left no difference, and entries too many to track.

use std::collections::BTreeSet;

use driftwarden_model::{
    AttrPath, Attributes,
    digest::digest,
    finding::{Action, Change, Finding, Status, Why},
    journal::{HORIZON, USUAL_DURATION},
    policy::Response,
};

use crate::{
    Context, Live, Outcome, Reconciled,
    case::Case,
    evidence::{Candidate, Proof},
    history::MAX_ADDED,
    report,
    roles::{Identity, Role},
    table,
};

/// Past so many open `written` findings on a resource, further writes join the latest.
const MAX_NOTICES: usize = 20;

impl<'a> Context<'a> {
    pub(crate) fn report_notices(&self, cases: &[Case<'a>], result: &mut Reconciled) {
        let is_over = |finding: &Finding| match finding.change {
            Change::Added => self.record.untracked_since.is_none(),
            _ => self.record.claims.is_empty(),
        };
        for notice in result.record.notices.extract_if(.., |it| is_over(&it.finding)) {
            result.updates.push(report::ended(notice, Status::Recorded, &[], self.input.now));
        }
        self.report_untracked(cases, result);

        let findings = result.record.findings().chain(result.updates.iter().map(|update| &update.finding));
        let named = BTreeSet::from_iter(findings.flat_map(|finding| finding.why.writes.clone()));
        for (index, identity) in self.identities.iter().enumerate().filter(|(_, identity)| !identity.write.explained) {
            let write = identity.write;
            let made = |case: &Case<'_>, sighting: usize| {
                let mut writers = case.attribute.writers_at(&case.lineage.candidates[sighting]);
                writers.find(|it| it.write.is_some_and(|it| it.operation == write.operation)).map(|it| it.role)
            };
            let is_ignored = |case: &Case<'_>| case.verdict().outcome == Outcome::Ignore;
            let was_by_hand =
                |case: &Case<'_>| (0..case.actual).any(|at| made(case, at).is_some_and(|role| role != Role::Owner));
            // On-call and appliers must be able to find each of their writes, so only the policy's `ignore` excuses one.
            // An unknown author may yet turn out to be one of them.
            let is_applier = identity.is_only_an_applier(&self.declarers());
            let may_ask_for_a_change = |Case { attribute, .. }: &Case<'_>| {
                let writer = attribute.writer_of(write).filter(|it| it.can_change);
                writer.is_some_and(|it| attribute.sighted.iter().any(|value| it.value != Some(*value)))
            };
            let is_all_ignored = || cases.iter().all(|case| is_ignored(case) || !may_ask_for_a_change(case));
            let has_effect = cases.iter().any(|case| {
                made(case, case.actual).is_some_and(|role| {
                    (!matches!(role, Role::BreakGlass | Role::Unknown) && !is_applier)
                        || (is_ignored(case) && is_all_ignored())
                })
            });
            let mut in_doubt = cases.iter().flat_map(|case| case.evidence.lost.iter().chain(&case.evidence.pending));
            let awaits_verdict = in_doubt.any(|it| it.write.is_some_and(|it| it.operation == write.operation));
            let is_owners = |case: &Case<'_>| case.attribute.writer_of(write).is_some_and(|it| it.role == Role::Owner);
            result.record.journal.writes[index].explained = match named.contains(&write.audit_id) {
                true => true,
                _ if awaits_verdict => false,
                _ if identity.role(&Vec::from_iter(self.owners.parties())) == Role::Owner
                    || cases.iter().any(is_owners) =>
                {
                    self.report_superseded(write, cases, result)
                }
                _ => {
                    has_effect
                        || self.report_written(identity, || cases.iter().any(was_by_hand), result)
                        || (is_applier && self.report_superseded(write, cases, result))
                }
            };
        }
    }

    pub(crate) fn response_to(&self, change: Change) -> (Option<usize>, &'a Response) {
        let (policy, unread) = (self.input.policy, Attributes::new());
        let live = self.observed.map_or(&unread, |observed| &observed.live.values);
        let rule = policy.rule_for(self.record.subject(), &AttrPath::ROOT, change, live);
        rule.map_or((None, &policy.defaults), |(number, rule)| (Some(number), &rule.response))
    }

    pub(crate) fn notice_id(&self, occasion: &str) -> String {
        digest(format!("{}\n\n{occasion}", self.record.name))[..16].to_owned()
    }

    /// Reports a write by someone who owns nothing here. Returns whether the write needs no more thought.
    fn report_written(&self, identity: &Identity<'a>, was_by_hand: impl Fn() -> bool, result: &mut Reconciled) -> bool {
        let (write, now) = (identity.write, self.input.now);
        if write.failed || self.record.claims.is_empty() || write.at + HORIZON < now {
            return true;
        }
        let role = identity.role(&Vec::from_iter(self.owners.parties()));
        let ended = write.ended.unwrap_or(write.at + USUAL_DURATION);
        let is_read = ended <= if matches!(self.input.live, Live::NotRead) { now } else { self.input.read_at };
        match role {
            Role::Owner | Role::Google | Role::Driftwarden => return true,
            Role::Unknown => return false,
            Role::Applier if !was_by_hand() => return false,
            Role::Stranger if self.may_be_ours(write) => return false,
            _ if !is_read || self.record.untracked_since.is_some() => return false,
            Role::Applier | Role::BreakGlass | Role::Stranger => {}
        }
        let (rule, response) = self.response_to(Change::Written);
        let mut finding = self.draft(
            self.notice_id(&write.operation),
            (&AttrPath::ROOT, Change::Written),
            (rule, response),
            Some(write),
        );
        let who = table::names(
            &[Candidate { write: Some(write), role, proof: Proof::Shown, has_ended: true, can_be_named: true }],
            "",
        );
        finding.why = Why {
            verdict: "written".to_owned(),
            text: format!(
                "The resource was written by {who}, and no difference that driftwarden compares is left to show for it."
            ),
            next: "Read the audit entry to see what was asked for.".to_owned(),
            writes: vec![write.audit_id.clone()],
        };
        match rule.map(|_| response.on_drift) {
            Some(Action::Ignore) => {}
            None | Some(Action::Record) => {
                (finding.action, finding.status, finding.ended_at) = (Action::Record, Status::Recorded, Some(now));
                self.announce(finding, (response, false), None, result);
            }
            Some(Action::Ticket | Action::Revert | Action::Contain) => {
                self.open_written(Finding { action: Action::Ticket, ..finding }, response, result)
            }
        }
        true
    }

    fn open_written(&self, mut finding: Finding, response: &Response, result: &mut Reconciled) {
        let notices = &mut result.record.notices;
        let latest = notices.iter().rposition(|notice| notice.finding.change == Change::Written);
        let mut joined = latest.filter(|_| notices.len() >= MAX_NOTICES).map(|latest| notices.remove(latest));
        if let Some(joined) = &mut joined {
            finding.id.clone_from(&joined.finding.id);
            finding.why.writes.extend(joined.finding.why.writes.iter().take(MAX_NOTICES).cloned());
            // A commit changes a row once.
            let unsent = result.updates.extract_if(.., |update| update.finding.id == finding.id).count();
            joined.channels.retain(|_| unsent == 0);
        }
        let notice = self.announce(finding, (response, false), joined.as_ref(), result);
        result.record.notices.push(notice);
    }

    /// Entries that only wait for a batch of reverts, or for state, are no news.
    fn report_untracked(&self, cases: &[Case<'a>], result: &mut Reconciled) {
        let Some(since) = self.record.untracked_since else { return };
        let is_stuck = |case: &&Case<'_>| {
            let verdict = case.verdict();
            case.change == Change::Added
                && matches!(verdict.outcome, Outcome::Open | Outcome::Hold(_))
                && !verdict.is_waiting()
        };
        let is_reported = result.record.notices.iter().any(|notice| notice.finding.change == Change::Added);
        if is_reported || cases.iter().filter(is_stuck).count() < MAX_ADDED / 2 {
            return;
        }
        let (rule, response) = self.response_to(Change::Added);
        let why = Why {
            verdict: "untracked".to_owned(),
            text: format!(
                "More than {MAX_ADDED} entries that no source declares were added, and the rest have no finding of their own yet."
            ),
            next: "Approve or accept the findings that there are, and the rest will take their place.".to_owned(),
            writes: Vec::new(),
        };
        let draft =
            self.draft(self.notice_id(&since.to_string()), (&AttrPath::ROOT, Change::Added), (rule, response), None);
        let notice = self.announce(Finding { why, action: Action::Ticket, ..draft }, (response, true), None, result);
        result.record.notices.push(notice);
    }
}
