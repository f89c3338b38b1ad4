//! The reconciler: given a record and a fresh read, what to store, report and write back. It does no I/O.
//!
//! | Step | Files |
//! |-|-|
//! | Add the read to each attribute's history | `observed`, `history`, `clock` |
//! | Ask which writes can have touched it, and whose they are | `roles`, `own_calls`, `attribution`, `runs`, `counter` |
//! | Try every order of those writes that fits the reads | `timeline`, `orders`, `effects`, `approval`, `account` |
//! | Take the expected value from what all orders agree on | `baseline`, `rollback` |
//! | Put that together as evidence, and look up the verdict | `case`, `evidence`, `table` |
//! | Say which way each change moved access, and which are exposures | `access`, `exposure` |
//! | Choose the next API call, and keep track of it | `plan`, `draft`, `attempts`, `crossing` |
//! | Make findings, and choose who hears of them | `report`, `notices`, `superseded`, `announce` |
//! | Drop what no longer matters, and set the timer | `upkeep` |
//! | Have Cloud Logging asked where a lost entry would matter | `log_search`, `stale_writes` |
//! | Follow each accepted value until it is in code or gone | `acceptance` |
//!
//! `decisions` has what people can do: accept, approve and resume. `forecast` asks the table about a change that
//! has not been made.

mod acceptance;
mod access;
mod account;
mod announce;
mod approval;
mod attempts;
mod attribution;
mod baseline;
mod case;
mod clock;
mod counter;
mod crossing;
mod decisions;
mod draft;
mod effects;
mod evidence;
mod exposure;
mod forecast;
mod history;
mod input;
mod log_search;
mod notices;
mod observed;
mod orders;
mod own_calls;
mod plan;
mod report;
mod restore;
mod roles;
mod rollback;
mod runs;
mod stale_writes;
mod superseded;
mod table;
mod timeline;
mod upkeep;

use std::collections::BTreeMap;

pub use acceptance::{how_to_keep_next_time, move_deadline, undo_acceptance};
pub use attempts::{CallEnd, LEASE, begin_call, end_call, renew_call};
pub use decisions::{DecisionError, accept, approve, request_revert, resume};
use driftwarden_model::{
    AttrPath,
    finding::{Alert, Update},
    ownership::Owners,
    record::Record,
};
pub use forecast::{Forecast, Forecaster, Trigger};
pub use input::{Conditions, Input, Live, OtherSources, SourceStatus};
use jiff::Timestamp;
pub use observed::shown_value;
pub use plan::Call;
use serde_json::Value;

use self::{case::Case, observed::Observed, roles::Identity, table::Outcome};

/// What to store and do. Nothing has happened yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Reconciled {
    /// The new record.
    pub record: Record,
    /// The findings that changed.
    pub updates: Vec<Update>,
    /// The alerts that began or ended.
    pub alerts: Vec<Alert>,
    /// The call that may be sent right now. Any other follows after the next read.
    pub call: Option<Call>,
    /// Set if Cloud Logging should be asked for the resource's entries from this moment on.
    pub search_log_from: Option<Timestamp>,
}

impl Reconciled {
    /// A result that only stores `record`.
    pub fn storing(record: Record) -> Self {
        Self { record, updates: Vec::new(), alerts: Vec::new(), call: None, search_log_from: None }
    }

    /// Whether nothing about the resource is worth keeping.
    pub fn forgets_resource(&self) -> bool {
        let Record { claims, history, exposable, due_at, .. } = &self.record;
        claims.is_empty() && history.is_empty() && exposable.is_none() && due_at.is_none()
    }
}

/// One reconcile of one resource. The same inputs always give the same result.
pub struct Reconcile<'a> {
    stored: &'a Record,
    input: &'a Input<'a>,
    owners: Owners<'a>,
    observed: Option<Observed<'a>>,
    /// With the read added, and nothing concluded.
    noted: Reconciled,
    reverted: Vec<history::Reverted>,
}

/// What every step reads.
struct Context<'a> {
    /// With the read added.
    record: &'a Record,
    input: &'a Input<'a>,
    conditions: &'a Conditions,
    owners: &'a Owners<'a>,
    /// `None` if the resource is gone, or was not read.
    observed: Option<&'a Observed<'a>>,
    /// One for each write of the journal.
    identities: Vec<Identity<'a>>,
}

