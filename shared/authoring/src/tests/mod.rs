mod arguments;
mod code;
mod codify;
mod explain;
mod exports;
mod init;
mod lint;
mod sarif;
mod schema;
mod values;

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use driftwarden_model::{
    claims::Tool,
    kind::{Catalogue, Tier},
    policy::Policy,
    record::{Claims, Record},
};
use serde_json::{Value, json};

use crate::{
    Records,
    code::{Code, CodeError},
};

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(driftwarden_kinds::catalogue);

/// Its rules start on line 7.
fn policy(rules: &str) -> Policy {
    let owners = "version: 1\nowners:\n  platform: {sources: [{terraform: a.tfstate}]}\n  apps: {sources: [{terraform: b.tfstate}]}\n  ci: {principals: [ci@acme.example]}\nrules:\n";
    parsed(&format!("{owners}{rules}"))
}

fn parsed(text: &str) -> Policy {
    Policy::parse(text.as_bytes(), "driftwarden.yaml", &CATALOGUE).unwrap_or_else(|errors| panic!("{errors}\n{text}"))
}

/// Reads the folders that hold these files.
fn code(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Code, CodeError> {
    let folder_of = |path: &str| Path::new(".").join(path).parent().unwrap().components().collect::<PathBuf>();
    let folders: BTreeSet<_> = files.iter().map(|(path, _)| folder_of(path)).collect();
    let read_folder = |folder: &Path| {
        let within = files.iter().filter(|(path, _)| folder_of(path) == Path::new(".").join(folder));
        let named = within.map(|(path, text)| (path.rsplit('/').next().unwrap().to_owned(), text.as_ref().to_vec()));
        Some(named.collect::<Vec<_>>()).filter(|found| !found.is_empty()).ok_or(io::ErrorKind::NotFound.into())
    };
    Code::read(&Vec::from_iter(folders), &read_folder)
}

/// From each instance's owner, address and attributes. `platform` has `a.tfstate`, and `apps` has `b.tfstate`.
fn records(instances: &[(&str, &str, Value)]) -> Records {
    let mut records = Records::new();
    for (owner, address, attributes) in instances {
        let (block, key) = address.strip_suffix(']').and_then(|rest| rest.split_once('[')).unwrap_or((address, "null"));
        let steps: Vec<_> = block.rsplitn(3, '.').collect();
        let instance = json!({"index_key": serde_json::from_str::<Value>(key).unwrap(), "attributes": attributes});
        let resource = json!({"module": steps.get(2), "mode": "managed", "type": steps[1], "name": steps[0], "instances": [instance]});
        let location = if *owner == "platform" { "a.tfstate" } else { "b.tfstate" };
        declare(&mut records, owner, Tool::Terraform, location, &json!({"version": 4, "resources": [resource]}));
    }
    records
}

fn declare(records: &mut Records, owner: &str, tool: Tool, location: &str, state: &Value) {
    let contents = driftwarden_iac::read(tool, state.to_string().as_bytes(), &CATALOGUE).unwrap();
    assert_eq!(contents.uncovered, []);
    for (name, declared) in contents.resources {
        let record =
            records.entry(name.clone()).or_insert_with(|| Record::new(name, &declared.kind, Tier::Curated, None));
        let claims = Claims { owner: owner.into(), tool, written_at: Default::default(), declarations: [].into() };
        let declarations = &mut record.claims.entry(location.to_owned()).or_insert(claims).declarations;
        *declarations = declarations.iter().cloned().chain(declared.declarations).collect();
    }
}

fn group(name: &str) -> Value {
    json!({
        "id": format!("projects/acme-prod/zones/us-central1-a/instanceGroupManagers/{name}"),
        "target_size": 2,
        "version": [{"instance_template": "projects/acme-prod/global/instanceTemplates/web-v1"}],
        "named_port": [],
    })
}

fn firewall(range: &str) -> Value {
    json!({"id": "projects/acme-prod/global/firewalls/ssh", "source_ranges": [range], "priority": 1000})
}

const DEPLOYS: &str =
    "  - {kind: google_compute_instance_group_manager, attributes: [instanceTemplate, versions], owner: ci}\n";

const URN: &str = "urn:pulumi:prod::infra::gcp:compute/instanceGroupManager:InstanceGroupManager::web";

/// A stack with one group, which ignores these properties, and its records for the owner `platform`.
fn stack(ignored: &[&str]) -> (Value, Records) {
    let outputs = json!({"versions": [{"instanceTemplate": "web-v1"}], "targetSize": 2});
    let token = "gcp:compute/instanceGroupManager:InstanceGroupManager";
    let resource = json!({"urn": URN, "custom": true, "type": token, "id": group("web")["id"], "outputs": outputs, "ignoreChanges": ignored});
    let (stack, mut records) = (json!({"version": 3, "deployment": {"resources": [resource]}}), Records::new());
    declare(&mut records, "platform", Tool::Pulumi, "stack.json", &stack);
    (stack, records)
}
