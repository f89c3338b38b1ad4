//! Which values to put into the code: those that the store has as accepted, or all that `check` finds.

use std::{collections::BTreeMap, path::Path, rc::Rc};

use anyhow::{Result, ensure};
use driftwarden_authoring::codify::Request;
use driftwarden_engine::{Reader, Sources, SystemClock, Target};
use driftwarden_google::{Client, Resources, is_api_disabled};
use driftwarden_model::{
    Attributes, ResourceName,
    finding::{Change, Finding, Status},
    kind::iam::is_iam,
    policy::Policy,
    record::Record,
};
use driftwarden_operate::{AttributeRow, Basis};
use driftwarden_sources::SourceFiles;

use crate::{
    commands::{authoring::expected::Known, check::Snapshot, sources::SourceFlags},
    flags::Flags,
    operator::{NotFound, Operator, Purpose},
    output,
    policy::Rules,
};

#[derive(Clone, Copy)]
pub struct Choice<'a> {
    /// If there are any, these and no others.
    pub ids: &'a [String],
    pub unmanaged: bool,
}

pub async fn stored(flags: &Flags, policy: &Policy, choice: Choice<'_>) -> Result<Vec<Request>> {
    let operator = Operator::connect(flags, Purpose::Interpret).await?;
    let list = async |name, value: &str| {
        operator.list::<Finding>("findings", "findings", &[(name, Some(value.to_owned()))]).await
    };
    let accepted = list("status", Status::Accepted.as_str()).await?;
    let mut chosen = Vec::new();
    for id in choice.ids {
        ensure!(!id.is_empty() && id.chars().all(|it| it.is_ascii_alphanumeric()), "there is no finding {id:?}");
        chosen.push(operator.get::<Finding>(&format!("findings/{id}"), &[]).await?);
    }
    if choice.ids.is_empty() {
        chosen.extend(accepted.iter().filter(|it| it.awaits_code() && it.accepted_until.is_none()).cloned());
    }
    if choice.unmanaged {
        let standing = [list("ended", "false").await?, accepted.clone()].concat();
        chosen.extend(standing.into_iter().filter(|finding| finding.change == Change::Unmanaged));
    }
    // Of several for one attribute the newest counts, and lists begin with that.
    chosen.sort_by(|one, other| (&one.resource, &one.attribute).cmp(&(&other.resource, &other.attribute)));
    chosen.dedup_by(|older, newer| (&older.resource, &older.attribute) == (&newer.resource, &newer.attribute));

    let (files, mut requests) = (SourceFiles::new(flags.client()), Vec::new());
    for findings in chosen.chunk_by(|one, other| one.resource == other.resource) {
        let rows = match Known::fetch(&operator, findings[0].resource.as_str()).await {
            Err(error) if error.is::<NotFound>() => Vec::new(),
            known => known?.attributes,
        };
        let values = Rc::new(to_stay(&rows, findings));
        let is_declared = rows.iter().any(|row| row.address.is_some());
        for finding in findings.iter().filter(|it| it.change != Change::Unmanaged || !is_declared) {
            let is_its_own = |row: &&AttributeRow| {
                row.source.is_some() && (finding.address.is_none() || row.address == finding.address)
            };
            let location = rows.iter().find(is_its_own).and_then(|row| row.source.as_deref());
            let source = location.and_then(|location| policy.sources().find(|(_, spec)| files.matches(spec, location)));
            let is_same = |it: &&Finding| it.resource == finding.resource && it.attribute == finding.attribute;
            let earlier = accepted.iter().filter(is_same).flat_map(|it| [it.expected.clone(), it.actual.clone()]);
            requests.push(Request {
                finding: finding.clone(),
                earlier: earlier.collect(),
                tool: source.map(|(_, spec)| spec.tool),
                addresses: rows.iter().filter_map(|row| row.address.clone()).collect(),
                values: values.clone(),
            });
        }
    }
    Ok(requests)
}

