//! Reconciling every record under the policy in force and under another, and storing nothing.

use std::collections::BTreeMap;

use driftwarden_model::{
    ResourceName,
    claims::{Declared, Lock},
    finding::Finding,
    kind::Tier,
    policy::{Policy, SourceSpec},
    record::Record,
};
use driftwarden_reconcile::{Reconciled, SourceStatus};

use crate::{
    CloudError, Engine, Origin, Read, SourceError, parse,
    read::Wanted,
    source_status::Gathered,
    store::{Order, Query, StoreError, Table},
};

/// What another policy would do now.
#[derive(Debug, Default)]
pub struct Preview {
    /// How many resources were judged.
    pub resources: usize,
    /// Each finding that would differ, under the policy in force and under the other. `None` where there is none.
    pub differences: Vec<[Option<Finding>; 2]>,
    /// The resources that could not be read, and so were not judged.
    pub unread: Vec<(ResourceName, CloudError)>,
}

/// Why a policy could not be previewed.
#[derive(Debug, thiserror::Error)]
pub enum PreviewError {
    /// Every digest in the store would seem to be of another value.
    #[error("the store holds no digest key; give the deployment's in DRIFTWARDEN_DIGEST_KEY")]
    NoKey,
    /// Every revert would seem to wait for a load.
    #[error("{0} was loaded by another release, digest key or policy; use the same as the running driftwarden")]
    OtherReader(String),
    /// A source that only the other policy has cannot be read. The text names it.
    #[error("{0}")]
    Source(String),
    /// The store failed.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<SourceError> for PreviewError {
    fn from(cause: SourceError) -> Self {
        Self::Source(cause.to_string())
    }
}

/// The sources that the other policy adds or reads differently.
#[derive(Default)]
struct NewSources {
    statuses: BTreeMap<String, SourceStatus>,
    /// By resource, each with its source's owner.
    claims: BTreeMap<ResourceName, Vec<(String, SourceSpec, Declared)>>,
}

impl Engine {
    /// Reads every resource afresh, and reconciles it under both policies.
    pub async fn preview(&self, proposed: &Policy) -> Result<Preview, PreviewError> {
        let current = self.context.policy();
        self.require_the_same_reader(&current).await?;
        let (mut new, mut preview) = (self.new_sources(&current, proposed).await?, Preview::default());
        let mut next = Some(Query::new(Table::Records, Order::Key));
        while let Some(query) = next {
            let page = self.context.store.page::<Record>(&query).await?;
            let mut records = Vec::from_iter(page.items.into_iter().map(|stored| stored.document));
            let mut loaded = Vec::new();
            for record in &records {
                loaded.push(self.as_loaded(record.clone(), proposed, &mut new).await?);
            }
            next = page.next.map(|after| Query { after: Some(after), ..query });
            while let Some(name) = new.claims.keys().next().filter(|_| next.is_none()) {
                let unknown = Record::new(name.clone(), "", Tier::Watched, None);
                records.push(unknown.clone());
                loaded.push(self.as_loaded(unknown, proposed, &mut new).await?);
            }
            self.compare([(records, &current), (loaded, proposed)], &new, &mut preview).await?;
        }
        Ok(preview)
    }

    async fn require_the_same_reader(&self, current: &Policy) -> Result<(), PreviewError> {
        if !self.has_digest_key().await? {
            return Err(PreviewError::NoKey);
        }
        for head in self.source_heads().await? {
            let Some(loaded) = head.loaded.filter(|_| head.trouble.is_none()) else { continue };
            let is_ours = match self.source_at(current, &head.spec.location) {
                Some((owner, spec)) => self.reader_digest(owner, &spec).await? == loaded.reader,
                None => false,
            };
            if !is_ours {
                return Err(PreviewError::OtherReader(head.spec.location));
            }
        }
        Ok(())
    }

    async fn new_sources(&self, current: &Policy, proposed: &Policy) -> Result<NewSources, PreviewError> {
        let mut new = NewSources::default();
        if current.sources().eq(proposed.sources()) {
            return Ok(new);
        }
        for (_, glob) in proposed.sources() {
            for source in self.sources.list(glob).await? {
                let location = &source.spec.location;
                let named = self.source_at(proposed, location).filter(|_| !new.statuses.contains_key(location));
                let Some((owner, spec)) = named.filter(|it| Some(it) != self.source_at(current, location).as_ref())
                else {
                    continue;
                };
                let lock = self.sources.lock(&spec).await.unwrap_or(Lock::Invisible);
                let fetched = self.sources.fetch(&spec).await?;
                let contents = parse::<Declared>(&spec, fetched.bytes, &self.catalogue, self.hasher().await?).await;
                for (name, declared) in contents.map_err(PreviewError::Source)?.resources {
                    new.claims.entry(name).or_default().push((owner.to_owned(), spec.clone(), declared));
                }
                let status = SourceStatus { lock, loaded: true, written_at: fetched.stamp.written_at };
                new.statuses.insert(location.clone(), status);
            }
        }
        Ok(new)
    }

