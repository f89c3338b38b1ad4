//! Each row of the table, from the evidence that should lead to it and the nearest evidence that should not.

use std::collections::BTreeSet;

use driftwarden_model::{
    audit::Actor,
    finding::{Action, Exposure, Reason, Severity},
    journal::{Apply, Write},
    policy::{Mode, Response},
    record::{Breaker, Retry},
};
use jiff::{SignedDuration, Timestamp};

use super::{Outcome, ROWS, verdict};
use crate::{
    evidence::{Baseline, Candidate, Dispute, Evidence, Exposing, Freshness, Limits, OwnedBy, Proof, Undeclared},
    roles::Role::{self, Applier, BreakGlass, Driftwarden, Google, Owner, Stranger, Unknown},
};

/// Changes the evidence, or the rule, of a plain case: a stranger has just made a change that may be reverted.
type Edit = fn(&mut Evidence<'_>, &mut Response);

fn at(second: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_secs(second)
}

fn by(role: Role) -> Candidate<'static> {
    Candidate { write: None, role, proof: Proof::Shown, has_ended: true, can_be_named: true }
}

fn weak(role: Role) -> Candidate<'static> {
    Candidate { proof: Proof::WholeDocument, ..by(role) }
}

/// Lets `settle` pass, but not `max_hold`.
fn settle(e: &mut Evidence<'_>) {
    e.now = at(90);
}

/// Makes it an exposure in an attribute that has an owner.
fn expose(e: &mut Evidence<'_>, action: Action) {
    let (exposure, severity) = (Exposure::OpenFirewall, Severity::Critical);
    e.exposure = Some(Exposing { exposure, action, severity, undeclared: None });
}

/// Makes it an exposure that no source says anything of, under a rule that contains.
fn undeclared<'e>(e: &'e mut Evidence<'_>) -> &'e mut Undeclared {
    expose(e, Action::Contain);
    e.source = e.source.max(Freshness::Unlocked);
    e.exposure.as_mut().unwrap().undeclared.insert(Undeclared::default())
}

fn retry(failures: u32, refused: bool) -> Option<&'static Retry> {
    Some(Box::leak(Box::new(Retry { failures, not_before: at(1), error: "403".into(), refused })))
}

fn judged<T>(edit: impl Fn(&mut Evidence<'_>, &mut Response), then: impl Fn(&Evidence<'_>) -> T) -> T {
    let plain = Response { mode: Mode::Enforce, on_drift: Action::Revert, ..Response::default() };
    let mut evidence = Evidence {
        now: at(1),
        rule: Some(2),
        response: &plain,
        owned_by: OwnedBy::Owner,
        baseline: Baseline::Verified,
        differs: true,
        changed_at: Some(at(0)),
        first_seen: at(0),
        candidates: vec![by(Stranger)],
        lost: Vec::new(),
        pending: Vec::new(),
        is_raced: false,
        owner_wrote_at: None,
        is_overwritten: false,
        entries_due: None,
        is_log_unasked: false,
        is_unchecked: false,
        source: Freshness::Current,
        has_unseen_writers: true,
        is_rollback: false,
        was_tolerated: false,
        is_approved: false,
        is_requested: false,
        access: None,
        exposure: None,
        limits: Limits::default(),
    };
    let mut response = plain.clone();
    edit(&mut evidence, &mut response);
    then(&Evidence { response: &response, ..evidence })
}

