//! Adding a read to the histories of the exposures that lie in no owner's attribute. Nothing is concluded here.

use std::collections::BTreeMap;

use driftwarden_model::{
    AttrPath, ResourceName,
    claims::is_element,
    finding::{Status, Update},
    journal::{HORIZON, Window},
    kind::{Edit, Exposed, Kind},
    ownership::{Owners, Ownership},
    record::{ExposureSeen, History, Onset, Record, Sighting, Start},
};
use jiff::SignedDuration;
use serde_json::{Value, json};

use super::{
    is_live_exposure,
    onset::{Appearance, Reading, deletes, may_create},
};
use crate::{
    Input,
    evidence::next_poll,
    history::{MAX_ADDED, added_entries, history_from_null},
    observed::Observed,
    report,
};

/// For how long after its creation a resource, such as a key, can still read as missing.
const CREATION_LAG: SignedDuration = SignedDuration::from_mins(2);

/// An exposure that is live.
struct Found {
    exposed: Exposed,
    /// Set if it has just begun or widened.
    appearance: Option<Appearance>,
    uncontained: Option<Edit>,
}

/// Where its history is kept. The root path already stands for the resource's existence.
fn key_of(exposed: &Exposed) -> AttrPath {
    if exposed.path.is_root() { AttrPath::of([exposed.exposure.as_str()]) } else { exposed.path.clone() }
}

pub(crate) fn note_exposures(
    record: &mut Record,
    updates: &mut Vec<Update>,
    input: &Input<'_>,
    owners: &Owners<'_>,
    observed: Option<&Observed<'_>>,
) {
    let is_asked = |kind: &&Kind| kind.can_be_exposed() && input.policy.asks_about_exposures(record.subject());
    let kind = input.live.kind().filter(is_asked);
    record.untracked_since.take_if(|_| record.claims.is_empty() && kind.and(observed).is_none());
    record.exposed_by_deletion.take_if(|_| record.claims.is_empty() || kind.is_none() || observed.is_some());
    let Some(kind) = kind else {
        record.exposable = None;
        return drop_histories(record, updates, input, |_, history| {
            history.exposure.as_ref().map(|_| Status::Recorded)
        });
    };
    let (name, is_declared) = (record.name.clone(), !record.claims.is_empty());
    let timed = Vec::from_iter(record.acceptances.iter().filter_map(|it| it.deadline().map(|_| it.path.clone())));
    drop_histories(record, updates, input, |key, history| {
        let ExposureSeen { exposed: Exposed { path, .. }, onset, .. } = history.exposure.as_ref()?;
        let is_plain = |observed: &Observed<'_>| observed.exposures.iter().any(|exposed| exposed.path == *path);
        match observed {
            None if is_declared => Some(Status::Resolved),
            Some(observed) if kind.is_iam(key) && !observed.iam => Some(Status::Recorded),
            Some(observed) if is_declared && is_spoken_for(path, owners, observed) => {
                Some(if agrees_with_claim(path, owners, observed) { Status::Resolved } else { Status::Recorded })
            }
            Some(observed) if history.findings.is_empty() && has_baseline(path, owners, observed) => {
                Some(Status::Recorded)
            }
            Some(observed) if is_plain(observed) => {
                (is_declared && is_left_at_default(path, onset, &name, observed)).then_some(Status::Resolved)
            }
            _ => (has_lapsed(history, input) && !timed.contains(key)).then_some(Status::Recorded),
        }
    });
    let found = match observed {
        Some(observed) => find_in(observed, record, owners),
        None => find_deletion(kind, record, input),
    };
    // The attribute's own history gives way, since one change has one finding.
    drop_histories(record, updates, input, |path, history| {
        (history.exposure.is_none() && found.keys().any(|key| kind.includes(key, path))).then_some(Status::Recorded)
    });

    let window = Window { after: record.seen.as_ref().map(|seen| seen.at), by: input.now };
    for (_, history) in record.history.iter_mut().filter(|(key, it)| is_live_exposure(it) && !found.contains_key(key)) {
        add_sighting(history, Value::Null, window);
    }
    for (key, found) in found {
        note(record, key, found, window);
    }
}

/// Drops each history for which `ending` gives the status that its findings end with.
fn drop_histories(
    record: &mut Record,
    updates: &mut Vec<Update>,
    input: &Input<'_>,
    ending: impl Fn(&AttrPath, &History) -> Option<Status>,
) {
    record.history.retain(|path, history| {
        let Some(status) = ending(path, history) else { return true };
        updates.extend(history.findings.drain(..).map(|reported| report::ended(reported, status, &[], input.now)));
        false
    });
}

