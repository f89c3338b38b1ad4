//! The floor: a service that parses a push and its entry, and answers.

use axum::{
    Router,
    body::Bytes,
    http::StatusCode,
    routing::{MethodRouter, post},
};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::net::TcpListener;

/// Makes the benchmark's own program this service.
pub const ARGUMENT: &str = "--bare-service";

#[derive(Deserialize)]
struct Push {
    message: Message,
}

#[derive(Deserialize)]
struct Message {
    data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    proto_payload: Payload,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Payload {
    resource_name: String,
}

/// The entry in a push.
pub fn entry<E: DeserializeOwned>(body: &[u8]) -> E {
    let push: Push = serde_json::from_slice(body).unwrap();
    serde_json::from_slice(&BASE64_STANDARD.decode(push.message.data).unwrap()).unwrap()
}

async fn answer(body: Bytes) -> StatusCode {
    let entry: Entry = entry(&body);
    std::hint::black_box(entry.proto_payload.resource_name);
    StatusCode::NO_CONTENT
}

/// On one thread, as driftwarden is.
#[tokio::main(flavor = "current_thread")]
pub async fn serve() {
    listen(post(answer)).await;
}

pub async fn listen(audit: MethodRouter) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("listening on http://{}", listener.local_addr().unwrap());
    axum::serve(listener, Router::new().route("/events/audit", audit)).await.unwrap();
}