/// The row that must apply, the case in words, and its evidence.
#[rustfmt::skip]
const CASES: &[(&str, &str, Edit)] = &[
    ("revert", "the plain case", |_, _| {}),
    ("googles", "Google's attribute, whoever wrote it", |e, _| e.owned_by = OwnedBy::Google),
    ("ignored", "the rule ignores it", |_, r| r.on_drift = Action::Ignore),
    ("raced", "what a revert did is never ignored", |e, r| (r.on_drift, e.lost, e.is_raced) = (Action::Ignore, vec![by(Owner)], true)),
    ("unowned_settling", "nobody's, with no entry yet", |e, _| (e.owned_by, e.candidates) = (OwnedBy::Nobody, vec![])),
    ("unowned", "nobody's, and no entry came", |e, _| { (e.owned_by, e.candidates) = (OwnedBy::Nobody, vec![]); settle(e) }),
    ("unowned", "nobody's, under a rule that reverts", |e, _| e.owned_by = OwnedBy::Nobody),
    ("unowned_ticket", "nobody's, under a rule that tickets", |e, r| (e.owned_by, r.on_drift) = (OwnedBy::Nobody, Action::Ticket)),
    ("in_sync", "nobody's, and as it was", |e, _| (e.owned_by, e.differs) = (OwnedBy::Nobody, false)),
    ("sources_loading", "undeclared so far", |e, _| (e.owned_by, e.source) = (OwnedBy::NoSource, Freshness::Behind)),
    ("unmanaged_settling", "an owner created it", |e, _| (e.owned_by, e.candidates) = (OwnedBy::NoSource, vec![by(Owner)])),
    ("unmanaged_settling", "an applier created it", |e, _| (e.owned_by, e.candidates) = (OwnedBy::NoSource, vec![by(Applier)])),
    ("unmanaged", "a stranger created it", |e, r| (e.owned_by, r.on_drift) = (OwnedBy::NoSource, Action::Ticket)),
    ("never_deleted", "the same, under a rule that reverts", |e, _| e.owned_by = OwnedBy::NoSource),
    ("conflict", "claims disagree, even with an approval", |e, _| (e.owned_by, e.is_approved) = (OwnedBy::Rivals, true)),
    ("lost_awaiting_state", "the run's state may confirm the write", |e, _| (e.lost, e.source) = (vec![by(Owner)], Freshness::Applying)),
    ("overwritten", "that state never came", |e, _| (e.lost, e.source, e.now) = (vec![by(Owner)], Freshness::Applying, at(900))),
    ("lost_awaiting_entries", "a first entry may clear it", |e, _| (e.lost, e.entries_due) = (vec![by(Owner)], Some(at(60)))),
    ("raced", "lost under a revert, even with an approval", |e, _| (e.lost, e.is_raced, e.is_approved) = (vec![by(BreakGlass)], true, true)),
    ("overwritten", "a stranger put the old value back", |e, _| (e.lost, e.differs) = (vec![by(Owner)], false)),
    ("in_sync", "an owner's write has yet to land", |e, _| (e.pending, e.differs) = (vec![by(Owner)], false)),
    ("in_sync", "state is disputed, and the value is right", |e, _| (e.baseline, e.differs) = (Baseline::Disputed(Dispute::Absorbed), false)),
    ("break_glass", "on-call or a stranger", |e, _| e.candidates.push(weak(BreakGlass))),
    ("by_google", "Google or a stranger", |e, _| e.candidates.push(weak(Google))),
    ("rollback", "a return to an earlier release", |e, _| e.is_rollback = true),
    ("awaiting_state", "the owner's write, under its lock", |e, _| { (e.pending, e.source) = (vec![by(Owner)], Freshness::Applying); settle(e) }),
    ("awaiting_state", "no entry, under a lock", |e, _| (e.candidates, e.source) = (vec![], Freshness::Applying)),
    ("awaiting_entries", "no entry yet", |e, _| e.candidates.clear()),
    ("awaiting_entries", "a dispute that rests on a lone last entry", |e, _| (e.baseline, e.entries_due) = (Baseline::Disputed(Dispute::MixedWriters), Some(at(60)))),
    ("absorbed", "state has a stranger's value", |e, _| e.baseline = Baseline::Disputed(Dispute::Absorbed)),
    ("unconfirmed", "the owner's write, with no state", |e, _| { (e.candidates, e.pending) = (vec![by(Owner)], vec![by(Owner)]); settle(e) }),
    ("contested", "the owner's or a stranger's", |e, _| { e.candidates.push(by(Owner)); e.pending.push(by(Owner)); settle(e) }),
    ("contested", "state has a value that either wrote", |e, _| e.baseline = Baseline::Disputed(Dispute::MixedWriters)),
    ("drift", "the rule tickets", |_, r| r.on_drift = Action::Ticket),
    ("immutable", "a write would replace it", |e, _| e.limits.refusal = Some(Reason::Immutable)),
    ("sensitive", "only a digest is known", |e, _| e.limits.refusal = Some(Reason::Sensitive)),
    ("unsupported", "no call writes it", |e, _| e.limits.refusal = Some(Reason::Unsupported)),
    ("never_seen", "drift at first sight waits for no entry", |e, _| (e.baseline, e.changed_at, e.candidates) = (Baseline::NeverSeen, None, vec![])),
    ("asking_the_log", "no entry came, and the log may have one", |e, _| { (e.candidates, e.is_log_unasked) = (vec![], true); settle(e) }),
    ("unattributed", "the search itself never ran", |e, _| (e.candidates, e.is_log_unasked, e.now) = (vec![], true, at(600))),
    ("revert", "a change that is explained waits for no search", |e, _| { e.is_log_unasked = true; settle(e) }),
    ("checking_the_log", "on-call may have brought the value back", |e, _| (e.is_unchecked, e.is_log_unasked) = (true, true)),
    ("unchecked", "the log refused the search", |e, _| e.is_unchecked = true),
    ("revert", "an exposure waits for no search", |e, _| { e.is_unchecked = true; expose(e, Action::Revert) }),
    ("unattributed", "no entry came", |e, _| { e.candidates.clear(); settle(e) }),
    ("unattributed", "a stranger or an unknown writer", |e, _| { e.candidates.push(weak(Unknown)); settle(e) }),
    ("unattributed", "an unknown writer may have set what state has", |e, _| e.baseline = Baseline::Disputed(Dispute::UnknownWriter)),
    ("before_enforcement", "found in observe mode", |e, _| e.was_tolerated = true),
    ("observe", "still in observe mode", |e, r| (e.was_tolerated, r.mode) = (true, Mode::Observe)),
    ("source_unknown", "state cannot be read", |e, _| e.source = Freshness::Unknown),
    ("source_busy", "a lock holds a stranger's revert", |e, _| e.source = Freshness::Applying),
    ("revert", "a crashed run's lock holds it only until settle", |e, _| { e.source = Freshness::Applying; settle(e) }),
    ("source_busy", "newer state holds it longer, and an approved one too", |e, _| { (e.source, e.is_approved) = (Freshness::Behind, true); settle(e) }),
    ("settling", "a whole document may have copied on-call's value", |e, _| e.candidates = vec![weak(Stranger)]),
    ("revert", "no such entry came", |e, _| { e.candidates = vec![weak(Stranger)]; settle(e) }),
    ("revert", "nobody writes unseen", |e, _| (e.candidates, e.has_unseen_writers) = (vec![weak(Stranger)], false)),
    ("settling", "the stranger's call may yet fail", |e, _| e.candidates[0].has_ended = false),
    ("settling", "an owner with no source", |e, _| e.source = Freshness::Unlocked),
    ("settling", "no request shows the expected value yet", |e, _| e.baseline = Baseline::Provisional(at(-30))),
    ("revert", "that value has stood for settle", |e, _| e.baseline = Baseline::Provisional(at(-90))),
    ("disruptive", "a write would restart it", |e, _| e.limits.is_disruptive = true),
    ("revert", "the rule allows that", |e, r| (e.limits.is_disruptive, r.allow_disruptive) = (true, true)),
    ("generated_write", "nobody has judged the write", |e, _| (e.limits.is_disruptive, e.limits.is_generated) = (true, true)),
    ("revert", "a judged or harmless generated write", |e, _| e.limits.is_generated = true),
    ("observe", "observe mode, even with an approval", |e, r| (r.mode, e.is_approved) = (Mode::Observe, true)),
    ("paused", "a pause", |e, _| e.limits.paused_until = Some(at(600))),
    ("pause_ending", "its last ten minutes", |e, _| (e.limits.paused_until, e.now) = (Some(at(3600)), at(3001))),
    ("pause_ending", "the second half of a short one", |e, _| (e.limits.paused_until, e.now) = (Some(at(200)), at(150))),
    ("fleet_breaker", "too many resources", |e, _| e.limits.breaker = Some(Breaker::Fleet)),
    ("resource_breaker", "too many reverts of the resource", |e, _| e.limits.breaker = Some(Breaker::Resource)),
    ("attribute_breaker", "too many of the attribute", |e, _| e.limits.breaker = Some(Breaker::Attribute)),
    ("approval", "the rule requires it", |_, r| r.require_approval = true),
    ("failed", "one refusal", |e, _| e.limits.retry = retry(1, true)),
    ("revert", "a few passing errors", |e, _| e.limits.retry = retry(4, false)),
    ("failed", "five of them, after an approval", |e, _| (e.limits.retry, e.is_approved) = (retry(5, false), true)),
    ("confirming", "reads lag the write", |e, _| e.limits.confirming_until = Some(at(3))),
    ("widens", "a change that only narrows", |e, _| e.limits.widens = true),
    ("widens", "the same, in observe mode", |e, r| (e.limits.widens, r.mode) = (true, Mode::Observe)),
    ("rest_widens", "what a partial revert left", |e, _| (e.limits.widens, e.candidates) = (true, vec![by(Driftwarden)])),
    ("exposure", "an exposure with no rule", |e, _| expose(e, Action::Ticket)),
    ("exposure", "the defaults ignore other drift", |e, r| { expose(e, Action::Record); r.on_drift = Action::Ignore }),
    ("ignored", "a rule ignores the exposure", |e, _| expose(e, Action::Ignore)),
    ("revert", "an exposure waits for no better proof", |e, _| { expose(e, Action::Revert); e.candidates = vec![weak(Stranger)] }),
    ("settling", "but its write must have ended", |e, _| { expose(e, Action::Revert); e.candidates[0].has_ended = false }),
    ("source_busy", "and a lock still holds it", |e, _| { expose(e, Action::Revert); e.source = Freshness::Applying }),
    ("contain", "a stranger's, which no source declares", |e, _| { undeclared(e); }),
    ("break_glass", "on-call's exposure", |e, _| { undeclared(e).may_be_by_an_owner = true; e.candidates = vec![by(BreakGlass)] }),
    ("no_exposure", "Google's", |e, _| { undeclared(e).is_excused = true; e.candidates = vec![by(Google)] }),
    ("exposure_awaiting_state", "an IaC owner has just made it", |e, _| undeclared(e).may_be_by_an_owner = true),
    ("exposure_awaiting_state", "its apply is still running", |e, _| { undeclared(e).may_be_by_an_owner = true; e.source = Freshness::Applying; settle(e) }),
    ("exposure_unconfirmed", "no state declared it", |e, _| { undeclared(e).may_be_by_an_owner = true; settle(e) }),
    ("exposed_before", "a stranger widened what was open", |e, _| undeclared(e).was_exposed = true),
    ("exposed_before", "it was there at first sight", |e, _| { undeclared(e).was_exposed = true; (e.baseline, e.changed_at, e.candidates) = (Baseline::NeverSeen, None, vec![]) }),
    ("uncontainable", "no call closes it", |e, _| { undeclared(e); e.limits.refusal = Some(Reason::Immutable) }),
    ("immutable", "an owner's attribute says why not", |e, _| { expose(e, Action::Contain); e.limits.refusal = Some(Reason::Immutable) }),
    ("put_back", "our revert undid on-call", |e, r| (e.candidates, e.is_overwritten, r.require_approval) = (vec![by(Driftwarden)], true, true)),
];

