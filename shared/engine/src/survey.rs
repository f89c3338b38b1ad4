//! A pass's look at a stretch of a roster: read the resources, and reconcile those that are not known to be at rest.

use std::{collections::BTreeMap, ops::Bound::Included, sync::Arc};

use driftwarden_model::{
    ResourceName,
    digest::{KeyedHasher, digest},
    policy::Policy,
    record::Record,
};
use driftwarden_reconcile::Reconciled;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    Assessment, Compact, Engine, LIST_PAGE, Listed, Read, Reader, Target, Transaction,
    documents::unmarked_index,
    read::Wanted,
    reconcile::COMMIT_SIZE,
    roster::{Entry, Place, Roster, shortened},
    source_status::Gathered,
    store::{Batch, Change, StoreError, Table},
};

/// Neighbours in one project's roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// The project's id.
    pub project: String,
    /// The first resource.
    pub first: Place,
    /// The last.
    pub last: Place,
    /// When the last thorough pass began. What was found at rest before that is reconciled again.
    pub thorough_at: Option<Timestamp>,
}

/// Whether one list of several pages reads all of these. Reading them in parts would fetch its first pages again.
pub fn is_one_listing(reader: &dyn Reader, targets: &[Target]) -> bool {
    targets.len() > LIST_PAGE && reader.calls_needed(targets) <= targets.len().div_ceil(LIST_PAGE)
}

/// A resource that was read, and cannot be skipped.
struct Suspect<'a> {
    place: &'a Place,
    entry: &'a Entry,
    read: Option<Read>,
    /// What [`Entry::at_rest`] becomes if it turns out to be.
    digest: Option<String>,
}

/// An entry as it was read, and what replaces it.
type Revision<'a> = (&'a Place, &'a Entry, Option<Entry>);

struct Survey<'a> {
    engine: &'a Engine,
    project: &'a str,
    policy: Arc<Policy>,
    hasher: &'a KeyedHasher,
    /// All that [`Entry::at_rest`] covers but the live document.
    rules: String,
    revisions: Vec<Revision<'a>>,
    /// Those whose records changed after they were enrolled, and which therefore need a later read.
    overtaken: Vec<ResourceName>,
    unrecorded: BTreeMap<String, Listed>,
    /// For each kind that the stretch has, whether all of it was listed.
    is_listed: BTreeMap<&'a str, bool>,
}

impl Engine {
    /// Looks at a stretch. Returns, by kind, the resources that it came across and that may have no record.
    pub async fn survey(&self, stretch: &Stretch) -> Result<BTreeMap<String, Listed>, StoreError> {
        let Stretch { project, first, last, thorough_at } = stretch;
        if first > last {
            return Err(StoreError::Invalid("the stretch ends before it begins".into()));
        }
        let (roster, policy) = (Roster::load(&self.context, project).await?, self.context.policy());
        let mut survey = Survey {
            engine: self,
            project,
            rules: serde_json::json!([self.rules_digest(&policy), thorough_at]).to_string(),
            policy,
            hasher: self.hasher().await?,
            revisions: Vec::new(),
            overtaken: Vec::new(),
            unrecorded: BTreeMap::new(),
            is_listed: BTreeMap::new(),
        };
        for entries in roster.by_kind((Included(first), Included(last))) {
            survey.read(&entries, roster.count(&entries[0].0.0)).await?;
        }
        survey.revise(&roster).await?;
        // A record that cannot be reconciled must not cost the others their turn.
        let mut outcome = Ok(());
        for names in survey.overtaken.chunks(LIST_PAGE) {
            outcome = outcome.and(self.reconcile_all(names).await);
        }
        outcome.map(|()| survey.unrecorded)
    }
}

