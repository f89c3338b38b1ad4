//! The entries of a kind file's `exposures`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Exposed, Past, grants, internet};
use crate::{
    AttrPath, PathPattern,
    finding::{Access, Exposure},
    kind::access::{Version, is_set, items, org_policy},
};

/// One way in which a resource of the kind is exposed.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::kind) struct Check {
    pub(super) name: Exposure,
    when: When,
    /// Raw values, any one of which makes it harmless.
    #[serde(default)]
    unless: BTreeMap<AttrPath, Value>,
}

/// `docs/catalogue.md` describes each.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum When {
    Set(AttrPath),
    Unset(AttrPath),
    AdmitsInternet(AttrPath),
    PublicAcl(AttrPath),
    OpenPolicyRule(AttrPath),
    Widened(PathPattern),
    Gained(AttrPath),
    Lost(AttrPath),
    GainedPrivilege(AttrPath),
    RelaxedOrgPolicy(AttrPath),
    RelaxedDenial(AttrPath),
    Created,
    Deleted,
}

impl Check {
    /// The steps of each field that it reads.
    pub(in crate::kind) fn fields(&self) -> impl Iterator<Item = &[String]> {
        let own = match &self.when {
            When::Set(path)
            | When::Unset(path)
            | When::AdmitsInternet(path)
            | When::PublicAcl(path)
            | When::OpenPolicyRule(path)
            | When::Gained(path)
            | When::Lost(path)
            | When::GainedPrivilege(path)
            | When::RelaxedOrgPolicy(path)
            | When::RelaxedDenial(path) => path.steps(),
            When::Widened(pattern) => pattern.steps(),
            When::Created | When::Deleted => &[],
        };
        self.unless.keys().map(AttrPath::steps).chain([own])
    }

    /// Whether one document is enough for it.
    pub(super) fn is_plain(&self) -> bool {
        matches!(
            self.when,
            When::Set(_) | When::Unset(_) | When::AdmitsInternet(_) | When::PublicAcl(_) | When::OpenPolicyRule(_)
        )
    }

    /// The attributes that can make it harmless.
    pub(super) fn switches(&self) -> impl Iterator<Item = &AttrPath> {
        self.unless.keys()
    }

    /// The attributes whose direction it needs from the kind file's `widens`.
    pub(in crate::kind) fn directed(&self) -> Option<&PathPattern> {
        if let When::Widened(pattern) = &self.when { Some(pattern) } else { None }
    }

    fn is_harmless(&self, version: &Version) -> bool {
        self.unless.iter().any(|(path, value)| version.raw(path).as_ref() == Some(value))
    }

    pub(super) fn finds_deletion(&self, last: &Version) -> bool {
        !self.is_harmless(last)
            && match &self.when {
                When::Deleted => true,
                When::RelaxedOrgPolicy(spec) => org_policy::is_relaxed(&raw(last, spec), &Value::Null),
                When::RelaxedDenial(denied) => denies(last, denied),
                _ => false,
            }
    }

    pub(super) fn exposures(&self, now: &Version, past: Past) -> Vec<Exposed> {
        // A rule that was not in force cannot be relaxed, and taking one out of force relaxes it.
        let judged = if let (When::RelaxedDenial(_), Past::Was(before)) = (&self.when, past) { before } else { now };
        if self.is_harmless(judged) {
            return Vec::new();
        }
        let only_if = |holds: bool, path: &AttrPath| Vec::from_iter(holds.then(|| path.clone()));
        let earlier = |path| if let Past::Was(before) = past { raw(before, path) } else { Value::Null };
        let paths = match (&self.when, past) {
            (When::Set(path), _) => only_if(is_set(&raw(now, path)), path),
            (When::Unset(path), _) => only_if(!is_set(&raw(now, path)), path),
            (When::AdmitsInternet(list), _) => internet::open_entries(now, list),
            (When::PublicAcl(acl), _) => only_if(items(&raw(now, acl)).iter().any(grants::is_public_entry), acl),
            (When::OpenPolicyRule(rules), _) => return internet::open_policy_rules(self.name, now, rules),
            (When::Widened(pattern), Past::Was(before)) => widened(before, now, |path| pattern.covers(path)),
            (When::RelaxedDenial(denied), Past::Was(before)) if denies(before, denied) => {
                widened(before, now, |_| true)
            }
            (When::Gained(path), Past::Was(_)) => only_if(has_more(&raw(now, path), &earlier(path)), path),
            (When::Lost(path), Past::Was(_)) => only_if(has_more(&earlier(path), &raw(now, path)), path),
            (When::GainedPrivilege(path), Past::Was(_) | Past::Absent) => {
                only_if(!grants::new_privileges(&earlier(path), &raw(now, path)).is_empty(), path)
            }
            (When::RelaxedOrgPolicy(spec), Past::Was(_) | Past::Absent) => {
                only_if(org_policy::is_relaxed(&earlier(spec), &raw(now, spec)), spec)
            }
            (When::Created, Past::Absent) => vec![AttrPath::ROOT],
            _ => Vec::new(),
        };
        paths.into_iter().map(|path| Exposed::at(self.name, path)).collect()
    }
}

fn raw(version: &Version, path: &AttrPath) -> Value {
    version.raw(path).unwrap_or_default()
}

fn denies(rule: &Version, denied: &AttrPath) -> bool {
    !items(&raw(rule, denied)).is_empty()
}

/// An element that came or went stands for its fields.
fn widened(before: &Version, now: &Version, counts: impl Fn(&AttrPath) -> bool) -> Vec<AttrPath> {
    let changes = now.kind.changes_between(before, now).into_iter();
    let widenings = changes.filter(|(path, access)| *access == Access::Widened && counts(path));
    let mut paths: Vec<_> = widenings.map(|(path, _)| path).collect();
    paths.dedup_by(|next, kept| kept.covers(next));
    paths
}

/// A value that is no list counts as a list of itself.
fn has_more(one: &Value, other: &Value) -> bool {
    match one {
        Value::Array(members) => members.iter().any(|member| !items(other).contains(member)),
        _ => is_set(one) && one != other,
    }
}
