//! Concealing what was stored before a source marked it as a secret.

use std::sync::Arc;

use serde_json::{Value, json};

use super::Concealer;
use crate::{
    AttrPath, ResourceName,
    digest::holds_digest,
    finding::{Finding, HIDDEN},
    record::{ExposureSeen, History, Onset, Record},
};

impl Concealer<'_> {
    /// Conceals all that a record has seen and reported. Its findings keep their ids, and so their tickets.
    pub fn past(&self, record: &mut Record) {
        let Record { name, seen, exposable, journal, history, acceptances, reverts, rollouts, .. } = record;
        for document in seen.iter_mut().flat_map(|seen| &mut seen.document).map(Arc::make_mut).chain(exposable) {
            *document = self.document(name, document).document;
        }
        for write in &mut journal.writes {
            write.touched.iter_mut().for_each(|path| *path = self.path(path));
            self.keys(&mut write.requested);
        }
        history.iter_mut().for_each(|(path, history)| self.history(name, path, history));
        self.keys(history);
        for acceptance in acceptances {
            self.value(&acceptance.path, &mut acceptance.value);
            self.finding(&mut acceptance.reported.finding);
            acceptance.exposure.iter_mut().for_each(|seen| self.exposure(name, seen));
            acceptance.path = self.path(&acceptance.path);
        }
        reverts.iter_mut().for_each(|revert| self.keys(&mut revert.attributes));
        rollouts.iter_mut().for_each(|rollout| self.keys(&mut rollout.attributes));
    }

    fn history(&self, name: &ResourceName, path: &AttrPath, history: &mut History) {
        for sighting in &mut history.sightings {
            self.value(path, &mut sighting.value);
            sighting.raw.iter_mut().for_each(|raw| self.raw(name, path, raw));
        }
        history.claims.iter_mut().for_each(|claim| self.value(path, &mut claim.value));
        history.findings.iter_mut().for_each(|reported| self.finding(&mut reported.finding));
        history.exposure.iter_mut().for_each(|seen| self.exposure(name, seen));
    }

    fn exposure(&self, name: &ResourceName, ExposureSeen { exposed, onset, uncontained, .. }: &mut ExposureSeen) {
        if let Onset::Changed(before) = onset {
            self.raw(name, &exposed.path, before);
        }
        exposed.path = self.path(&exposed.path);
        if let Some((path, raw)) = uncontained {
            raw.iter_mut().for_each(|raw| self.raw(name, path, raw));
            *path = self.path(path);
        }
    }

    /// A raw value is concealed as the only content of a document.
    fn raw(&self, name: &ResourceName, path: &AttrPath, raw: &mut Value) {
        let mut document = json!({});
        self.kind.put(name, &mut document, path, Some(raw.clone()));
        let concealed = self.document(name, &document).document;
        if concealed != document {
            *raw = self.kind.raw_value(name, &concealed, &self.path(path)).unwrap_or_default();
        }
    }

    /// Conceals a finding's attribute and values. Who made the change stays.
    pub fn finding(&self, finding: &mut Finding) {
        let Some(path) = &mut finding.attribute else { return };
        for value in [&mut finding.expected, &mut finding.actual] {
            self.value(path, value);
            if holds_digest(value) {
                *value = HIDDEN.into();
            }
        }
        let concealed = self.path(path);
        // The advice on how to undo a containment names the member.
        for (old, new) in path.steps().iter().zip(concealed.steps()).filter(|(old, new)| old != new) {
            finding.why.next = finding.why.next.replace(old.as_str(), new);
        }
        *path = concealed;
    }
}
