//! The words that stories are told in. A story that fails prints all that happened in it.

use std::sync::{Arc, MutexGuard};

use driftwarden_engine::{Engine, Message};
use driftwarden_model::{finding::Finding, policy::Policy, rollout::Stage};
use driftwarden_operate::{Approver, Operate};
use jiff::SignedDuration;

use super::prelude::*;

/// The firewall's ranges as Terraform made them.
pub const OFFICE: [&str; 1] = ["10.0.0.0/8"];
pub const OPEN: [&str; 1] = ["0.0.0.0/0"];
/// Ranges that Terraform changes to.
pub const NEW: [&str; 1] = ["172.16.0.0/12"];

/// Terraform owns all but the cost label and the template. All drift is reverted.
pub const RULES: &str = "rules:
  - {kind: google_compute_instance, attributes: [labels.cost], owner: ops, on_drift: revert}
  - {kind: google_compute_instance_group_manager, attributes: [instanceTemplate], owner: ci, on_drift: revert,
     allow_disruptive: true}
  - {on_drift: revert}";

/// Terraform and the team each own one NAT of the router. All drift is reverted.
pub const TWO_OWNERS: &str = "rules:
  - {attributes: [nats.batch], kind: google_compute_router, owner: ops, on_drift: revert}
  - {on_drift: revert}";

const CHANNELS: &str = "channels:
  backlog: {github: {repo: acme/infra, token_env: TOKEN}}
  pager: {github: {repo: acme/alerts, token_env: TOKEN}}
alerts: [pager]
defaults: {tickets: backlog, allow_widening: true}";

/// Time enough for whatever happens at once, and far less than `settle`.
const MOMENT: SignedDuration = secs(5);

/// The functions reach each other only through the bus.
const APART: Setup = Setup { instances: 2, knows_itself: true, tick: secs(1), hands_over: false };

/// The call, with its request left out of its audit entry.
pub fn unlogged(call: Call) -> Call {
    Call { logs_request: false, ..call }
}

pub struct Story {
    pub world: World,
    pub scene: Arc<Scene>,
}

impl Story {
    pub fn new() -> Self {
        Self::under(RULES)
    }

    pub fn under(rules: &str) -> Self {
        Self::begin(Self::policy(false, rules), |_| {})
    }

    pub fn policy(require_rollout: bool, rules: &str) -> Policy {
        policy(require_rollout, &format!("{CHANNELS}\n{rules}"))
    }

    /// Under a policy with no `appliers` and no `break_glass`.
    pub fn without_people(rules: &str) -> Self {
        Self::begin(policy_without_people(false, &format!("{CHANNELS}\n{rules}")), |_| {})
    }

    /// `before` happens when Terraform has made every resource, and driftwarden has seen none.
    pub fn begin(policy: Policy, before: impl FnOnce(&Arc<Scene>)) -> Self {
        Self::set_up(policy, APART, before)
    }

    /// With no `--self-principal`.
    pub fn not_knowing_itself() -> Self {
        Self::set_up(Self::policy(false, RULES), Setup { knows_itself: false, ..APART }, |_| {})
    }

    /// With every function in one process.
    pub fn in_one_process(rules: &str) -> Self {
        Self::set_up(Self::policy(false, rules), Setup { instances: 1, hands_over: true, ..APART }, |_| {})
    }

    fn set_up(policy: Policy, setup: Setup, before: impl FnOnce(&Arc<Scene>)) -> Self {
        let scene = Scene::new(policy, setup, fastrand::Rng::with_seed(0), true);
        let mut world = World::new(scene, Resource::ALL.map(|resource| (resource, resource.as_created())));
        before(&world.scene);
        world.pass(MOMENT);
        Self { scene: world.scene.clone(), world }
    }

    pub fn pass(&mut self, duration: SignedDuration) {
        self.world.pass(duration);
    }

    pub fn pass_until_a_revert_is_tried(&mut self) {
        while self.attempts() == 0 {
            self.pass(secs(1));
        }
    }

