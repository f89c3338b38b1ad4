//! The rows of the verdict table, in order.

use driftwarden_model::{
    finding::{Action, Reason, Why},
    policy::Mode,
    record::Breaker,
};
use jiff::{SignedDuration, Timestamp};

use super::{
    ASKING_THE_LOG,
    Outcome::{self, Hold, Ignore, InSync, Open, Record, Revert},
    PAUSE_ENDING, Row,
};
use crate::{
    evidence::{Baseline, Dispute, Evidence, Freshness, OwnedBy, Undeclared},
    roles::Role,
};

const WAIT: &str = "Nothing yet: driftwarden will check again by itself.";
const DECIDE: &str = "Run `driftwarden approve {id}` to revert it, or `driftwarden accept {id}` to keep it.";
const BY_HAND: &str = "Have the owner set the value again, or run `driftwarden accept {id}` to keep the live one.";
const CLOSE: &str = "Remove it, declare it in a source, or run `driftwarden accept {id}` to keep it.";
const RESUME: &str = "Find what keeps making changes, and then run `driftwarden resume`.";
const BEFORE_THEN: &str =
    "Run `driftwarden accept {id}` before then to keep it, or `driftwarden approve {id}` to revert it now.";

/// How long before a pause ends the channels of the findings that it holds are warned.
const PAUSE_WARNING: SignedDuration = SignedDuration::from_mins(10);

/// How long after `settle` a search of Cloud Logging is waited for. It takes a timer and a message to start.
const LOG_PATIENCE: SignedDuration = SignedDuration::from_mins(3);

