//! Which way a change moves access, and how much of a revert can be written without widening it.
//!
//! Where two values cannot be ordered, such as two conditions, each counts as wider than the other. So the change
//! between them is `Widened`, and no revert undoes it by itself.

pub(super) mod addresses;
mod attribute;
pub(super) mod firewall;
mod grants;
pub(super) mod org_policy;
mod ranges;
pub(super) mod rule_list;

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

pub(super) use attribute::{Widens, is_set};
use serde::Deserialize;
use serde_json::Value;

use super::{Kind, iam::AUDIT_CONFIGS};
use crate::{AttrPath, Attributes, PathPattern, ResourceName, finding::Access};

/// Names the code for a resource whose attributes admit traffic only together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TrafficRules {
    Firewall,
    FirewallPolicy,
    SecurityPolicy,
}

/// One document of a resource, with its normalised values.
pub(super) struct Version<'a> {
    pub kind: &'a Kind,
    pub name: &'a ResourceName,
    pub document: &'a Value,
    pub attributes: Cow<'a, Attributes>,
}

impl<'a> Version<'a> {
    pub(super) fn of(kind: &'a Kind, name: &'a ResourceName, document: &'a Value) -> Self {
        Self { kind, name, document, attributes: Cow::Owned(kind.attributes(name, document)) }
    }

    /// Null if the attribute is unset.
    pub(super) fn get(&self, path: &AttrPath) -> &Value {
        self.attributes.get(path).unwrap_or(&Value::Null)
    }

    pub(super) fn raw(&self, path: &AttrPath) -> Option<Value> {
        self.kind.raw_value(self.name, self.document, path)
    }

    /// The attribute at `path` and those below it.
    pub(super) fn within(&self, path: &AttrPath) -> Vec<(&AttrPath, &Value)> {
        self.attributes.range(path.clone()..).take_while(|(below, _)| self.kind.includes(path, below)).collect()
    }

    fn differences(&self, other: &Self) -> BTreeSet<AttrPath> {
        let paths = self.attributes.keys().chain(other.attributes.keys());
        paths.filter(|path| self.get(path) != other.get(path)).cloned().collect()
    }

    /// The edit that gives another document this one's value.
    fn keep(&self, path: &AttrPath) -> Edit {
        (path.clone(), self.raw(path))
    }
}

/// An attribute and the raw value to give it. `None` removes it.
pub type Edit = (AttrPath, Option<Value>);

