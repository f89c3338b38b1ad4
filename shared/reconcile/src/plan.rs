//! Safety rules 2, 6, 7 and 8: what a revert would write, what limits it, and which API call goes next.

use std::collections::{BTreeMap, BTreeSet};

use driftwarden_model::{
    AttrPath,
    claims::is_element,
    controls::Lane,
    digest::holds_digest,
    finding::{Change, Reason},
    kind::{Edit, Tier, iam::is_iam},
    policy::Limits as PolicyLimits,
    record::{Breaker, Restored, Revert, RevertStage, Warrant},
};
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use crate::{
    Context, Live, attempts,
    attribution::Writer,
    case::Case,
    crossing,
    draft::{Draft, Drafts},
    evidence::{Baseline, Limits, OwnedBy},
    observed::Observed,
    roles::Role,
};

/// How long a revert counts towards the breakers.
pub(crate) const DAY: SignedDuration = SignedDuration::from_hours(24);
/// So many reverts of one attribute within so long trip its breaker.
const ATTRIBUTE_LIMITS: [(usize, SignedDuration); 2] = [(3, SignedDuration::from_mins(10)), (5, DAY)];
/// A resource's breaker also trips at this many calls for each revert that it allows, which bounds the record.
pub(crate) const CALLS_A_REVERT: usize = 4;

/// One API call that every safety rule allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// The live document with the expected values put back.
    pub document: Value,
    /// The attributes in which that differs from the live one.
    pub paths: Vec<AttrPath>,
    /// What it ends, by the path of each history.
    pub attributes: BTreeMap<AttrPath, Restored>,
    /// When the change that it undoes was first seen.
    pub change_seen_at: Timestamp,
    /// The request id of an attempt with an unknown outcome, if this is the same call again.
    pub repeats: Option<String>,
    /// The fleet's budget to draw on, if it needs one.
    pub lane: Option<Lane>,
}

impl<'a> Case<'a> {
    fn warrant(&self) -> Warrant {
        match &self.evidence {
            evidence if evidence.is_approved => Warrant::Approval,
            evidence if evidence.is_overwritten => Warrant::PutBack,
            _ => Warrant::Policy,
        }
    }

    fn lane(&self) -> Option<Lane> {
        let lane = Lane::of(self.evidence.severity(), self.evidence.exposure.map(|it| it.exposure));
        (self.warrant() == Warrant::Policy).then_some(lane)
    }

    /// The expected value as the API gave it when it was last live.
    fn seen_raw(&self) -> Option<Option<Value>> {
        let seen = self.attribute.history.sightings.iter().rfind(|sighting| sighting.value == *self.expected);
        seen.filter(|_| self.evidence.baseline != Baseline::NeverSeen).map(|seen| seen.raw.clone())
    }

    /// The last call that wrote the attribute, unless someone has changed it since.
    fn unanswered_call(&self) -> Option<&'a Revert> {
        let attribute = &self.attribute;
        let last =
            attribute.context.record.reverts.iter().rfind(|revert| revert.attributes.contains_key(self.path()))?;
        // Any of the attempts can be the one that took effect.
        let read_at = attribute.context.record.reverts.iter().find(|it| it.request_id == last.request_id)?.read_at;
        let live = attribute.digests.last()?;
        let mut others =
            attribute.writers.iter().filter(|it| !matches!(it.role, Role::Owner | Role::Google | Role::Driftwarden));
        let has_landed_since = |writer: &Writer<'_>| match writer.has_ended {
            true => writer.latest > read_at,
            // The call may still be running and a repeat is harmless, so a write that may have failed changes nothing.
            false => last.stage != RevertStage::Sending && writer.earliest > read_at,
        };
        let is_changed = attribute.history.live().appeared.by > last.sent_at
            || others.any(|writer| writer.may_have_set(live) && has_landed_since(writer));
        // An approver who sees the change after a call has ended asks for a new one.
        let is_spent = last.forgiven || attribute.history.live().approved_at > Some(last.until);
        let is_open = last.stage == RevertStage::Sending || (last.stage == RevertStage::Written && !is_spent);
        (is_open && !is_changed && *last.attributes[self.path()].expected() == self.difference().expected)
            .then_some(last)
    }
}

