//! Pub/Sub: each delivery goes to any instance, again and again until one acknowledges it.

use std::{cell::RefCell, sync::Arc};

use async_trait::async_trait;
use driftwarden_engine::{
    Message, Outgoing, Refusal, Relay, backoff,
    store::{Batch, Expect, Store, StoreError},
};
use driftwarden_model::rollout::Announcement;
use driftwarden_sweep::Depth;
use jiff::{SignedDuration, Timestamp};

use super::{Dice, Entry, Resource, Scene, history::Read, instance::Port, locked};

#[derive(Clone, Debug)]
pub enum Job {
    /// A write's number, and which of its entries.
    Entry(usize, Entry),
    /// The event's number, and the event.
    Rollout(usize, Announcement),
    StateChanged,
    Message(Message),
    Sweep(Depth),
}

/// What one attempt at a job has done so far.
#[derive(Default)]
struct Progress {
    entry: Option<(usize, Entry)>,
    /// Whether it has been given entries from the log.
    has_searched: bool,
    /// Its last read of each resource.
    reads: [Option<usize>; Resource::ALL.len()],
}

tokio::task_local!(static PROGRESS: RefCell<Progress>);

pub fn note_read(scene: &Scene, resource: Resource) {
    let reads = &mut locked(&scene.history).reads;
    let _ = PROGRESS.try_with(|progress| progress.borrow_mut().reads[resource as usize] = Some(reads.len()));
    reads.push(Read { resource, at: scene.now(), kept: None, is_blind: false });
}

/// The rest of the running job, which rests on the same reads.
pub fn continued<T>(rest: impl Future<Output = T>) -> impl Future<Output = T> {
    let reads = PROGRESS.with(|progress| progress.borrow().reads);
    PROGRESS.scope(Progress { reads, ..Progress::default() }.into(), rest)
}

pub fn note_search() {
    PROGRESS.with(|progress| progress.borrow_mut().has_searched = true);
}

/// What the running job stores next does not rest on its earlier read.
pub fn note_failed_read(resource: Resource) {
    let _ = PROGRESS.try_with(|progress| progress.borrow_mut().reads[resource as usize] = None);
}

/// Notes that the running job has failed to read the source.
pub fn note_blindness(scene: &Scene) {
    let reads = PROGRESS.try_with(|progress| progress.borrow().reads).unwrap_or_default();
    reads.into_iter().flatten().for_each(|read| locked(&scene.history).reads[read].is_blind = true);
}

pub fn last_read(scene: &Scene, resource: Resource) -> Option<Timestamp> {
    let read = PROGRESS.with(|progress| progress.borrow().reads[resource as usize])?;
    Some(locked(&scene.history).reads[read].at)
}

/// Notes that the running job has stored a resource's record.
pub fn note_stored(scene: &Scene, resource: Resource, body: &str) {
    let (now, mut history) = (scene.now(), locked(&scene.history));
    // An operator's command is no job.
    let _ = PROGRESS.try_with(|progress| {
        let Progress { entry, has_searched, reads } = *progress.borrow();
        if let Some(read) = reads[resource as usize] {
            history.reads[read].kept.get_or_insert(now);
            let read_at = history.reads[read].at;
            for request_id in body.split(r#""request_id":""#).skip(1).filter_map(|rest| rest.split('"').next()) {
                history.intents.entry(request_id.to_owned()).or_insert(read_at);
            }
        }
        if let Some((write, entry)) = entry {
            history.writes[write].hear(entry, now);
        }
        if has_searched {
            history.hear_journal(body, now);
        }
    });
}

impl Scene {
    /// Delivers a job after a delay, and perhaps twice.
    pub fn publish(self: &Arc<Self>, job: Job, delay: impl Fn() -> SignedDuration) {
        self.publish_by(job, &self.dice, delay);
    }

    pub fn publish_by(self: &Arc<Self>, job: Job, dice: &Dice, delay: impl Fn() -> SignedDuration) {
        let double = self.strikes_by(dice, |faults| faults.doubles).then(|| job.clone());
        for job in [job].into_iter().chain(double) {
            let (scene, delay) = (self.clone(), self.time.wait(delay()));
            self.time.spawn(async move {
                delay.await;
                scene.deliver(job).await;
            });
        }
    }

    /// Returns once the job is acknowledged.
    pub async fn deliver(self: &Arc<Self>, job: Job) {
        let entry = if let Job::Entry(write, entry) = job { Some((write, entry)) } else { None };
        if let Some((write, _)) = entry {
            locked(&self.history).writes[write].delivered.get_or_insert(self.now());
        }
        for failures in 0.. {
            self.tell(|| match &job {
                Job::Message(Message::Report { .. }) => String::new(),
                Job::Rollout(_, event) => format!("  delivering rollout {} {:?}", event.rollout, event.stage),
                job => format!("  delivering {job:?}"),
            });
            let (instance, progress) = (self.any_instance(), Progress { entry, ..Progress::default() });
            match PROGRESS.scope(progress.into(), instance.attempt(&job)).await {
                Some(Ok(())) => break,
                Some(Err(Refusal::Never(why))) => panic!("{job:?} was refused for good: {why}"),
                Some(Err(Refusal::Store(_))) | None => self.time.wait(backoff(failures.min(4))).await,
            }
        }
        let (now, mut history) = (self.now(), locked(&self.history));
        match job {
            Job::Entry(write, entry) => history.writes[write].hear(entry, now),
            Job::Rollout(event, _) => _ = history.events[event].heard.get_or_insert(now),
            _ => {}
        }
    }
}

#[async_trait]
impl Relay for Port {
    async fn send(&self, stored: Vec<Outgoing>) {
        let published = self.call("publish", |scene| {
            let mut published = Batch::default();
            for Outgoing { id, message, .. } in stored {
                if scene.strikes(|faults| faults.publish_errors) {
                    continue;
                }
                if let Some(story) = &scene.story {
                    locked(story).messages.push(message.clone());
                }
                let longest = locked(&scene.faults).message_delay;
                scene.publish(Job::Message(message), || scene.dice.up_to(longest));
                published.delete::<Outgoing>(id, Expect::Anything);
            }
            published
        });
        // What is not deleted is published again.
        let _ = self.commit(published.await).await;
    }

    async fn drain(&self) -> Result<(), StoreError> {
        let left: Vec<Outgoing> = self.call("query", |scene| locked(&scene.tables).all()).await;
        if !left.is_empty() {
            self.send(left).await;
        }
        Ok(())
    }
}
