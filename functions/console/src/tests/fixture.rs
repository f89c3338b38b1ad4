//! An engine that manages one firewall, and a way to call its console.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicUsize, Ordering},
};

use async_trait::async_trait;
use axum::{
    body::{Body, to_bytes},
    http::{HeaderMap, Request, StatusCode, request::Builder},
};
use driftwarden_baseline::Baseline;
use driftwarden_detect::Intake;
use driftwarden_engine::{
    CloudError, Compact, Context, Directory, Engine, Fetched, Outgoing, Parts, Reader, Relay, Source, SourceError,
    Sources, Stamp, SystemClock, Target,
    store::{Batch, Page, Query, Row, Store, StoreError, Table},
};
use driftwarden_model::{
    AttrPath,
    audit::{Actor, Phase, WriteEntry},
    claims::Lock,
    digest::digest,
    finding::{Action, Finding, Reason, Severity, Status},
    policy::{Policy, SourceSpec},
};
use driftwarden_operate::Operate;
use driftwarden_store::Sqlite;
use driftwarden_transport::Caller;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tower::ServiceExt;

use super::router;

pub const APPROVER: &str = "lead@acme.example";
pub const FIREWALL: &str = "//compute.googleapis.com/projects/acme/global/firewalls/ssh";
pub const STATE: &str = "gs://acme-state/net.tfstate";

const POLICY: &str = "version: 1
mode: enforce
owners:
  platform: {principals: [terraform@acme.example], sources: [{terraform: 'gs://acme-state/*.tfstate'}]}
approvers: [lead@acme.example, 'group:leads@acme.example']
rules:
  - {kind: google_compute_firewall, on_drift: revert, severity: critical, require_approval: true}
";

/// The firewall, its state, the group of approvers and a bus that nobody reads.
pub struct Outside {
    firewall: Mutex<Value>,
    pub state: Mutex<Option<Value>>,
}

impl Outside {
    /// Sets a field of the firewall, with no audit entry.
    pub fn set(&self, field: &str, value: Value) {
        self.firewall.lock().unwrap()[field] = value;
    }

    fn version(&self) -> Stamp {
        Stamp { generation: digest(format!("{:?}", self.state.lock().unwrap())), written_at: Timestamp::UNIX_EPOCH }
    }
}

#[async_trait]
impl Reader for Outside {
    async fn read(&self, _: &Target) -> Result<Option<Value>, CloudError> {
        Ok(Some(self.firewall.lock().unwrap().clone()))
    }

    async fn read_many(&self, targets: &[Target]) -> Vec<Result<Option<Compact>, CloudError>> {
        targets.iter().map(|_| Ok(Some(Compact::from(&*self.firewall.lock().unwrap())))).collect()
    }

    fn calls_needed(&self, targets: &[Target]) -> usize {
        targets.len()
    }
}

#[async_trait]
impl Sources for Outside {
    async fn list(&self, spec: &SourceSpec) -> Result<Vec<Source>, SourceError> {
        Ok(vec![Source { spec: SourceSpec::new(spec.tool, STATE), stamp: self.version() }])
    }

    fn matches(&self, _: &SourceSpec, location: &str) -> bool {
        location == STATE
    }

    async fn stamp(&self, source: &SourceSpec) -> Result<Stamp, SourceError> {
        Ok(self.fetch(source).await?.stamp)
    }

    async fn lock(&self, _: &SourceSpec) -> Result<Lock, SourceError> {
        Ok(Lock::Free)
    }

    async fn fetch(&self, _: &SourceSpec) -> Result<Fetched, SourceError> {
        let state = self.state.lock().unwrap().clone().ok_or(SourceError::Missing(STATE.into()))?;
        Ok(Fetched { stamp: self.version(), bytes: state.to_string().into() })
    }
}

#[async_trait]
impl Directory for Outside {
    async fn is_member(&self, _: &str, member: &str) -> Result<bool, CloudError> {
        match member {
            "unknowable@acme.example" => Err(CloudError::Transient("down".into())),
            _ => Ok(member == "member@acme.example"),
        }
    }
}

