//! Whether the caller has the rights that some reverts need beyond their kind's permissions.

use std::collections::{BTreeMap, BTreeSet};

use driftwarden_engine::{Engine, Target};
use driftwarden_google::{
    Client,
    further::{FURTHER, Further, Need},
};
use driftwarden_model::{
    AttrPath,
    policy::{Mode, Policy, Response},
    record::Record,
};
use serde_json::Value;

use super::Report;

/// The reverts that need one right, as `ATTRIBUTE of KIND`, and whether some resource can have none without it.
#[derive(Default)]
struct Reverts {
    names: BTreeSet<String>,
    is_total: bool,
}

impl Reverts {
    fn add(&mut self, Further { kind, attribute, .. }: &Further) {
        self.is_total |= attribute.is_empty();
        self.names.insert(if attribute.is_empty() {
            (*kind).to_owned()
        } else {
            format!("{} of {kind}", attribute.join("."))
        });
    }

    /// Some of these rights reach so far that withholding them is a fair choice, so losing one attribute is a warning.
    fn report(&self, lack: String, advice: &str, report: &mut Report) {
        let detail = format!(
            "{lack}, so Google will refuse reverts of {}",
            Vec::from_iter(self.names.iter().cloned()).join(", ")
        );
        if self.is_total { report.fail("write", detail, advice) } else { report.warn("write", detail, advice) }
    }
}

pub async fn examine(engine: &Engine, client: &Client, records: &[Record], report: &mut Report) {
    let policy = engine.context.policy();
    let (mut accounts, mut grants) = (BTreeMap::<String, Reverts>::new(), BTreeMap::<_, Reverts>::new());
    for record in records {
        for further in FURTHER.iter().filter(|it| it.kind == record.kind && is_enforced(it, record, &policy)) {
            match (&further.need, &record.project) {
                (Need::ActAs(pointer), _) => {
                    let document = document(engine, record).await;
                    if let Some(account) = document.pointer(pointer).and_then(Value::as_str) {
                        accounts.entry(account.to_owned()).or_default().add(further);
                    }
                }
                (Need::Permissions(wanted), Some(project)) => {
                    grants.entry((project, *wanted)).or_default().add(further)
                }
                (Need::Permissions(_), None) => {}
            }
        }
    }
    for (account, reverts) in accounts {
        let advice = "Add it to `act_as`.";
        match client.may_act_as(&account).await {
            Ok(true) => report.pass("write", format!("{account} can be acted as")),
            Ok(false) => reverts.report(format!("{account} cannot be acted as"), advice, report),
            Err(cause) => {
                report.warn("write", format!("it is unknown whether {account} can be acted as: {cause}"), advice)
            }
        }
    }
    for ((project, wanted), reverts) in grants {
        let advice = "To allow those, add that to `extra_write_permissions`.";
        match client.missing_permissions(project, &wanted.iter().map(|&it| it.to_owned()).collect()).await {
            Ok(missing) if missing.is_empty() => {
                report.pass("write", format!("{project} grants {}", wanted.join(", ")))
            }
            Ok(missing) => reverts.report(
                format!("{project} does not grant {}", Vec::from_iter(missing).join(", ")),
                advice,
                report,
            ),
            Err(cause) => report.fail("write", cause, "Enable the Cloud Resource Manager API for the caller."),
        }
    }
}

fn is_enforced(further: &Further, record: &Record, policy: &Policy) -> bool {
    let writes = |response: &Response| response.mode == Mode::Enforce && response.on_drift.writes();
    let path = AttrPath::of(further.attribute.iter().copied());
    let mut rules = policy.rules_about(record.subject()).map(|(_, rule)| rule).filter(|rule| writes(&rule.response));
    let is_declared = !record.claims.is_empty();
    (is_declared && writes(&policy.defaults))
        || rules.any(|rule| match (&rule.exposures, &rule.scope.attributes) {
            (Some(named), _) => further.exposure.is_some_and(|exposure| named.contains(&exposure)),
            (None, Some(patterns)) => is_declared && patterns.iter().any(|pattern| pattern.overlaps(&path)),
            (None, None) => is_declared,
        })
}

/// As it was last read, or else as it is now. The check of reads says why if it cannot be read.
async fn document(engine: &Engine, record: &Record) -> Value {
    match record.seen.as_ref().and_then(|seen| seen.document.as_deref().cloned()) {
        Some(document) => document,
        None => {
            let target = Target { name: record.name.clone(), kind: record.kind.clone(), iam: false };
            engine.reader.read(&target).await.ok().flatten().unwrap_or_default()
        }
    }
}