#[test]
fn each_case_gets_its_row() {
    for (row, case, edit) in CASES {
        assert_eq!(judged(edit, |evidence| verdict(evidence).row.name), *row, "{case}");
    }
}

#[test]
fn each_row_has_a_case_and_a_name_of_its_own() {
    let tested = BTreeSet::from_iter(CASES.iter().map(|(row, ..)| *row));
    assert_eq!(tested, ROWS.iter().map(|row| row.name).collect());
    assert_eq!(tested.len(), ROWS.len());
}

#[test]
fn every_reason_to_hold_comes_from_a_row() {
    for reason in Reason::ALL {
        assert!(ROWS.iter().any(|row| row.outcome == Outcome::Hold(*reason)), "{reason}");
    }
}

#[test]
fn a_wait_always_has_an_end() {
    for (_, case, edit) in CASES {
        let is_timed =
            |evidence: &Evidence<'_>| !verdict(evidence).is_waiting() || verdict(evidence).recheck > Some(evidence.now);
        assert!(judged(edit, is_timed), "{case}");
    }
}

#[test]
fn an_approval_lifts_every_hold_that_approve_takes() {
    for (row, case, edit) in CASES.iter().filter(|(row, ..)| !["source_busy", "failed"].contains(row)) {
        let held = judged(edit, |evidence| verdict(evidence).outcome);
        let approved = |evidence: &Evidence<'_>| verdict(&Evidence { is_approved: true, ..evidence.clone() }).row.name;
        if let Outcome::Hold(reason) = held {
            assert_eq!(
                judged(edit, approved) != *row,
                reason.yields_to_approval() || *row == "generated_write",
                "{case}"
            );
        }
    }
}

