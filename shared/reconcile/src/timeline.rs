//! One attribute's reads, writes, states and decisions, as events in order of time.

use driftwarden_model::{
    journal::{SKEW, Window},
    record::{Read, Start},
};
use jiff::{SignedDuration, Timestamp};

use crate::attribution::{Attribute, Writers};

/// Events of one moment come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Event {
    /// From now on, the writer with this index can take effect.
    Begin(usize),
    /// It has done so, or never will.
    End(usize),
    /// A read finds the sighting with this index.
    Read(usize),
    /// An approver accepts that sighting.
    Accept(usize),
    /// An approver lets the revert of that sighting go.
    Approve(usize),
    /// The claim with this index is made.
    Claim(usize),
    /// A state is saved, with this time on it.
    Save(Timestamp),
}

/// The sighting that the first read among these events finds, and the writers that begin before it.
pub(crate) fn next_read(events: &[(Timestamp, Event)]) -> Option<(usize, Writers)> {
    let mut beginning = 0;
    for (_, event) in events {
        match event {
            Event::Begin(index) => beginning |= 1 << index,
            Event::Read(index) => return Some((*index, beginning)),
            _ => {}
        }
    }
    None
}

impl Attribute<'_> {
    /// What ended before this moment has no bearing on the attribute.
    pub fn since(&self) -> Timestamp {
        if self.history.start == Start::Unverified { Timestamp::MIN } else { self.history.since }
    }

    pub fn timeline(&self) -> Vec<(Timestamp, Event)> {
        let reads = self.reads();
        let mut events: Vec<_> = reads.iter().map(|(read, index)| (read.began, Event::Read(*index))).collect();
        for (index, writer) in self.writers.iter().enumerate() {
            // A read takes time, so it can find the value of a write that began after it did.
            let during = reads.iter().find(|(read, _)| (read.began..=read.ended).contains(&writer.earliest));
            events.push((during.map_or(writer.earliest, |(read, _)| read.began), Event::Begin(index)));
            events.push((writer.latest.max(writer.earliest), Event::End(index)));
        }
        for (index, sighting) in self.history.sightings.iter().enumerate() {
            events.extend(sighting.accepted.and_then(|it| it.after).map(|at| (at, Event::Accept(index))));
            events.extend(sighting.approved_at.map(|at| (at, Event::Approve(index))));
        }
        let claims = self.history.claims.iter().enumerate().skip(1);
        events.extend(claims.map(|(index, claim)| (claim.since + SKEW, Event::Claim(index))));
        events.extend(self.saves().map(|saved_at| (saved_at + SKEW, Event::Save(saved_at))));
        events.sort();
        events
    }

    /// The reads that bear on the attribute, each with the sighting that it found.
    fn reads(&self) -> Vec<(Read, usize)> {
        let mut reads = Vec::new();
        for (index, sighting) in self.history.sightings.iter().enumerate() {
            let Window { after, by } = sighting.appeared;
            let found_it = |read: &&Read| {
                read.ended >= by && read.began >= self.since() && sighting.last_read.is_none_or(|it| read.began <= it)
            };
            let kept = Vec::from_iter(self.context.record.reads.iter().filter(found_it).copied());
            // The record drops old reads, but a sighting still says roughly when its first and its last were.
            let is_first_dropped = after >= Some(self.since()) && kept.first().is_none_or(|read| read.ended != by);
            let first = after.filter(|_| is_first_dropped).map(|after| after + SignedDuration::from_nanos(1));
            let last = sighting.last_read.filter(|it| *it >= self.since() && kept.iter().all(|read| read.began != *it));
            let first = first.map(|began| Read { began, ended: by, counter: None });
            let last = last.map(|began| Read { began, ended: began, counter: None });
            reads.extend(first.into_iter().chain(kept).chain(last).map(|read| (read, index)));
        }
        reads
    }
}
