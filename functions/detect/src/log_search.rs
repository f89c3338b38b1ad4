//! Asking Cloud Logging for the entries that the feed may have lost.

use std::collections::BTreeMap;

use async_trait::async_trait;
use driftwarden_engine::{CloudError, Refusal, documents::Control, store::StoreError};
use driftwarden_google::{
    Client,
    audit::{self, LogPage, LogQuery},
};
use driftwarden_model::{ResourceName, record::Record};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{Detect, entries::PendingEntry};

/// Logging allows a project 60 calls a minute, which people and `check --who` share.
const CALLS_A_MINUTE: usize = 20;
/// A search that needs more is given up, since part of an answer could show a stranger's write and not the owner's.
const PAGES_A_SEARCH: usize = 5;

/// Cloud Logging's `entries.list`.
#[async_trait]
pub trait AuditLog: Send + Sync {
    /// One page, for which it makes one call.
    async fn page(&self, query: &LogQuery<'_>, token: Option<&str>) -> Result<LogPage, CloudError>;
}

#[async_trait]
impl AuditLog for Client {
    async fn page(&self, query: &LogQuery<'_>, token: Option<&str>) -> Result<LogPage, CloudError> {
        query.page(self, token).await
    }
}

/// When the last minute's calls were made, by any instance.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct LogCalls {
    made: Vec<Timestamp>,
}

impl Control for LogCalls {
    const KEY: &str = "log-calls";
}

impl Detect {
    /// Adds what the log has to each resource's record, and reconciles it whether or not the log answered.
    pub(crate) async fn search_log(
        &self,
        wanted: Vec<(ResourceName, Timestamp)>,
        asked_at: Timestamp,
    ) -> Result<(), Refusal> {
        let mut by_parent = BTreeMap::<_, Vec<_>>::new();
        for (name, from) in wanted {
            let stored = self.engine.context.store.load::<Record>(name.as_str()).await?.map(|stored| stored.document);
            if let Some(record) = stored.filter(|record| record.log_searches.tried_at < Some(asked_at)) {
                by_parent.entry(audit::log_parent(&name, record.project.as_deref())).or_default().push((name, from));
            }
        }
        for (parent, wanted) in &by_parent {
            for wanted in wanted.chunks(LogQuery::MOST_NAMES) {
                self.search_one_log(parent, wanted).await?;
            }
        }
        Ok(())
    }

    async fn search_one_log(&self, parent: &str, wanted: &[(ResourceName, Timestamp)]) -> Result<(), Refusal> {
        let (names, began) = (Vec::from_iter(wanted.iter().map(|(name, _)| name)), self.engine.context.now());
        let since = wanted.iter().map(|(_, from)| *from).min().unwrap_or(began);
        let answer = self.all_pages(&LogQuery { parent, names: &names, since }).await?;
        if let Err(cause) = &answer {
            tracing::warn!(parent, %cause, "the audit log was not searched for lost entries");
        }
        let (is_final, has_succeeded) = (!matches!(answer, Err(CloudError::Transient(_))), answer.is_ok());
        let mut found = Vec::new();
        for data in answer.unwrap_or_default() {
            let Ok(entry) = audit::outline(data.as_bytes(), &self.engine.catalogue) else { continue };
            for write in entry.writes() {
                match self.identified(write).await {
                    Ok(outline) => {
                        found.push(PendingEntry { outline, complete: Box::new(self.completer(data.clone())) })
                    }
                    Err(Refusal::Never(_)) => {}
                    Err(refusal) => return Err(refusal),
                }
            }
        }
        for (name, from) in wanted {
            let is_its = |entry: &&PendingEntry| entry.outline.resource == *name && entry.outline.at >= *from;
            let entries = Vec::from_iter(found.iter().filter(is_its));
            let (hasher, received) = (self.engine.hasher().await?, self.engine.context.now());
            let amend = |record: &mut Record| {
                self.intake.add_entries(record, &entries, received, hasher);
                let searches = &mut record.log_searches;
                searches.tried_at = searches.tried_at.max(Some(began));
                searches.answered_at = searches.answered_at.max(is_final.then_some(began));
                searches.succeeded_at = searches.succeeded_at.max(has_succeeded.then_some(began));
            };
            self.engine.reconcile_after(name, amend).await?;
        }
        Ok(())
    }

    async fn all_pages(&self, query: &LogQuery<'_>) -> Result<Result<Vec<String>, CloudError>, StoreError> {
        let (mut entries, mut token) = (Vec::new(), None::<String>);
        for _ in 0..PAGES_A_SEARCH {
            if !self.draw_on_quota().await? {
                return Ok(Err(CloudError::Transient(format!("{CALLS_A_MINUTE} calls were made in the last minute"))));
            }
            match self.log.page(query, token.as_deref()).await {
                Ok(page) => {
                    entries.extend(page.entries);
                    token = page.next;
                }
                Err(cause) => return Ok(Err(cause)),
            }
            if token.is_none() {
                return Ok(Ok(entries));
            }
        }
        Ok(Err(CloudError::Refused(format!("the answer has more than {PAGES_A_SEARCH} pages"))))
    }

    /// Returns whether there is room for one more call.
    async fn draw_on_quota(&self) -> Result<bool, StoreError> {
        let now = self.engine.context.now();
        let draw = |LogCalls { made }: &mut LogCalls, _: &mut _| {
            made.retain(|at| *at + SignedDuration::from_mins(1) > now);
            let has_room = made.len() < CALLS_A_MINUTE;
            made.extend(has_room.then_some(now));
            has_room
        };
        self.engine.context.change_control(draw).await
    }
}
