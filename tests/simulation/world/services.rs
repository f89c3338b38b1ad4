//! What an instance calls: the Compute and Storage APIs, the directory and the ticket tracker.

use std::sync::Arc;

use async_trait::async_trait;
use driftwarden_engine::{CloudError, Compact, Directory, Reader, Restoration, Target, Writer, Written};
use driftwarden_notify::{FakeTracker, Unanswered};
use jiff::SignedDuration;
use serde_json::Value;

use super::{
    Call, Method, OPS, OPS_GROUP, Resource, Scene, WARDEN,
    api::{kept, served},
    audit::operation_id,
    bus::{last_read, note_failed_read, note_read},
    history::{Attempt, Ticket},
    instance::Port,
    locked, millis, mins, secs,
};

/// How long a revert's operation is followed.
const PATIENCE: SignedDuration = mins(2);

fn transient(status: u16) -> CloudError {
    CloudError::Transient(format!("the API answered {status}"))
}

fn denied() -> CloudError {
    CloudError::Refused("the API answered 403".into())
}

impl Scene {
    fn read(&self, target: &Target) -> Result<Option<Value>, CloudError> {
        let resource = Resource::named(target.name.as_str());
        if self.strikes(|faults| faults.read_errors) {
            note_failed_read(resource);
            return Err(self.dice.one_of(&[denied(), transient(429), transient(503)]));
        }
        self.tell(|| format!("  reading {resource:?}"));
        note_read(self, resource);
        Ok(locked(&self.documents).get(&resource).map(|document| served(document.clone(), target.iam)))
    }

    /// Starts a revert's operation, or finds the one that the same request started before.
    fn take_revert(self: &Arc<Self>, call: Call, restoration: &Restoration) -> Result<usize, CloudError> {
        let (resource, method) = (call.resource, call.method());
        let is_denied = self.strikes(|faults| faults.denials) || locked(&self.faults).refused == Some(method);
        let (read_at, mut history) = (last_read(self, resource), locked(&self.history));
        let attempt = history.attempts.len();
        let attributes = restoration.attributes.iter();
        let attributes = attributes.filter(|path| Method::writing(resource, &path.steps()[0]) == method);
        history.attempts.push(Attempt {
            resource,
            method,
            at: self.now(),
            read_at,
            attributes: attributes.map(ToString::to_string).collect(),
            request_id: restoration.request_id.clone(),
            denied: is_denied,
        });
        // Cloud Storage takes no request id.
        let repeated = history.writes.iter().position(|write| {
            write.attempt.is_some_and(|earlier| history.attempts[earlier].request_id == restoration.request_id)
                && (&write.call.fields, &write.call.fingerprint) == (&call.fields, &call.fingerprint)
                && !call.is_instant()
        });
        drop(history);
        if is_denied {
            self.tell(|| format!("  {method:?} is denied"));
            return Err(denied());
        }
        if self.strikes(|faults| faults.write_errors) {
            return Err(self.dice.one_of(&[CloudError::Stale, transient(429), transient(503)]));
        }
        if let Some(write) = repeated {
            self.tell(|| format!("  write {write} is sent again"));
            return Ok(write);
        }
        if call.is_stale(&self.document(resource)) {
            return Err(CloudError::Stale);
        }
        let write = if call.is_instant() {
            let write = self.accept(call, Some(attempt));
            self.land(write);
            write
        } else {
            self.start_operation(call, attempt)
        };
        let is_reply_lost = locked(&self.faults).loses_replies;
        if is_reply_lost || self.strikes(|faults| faults.write_errors) { Err(transient(503)) } else { Ok(write) }
    }

    fn start_operation(self: &Arc<Self>, mut call: Call, attempt: usize) -> usize {
        call.fails = self.strikes(|faults| faults.failed_operations);
        let hangs = self.strikes(|faults| faults.hanging_operations);
        let least = locked(&self.faults).operation_time;
        call.takes =
            if hangs { PATIENCE + self.dice.up_to(mins(3)) } else { least + millis(100) + self.dice.up_to(secs(1)) };
        let (scene, operation) = (self.clone(), self.time.wait(call.takes));
        let write = self.accept(call, Some(attempt));
        self.time.spawn(async move {
            operation.await;
            scene.land(write);
        });
        write
    }

    fn at_tracker<T>(&self, work: impl FnOnce(&mut Vec<Ticket>) -> T) -> Result<T, Unanswered> {
        let answered = || if self.strikes(|faults| faults.tracker_errors) { Err(Unanswered) } else { Ok(()) };
        answered()?;
        let answer = work(&mut locked(&self.history).tickets);
        answered().map(|()| answer)
    }
}

#[async_trait]
impl Reader for Port {
    async fn read(&self, target: &Target) -> Result<Option<Value>, CloudError> {
        self.call("read", |scene| scene.read(target)).await
    }

