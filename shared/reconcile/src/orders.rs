//! Every order in which the known writes can have taken effect, given what the reads found.
//!
//! Audit entries give a write's time only roughly, and often not its value. So each write is tried at every place
//! that its times allow, with every value that can matter, and a read strikes out the orders that contradict it.
//! Orders that have come to the same [`Account`] go on as one, which keeps their number small.

use std::collections::{BTreeMap, btree_map::Entry};

use driftwarden_model::{journal::SKEW, record::Start};
use jiff::Timestamp;

use crate::{
    account::{Account, Act, UNREAD, ValueId, Word},
    approval::Lapse,
    attribution::{Attribute, Writer, Writers, members},
    effects::{Effects, Moment},
    evidence::Freshness,
    timeline::{Event, next_read},
};

/// Each write that must take effect doubles the orders while it runs. Any past so many at a time may be left out
/// of an order, which can only add to the doubt.
const MOST_REQUIRED: u32 = 4;

/// Who can be behind each part of an [`Account`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Authors {
    pub live: Writers,
    pub owners_value: Writers,
    pub fix: Writers,
    /// Those that have taken effect in every order that led here, and in some.
    pub landed: Writers,
    may_have_landed: Writers,
    /// Whether every such order needs a write whose entries are missing, where another order does without.
    needs_an_unheard_write: bool,
}

/// By how the attribute stands, and which of the writes that must take effect have yet to.
type Orders = BTreeMap<(Account, Writers), Authors>;

/// What the orders that are left have to say.
#[derive(Default)]
pub(crate) struct Survey {
    /// How the attribute can stand now.
    pub accounts: Vec<(Account, Authors)>,
    /// For each sighting, the writers that can have set it.
    pub candidates: Vec<Writers>,
    /// The sighting in which the last value appeared that all orders expected.
    pub agreed: Option<usize>,
    /// For each sighting, the read since which all orders were calm, and whether they were so by an acceptance.
    pub calm: Vec<Option<(Timestamp, bool)>>,
    /// The writers that had a part in any of this.
    pub witnesses: Writers,
}

struct Search<'s, 'a> {
    attribute: &'s Attribute<'a>,
    orders: Orders,
    running: Writers,
    /// Those of them that must take effect.
    required: Writers,
    /// Those that have ended since the last read.
    ended: Writers,
    /// Up to when the running writes have been tried.
    tried_until: Timestamp,
    /// The value that the last read found.
    last_read: Option<ValueId>,
}

/// Returns whether it adds anything to the orders.
fn join(orders: &mut Orders, key: (Account, Writers), new: Authors) -> bool {
    match orders.entry(key) {
        Entry::Vacant(place) => _ = place.insert(new),
        Entry::Occupied(mut place) => {
            let old = *place.get();
            let joined = Authors {
                live: old.live | new.live,
                owners_value: old.owners_value | new.owners_value,
                fix: old.fix | new.fix,
                landed: old.landed & new.landed,
                may_have_landed: old.may_have_landed | new.may_have_landed,
                needs_an_unheard_write: old.needs_an_unheard_write && new.needs_an_unheard_write,
            };
            return place.insert(joined) != joined;
        }
    }
    true
}

impl Authors {
    fn after(mut self, act: Act, writer: Writers, changes: bool) -> Self {
        self.live = if changes { writer } else { self.live | writer };
        match act {
            Act::Owner { .. } => self.owners_value = writer,
            Act::BreakGlass => self.fix = writer,
            _ => {}
        }
        self
    }
}

