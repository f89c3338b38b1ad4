//! Adding what was just seen to the record. Nothing is concluded here.

use std::collections::BTreeSet;

use driftwarden_model::{
    AttrPath,
    claims::is_element,
    finding::{Change, Status},
    journal::{Apply, HORIZON, Window, Write},
    kind::iam::is_iam,
    ownership::{Owners, Ownership},
    record::{Claimed, History, Read, Record, Reported, Revert, Sighting, Snapshot, Start},
};
use jiff::Timestamp;
use serde_json::Value;

use crate::{Conditions, Input, Live, Reconciled, exposure, observed::Observed, report, roles::Identity};

/// The most entries that no source lists, such as added IAM members, that one record tracks at a time.
pub(crate) const MAX_ADDED: usize = 100;

/// Adds the read, the claims and the directory's answers, and ends the findings that these alone end.
pub(crate) fn note_read(
    noted: &mut Reconciled,
    input: &Input<'_>,
    owners: &Owners<'_>,
    observed: Option<&Observed<'_>>,
) {
    let record = &mut noted.record;
    record.journal.writes.iter_mut().for_each(|write| note_memberships(write, input));
    for (location, written_at) in Vec::from_iter(record.claims.iter().map(|(at, it)| (at.clone(), it.written_at))) {
        note_save(record, location, written_at);
    }
    let window = Window { after: record.seen.as_ref().map(|seen| seen.at), by: input.now };
    let declared = observed.filter(|_| !record.claims.is_empty());
    let existence = match (input.live, record.claims.is_empty()) {
        (Live::Gone { .. }, false) => Some(Value::from(Change::Deleted.as_str())),
        (Live::Present { .. }, true) if is_asked_about(record, input) => Some(Value::from(Change::Unmanaged.as_str())),
        _ => None,
    };

    let is_tracked = |path: &AttrPath, history: &History| match declared {
        _ if history.exposure.is_some() => true,
        Some(observed) => !path.is_root() && (observed.iam || !is_iam(path)),
        None => path.is_root() && existence.as_ref() == Some(&history.live().value),
    };
    for (path, history) in record.history.extract_if(.., |path, history| !is_tracked(path, history)) {
        let live = observed.filter(|observed| observed.iam || !is_iam(&path)).map(|it| it.live.value(&path));
        for reported in history.findings {
            let expected = reported.difference.as_ref().map(|difference| &difference.expected);
            let is_gone = matches!(input.live, Live::Gone { .. })
                || live.map(|live| input.hasher.hash(live)).as_ref() == expected;
            let answers = |it: &Revert| it.attributes.get(&path).is_some_and(|it| it.finding == reported.finding.id);
            let is_revived = path.is_root() && observed.is_some() && record.reverts.iter().any(answers);
            let status = match (is_revived, is_gone) {
                (true, _) => Status::Reverted,
                (_, true) => Status::Resolved,
                _ => Status::Recorded,
            };
            noted.updates.push(report::ended(reported, status, &[], input.now));
        }
    }
    if let Some(value) = existence {
        // Reading a resource for its exposures says nothing of when it came to be undeclared.
        let after = window.after.filter(|_| record.exposable.is_none() || !record.claims.is_empty());
        record.history.entry(AttrPath::ROOT).or_insert_with(|| history_from_null(value, Window { after, ..window }));
    }
    exposure::note_exposures(record, &mut noted.updates, input, owners, observed);
    // Nothing marks the secrets of a resource that no source declares, so its document is not kept.
    let document = declared.map(|observed| note_attributes(record, input, owners, observed, window).into());
    if !matches!(input.live, Live::NotRead) {
        let counter = observed.and_then(|observed| observed.kind.counter(observed.document));
        record.reads.push(Read { began: input.read_at, ended: input.now, counter });
        record.seen = Some(Snapshot { at: input.read_at, document, iam: observed.is_some_and(|it| it.iam) });
    }
}

/// Adds what the sources' locks and generations show.
pub(crate) fn note_sources(record: &mut Record, input: &Input<'_>, conditions: &Conditions) {
    for index in 0..record.journal.writes.len() {
        let write = &record.journal.writes[index];
        if write.apply == Apply::Unknown {
            record.journal.writes[index].apply = Identity::of(write, record, input).apply_shown(record, conditions);
        }
    }
    for (location, source) in conditions.sources.iter().filter(|(_, source)| source.loaded) {
        if record.claims.contains_key(location) && !record.journal.writes.is_empty() {
            note_save(record, location.clone(), source.written_at);
        }
    }
}

fn note_save(record: &mut Record, location: String, written_at: Timestamp) {
    let saves = record.saves.entry(location).or_default();
    if saves.last() < Some(&written_at) {
        saves.push(written_at);
    }
}

