//! Who owns each attribute of a resource, and what they expect.

use std::collections::BTreeSet;

use driftwarden_engine::store::StoreError;
use driftwarden_model::{
    AttrPath,
    finding::{Action, Reason},
    ownership::{Owners, Ownership},
    record::Record,
};
use driftwarden_reconcile::{Forecast, Forecaster, Trigger, expected_values, shown_value};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Operations;

/// Why an attribute has the owner and the expected value that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// Google sets it.
    Google,
    /// A source claims it.
    Claim,
    /// An approver accepted a value in place of the claim.
    Accepted,
    /// Two sources claim different values.
    Conflict,
    /// A rule names the owner, whose last write is expected.
    Rule,
    /// An exclusive rule forbids it.
    Exclusive,
    /// Nobody owns it.
    Nobody,
}

/// One attribute of a resource, as of the last read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttributeRow {
    /// The attribute.
    pub attribute: AttrPath,
    /// Its owner; `google` for what Google sets.
    pub owner: Option<String>,
    /// Why.
    pub basis: Basis,
    /// Null if it should be unset, or nothing is expected.
    pub expected: Value,
    /// Null if it is unset.
    pub actual: Value,
    /// The IaC address of its claim.
    pub address: Option<String>,
    /// The source of its claim.
    pub source: Option<String>,
    /// The rule that a change to it would match, from 1.
    pub rule: Option<usize>,
    /// What that change would lead to.
    pub action: Action,
    /// Why its finding would be held, as things stand.
    #[serde(default)]
    pub held: Option<Reason>,
    /// The changes that would end otherwise.
    #[serde(default)]
    pub exceptions: Vec<Exception>,
    /// The id of its finding, if it differs.
    pub finding: Option<String>,
}

/// What some changes of an attribute would lead to, where the others lead to something else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exception {
    /// The values that a rule's `when` looks for. Empty for the entry's removal.
    pub values: Vec<Value>,
    /// The rule that would match, from 1.
    pub rule: Option<usize>,
    /// What it would lead to.
    pub action: Action,
    /// Why its finding would be held.
    pub held: Option<Reason>,
}

impl From<Forecast> for Exception {
    fn from(Forecast { trigger, rule, action, held }: Forecast) -> Self {
        let values = if let Trigger::Values(values) = trigger { values } else { Vec::new() };
        Self { values, rule, action, held }
    }
}

impl Operations<'_> {
    /// Every attribute that is set or claimed. A watched resource has none.
    pub async fn attributes(self, record: &Record) -> Result<Vec<AttributeRow>, StoreError> {
        let Some(kind) = self.engine.catalogue.get(&record.kind) else { return Ok(Vec::new()) };
        let (protection, policy) = (self.protection().await?, self.engine.context.policy());
        let document = record.seen.as_ref().and_then(|seen| seen.document.as_deref());
        let live = document.map(|document| kind.attributes(&record.name, document)).unwrap_or_default();
        let owners = Owners::new(record, &policy);
        let paths: BTreeSet<_> = live.keys().chain(owners.claimed_paths()).chain(record.history.keys()).collect();
        let last_read = protection.last_read(record).filter(|_| document.is_some());
        let derived = last_read.map(|input| expected_values(record, &input)).unwrap_or_default();
        let forecaster = last_read.as_ref().and_then(|input| Forecaster::new(record, input, &protection.conditions));

        let row = |path: &AttrPath| {
            let ownership = owners.of(kind, document.unwrap_or(&Value::Null), path);
            let history = record.history.get(path);
            let is_accepted = history.zip(derived.get(path)).is_some_and(|(it, expected)| it.is_accepted(expected));
            let actual = live.get(path).unwrap_or(&Value::Null);
            let (owner, basis, claim, expected) = match ownership {
                Ownership::Google => (Some("google"), Basis::Google, None, &Value::Null),
                Ownership::Claimed(claim) => {
                    (Some(claim.source.owner.as_str()), Basis::Claim, Some(claim), claim.value)
                }
                Ownership::Conflict(claim, _) => (None, Basis::Conflict, Some(claim), &Value::Null),
                Ownership::Written(owner) => (Some(owner), Basis::Rule, None, actual),
                Ownership::Forbidden => (None, Basis::Exclusive, None, &Value::Null),
                Ownership::Nobody => (None, Basis::Nobody, None, &Value::Null),
            };
            let mut forecasts = forecaster.as_ref().map(|it| it.forecasts(path)).unwrap_or_default().into_iter();
            // A resource that is gone or unread has no attribute that could drift.
            let (rule, action, held) =
                forecasts.next().map_or((None, Action::Ignore, None), |usual| (usual.rule, usual.action, usual.held));
            // A forecast starts from the live value, so it would be about undoing the drift that is there.
            let finding = history.and_then(|history| history.findings.last()).map(|reported| &reported.finding);
            let (rule, action, held) = finding.map_or((rule, action, held), |it| (it.rule, it.action, it.reason));
            let derived = derived.get(path).filter(|_| is_accepted || matches!(basis, Basis::Claim | Basis::Rule));
            AttributeRow {
                attribute: path.clone(),
                owner: owner.map(str::to_owned),
                basis: if is_accepted { Basis::Accepted } else { basis },
                expected: shown_value(kind, path, derived.unwrap_or(expected)),
                actual: shown_value(kind, path, actual),
                address: claim.map(|claim| claim.address.to_owned()),
                source: claim.map(|claim| claim.location.to_owned()),
                rule,
                action,
                held,
                exceptions: forecasts.map(Exception::from).collect(),
                finding: finding.map(|finding| finding.id.clone()),
            }
        };
        Ok(paths.into_iter().filter(|path| !path.is_root()).map(row).collect())
    }
}
