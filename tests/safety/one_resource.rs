//! The real reconciler over one resource of any kind, with no store and no API: each call takes effect at once.

use std::collections::BTreeMap;

use driftwarden_model::{
    AttrPath, ResourceName,
    audit::{Actor, Phase, WriteEntry},
    claims::{Declaration, Lock, Tool},
    digest::KeyedHasher,
    finding::Finding,
    kind::Kind,
    policy::Policy,
    record::{Claims, LogSearches, Record},
};
use driftwarden_reconcile::{
    CallEnd, Conditions, Input, Live, Reconcile, Reconciled, SourceStatus, accept, approve, begin_call, end_call,
};
use jiff::{SignedDuration, Timestamp};

use super::prelude::*;

const STATE: &str = "state";

pub const FIREWALL: &str = "//compute.googleapis.com/projects/acme/global/firewalls/ssh";
pub const PROJECT: &str = "//cloudresourcemanager.googleapis.com/projects/acme";

/// A policy with the owners `platform` and `ops`, on-call and a tracker.
pub fn policy_with(rules: &str) -> Policy {
    let text = format!(
        "version: 1
mode: enforce
owners:
  platform: {{principals: [{TERRAFORM}], appliers: [{ENGINEER}], sources: [{{terraform: {STATE}}}]}}
  ops: {{principals: [{OPS}]}}
break_glass: [{ON_CALL}]
channels: {{backlog: {{github: {{repo: acme/infra, token_env: TOKEN}}}}}}
defaults: {{tickets: backlog}}
rules: [{rules}]"
    );
    Policy::parse(text.as_bytes(), "driftwarden.yaml", &CATALOGUE).unwrap()
}

pub struct OneResource {
    pub kind: &'static Kind,
    pub policy: Policy,
    pub record: Record,
    /// Null while it does not exist.
    pub live: Value,
    /// The document before and after each of driftwarden's writes.
    pub writes: Vec<[Value; 2]>,
    /// Whether each write lands and is answered with an error.
    pub loses_replies: bool,
    pub alerts: Vec<String>,
    /// As each now stands, oldest first.
    pub findings: Vec<Finding>,
    hasher: KeyedHasher,
    now: Timestamp,
}

impl OneResource {
    /// A resource that no source declares, and that has not been read.
    pub fn new(policy: Policy, name: &str, live: Value) -> Self {
        let name: ResourceName = name.parse().unwrap();
        let kind = CATALOGUE.kind_of(&name).unwrap();
        let record = Record::new(name, kind.id(), kind.tier(), Some("acme".into()));
        let (hasher, now) = (KeyedHasher::new(b"key"), Timestamp::UNIX_EPOCH + hours(100));
        Self {
            kind,
            policy,
            record,
            live,
            writes: Vec::new(),
            loses_replies: false,
            alerts: Vec::new(),
            findings: Vec::new(),
            hasher,
            now,
        }
    }

    /// Has Terraform claim all that is live, and that `unset` are unset and `sets` have no other entries.
    pub fn declare(&mut self, unset: &[&str], sets: &[&str]) {
        let mut values = BTreeMap::from_iter(unset.iter().map(|path| (path.parse().unwrap(), Value::Null)));
        values.extend(self.kind.attributes(&self.record.name, &self.live));
        let sets = sets.iter().map(|path| path.parse().unwrap()).collect();
        let declarations = [Declaration { address: "it".into(), values, sets, ..Declaration::default() }].into();
        let claims = Claims { owner: "platform".into(), tool: Tool::Terraform, written_at: self.now, declarations };
        self.record.claims.insert(STATE.into(), claims);
        self.pass(secs(1));
    }

    /// Has Terraform's state say what is live, which may be that the resource is gone.
    pub fn save_state(&mut self) {
        if self.live.is_null() {
            self.record.claims.clear();
            return self.pass(secs(1));
        }
        self.declare(&[], &[]);
    }

    /// Replaces the document, and returns the audit entry that says so.
    pub fn quietly(&mut self, who: &str, method: &str, live: Value) -> WriteEntry {
        self.now += secs(1);
        self.live = live;
        WriteEntry {
            resource: self.record.name.clone(),
            project: None,
            operation: self.now.to_string(),
            audit_id: self.now.to_string(),
            phase: Phase::Whole,
            at: self.now,
            actor: Some(Actor::new(who)),
            caller_ip: None,
            by_google: who == SYSTEM,
            method: method.into(),
            failed: false,
            touched: vec![if method == "setIamPolicy" { AttrPath::of(["iam"]) } else { AttrPath::ROOT }],
            requested: BTreeMap::new(),
        }
    }

