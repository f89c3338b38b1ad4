//! Whether a stranger's change to a resource would be reverted right now, by the reconciler's forecasts.

use std::sync::Arc;

use driftwarden_engine::store::{Order, Query, StoreError, Table};
use driftwarden_model::{
    claims::Lock,
    digest::KeyedHasher,
    finding::Reason,
    kind::{Catalogue, Tier},
    policy::{Memberships, Policy},
    record::Record,
};
use driftwarden_reconcile::{Conditions, Forecaster, Input, Live, SourceStatus};
use jiff::Timestamp;

use crate::Operations;

/// Of the reasons that hold a resource's attributes, the first here is named: it is the easiest to lift.
const NEAREST_TO_A_REVERT: [Reason; 6] =
    [Reason::Paused, Reason::Breaker, Reason::Approval, Reason::Observe, Reason::Disruptive, Reason::Widens];
/// The protected resources are counted only up to so many, since each takes a forecast of its attributes.
const MOST_COUNTED: u64 = 200;

/// Why no change to a resource would be reverted by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// No source declares it.
    Undeclared,
    /// One of its sources cannot be read, or its last version was refused.
    SourceUnreadable,
    /// Its last read failed.
    Unreadable,
    /// Its kind is not compared.
    Watched,
    /// It has yet to be read.
    Unread,
    /// The last read did not find it.
    Deleted,
    /// No rule reverts an attribute that has an owner.
    NoRule,
    /// Every revert that the policy asks for would be held.
    Held(Reason),
}

impl Gap {
    /// Whether the resource is outside what is counted as protected or not.
    pub fn is_undeclared(self) -> bool {
        self == Self::Undeclared
    }

    /// One sentence.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Undeclared => "No source declares it, so only its exposures are looked for.",
            Self::SourceUnreadable => "Its source cannot be read, so nothing that it claims is reverted.",
            Self::Unreadable => "It cannot be read, so its drift goes unseen.",
            Self::Watched => "Its kind is only watched: writes are reported, and nothing is compared.",
            Self::Unread => "It has not been read yet.",
            Self::Deleted => "It did not exist at the last read.",
            Self::NoRule => "No rule reverts any of its attributes.",
            Self::Held(reason) => reason.meaning(),
        }
    }
}

/// All that a reconcile needs beside a record, as the store has it. The console may not call Google.
pub struct Protection<'a> {
    policy: Arc<Policy>,
    catalogue: &'a Catalogue,
    hasher: &'a KeyedHasher,
    self_principal: Option<&'a str>,
    memberships: Memberships,
    pub(crate) conditions: Conditions,
    now: Timestamp,
}

impl Protection<'_> {
    /// The input of a reconcile that reads just what the last one did.
    pub(crate) fn last_read<'r>(&'r self, record: &'r Record) -> Option<Input<'r>> {
        let (seen, kind) = (record.seen.as_ref()?, self.catalogue.get(&record.kind)?);
        Some(Input {
            policy: &self.policy,
            hasher: self.hasher,
            self_principal: self.self_principal,
            memberships: &self.memberships,
            live: Live::Present {
                kind,
                document: seen.document.as_deref().or(record.exposable.as_ref())?,
                iam: seen.iam,
            },
            read_at: seen.at,
            now: self.now,
        })
    }

    /// `None` if the resource is protected: some change to it would be reverted with no one's help.
    pub fn gap(&self, record: &Record) -> Option<Gap> {
        let has_lost_a_source = record.claims.keys().any(|location| !self.conditions.sources.contains_key(location));
        match &record.seen {
            _ if record.claims.is_empty() => Some(Gap::Undeclared),
            _ if has_lost_a_source => Some(Gap::SourceUnreadable),
            _ if record.failed_reads > 0 => Some(Gap::Unreadable),
            _ if self.catalogue.get(&record.kind).is_none() => Some(Gap::Watched),
            None => Some(Gap::Unread),
            Some(_) => self.gap_in_attributes(record),
        }
    }

    fn gap_in_attributes(&self, record: &Record) -> Option<Gap> {
        let input = self.last_read(record);
        let Some(forecaster) = input.as_ref().and_then(|input| Forecaster::new(record, input, &self.conditions)) else {
            return Some(Gap::Deleted);
        };
        let mut reasons = Vec::new();
        for path in forecaster.paths() {
            for forecast in forecaster.forecasts(path).into_iter().filter(|forecast| forecast.action.writes()) {
                reasons.push(forecast.held?);
            }
        }
        let nearest = NEAREST_TO_A_REVERT.into_iter().find(|reason| reasons.contains(reason));
        Some(nearest.or(reasons.first().copied()).map_or(Gap::NoRule, Gap::Held))
    }
}

impl<'a> Operations<'a> {
    /// Reads how the sources, pauses and breakers stand.
    pub async fn protection(self) -> Result<Protection<'a>, StoreError> {
        let (engine, heads) = (self.engine, self.engine.source_heads().await?);
        let current = SourceStatus { lock: Lock::Free, loaded: true, written_at: Timestamp::UNIX_EPOCH };
        let sound = heads.iter().filter(|head| head.trouble.is_none());
        let sources = sound.map(|head| (head.spec.location.clone(), current)).collect();
        let all_sources_loaded = heads.iter().all(|head| head.loaded.is_some());
        let conditions = Conditions { sources, all_sources_loaded, controls: engine.context.control().await? };
        let hasher = engine.hasher().await?;
        Ok(Protection {
            policy: engine.context.policy(),
            catalogue: &engine.catalogue,
            hasher,
            self_principal: engine.self_principal.as_deref(),
            memberships: Memberships::new(),
            conditions,
            now: engine.context.now(),
        })
    }

    /// How many of the `managed` resources are protected now. `None` if there are too many to count.
    pub async fn count_protected(self, managed: u64) -> Result<Option<u64>, StoreError> {
        if managed > MOST_COUNTED {
            return Ok(None);
        }
        let (protection, mut protected) = (self.protection().await?, 0);
        for tier in [Tier::Curated, Tier::Generated] {
            let query = Query::new(Table::Records, Order::Key).label("tier", tier.as_str());
            let records = self.engine.context.store.all::<Record>(query).await?;
            protected += records.iter().filter(|stored| protection.gap(&stored.document).is_none()).count() as u64;
        }
        Ok(Some(protected))
    }
}