impl Attribute<'_> {
    pub fn try_every_order(&self) -> Survey {
        let (count, events) = (self.history.sightings.len(), self.timeline());
        let mut found = Survey { candidates: vec![0; count], calm: vec![None; count], ..Survey::default() };
        let mut search = Search::new(self);
        found.agreed = search.accounts().all(|account| account.expected().is_some()).then_some(0);
        let mut last = None;
        for (place, &(at, event)) in events.iter().enumerate() {
            // Whatever can happen between two reads of one value can also have happened before the first.
            if last.replace(event) == Some(event) {
                search.tried_until = at;
                continue;
            }
            if let Some((next, beginning)) = next_read(&events[place..]).filter(|_| !matches!(event, Event::Begin(_))) {
                search.try_running_writes(self.sighted[next], search.running | beginning);
                search.tried_until = at;
            }
            search.take(event, at);
            for awaited in members(search.running).filter(|it| self.brings_a_new_value_after(*it, (at, event))) {
                search.keep(|_, _, authors| authors.landed & (1 << awaited) == 0);
            }
            if let Event::Read(index) | Event::Accept(index) = event {
                search.note(index, at, &mut found);
            }
        }
        found.accounts = search.orders.into_iter().map(|((account, _), authors)| (account, authors)).collect();
        found
    }
}

impl<'s, 'a> Search<'s, 'a> {
    fn new(attribute: &'s Attribute<'a>) -> Self {
        let (first, claim) = (attribute.sighted[0], attribute.claimed.first().copied());
        let at_rest = Account { live: first, agreed: Some(first), ..Account::default() };
        let accounts = match (attribute.history.start, claim) {
            (Start::Accepted, Some(_)) => vec![Account { agreed: claim, accepted: Some(first), ..at_rest }],
            (Start::Unverified, Some(value)) => {
                let word = Some(Word { value, is_confirmed: true });
                Vec::from([first, UNREAD].map(|live| Account { live, word, ..Account::default() }))
            }
            // An owner with no source starts from whatever is live.
            _ => vec![at_rest],
        };
        let orders = accounts.into_iter().map(|account| ((account, 0), Authors::default())).collect();
        let last_read = (attribute.history.start != Start::Unverified).then_some(first);
        Self { attribute, orders, running: 0, required: 0, ended: 0, tried_until: Timestamp::MIN, last_read }
    }

    fn accounts(&self) -> impl Iterator<Item = &Account> {
        self.orders.keys().map(|(account, _)| account)
    }

    fn change(&mut self, change: impl Fn(&mut Account, &mut Writers, &mut Authors)) {
        for ((mut account, mut owed), mut authors) in std::mem::take(&mut self.orders) {
            change(&mut account, &mut owed, &mut authors);
            join(&mut self.orders, (account, owed), authors);
        }
    }

    /// Strikes out the orders that do not fit, unless none does.
    fn keep(&mut self, fits: impl Fn(&Account, Writers, &Authors) -> bool) {
        let any = self.orders.iter().any(|((account, owed), authors)| fits(account, *owed, authors));
        self.orders.retain(|(account, owed), authors| !any || fits(account, *owed, authors));
    }