#[async_trait]
impl Relay for Outside {
    async fn send(&self, _: Vec<Outgoing>) {}

    async fn drain(&self) -> Result<(), StoreError> {
        Ok(())
    }
}

/// Counts the rows that a store returns, and those that it counts.
struct Metered(Sqlite, Arc<AtomicUsize>);

#[async_trait]
impl Store for Metered {
    async fn get(&self, table: Table, keys: &[String]) -> Result<Vec<Option<Row>>, StoreError> {
        self.1.fetch_add(keys.len(), Ordering::Relaxed);
        self.0.get(table, keys).await
    }

    async fn commit(&self, batch: Batch) -> Result<(), StoreError> {
        self.0.commit(batch).await
    }

    async fn query(&self, query: &Query) -> Result<Page<Row>, StoreError> {
        let page = self.0.query(query).await?;
        self.1.fetch_add(page.items.len().max(1), Ordering::Relaxed);
        Ok(page)
    }

    async fn count(&self, query: &Query) -> Result<u64, StoreError> {
        self.0.count(query).await.inspect(|count| _ = self.1.fetch_add(1 + *count as usize, Ordering::Relaxed))
    }

    async fn count_up_to(&self, query: &Query, most: u32) -> Result<u64, StoreError> {
        let counted = self.0.count_up_to(query, most).await;
        counted.inspect(|count| _ = self.1.fetch_add(1 + *count as usize, Ordering::Relaxed))
    }

    async fn expire(&self, now: Timestamp) -> Result<(), StoreError> {
        self.0.expire(now).await
    }
}

pub struct Fixture {
    pub engine: Arc<Engine>,
    pub outside: Arc<Outside>,
    reads: Arc<AtomicUsize>,
}

pub struct Answer {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("{}: {}", self.status, self.text))
    }
}

impl Fixture {
    pub async fn new() -> Self {
        Self::on(Sqlite::in_memory()).await
    }

    /// Has loaded the state, and seen the firewall agree with it.
    pub async fn on(store: Sqlite) -> Self {
        let attributes =
            json!({"project": "acme", "name": "ssh", "source_ranges": ["10.0.0.0/8"], "description": "SSH"});
        let resource = json!({
            "mode": "managed", "type": "google_compute_firewall", "name": "ssh", "instances": [{"attributes": attributes}],
            "provider": r#"provider["registry.terraform.io/hashicorp/google"]"#,
        });
        let outside = Arc::new(Outside {
            firewall: json!({
                "name": "ssh", "sourceRanges": ["10.0.0.0/8"], "allowed": [{"IPProtocol": "tcp"}], "description": "SSH",
            })
            .into(),
            state: Some(json!({"version": 4, "serial": 1, "lineage": "a", "resources": [resource]})).into(),
        });
        let (catalogue, reads) = (Arc::new(driftwarden_kinds::catalogue()), Arc::<AtomicUsize>::default());
        let policy = Policy::parse(POLICY.as_bytes(), "driftwarden.yaml", &catalogue).unwrap();
        let engine = Arc::new(Engine::new(Parts {
            context: Context::new(
                Arc::new(Metered(store, reads.clone())),
                outside.clone(),
                Arc::new(SystemClock),
                policy,
            ),
            catalogue,
            reader: outside.clone(),
            sources: outside.clone(),
            directory: outside.clone(),
            self_principal: None,
            digest_key: None,
        }));
        Baseline::new(engine.clone()).load(STATE, false).await.unwrap();
        engine.reconcile(&FIREWALL.parse().unwrap()).await.unwrap();
        Self { engine, outside, reads }
    }

    /// Puts a policy in force with this mode and these rules.
    pub fn set_rules(&self, mode: &str, rules: &str) {
        let start = POLICY.split("rules:").next().unwrap().replace("enforce", mode);
        let tickets = "channels: {backlog: {github: {repo: acme/infra, token_env: T}}}\ndefaults: {tickets: backlog}";
        let text = format!("{start}{tickets}\nrules: [{rules}]\n");
        self.engine
            .context
            .set_policy(Policy::parse(text.as_bytes(), "driftwarden.yaml", &self.engine.catalogue).unwrap());
    }

