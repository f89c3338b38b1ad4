//! What an approver can decide. Each decision is only noted in the record, and the next reconcile acts on it.

use driftwarden_model::{
    AttrPath,
    finding::{Alert, Change, Reason, Status, Update},
    journal::Window,
    record::{Breaker, Difference, Record, Reported, Revert, Warrant},
};
use jiff::Timestamp;

use crate::{
    Reconciled, acceptance, announce,
    attempts::{span, under_way},
    report,
};

/// Why a finding cannot be accepted or approved.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum DecisionError {
    /// It is over.
    #[error("it has already ended")]
    Ended,
    /// A write that cannot be called back is under way.
    #[error("it is being reverted right now")]
    BeingReverted,
    /// There is no revert to let go.
    #[error("it is not a held revert; use `accept` to keep the new value")]
    NotHeld,
    /// Its value is no longer live.
    #[error("a later change lies on top of it; decide finding {0} first")]
    Covered(String),
    /// It stands for entries that nobody has seen.
    #[error("it stands for entries that have no finding yet; decide the resource's other findings instead")]
    Untracked,
    /// There is no value that could stop being expected.
    #[error(
        "an acceptance of it cannot end by itself, since it keeps no value or the resource has too many; leave out `--for`"
    )]
    Endless,
    /// There is no acceptance to take back.
    #[error("no acceptance of it stands")]
    NotAccepted,
    /// The source has the last word.
    #[error("its source now claims the value, so change the code instead")]
    InCode,
    /// Approval does not answer this hold.
    #[error("it is held as {0}, which approval does not lift. {meaning}", meaning = .0.meaning())]
    Beyond(Reason),
}

/// The attribute that has the finding, and its place among that attribute's.
fn find(record: &Record, id: &str) -> Result<(AttrPath, usize), DecisionError> {
    let mut histories = record.history.iter();
    let found =
        histories.find_map(|(path, it)| Some((path.clone(), it.findings.iter().position(|it| it.finding.id == id)?)));
    found.ok_or(DecisionError::Ended)
}

pub(crate) fn decided(before: &Record, mut record: Record, updates: Vec<Update>, now: Timestamp) -> Reconciled {
    record.reconcile_by(now);
    let alerts: Vec<Alert> = announce::alerts_between(before, &record, now);
    Reconciled { updates, alerts, ..Reconciled::storing(record) }
}

/// Takes a finding's value as expected, until its claim changes or is live again, and no longer than `until`.
pub fn accept(
    stored: &Record,
    id: &str,
    by: &str,
    until: Option<Timestamp>,
    now: Timestamp,
) -> Result<Reconciled, DecisionError> {
    let mut record = stored.clone();
    let mut reported = match record.notices.iter().position(|notice| notice.finding.id == id) {
        Some(index) if record.notices[index].finding.change == Change::Added => return Err(DecisionError::Untracked),
        Some(index) => record.notices.remove(index),
        None => accept_value(&mut record, id, now)?,
    };
    reported.finding.decided_by = Some(by.to_owned());
    let mut update = report::ended(reported.clone(), Status::Accepted, &[], now);
    update.finding.accepted_until = until;
    let path = find(stored, id).ok().map(|(path, _)| path);
    let is_followed = path.is_some_and(|path| acceptance::begin(&mut record, path, reported, &mut update.finding, now));
    if until.is_some() && !is_followed {
        return Err(DecisionError::Endless);
    }
    Ok(decided(stored, record, vec![update], now))
}

fn accept_value(record: &mut Record, id: &str, now: Timestamp) -> Result<Reported, DecisionError> {
    let (path, place) = find(record, id)?;
    if under_way(record, &path, now).next().is_some() {
        return Err(DecisionError::BeingReverted);
    }
    let history = record.history.get_mut(&path).ok_or(DecisionError::Ended)?;
    let reported = history.findings.remove(place);
    let seen_at = reported.difference.as_ref().map(|difference| difference.sighting);
    let seen = history.sightings.iter().rfind(|it| Some(it.appeared.by) == seen_at).unwrap_or(history.live());
    // The value can have gone and come back since.
    let last = history.sightings.iter().rposition(|it| it.value == seen.value).unwrap_or_default();
    let (accepted, later) = (&history.sightings[last], &history.sightings[last + 1..]);
    if later.iter().any(|sighting| sighting.accepted.is_some()) {
        return Err(DecisionError::Ended);
    }
    let last_read = accepted.last_read.or(record.seen.as_ref().map(|seen| seen.at)).unwrap_or(now);
    // An element is accepted with its fields, but a resource's existence is not accepted with its exposures.
    let is_accepted = |field: &AttrPath| if path.is_root() { field.is_root() } else { path.covers(field) };
    for (_, history) in record.history.iter_mut().filter(|(field, _)| is_accepted(field)) {
        let sighting = history.sightings.iter_mut().find(|it| it.last_read.is_none_or(|last| last >= last_read));
        sighting.into_iter().for_each(|it| it.accepted = Some(Window { after: Some(last_read), by: now }));
        history.retry = None;
    }
    for write in record.journal.writes.iter_mut().filter(|write| reported.finding.why.writes.contains(&write.audit_id))
    {
        write.dismissed = true;
    }
    // An approved revert may have landed unseen. The acceptance is the later word.
    withdraw_approvals(record.reverts.iter_mut().filter(|revert| span(revert).1 > last_read), &path);
    Ok(reported)
}

