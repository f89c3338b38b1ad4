//! The command that brings back a deleted resource, which driftwarden never does itself.

use driftwarden_model::{claims::Tool, finding::Finding, ownership::Claim, text::shell_word};

/// A finding's `why.next`.
pub(crate) fn how_to_restore(finding: &Finding, claim: &Claim<'_>) -> String {
    let (address, location) = (shell_word(claim.address), shell_word(claim.location));
    let apply = match claim.source.tool {
        Tool::Terraform => format!("run `terraform apply -target={address}`"),
        Tool::Pulumi => format!("run `pulumi up --refresh --target {address}`"),
        Tool::Ansible if !claim.location.ends_with(".json") => format!("run `ansible-playbook {location}`"),
        _ => format!("deploy `{}` again from its source", claim.address),
    };
    let restore = match undelete(finding) {
        Some(command) => format!("To restore it, run `{command}`, or if it is too late for that, {apply}."),
        None => format!("To make it again, without any data that it held, {apply}."),
    };
    format!("{restore} To keep it deleted, run `driftwarden accept {}`.", finding.id)
}

/// Google keeps these for a while, and their ids cannot be used again until then.
fn undelete(finding: &Finding) -> Option<String> {
    let id = shell_word(finding.resource.short());
    let steps = Vec::from_iter(finding.resource.path().split('/'));
    Some(match (finding.resource.service().strip_suffix(".googleapis.com")?, &steps[..]) {
        ("cloudresourcemanager", ["projects", _]) => format!("gcloud projects undelete {id}"),
        ("cloudresourcemanager", ["folders", _]) => format!("gcloud resource-manager folders undelete {id}"),
        ("iam", [parents, parent, "roles", _]) => {
            format!("gcloud iam roles undelete {id} --{}={}", parents.strip_suffix('s')?, shell_word(parent))
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use driftwarden_model::record::Claims;
    use jiff::Timestamp;
    use serde_json::Value;

    use super::*;

    #[test]
    fn the_command_is_the_owners_tools_and_can_be_pasted() {
        let (bucket, role) = ("//storage.googleapis.com/assets", "//iam.googleapis.com/organizations/7/roles/auditor");
        for (resource, tool, address, command) in [
            (bucket, Tool::Terraform, r#"a.b["it's"]"#, r#"`terraform apply -target='a.b["it'\''s"]'`"#),
            (bucket, Tool::Pulumi, "urn:pulumi:a$b", "`pulumi up --refresh --target 'urn:pulumi:a$b'`"),
            (bucket, Tool::Ansible, "Make it", "`ansible-playbook site.yml`"),
            (role, Tool::Terraform, "a.b", "`gcloud iam roles undelete auditor --organization=7`"),
        ] {
            let written_at = Timestamp::UNIX_EPOCH;
            let finding = Finding { resource: resource.parse().unwrap(), ..Finding::sample("f".into(), written_at) };
            let source = Claims { owner: "platform".into(), tool, written_at, declarations: [].into() };
            let next = how_to_restore(
                &finding,
                &Claim { location: "site.yml", source: &source, address, value: &Value::Null },
            );
            assert!(next.contains(command) && next.ends_with("`driftwarden accept f`."), "{next}");
        }
    }
}