    /// The record as it would be once the other policy's sources were loaded.
    async fn as_loaded(
        &self,
        mut record: Record,
        proposed: &Policy,
        new: &mut NewSources,
    ) -> Result<Record, StoreError> {
        let is_kept = |at: &String| self.source_at(proposed, at).is_some() && !new.statuses.contains_key(at);
        record.claims.retain(|location, _| is_kept(location));
        for (owner, spec, declared) in new.claims.remove(&record.name).unwrap_or_default() {
            let origin = Origin { owner: &owner, spec: &spec, written_at: new.statuses[&spec.location].written_at };
            origin.declare(&mut record, declared, &self.catalogue, self.hasher().await?);
        }
        Ok(record)
    }

    /// Both sides share a read wherever they ask for the same, so that a change in between shows as no difference.
    async fn compare(
        &self,
        [(before, current), (after, proposed)]: [(Vec<Record>, &Policy); 2],
        new: &NewSources,
        preview: &mut Preview,
    ) -> Result<(), StoreError> {
        let mut wanted = BTreeMap::new();
        let mut ask = |record: &Record, policy: &Policy| {
            let read = Wanted::of(&self.catalogue, record, policy)?;
            let key = (read.target.name.clone(), read.target.iam);
            wanted.insert(key.clone(), read);
            Some(key)
        };
        let keys =
            Vec::from_iter(before.iter().zip(&after).map(|(one, other)| [ask(one, current), ask(other, proposed)]));
        let (asked, wanted): (Vec<_>, Vec<_>) = wanted.into_iter().unzip();
        let reads = Wanted::read_all(wanted, &*self.reader, self.context.now()).await;
        let reads: BTreeMap<_, Read> = asked.into_iter().zip(reads.into_iter().map(Read::unpack)).collect();

        let (mut as_it_is, mut as_it_would_be) = (Gathered::default(), Gathered::assuming_loaded(new.statuses.clone()));
        for ((before, after), keys) in before.into_iter().zip(after).zip(keys) {
            let [one, other] = keys.map(|key| reads.get(&key?).cloned());
            if let Some(cause) = one.iter().chain(&other).find_map(|read| read.answer.as_ref().err()) {
                preview.unread.push((before.name, cause.clone()));
                continue;
            }
            let before = self.judge(None, before, one, current, &mut as_it_is).await?.result;
            let after = self.judge(None, after, other, proposed, &mut as_it_would_be).await?.result;
            preview.differences.extend(paired(findings(before), findings(after)).into_iter().filter(differs));
            preview.resources += 1;
        }
        Ok(())
    }
}

/// Those that stand, and those that this reconcile ended.
fn findings(Reconciled { record, updates, .. }: Reconciled) -> Vec<Finding> {
    let ended = updates.into_iter().map(|update| update.finding).filter(|finding| finding.status.has_ended());
    record.findings().cloned().chain(ended).collect()
}

/// A finding that is not stored yet has another id on each side.
fn paired(before: Vec<Finding>, mut after: Vec<Finding>) -> Vec<[Option<Finding>; 2]> {
    let mut pairs = Vec::from_iter(before.into_iter().map(|finding| [Some(finding), None]));
    let tests: [fn(&Finding, &Finding) -> bool; 2] = [
        |one, other| one.id == other.id,
        |one, other| (&one.attribute, one.change) == (&other.attribute, other.change),
    ];
    for is_same in tests {
        for [one, partner] in pairs.iter_mut().filter(|[_, partner]| partner.is_none()) {
            let place = after.iter().position(|other| one.as_ref().is_some_and(|one| is_same(one, other)));
            *partner = place.map(|place| after.remove(place));
        }
    }
    pairs.into_iter().chain(after.into_iter().map(|finding| [None, Some(finding)])).collect()
}

fn differs([before, after]: &[Option<Finding>; 2]) -> bool {
    let gist = |finding: &Finding| (finding.action, finding.status, finding.reason, finding.severity);
    before.as_ref().map(gist) != after.as_ref().map(gist)
}