impl<'a> Survey<'a> {
    /// Reads some entries of one kind, of which the roster has `count`.
    async fn read(&mut self, entries: &[(&'a Place, &'a Entry)], count: usize) -> Result<(), StoreError> {
        let (Engine { context, reader, .. }, kind) = (self.engine, &entries[0].0.0);
        let at = context.now();
        let listed = if entries.len() == count { self.list(kind, entries).await } else { None };
        self.is_listed.insert(kind, listed.is_some());
        let mut listed = listed.unwrap_or_default();
        // A list can lack a resource that exists, so those that it lacks are read too.
        let unlisted = entries.iter().filter(|((_, name), _)| !listed.contains_key(name));
        let wanted = Vec::from_iter(unlisted.filter_map(|(place, entry)| entry.wanted(place)));
        let mut reads = Wanted::read_all(wanted, &**reader, at).await.into_iter();

        let mut suspects = Vec::new();
        for &(place, entry) in entries {
            let read = match (entry.target(place), listed.remove(&place.1)) {
                (None, _) => None,
                (Some(target), Some(it)) => Some(Read { target, at, answer: Ok(Some(it)), iam_refusal: None }),
                (Some(_), None) => reads.next(),
            }
            .map(Read::unpack);
            let digest = self.digest_of(read.as_ref());
            if digest.is_some() && digest == entry.at_rest {
                context.metrics.look("clean");
            } else {
                suspects.push(Suspect { place, entry, read, digest });
            }
            if suspects.len() == COMMIT_SIZE {
                self.judge(std::mem::take(&mut suspects)).await?;
            }
        }
        self.unrecorded.entry(kind.clone()).or_default().items.extend(listed);
        self.judge(suspects).await
    }

    /// All of a kind that is also listed for its undeclared resources, if one long list can serve both ends.
    async fn list(&self, kind: &str, entries: &[(&Place, &Entry)]) -> Option<BTreeMap<ResourceName, Compact>> {
        let Engine { catalogue, reader, .. } = self.engine;
        let targets = Vec::from_iter(entries.iter().filter_map(|(place, entry)| entry.target(place)));
        if !is_one_listing(&**reader, &targets) || !catalogue.exposable_kinds().any(|it| it.id() == kind) {
            return None;
        }
        Some(reader.list(kind, self.project).await.ok()?.items.into_iter().collect())
    }

    /// `None` for a read that failed in any part. It is keyed, since a document can hold secrets.
    fn digest_of(&self, read: Option<&Read>) -> Option<String> {
        let live = match read {
            None => String::new(),
            Some(Read { answer: Ok(document), iam_refusal: None, .. }) => serde_json::to_string(document).ok()?,
            Some(_) => return None,
        };
        Some(shortened(&self.hasher.hash_text(&format!("{}{live}", self.rules))))
    }

    /// Reconciles these in one commit.
    async fn judge(&mut self, suspects: Vec<Suspect<'a>>) -> Result<(), StoreError> {
        let (engine, policy) = (self.engine, self.policy.clone());
        let keys = Vec::from_iter(suspects.iter().map(|suspect| suspect.place.1.to_string()));
        let rows = if keys.is_empty() { Vec::new() } else { engine.context.store.get(Table::Records, &keys).await? };
        let (mut transaction, mut gathered) = (Transaction::default(), Gathered::default());
        let (mut others, mut revisions) = (Vec::new(), Vec::new());
        for (Suspect { place, entry, read, digest }, row) in suspects.into_iter().zip(rows) {
            let Some(row) = row else {
                self.drop_unrecorded(place, entry, read);
                continue;
            };
            // Its own reconcile reports the cause.
            let Ok(stored) = row.parse::<Record>() else {
                self.overtaken.push(place.1.clone());
                continue;
            };
            let record = stored.document.clone();
            let is_in_place = record.kind == place.0 && record.project.as_deref().unwrap_or_default() == self.project;
            let present = Entry::new(engine, &row, &record, &policy);
            if !is_in_place || !present.is_like(entry) {
                self.revisions.push((place, entry, is_in_place.then_some(present)));
                self.overtaken.push(place.1.clone());
                continue;
            }
            let assessment = engine.judge(Some(stored), record, read, &policy, &mut gathered).await?;
            let rested = digest.and_then(|digest| rest(&assessment, entry, digest, &mut transaction.batch));
            match rested {
                // It has no finding to log, so nothing that is said of it depends on the commit.
                Some(_) => engine.account_for(&assessment).await?,
                None => others.push(assessment),
            }
            revisions.push((place, entry, Some(rested.unwrap_or_else(|| Entry { at_rest: None, ..entry.clone() }))));
        }
        match engine.store_with(transaction, &others).await {
            Err(StoreError::Conflict | StoreError::Invalid(_)) => {
                self.overtaken.extend(revisions.into_iter().map(|((_, name), ..)| name.clone()));
                return Ok(());
            }
            other => other?,
        }
        self.revisions.extend(revisions);
        Ok(())
    }

