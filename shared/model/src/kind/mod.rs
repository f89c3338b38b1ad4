//! Kinds: what the documents of one resource type mean, and which changes to them are safe.
//!
//! A kind is data. `docs/catalogue.md` describes the file.

mod access;
mod agents;
pub mod api;
mod catalogue;
mod edit;
mod embedded;
mod exposure;
mod field;
mod fields;
mod file;
mod googles;
mod guard;
pub mod iam;
mod judgement;
mod listed;
mod normalise;
mod older;
mod own;
mod pattern;
pub mod terraform;
#[cfg(test)]
mod tests;
mod watched;

use std::collections::BTreeMap;

pub use access::Edit;
pub use agents::Agent;
pub use catalogue::{Catalogue, Listing};
pub use exposure::{Exposed, Step};
pub use field::{Field, Shape};
pub use fields::Fields;
pub use file::KindError;
pub use normalise::Stated;
pub use older::is_uncompared_annotation;
pub use own::{KindFileError, OwnKindFile};
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use watched::Watched;

pub use crate::template::{Template, Variables};
use crate::{AttrPath, Attributes, PathPattern, ResourceName};

/// How much driftwarden can do for a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    /// Compared, and reverted where its file says how.
    Curated,
    /// Compared in the fields that it lists. A write is disruptive unless its file says otherwise.
    Generated,
    /// Only a stranger's write to it is reported.
    Watched,
}

impl Tier {
    /// The spelling in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Curated => "curated",
            Self::Generated => "generated",
            Self::Watched => "watched",
        }
    }
}

/// What holds of an attribute whatever its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// The kind says how to write it.
    pub writable: bool,
    /// Only replacing the resource changes it.
    pub immutable: bool,
    /// Writing it can interrupt service.
    pub disruptive: bool,
    /// Its value is never shown.
    pub private: bool,
    /// It is a key of a map or an element of a keyed list, which comes and goes. A field of an element is not.
    pub entry: bool,
}

/// The attributes of a resource that keeps its earlier releases, as a Cloud Run service keeps its revisions.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Releases {
    /// A change at or below it makes a release.
    made_by: AttrPath,
    /// It says which release serves.
    served_by: AttrPath,
}

/// One resource type.
#[derive(Clone, Debug)]
pub struct Kind {
    id: String,
    tier: Tier,
    names: Vec<Template>,
    api: api::Api,
    root: Field,
    googles: Vec<googles::Googles>,
    older_form: Option<older::OlderForm>,
    open_groups: Vec<guard::OpenGroup>,
    traffic_rules: Option<access::TrafficRules>,
    access: BTreeMap<PathPattern, access::Widens>,
    exposures: Vec<exposure::Check>,
    written: Vec<PathPattern>,
    declared_apart: Vec<AttrPath>,
    releases: Option<Releases>,
    terraform: BTreeMap<String, terraform::Mapping>,
}

impl Kind {
    /// Its Cloud Asset type.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// How much can be done for it.
    pub fn tier(&self) -> Tier {
        self.tier
    }

    /// The templates of its full names.
    pub fn names(&self) -> &[Template] {
        &self.names
    }

    /// The variables in `name`, such as `project` and `zone`. `None` if it is not a name of this kind.
    pub fn variables<'a>(&'a self, name: &'a ResourceName) -> Option<Variables<'a>> {
        self.names.iter().find_map(|template| template.matches(name.as_str()))
    }

    fn scope<'a>(&'a self, name: &'a ResourceName) -> Variables<'a> {
        self.variables(name).unwrap_or_default()
    }

    /// How to call its API.
    pub fn api(&self) -> &api::Api {
        &self.api
    }

    /// The path of a resource in its API, below the base.
    pub fn api_path(&self, name: &ResourceName) -> String {
        self.api.path.as_ref().and_then(|path| path.fill(&self.scope(name))).unwrap_or_else(|| name.path().to_owned())
    }

