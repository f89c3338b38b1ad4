//! What sources say about resources. Every IaC reader produces these, and nothing else.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use crate::{AttrPath, ResourceName, digest::KeyedHasher};

/// The tools whose view of resources can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    /// Terraform or OpenTofu: state, or `show -json`.
    Terraform,
    /// Pulumi: a stack export, or a backend's checkpoint.
    Pulumi,
    /// Deployment Manager: a manifest, or a config with no templates.
    DeploymentManager,
    /// Ansible's `google.cloud` collection: a playbook, a task file or saved results.
    Ansible,
    /// The neutral manifest, which any provisioner can write.
    Manifest,
}

impl Tool {
    /// Every tool that has a reader.
    pub const ALL: &[Self] = &[Self::Terraform, Self::Pulumi, Self::DeploymentManager, Self::Ansible, Self::Manifest];

    /// The spelling in a policy and in `--source`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Terraform => "terraform",
            Self::Pulumi => "pulumi",
            Self::DeploymentManager => "deployment_manager",
            Self::Ansible => "ansible",
            Self::Manifest => "manifest",
        }
    }
}

/// The claims of one IaC resource. Several can share an API resource, as NATs share a router.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declaration {
    /// Where it is in the IaC code: `module.net.google_compute_firewall.ssh`.
    pub address: String,
    /// Claimed values, normalised as [`crate::Attributes`] are. Null claims "unset" or "absent".
    pub values: BTreeMap<AttrPath, Value>,
    /// Sets claimed whole: an entry below one of these that no declaration has must be absent.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub sets: BTreeSet<AttrPath>,
    /// Paths that the tool marks sensitive, with everything below them.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub secrets: BTreeSet<AttrPath>,
    /// The IAM members, conditions and keys that it marks sensitive. Keyed digests, once the claims are concealed.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub secret_texts: BTreeSet<String>,
}

impl Declaration {
    /// Replaces the values below `secrets` by keyed digests.
    pub fn hash_secrets(&mut self, secrets: &BTreeSet<AttrPath>, hasher: &KeyedHasher) {
        for secret in secrets {
            let covered = self.values.range_mut(secret..).take_while(|(path, _)| secret.covers(path));
            covered.filter(|(_, value)| !is_element(value)).for_each(|(_, value)| *value = hasher.hash(value));
        }
    }
}

/// Whether a normalised value only marks that an element of a keyed list is present.
pub fn is_element(normalised: &Value) -> bool {
    normalised.as_object().is_some_and(serde_json::Map::is_empty)
}

/// What one source says about one API resource.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declared {
    /// The Cloud Asset type. For a resource that the catalogue lacks, the tool's own type.
    pub kind: String,
    /// The project's id, for the kinds whose names have none.
    pub project: Option<String>,
    /// The claims, in the order of their addresses.
    pub declarations: Vec<Declaration>,
}

impl Declared {
    /// Whether its kind is a tool's type, and not a Cloud Asset type.
    pub fn is_watched(&self) -> bool {
        !self.kind.contains(".googleapis.com/")
    }
}

/// A [`Declared`] as its JSON, which takes a sixth of the memory. It serialises as that does.
#[derive(Debug, Serialize)]
pub struct Packed(Box<RawValue>);

impl From<Declared> for Packed {
    fn from(declared: Declared) -> Self {
        Self(serde_json::value::to_raw_value(&declared).expect("claims have only string keys"))
    }
}

impl Packed {
    /// The claims.
    pub fn unpack(&self) -> Declared {
        serde_json::from_str(self.0.get()).expect("readers refuse values that are nested too deeply to parse")
    }
}

/// Something in a source that gave no claims.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Uncovered {
    /// Where it is in the IaC code.
    pub address: String,
    /// Why, as a phrase for the user.
    pub reason: String,
}

/// A source's place in its own history, so that an older copy is noticed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Serial {
    /// Serials are comparable only within one lineage.
    pub lineage: String,
    /// Grows with each change.
    pub number: u64,
}

/// All that one source says, with each resource's claims kept as a `D`.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceContents<D = Declared> {
    /// Absent where the format has none.
    pub serial: Option<Serial>,
    /// The managed resources.
    pub resources: BTreeMap<ResourceName, D>,
    /// What was left out.
    pub uncovered: Vec<Uncovered>,
    /// By Terraform type, the attributes that have a value and gave no claim. Read-only ones are among them.
    pub passed_over: BTreeMap<String, BTreeSet<String>>,
}

impl Default for SourceContents {
    fn default() -> Self {
        Self { serial: None, resources: BTreeMap::new(), uncovered: Vec::new(), passed_over: BTreeMap::new() }
    }
}

/// Whether a tool is changing resources right now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Nobody holds the lock, or only a plan does.
    Free,
    /// A run that may write holds it, or held it and crashed.
    Applying {
        /// When it was taken, if the lock says.
        since: Option<Timestamp>,
    },
    /// This kind of source has no lock that can be seen.
    Invisible,
}