    fn drop_unrecorded(&mut self, place: &'a Place, entry: &'a Entry, read: Option<Read>) {
        self.revisions.push((place, entry, None));
        if let Some(Read { answer: Ok(Some(document)), .. }) = read {
            self.unrecorded.entry(place.0.clone()).or_default().items.push((place.1.clone(), (&document).into()));
        }
    }

    /// It follows the records' commits, so that a crash leaves no entry at rest whose record was not stored.
    async fn revise(&self, as_read: &Roster) -> Result<(), StoreError> {
        let is_news =
            |(kind, is_listed): (&&str, &bool)| as_read.listed_kinds.iter().any(|it| it == kind) != *is_listed;
        let is_revised = |(_, before, after): &Revision<'_>| Some(*before) != after.as_ref();
        if !self.revisions.iter().any(is_revised) && !self.is_listed.iter().any(is_news) {
            return Ok(());
        }
        let revise = |Roster { entries, listed_kinds }: &mut Roster| {
            for (place, before, after) in &self.revisions {
                match after {
                    // A later pass has enrolled it again.
                    _ if entries.get(*place) != Some(*before) => None,
                    Some(after) => entries.insert((*place).clone(), after.clone()),
                    None => entries.remove(*place),
                };
            }
            listed_kinds.retain(|kind| !self.is_listed.contains_key(&**kind));
            listed_kinds.extend(self.is_listed.iter().filter(|it| *it.1).map(|(kind, _)| (*kind).to_owned()));
            listed_kinds.retain(|kind| entries.keys().any(|(held, _)| held == kind));
        };
        Roster::change(&self.engine.context, self.project, revise).await
    }
}

/// The entry of a resource that is at rest. Its record is staged without its mark, if it has changed or has one.
fn rest(assessment: &Assessment, entry: &Entry, at_rest: String, batch: &mut Batch) -> Option<Entry> {
    let (stored, record) = (assessment.stored.as_ref()?, &assessment.result.record);
    let has_changed = stored.document != *record;
    // Were the roster then not revised, its old digest would stand for the new record.
    let would_outlive = has_changed && entry.at_rest.is_some();
    if !needs_nothing(&assessment.result) || !assessment.loads.is_empty() || would_outlive {
        return None;
    }
    let mut entry = entry.clone();
    if has_changed || entry.is_marked {
        let body = serde_json::to_string(record).ok()?;
        entry.row = shortened(&digest(&body));
        let (key, expect) = (record.name.to_string(), Some(stored.version.clone()).into());
        batch.changes.push(Change {
            table: Table::Records,
            key,
            expect,
            content: Some((body, unmarked_index(record))),
        });
    }
    (entry.is_marked, entry.at_rest) = (false, Some(at_rest));
    Some(entry)
}

/// Whether the same read would give this result again at any time, and under any pause, breaker or lock.
fn needs_nothing(result: &Reconciled) -> bool {
    // Every field is named, so that a new one cannot be overlooked.
    let Record {
        journal,
        history,
        notices,
        acceptances,
        rollouts,
        reverts,
        early_entries,
        untracked_since,
        failed_reads,
        due_at,
        name: _,
        kind: _,
        tier: _,
        project: _,
        claims: _,
        saves: _,
        secret_texts: _,
        seen: _,
        exposable: _,
        exposed_by_deletion: _,
        reads: _,
        log_searches: _,
    } = &result.record;
    let has_no_past = journal.writes.is_empty()
        && history.is_empty()
        && rollouts.is_empty()
        && reverts.is_empty()
        && early_entries.is_empty();
    let has_nothing_open = notices.is_empty() && acceptances.is_empty() && untracked_since.is_none();
    let has_no_news = result.updates.is_empty() && result.alerts.is_empty() && result.call.is_none();
    has_no_past
        && has_nothing_open
        && has_no_news
        && *failed_reads == 0
        && due_at.is_none()
        && !result.forgets_resource()
}