    async fn read_many(&self, targets: &[Target]) -> Vec<Result<Option<Compact>, CloudError>> {
        let read = |scene: &Scene, target| Ok(scene.read(target)?.as_ref().map(Compact::from));
        self.call("read", |scene| targets.iter().map(|target| read(scene, target)).collect()).await
    }

    fn calls_needed(&self, targets: &[Target]) -> usize {
        targets.len()
    }
}

#[async_trait]
impl Writer for Port {
    /// Makes one call for each method, and stops at the first that fails.
    async fn restore(&self, restoration: &Restoration) -> Result<Written, CloudError> {
        let resource = Resource::named(restoration.target.name.as_str());
        let (mut live, restored) = (kept(restoration.live.clone()), kept(restoration.restored.clone()));
        let fields = restoration.attributes.iter().map(|path| (&path.steps()[0], restored[&path.steps()[0]].clone()));
        let mut written = Written { guarded: resource.is_guarded(), ..Written::default() };
        for (index, mut call) in Call::new(WARDEN, resource, fields.collect()).by_method().into_iter().enumerate() {
            if index > 0 {
                // The last call may have changed the guard.
                let fresh = self.call("read", |scene| scene.document(resource)).await;
                if call.fields.as_object().unwrap().keys().any(|field| fresh[field] != live[field]) {
                    return Err(CloudError::Stale);
                }
                live = fresh;
            }
            call.fingerprint = call.method().guard(resource).map(|guard| live[guard].clone());
            let is_instant = call.is_instant();
            let write = self.call("write", |scene| scene.take_revert(call, restoration)).await?;
            if !is_instant {
                written.operations.push(self.follow(write).await?);
            }
        }
        Ok(written)
    }
}

impl Port {
    /// Waits for a write's operation, and returns its id.
    async fn follow(&self, write: usize) -> Result<String, CloudError> {
        let ends = {
            let write = &locked(&self.scene.history).writes[write];
            write.accepted + write.call.takes
        };
        let remaining = self.scene.now().duration_until(ends).max(SignedDuration::ZERO);
        self.scene.time.wait(remaining.min(PATIENCE)).await;
        self.pause().await;
        match &locked(&self.scene.history).writes[write] {
            written if written.ended.is_none() => Err(CloudError::Transient("the operation has not ended".into())),
            written if written.failed && written.call.fails => Err(CloudError::Refused("the operation failed".into())),
            written if written.failed => Err(CloudError::Stale),
            _ => Ok(operation_id(write)),
        }
    }
}

#[async_trait]
impl Directory for Port {
    async fn is_member(&self, group: &str, member: &str) -> Result<bool, CloudError> {
        // Answers come from a cache, and so take no time.
        let fails = self.scene.strikes(|faults| faults.directory_errors);
        locked(&self.scene.history).failed_look_ups += usize::from(fails);
        if fails { Err(transient(503)) } else { Ok((group, member) == (OPS_GROUP, OPS)) }
    }
}

#[async_trait]
impl FakeTracker for Port {
    async fn find(&self, marker: &str) -> Result<Option<String>, Unanswered> {
        let find = |tickets: &mut Vec<Ticket>| tickets.iter().position(|ticket| ticket.marker == marker);
        Ok(self.call("find", |scene| scene.at_tracker(find)).await?.map(|ticket| ticket.to_string()))
    }

    async fn create(&self, marker: &str, subjects: Vec<String>) -> Result<String, Unanswered> {
        let create = |tickets: &mut Vec<Ticket>| {
            self.scene.tell(|| format!("  ticket {} is opened for {subjects:?}", tickets.len()));
            tickets.push(Ticket { marker: marker.to_owned(), subjects, closed: false });
            (tickets.len() - 1).to_string()
        };
        // No stall comes first: a tracker does the work within `Unanswered::LIMIT`, or never.
        self.scene.time.wait(self.scene.dice.up_to(secs(1))).await;
        self.scene.interrupt("create");
        let created = self.scene.at_tracker(create);
        self.pause().await;
        created
    }

    async fn edit(&self, ticket: &str, subjects: Vec<String>) -> Result<(), Unanswered> {
        self.scene.tell(|| format!("  ticket {ticket} is now about {subjects:?}"));
        self.scene.at_tracker(|tickets| tickets[ticket.parse::<usize>().unwrap()].subjects = subjects)
    }

    async fn set_closed(&self, ticket: &str, closed: bool) -> Result<(), Unanswered> {
        self.scene.tell(|| format!("  ticket {ticket} is {}", if closed { "closed" } else { "reopened" }));
        let close = |tickets: &mut Vec<Ticket>| tickets[ticket.parse::<usize>().unwrap()].closed = closed;
        self.call("close", |scene| scene.at_tracker(close)).await
    }
}