pub(super) static ROWS: &[Row] = &[
    // Attributes and resources that are never reverted.
    row("googles", Ignore, |e| e.owned_by == OwnedBy::Google).says("Google sets this attribute.", ""),
    row("ignored", Ignore, |e| e.action() == Action::Ignore && !e.is_raced)
        .says("It is ignored under {rule}.", ""),
    row("unowned_settling", Hold(Reason::Settling), |e| {
        e.owned_by == OwnedBy::Nobody && e.differs && e.is_settling() && !is_by_an_outsider(e)
    })
    .until(|e| Some(e.settles_at()))
    .says("An attribute that nobody owns changed, and the audit entry that says who did it has not come yet.", WAIT),
    row("unowned_ticket", Open, |e| e.owned_by == OwnedBy::Nobody && e.differs && e.response.on_drift == Action::Ticket)
        .says("Nobody owns this attribute, and {who} changed it.", BY_HAND),
    row("unowned", Record, |e| e.owned_by == OwnedBy::Nobody && e.differs).says(
        "Nobody owns this attribute, so the change by {who} is only recorded, where {rule} asks for {action}.",
        "To protect it, declare it in a source, or give it an `owner` or `exclusive: true` in a rule.",
    ),
    row("sources_loading", Hold(Reason::SourceBusy), |e| is_unmanaged(e) && e.source == Freshness::Behind)
        .until(|e| Some(e.next_poll()))
        .says("No loaded source declares this resource, but some are not loaded yet.", WAIT),
    row("unmanaged_settling", Hold(Reason::Settling), |e| {
        let may_be_by_iac = e.may_be_by(Role::Owner) || e.may_be_by(Role::Applier);
        is_unmanaged(e) && e.is_settling() && (may_be_by_iac || !is_by_an_outsider(e))
    })
    .until(|e| Some(e.settles_at()))
    .says("No source declares this resource, but an IaC run creates a resource before its state does.", WAIT),
    row("unmanaged", Open, |e| is_unmanaged(e) && !e.wants_revert()).says(
        "No source declares this resource, which {who} created.",
        "Import it into your IaC code, delete it, or run `driftwarden accept {id}`.",
    ),
    row("never_deleted", Hold(Reason::Immutable), is_unmanaged).says(
        "No source declares this resource, which {who} created, and driftwarden never deletes one.",
        "Import it into your IaC code, delete it, or run `driftwarden accept {id}`.",
    ),
    row("conflict", Hold(Reason::Conflict), |e| e.owned_by == OwnedBy::Rivals).says(
        "Two sources claim different values, so neither is enforced.",
        "Take the attribute out of one source, or name its `owner` in a rule.",
    ),
    // An owner's or on-call's write is gone.
    row(Why::LOST_AWAITING_STATE, Hold(Reason::SourceBusy), |e| !e.lost.is_empty() && e.awaits_state())
        .until(next_poll_for_state)
        .says("A write by {lost} seems to be overwritten, and the state that can tell is not saved or loaded yet.", WAIT),
    row(Why::LOST_AWAITING_ENTRIES, Hold(Reason::Settling), |e| !e.lost.is_empty() && e.entries_due.is_some())
        .until(|e| e.entries_due)
        .says("A write by {lost} seems to be overwritten, and an audit entry that can tell has not come yet.", WAIT),
    row("raced", Hold(Reason::Raced), |e| !e.lost.is_empty() && e.is_raced).says(
        "A write by {lost} overlapped a revert and may be lost, and no read shows for certain what it had set.",
        "Ask {lost} to make the change again, or run `driftwarden accept {id}` if nothing is missing.",
    ),
    row("overwritten", Hold(Reason::Contested), |e| !e.lost.is_empty()).says(
        "A write by {lost} may have been overwritten by someone else's, so the expected value may be out of date.",
        "Ask {lost} to make the change again, or run `driftwarden accept {id}` if nothing is missing.",
    ),
    row("in_sync", InSync, |e| !e.differs).until(|e| e.entries_due).says("It has its expected value.", ""),
    // Changes that must stand.
    row("no_exposure", Ignore, |e| undeclared(e).is_excused)
        .says("It would be an exposure, but Google or the attribute's own owner made it.", ""),
    row("break_glass", Hold(Reason::BreakGlass), |e| e.may_be_by(Role::BreakGlass))
        .says("It was changed by {who}, and a change that may be on-call's is never reverted without approval.", DECIDE),
    row("by_google", Hold(Reason::ByGoogle), |e| e.may_be_by(Role::Google)).says(
        "It was changed by {who}, and a change that may be Google's can be one that its services depend on.",
        DECIDE,
    ),
    row("rollback", Hold(Reason::Rollback), |e| e.is_rollback)
        .says("The change by {who} looks like a rollback, so a revert could bring a bad release back.", DECIDE),
    // An owner's exposure that no source declares.
    row("exposure_awaiting_state", Hold(Reason::SourceBusy), |e| {
        undeclared(e).may_be_by_an_owner && (e.is_settling() || e.awaits_state())
    })
    .until(|e| if e.is_settling() { Some(e.settles_at()) } else { next_poll_for_state(e) })
    .says("The exposure `{exposure}` was made by {who}, and an owner's state may be about to declare it.", WAIT),
    row("exposure_unconfirmed", Hold(Reason::Unconfirmed), |e| undeclared(e).may_be_by_an_owner).says(
        "The exposure `{exposure}` was made by {who} and no source declares it, but what may be an owner's is never closed without approval.",
        CLOSE,
    ),
    // The expected value is in doubt.
    row("awaiting_state", Hold(Reason::SourceBusy), |e| {
        e.awaits_state() && (!e.pending.is_empty() || (!e.has_culprit() && (e.changed_at.is_none() || e.is_settling())))
    })
    .until(next_poll_for_state)
    .says("It may have been changed by an apply whose state is not saved or loaded yet.", WAIT),
    row("awaiting_entries", Hold(Reason::Settling), |e| entries_awaited_until(e).is_some())
        .until(entries_awaited_until)
        .says("It changed, and the audit entries, state or rollout event that explain it may be on their way.", WAIT),
    row("absorbed", Hold(Reason::Absorbed), |e| e.baseline == Baseline::Disputed(Dispute::Absorbed)).says(
        "It was changed by {who}, and state now has a value that the owner did not write: someone applied code as themselves, or a refresh copied a change made by hand.",
        "Run `driftwarden accept {id}` to keep it, or `driftwarden approve {id}` to go back to the owner's last value. If people apply as themselves, list them in the owner's `appliers`.",
    ),
    row("unconfirmed", Hold(Reason::Unconfirmed), |e| {
        e.is_pending(Role::Owner) && e.may_be_by(Role::Owner) && !e.has_culprit() && !is_disputed(e)
    })
    .says(
        "It was changed by its owner, {who}, but no state or required rollout confirms the new value.",
        "Apply again so that the state is saved, announce the rollout, or run `driftwarden accept {id}`.",
    ),
    row("contested", Hold(Reason::Contested), |e| {
        e.is_pending(Role::Owner) || e.baseline == Baseline::Disputed(Dispute::MixedWriters)
    })
    .says("The owner and someone else both wrote, and the audit entries do not show whose value this is.", DECIDE),
    row("exposure", Open, |e| e.exposure.is_some() && !e.wants_revert())
        .says("The exposure `{exposure}` was made by {who}, and no source declares it.", CLOSE),
    row("drift", Open, |e| !e.wants_revert())
        .says("It was changed by {who}, and {rule} asks for {action} and not for a revert.", BY_HAND),
    // The write is not possible.
    row("uncontainable", Hold(Reason::Unsupported), |e| {
        e.limits.refusal.is_some() && e.exposure.is_some_and(|exposure| exposure.undeclared.is_some())
    })
    .says("The exposure `{exposure}` was made by {who}, and driftwarden has no safe way to close it.", CLOSE),
    row("immutable", Hold(Reason::Immutable), |e| e.limits.refusal == Some(Reason::Immutable))
        .says("Undoing the change by {who} would create, delete, replace or shrink a resource.", BY_HAND),
    row("sensitive", Hold(Reason::Sensitive), |e| e.limits.refusal == Some(Reason::Sensitive))
        .says("It was changed by {who}, and the expected value is a secret that is kept only as a digest.", BY_HAND),
    row("unsupported", Hold(Reason::Unsupported), |e| e.limits.refusal.is_some())
        .says("It was changed by {who}, and driftwarden has no safe way to write it back.", BY_HAND),
    // Nothing shows that a stranger changed it under enforcement.
    row("exposed_before", Hold(Reason::Preexisting), |e| undeclared(e).was_exposed).says(
        "The exposure `{exposure}` may be older than any change that was seen, so closing it needs approval.",
        "Run `driftwarden approve {id}` to close it, or `driftwarden accept {id}` to keep it.",
    ),
    row("never_seen", Hold(Reason::Preexisting), |e| e.baseline == Baseline::NeverSeen)
        .says("The expected value was never seen live, so writing it needs approval.", DECIDE),
    row(ASKING_THE_LOG, Hold(Reason::Settling), |e| is_unattributed(e) && log_awaited_until(e).is_some())
        .until(log_awaited_until)
        .says("No audit entry has come that explains the change, so Cloud Logging is being asked for one.", WAIT),
    row("unattributed", Hold(Reason::Unattributed), is_unattributed)
        .says("No audit entry shows for certain that a stranger made the change.", DECIDE),
    row("before_enforcement", Hold(Reason::Preexisting), |e| e.was_tolerated && e.response.mode == Mode::Enforce)
        .says("The change by {who} is older than the policy that reverts it.", DECIDE),
    // The owner may yet speak.
    row("source_unknown", Hold(Reason::SourceUnknown), |e| e.source == Freshness::Unknown)
        .until(|e| Some(e.next_poll()))
        .says(
            "It was changed by {who}, but the owner's source cannot be read, so the expected value may be out of date.",
            "Run `driftwarden status` to see why.",
        ),
    row("source_busy", Hold(Reason::SourceBusy), |e| e.source == Freshness::Behind || e.lock_awaited_until().is_some())
    .despite_approval()
    .until(|e| e.lock_awaited_until().into_iter().chain([e.next_poll()]).min())
    .says("It was changed by {who}, but an apply is running or newer state is not loaded yet.", WAIT),
    row("settling", Hold(Reason::Settling), |e| proof_awaited_until(e).is_some()).until(proof_awaited_until).says(
        "It seems to have been changed by {who}, but an entry of the owner's or on-call's may be on its way.",
        WAIT,
    ),
    row("checking_the_log", Hold(Reason::Settling), |e| needs_the_log(e) && log_awaited_until(e).is_some())
        .until(log_awaited_until)
        .says("It seems to have been changed by {who}, but on-call also wrote, so Cloud Logging is being asked for missing entries.", WAIT),
    row("unchecked", Hold(Reason::Contested), needs_the_log).says(
        "It seems to have been changed by {who}, but on-call also wrote, and Cloud Logging has not confirmed that no entry is missing.",
        DECIDE,
    ),
    // People's limits on writing.
    row("rest_widens", Hold(Reason::Widens), |e| e.limits.widens && e.may_be_by(Role::Driftwarden))
        .says("A revert took away what a change had opened, and undoing the rest would widen access.", DECIDE),
    row("widens", Hold(Reason::Widens), |e| e.limits.widens)
        .says("Undoing the change by {who} would widen access, and they may be containing an incident.", DECIDE),
    row(Why::GENERATED_WRITE, Hold(Reason::Disruptive), |e| disrupts(e) && e.limits.is_generated).unless_approved().says(
        "The call that undoes the change by {who} is generated, and is not known to be harmless.",
        DECIDE,
    ),
    row("disruptive", Hold(Reason::Disruptive), |e| disrupts(e) && !e.limits.is_generated).says(
        "Undoing the change by {who} could interrupt service.",
        "Set `allow_disruptive: true` in the rule, change it by hand, or run `driftwarden accept {id}`.",
    ),
    row("observe", Hold(Reason::Observe), |e| e.response.mode == Mode::Observe).says(
        "The change by {who} would be reverted, but {rule} is in observe mode.",
        "Set `mode: enforce` to revert such changes from now on, or run `driftwarden accept {id}`.",
    ),
    row("paused", Hold(Reason::Paused), |e| pause_warning_at(e).is_some_and(|at| e.now < at))
        .until(pause_warning_at)
        .says("It was changed by {who}, and reverts are paused until {until}.", BEFORE_THEN),
    row(PAUSE_ENDING, Hold(Reason::Paused), |e| e.limits.paused_until.is_some())
        .until(|e| e.limits.paused_until)
        .says("It was changed by {who}, and the pause that holds its revert is about to end, at {until}.", BEFORE_THEN),
    row("fleet_breaker", Hold(Reason::Breaker), |e| e.limits.breaker == Some(Breaker::Fleet))
        .says("It was changed by {who} when as many resources had just been reverted as `limits.reverts` allows.", RESUME),
    row("resource_breaker", Hold(Reason::Breaker), |e| e.limits.breaker == Some(Breaker::Resource))
        .says("It was changed by {who} when the resource had been reverted too often in a day.", RESUME),
    row("attribute_breaker", Hold(Reason::Breaker), |e| e.limits.breaker == Some(Breaker::Attribute))
        .says("It was changed by {who}, and reverts of it do not last or do not take effect.", RESUME),
    row("approval", Hold(Reason::Approval), |e| e.response.require_approval && !e.is_overwritten)
        .says("It was changed by {who}, and {rule} requires approval for a revert.", DECIDE),
    // The write.
    row("failed", Hold(Reason::Failed), |e| e.limits.retry.is_some_and(crate::attempts::is_failure))
        .despite_approval()
        .says(
            "It was changed by {who}, and the API does not take the revert.",
            "Mend what the API's error names, and then run `driftwarden approve {id}` to try again.",
        ),
    row("confirming", Open, |e| e.limits.confirming_until.is_some())
        .until(|e| e.limits.confirming_until)
        .says("It was changed by {who}, and a revert has been sent that no read has confirmed yet.", WAIT),
    row("put_back", Revert, |e| e.is_overwritten)
        .says("A revert overwrote a value that should have stood, so driftwarden is putting that value back.", WAIT),
    row("contain", Revert, |e| e.action() == Action::Contain)
        .says("The exposure `{exposure}` was made by {who}, so it is being contained.", WAIT),
    row("revert", Revert, |_| true).says("It was changed by {who}, who does not own it, so it is being reverted.", WAIT),
];