/// The attribute that holds `path`: an exposure can lie within a value that is compared whole.
fn attribute_of(path: &AttrPath, observed: &Observed<'_>) -> AttrPath {
    let mut outer = (1..path.steps().len()).map(|length| path.truncated(length));
    let is_a_value = |outer: &AttrPath| observed.live.values.get(outer).is_some_and(|value| !is_element(value));
    outer.find(|outer| !observed.kind.is_iam(path) && is_a_value(outer)).unwrap_or_else(|| path.clone())
}

/// Whether a source, an exclusive rule or Google says what the attribute of a declared resource should be.
fn is_spoken_for(path: &AttrPath, owners: &Owners<'_>, observed: &Observed<'_>) -> bool {
    let ownership = || owners.of(observed.kind, observed.document, &attribute_of(path, observed));
    path.is_root()
        || !matches!(ownership(), Ownership::Nobody | Ownership::Written(_))
        || owners.claimed_paths().any(|claimed| claimed != path && observed.kind.includes(path, claimed))
}

fn agrees_with_claim(path: &AttrPath, owners: &Owners<'_>, observed: &Observed<'_>) -> bool {
    let attribute = attribute_of(path, observed);
    match owners.of(observed.kind, observed.document, &attribute) {
        Ownership::Claimed(claim) => claim.value == observed.live.value(&attribute),
        Ownership::Conflict(..) | Ownership::Forbidden => false,
        Ownership::Google | Ownership::Written(_) | Ownership::Nobody => true,
    }
}

/// A change that was accepted, or is too old for any entry to make it a finding, is what the next is held against.
fn has_lapsed(history: &History, input: &Input<'_>) -> bool {
    is_live_exposure(history)
        && history.findings.is_empty()
        && (history.is_accepted(&history.live().value) || history.live().appeared.by + HORIZON < input.now)
}

/// The exposures of a resource that exists. It also keeps what the next read is held against.
fn find_in(observed: &Observed<'_>, record: &mut Record, owners: &Owners<'_>) -> BTreeMap<AttrPath, Found> {
    let (kind, name, is_declared) = (observed.kind, &record.name, !record.claims.is_empty());
    let mut exposable = (!is_declared).then(|| kind.exposable_part(name, observed.document));
    let reading = Reading::new(record, observed, exposable.as_ref());
    let mut found = BTreeMap::new();
    let (mut room, mut untracked_since) = (None, None);
    for exposed in reading.exposures() {
        let (key, path) = (key_of(&exposed), &exposed.path);
        let is_elsewhere = match is_declared {
            true => is_spoken_for(path, owners, observed),
            false => exposed.exposure.needs_a_source(),
        };
        if is_elsewhere || found.contains_key(&key) {
            continue;
        }
        let appearance = reading.appearance(&key, &exposed);
        let is_followed = record.history.get(&key).is_some_and(|history| history.exposure.is_some());
        match &appearance {
            _ if is_followed => {}
            Some(appearance) if is_worth_following(path, appearance, record, owners, observed) => {
                let room = room.get_or_insert_with(|| MAX_ADDED.saturating_sub(added_entries(record, owners)));
                if let (0, Onset::Changed(before), false) =
                    (*room, &appearance.onset, observed.exposures.contains(&exposed))
                {
                    // Left out of what is kept, it is found again once there is room.
                    if let Some(kept) = &mut exposable {
                        kind.put(name, kept, path, Some(before.clone()).filter(|before| !before.is_null()));
                        untracked_since = appearance.after;
                    }
                    continue;
                }
                *room = room.saturating_sub(1);
            }
            _ => continue,
        }
        let live = &observed.live.document;
        let written = match kind.contained(name, live, None, &exposed) {
            Some((written, _)) => Some(written),
            None => Some(path.clone()).filter(|path| !path.is_root()),
        };
        let uncontained = written.map(|written| (written.clone(), kind.raw_value(name, live, &written)));
        found.insert(key, Found { exposed, appearance, uncontained });
    }
    if !is_declared {
        record.untracked_since = untracked_since;
    }
    record.exposable = exposable;
    found
}