fn direction(widens: bool, narrows: bool) -> Option<Access> {
    if widens { Some(Access::Widened) } else { narrows.then_some(Access::Narrowed) }
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// No members is unset.
fn list_of(members: Vec<Value>) -> Option<Value> {
    (!members.is_empty()).then(|| members.into())
}

impl Kind {
    /// Which way the change between two documents moves access at `path` or below it. `None` if it has no effect.
    pub fn access(&self, name: &ResourceName, before: &Value, after: &Value, path: &AttrPath) -> Option<Access> {
        let changes = self.access_changes(name, before, after).into_iter();
        changes.filter(|(changed, _)| self.includes(path, changed)).map(|(_, access)| access).max()
    }

    /// [`Self::access`] for every attribute that moves access, in one pass over the documents.
    pub fn access_changes(&self, name: &ResourceName, before: &Value, after: &Value) -> BTreeMap<AttrPath, Access> {
        self.changes_between(&Version::of(self, name, before), &Version::of(self, name, after))
    }

    pub(super) fn changes_between(&self, before: &Version, after: &Version) -> BTreeMap<AttrPath, Access> {
        let judged = |path: AttrPath| Some((path.clone(), self.access_at(before, after, &path)?));
        before.differences(after).into_iter().filter_map(judged).collect()
    }

    /// Whether `inner` is `outer` or a part of it. A conditional grant's path lies below that of the plain one, but it
    /// is no part of that grant.
    pub fn includes(&self, outer: &AttrPath, inner: &AttrPath) -> bool {
        let is_grant = self.is_iam(outer) && matches!(outer.steps(), [_, role, _] if role != AUDIT_CONFIGS);
        if is_grant { outer == inner } else { outer.covers(inner) }
    }

    fn access_at(&self, before: &Version, after: &Version, path: &AttrPath) -> Option<Access> {
        if self.is_iam(path) {
            return grants::access(before, after, path);
        }
        let of_traffic = match self.traffic_rules {
            Some(TrafficRules::Firewall) => firewall::access(before, after, path),
            Some(TrafficRules::FirewallPolicy | TrafficRules::SecurityPolicy) => rule_list::access(before, after, path),
            None => None,
        };
        let rules = self.access_rules(before, after, path);
        rules.filter_map(|(at, widens)| widens.access(before, after, &at, path)).chain(of_traffic).max()
    }

    /// The edits that bring `paths` as near to `restored` as they can come while admitting nothing that `live` refuses.
    ///
    /// A path that is left out must stay as it is. One whose value is not that of `restored` has only its widening
    /// part taken away. The edits are safe together: to write fewer of them, ask again with fewer paths.
    pub fn without_widening(
        &self,
        name: &ResourceName,
        live: &Value,
        restored: &Value,
        paths: &[AttrPath],
    ) -> BTreeMap<AttrPath, Option<Value>> {
        let asked = paths.iter().map(|path| (path.clone(), self.raw_value(name, restored, path)));
        let wanted = self.edited(name, live, asked);
        let [live, wanted] = &[live, &wanted].map(|document| Version::of(self, name, document));
        let corrections = self.corrections(live, wanted);
        if corrections.is_empty() {
            return paths.iter().map(|path| wanted.keep(path)).collect();
        }
        let safe = self.edited(name, wanted.document, corrections);
        let safe = Version::of(self, name, &safe);
        let is_held = |path: &AttrPath| {
            let value = safe.within(path);
            value == live.within(path) && value != wanted.within(path)
        };
        paths.iter().filter(|path| !is_held(path)).map(|path| safe.keep(path)).collect()
    }

    fn edited(&self, name: &ResourceName, document: &Value, edits: impl IntoIterator<Item = Edit>) -> Value {
        let mut document = document.clone();
        for (path, value) in edits {
            self.put(name, &mut document, &path, value);
        }
        document
    }

    /// The edits to `wanted` after which it admits nothing that `live` refuses.
    fn corrections(&self, live: &Version, wanted: &Version) -> Vec<Edit> {
        let differences = live.differences(wanted);
        let mut edits = match self.traffic_rules {
            Some(TrafficRules::Firewall) => firewall::corrections(live, wanted),
            Some(TrafficRules::FirewallPolicy | TrafficRules::SecurityPolicy) => {
                rule_list::corrections(live, wanted, &differences)
            }
            None => Vec::new(),
        };
        let rules: BTreeMap<_, _> = differences.iter().flat_map(|path| self.access_rules(live, wanted, path)).collect();
        edits.extend(rules.iter().flat_map(|(at, widens)| widens.corrections(live, wanted, at)));
        let grants = differences.iter().filter(|path| self.is_iam(path));
        edits.extend(grants.filter_map(|path| grants::correction(live, wanted, path)));
        edits
    }

    /// The entries of the kind file's `widens` that govern `path`, each with the attribute that it names here.
    fn access_rules<'k>(
        &'k self,
        one: &Version,
        other: &Version,
        path: &AttrPath,
    ) -> impl Iterator<Item = (AttrPath, &'k Widens)> {
        // A field of an element that comes or goes has no direction of its own.
        let is_in_both = |pattern: &PathPattern| {
            let parents = pattern.steps().split_last().map_or(&[][..], |(_, parents)| parents);
            let element = parents.iter().rposition(|step| step == "*").map(|index| path.truncated(index + 1));
            pattern.steps().last().is_some_and(|step| step == "*")
                || element.is_none_or(|element| !one.get(&element).is_null() && !other.get(&element).is_null())
        };
        let governing = self.access.iter().filter(move |(pattern, _)| pattern.covers(path) && is_in_both(pattern));
        governing.map(|(pattern, widens)| (path.truncated(pattern.steps().len()), widens))
    }
}
