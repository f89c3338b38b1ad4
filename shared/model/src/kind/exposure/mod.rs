//! Exposures: the widenings that a security team wants to hear of at once, and the edits that end them.
//!
//! Who made one, and whether a source declares it, is for the caller to judge.

mod check;
mod grants;
mod inputs;
mod internet;
mod writes;

use std::{borrow::Cow, collections::BTreeMap};

pub(super) use check::Check;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Edit, Kind,
    access::{TrafficRules, Version, items},
};
use crate::{
    AttrPath, Attributes, ResourceName,
    digest::holds_digest,
    finding::{Access, Exposure, Severity},
};

/// One exposure of one resource. It holds no value, since an SSH key's is private.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Exposed {
    /// Which one.
    pub exposure: Exposure,
    /// The attribute, or the root if it is the resource's being there or being gone.
    pub path: AttrPath,
    /// Its own severity, which a rule can override.
    pub severity: Severity,
}

impl Exposed {
    /// Whether it is the same exposure of the same attribute, however severe each is.
    pub fn is(&self, other: &Self) -> bool {
        (self.exposure, &self.path) == (other.exposure, &other.path)
    }

    fn at(exposure: Exposure, path: AttrPath) -> Self {
        Self { exposure, path, severity: exposure.severity() }
    }
}

/// What is known of a resource from before its present document.
#[derive(Clone, Copy)]
enum Past<'a> {
    Unknown,
    Absent,
    Was(&'a Version<'a>),
}

/// What the step from one document to another did to access.
#[derive(Debug, Default)]
pub struct Step {
    /// As [`Kind::access_changes`] gives them.
    pub changes: BTreeMap<AttrPath, Access>,
    /// The later document's exposures.
    pub exposures: Vec<Exposed>,
    /// Those that were plain from the earlier.
    pub earlier: Vec<Exposed>,
}

impl Kind {
    /// The exposures that are plain from `document`, and those that it has gained since `previous`.
    ///
    /// One that needs a change is live for as long as this still returns it, given the document from before that change.
    pub fn exposures(&self, name: &ResourceName, document: &Value, previous: Option<&Value>) -> Vec<Exposed> {
        let previous = previous.map(|previous| Version::of(self, name, previous));
        self.exposures_since(&Version::of(self, name, document), previous.as_ref().map_or(Past::Unknown, Past::Was))
    }

    /// The exposures that are plain from `document`, for a caller that has its attributes already.
    pub fn plain_exposures(&self, name: &ResourceName, document: &Value, attributes: &Attributes) -> Vec<Exposed> {
        let now = Version { kind: self, name, document, attributes: Cow::Borrowed(attributes) };
        self.exposures_since(&now, Past::Unknown)
    }

    /// What the step from `before` to `after` did to access. Each document is normalised once.
    pub fn step(&self, name: &ResourceName, before: &Value, after: &Value) -> Step {
        let [before, after] = &[before, after].map(|document| Version::of(self, name, document));
        let mut step = Step { changes: self.changes_between(before, after), ..Step::default() };
        if self.can_be_exposed() {
            step.exposures = self.exposures_since(after, Past::Was(before));
            step.earlier = self.exposures_since(before, Past::Unknown);
        }
        step
    }

    /// The exposures of a resource that was seen to be created.
    pub fn exposures_of_creation(&self, name: &ResourceName, document: &Value) -> Vec<Exposed> {
        self.exposures_since(&Version::of(self, name, document), Past::Absent)
    }

    /// The exposures that deleting a resource makes, given its last document.
    pub fn exposures_of_deletion(&self, name: &ResourceName, last: &Value) -> Vec<Exposed> {
        let last = Version::of(self, name, last);
        let checks = self.exposures.iter().filter(|check| check.finds_deletion(&last));
        checks.map(|check| Exposed::at(check.name, AttrPath::ROOT)).collect()
    }

    fn exposures_since(&self, now: &Version, past: Past) -> Vec<Exposed> {
        let mut found = grants::exposures(now, past);
        if self.traffic_rules == Some(TrafficRules::Firewall) {
            found.extend(internet::open_firewall(now));
        }
        found.extend(self.exposures.iter().flat_map(|check| check.exposures(now, past)));
        found.sort();
        found.dedup();
        found
    }

    /// The edit that ends an exposure which these documents have. `None` if `contain` has no action for it.
    ///
    /// Whether the kind can write the edit is for [`Self::refusal`] to say.
    pub fn contained(
        &self,
        name: &ResourceName,
        document: &Value,
        previous: Option<&Value>,
        exposed: &Exposed,
    ) -> Option<Edit> {
        let path = exposed.path.clone();
        let (path, value) = match exposed.exposure {
            Exposure::PublicMember | Exposure::PrivilegedGrant if self.is_iam(&path) => return Some((path, None)),
            Exposure::PublicMember => {
                let acl = self.raw_value(name, document, &path)?;
                let private = items(&acl).iter().filter(|entry| !grants::is_public_entry(entry));
                (path, Some(private.cloned().collect()))
            }
            Exposure::PrivilegedGrant => {
                let now = self.raw_value(name, document, &path)?;
                let old = previous.and_then(|previous| self.raw_value(name, previous, &path)).unwrap_or_default();
                let added = grants::new_privileges(&old, &now);
                (path, Some(items(&now).iter().filter(|permission| !added.contains(permission)).cloned().collect()))
            }
            Exposure::OpenFirewall if self.traffic_rules != Some(TrafficRules::Firewall) => {
                (path.child("disabled"), Some(true.into()))
            }
            Exposure::OpenFirewall | Exposure::ServiceAccountKey => (AttrPath::of(["disabled"]), Some(true.into())),
            // Requiring authorised networks again would lock out everyone, since the list is gone.
            Exposure::OpenDatabase => self.traits(&path).entry.then_some((path, None))?,
            Exposure::PublicService => (path, Some(false.into())),
            Exposure::ExternalAddress => (path, None),
            Exposure::SshKey => {
                // A digest does not say which keys were there before.
                let previous =
                    previous.filter(|it| !self.raw_value(name, it, &path).is_some_and(|it| holds_digest(&it)))?;
                self.without_widening(name, document, previous, &[path]).pop_first()?
            }
            Exposure::LoggingOff | Exposure::GuardrailOff => return None,
        };
        // A generated kind may not list the field, and then cannot address it.
        self.root.at(path.steps()).map(|_| (path, value))
    }
}
