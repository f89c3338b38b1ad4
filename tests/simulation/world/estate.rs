//! The resources, their attributes, and those who write to them.

use driftwarden_model::{AttrPath, ResourceName, finding::Finding};
use serde_json::{Value, json};

use super::api::{Method, bindings};

pub const TERRAFORM: &str = "terraform@acme.iam.gserviceaccount.com";
pub const PIPELINE: &str = "deploy@acme.iam.gserviceaccount.com";
pub const WARDEN: &str = "driftwarden@acme.iam.gserviceaccount.com";
pub const CRON: &str = "cron@acme.iam.gserviceaccount.com";
/// Google's own systems: the autoscaler, and host maintenance.
pub const SYSTEM: &str = "system@google.com";
pub const AUTOSCALER: &str = SYSTEM;
/// Grants a service's agent its role when the service is enabled.
pub const AGENT_MANAGER: &str = "service-agent-manager@system.gserviceaccount.com";
/// In the group [`OPS_GROUP`].
pub const OPS: &str = "ops-1@acme.example";
pub const OPS_GROUP: &str = "ops@acme.example";
/// Applies Terraform from a laptop.
pub const ENGINEER: &str = "engineer@acme.example";
pub const DEV: &str = "dev@acme.example";
pub const ON_CALL: &str = "oncall@acme.example";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resource {
    Firewall,
    Router,
    Vm,
    Group,
    Bucket,
}

pub use Resource::{Bucket, Firewall, Group, Router, Vm};

pub fn template(version: &str) -> Value {
    format!("https://www.googleapis.com/compute/v1/projects/acme/global/instanceTemplates/web-{version}").into()
}

impl Resource {
    pub const ALL: [Self; 5] = [Firewall, Router, Vm, Group, Bucket];

