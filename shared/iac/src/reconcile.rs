//! What can be settled only once all of a source's resources are read.

use std::collections::{BTreeMap, HashMap};

use driftwarden_model::{
    AttrPath, ResourceName,
    claims::{Declaration, Declared},
    kind::{Kind, iam},
};
use serde_json::Value;

/// Notes taken on the way through a source.
#[derive(Default)]
pub(crate) struct Reconciler {
    /// By kind, the collections whose entries may be IaC resources of their own.
    declared_apart: HashMap<String, Vec<AttrPath>>,
    /// Projects' ids by their numbers.
    ids: HashMap<String, String>,
    /// The project of each resource whose name has none.
    projects: HashMap<ResourceName, String>,
}

impl Reconciler {
    pub(crate) fn note_kind(&mut self, kind: &Kind) {
        if !kind.declared_apart().is_empty() {
            self.declared_apart.insert(kind.id().to_owned(), kind.declared_apart().to_vec());
        }
    }

    /// Notes the id of a resource's project, and its number if the source gives both.
    pub(crate) fn note_project(&mut self, name: &ResourceName, id: &str, number: Option<String>) {
        if name.project().is_none() {
            self.projects.insert(name.clone(), id.to_owned());
        }
        self.ids.extend(number.filter(|number| number != id).map(|number| (number, id.to_owned())));
    }

    pub(crate) fn append(&mut self, Self { declared_apart, ids, projects }: Self) {
        self.declared_apart.extend(declared_apart);
        self.ids.extend(ids);
        self.projects.extend(projects);
    }

    pub(crate) fn settle(&mut self, name: &ResourceName, declared: &mut Declared) {
        declared.project = declared.project.take().or_else(|| self.projects.remove(name));
        for collection in self.declared_apart.get(&declared.kind).into_iter().flatten() {
            yield_to_entries(&mut declared.declarations, collection);
        }
        join_conditions(&mut declared.declarations);
    }

    /// A secret's `name` has its project's number, and so has whatever was made from that.
    pub(crate) fn name_by_id<T>(&self, resources: &mut BTreeMap<ResourceName, Vec<T>>) {
        let renamed = |name: &ResourceName| {
            let (number, id) = self.ids.get_key_value(name.project()?)?;
            Some((name.clone(), ResourceName::new(name.service(), &name.path().replacen(number, id, 1)).ok()?))
        };
        for (old, new) in resources.keys().filter_map(renamed).collect::<Vec<_>>() {
            let parts = [&old, &new].into_iter().filter_map(|name| resources.remove(name)).flatten().collect();
            resources.insert(new, parts);
        }
    }
}

/// Where entries are resources of their own, the parent's list of them is only a stale copy.
fn yield_to_entries(declarations: &mut [Declaration], collection: &AttrPath) {
    let is_entry = |declaration: &Declaration| declaration.values.keys().all(|path| collection.covers(path));
    if declarations.iter().any(is_entry) {
        for parent in declarations.iter_mut().filter(|declaration| !is_entry(declaration)) {
            parent.values.retain(|path, _| !collection.covers(path));
            parent.sets.retain(|path| !collection.covers(path));
        }
    }
}

/// Grants that differ only in their conditions' expressions share an attribute, and do not conflict.
fn join_conditions(declarations: &mut [Declaration]) {
    // One declaration has each path only once.
    if declarations.len() < 2 {
        return;
    }
    let is_conditional = |path: &AttrPath, value: &Value| iam::is_iam(path) && value.get("expression").is_some();
    let mut joined: BTreeMap<AttrPath, Value> = BTreeMap::new();
    for (path, value) in declarations.iter().flat_map(|it| &it.values).filter(|(path, it)| is_conditional(path, it)) {
        joined.entry(path.clone()).and_modify(|all| *all = iam::joined(all, value)).or_insert_with(|| value.clone());
    }
    for declaration in declarations {
        for (path, value) in declaration.values.iter_mut().filter(|(path, value)| is_conditional(path, value)) {
            value.clone_from(&joined[path]);
        }
    }
}
