//! Who owns each attribute of a resource.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{
    AttrPath,
    claims::Declaration,
    kind::{Kind, iam},
    policy::Policy,
    record::{Claims, Record},
};

/// One source's claim on one attribute.
#[derive(Clone, Copy, Debug)]
pub struct Claim<'a> {
    /// The source's location.
    pub location: &'a str,
    /// All that the source says of the resource.
    pub source: &'a Claims,
    /// The IaC address.
    pub address: &'a str,
    /// Normalised. Null claims "unset" or "absent".
    pub value: &'a Value,
}

/// Who owns an attribute, and where its expected value comes from.
#[derive(Clone, Copy, Debug)]
pub enum Ownership<'a> {
    /// Google sets it.
    Google,
    /// The owner whose source claims it.
    Claimed(Claim<'a>),
    /// Two claims that differ. Neither is enforced.
    Conflict(Claim<'a>, Claim<'a>),
    /// The owner that a rule names. Its last write is the expected value.
    Written(&'a str),
    /// An entry that no source declares, under an exclusive rule. It must be absent.
    Forbidden,
    /// Nobody: a change is recorded and never reverted.
    Nobody,
}

/// Answers who owns what, for one resource.
#[derive(Debug)]
pub struct Owners<'a> {
    record: &'a Record,
    policy: &'a Policy,
    /// In the order of their paths.
    values: Vec<(&'a AttrPath, Claim<'a>)>,
    sets: Vec<(&'a AttrPath, Claim<'a>)>,
}

impl<'a> Owners<'a> {
    /// Indexes a record's claims.
    pub fn new(record: &'a Record, policy: &'a Policy) -> Self {
        let mut owners = Self { record, policy, values: Vec::new(), sets: Vec::new() };
        for (location, source) in &record.claims {
            for Declaration { address, values, sets, .. } in source.declarations.iter() {
                let claim = |value| Claim { location, source, address, value };
                owners.values.extend(values.iter().map(|(path, value)| (path, claim(value))));
                owners.sets.extend(sets.iter().map(|set| (set, claim(&Value::Null))));
            }
        }
        owners.values.sort_by_key(|(path, _)| *path);
        owners
    }

    fn claims_of(&self, path: &AttrPath) -> impl Iterator<Item = Claim<'a>> {
        let from = &self.values[self.values.partition_point(|(other, _)| *other < path)..];
        from.iter().take_while(move |(other, _)| *other == path).map(|(_, claim)| *claim)
    }

    /// Every path that a source gives a value for, even if that is to leave it unset.
    pub fn claimed_paths(&self) -> impl Iterator<Item = &'a AttrPath> {
        self.values.chunk_by(|one, other| one.0 == other.0).map(|claims| claims[0].0)
    }

    /// The path of each claim that sets a value.
    pub fn paths_with_values(&self) -> impl Iterator<Item = &'a AttrPath> {
        self.values.iter().filter(|(_, claim)| !claim.value.is_null()).map(|(path, _)| *path)
    }

    /// Whether a source gives a value for this very path, rather than for a set that holds it.
    pub fn is_listed(&self, path: &AttrPath) -> bool {
        self.claims_of(path).next().is_some()
    }

    /// The owner of one attribute, given the resource's live document.
    pub fn of(&self, kind: &Kind, document: &Value, path: &AttrPath) -> Ownership<'a> {
        if kind.is_googles(&self.record.name, document, path) {
            return Ownership::Google;
        }
        let rule = self.policy.ownership_rule(self.record.subject(), path).map(|(_, rule)| rule);
        let named = rule.and_then(|rule| rule.owner.as_deref());
        let counts = |claim: &Claim<'_>| named.is_none_or(|owner| claim.source.owner == owner);

        let mut claims = self.claims_of(path).filter(counts);
        if let Some(first) = claims.next() {
            return match claims.find(|other| other.value != first.value) {
                Some(other) => Ownership::Conflict(first, other),
                None => Ownership::Claimed(first),
            };
        }
        let is_extra = || kind.traits(path).entry && !kind.may_google_add(&self.record.name, document, path);
        let whole_set = self.sets.iter().find(|(set, claim)| iam::set_holds(set, path) && counts(claim));
        let has_sources = |owner| self.policy.owners.get(owner).is_some_and(|owner| !owner.sources.is_empty());
        let forbidden = rule.is_some_and(|rule| rule.exclusive) && named.is_none_or(has_sources);
        match (whole_set, named) {
            (Some((_, claim)), _) if is_extra() => Ownership::Claimed(*claim),
            _ if forbidden && is_extra() && !kind.is_default_grant(self.record.project.as_deref(), path) => {
                Ownership::Forbidden
            }
            (_, Some(owner)) => Ownership::Written(owner),
            (_, None) => Ownership::Nobody,
        }
    }

    /// The owners that may legitimately add to this resource: all that have sources, and those that its rules name.
    pub fn parties(&self) -> BTreeSet<&'a str> {
        let with_sources = self.policy.owners.iter().filter(|(_, owner)| !owner.sources.is_empty());
        let named = self.policy.rules_about(self.record.subject()).filter_map(|(_, rule)| rule.owner.as_deref());
        with_sources.map(|(name, _)| name.as_str()).chain(named).collect()
    }
}