    pub fn reveal(&mut self, entry: &WriteEntry) {
        self.now += secs(1);
        self.record.journal.add(entry, self.now, &self.hasher);
        self.pass(SignedDuration::ZERO);
    }

    pub fn write(&mut self, who: &str, method: &str, live: Value) {
        let entry = self.quietly(who, method, live);
        self.reveal(&entry);
    }

    /// The live document with these top-level fields replaced.
    pub fn with(&self, fields: Value) -> Value {
        let mut document = self.live.clone();
        fields.as_object().unwrap().iter().for_each(|(field, value)| document[field] = value.clone());
        document
    }

    pub fn patch(&mut self, who: &str, fields: Value) {
        self.write(who, "patch", self.with(fields));
    }

    /// Lets time pass, and then reconciles until there is nothing more to write.
    pub fn pass(&mut self, time: SignedDuration) {
        self.now += time;
        loop {
            self.now += secs(1);
            let Some(call) = self.reconcile() else { return };
            assert!(self.writes.len() < 20, "it keeps writing {:?}", call.paths);
            let sent = begin_call(&mut self.record, &call, self.now.to_string(), self.now, self.now);
            self.writes.push([std::mem::replace(&mut self.live, call.document.clone()), call.document]);
            self.now += secs(1);
            let end = match self.loses_replies {
                true => CallEnd::Uncertain("503".into()),
                false => CallEnd::Written { operations: Vec::new(), guarded: false },
            };
            end_call(&mut self.record, &sent, &end, self.now);
        }
    }

    fn reconcile(&mut self) -> Option<driftwarden_reconcile::Call> {
        let (kind, document) = (self.kind, &self.live);
        let input = Input {
            policy: &self.policy,
            hasher: &self.hasher,
            self_principal: Some(WARDEN),
            memberships: &Default::default(),
            live: match document {
                Value::Null => Live::Gone { kind },
                _ => Live::Present { kind, document, iam: kind.shows_iam(document) },
            },
            read_at: self.now,
            now: self.now,
        };
        let current = |(location, claims): (&String, &Claims)| {
            (location.clone(), SourceStatus { lock: Lock::Free, loaded: true, written_at: claims.written_at })
        };
        let sources = self.record.claims.iter().map(current).collect();
        let conditions = Conditions { sources, all_sources_loaded: true, ..Conditions::default() };
        let mut result = Reconcile::new(&self.record, &input).under(&conditions);
        if result.search_log_from.is_none() {
            return self.take(result);
        }
        // The log has nothing that the story has not told.
        let now = Some(self.now);
        result.record.log_searches = LogSearches { tried_at: now, answered_at: now, succeeded_at: now };
        self.take(result);
        self.reconcile()
    }

    fn take(&mut self, result: Reconciled) -> Option<driftwarden_reconcile::Call> {
        // As the store would give it back.
        self.record = serde_json::from_value(json!(result.record)).unwrap();
        self.alerts.extend(result.alerts.into_iter().filter(|alert| !alert.resolved).map(|alert| alert.key));
        for update in result.updates {
            match self.findings.iter_mut().find(|finding| finding.id == update.finding.id) {
                Some(finding) => *finding = update.finding,
                None => self.findings.push(update.finding),
            }
        }
        result.call
    }

    /// Accepts the one open finding, or else approves it.
    pub fn decide(&mut self, accepts: bool) {
        let [finding] = Vec::from_iter(self.record.findings())[..] else { panic!("{:#?}", self.findings) };
        let (id, lead) = (&finding.id, "lead@acme.example");
        let decided = match accepts {
            true => accept(&self.record, id, lead, None, self.now),
            false => approve(&self.record, id, lead, self.now),
        };
        self.take(decided.unwrap());
        self.pass(secs(1));
    }

    pub fn accept_for(&mut self, time: SignedDuration) {
        let id = &self.findings.last().unwrap().id;
        self.take(accept(&self.record, id, "lead@acme.example", Some(self.now + time), self.now).unwrap());
        self.pass(secs(1));
    }

    pub fn undo_acceptance(&mut self) {
        let accepted = self.findings.iter().rfind(|finding| finding.decided_by.is_some()).unwrap();
        let undone = driftwarden_reconcile::undo_acceptance(&self.record, accepted, "lead@acme.example", self.now);
        self.take(undone.unwrap());
        self.pass(secs(1));
    }

    /// For each finding that is about an attribute or an exposure: its exposure, if any, and its verdict.
    pub fn verdicts(&self) -> Vec<String> {
        let findings = self.findings.iter().filter(|finding| finding.why.verdict != "written");
        let line = |it: &Finding| format!("{} {}", it.exposure.map_or("-", |it| it.as_str()), it.why.verdict);
        findings.map(line).collect()
    }
}
