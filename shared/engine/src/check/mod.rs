//! One look at everything that some sources declare, with no store and no write.

mod authors;
mod unmanaged;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub use authors::{ONE_OF, name_authors};
use driftwarden_model::{
    ResourceName,
    claims::{Lock, Uncovered},
    conceal::Concealer,
    digest::KeyedHasher,
    finding::Finding,
    kind::{Catalogue, Tier},
    policy::{Memberships, Policy, SourceSpec},
    record::Record,
};
use driftwarden_reconcile::{Conditions, Input, Reconcile, SourceStatus};
use rayon::prelude::*;

use crate::{
    Clock, CloudError, Read, Reader, Sources,
    parse::{Origin, parse},
    read::Wanted,
};

/// Resources between two reports of progress: enough for list calls to pay.
const READ_TOGETHER: usize = 1000;

/// What some sources declare.
pub struct Inventory {
    /// By name.
    pub records: BTreeMap<ResourceName, Record>,
    /// What gave no claims.
    pub uncovered: Vec<Uncovered>,
    /// By Terraform type, the attributes that have a value and gave no claim.
    pub passed_over: BTreeMap<String, BTreeSet<String>>,
    /// The sources whose apply lock is held, so that what differs may be that apply's work.
    pub applying: Vec<String>,
    catalogue: Arc<Catalogue>,
    hasher: KeyedHasher,
    conditions: Conditions,
}

/// How live resources differ from an [`Inventory`].
#[derive(Debug, Default)]
pub struct Comparison {
    /// In the order of their resources and attributes.
    pub findings: Vec<Finding>,
    /// The resources that could not be read.
    pub unread: Vec<(ResourceName, CloudError)>,
    /// The resources that were compared without their IAM policy, which was refused.
    pub without_iam: Vec<(ResourceName, CloudError)>,
    /// The lists that could not be had, each as `KIND in PROJECT`.
    pub unlisted: Vec<(String, CloudError)>,
}

impl Inventory {
    /// Reads each owner's sources.
    ///
    /// # Errors
    /// Says why for every source that is missing or unreadable, as none may be taken for empty.
    pub async fn read(
        specs: &[(&str, &SourceSpec)],
        sources: &dyn Sources,
        catalogue: Arc<Catalogue>,
    ) -> Result<Self, Vec<String>> {
        let hasher = KeyedHasher::new(uuid::Uuid::new_v4().as_bytes());
        let (records, uncovered, passed_over, applying) = Default::default();
        let conditions = Conditions { all_sources_loaded: true, ..Conditions::default() };
        let mut inventory = Self { records, uncovered, passed_over, applying, catalogue, hasher, conditions };
        let mut errors = Vec::new();
        for (owner, spec) in specs {
            match sources.list(spec).await {
                Err(cause) => errors.push(cause.to_string()),
                Ok(found) if found.is_empty() => errors.push(format!("{} matches nothing", spec.location)),
                Ok(found) => {
                    for source in found {
                        errors.extend(inventory.add(owner, &source.spec, sources).await.err());
                    }
                }
            }
        }
        if errors.is_empty() { Ok(inventory) } else { Err(errors) }
    }

    async fn add(&mut self, owner: &str, spec: &SourceSpec, sources: &dyn Sources) -> Result<(), String> {
        if self.conditions.sources.contains_key(&spec.location) {
            return Ok(());
        }
        let fetched = sources.fetch(spec).await.map_err(|cause| cause.to_string())?;
        let contents = parse(spec, fetched.bytes, &self.catalogue, &self.hasher).await?;
        if let Ok(Lock::Applying { .. }) = sources.lock(spec).await {
            self.applying.push(spec.location.clone());
        }
        let origin = Origin { owner, spec, written_at: fetched.stamp.written_at };
        for (name, declared) in contents.resources {
            let record = self.records.entry(name.clone()).or_insert_with(|| Record::new(name, "", Tier::Watched, None));
            origin.declare(record, declared, &self.catalogue, &self.hasher);
        }
        self.uncovered.extend(contents.uncovered);
        for (terraform_type, attributes) in contents.passed_over {
            self.passed_over.entry(terraform_type).or_default().extend(attributes);
        }
        let view = SourceStatus { lock: Lock::Free, loaded: true, written_at: origin.written_at };
        self.conditions.sources.insert(spec.location.clone(), view);
        Ok(())
    }

    /// Reads every resource that can be compared. `progress` is told how many more are done.
    pub async fn compare(
        &self,
        policy: &Policy,
        reader: &dyn Reader,
        clock: &dyn Clock,
        progress: impl Fn(usize),
    ) -> Comparison {
        self.reconcile(&Vec::from_iter(self.records.values()), policy, reader, clock, progress).await
    }

    /// The service's own reconcile, at first sight and with no audit entry.
    async fn reconcile(
        &self,
        records: &[&Record],
        policy: &Policy,
        reader: &dyn Reader,
        clock: &dyn Clock,
        progress: impl Fn(usize),
    ) -> Comparison {
        let mut comparison = Comparison::default();
        for together in records.chunks(READ_TOGETHER) {
            let readable =
                together.iter().filter_map(|record| Some((*record, Wanted::of(&self.catalogue, record, policy)?)));
            let (readable, wanted): (Vec<_>, Vec<_>) = readable.unzip();
            let reads = Wanted::read_all(wanted, reader, clock.now()).await;
            let read = Vec::from_iter(readable.into_iter().zip(reads));
            let judged = read.into_par_iter().map(|(record, read)| self.judge(record, read.unpack(), policy, clock));
            for outcome in judged.collect::<Vec<_>>() {
                comparison.findings.extend(outcome.findings);
                comparison.unread.extend(outcome.unread);
                comparison.without_iam.extend(outcome.without_iam);
            }
            progress(together.len());
        }
        comparison
    }

    fn judge(&self, record: &Record, read: Read, policy: &Policy, clock: &dyn Clock) -> Comparison {
        let Read { target, at: read_at, answer, iam_refusal } = read;
        let without_iam = Vec::from_iter(iam_refusal.map(|cause| (target.name.clone(), cause)));
        let document = match (answer, Concealer::of(record, &self.catalogue, &self.hasher)) {
            (Ok(document), Some(concealer)) => document.map(|live| concealer.document(&record.name, &live).document),
            (Ok(document), None) => document,
            (Err(cause), _) => {
                return Comparison { unread: vec![(target.name, cause)], without_iam, ..Comparison::default() };
            }
        };
        let input = Input {
            policy,
            hasher: &self.hasher,
            self_principal: None,
            memberships: &Memberships::new(),
            live: target.live(document.as_ref(), &self.catalogue),
            read_at,
            now: clock.now(),
        };
        let reconcile = Reconcile::new(record, &input);
        let reconciled = reconcile.without_conditions().unwrap_or_else(|| reconcile.under(&self.conditions));
        let mut findings = Vec::from_iter(reconciled.updates.into_iter().map(|update| update.finding));
        // No store has the findings, so no command can decide them.
        findings.iter_mut().for_each(|finding| finding.why.next.clear());
        Comparison { findings, without_iam, ..Comparison::default() }
    }
}