    fn take(&mut self, event: Event, at: Timestamp) {
        let attribute = self.attribute;
        let history = attribute.history;
        match event {
            Event::Begin(index) => {
                self.running |= 1 << index;
                if self.required.count_ones() < MOST_REQUIRED && attribute.is_required(&attribute.writers[index]) {
                    self.required |= 1 << index;
                    self.change(|_, owed, _| *owed |= 1 << index);
                }
            }
            Event::End(index) => {
                let writer: Writers = 1 << index;
                if self.required & writer != 0 {
                    self.keep(|_, owed, _| owed & writer == 0);
                    self.change(|_, owed, _| *owed &= !writer);
                }
                (self.running, self.required) = (self.running & !writer, self.required & !writer);
                self.ended |= writer;
            }
            Event::Read(index) => {
                let value = attribute.sighted[index];
                let writers = self.running | self.ended;
                (self.last_read, self.ended) = (Some(value), 0);
                let mut orders = self.orders.iter();
                if !orders.any(|((account, _), authors)| account.live == value && !authors.needs_an_unheard_write) {
                    self.assume_an_unheard_write(index);
                    self.change(|_, _, authors| authors.needs_an_unheard_write = false);
                }
                self.keep(|account, _, _| account.live == value);
                self.take_approved(value, writers);
                // What a write with no value seems to have done can be the work of one whose entries are missing.
                // That is not said of a revert, which would then be enough to explain the next change and have it undone.
                let is_vague =
                    |it: &Writer<'_>| it.value.is_none() && it.revert.is_none() && !attribute.is_vouched_for(it);
                let vague: Writers =
                    members(self.running).filter(|at| is_vague(&attribute.writers[*at])).map(|at| 1 << at).sum();
                self.change(|account, _, authors| {
                    (*account, authors.landed) = (account.read(), authors.landed & !vague)
                });
            }
            Event::Accept(index) => {
                let (value, decided_at) = (attribute.sighted[index], history.sightings[index].accepted.map(|it| it.by));
                let has_other_claim = attribute.claim_at(decided_at.unwrap_or(at)).is_some_and(|claim| claim != value);
                self.change(|account, _, authors| {
                    (*account, authors.owners_value) = (account.accepting(value, has_other_claim), 0);
                });
            }
            Event::Approve(index) => {
                self.change(|account, _, _| *account = account.approving(attribute.sighted[index]))
            }
            Event::Claim(index) => {
                let since = history.claims[index].since;
                let mut acceptances = history.sightings.iter().filter_map(|sighting| sighting.accepted);
                let is_overruled = acceptances.any(|it| it.after <= Some(at) && since <= it.by);
                let may_be_a_copy = is_overruled || attribute.may_be_a_copy(index);
                self.change(|account, _, _| *account = account.claiming(attribute.claimed[index], may_be_a_copy));
            }
            // A run saves what it read after its writes, so state would have a value of theirs that stayed.
            Event::Save(saved_at) => {
                // One that still holds the lock may only have saved part of its work.
                let is_final = attribute.source < Freshness::Applying || attribute.saves().any(|it| it > saved_at);
                let Some(claim) = attribute.claim_at(saved_at).filter(|_| is_final) else { return };
                let is_saved = |it: &Writer<'_>| it.write.is_some_and(|write| it.has_ended && write.at <= saved_at);
                self.keep(|account, _, authors| {
                    let is_live = account.word.is_some_and(|word| word.value == account.live);
                    let is_ended = attribute.writers_in(authors.live).all(is_saved);
                    let is_theirs = authors.live != 0 && authors.live & !authors.owners_value == 0;
                    !(is_live && is_theirs && is_ended) || account.live == claim
                });
            }
        }
    }

    /// A claim whose write was approved is agreed once a read finds it, even if someone else's write got there first.
    fn take_approved(&mut self, value: ValueId, writers: Writers) {
        let attribute = self.attribute;
        let approved = attribute.writers_in(writers).filter(|it| attribute.is_approved_revert(it));
        for revert in approved.filter(|it| it.value == Some(value)).filter_map(|it| it.revert) {
            self.change(|account, _, authors| {
                let lapse = attribute.lapse((revert, value), account, [authors.owners_value, authors.fix]);
                if lapse == Lapse::Never && attribute.claim_at(revert.sent_at) == Some(value) {
                    *account = account.written(Act::ApprovedRevert, value);
                }
            });
        }
    }