/// Whether an exposure that has no history should get one.
fn is_worth_following(
    path: &AttrPath,
    appearance: &Appearance,
    record: &Record,
    owners: &Owners<'_>,
    observed: &Observed<'_>,
) -> bool {
    let is_unexplained = appearance.after.is_none();
    if record.claims.is_empty() {
        return !(is_unexplained && observed.kind.looks_made_by_gke(observed.document));
    }
    // A rule can take an attribute from the source that declares it, but the value is declared all the same.
    let is_declared = record.declarations().any(|it| it.values.get(path) == Some(observed.live.value(path)));
    !has_baseline(path, owners, observed)
        && !is_declared
        && !is_left_at_default(path, &appearance.onset, &record.name, observed)
}

/// From a declared resource's first read on, an attribute that a rule gives to an owner has an expected value.
fn has_baseline(path: &AttrPath, owners: &Owners<'_>, observed: &Observed<'_>) -> bool {
    let Observed { kind, document, previous, .. } = observed;
    previous.as_ref().is_some_and(|previous| !kind.is_iam(path) || kind.shows_iam(&previous.document))
        && matches!(owners.of(kind, document, path), Ownership::Written(_))
}

/// A source that is silent about a protection, which nobody has turned off, has declared the resource without it.
fn is_left_at_default(path: &AttrPath, onset: &Onset, name: &ResourceName, observed: &Observed<'_>) -> bool {
    !matches!(onset, Onset::Changed(_))
        && observed.live.values.get(path).is_none_or(|value| *value == false)
        && observed.kind.raw_value(name, observed.document, path).is_none_or(|raw| raw == false)
}

/// The exposures that a resource's being gone makes.
fn find_deletion(kind: &Kind, record: &mut Record, input: &Input<'_>) -> BTreeMap<AttrPath, Found> {
    if !record.claims.is_empty() {
        // Its deletion is drift, which `access` marks. It must not be found a second time when its source gives it up.
        let undeclared = record.exposable.take();
        if let Some(last) = record.seen.as_ref().and_then(|seen| seen.document.as_deref()).or(undeclared.as_ref()) {
            record.exposed_by_deletion = kind.exposures_of_deletion(&record.name, last).into_iter().next();
        }
        return BTreeMap::new();
    }
    let mut writes = record.journal.writes.iter();
    let latest = writes.rfind(|write| may_create(write, kind) || deletes(write, kind)).cloned();
    if let Some(creation) = latest.as_ref().filter(|it| may_create(it, kind) && it.at + CREATION_LAG > input.now) {
        record.reconcile_by(next_poll(creation.at, input.now));
    }
    let (last, after) = match (record.exposable.take(), latest) {
        (Some(last), _) => (Some(last), record.seen.as_ref().map(|seen| seen.at)),
        (None, Some(write)) if !write.explained && deletes(&write, kind) => (Some(json!({})), Some(write.earliest())),
        _ => (None, None),
    };
    let new = last.iter().flat_map(|last| kind.exposures_of_deletion(&record.name, last));
    let new = new.map(|exposed| (exposed, Some(Appearance { onset: Onset::Deleted, after, was_exposed: false })));
    let open = record.history.values().filter(|it| is_live_exposure(it)).filter_map(|it| it.exposure.as_ref());
    let open = open.filter(|seen| seen.onset == Onset::Deleted).map(|seen| (seen.exposed.clone(), None));
    let found = |(exposed, appearance)| (key_of(&exposed), Found { exposed, appearance, uncontained: None });
    // One that is open already takes the place of a new one.
    new.chain(open).map(found).collect()
}

fn add_sighting(history: &mut History, value: Value, window: Window) {
    history.sightings.last_mut().expect("a history has a sighting").last_read = window.after;
    history.sightings.push(Sighting::new(value, window));
    history.retry = None;
}

fn note(record: &mut Record, key: AttrPath, Found { exposed, appearance, uncontained }: Found, window: Window) {
    let Some(Appearance { onset, after, was_exposed }) = appearance else {
        if let Some(seen) = record.history.get_mut(&key).and_then(|history| history.exposure.as_mut()) {
            (seen.exposed, seen.uncontained) = (exposed, uncontained);
        }
        return;
    };
    let appeared = Window { after, ..window };
    let mut history = match record.history.remove(&key) {
        Some(mut ended) if !is_live_exposure(&ended) => {
            add_sighting(&mut ended, true.into(), window);
            ended
        }
        // A widening begins it anew, so that no acceptance or approval covers more than was seen.
        open => {
            let mut history = history_from_null(true.into(), appeared);
            if after.is_none() {
                history.start = Start::Unverified;
                history.sightings.remove(0);
            }
            History { findings: open.map(|open| open.findings).unwrap_or_default(), ..history }
        }
    };
    history.exposure = Some(ExposureSeen { exposed, onset, was_exposed, uncontained });
    record.history.insert(key, history);
}
