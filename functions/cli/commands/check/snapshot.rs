//! The file of `--live`, standing in for Google's APIs.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use async_trait::async_trait;
use driftwarden_engine::{CloudError, Compact, Listed, Reader, Target};
use driftwarden_model::{
    AttrPath, ResourceName,
    finding::Finding,
    kind::{Catalogue, iam::IAM},
    text::decode,
};
use driftwarden_sources::MAX_SOURCE_SIZE;
use serde_json::{Value, json};

use crate::input;

#[derive(Default)]
pub struct Snapshot {
    /// Null for a resource that is gone.
    documents: BTreeMap<ResourceName, Value>,
    policies: BTreeMap<ResourceName, Value>,
    /// The names of each kind.
    by_kind: BTreeMap<String, BTreeSet<ResourceName>>,
}

impl Snapshot {
    pub fn read(file: &Path, catalogue: &Catalogue) -> Result<Self> {
        let (place, bytes) = (file.display(), input::read(file, MAX_SOURCE_SIZE)?);
        let text = decode(&bytes).with_context(|| place.to_string())?;
        let entries: BTreeMap<String, Value> = serde_json::from_str(&text).map_err(|cause| {
            let problem = if cause.is_data() { "it is another sort of value".to_owned() } else { cause.to_string() };
            anyhow!("{place}:{}: expected a JSON object of resource name to API document; {problem}", cause.line())
        })?;
        let mut snapshot = Self::default();
        for (key, document) in entries {
            let line = || 1 + text.split(&json!(key).to_string()).next().unwrap_or_default().matches('\n').count();
            let (name, place_for_it) = match key.strip_suffix("#iam") {
                Some(name) => (name, &mut snapshot.policies),
                None => (key.as_str(), &mut snapshot.documents),
            };
            let name = catalogue.name_from_link(name);
            let name = name.with_context(|| format!("{place}:{}: {key:?} is not a full resource name", line()))?;
            ensure!(document.is_object() || document.is_null(), "{place}:{}: {key:?} must be an object", line());
            let kind = catalogue.kind_of(&name);
            let document = if kind.is_some_and(|kind| kind.is_gone(&document)) { Value::Null } else { document };
            if let Some(kind) = kind {
                snapshot.by_kind.entry(kind.id().to_owned()).or_default().insert(name.clone());
            }
            place_for_it.insert(name, document);
        }
        Ok(snapshot)
    }

    pub fn has(&self, name: &ResourceName) -> bool {
        self.documents.contains_key(name) || self.policies.contains_key(name)
    }

    /// Whether the finding is about something that the file has. It may have only a resource's IAM policy.
    pub fn shows(&self, finding: &Finding) -> bool {
        self.documents.contains_key(&finding.resource)
            || finding.attribute.as_ref().is_some_and(|attribute| AttrPath::of([IAM]).covers(attribute))
    }

    fn document(&self, name: &ResourceName) -> Option<Value> {
        let mut document = self.documents.get(name).cloned().unwrap_or_else(|| json!({}));
        document.as_object_mut()?.extend(self.policies.get(name).map(|policy| (IAM.to_owned(), policy.clone())));
        Some(document)
    }
}

#[async_trait]
impl Reader for Snapshot {
    async fn read(&self, target: &Target) -> Result<Option<Value>, CloudError> {
        Ok(self.document(&target.name))
    }

    async fn read_many(&self, targets: &[Target]) -> Vec<Result<Option<Compact>, CloudError>> {
        targets.iter().map(|target| Ok(self.document(&target.name).as_ref().map(Compact::from))).collect()
    }

    fn calls_needed(&self, _: &[Target]) -> usize {
        0
    }

    /// A name that gives no project, as a bucket's does not, is taken to lie in each.
    async fn list(&self, kind: &str, project: &str) -> Result<Listed, CloudError> {
        let names = self.by_kind.get(kind).into_iter().flatten();
        let in_project = names.filter(|name| name.project().is_none_or(|own| own == project));
        let items = in_project.filter_map(|name| Some((name.clone(), (&self.document(name)?).into()))).collect();
        Ok(Listed { items, calls: 0 })
    }
}