    /// The known writes cannot account for a read, so an entry is missing. Either that write set the value, or it did
    /// what another was taken to have done. It was the owner's if nobody else is known to have written and a new claim
    /// has the value.
    fn assume_an_unheard_write(&mut self, index: usize) {
        let attribute = self.attribute;
        let (value, appeared) = (attribute.sighted[index], attribute.history.sightings[index].appeared);
        let fits = |it: &Writer<'_>| it.can_change && it.overlaps(appeared) && it.value.is_none_or(|it| it == value);
        let known = attribute.writers.iter().enumerate().filter(|(_, writer)| writer.write.is_some() && fits(writer));
        let mut acts: Vec<_> = known.map(|(at, it)| (attribute.act_of(it.role, it, value), 1 << at)).collect();
        let mut claims = attribute.history.claims.iter().zip(&attribute.claimed).skip(1);
        let is_claimed = claims.any(|(claim, claimed)| *claimed == value && Some(claim.since + SKEW) >= appeared.after);
        let is_owners = is_claimed && acts.iter().all(|(act, _)| matches!(act, Act::Owner { .. }));
        acts.push((if is_owners { Act::Owner { is_confirmed: true } } else { Act::Stranger }, 0));
        for ((account, owed), authors) in Vec::from_iter(self.orders.extract_if(.., |(it, _), _| it.live != value)) {
            for &(act, writer) in &acts {
                join(&mut self.orders, (account.written(act, value), owed), authors.after(act, writer, true));
            }
        }
    }

    /// Adds every order in which the running writes can take effect before the next read.
    fn try_running_writes(&mut self, next: ValueId, coming: Writers) {
        let (running, is_change) = (self.running, self.last_read != Some(next));
        let since = self.tried_until.max(self.attribute.since());
        let rivals = self.ended | coming;
        let mut untried = if running == 0 { Vec::new() } else { Vec::from_iter(self.orders.keys().copied()) };
        while let Some(key @ (account, owed)) = untried.pop() {
            let authors = self.orders[&key];
            let (coming, speakers) = (coming & !authors.may_have_landed, [authors.owners_value, authors.fix]);
            let moment = Moment { account, speakers, next, is_change, rivals, coming, running, since };
            for index in members(owed | (running & !authors.landed)) {
                let writer: Writers = 1 << index;
                let Effects { before, writes, may_be_idle } = self.attribute.effects(index, &moment);
                let (landed, may_have_landed) = (authors.landed | writer, authors.may_have_landed | writer);
                let authors = Authors { landed, may_have_landed, ..authors };
                let needs_an_unheard_write = authors.needs_an_unheard_write || before != account;
                let written = writes.into_iter().map(|(act, value)| {
                    let authors = Authors { needs_an_unheard_write, ..authors };
                    (before.written(act, value), authors.after(act, writer, value != before.live || value == UNREAD))
                });
                let idle = (may_be_idle && owed & writer != 0).then_some((account, authors));
                for (account, authors) in written.chain(idle) {
                    if join(&mut self.orders, (account, owed & !writer), authors) {
                        untried.push((account, owed & !writer));
                    }
                }
            }
        }
    }

    /// Notes what the orders say at a read or an acceptance of a sighting.
    fn note(&self, index: usize, at: Timestamp, found: &mut Survey) {
        let value = self.attribute.sighted[index];
        for ((account, _), authors) in &self.orders {
            // At an acceptance, unlike a read, another value can be live.
            found.candidates[index] |= if account.live == value { authors.live } else { 0 };
            found.witnesses |= authors.live | authors.owners_value | authors.fix;
        }
        if self.accounts().all(|account| account.expected() == Some(value)) {
            found.agreed = found.agreed.filter(|agreed| self.attribute.sighted[*agreed] == value).or(Some(index));
        }
        let is_accepted = self.accounts().any(|account| account.accepted.is_some());
        // A history that starts with an acceptance takes its first claim for the owner's value.
        let claim = self.attribute.claim_at(at);
        let fits_claim = |it: &Account| it.accepted.is_none() || claim.is_none() || it.agreed == claim;
        // In a history that started here, a write that has landed and not ended could land again.
        let is_midway = self.orders.values().any(|authors| authors.landed & self.running != 0);
        // It would also forget whose later write an approved revert must not overrule.
        let awaits_a_revert = self.attribute.writers_in(self.running).any(|it| self.attribute.is_approved_revert(it));
        let is_calm =
            !is_midway && !awaits_a_revert && self.accounts().all(|account| account.is_calm() && fits_claim(account));
        found.calm[index] = is_calm.then(|| (found.calm[index].map_or(at, |(since, _)| since), is_accepted));
    }
}