/// Has these reverts of an attribute count as automatic ones, which do not change what is expected.
fn withdraw_approvals<'r>(reverts: impl Iterator<Item = &'r mut Revert>, path: &AttrPath) {
    for restored in reverts.filter_map(|revert| revert.attributes.get_mut(path)) {
        restored.warrant = if restored.warrant == Warrant::Approval { Warrant::Policy } else { restored.warrant };
    }
}

/// Lets a held revert go, for as long as the expected and live values stay as the approver saw them.
pub fn approve(stored: &Record, id: &str, by: &str, now: Timestamp) -> Result<Reconciled, DecisionError> {
    let_go(stored, id, by, false, now)
}

/// Like [`approve`], but also for a finding whose rule asks for no revert. Every safety rule still applies.
pub fn request_revert(stored: &Record, id: &str, by: &str, now: Timestamp) -> Result<Reconciled, DecisionError> {
    let_go(stored, id, by, true, now)
}

fn let_go(stored: &Record, id: &str, by: &str, is_request: bool, now: Timestamp) -> Result<Reconciled, DecisionError> {
    if stored.notices.iter().any(|notice| notice.finding.id == id) {
        return Err(DecisionError::NotHeld);
    }
    let (mut record, (path, place)) = (stored.clone(), find(stored, id)?);
    let history = record.history.get_mut(&path).ok_or(DecisionError::Ended)?;
    if let Some(on_top) = history.findings.get(place + 1) {
        return Err(DecisionError::Covered(on_top.finding.id.clone()));
    }
    let finding = &mut history.findings[place].finding;

    match finding.reason.filter(|_| finding.action.writes()) {
        Some(reason) if !finding.yields_to_approval() => return Err(DecisionError::Beyond(reason)),
        Some(_) if finding.can_be_approved() => {}
        None if is_request && !finding.action.writes() && !finding.is_about_a_lost_write() => {}
        _ => return Err(DecisionError::NotHeld),
    }
    // An approval would hide that an automatic revert went out against the owner or on-call.
    let is_automatic = |call: &Revert| call.attributes[&path].warrant != Warrant::Approval;
    if finding.reason != Some(Reason::Failed) && under_way(stored, &path, now).any(is_automatic) {
        return Err(DecisionError::BeingReverted);
    }
    (finding.decided_by, finding.revision) = (Some(by.to_owned()), finding.revision + 1);
    let update = Update { finding: finding.clone(), channels: Vec::new() };
    if let Some(Difference { expected, sighting }) = &history.findings[place].difference
        && let Some(seen) = history.sightings.iter_mut().find(|it| it.appeared.by == *sighting)
    {
        (seen.approved_at, seen.revert_requested) = (Some(now), is_request);
        // A revert that was approved earlier can have made the change, or can yet land. This approval is the later word.
        let is_overruled = |revert: &&mut Revert| {
            let writes_otherwise = revert.attributes.get(&path).is_some_and(|it| it.expected() != expected);
            writes_otherwise && Some(span(revert).1) >= seen.appeared.after
        };
        withdraw_approvals(record.reverts.iter_mut().filter(is_overruled), &path);
    }
    history.retry = None;
    for revert in record.reverts.iter_mut() {
        let restored = revert.attributes.get(&path).filter(|restored| restored.finding == id);
        revert.forgiven |= restored.is_some_and(|restored| restored.warrant == Warrant::Approval);
    }
    Ok(decided(stored, record, vec![update], now))
}

/// Resets the resource's breakers with their counts, and lets failed reverts be tried again.
pub fn resume(stored: &Record, now: Timestamp) -> Reconciled {
    let mut record = stored.clone();
    for (path, history) in &mut record.history {
        history.retry = None;
        for (breaker, _) in history.findings.iter_mut().filter_map(|reported| reported.breaker.take()) {
            for revert in &mut record.reverts {
                revert.forgiven |= breaker == Breaker::Resource
                    || (breaker == Breaker::Attribute && revert.attributes.contains_key(path));
            }
        }
    }
    decided(stored, record, Vec::new(), now)
}
