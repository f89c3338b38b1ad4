//! What one write can do to an attribute, at one place in one order of writes.

use driftwarden_model::{
    journal::{SKEW, Window},
    kind::iam::is_iam,
    record::{Revert, RevertStage},
};
use jiff::Timestamp;

use crate::{
    account::{Account, Act, UNREAD, ValueId},
    approval::Lapse,
    attempts::expected_until,
    attribution::{Attribute, Writer, Writers},
    roles::Role,
    timeline::Event,
};

/// A place in an order of writes.
pub(crate) struct Moment {
    pub account: Account,
    /// Those who can have had the last word for the owner, and those who can have had it for on-call.
    pub speakers: [Writers; 2],
    /// The value that the next read finds.
    pub next: ValueId,
    /// Whether the read before that one found another.
    pub is_change: bool,
    /// The writers that can take effect between those two reads.
    pub rivals: Writers,
    /// Those of them that have yet to.
    pub coming: Writers,
    /// Those that can do so now.
    pub running: Writers,
    /// It is no earlier than this.
    pub since: Timestamp,
}

/// The ways in which a write can land.
pub(crate) struct Effects {
    /// How the attribute stands just before.
    pub before: Account,
    pub writes: Vec<(Act, ValueId)>,
    /// Whether it can also land and count for nothing.
    pub may_be_idle: bool,
}

impl<'a> Attribute<'a> {
    /// Whether every order must have the write take effect.
    pub fn is_required(&self, writer: &Writer<'_>) -> bool {
        let is_saved = self.is_saved(writer);
        let is_certain = writer.has_ended && writer.earliest > self.since();
        match (writer.role, writer.value) {
            // An API can store a value in another form than the request's, so that no read ever finds it.
            (Role::Owner, Some(value)) if is_saved || !self.is_claimed() => {
                is_certain && (self.sighted.contains(&value) || self.claimed.contains(&value))
            }
            (Role::Owner, None) => is_certain && is_saved && self.is_claimed() && writer.can_change,
            (_, value) => is_certain && value.is_some(),
        }
    }

    /// When a value first appeared, unless it was there from the start or no read found it.
    fn first_appearance(&self, value: ValueId) -> Option<(Timestamp, Timestamp)> {
        let Window { after, by } = self.history.sightings[self.sighted.iter().position(|it| *it == value)?].appeared;
        Some((after?, by))
    }

    /// Whether a write of the owner's or on-call's ran past an event, and a read later found its value for the first
    /// time. Had it landed and been overwritten by then, someone else would have hit on that value by chance.
    pub fn brings_a_new_value_after(&self, writer: usize, (moment, event): (Timestamp, Event)) -> bool {
        let writer = &self.writers[writer];
        let Some(write) = writer.write.filter(|_| writer.role.is_protected() && writer.has_ended) else { return false };
        let Some((after, by)) = writer.value.and_then(|value| self.first_appearance(value)) else { return false };
        let found_at = self.context.record.reads.iter().find(|read| read.ended == by).map_or(after, |read| read.began);
        let other = match event {
            Event::End(other) if self.writers[other].has_ended => self.writers[other].write,
            _ => None,
        };
        let ran_past = match other {
            // Two entries bear the time of one clock. The write then need only be able to have followed the last read.
            Some(other) => other.at < write.at && after < writer.latest,
            None => moment.max(after) + SKEW < write.at,
        };
        ran_past && moment < found_at
    }

    pub fn act_of(&self, role: Role, writer: &Writer<'_>, value: ValueId) -> Act {
        match role {
            Role::Owner if self.is_claimed() => {
                Act::Owner { is_confirmed: self.is_claimed_after(value, writer.earliest) }
            }
            Role::Owner => Act::Owner { is_confirmed: self.is_announced(writer, value) },
            Role::BreakGlass => Act::BreakGlass,
            Role::Google => Act::Google,
            Role::Driftwarden => Act::Revert,
            Role::Applier | Role::Stranger | Role::Unknown => Act::Stranger,
        }
    }

    pub fn effects(&self, index: usize, moment: &Moment) -> Effects {
        let (writer, mut before) = (&self.writers[index], moment.account);
        if let Some(revert) = writer.revert {
            return self.effects_of_revert(writer, revert, moment);
        }
        // An IAM entry names only what it changed. If its value is live, a write whose entry is missing undid that.
        if is_iam(self.path) && writer.is_explicit() && writer.value == Some(before.live) {
            let other = before.owners_value().filter(|value| *value != before.live);
            before = before.written(Act::Stranger, other.unwrap_or(UNREAD));
        }
        // An overdue write explains only a change that is read. It cannot hide another by bringing back what was there.
        let is_overdue = writer.is_overdue_at(moment.since);
        let mut effects = Effects { before, writes: Vec::new(), may_be_idle: false };
        if is_overdue && !moment.is_change {
            return effects;
        }
        for role in [writer.role].into_iter().chain(writer.may_be_owner.then_some(Role::Owner)) {
            let mut values = self.values_of(writer, role, is_overdue, moment);
            values.retain(|value| *value != before.live || *value == UNREAD);
            if !is_overdue && writer.value.is_none_or(|value| value == before.live) {
                let (may_assert, may_copy) = self.meaning_of_no_change(writer, role, &before, moment);
                values.extend(may_assert.then_some(before.live));
                effects.may_be_idle |= may_copy;
            }
            effects.writes.extend(values.into_iter().map(|value| (self.act_of(role, writer, value), value)));
        }
        effects
    }