/// A "yes" is kept, so that neither a failed look-up nor leaving a group makes a past write a stranger's.
fn note_memberships(write: &mut Write, input: &Input<'_>) {
    let Some(actor) = &write.actor else { return };
    let is_about_it = |member: &String| *member == actor.principal || actor.via.first() == Some(member);
    for (question, answer) in input.memberships.iter().filter(|((_, member), _)| is_about_it(member)) {
        match write.memberships.iter_mut().find(|(asked, _)| asked == question) {
            Some((_, known)) => *known |= answer,
            None => write.memberships.push((question.clone(), *answer)),
        }
    }
}

/// Whether it matters that no source declares a resource. One that the sweep only came across is no news.
fn is_asked_about(record: &Record, input: &Input<'_>) -> bool {
    let was_declared = record.seen.as_ref().is_some_and(|seen| seen.document.is_some());
    let is_written = || record.journal.writes.iter().any(|write| !write.by_google && write.at + HORIZON > input.now);
    record.history.contains_key(&AttrPath::ROOT)
        || (record.must_be_declared(input.policy) && (was_declared || is_written()))
}

/// A resource's existence, or an exposure, is an attribute like any other: null while it is as it should be.
pub(crate) fn history_from_null(value: Value, window: Window) -> History {
    let since = window.after.unwrap_or(Timestamp::UNIX_EPOCH);
    let before = Sighting { last_read: Some(since), ..Sighting::new(Value::Null, Window { after: None, by: since }) };
    let mut history = History::new(Start::Agreed, since, before);
    history.sightings.push(Sighting::new(value, window));
    history.claims.push(Claimed { value: Value::Null, since });
    history
}

/// Returns the document to store. It lacks the entries that there was no room for, so the next read finds them again.
fn note_attributes(
    record: &mut Record,
    input: &Input<'_>,
    owners: &Owners<'_>,
    observed: &Observed<'_>,
    window: Window,
) -> Value {
    let Observed { kind, live, previous, .. } = observed;
    let is_crowded = has_overlapping_writes(record);
    let is_grant = |path: &&AttrPath| is_iam(path) && path.steps().len() == 3;
    let writes = record.journal.writes.iter().filter(|_| is_crowded);
    let requested = writes.flat_map(|write| write.requested.keys().chain(write.touched.iter().filter(is_grant)));
    let exposures = Vec::from_iter(record.history.iter().filter(|(_, it)| it.exposure.is_some()).map(|(at, _)| at));
    // Most claims leave an attribute unset. If it is and was unset, it matters only where a write can have been lost.
    let claimed = owners.paths_with_values().chain(is_crowded.then(|| owners.claimed_paths()).into_iter().flatten());
    let paths: BTreeSet<AttrPath> = (live.values.keys().chain(previous.iter().flat_map(|it| it.values.keys())))
        .chain(claimed)
        .chain(record.history.keys())
        .chain(requested)
        .filter(|path| (observed.iam || !is_iam(path)) && !exposures.iter().any(|it| kind.includes(it, path)))
        .cloned()
        .collect();
    let (secrets, had_iam) = (record.secrets(), record.seen.as_ref().is_some_and(|seen| seen.iam));
    let watched_since = record.reads.first().map_or(input.read_at, |first| first.began);
    let written_at = record.claims.values().map(|claims| claims.written_at).max().unwrap_or_default();
    let mut room = MAX_ADDED.saturating_sub(added_entries(record, owners));
    let (backlog, mut untracked) = (record.untracked_since.take(), Vec::<AttrPath>::new());

    for path in paths {
        let (value, previous) = (live.value(&path), previous.as_ref().filter(|_| had_iam || !is_iam(&path)));
        let before = previous.map(|previous| previous.value(&path));
        let ownership = owners.of(kind, observed.document, &path);
        let claim = match ownership {
            Ownership::Claimed(claim) | Ownership::Conflict(claim, _) => Some((claim.value, claim.source.written_at)),
            Ownership::Forbidden => Some((&Value::Null, written_at)),
            Ownership::Google | Ownership::Written(_) | Ownership::Nobody => None,
        };
        let mut appeared = window;
        if !record.history.contains_key(&path) {
            let agrees = claim.is_none_or(|(claim, _)| claim == value) && !matches!(ownership, Ownership::Conflict(..));
            let is_at_rest = agrees && before.is_none_or(|before| before == value);
            let may_hide_a_loss = is_crowded
                && !matches!(ownership, Ownership::Google | Ownership::Nobody)
                && !kind.traits(&path).immutable;
            if (is_at_rest && !may_hide_a_loss) || untracked.last().is_some_and(|entry| entry.covers(&path)) {
                continue;
            }
            if before.is_some_and(Value::is_null) && !value.is_null() && !owners.is_listed(&path) {
                appeared.after = backlog.or(window.after);
                if room == 0 && kind.traits(&path).entry && !observed.exposures.iter().any(|it| it.path == path) {
                    record.untracked_since = appeared.after;
                    untracked.push(path);
                    continue;
                }
                room = room.saturating_sub(1);
            }
            let history = match (before, appeared.after) {
                (Some(before), Some(last_read)) => {
                    let since = (input.now - HORIZON).max(watched_since).min(last_read);
                    let first = Sighting::new(before.clone(), Window { after: None, by: since });
                    // It had no history, so it agreed with whatever was claimed.
                    let claims = Vec::from_iter(claim.map(|_| Claimed { value: before.clone(), since }));
                    History { claims, ..History::new(Start::Agreed, since, first) }
                }
                _ => {
                    let start = if agrees { Start::Agreed } else { Start::Unverified };
                    History::new(start, input.read_at, Sighting::new(value.clone(), Window { after: None, ..window }))
                }
            };
            record.history.insert(path.clone(), history);
        }

        let history = record.history.get_mut(&path).expect("it has just been made");
        if secrets.iter().any(|secret| secret.covers(&path)) {
            hash_values(history, input);
        }
        let last = history.sightings.last_mut().expect("a history has a sighting");
        match previous.filter(|_| before != Some(value)) {
            Some(previous) => {
                (last.raw, last.last_read) = (kind.raw_value(&record.name, &previous.document, &path), appeared.after);
                history.sightings.push(Sighting::new(value.clone(), appeared));
                history.retry = None;
            }
            // A later release of driftwarden may normalise the same document differently.
            None => last.value.clone_from(value),
        }
        match claim {
            Some((value, _)) if history.claims.last().is_some_and(|last| last.value == *value) => {}
            Some((value, since)) => history.claims.push(Claimed { value: value.clone(), since }),
            None => history.claims.clear(),
        }
    }
    let mut document = live.document.clone().into_owned();
    untracked.iter().for_each(|entry| kind.put(&record.name, &mut document, entry, None));
    document
}