#[test]
fn why_names_each_candidate_and_takes_no_name_for_a_placeholder() {
    let write = |id: &str, principal: &str| {
        Some(&*Box::leak(Box::new(Write {
            operation: id.into(),
            audit_id: id.into(),
            actor: Some(Actor::new(principal)),
            caller_ip: None,
            memberships: Vec::new(),
            by_google: false,
            method: "patch".into(),
            started: Some(at(0)),
            ended: Some(at(0)),
            at: at(0),
            failed: false,
            touched: Vec::new(),
            requested: Default::default(),
            apply: Apply::Unknown,
            explained: false,
            dismissed: false,
        })))
    };
    let writes = [write("a", "{id}@acme.example"), write("b", "dev@acme.example")];
    let why = judged(
        |e, r| {
            (e.candidates, r.require_approval) = (writes.map(|write| Candidate { write, ..by(Stranger) }).into(), true)
        },
        |evidence| verdict(evidence).why(evidence, "f00d", &[]),
    );
    let text = "It was changed by {id}@acme.example or dev@acme.example, and rule 2 requires approval for a revert.";
    assert_eq!((why.verdict.as_str(), why.text.as_str()), ("approval", text));
    assert!(why.next.contains("`driftwarden approve f00d`") && why.writes == ["a", "b"], "{why:?}");
}