fn disrupts(evidence: &Evidence<'_>) -> bool {
    evidence.limits.is_disruptive && !evidence.response.allow_disruptive
}

const fn row(name: &'static str, outcome: Outcome, applies: fn(&Evidence<'_>) -> bool) -> Row {
    let outlasts_approval = !matches!(outcome, Hold(reason) if reason.yields_to_approval());
    Row { name, outcome, applies, recheck: |_| None, outlasts_approval, text: "", next: "" }
}

impl Row {
    const fn until(self, recheck: fn(&Evidence<'_>) -> Option<Timestamp>) -> Self {
        Self { recheck, ..self }
    }

    const fn unless_approved(self) -> Self {
        Self { outlasts_approval: false, ..self }
    }

    const fn despite_approval(self) -> Self {
        Self { outlasts_approval: true, ..self }
    }

    const fn says(self, text: &'static str, next: &'static str) -> Self {
        Self { text, next, ..self }
    }
}

fn is_unmanaged(e: &Evidence<'_>) -> bool {
    e.owned_by == OwnedBy::NoSource && e.differs
}

/// All false for a change that is no exposure, or that has an owner.
fn undeclared(e: &Evidence<'_>) -> Undeclared {
    e.exposure.and_then(|exposure| exposure.undeclared).unwrap_or_default()
}

fn is_disputed(e: &Evidence<'_>) -> bool {
    matches!(e.baseline, Baseline::Disputed(_))
}

fn is_unattributed(e: &Evidence<'_>) -> bool {
    !e.has_culprit() || e.may_be_by(Role::Unknown) || !e.pending.is_empty() || is_disputed(e)
}

fn needs_the_log(e: &Evidence<'_>) -> bool {
    e.is_unchecked && !e.is_urgent()
}

fn log_awaited_until(e: &Evidence<'_>) -> Option<Timestamp> {
    Some(e.settles_at() + LOG_PATIENCE).filter(|until| e.is_log_unasked && *until > e.now)
}

fn is_by_an_outsider(e: &Evidence<'_>) -> bool {
    e.candidates.iter().any(|candidate| !matches!(candidate.role, Role::Owner | Role::Unknown))
}

/// A pause with little time left when the change came warns half-way through that time.
fn pause_warning_at(e: &Evidence<'_>) -> Option<Timestamp> {
    let until = e.limits.paused_until?;
    Some(until - PAUSE_WARNING.min(until.duration_since(e.changed_at.unwrap_or(e.first_seen)) / 2))
}

fn next_poll_for_state(e: &Evidence<'_>) -> Option<Timestamp> {
    Some(e.next_poll().min(e.patience_ends()))
}

/// A change that no stranger alone explains is given `settle`, and a doubt is not reported while an entry is missing.
fn entries_awaited_until(e: &Evidence<'_>) -> Option<Timestamp> {
    let is_unexplained = !e.pending.is_empty() || !e.has_culprit() || e.may_be_by(Role::Unknown);
    let settles_at = e.changed_at.map(|_| e.settles_at()).filter(|at| is_unexplained && *at > e.now);
    settles_at.max(e.entries_due.filter(|_| !e.pending.is_empty() || is_disputed(e)))
}

/// Only an exposure, or a current source and good proof, let a revert go at once.
fn proof_awaited_until(e: &Evidence<'_>) -> Option<Timestamp> {
    let is_certain = e.is_urgent() || (e.source == Freshness::Current && e.is_proved());
    e.provisional_until().max((!is_certain && e.is_settling()).then(|| e.settles_at()))
}
