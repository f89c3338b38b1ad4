//! What the sources' projects hold that no source declares.

use std::collections::{BTreeMap, BTreeSet};

use driftwarden_model::{
    AttrPath, Attributes,
    digest::digest,
    finding::{Action, Change, Finding, Status, Why},
    kind::Tier,
    policy::Policy,
    record::Record,
};
use futures::{StreamExt, stream};
use jiff::Timestamp;

use super::{Comparison, Inventory};
use crate::{Clock, Reader};

const CONCURRENT_LISTS: usize = 8;

impl Inventory {
    /// The projects in which the sources declare anything.
    pub fn projects(&self) -> BTreeSet<&str> {
        self.records.values().filter_map(|record| record.project.as_deref()).collect()
    }

    /// Lists those projects. The findings are the exposures of what no source declares, and then each such resource.
    pub async fn unmanaged(&self, policy: &Policy, reader: &dyn Reader, clock: &dyn Clock) -> Comparison {
        let curated = Vec::from_iter(self.catalogue.kinds().filter(|kind| kind.tier() == Tier::Curated));
        let wanted = self.projects().into_iter().flat_map(|project| curated.iter().map(move |kind| (project, *kind)));
        // Of the hundreds of generated kinds, a project is asked only for those that it is known to use.
        let used = self.records.values().filter(|record| record.tier == Tier::Generated);
        let used = BTreeSet::from_iter(used.filter_map(|record| Some((record.project.as_deref()?, &*record.kind))));
        let wanted =
            wanted.chain(used.into_iter().filter_map(|(project, id)| Some((project, self.catalogue.get(id)?))));
        let lists = wanted.map(|(project, kind)| async move { (project, kind, reader.list(kind.id(), project).await) });
        let mut lists = stream::iter(lists).buffered(CONCURRENT_LISTS);

        let (mut exposable, mut unmanaged, mut unlisted) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
        while let Some((project, kind, listed)) = lists.next().await {
            let listed = listed.map_err(|cause| unlisted.push((format!("{} in {project}", kind.id()), cause)));
            for (name, item) in listed.unwrap_or_default().items {
                let item = item.unpack().unwrap_or_default();
                if self.records.contains_key(&name) || kind.looks_made_by_gke(&item) {
                    continue;
                }
                let record = Record::new(name.clone(), kind.id(), kind.tier(), Some(project.to_owned()));
                // The project itself and its metadata are always there, so only their exposures are news.
                if name.path().strip_prefix("projects/") != Some(project) {
                    let finding = unmanaged_finding(&record, &kind.attributes(&name, &item), policy, clock.now());
                    unmanaged.extend(finding.map(|finding| (name.clone(), finding)));
                }
                exposable.extend(kind.is_often_exposed().then_some((name, record)));
            }
        }
        let mut found = self.reconcile(&Vec::from_iter(exposable.values()), policy, reader, clock, |_| {}).await;
        found.findings.extend(unmanaged.into_values());
        Comparison { unlisted, ..found }
    }
}

/// `None` if a rule ignores that the resource is unmanaged.
fn unmanaged_finding(record: &Record, live: &Attributes, policy: &Policy, now: Timestamp) -> Option<Finding> {
    let (number, rule) = policy.rule_for(record.subject(), &AttrPath::ROOT, Change::Unmanaged, live).unzip();
    let response = rule.map_or(&policy.defaults, |rule| &rule.response);
    let action = rule.map_or(Action::Record, |_| response.on_drift);
    let text = Change::Unmanaged.meaning().to_owned();
    (action != Action::Ignore).then(|| Finding {
        id: digest(record.name.as_str())[..16].to_owned(),
        revision: 1,
        resource: record.name.clone(),
        project: record.project.clone(),
        kind: record.kind.clone(),
        attribute: None,
        change: Change::Unmanaged,
        access: None,
        exposure: None,
        expected: Default::default(),
        actual: Default::default(),
        owner: None,
        address: None,
        actor: None,
        via: None,
        caller_ip: None,
        method: None,
        audit_id: None,
        rule: number,
        policy_digest: policy.digest.clone(),
        action,
        severity: response.severity,
        status: Status::Open,
        reason: None,
        detail: None,
        why: Why { verdict: Change::Unmanaged.to_string(), text, ..Why::default() },
        decided_by: None,
        in_code: None,
        accepted_until: None,
        tickets: Vec::new(),
        changed_at: None,
        first_seen: now,
        ended_at: None,
        ended_by: None,
    })
}