    pub fn path(self) -> &'static str {
        match self {
            Firewall => "projects/acme/global/firewalls/ssh",
            Router => "projects/acme/regions/europe-west1/routers/edge",
            Vm => "projects/acme/zones/europe-west1-b/instances/app",
            Group => "projects/acme/zones/europe-west1-b/instanceGroupManagers/web",
            Bucket => "acme-assets",
        }
    }

    pub fn service(self) -> &'static str {
        if self == Bucket { "storage.googleapis.com" } else { "compute.googleapis.com" }
    }

    pub fn name(self) -> ResourceName {
        ResourceName::new(self.service(), self.path()).unwrap()
    }

    pub fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|resource| name.ends_with(resource.path())).unwrap()
    }

    /// Whether the calls that revert it carry a fingerprint or an etag.
    pub fn is_guarded(self) -> bool {
        matches!(self, Vm | Bucket)
    }

    pub fn as_created(self) -> Value {
        match self {
            Firewall => json!({"direction": "INGRESS", "priority": 1000, "sourceRanges": ["10.0.0.0/8"]}),
            Router => {
                json!({"nats": [{"name": "batch", "minPortsPerVm": 64}, {"name": "main", "minPortsPerVm": 64}]})
            }
            Vm => json!({
                "labels": {"cost": "web", "env": "prod"},
                "metadata": {"items": [{"key": "token", "value": "first-secret"}]},
                "tags": {"items": ["web"]},
            }),
            Group => json!({"description": "web", "instanceTemplate": template("v1"), "targetSize": 3}),
            Bucket => json!({
                "labels": {"env": "prod"}, "versioning": {"enabled": true}, "metageneration": "1",
                "iam": {"storage.objectViewer group:readers@acme.example": true},
            }),
        }
    }

    /// What Terraform keeps in its state after reading `document`.
    pub fn in_state(self, document: &Value) -> Vec<Value> {
        let (id, service) = (self.path(), self.service().trim_end_matches(".googleapis.com"));
        let block = |kind: &str, name: &Value, attributes: Value, secrets: Value| {
            let instance = json!({"attributes": attributes, "sensitive_attributes": secrets});
            json!({"mode": "managed", "type": format!("google_{service}_{kind}"), "name": name, "instances": [instance]})
        };
        let plain = |kind, attributes| vec![block(kind, &"this".into(), attributes, json!([]))];
        match self {
            Firewall => {
                let mut attributes = json!({
                    "id": id, "direction": document["direction"], "priority": document["priority"],
                    "source_ranges": document["sourceRanges"], "source_tags": document["sourceTags"],
                });
                if let Some(allowed) = document["allowed"].as_array() {
                    let block = |it: &Value| json!({"protocol": it["IPProtocol"], "ports": it["ports"]});
                    attributes["allow"] = allowed.iter().map(block).collect();
                }
                plain("firewall", attributes)
            }
            Router => (document["nats"].as_array().unwrap().iter())
                .map(|nat| {
                    let id = format!("acme/europe-west1/edge/{}", nat["name"].as_str().unwrap());
                    let attributes = json!({"id": id, "name": nat["name"], "min_ports_per_vm": nat["minPortsPerVm"]});
                    block("router_nat", &nat["name"], attributes, json!([]))
                })
                .collect(),
            Vm => {
                let labels = json!({"cost": COST.of(document), "env": ENV.of(document)});
                let attributes = json!({
                    "id": id, "labels": labels, "tags": TAGS.of(document), "metadata": {"token": SECRET.of(document)},
                });
                vec![block(
                    "instance",
                    &"this".into(),
                    attributes,
                    json!([[{"type": "get_attr", "value": "metadata"}]]),
                )]
            }
            Group => plain(
                "instance_group_manager",
                json!({"id": id, "description": document["description"], "target_size": document["targetSize"]}),
            ),
            Bucket => {
                let bucket = json!({
                    "id": id, "name": id, "project": "acme", "labels": {"env": BUCKET_ENV.of(document)},
                    "versioning": [document["versioning"]],
                });
                let policy = json!({"bindings": bindings(&document["iam"])}).to_string();
                let policy = json!({"id": format!("b/{id}"), "bucket": format!("b/{id}"), "policy_data": policy});
                [plain("bucket", bucket), plain("bucket_iam_policy", policy)].concat()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attribute {
    pub resource: Resource,
    /// As a finding spells it.
    pub path: &'static str,
    pointer: &'static str,
}

const fn attribute(resource: Resource, path: &'static str, pointer: &'static str) -> Attribute {
    Attribute { resource, path, pointer }
}

pub const RANGES: Attribute = attribute(Firewall, "sourceRanges", "/sourceRanges");
pub const SOURCE_TAGS: Attribute = attribute(Firewall, "sourceTags", "/sourceTags");
pub const PRIORITY: Attribute = attribute(Firewall, "priority", "/priority");
pub const DIRECTION: Attribute = attribute(Firewall, "direction", "/direction");
pub const BATCH_PORTS: Attribute = attribute(Router, "nats.batch.minPortsPerVm", "/nats/0/minPortsPerVm");
pub const MAIN_PORTS: Attribute = attribute(Router, "nats.main.minPortsPerVm", "/nats/1/minPortsPerVm");
pub const ENV: Attribute = attribute(Vm, "labels.env", "/labels/env");
pub const COST: Attribute = attribute(Vm, "labels.cost", "/labels/cost");
pub const NOTE: Attribute = attribute(Vm, "labels.note", "/labels/note");
pub const TAGS: Attribute = attribute(Vm, "tags.items", "/tags/items");
pub const SECRET: Attribute = attribute(Vm, "metadata.token", "/metadata/items/0/value");
pub const DESCRIPTION: Attribute = attribute(Group, "description", "/description");
pub const TEMPLATE: Attribute = attribute(Group, "instanceTemplate", "/instanceTemplate");
pub const SIZE: Attribute = attribute(Group, "targetSize", "/targetSize");
pub const AUTOSCALED: Attribute = attribute(Group, "status", "/status");
pub const BUCKET_ENV: Attribute = attribute(Bucket, "labels.env", "/labels/env");
pub const VERSIONING: Attribute = attribute(Bucket, "versioning.enabled", "/versioning/enabled");

/// A grant on the bucket, whose value is `true` or null.
macro_rules! grant {
    ($role:literal, $member:literal) => {
        attribute(Bucket, concat!("iam.\"roles/", $role, "\".\"", $member, "\""), concat!("/iam/", $role, " ", $member))
    };
}

/// The one grant that Terraform made.
pub const READERS: Attribute = grant!("storage.objectViewer", "group:readers@acme.example");
pub const GUEST: Attribute = grant!("storage.objectViewer", "user:guest@acme.example");
/// What [`AGENT_MANAGER`] grants. Nothing in the role or the member shows that Google made it.
pub const AGENT: Attribute =
    grant!("storage.objectAdmin", "serviceAccount:service-7@gcp-sa-new.iam.gserviceaccount.com");

/// The grant of `roles/storage.objectViewer` on the bucket to any member, such as `allUsers`.
pub fn viewer(member: &str) -> Attribute {
    let path = AttrPath::of(["iam", "roles/storage.objectViewer", member]).to_string();
    attribute(Bucket, path.leak(), format!("/iam/storage.objectViewer {member}").leak())
}

impl Attribute {
    /// The call that reverts it.
    pub fn method(self) -> Method {
        Method::writing(self.resource, self.field())
    }

    /// The top-level field that holds it. A call replaces such fields whole.
    pub fn field(self) -> &'static str {
        self.pointer.split('/').nth(1).unwrap()
    }

    /// Whether its field holds nothing else.
    pub fn is_whole_field(self) -> bool {
        self.path == self.field() || self == TAGS
    }

    pub fn of(self, document: &Value) -> &Value {
        document.pointer(self.pointer).unwrap_or(&Value::Null)
    }

    pub fn set(self, document: &mut Value, value: Value) {
        let (parent, key) = self.pointer.rsplit_once('/').unwrap();
        let parent = document.pointer_mut(parent).unwrap().as_object_mut().unwrap();
        match value {
            Value::Null => parent.remove(key),
            value => parent.insert(key.to_owned(), value),
        };
    }

    pub fn is_subject_of(self, finding: &Finding) -> bool {
        Resource::named(finding.resource.as_str()) == self.resource
            && finding.attribute.as_ref().is_some_and(|path| path.to_string() == self.path)
    }

    /// A value other than the `present` one. It differs for each number, unless the attribute has only two values.
    pub fn another(self, present: &Value, number: u32) -> Value {
        match self {
            VERSIONING => (*present != true).into(),
            _ if self.field() == "iam" => present.is_null().then_some(true).into(),
            TAGS => json!([format!("n{number}")]),
            RANGES => json!([format!("10.{number}.0.0/16")]),
            PRIORITY | BATCH_PORTS | MAIN_PORTS | SIZE => (100 + number).into(),
            TEMPLATE => template(&format!("n{number}")),
            _ => format!("n{number}").into(),
        }
    }
}