/// How many of [`MAX_ADDED`] are taken.
pub(crate) fn added_entries(record: &Record, owners: &Owners<'_>) -> usize {
    let is_added = |history: &History| history.sightings[0].value.is_null() && !history.live().value.is_null();
    record.history.iter().filter(|(path, history)| is_added(history) && !owners.is_listed(path)).count()
}

/// Whether one party wrote after another with no read in between. The first write can then be lost although no value
/// seems to have changed, so every attribute needs a verdict.
fn has_overlapping_writes(record: &Record) -> bool {
    let writes = || record.journal.writes.iter().filter(|write| !write.failed);
    writes().any(|write| {
        let read = record.reads.iter().find(|read| read.began >= write.latest());
        let unread = Window { after: Some(write.earliest()), by: read.map_or(Timestamp::MAX, |read| read.ended) };
        let is_ours = record.reverts.iter().any(|revert| revert.operations.contains(&write.operation));
        let is_within = |(earliest, latest)| earliest <= unread.by && Some(latest) >= unread.after;
        writes().any(|other| other.actor != write.actor && other.overlaps(unread))
            || (!is_ours && record.reverts.iter().map(crate::attempts::span).any(is_within))
    })
}

/// A value that a source has just marked sensitive must leave the store.
fn hash_values(history: &mut History, input: &Input<'_>) {
    for sighting in history.sightings.iter_mut().filter(|sighting| !is_element(&sighting.value)) {
        sighting.value = input.hasher.hash(&sighting.value);
        sighting.raw = sighting.raw.take().map(|_| sighting.value.clone());
    }
    for claim in history.claims.iter_mut().filter(|claim| !is_element(&claim.value)) {
        claim.value = input.hasher.hash(&claim.value);
    }
}

/// A finding that a revert has ended.
pub(crate) struct Reverted {
    pub path: AttrPath,
    pub reported: Reported,
    /// Whether the revert stopped short of the expected value.
    pub is_partial: bool,
}

/// Safety rule 6: a revert counts once a read has found the value that it wrote.
pub(crate) fn take_reverted(record: &mut Record, input: &Input<'_>) -> Vec<Reverted> {
    let mut reverted = Vec::new();
    for (sent_at, (path, restored)) in
        record.reverts.iter().flat_map(|revert| revert.attributes.iter().map(|it| (revert.sent_at, it)))
    {
        let Some(history) = record.history.get_mut(path) else { continue };
        // A finding that has moved on to a later change may be about one that must stand.
        let is_answered = |it: &Reported| it.difference.as_ref().is_none_or(|it| it.sighting <= sent_at);
        let place = history.findings.iter().position(|it| it.finding.id == restored.finding && is_answered(it));
        if let Some(place) = place.filter(|_| input.hasher.hash(&history.live().value) == restored.value) {
            let (reported, is_partial) = (history.findings.remove(place), restored.short_of.is_some());
            reverted.push(Reverted { path: path.clone(), reported, is_partial });
        }
    }
    reverted
}