    /// The values that a write can set. Of those that its entry leaves open, only a few can matter.
    fn values_of(&self, writer: &Writer<'_>, role: Role, is_overdue: bool, moment: &Moment) -> Vec<ValueId> {
        let Moment { account, next, coming, running, .. } = *moment;
        let is_believed = |asker: &Writer<'_>| self.is_believed(asker, (writer, role), moment);
        let mut askers = self.writers_in(coming).filter(|other| other.value == Some(next));
        match writer.value {
            Some(value) if value != next => Vec::from_iter((!is_overdue).then_some(value)),
            Some(_) => {
                let mut askers = self.writers_in(coming & running).filter(|other| other.value == Some(next));
                let is_a_copy = role == Role::Stranger && !writer.is_explicit() && askers.any(is_believed);
                Vec::from_iter((!is_a_copy).then_some(next))
            }
            None if !writer.can_change => Vec::new(),
            None => {
                let mut values = Vec::from_iter((!askers.any(|it| is_overdue || is_believed(it))).then_some(next));
                if !is_overdue {
                    let is_dismissed = writer.write.is_some_and(|write| write.dismissed);
                    values.extend((!is_dismissed && role != Role::Google).then_some(UNREAD));
                    let owners = account.agreed.iter().chain(self.claimed.iter().skip(1));
                    values.extend(owners.filter(|_| role == Role::Owner));
                }
                values
            }
        }
    }

    /// Whether a request for the next value is taken to have brought it, so that `rival` did not hit on it by chance.
    fn is_believed(&self, asker: &Writer<'_>, (rival, role): (&Writer<'_>, Role), moment: &Moment) -> bool {
        let is_due = asker.likely_end() <= self.context.input.now;
        let is_new = || self.first_appearance(moment.next).is_some_and(|(_, by)| by > moment.since);
        match (asker.role, asker.has_ended) {
            (Role::Owner, true) => true,
            // One that has not ended may fail, so it must be overdue and borne out by the reads.
            (Role::Owner, false) => is_due && !asker.seems_to_have_failed && (moment.is_change || is_new()),
            (Role::BreakGlass, false) => asker.is_explicit() && (!rival.has_ended || (is_due && is_new())),
            (_, false) => false,
            // A request for a whole field can have copied the value from the owner's or on-call's write.
            (_, true) => {
                asker.is_explicit() && (asker.role.is_protected() || !role.is_protected() || self.is_named_by(asker))
            }
        }
    }

    /// Whether a write that changes nothing can make the live value its author's, and whether it can be a mere copy.
    fn meaning_of_no_change(
        &self,
        writer: &Writer<'_>,
        role: Role,
        account: &Account,
        moment: &Moment,
    ) -> (bool, bool) {
        let is_iac = role == Role::Owner && self.is_claimed();
        match role {
            Role::Owner | Role::BreakGlass if writer.is_explicit() => (true, false),
            // A write whose entries are missing can have taken the value away, unless a read had found it first.
            Role::BreakGlass => (moment.is_change && account.live == moment.next && !account.is_ours, true),
            // IaC sends what its code says. A claim that has never changed is no copy, whatever was accepted since.
            _ if is_iac && (account.agreed == Some(account.live) || self.claimed == [account.live]) => (true, false),
            _ if is_iac => (
                writer.value.is_some() || !self.is_saved(writer) || self.is_saved_after_a_revert(writer, account.live),
                true,
            ),
            Role::Owner => (writer.value.is_none(), true),
            _ => (false, true),
        }
    }

    fn effects_of_revert(&self, writer: &Writer<'_>, revert: &Revert, moment: &Moment) -> Effects {
        let Moment { account, speakers, next, rivals, since, .. } = *moment;
        let value = writer.value.unwrap_or(next);
        let read = self.value_at(revert.read_at);
        let is_as_read = read.is_none_or(|read| read == account.live);
        // An overdue call most likely never reached the API, so it explains only what no timely write can.
        let is_strangers = |it: &Writer<'_>| {
            it.role == Role::Stranger && !it.is_overdue_at(since) && it.value.is_none_or(|it| it == next)
        };
        let is_abandoned = revert.stage == RevertStage::Sending
            && expected_until(revert) < since
            && !self.context.has_entry_of(revert);
        let is_needless = is_abandoned && (value != next || self.writers_in(rivals).any(is_strangers));
        let can_land = !is_needless && (is_as_read || !revert.guarded);

        // An approval does not cover what on-call has set since, or another value of the owner's.
        let fits_approval = self.is_approved_revert(writer)
            && !self.has_lost_an_owners_write(value, moment)
            && (is_as_read || account.standing().or(account.word.map(|word| word.value)) == read);
        let lapse = self.lapse((revert, value), &account, speakers);
        let may_be_approved = fits_approval && lapse != Lapse::Certain;
        let may_be_unapproved = !fits_approval || lapse != Lapse::Never;
        let changes = value != account.live;
        let acts = [(may_be_approved, Act::ApprovedRevert), (may_be_unapproved && changes, Act::Revert)];
        let writes = acts.into_iter().filter(|(may_be, _)| can_land && *may_be).map(|(_, act)| (act, value)).collect();
        Effects { before: account, writes, may_be_idle: can_land && may_be_unapproved && !changes }
    }
}