    /// The host that serves a resource, less its domain.
    pub fn api_host(&self, name: &ResourceName) -> String {
        let (host, location) = (&self.api.host, self.scope(name).get("location"));
        match self.api.regional_host.zip(location.filter(|location| *location != "global")) {
            Some((api::RegionalHost::Prefix, location)) => format!("{location}-{host}"),
            Some((api::RegionalHost::Rep, location)) => format!("{host}.{location}.rep"),
            None => host.clone(),
        }
    }

    /// Whether this is the document of a resource that was deleted, and can still be read.
    pub fn is_gone(&self, document: &Value) -> bool {
        let upgraded = self.older_form.and_then(|form| form.upgrade(document));
        let document = upgraded.as_ref().unwrap_or(document);
        self.api.read.gone_when.iter().any(|(field, state)| document[field] == *state)
    }

    /// The call that writes an attribute, and its name in [`api::Api::writes`]. IAM has [`api::Api::iam`] instead.
    pub fn write_for(&self, path: &AttrPath) -> Option<(&str, &api::Write)> {
        let name = self.root.at(path.steps()).filter(|field| field.is_writable())?.write.as_deref()?;
        Some((name, self.api.writes.get(name)?))
    }

    /// The attribute whose write brings the resource back when it is gone, as enabling a project's service does.
    pub fn reviving_attribute(&self) -> Option<AttrPath> {
        let mut marks = self.api.read.gone_when.keys().map(|field| AttrPath::of([field]));
        marks.find(|mark| self.write_for(mark).is_some_and(|(_, write)| write.revives))
    }

    /// The form of that call which a resource of this name takes, if there is one.
    pub fn write_to(&self, name: &ResourceName, path: &AttrPath) -> Option<&api::Write> {
        let fits = |write: &&api::Write| write.only.is_empty() || write.only.iter().any(|form| form.fits(name.path()));
        self.write_for(path)?.1.forms().find(fits)
    }

    /// What tells one API call from another: attributes for which this is the same are written by one call.
    pub fn call_for(&self, path: &AttrPath) -> (&str, AttrPath) {
        match self.write_for(path).filter(|_| !self.is_iam(path)) {
            Some((name, write)) if write.strategy == api::Strategy::Element || write.one_element => {
                (name, self.element_of(path))
            }
            Some((name, _)) => (name, AttrPath::ROOT),
            None => ("", path.truncated(1)),
        }
    }

    /// The path of the outermost list element that holds an attribute and is written by the same call, or else of the innermost.
    pub fn element_of(&self, path: &AttrPath) -> AttrPath {
        let steps = path.steps();
        let write = self.root.at(steps).and_then(|field| field.write.as_ref());
        let is_list = |field: &Field| matches!(field.shape(), Shape::List(_));
        let is_written = |field: &Field| is_list(field) && field.write.as_ref() == write;
        let field_at = |length: &usize| self.root.at(&steps[..*length]);
        let list = (1..steps.len()).find(|length| field_at(length).is_none_or(is_written));
        let list = list.or_else(|| (1..steps.len()).rfind(|length| field_at(length).is_some_and(is_list)));
        path.truncated(list.unwrap_or(steps.len()) + 1)
    }

    /// How many writes a resource has had, by its own count.
    pub fn counter(&self, document: &Value) -> Option<u64> {
        let count = &document[&self.api.read.counter.as_ref()?.field];
        count.as_u64().or_else(|| count.as_str()?.parse().ok())
    }

    /// Whether a change to this attribute makes a new release.
    pub fn is_release(&self, path: &AttrPath) -> bool {
        self.releases.as_ref().is_some_and(|releases| releases.made_by.covers(path))
    }

    /// Whether this attribute says which release serves.
    pub fn selects_release(&self, path: &AttrPath) -> bool {
        self.releases.as_ref().is_some_and(|releases| releases.served_by.covers(path))
    }

    /// The attributes that its file gives a `write`, each with all that lies below it.
    pub fn written(&self) -> &[PathPattern] {
        &self.written
    }

    /// The collections that other IaC resources may declare entries of, beside the resource's own.
    pub fn declared_apart(&self) -> &[AttrPath] {
        &self.declared_apart
    }

    /// Its fields.
    pub fn root(&self) -> &Field {
        &self.root
    }