impl<'a> Reconcile<'a> {
    /// Adds the read to the record.
    pub fn new(stored: &'a Record, input: &'a Input<'a>) -> Self {
        let (owners, observed) = (Owners::new(stored, input.policy), Observed::new(stored, input));
        let mut noted = Reconciled::storing(Record { due_at: None, failed_reads: 0, ..stored.clone() });
        clock::allow_for_lead(&mut noted.record, input);
        history::note_read(&mut noted, input, &owners, observed.as_ref());
        let reverted = history::take_reverted(&mut noted.record, input);
        Self { stored, input, owners, observed, noted, reverted }
    }

    /// The result if it does not depend on the [`Conditions`], which take calls to learn. Mostly it does not.
    pub fn without_conditions(&self) -> Option<Reconciled> {
        let unknown = Conditions::default();
        let context = self.context(&self.noted.record, &unknown);
        if context.has_unplaced_applier() || context.has_overdue_acceptance() {
            return None;
        }
        let are_independent = |cases: &Vec<Case<'_>>| !cases.iter().any(|case| case.evidence.depends_on_conditions());
        let cases = Some(context.cases()).filter(are_independent)?;
        let cases = Some(context.weighed(cases)).filter(are_independent)?;
        Some(self.conclude(&context, cases))
    }

    /// What the conditions must say of the sources that do not declare the resource.
    pub fn other_sources(&self) -> OtherSources {
        exposure::other_sources(&self.noted.record, self.input)
    }

    /// The result under these conditions.
    pub fn under(&self, conditions: &Conditions) -> Reconciled {
        let mut record = self.noted.record.clone();
        history::note_sources(&mut record, self.input, conditions);
        let context = self.context(&record, conditions);
        self.conclude(&context, context.weighed(context.cases()))
    }

    fn context<'c>(&'c self, record: &'c Record, conditions: &'c Conditions) -> Context<'c> {
        let identities = record.journal.writes.iter().map(|write| Identity::of(write, record, self.input)).collect();
        let Self { input, owners, observed, .. } = self;
        Context { record, input, conditions, owners, observed: observed.as_ref(), identities }
    }

    fn conclude<'c>(&self, context: &'c Context<'c>, mut cases: Vec<Case<'c>>) -> Reconciled {
        let mut result =
            Reconciled { updates: self.noted.updates.clone(), ..Reconciled::storing(context.record.clone()) };
        result.call = context.plan(&mut cases);
        context.report_reverted(&self.reverted, &cases, &mut result);
        context.report(&cases, &mut result);
        context.report_notices(&cases, &mut result);
        result.alerts = announce::alerts_between(self.stored, &result.record, self.input.now);
        context.tidy(&cases, self.stored, &mut result);
        context.plan_log_search(&cases, &mut result);
        context.follow_acceptances(&cases, &mut result);
        context.explain_reverts(&mut result);
        result
    }
}

/// The value that each attribute with a history is expected to have, as of the last read.
pub fn expected_values(record: &Record, input: &Input<'_>) -> BTreeMap<AttrPath, Value> {
    let (reconcile, unknown) = (Reconcile::new(record, input), Conditions::default());
    let context = reconcile.context(&reconcile.noted.record, &unknown);
    let owners = context.cases().into_iter().filter(|case| !case.is_on_top && case.exposure_seen().is_none());
    owners.map(|case| (case.path().clone(), case.expected.clone())).collect()
}

/// Whether an approver's request would have a finding reverted, as of the last read.
pub fn can_revert(stored: &Record, input: &Input<'_>, conditions: &Conditions, id: &str) -> bool {
    let Ok(requested) = request_revert(stored, id, "", input.now) else { return false };
    let reconcile = Reconcile::new(&requested.record, input);
    let context = reconcile.context(&reconcile.noted.record, conditions);
    let mut cases = context.weighed(context.cases());
    context.plan(&mut cases);
    let is_it = |case: &Case<'_>| case.earlier.is_some_and(|earlier| earlier.finding.id == id);
    cases.iter().any(|case| is_it(case) && case.evidence.is_approved && case.verdict().allows_write())
}
