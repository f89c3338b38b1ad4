//! What the verdict table would say of a stranger's change that has not been made.
//!
//! The change is taken to be proved, settled and no exposure. Whether its revert would widen access is known only where
//! there is one way to make it: a removal, or the flip of a flag.

use std::borrow::Cow;

use driftwarden_model::{
    AttrPath, Attributes,
    claims::is_element,
    controls::Lane,
    digest::holds_digest,
    finding::{Access, Action, Change, Reason},
    kind::{Shape, Tier},
    ownership::{Owners, Ownership},
    policy::Limits as PolicyLimits,
    record::{Breaker, Record},
};
use serde_json::Value;

use crate::{
    Conditions, Context, Input,
    evidence::{Baseline, Candidate, Evidence, Limits, OwnedBy, Proof},
    observed::Observed,
    roles::Role,
    table::{self, Outcome},
};

/// Which changes of an attribute a forecast is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// Any that no other forecast is about.
    Any,
    /// The entry is removed.
    Removal,
    /// It takes one of these values, which a rule's `when` lists.
    Values(Vec<Value>),
}

/// What a stranger's change would lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The change.
    pub trigger: Trigger,
    /// The rule that would match, from 1.
    pub rule: Option<usize>,
    /// Its finding's action, or `ignore` if there would be none.
    pub action: Action,
    /// Why its finding would be held.
    pub held: Option<Reason>,
}

/// Makes forecasts about one resource, as of its last read.
pub struct Forecaster<'a> {
    record: &'a Record,
    input: &'a Input<'a>,
    conditions: &'a Conditions,
    owners: Owners<'a>,
    observed: Observed<'a>,
}

impl<'a> Forecaster<'a> {
    /// `None` unless the input has a document.
    pub fn new(record: &'a Record, input: &'a Input<'a>, conditions: &'a Conditions) -> Option<Self> {
        let (owners, observed) = (Owners::new(record, input.policy), Observed::new(record, input)?);
        Some(Self { record, input, conditions, owners, observed })
    }

    /// Every attribute that is set or claimed.
    pub fn paths(&self) -> Vec<&AttrPath> {
        let mut paths = Vec::from_iter(self.observed.live.values.keys());
        for path in self.owners.claimed_paths() {
            paths.push(path);
        }
        paths.retain(|path| !path.is_root());
        paths.sort();
        paths.dedup();
        paths
    }

    /// The forecast for [`Trigger::Any`], and then those for the changes that would end otherwise.
    pub fn forecasts(&self, path: &AttrPath) -> Vec<Forecast> {
        let (kind, live) = (self.observed.kind, &self.observed.live);
        let is_entry = kind.traits(path).entry;
        let change = match live.value(path) {
            Value::Null if is_entry => Change::Added,
            value if is_entry && (is_element(value) || kind.is_iam(path)) => Change::Removed,
            _ => Change::Modified,
        };
        let rules = self.input.policy.rules_about(self.record.subject()).filter(|(_, rule)| rule.scope.covers(path));
        let tests = Vec::from_iter(rules.flat_map(|(_, rule)| &rule.when).filter(|when| when.attribute.covers(path)));
        // What a `when` finds in the attribute now is gone after the change.
        let mut after = Cow::Borrowed(&live.values);
        if !tests.is_empty() {
            after.to_mut().remove(path);
        }
        let mut forecasts = vec![self.forecast(path, change, &after, Trigger::Any)];
        if is_entry && change == Change::Modified {
            forecasts.push(self.forecast(path, Change::Removed, &after, Trigger::Removal));
        }
        for test in tests.into_iter().filter(|_| change != Change::Removed) {
            let Some(value) = test.values.first() else { continue };
            after.to_mut().insert(path.clone(), value.clone());
            forecasts.push(self.forecast(path, change, &after, Trigger::Values(test.values.clone())));
        }
        forecasts.dedup();
        let usual = (forecasts[0].action, forecasts[0].held);
        forecasts.retain(|it| it.trigger == Trigger::Any || (it.action, it.held) != usual);
        forecasts
    }

