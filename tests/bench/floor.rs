//! The least that a revert can cost: a service that makes the same calls and flushed commits, and decides nothing.

use std::{
    ops::Range,
    sync::{Arc, Mutex},
};

use axum::{body::Bytes, extract::State, http::StatusCode, routing::post};
use rusqlite::Connection;
use serde_json::{Value, json};
use tokio::process::Command;

use crate::{
    bare,
    estate::{Estate, PRIVATE, sandbox_options},
    meter,
    scene::Scene,
    support::{
        program::{Server, http},
        world::DEV,
    },
};

/// Makes the benchmark's own program this service.
pub const ARGUMENT: &str = "--floor-service";

/// The service, and the rules that it guards.
pub struct Floor(Scene);

impl Floor {
    pub async fn start(estate: &Estate, rules: usize) -> Self {
        let mut scene = Scene::set(estate, rules, sandbox_options()).await;
        let world = &mut scene.0;
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([ARGUMENT, &world.sandbox.url("compute")]).arg(world.path("floor.db")).kill_on_drop(true);
        world.server = Some(Server::start(&mut command, world.path("floor.log")).await);
        world.sandbox.push_audit_to(world.url("/events/audit"));
        Self(scene)
    }

    /// Gives the service's CPU for each revert.
    pub async fn revert_each(&self, numbers: Range<usize>) -> f64 {
        let (before, count) = (meter::cpu_ms(self.0.server()), numbers.len());
        for number in numbers {
            self.0.revert(number).await;
        }
        (meter::cpu_ms(self.0.server()) - before) / count as f64
    }
}

struct Service {
    endpoint: String,
    http: reqwest::Client,
    store: Mutex<Connection>,
}

impl Service {
    fn commit(&self, key: &str, body: &Value) {
        let store = self.store.lock().unwrap();
        store.prepare_cached("REPLACE INTO rows VALUES (?, ?)").unwrap().execute((key, body.to_string())).unwrap();
    }

    async fn revert(&self, name: &str) {
        let send = async |request: reqwest::RequestBuilder| {
            request.send().await.unwrap().error_for_status().unwrap().json::<Value>().await.unwrap()
        };
        let url = format!("{}/compute/v1/{name}", self.endpoint);
        self.commit(name, &send(self.http.get(&url)).await);
        let operation = send(self.http.patch(&url).json(&json!({"sourceRanges": [PRIVATE]}))).await;
        if operation["status"] != "DONE" {
            let (scope, id) = (url.split("/firewalls/").next().unwrap(), operation["name"].as_str().unwrap());
            send(self.http.post(format!("{scope}/operations/{id}/wait"))).await;
        }
        self.commit(name, &send(self.http.get(&url)).await);
    }
}

async fn answer(State(service): State<Arc<Service>>, body: Bytes) -> StatusCode {
    let entry: Value = bare::entry(&body);
    let (payload, is_last) = (&entry["protoPayload"], entry["operation"]["last"] == true);
    match payload["resourceName"].as_str().filter(|_| payload["authenticationInfo"]["principalEmail"] == DEV) {
        Some(name) if is_last => service.revert(name).await,
        Some(name) => service.commit(name, &payload["request"]),
        None => {}
    }
    StatusCode::NO_CONTENT
}

#[tokio::main(flavor = "current_thread")]
pub async fn serve(endpoint: &str, store: &str) {
    let store = Connection::open(store).unwrap();
    let setup = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (key PRIMARY KEY, body)";
    store.execute_batch(setup).unwrap();
    let service = Service { endpoint: endpoint.to_owned(), http: http(), store: Mutex::new(store) };
    bare::listen(post(answer).with_state(Arc::new(service))).await;
}