    /// The Terraform types that declare it or a part of it.
    pub fn terraform_types(&self) -> impl Iterator<Item = &str> {
        self.terraform.keys().map(String::as_str)
    }

    /// How one of those types maps to its fields.
    pub fn terraform(&self, terraform_type: &str) -> Option<&terraform::Mapping> {
        self.terraform.get(terraform_type)
    }

    /// Whether its IAM policy is compared.
    pub fn has_iam(&self) -> bool {
        self.api.iam.is_some()
    }

    /// Whether its IAM policy can be written.
    pub fn writes_iam(&self) -> bool {
        self.api.iam.as_ref().is_some_and(|iam| self.tier == Tier::Curated || !iam.write.is_empty())
    }

    /// What a whole document means. Objects, maps and keyed lists are descended; any other list is one value.
    pub fn attributes(&self, name: &ResourceName, document: &Value) -> Attributes {
        self.walk(name, document, false).values
    }

    /// What a partial document says. A field that it leaves out is unknown, and a null one is unset.
    pub fn stated(&self, name: &ResourceName, document: &Value) -> Stated {
        self.walk(name, document, true)
    }

    /// What it says to give one attribute this value. `None` if the kind does not compare the attribute.
    pub fn stated_at(&self, name: &ResourceName, path: &AttrPath, value: &Value) -> Option<Stated> {
        normalise::Walk::at(&self.root, path, value, &self.scope(name))
    }

    fn walk(&self, name: &ResourceName, document: &Value, partial: bool) -> Stated {
        let upgraded = self.older_form.and_then(|form| form.upgrade(document));
        let compared = self.compared_part(upgraded.as_ref().unwrap_or(document));
        let mut found = normalise::Walk::over(&self.root, &compared, &self.scope(name), partial);
        if self.has_iam() {
            self.add_grants(document, partial, &mut found);
        }
        for group in &self.open_groups {
            group.fill(&mut found.values, partial);
        }
        found
    }

    /// What holds of an attribute. One that the kind does not list is never writable.
    pub fn traits(&self, path: &AttrPath) -> Traits {
        if self.is_iam(path) {
            return Traits { writable: self.writes_iam(), entry: path.steps().len() > 2, ..Traits::default() };
        }
        let mut field = &self.root;
        let mut parent = &*field::UNLISTED;
        for step in path.steps() {
            let Some(child) = field.child(step) else {
                return Traits { immutable: field.immutable, private: field.sensitive, ..Traits::default() };
            };
            (parent, field) = (field, child);
        }
        // An element is written and shown with all that is in it.
        Traits {
            writable: field.is_writable() && !parent.fixed_entries,
            immutable: field.immutable || parent.fixed_entries,
            disruptive: field.any_within(|within| within.disruptive),
            private: field.any_within(|within| within.sensitive && !within.dropped),
            entry: parent.has_entries(),
        }
    }

    /// The raw value at `path`, as the API gave it: for an element's path, the whole element.
    pub fn raw_value(&self, name: &ResourceName, document: &Value, path: &AttrPath) -> Option<Value> {
        if self.is_iam(path) {
            return self.raw_grant(document, path);
        }
        self.root.find(document, path.steps(), &self.scope(name)).cloned()
    }

    /// Sets or removes the value at `path`, making the containers above it and leaving all else as it is.
    pub fn put(&self, name: &ResourceName, document: &mut Value, path: &AttrPath, raw: Option<Value>) {
        if self.is_iam(path) {
            return self.put_grant(document, path, raw);
        }
        self.root.put(document, path.steps(), raw, &self.scope(name));
    }

    /// A raw form of a normalised value that was never seen live, if there is a safe one.
    ///
    /// Null has none: unset it by giving [`Self::put`] `None`.
    pub fn denormalise(&self, name: &ResourceName, path: &AttrPath, normalised: &Value) -> Option<Value> {
        if self.is_iam(path) {
            return self.denormalise_grant(path, normalised);
        }
        self.root.at(path.steps())?.denormalise(normalised, &self.scope(name))
    }
}