/// A resource's attributes without the drift that nobody chose to keep.
fn to_stay(rows: &[AttributeRow], kept: &[Finding]) -> Attributes {
    let value = |row: &AttributeRow| {
        let is_kept = kept.iter().filter_map(|it| it.attribute.as_ref()).any(|path| path.covers(&row.attribute));
        let value = match row.basis {
            Basis::Google | Basis::Conflict => return None,
            Basis::Nobody => &row.actual,
            _ if is_kept || row.finding.is_none() => &row.actual,
            _ => &row.expected,
        };
        (!value.is_null()).then(|| (row.attribute.clone(), value.clone()))
    };
    rows.iter().filter_map(value).collect()
}

/// The requests, and whether everything could be read.
pub async fn checked(
    sources: &SourceFlags,
    live: Option<&Path>,
    unmanaged: bool,
    rules: &Rules,
    client: Client,
) -> Result<(Vec<Request>, bool)> {
    let mut inventory = sources.inventory(rules, &client).await?;
    ensure!(
        inventory.applying.is_empty(),
        "an apply of {} is running; wait for it to end",
        inventory.applying.join(", ")
    );
    let snapshot = live.map(|file| Snapshot::read(file, &rules.catalogue)).transpose()?;
    let api = Resources::new(client, rules.catalogue.clone());
    let reader = snapshot.as_ref().map_or(&api as &dyn Reader, |snapshot| snapshot);

    let (mut findings, mut failures) = (Vec::new(), Vec::new());
    if unmanaged {
        let undeclared = inventory.unmanaged(&rules.policy, reader, &SystemClock).await;
        findings.extend(undeclared.findings.into_iter().filter(|it| it.change == Change::Unmanaged));
        failures.extend(undeclared.unlisted.into_iter().filter(|(_, cause)| !is_api_disabled(cause)));
    }
    inventory.records.retain(|name, _| snapshot.as_ref().is_none_or(|snapshot| snapshot.has(name)));
    let declared = inventory.compare(&rules.policy, reader, &SystemClock, |_| {}).await;
    failures.extend(declared.unread.into_iter().map(|(name, cause)| (name.to_string(), cause)));
    findings.extend(declared.findings.into_iter().filter(|it| snapshot.as_ref().is_none_or(|file| file.shows(it))));
    findings.retain(|finding| !finding.status.has_ended());

    let mut by_resource: BTreeMap<ResourceName, Vec<Finding>> = BTreeMap::new();
    findings.into_iter().for_each(|finding| by_resource.entry(finding.resource.clone()).or_default().push(finding));
    let mut requests = Vec::new();
    for (name, mut findings) in by_resource {
        findings.sort_by(|one, other| one.attribute.cmp(&other.attribute));
        findings.dedup_by(|one, other| one.attribute == other.attribute);
        let record = inventory.records.get(&name);
        let values = match record {
            Some(record) => live_values(record, &findings, reader, rules).await,
            None => Ok(Attributes::new()),
        };
        let Ok(values) = values.map(Rc::new).map_err(|cause| failures.push((name.to_string(), cause))) else {
            continue;
        };
        let sources = || record.into_iter().flat_map(|record| record.claims.values());
        for finding in findings {
            let has_it = |address: &String| finding.address.as_ref().is_none_or(|own| own == address);
            let source = sources().find(|source| source.declarations.iter().any(|it| has_it(&it.address)));
            let addresses = sources().flat_map(|it| it.declarations.iter()).map(|it| it.address.clone()).collect();
            let (tool, values) = (source.map(|source| source.tool), values.clone());
            requests.push(Request { finding, earlier: Vec::new(), tool, addresses, values });
        }
    }
    failures.iter().for_each(|(what, cause)| output::error(format_args!("cannot read {what}: {cause}")));
    Ok((requests, failures.is_empty()))
}

/// Without what the source marks sensitive.
async fn live_values(
    record: &Record,
    findings: &[Finding],
    reader: &dyn Reader,
    rules: &Rules,
) -> Result<Attributes, driftwarden_engine::CloudError> {
    let iam = findings.iter().filter_map(|finding| finding.attribute.as_ref()).any(is_iam);
    let document = reader.read(&Target { name: record.name.clone(), kind: record.kind.clone(), iam }).await?;
    let (kind, secrets) = (rules.catalogue.get(&record.kind), record.secrets());
    let mut values = kind.zip(document).map(|(kind, it)| kind.attributes(&record.name, &it)).unwrap_or_default();
    values.retain(|path, _| !secrets.iter().any(|secret| secret.covers(path)));
    Ok(values)
}
