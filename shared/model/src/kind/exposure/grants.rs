//! The exposures of an IAM policy, which every kind that has one shares.

use serde_json::Value;

use super::{Exposed, Past};
use crate::{
    finding::{Access, Exposure},
    kind::{
        access::{Version, items},
        iam::AUDIT_CONFIGS,
    },
};

const PUBLIC_MEMBERS: [&str; 2] = ["allUsers", "allAuthenticatedUsers"];

/// The basic roles that write, and those that administer IAM or act as a service account.
const PRIVILEGED_ROLES: &[&str] = &[
    "roles/admin",
    "roles/editor",
    "roles/iam.denyAdmin",
    "roles/iam.organizationRoleAdmin",
    "roles/iam.roleAdmin",
    "roles/iam.securityAdmin",
    "roles/iam.serviceAccountAdmin",
    "roles/iam.serviceAccountKeyAdmin",
    "roles/iam.serviceAccountOpenIdTokenCreator",
    "roles/iam.serviceAccountTokenCreator",
    "roles/iam.serviceAccountUser",
    "roles/iam.workforcePoolAdmin",
    "roles/iam.workloadIdentityPoolAdmin",
    "roles/iam.workloadIdentityUser",
    "roles/orgpolicy.policyAdmin",
    "roles/owner",
    "roles/resourcemanager.folderAdmin",
    "roles/resourcemanager.folderIamAdmin",
    "roles/resourcemanager.organizationAdmin",
    "roles/resourcemanager.projectIamAdmin",
    "roles/writer",
];

/// The permissions that give a custom role the same power.
const PRIVILEGED_PERMISSIONS: &[&str] = &[
    "iam.roles.create",
    "iam.roles.update",
    "iam.serviceAccountKeys.create",
    "iam.serviceAccounts.actAs",
    "iam.serviceAccounts.getAccessToken",
    "iam.serviceAccounts.getOpenIdToken",
    "iam.serviceAccounts.implicitDelegation",
    "iam.serviceAccounts.setIamPolicy",
    "iam.serviceAccounts.signBlob",
    "iam.serviceAccounts.signJwt",
    "orgpolicy.policy.set",
    "resourcemanager.folders.setIamPolicy",
    "resourcemanager.organizations.setIamPolicy",
    "resourcemanager.projects.setIamPolicy",
];

pub(super) fn exposures(now: &Version, past: Past) -> Vec<Exposed> {
    let Version { kind, name, document, attributes } = now;
    let is_public = |member: &String| PUBLIC_MEMBERS.contains(&member.as_str());
    let public = attributes.keys().filter(|path| kind.is_iam(path) && path.steps().get(2).is_some_and(is_public));
    let mut found: Vec<_> = public.map(|path| Exposed::at(Exposure::PublicMember, path.clone())).collect();

    // A policy that was not read is not an empty one.
    let Past::Was(before) = past else { return found };
    if !kind.shows_iam(before.document) || !kind.shows_iam(document) {
        return found;
    }
    for (path, access) in kind.changes_between(before, now) {
        let exposure = match path.steps() {
            _ if access != Access::Widened || !kind.is_iam(&path) => continue,
            [_, audit, ..] if audit == AUDIT_CONFIGS => Exposure::LoggingOff,
            [_, _, member, ..] if is_public(member) || kind.is_googles(name, document, &path) => continue,
            [_, role, ..] if PRIVILEGED_ROLES.contains(&role.as_str()) => Exposure::PrivilegedGrant,
            _ => continue,
        };
        found.push(Exposed::at(exposure, path));
    }
    found
}

/// Whether an entry of a Cloud Storage ACL is for everyone.
pub(super) fn is_public_entry(entry: &Value) -> bool {
    PUBLIC_MEMBERS.iter().any(|member| entry["entity"] == *member)
}

/// The privileged permissions that a custom role has gained.
pub(super) fn new_privileges<'v>(before: &Value, after: &'v Value) -> Vec<&'v Value> {
    let is_privileged = |permission: &Value| PRIVILEGED_PERMISSIONS.iter().any(|listed| permission == listed);
    items(after).iter().filter(|permission| is_privileged(permission) && !items(before).contains(permission)).collect()
}
