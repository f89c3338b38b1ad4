//! The life of one API call: its intent, its lease and its outcome.

use driftwarden_model::{
    AttrPath,
    journal::USUAL_DURATION,
    kind::iam::is_iam,
    record::{Record, Retry, Revert, RevertStage},
    time::backoff,
};
use jiff::{SignedDuration, Timestamp};

use crate::Call;

/// How long an instance may be silent before another takes its revert over.
pub const LEASE: SignedDuration = SignedDuration::from_secs(15);
/// How long a call whose outcome was never learnt is taken to be able to land.
const DOUBT: SignedDuration = SignedDuration::from_mins(10);
/// How long after its lease the call of a sender that has stalled may yet reach the API.
const SLOW_SEND: SignedDuration = SignedDuration::from_secs(45);
/// Failures after which a finding is held as `failed`, even if the API calls them passing.
const PATIENT_FAILURES: u32 = 5;
/// Refusals after which only a new change, `approve` or `resume` tries again.
const MAX_REFUSALS: u32 = 10;

/// What the API made of a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallEnd {
    /// It was carried out.
    Written {
        /// Its operation's id, if the API gives one.
        operations: Vec<String>,
        /// Whether it had an etag or fingerprint.
        guarded: bool,
    },
    /// The resource changed first, so nothing was written.
    Stale,
    /// It may or may not have been carried out.
    Uncertain(String),
    /// It was denied, or its operation failed.
    Refused(String),
}

/// Stores the intent to send a call, which was planned from the read that began at `read_at`.
///
/// A repeat of a call with an unknown outcome keeps its request id, so that the API applies only one.
pub fn begin_call(record: &mut Record, call: &Call, fresh_id: String, read_at: Timestamp, now: Timestamp) -> Revert {
    let revert = Revert {
        request_id: call.repeats.clone().unwrap_or(fresh_id),
        attributes: call.attributes.clone(),
        change_seen_at: call.change_seen_at,
        read_at,
        sent_at: now,
        until: now + LEASE,
        stage: RevertStage::Sending,
        // An IAM policy is never written without its etag.
        guarded: call.attributes.keys().all(is_iam),
        operations: Vec::new(),
        forgiven: false,
    };
    record.reconcile_by(revert.until);
    record.reverts.push(revert.clone());
    revert
}

fn position(record: &Record, sent: &Revert) -> Option<usize> {
    record.reverts.iter().position(|it| (&it.request_id, it.sent_at) == (&sent.request_id, sent.sent_at))
}

/// Extends the lease of a call that is still under way.
pub fn renew_call(record: &mut Record, sent: &Revert, now: Timestamp) {
    if let Some(index) = position(record, sent).filter(|index| record.reverts[*index].stage == RevertStage::Sending) {
        record.reverts[index].until = now + LEASE;
    }
}

/// Notes what the API made of a call. A reconcile must follow.
pub fn end_call(record: &mut Record, sent: &Revert, end: &CallEnd, now: Timestamp) {
    record.reconcile_by(now + LEASE);
    let Some(index) = position(record, sent) else { return };
    let is_repeat = record.reverts[..index].iter().any(|earlier| earlier.request_id == sent.request_id);
    let revert = &mut record.reverts[index];
    revert.until = now;
    match end {
        CallEnd::Written { operations, guarded } => {
            (revert.stage, revert.guarded) = (RevertStage::Written, *guarded);
            revert.operations.clone_from(operations);
        }
        CallEnd::Uncertain(_) => {}
        // The API would answer the same request id with the same failed operation.
        CallEnd::Refused(_) if is_repeat => revert.stage = RevertStage::Refused,
        CallEnd::Refused(_) | CallEnd::Stale => drop(record.reverts.remove(index)),
    }
    let error = match end {
        CallEnd::Written { .. } => None,
        CallEnd::Stale => Some("the resource kept changing between the read and the write"),
        CallEnd::Uncertain(error) | CallEnd::Refused(error) => Some(error.as_str()),
    };
    for path in sent.attributes.keys() {
        let Some(history) = record.history.get_mut(path) else { continue };
        let failures = history.retry.as_ref().map_or(0, |retry| retry.failures);
        let (not_before, refused) = (now + backoff(failures), matches!(end, CallEnd::Refused(_)));
        history.retry =
            error.map(|error| Retry { failures: failures + 1, not_before, error: error.to_owned(), refused });
    }
}

/// The moments between which a call can have taken effect.
pub(crate) fn span(revert: &Revert) -> (Timestamp, Timestamp) {
    let latest = if revert.stage == RevertStage::Sending { revert.until + DOUBT } else { revert.until };
    // Strictly after the read that it is based on, which therefore never shows its effect.
    (revert.sent_at + SignedDuration::from_nanos(1), latest)
}

/// Until when a call with no known outcome is likely to land. Only a sender moves a lease, so one that is as it began
/// probably belongs to a call that was never sent.
pub(crate) fn expected_until(revert: &Revert) -> Timestamp {
    if revert.until == revert.sent_at + LEASE { revert.until } else { revert.until + USUAL_DURATION }
}

/// The calls that write an attribute and are being sent, or may be about to arrive.
///
/// Calls that keep failing count only while they are leased, or nobody could ever accept the change.
pub(crate) fn under_way<'r>(
    record: &'r Record,
    path: &'r AttrPath,
    now: Timestamp,
) -> impl Iterator<Item = &'r Revert> {
    let keeps_failing = record.history.get(path).and_then(|it| it.retry.as_ref()).is_some_and(is_failure);
    let may_arrive = move |it: &Revert| it.stage == RevertStage::Sending && now < it.until + SLOW_SEND;
    let calls = record.reverts.iter().filter(move |revert| revert.attributes.contains_key(path));
    calls.filter(move |call| call.is_leased(now) || (may_arrive(call) && !keeps_failing))
}

/// Whether a person should hear of these failures.
pub(crate) fn is_failure(retry: &Retry) -> bool {
    retry.refused || retry.failures >= PATIENT_FAILURES
}

/// When to try again, if ever.
pub(crate) fn next_attempt(retry: &Retry) -> Option<Timestamp> {
    (!retry.refused || retry.failures < MAX_REFUSALS).then_some(retry.not_before)
}