impl<'a> Context<'a> {
    /// Completes the evidence of each case that may be reverted, and chooses the next call.
    pub(crate) fn plan(&self, cases: &mut [Case<'a>]) -> Option<Call> {
        let is_drift = |case: &Case<'_>| case.evidence.differs && case.is_live && !case.is_within_element;
        let wants_revert = |case: &Case<'_>| case.evidence.wants_revert() && case.evidence.owned_by == OwnedBy::Owner;
        let mut due: Vec<_> =
            (0..cases.len()).filter(|at| is_drift(&cases[*at]) && wants_revert(&cases[*at])).collect();
        let Some(observed) = self.observed.filter(|_| !due.is_empty()) else {
            // What differs is the resource's existence.
            return due.into_iter().filter_map(|at| self.revive(&mut cases[at])).last();
        };
        let edits = cases.iter().map(|case| is_drift(case).then(|| self.edits(observed, case, cases)).flatten());
        let drafts = Drafts::new(&self.record.name, observed, edits.collect());
        for &at in &due {
            let (case, edits) = (&mut cases[at], drafts.edits(at));
            let is_secret =
                holds_digest(case.expected) || edits.into_iter().flatten().any(|(_, raw)| raw.iter().any(holds_digest));
            let refusal = (is_secret.then_some(Reason::Sensitive))
                .or_else(|| drafts.refusal(at, case, &drafts.expected))
                .or(edits.is_none().then_some(Reason::Unsupported));
            self.note_limits(case, refusal, observed.kind.traits(drafts.path(at, case)).disruptive);
        }
        due.retain(|at| cases[*at].evidence.limits.refusal.is_none());
        // Reverting only some attributes can be unsafe where reverting all of them is not.
        let mut draft = drafts.draft(&due, cases);
        loop {
            draft.widening.iter().for_each(|at| cases[*at].evidence.limits.widens = true);
            let count = due.len();
            due.retain(|at| cases[*at].verdict().allows_write());
            if due.len() == count {
                for at in &due {
                    cases[*at].evidence.limits.refusal = drafts.refusal(*at, &cases[*at], &draft.document);
                }
                due.retain(|at| cases[*at].evidence.limits.refusal.is_none());
            }
            if due.len() == count {
                break;
            }
            draft = drafts.draft(&due, cases);
        }
        crossing::wait_for_neighbours(&due, cases);
        let (mut chosen, whole) = self.next_call(&due, cases, &drafts, observed)?;
        let is_safe = |draft: &Draft, chosen: &[usize]| {
            draft.widening.is_empty()
                && chosen.iter().all(|at| drafts.refusal(*at, &cases[*at], &draft.document).is_none())
        };
        if chosen != due {
            draft = drafts.draft(&chosen, cases);
            if !is_safe(&draft, &chosen) {
                (draft, chosen) = (drafts.draft(&whole, cases), whole);
                chosen.retain(|at| !draft.widening.contains(at));
            }
        }
        (!chosen.is_empty()).then(|| self.call(draft, &chosen, cases, &drafts))
    }

    /// The call that brings back a resource which was only switched off. Any other is never made or deleted.
    fn revive(&self, case: &mut Case<'a>) -> Option<Call> {
        let switch = match (self.input.live, case.change) {
            (Live::Gone { kind }, Change::Deleted) => Some(kind).zip(kind.reviving_attribute()),
            _ => None,
        };
        let Some((kind, switch)) = switch else {
            case.evidence.limits.refusal = Some(Reason::Immutable);
            return None;
        };
        self.note_limits(case, None, kind.traits(&switch).disruptive);
        let (limits, now) = (&case.evidence.limits, self.input.now);
        let is_ready = limits.confirming_until.is_none()
            && limits.retry.is_none_or(|retry| attempts::next_attempt(retry).is_some_and(|at| at <= now))
            && !self.record.reverts.iter().any(|revert| revert.is_leased(now));
        let restored = Restored::new(case.difference().expected, case.finding_id(), case.warrant());
        (is_ready && case.verdict().allows_write()).then(|| Call {
            document: Value::Null,
            paths: vec![switch],
            attributes: BTreeMap::from([(AttrPath::ROOT, restored)]),
            change_seen_at: case.actual().appeared.by,
            repeats: case.unanswered_call().map(|call| call.request_id.clone()),
            lane: case.lane(),
        })
    }

    /// `None` if there is no way to give the expected value. One that was never seen live needs an approver.
    pub(crate) fn edits(&self, observed: &Observed<'_>, case: &Case<'a>, cases: &[Case<'a>]) -> Option<Vec<Edit>> {
        if let Some(seen) = case.exposure_seen() {
            return Some(vec![self.containment(observed, case, seen)?]);
        }
        let path = Some(case.path()).filter(|path| !path.is_root())?;
        let raw = match case.seen_raw() {
            _ if case.expected.is_null() => None,
            Some(raw) => raw,
            None if is_element(case.expected) => return None,
            None => Some(observed.kind.denormalise(&self.record.name, path, case.expected)?),
        };
        let mut edits = vec![(path.clone(), raw)];
        if is_element(case.expected) {
            // An element comes back as it was last read, so a field that had drifted by then is put right as well.
            for field in cases.iter().filter(|it| it.is_within_element && it.is_live && path.covers(it.path())) {
                let last = field.attribute.digest_at(case.actual().appeared.after?);
                if last != Some(&field.difference().expected) {
                    edits.push((field.path().clone(), field.seen_raw()?));
                }
            }
        }
        Some(edits)
    }

    fn note_limits(&self, case: &mut Case<'a>, refusal: Option<Reason>, is_disruptive: bool) {
        let (now, unanswered) = (self.input.now, case.unanswered_call());
        // Reads can lag a write, and the entry of whoever changed the value back can be late.
        let written = unanswered.filter(|call| call.stage == RevertStage::Written);
        let read_after =
            |call: &Revert| self.record.reads.iter().find(|it| it.began >= call.until).map_or(now, |it| it.began);
        let gives_up_at = written.map(|call| read_after(call) + case.evidence.response.settle);
        let is_ineffective = gives_up_at.is_some_and(|at| at <= self.input.read_at);
        // An approval is good for one revert.
        let is_spent = |revert: &Revert| {
            let restored = revert.attributes.get(case.path()).filter(|it| it.warrant == Warrant::Approval);
            revert.stage == RevertStage::Written
                && !revert.forgiven
                && restored.is_some_and(|it| it.finding == case.finding_id())
        };
        if (written.is_none() || is_ineffective) && self.record.reverts.iter().any(is_spent) {
            case.evidence.is_approved = false;
        }
        let held = case.earlier.and_then(|earlier| earlier.breaker).filter(|(_, at)| *at == case.actual().appeared.by);
        let is_under_way = written.is_some() || unanswered.is_some_and(|call| call.is_leased(now));
        let is_undisturbed = |call: &Revert| {
            let mut others = case.attribute.writers.iter().filter(|it| it.revert.is_none());
            others.all(|it| it.has_ended || it.earliest <= call.read_at)
        };
        let breaker = match held {
            Some((breaker, _)) => Some(breaker),
            None if is_ineffective => Some(Breaker::Attribute),
            None if is_under_way => None,
            None => self.breaker(case, unanswered.is_some_and(is_undisturbed)),
        };
        case.evidence.limits = Limits {
            refusal,
            widens: false,
            is_disruptive,
            is_generated: self.record.tier == Tier::Generated,
            paused_until: self.conditions.controls.paused_until(self.record.subject(), now),
            breaker,
            confirming_until: gives_up_at.max(case.crossing_call_until()).map(|at| at.min(case.evidence.next_poll())),
            retry: case.attribute.history.retry.as_ref(),
        };
    }

    /// The breaker that one more revert would pass. A repeat of a call is no further revert.
    fn breaker(&self, case: &Case<'_>, is_repeat: bool) -> Option<Breaker> {
        let now = self.input.now;
        // Harmless edits must not use up what closing an exposure needs, nor the other way round.
        let is_exposure = case.evidence.exposure.is_some();
        let counted = |period: SignedDuration| {
            let reverts = self.record.reverts.iter().filter(move |revert| {
                revert.until + period > now && revert.attributes.values().any(|it| it.ends_exposure == is_exposure)
            });
            reverts.filter(|revert| !revert.forgiven && revert.stage != RevertStage::Refused)
        };
        let is_fought_over = ATTRIBUTE_LIMITS.iter().any(|(limit, period)| {
            let is_of_attribute =
                |revert: &&Revert| revert.attributes.get(case.path()).is_some_and(|it| it.warrant != Warrant::PutBack);
            BTreeSet::from_iter(counted(*period).filter(is_of_attribute).map(|it| &it.request_id)).len() >= *limit
        });
        let (limit, seen_at) = (self.input.policy.limits.reverts_per_resource, case.actual().appeared.by);
        let changes = BTreeSet::from_iter(counted(DAY).map(|revert| revert.change_seen_at).filter(|at| *at != seen_at));
        let calls = BTreeSet::from_iter(counted(DAY).map(|revert| &revert.request_id));
        match case.lane().and_then(|lane| self.conditions.controls.tripped.get(&lane)) {
            Some(tripped_at) if *tripped_at + PolicyLimits::WINDOW > now => Some(Breaker::Fleet),
            _ if is_repeat => None,
            _ if is_fought_over && case.warrant() != Warrant::PutBack => Some(Breaker::Attribute),
            _ => (changes.len() >= limit || calls.len() >= limit.saturating_mul(CALLS_A_REVERT))
                .then_some(Breaker::Resource),
        }
    }

    /// The cases to send next, and all that share their API call.
    ///
    /// Attributes that were refused go last and apart from the rest, so that one which the API will never take
    /// delays no other. After every other refusal only half of them go, to find that one.
    fn next_call(
        &self,
        due: &[usize],
        cases: &[Case<'a>],
        drafts: &Drafts<'_>,
        observed: &Observed<'_>,
    ) -> Option<(Vec<usize>, Vec<usize>)> {
        let now = self.input.now;
        if self.record.reverts.iter().any(|revert| revert.is_leased(now)) {
            return None;
        }
        let due = due.iter().filter(|at| cases[**at].evidence.limits.confirming_until.is_none());
        let batch_of = |at: &usize| {
            let case = &cases[*at];
            let retry = case.evidence.limits.retry;
            let refusals = retry.filter(|retry| retry.refused).map_or(0, |retry| retry.failures);
            let repeats = case.unanswered_call().map(|call| (call.sent_at, &call.request_id));
            let is_ready = retry.is_none_or(|retry| attempts::next_attempt(retry).is_some_and(|at| at <= now));
            // Access is the most urgent.
            ((refusals, !is_iam(case.path()), repeats, observed.kind.call_for(drafts.path(*at, case))), is_ready, *at)
        };
        let batches: Vec<_> = due.map(batch_of).collect();
        let (first, ..) = batches.iter().filter(|(_, is_ready, _)| *is_ready).min()?;
        let is_split = first.0 % 2 == 1;
        let together = batches.iter().filter(|(batch, is_ready, _)| batch == first && (*is_ready || !is_split));
        let mut chosen: Vec<_> = together.map(|(.., at)| *at).collect();
        chosen.truncate(if is_split { chosen.len().div_ceil(2) } else { chosen.len() });
        Some((chosen, batches.iter().filter(|(batch, ..)| batch.3 == first.3).map(|(.., at)| *at).collect()))
    }

    fn call(&self, draft: Draft, chosen: &[usize], all: &[Case<'a>], drafts: &Drafts<'_>) -> Call {
        let restored = |at: &usize| {
            let case = &all[*at];
            let whole = Restored::new(case.difference().expected, case.finding_id(), case.warrant());
            let whole = Restored { ends_exposure: case.evidence.exposure.is_some(), ..whole };
            let restored = match draft.partial.get(at) {
                Some(left) => Restored { value: self.input.hasher.hash(left), short_of: Some(whole.value), ..whole },
                None => whole,
            };
            (case.path().clone(), restored)
        };
        let attributes: BTreeMap<_, _> = chosen.iter().map(restored).collect();
        let cases = Vec::from_iter(chosen.iter().map(|at| &all[*at]));
        let is_same = |call: &&Revert| {
            call.attributes.len() == cases.len() && cases.iter().all(|case| case.unanswered_call() == Some(call))
        };
        Call {
            document: draft.document,
            paths: chosen.iter().map(|at| drafts.path(*at, &all[*at]).clone()).collect(),
            attributes,
            change_seen_at: cases.iter().map(|case| case.actual().appeared.by).max().unwrap_or_default(),
            repeats: cases[0].unanswered_call().filter(is_same).map(|call| call.request_id.clone()),
            lane: cases.iter().filter_map(|case| case.lane()).max(),
        }
    }
}