    /// Loads the state again, whether or not it has changed.
    pub async fn reload(&self) {
        Baseline::new(self.engine.clone()).load(STATE, true).await.unwrap();
    }

    /// A stranger sets a field of the firewall. Returns its finding.
    pub async fn drift(&self, field: &str, value: Value) -> Finding {
        self.outside.set(field, value);
        let (at, attribute) = (Timestamp::now(), AttrPath::of([field]));
        let entry = WriteEntry {
            resource: FIREWALL.parse().unwrap(),
            project: None,
            operation: at.to_string(),
            audit_id: at.to_string(),
            phase: Phase::Whole,
            at,
            actor: Some(Actor::new("dev@acme.example")),
            caller_ip: Some("192.0.2.7".into()),
            by_google: false,
            method: "v1.compute.firewalls.patch".into(),
            failed: false,
            touched: vec![attribute.clone()],
            requested: Default::default(),
        };
        Intake::new(self.engine.clone()).take_entry(entry, std::convert::identity).await.unwrap();
        let record = self.engine.operations().record(&FIREWALL.parse().unwrap()).await.unwrap();
        record.findings().find(|finding| finding.attribute.as_ref() == Some(&attribute)).unwrap().clone()
    }

    pub async fn store(&self, findings: impl IntoIterator<Item = Finding>) {
        let mut batch = Batch::default();
        findings.into_iter().for_each(|finding| batch.put(&finding));
        self.engine.context.store.commit(batch).await.unwrap();
    }

    /// How many rows have been read or counted since this was last called.
    pub fn take_reads(&self) -> usize {
        self.reads.swap(0, Ordering::Relaxed)
    }

    pub async fn send(&self, caller: Option<Caller>, request: Builder, body: &str) -> Answer {
        let mut request = request.body(Body::from(body.to_owned())).unwrap();
        if let Some(caller) = caller {
            request.extensions_mut().insert(caller);
        }
        let (parts, body) = router(self.engine.clone()).oneshot(request).await.unwrap().into_parts();
        let text = String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap();
        Answer { status: parts.status, headers: parts.headers, text }
    }

    pub async fn get_as(&self, email: &str, address: &str) -> Answer {
        self.send(Some(Caller::Verified(email.into())), Request::get(address), "").await
    }

    pub async fn get(&self, address: &str) -> Answer {
        self.get_as(APPROVER, address).await
    }

    /// Posts a form's fields or, to the API, JSON.
    pub async fn post_as(&self, email: &str, address: &str, body: impl ToString) -> Answer {
        let request = Request::post(address).header("content-type", "application/x-www-form-urlencoded");
        self.send(Some(Caller::Verified(email.into())), request, &body.to_string()).await
    }

    pub async fn post(&self, address: &str, body: impl ToString) -> Answer {
        self.post_as(APPROVER, address, body).await
    }
}

/// One of a series that is spread over 12 days, 7 projects, and every severity, and every status but `recorded`.
pub fn past_finding(number: usize) -> Finding {
    let first_seen = Timestamp::now() - SignedDuration::from_secs((number as i64 * 7919) % (12 * 86_400) + 200);
    let (project, status) = (format!("project-{}", number % 7), Status::ALL[number % 5]);
    Finding {
        resource: format!("//compute.googleapis.com/projects/{project}/global/firewalls/rule-{number}")
            .parse()
            .unwrap(),
        project: Some(project),
        audit_id: Some(format!("entry-{number}")),
        rule: Some(1),
        action: Action::Revert,
        severity: Severity::ALL[number / 5 % 5],
        status,
        reason: (status == Status::Held).then_some(Reason::Approval),
        changed_at: Some(first_seen - SignedDuration::from_secs(2)),
        ended_at: status.has_ended().then_some(first_seen + SignedDuration::from_secs(1)),
        ..Finding::sample(format!("f{number}"), first_seen)
    }
}
