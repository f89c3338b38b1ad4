//! The whole product in one `serve` process, against a sandbox, with a folder for its policy, state and store.

use std::path::PathBuf;

use driftwarden_model::journal::SKEW;
use driftwarden_sandbox::{Blueprint, Options, Sandbox, Workspace};
use jiff::Timestamp;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use super::program::{Ran, Server, driftwarden_under, http, patiently};

pub const PROJECT: &str = "acme-prod";
/// Who applies.
pub const TERRAFORM: &str = "terraform@acme-prod.iam.gserviceaccount.com";
/// A stranger to everything.
pub const DEV: &str = "dev@acme.example";
/// Who reverts: the sandbox's name for a caller with no token.
pub const WARDEN: &str = "driftwarden@sandbox.iam.gserviceaccount.com";

/// Begins a policy that enforces and has the owner `platform`. More owners may follow, indented by two.
pub const PLATFORM: &str = "\
version: 1
mode: enforce
channels:
  backlog: {github: {repo: acme/infra, token_env: GITHUB_TOKEN, url: \"SANDBOX/github\"}}
  siem: {webhook: {url: \"SANDBOX/webhook/drift\"}}
alerts: [siem]
defaults: {tickets: backlog, settle: 1s}
owners:
  platform:
    principals: [terraform@acme-prod.iam.gserviceaccount.com]
    sources: [{terraform: terraform.tfstate}]
";

pub struct World {
    // Before the folder, so that its log can still be read when it is dropped.
    pub server: Option<Server>,
    pub sandbox: Sandbox,
    pub workspace: Workspace,
    pub folder: TempDir,
    pub http: reqwest::Client,
    /// A program, with its arguments, under which driftwarden is run.
    pub runner: Vec<String>,
}

impl World {
    /// A sandbox and a policy, with nothing applied and nothing served.
    pub async fn new(policy: &str) -> Self {
        Self::with(Options::default(), policy).await
    }

    pub async fn with(options: Options, policy: &str) -> Self {
        let (sandbox, folder) = (Sandbox::start(options).await.unwrap(), TempDir::new().unwrap());
        let workspace = Workspace::new(folder.path().join("terraform.tfstate"));
        let world = Self { server: None, sandbox, workspace, folder, http: http(), runner: Vec::new() };
        world.write("driftwarden.yaml", policy);
        world
    }

    /// Applies the network and the blueprints, then serves.
    pub async fn start(policy: &str, blueprints: &[Blueprint]) -> Self {
        let mut world = Self::new(policy).await;
        Blueprint::network(PROJECT).converge(&world.sandbox.caller(TERRAFORM)).await.unwrap();
        world.apply(TERRAFORM, blueprints).await;
        world.serve().await;
        world
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// Replaces a file in the folder at once. `SANDBOX` in it becomes the sandbox's URL.
    pub fn write(&self, file: &str, text: &str) {
        std::fs::write(self.path("unfinished"), text.replace("SANDBOX", &format!("http://{}", self.sandbox.address())))
            .unwrap();
        std::fs::rename(self.path("unfinished"), self.path(file)).unwrap();
    }

    /// The program, in the folder and pointed at the sandbox.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = driftwarden_under(&self.runner, self.folder.path());
        command.env("DRIFTWARDEN_GOOGLE_ENDPOINT", self.sandbox.endpoint()).env("DRIFTWARDEN_SELF_PRINCIPAL", WARDEN);
        command.env("GITHUB_TOKEN", "sandbox").args(arguments);
        command
    }

    pub async fn run(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command(arguments)).await
    }

    /// Starts every function with no caller checks, sends them the audit feed, and waits for the first load.
    pub async fn serve(&mut self) {
        // No entry of the set-up is sent. One that a search of the log finds must be clearly older than the first read.
        tokio::time::sleep(SKEW.unsigned_abs()).await;
        self.listen(&["serve", "--insecure-no-caller-auth"]).await;
        self.sandbox.push_audit_to(self.url("/events/audit"));
        self.settle().await;
    }

    /// Serves a state that has these types and attributes.
    pub async fn serve_state(&mut self, resources: impl Iterator<Item = (&str, Value)>) {
        let resource = |(index, (terraform_type, attributes))| {
            let provider = r#"provider["registry.terraform.io/hashicorp/google"]"#;
            let instances = json!([{"attributes": attributes}]);
            json!({"mode": "managed", "type": terraform_type, "name": format!("r{index}"), "provider": provider, "instances": instances})
        };
        let resources: Vec<_> = resources.enumerate().map(resource).collect();
        self.write(
            "terraform.tfstate",
            &json!({"version": 4, "serial": 1, "lineage": "l", "resources": resources}).to_string(),
        );
        self.serve().await;
    }

    /// Has every project listed and every resource reconciled, and waits for that.
    pub async fn sweep(&self) {
        assert_eq!(self.post("/sweep?full=true", &Value::Null).await.0, 204);
        self.settle().await;
    }

    /// Starts a server on a free port, and does nothing more.
    pub async fn listen(&mut self, arguments: &[&str]) {
        let mut command = self.command(arguments);
        self.server = Some(Server::start(command.args(["--listen", "127.0.0.1:0"]), self.path("serve.log")).await);
    }

    pub fn url(&self, route: &str) -> String {
        format!("{}{route}", self.server.as_ref().expect("the world is served").url)
    }

    /// Runs Terraform's stand-in as `who`, and waits for the functions to take in the new state.
    pub async fn apply(&mut self, who: &str, blueprints: &[Blueprint]) {
        let began = Timestamp::now();
        self.workspace.apply(&self.sandbox.caller(who), blueprints).await.unwrap();
        if self.server.is_some() {
            self.loaded_since(began).await;
        }
    }

    /// Waits for some source to be loaded after `moment`, and for what follows from that.
    pub async fn loaded_since(&self, moment: Timestamp) {
        let is_newer = |source: &Value| {
            source["loaded"]["at"].as_str().is_some_and(|at| at.parse::<Timestamp>().unwrap() > moment)
        };
        self.status_when("a source is loaded", |status| status["sources"].as_array().unwrap().iter().any(is_newer))
            .await;
        self.settle().await;
    }

    pub async fn patch(&self, who: &str, blueprint: &Blueprint, body: Value) {
        self.sandbox.caller(who).patch("compute", &blueprint.url_path(), body).await.unwrap();
    }

    pub fn live(&self, blueprint: &Blueprint) -> Value {
        self.sandbox.resource("compute", &blueprint.path).unwrap_or_default()
    }

    /// How many writes driftwarden has sent.
    pub fn our_writes(&self) -> usize {
        self.sandbox.writes_by(WARDEN).len()
    }

    /// The JSON at a route, which must answer 200.
    pub async fn get(&self, route: &str) -> Value {
        self.http.get(self.url(route)).send().await.unwrap().error_for_status().unwrap().json().await.unwrap()
    }

    /// The status and text of the reply to a POST.
    pub async fn post(&self, route: &str, body: &Value) -> (u16, String) {
        let reply = self.http.post(self.url(route)).json(body).send().await.unwrap();
        (reply.status().as_u16(), reply.text().await.unwrap())
    }

    pub async fn status_when(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        match patiently(async || Some(self.get("/api/v1/status").await).filter(&holds)).await {
            Some(status) => status,
            None => panic!("gave up waiting until {what}: {:#}", self.get("/api/v1/status").await),
        }
    }

    /// Waits until the audit feed has delivered all that it does not hold back, and nothing is due.
    pub async fn settle(&self) {
        let delivered = async || (self.sandbox.audit_feed().unacknowledged() == 0).then_some(());
        for _ in 0..2 {
            patiently(delivered).await.expect("the audit entries are acknowledged");
            self.status_when("nothing is pending", |status| status["pending"] == 0).await;
        }
    }

    /// Up to a thousand findings, newest first.
    pub async fn findings(&self) -> Vec<Value> {
        serde_json::from_value(self.get("/api/v1/findings?page_size=1000").await["findings"].take()).unwrap()
    }

    /// Waits for a finding that has all these fields, and then for what follows from it.
    pub async fn finding(&self, fields: Value) -> Value {
        let has_them =
            |finding: &Value| fields.as_object().unwrap().iter().all(|(name, value)| finding[name] == *value);
        let Some(finding) = patiently(async || self.findings().await.into_iter().find(has_them)).await else {
            panic!("no finding has {fields}: {:#}", Value::from(self.findings().await));
        };
        self.settle().await;
        finding
    }

    /// Waits until no finding is open or held.
    pub async fn all_findings_end(&self) {
        let has_ended = |finding: &Value| !finding["ended_at"].is_null();
        if patiently(async || self.findings().await.iter().all(has_ended).then_some(())).await.is_none() {
            panic!("some findings never end: {:#}", Value::from(self.findings().await));
        }
        self.settle().await;
    }

    /// The expected value of an attribute.
    pub async fn expected(&self, blueprint: &Blueprint, attribute: &str) -> Value {
        let owners = self.get(&format!("/api/v1/owners?resource={}", blueprint.name())).await;
        let row = owners["attributes"].as_array().unwrap().iter().find(|row| row["attribute"] == attribute);
        row.unwrap_or_else(|| panic!("no {attribute} in {owners:#}"))["expected"].clone()
    }

    /// The events of history, oldest first, but for the policies that came into force.
    pub async fn history(&self) -> Vec<Value> {
        let mut events = self.run(&["history", "--format", "json"]).await.exits(0).rows();
        events.retain(|event| event["event"] != "policy");
        events
    }
}

/// The rule `ssh`, which lets in a private range.
pub fn ssh_firewall() -> Blueprint {
    Blueprint::firewall(PROJECT, "ssh", &["10.0.0.0/8"])
}

/// The patch that opens a firewall to the world.
pub fn wide_open() -> Value {
    json!({"sourceRanges": ["0.0.0.0/0"]})
}