    fn forecast(&self, path: &AttrPath, change: Change, after: &Attributes, trigger: Trigger) -> Forecast {
        let Self { record, input, conditions, owners, observed } = self;
        let context = Context { record, input, conditions, owners, observed: Some(observed), identities: Vec::new() };
        let rule = input.policy.rule_for(record.subject(), path, change, after);
        let response = rule.map_or(&input.policy.defaults, |(_, rule)| &rule.response);
        let ownership = owners.of(observed.kind, observed.document, path);
        let stranger =
            Candidate { write: None, role: Role::Stranger, proof: Proof::Shown, has_ended: true, can_be_named: true };
        let mut evidence = Evidence {
            now: input.now,
            rule: rule.map(|(number, _)| number),
            response,
            owned_by: match ownership {
                Ownership::Google => OwnedBy::Google,
                Ownership::Nobody => OwnedBy::Nobody,
                Ownership::Conflict(..) => OwnedBy::Rivals,
                Ownership::Claimed(_) | Ownership::Written(_) | Ownership::Forbidden => OwnedBy::Owner,
            },
            baseline: Baseline::Verified,
            differs: true,
            changed_at: Some(input.now - response.settle),
            first_seen: input.now - response.settle,
            candidates: vec![stranger],
            lost: Vec::new(),
            pending: Vec::new(),
            is_raced: false,
            is_overwritten: false,
            entries_due: None,
            is_log_unasked: false,
            is_unchecked: false,
            owner_wrote_at: None,
            source: context.freshness(ownership),
            has_unseen_writers: false,
            is_rollback: false,
            was_tolerated: false,
            is_approved: false,
            is_requested: false,
            access: None,
            exposure: None,
            limits: Limits::default(),
        };
        if evidence.wants_revert() && evidence.owned_by == OwnedBy::Owner {
            evidence.limits = self.limits(path, change, &evidence);
        }
        let (action, held) = match table::verdict(&evidence).outcome {
            Outcome::Ignore | Outcome::InSync => (Action::Ignore, None),
            Outcome::Record => (Action::Record, None),
            Outcome::Open | Outcome::Revert => (evidence.action(), None),
            Outcome::Hold(reason) => (evidence.action(), Some(reason)),
        };
        Forecast { trigger, rule: evidence.rule, action, held }
    }

    fn limits(&self, path: &AttrPath, change: Change, evidence: &Evidence<'_>) -> Limits<'static> {
        let Observed { kind, document, live, .. } = &self.observed;
        let (name, now, value) = (&self.record.name, self.input.now, live.value(path));
        let is_flag = kind.root().at(path.steps()).is_some_and(|field| matches!(field.shape(), Shape::Boolean));
        let edit = match change {
            // A policy can have a thousand grants, and to give any of them back widens access.
            _ if kind.is_iam(path) => None,
            Change::Removed => Some(None),
            _ => is_flag.then(|| Some(Value::Bool(*value != true))),
        };
        let changed = edit.map(|raw| {
            let mut changed = Value::clone(document);
            kind.put(name, &mut changed, path, raw);
            changed
        });
        let widens = match &changed {
            Some(changed) => kind.access(name, changed, document, path) == Some(Access::Widened),
            None => kind.is_iam(path) && change == Change::Removed,
        };
        let refusal = || kind.refusal(name, changed.as_ref().unwrap_or(document), document, document, path);
        let tripped = self.conditions.controls.tripped.get(&Lane::of(evidence.severity(), None));
        let mut holding = self.record.reported().filter_map(|it| Some((it.breaker?.0, it.finding.attribute.as_ref())));
        let own = holding.find(|(breaker, at)| *breaker == Breaker::Resource || *at == Some(path));
        let fleets = tripped.filter(|at| **at + PolicyLimits::WINDOW > now).map(|_| Breaker::Fleet);
        Limits {
            refusal: holds_digest(value).then_some(Reason::Sensitive).or_else(refusal),
            widens: widens && !evidence.may_widen(),
            is_disruptive: kind.traits(path).disruptive,
            is_generated: kind.tier() == Tier::Generated,
            paused_until: self.conditions.controls.paused_until(self.record.subject(), now),
            breaker: fleets.or(own.map(|(breaker, _)| breaker)),
            ..Limits::default()
        }
    }
}