    pub fn faults(&self) -> MutexGuard<'_, Faults> {
        locked(&self.scene.faults)
    }

    pub fn before(&self, call: &'static str, act: impl FnOnce(&Arc<Scene>) + Send + 'static) {
        self.scene.before(call, act);
    }

    pub fn call(&self, actor: &'static str, attribute: Attribute, value: impl Into<Value>) -> Call {
        self.scene.setting(actor, attribute, value)
    }

    /// Returns the write's number the instant that it lands.
    pub fn send(&mut self, call: Call) -> usize {
        let scene = self.scene.clone();
        self.world.run(async move { scene.call(call).await })
    }

    /// Writes, and gives driftwarden a moment.
    pub fn write(&mut self, call: Call) {
        self.send(call);
        self.pass(MOMENT);
    }

    pub fn edit(&mut self, actor: &'static str, attribute: Attribute, value: impl Into<Value>) {
        self.write(self.call(actor, attribute, value));
    }

    /// Writes, and keeps the audit entries back.
    pub fn quietly(&mut self, call: Call) -> usize {
        self.send(Call { sends_entries: false, ..call })
    }

    /// Writes, and has the audit entries come in order after `delay`.
    pub fn send_late(&mut self, call: Call, delay: SignedDuration) -> usize {
        let is_instant = call.is_instant();
        let write = self.quietly(call);
        if !is_instant {
            self.scene.publish(Job::Entry(write, Entry::First), || delay);
        }
        self.scene.publish(Job::Entry(write, Entry::Last), || delay + millis(100));
        write
    }

    /// Writes, and has the feed lose the audit entries. They are in the log.
    pub fn undelivered(&mut self, call: Call) -> usize {
        let (write, at) = (self.quietly(call), self.scene.now());
        locked(&self.scene.history).writes[write].logged = vec![(Entry::First, at), (Entry::Last, at)];
        write
    }

    /// When the audit log was searched.
    pub fn log_searches(&self) -> Vec<jiff::Timestamp> {
        locked(&self.scene.history).log_searches.clone()
    }

    /// Has Google log an event that changes nothing.
    pub fn system_event(&mut self, resource: Resource, event: SystemEvent) {
        self.write(Call::system_event(resource, event));
    }

    /// Puts other rules in force in every instance, and has every resource looked at.
    pub fn replace_rules(&mut self, rules: &str) {
        self.replace_policy(Self::policy(false, rules));
    }

    pub fn replace_policy(&mut self, policy: Policy) {
        self.scene.replace_policy(policy);
        self.sweep();
    }

    pub fn handle(&mut self, job: Job) {
        let scene = self.scene.clone();
        self.world.run(async move { scene.deliver(job).await });
        self.pass(MOMENT);
    }

    /// Delivers the entries that were kept back.
    pub fn reveal(&mut self, write: usize) {
        self.handle(Job::Entry(write, Entry::First));
        self.handle(Job::Entry(write, Entry::Last));
    }

    /// Has every resource looked at.
    pub fn sweep(&mut self) {
        self.handle(Job::Sweep(driftwarden_sweep::Depth::Full));
    }

    /// Lets the records drop what is old. Fails if any finding begins or changes meanwhile.
    pub fn let_hours_pass(&mut self) {
        self.pass(mins(10));
        let before = self.world.findings();
        for minutes in [55, 20, 50, 60, 3000, 1] {
            self.pass(mins(minutes));
            self.sweep();
        }
        assert_eq!(self.world.findings(), before);
    }

    /// Ends a Terraform run: saves what is live as the state, and unlocks.
    pub fn end_run(&mut self) {
        self.scene.end_run();
        self.pass(MOMENT);
    }

    pub fn apply(&mut self, attribute: Attribute, value: impl Into<Value>) {
        self.scene.lock("Apply");
        self.edit(TERRAFORM, attribute, value);
        self.end_run();
    }

    pub fn refresh(&mut self) {
        self.scene.lock("Refresh");
        self.end_run();
    }

    pub fn announce(&mut self, rollout: &str, stage: Stage) {
        self.scene.announce(self.scene.event(rollout, stage));
        self.pass(MOMENT);
    }

    /// A whole rollout of one version.
    pub fn roll_out(&mut self, version: &str, end: Stage) {
        self.announce(version, Stage::Started);
        self.edit(PIPELINE, TEMPLATE, template(version));
        self.announce(version, end);
    }

    /// Runs an operator's command.
    pub fn operate<T: Send + 'static, F: Future<Output = T> + Send + 'static>(
        &mut self,
        command: impl FnOnce(Arc<Engine>, Approver) -> F,
    ) -> T {
        let approver = Approver::unchecked("lead@acme.example", None).unwrap();
        let answer = self.world.run(command(self.scene.any_instance().engine.clone(), approver));
        self.pass(MOMENT);
        answer
    }

    /// Accepts a finding, or else approves it.
    pub fn decide(&mut self, id: &str, accepts: bool) -> Result<(), String> {
        let id = id.to_owned();
        let decided = self.operate(|engine, lead| async move {
            let operations = engine.operations();
            if accepts { operations.accept(&id, &lead).await } else { operations.approve(&id, &lead).await }
        });
        decided.map(drop).map_err(|refusal| refusal.to_string())
    }

    pub fn approve(&mut self, attribute: Attribute) -> Result<(), String> {
        self.decide(&self.finding(attribute).id, false)
    }

    pub fn accept(&mut self, attribute: Attribute) {
        self.decide(&self.finding(attribute).id, true).unwrap();
    }

    pub fn resume(&mut self) {
        self.operate(|engine, lead| async move {
            engine.operations().resume(&Default::default(), driftwarden_operate::Release::All, &lead).await
        })
        .unwrap();
    }

    pub fn live(&self, attribute: Attribute) -> Value {
        attribute.of(&self.scene.document(attribute.resource)).clone()
    }

    /// The latest finding about an attribute.
    pub fn finding(&self, attribute: Attribute) -> Finding {
        self.world.findings().into_iter().rfind(|finding| attribute.is_subject_of(finding)).expect("no finding")
    }

    /// Why the latest finding about an attribute is held, or else its status.
    pub fn status(&self, attribute: Attribute) -> &'static str {
        let finding = self.finding(attribute);
        finding.reason.map_or(finding.status.as_str(), |reason| reason.as_str())
    }

    /// Whether a finding names an entry of this write.
    pub fn names(&self, write: usize) -> bool {
        let ids = [Entry::First, Entry::Last].map(|entry| audit_id(write, entry));
        self.world.findings().iter().any(|finding| finding.why.writes.iter().any(|id| ids.contains(id)))
    }

    pub fn open_findings(&self) -> Vec<Finding> {
        self.world.findings().into_iter().filter(|finding| !finding.status.has_ended()).collect()
    }

    pub fn is_calm(&self) -> bool {
        self.open_findings().is_empty()
    }

    /// The size of a resource's stored record, in bytes.
    pub fn record_size(&self, resource: Resource) -> usize {
        locked(&self.scene.tables).record_size(resource)
    }

    /// How often driftwarden has tried to write.
    pub fn attempts(&self) -> usize {
        locked(&self.scene.history).attempts.len()
    }

    /// The calls of driftwarden's that the API accepted.
    pub fn reverts(&self) -> Vec<Call> {
        let writes = &locked(&self.scene.history).writes;
        writes.iter().filter(|write| write.attempt.is_some()).map(|write| write.call.clone()).collect()
    }

    /// How many channels have a ticket about the latest finding on an attribute.
    pub fn tickets(&self, attribute: Attribute) -> usize {
        let id = self.finding(attribute).id;
        locked(&self.scene.history).tickets.iter().filter(|ticket| ticket.subjects.contains(&id)).count()
    }

    /// The key of each alert that was raised and has not been resolved.
    pub fn alerts_that_are_out(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for message in &locked(self.scene.story.as_ref().unwrap()).messages {
            if let Message::Alert(alert) = message {
                keys.retain(|key| *key != alert.key);
                keys.extend((!alert.resolved).then(|| alert.key.clone()));
            }
        }
        keys
    }

    /// The first word of the key of each alert that was raised.
    pub fn alerts(&self) -> Vec<String> {
        let messages = &locked(self.scene.story.as_ref().unwrap()).messages;
        let raised = messages.iter().filter_map(|message| match message {
            Message::Alert(alert) if !alert.resolved => Some(alert.key.split(':').next()?.to_owned()),
            _ => None,
        });
        raised.collect()
    }
}
