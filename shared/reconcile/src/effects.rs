//! What one write can do to an attribute, at one place in one order of writes.

use driftwarden_model::{
    journal::{SKEW, Window},
    kind::iam::is_iam,
    record::{Revert, RevertStage},
};
use jiff::Timestamp;

use crate::{
    account::{Account, Act, UNREAD, ValueId},
    attempts::expected_until,
    attribution::{Attribute, Writer, Writers},
    roles::Role,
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

    /// Whether a write of the owner's or on-call's ran past this moment, and a read later found its value for the first
    /// time. Had it landed and been overwritten by then, someone else would have hit on that value by chance.
    pub fn brings_a_new_value_after(&self, writer: usize, moment: Timestamp) -> bool {
        let writer = &self.writers[writer];
        let Some(write) = writer.write.filter(|_| writer.role.is_protected() && writer.has_ended) else { return false };
        let first = self.sighted.iter().position(|value| Some(*value) == writer.value);
        let Some(Window { after: Some(after), by }) = first.map(|it| self.history.sightings[it].appeared) else {
            return false;
        };
        let found_at = self.context.record.reads.iter().find(|read| read.ended == by).map_or(after, |read| read.began);
        moment.max(after) < write.at - SKEW && moment < found_at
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
        let Moment { account, next, coming, running, since, .. } = *moment;
        // Nobody hits by chance on the value that another request is about to bring. One that has not ended may fail.
        // It is believed against a write that may have failed too, or once it is overdue, if its value is a new one.
        let is_borne_out = |it: &Writer<'_>| {
            let first = self.history.sightings.iter().zip(&self.sighted).find(|(_, sighted)| **sighted == next);
            it.likely_end() <= self.context.input.now
                && first.is_some_and(|(first, _)| first.appeared.after.is_some() && first.appeared.by > since)
        };
        let is_believed = |it: &Writer<'_>| match it.has_ended {
            true => it.role == Role::Owner || it.is_explicit(),
            false if it.role == Role::Owner => is_borne_out(it),
            false => it.role == Role::BreakGlass && it.is_explicit() && (!writer.has_ended || is_borne_out(it)),
        };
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
        // An overdue call most likely never reached the API, so it explains only what nothing else can.
        let is_strangers = |it: &Writer<'_>| it.role == Role::Stranger && it.value.is_none_or(|it| it == next);
        let is_abandoned = revert.stage == RevertStage::Sending
            && expected_until(revert) < since
            && !self.context.has_entry_of(revert);
        let is_needless = is_abandoned && (value != next || self.writers_in(rivals).any(is_strangers));
        let can_land = !is_needless && (is_as_read || !revert.guarded);

        // An approval does not cover what on-call has set since, or another value of the owner's.
        let fits_approval = self.is_approved_revert(writer)
            && !self.has_lost_an_owners_write(value, moment)
            && (is_as_read || account.standing().or(account.word.map(|word| word.value)) == read);
        // Orders with different speakers go on as one, so the revert can be approved in some of them and not in others.
        let [owners, on_call] = speakers;
        let dissenters = if account.owners_value() == Some(value) { 0 } else { owners };
        let has_lapsed = |speakers: Writers| speakers != 0 && self.later_speakers(revert, speakers) == speakers;
        let may_be_approved = fits_approval && !has_lapsed(dissenters) && !has_lapsed(on_call);
        let may_be_unapproved = !fits_approval || self.later_speakers(revert, dissenters | on_call) != 0;
        let changes = value != account.live;
        let acts = [(may_be_approved, Act::ApprovedRevert), (may_be_unapproved && changes, Act::Revert)];
        let writes = acts.into_iter().filter(|(may_be, _)| can_land && *may_be).map(|(_, act)| (act, value)).collect();
        Effects { before: account, writes, may_be_idle: can_land && may_be_unapproved && !changes }
    }
}
