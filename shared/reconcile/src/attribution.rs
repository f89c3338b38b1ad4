//! The writes that can have touched an attribute: whose they are, what they asked for, and how strong the proof is.

use driftwarden_model::{
    AttrPath,
    journal::{Window, Write},
    kind::{Kind, api::IamStyle, iam::is_iam},
    ownership::Ownership,
    record::{History, Revert, RevertStage},
};
use jiff::Timestamp;
use serde_json::Value;

use crate::{
    Context,
    account::ValueId,
    attempts,
    evidence::{Freshness, Proof},
    own_calls::looks_like,
    roles::{Identity, Role},
};

const CREATES_OR_DELETES: &[&str] = &["create", "insert", "delete"];

fn is_one_of(write: &Write, verbs: &[&str]) -> bool {
    let method = write.method.to_lowercase();
    verbs.iter().any(|verb| method.contains(verb))
}

fn names(write: &Write, path: &AttrPath) -> bool {
    match path.steps() {
        [] => is_one_of(write, CREATES_OR_DELETES) || is_one_of(write, &["disableservice"]),
        _ if is_iam(path) => write.touched.contains(&path.truncated(3)),
        _ => write.touched.contains(path),
    }
}

pub(crate) fn sets_iam_policy(write: &Write) -> bool {
    is_one_of(write, &["setiam"])
}

/// Whether the kind's IAM policy is written by a call of its own.
pub(crate) fn has_iam_apart(kind: &Kind) -> bool {
    kind.api().iam.as_ref().is_some_and(|iam| iam.style != IamStyle::Access)
}

/// A set of an attribute's writers, with one bit for each.
pub(crate) type Writers = u128;

/// Their indexes, lowest first.
pub(crate) fn members(writers: Writers) -> impl Iterator<Item = usize> + Clone {
    let rest = std::iter::successors(Some(writers), |rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|rest| *rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// One attribute, with every write that can have touched it.
pub(crate) struct Attribute<'a> {
    pub context: &'a Context<'a>,
    pub path: &'a AttrPath,
    pub history: &'a History,
    pub ownership: Ownership<'a>,
    pub source: Freshness,
    /// The keyed digest of each sighting's value, which is how requests are kept.
    pub digests: Vec<Value>,
    /// Each different digest that a sighting, a claim or a request has.
    values: Vec<Value>,
    /// Which of them each sighting has, and each claim.
    pub sighted: Vec<ValueId>,
    pub claimed: Vec<ValueId>,
    pub writers: Vec<Writer<'a>>,
}

/// A logged write or one of our reverts, as it bears on one attribute.
pub(crate) struct Writer<'a> {
    pub write: Option<&'a Write>,
    pub identity: Option<&'a Identity<'a>>,
    pub revert: Option<&'a Revert>,
    pub role: Role,
    /// Whether it may be the owner's after all.
    pub may_be_owner: bool,
    /// False if its entry rules out a change, so that it can only have sent the live value again.
    pub can_change: bool,
    /// Whether it can have changed another attribute, so that it may only have carried this one from an old read.
    pub has_other_effects: bool,
    pub proof: Proof,
    /// The keyed digest of the value that it asked for, if that is known.
    pub asked: Option<Value>,
    pub value: Option<ValueId>,
    /// It took effect between these two moments.
    pub earliest: Timestamp,
    pub latest: Timestamp,
    /// Whether it is known to have taken effect. Otherwise it may have failed, or still be running.
    pub has_ended: bool,
    /// Whether its end has not been heard of, and it asked for a value of some attribute that no read found.
    pub seems_to_have_failed: bool,
}

impl Writer<'_> {
    pub fn overlaps(&self, window: Window) -> bool {
        Some(self.latest) >= window.after && self.earliest <= window.by
    }

    pub fn may_have_set(&self, digest: &Value) -> bool {
        self.asked.as_ref().is_none_or(|asked| asked == digest)
    }

    /// Whether its entry both names the attribute and gives its value.
    pub fn is_explicit(&self) -> bool {
        self.proof == Proof::Shown && self.asked.is_some()
    }

    /// Whether it took effect after this moment, as far as is known.
    pub fn is_after(&self, moment: Timestamp) -> bool {
        moment < if self.has_ended { self.latest } else { self.earliest }
    }

    pub fn likely_end(&self) -> Timestamp {
        self.write.map_or(self.latest, Write::likely_end)
    }

    /// Whether it was probably over before this moment, although its end has not been heard of.
    pub fn is_overdue_at(&self, moment: Timestamp) -> bool {
        !self.has_ended && self.likely_end() < moment
    }
}

impl<'a> Context<'a> {
    /// Whether a write can have changed an attribute. An update of the whole resource does not reach its IAM policy.
    pub(crate) fn touches(&self, write: &Write, path: &AttrPath) -> bool {
        if let Some(touches) = self.touches_exposure(write, path) {
            return touches;
        }
        let is_apart = self.observed.is_some_and(|observed| has_iam_apart(observed.kind));
        let reaches_iam =
            || write.touched.iter().any(is_iam) || is_one_of(write, CREATES_OR_DELETES) || sets_iam_policy(write);
        write.touches(path) && (!is_iam(path) || !is_apart || reaches_iam())
    }

    fn asks_for_an_unread_value(&self, write: &Write, path: &AttrPath) -> bool {
        let Some((asked, history)) = write.requested.get(path).zip(self.record.history.get(path)) else { return false };
        history.sightings.iter().all(|it| self.input.hasher.hash(&it.value) != *asked)
    }

    /// For each write of the journal, the first two attributes that it can have changed: those that changed while it
    /// ran, and those for which it asked for a value that no read found.
    pub(crate) fn changes_by_write(&self) -> Vec<Vec<&'a AttrPath>> {
        let of_write = |write: &Write| {
            let mut paths = Vec::<&AttrPath>::new();
            for (path, history) in self.record.history.iter().filter(|(path, _)| self.touches(write, path)) {
                let mut changes = history.sightings.iter().filter(|sighting| sighting.appeared.after.is_some());
                // An element that came or went is one change, with all of its fields.
                if !paths.iter().any(|it| it.covers(path))
                    && (changes.any(|it| write.overlaps(it.appeared)) || self.asks_for_an_unread_value(write, path))
                {
                    paths.push(path);
                }
                if paths.len() == 2 {
                    break;
                }
            }
            paths
        };
        self.record.journal.writes.iter().map(of_write).collect()
    }
}

impl<'a> Attribute<'a> {
    pub fn new(
        context: &'a Context<'a>,
        (path, history): (&'a AttrPath, &'a History),
        ownership: Ownership<'a>,
        changes: &[Vec<&AttrPath>],
    ) -> Self {
        let digests = history.sightings.iter().map(|sighting| context.input.hasher.hash(&sighting.value)).collect();
        let source = context.freshness(ownership);
        let (values, sighted, claimed, writers) = Default::default();
        let mut attribute =
            Self { context, path, history, ownership, source, digests, values, sighted, claimed, writers };
        let owners = match ownership {
            Ownership::Claimed(claim) => vec![claim.source.owner.as_str()],
            Ownership::Written(owner) => vec![owner],
            _ => context.owners.parties().into_iter().collect(),
        };
        let logged = context.identities.iter().zip(changes);
        let logged = logged.filter_map(|(identity, changed)| attribute.logged(identity, &owners, changed));
        let ours = context.record.reverts.iter().filter_map(|revert| attribute.ours(revert));
        let mut writers: Vec<_> = logged.chain(ours.rev()).filter(|it| it.latest >= attribute.since()).collect();
        // The journal is smaller than this, so only the oldest reverts can be left out.
        writers.truncate(Writers::BITS as usize);

        let mut values = Vec::new();
        let mut id_of = |digest: &Value| {
            values.iter().position(|known| known == digest).unwrap_or_else(|| {
                values.push(digest.clone());
                values.len() - 1
            })
        };
        let sighted = attribute.digests.iter().map(&mut id_of).collect();
        let claimed = history.claims.iter().map(|claim| id_of(&context.input.hasher.hash(&claim.value))).collect();
        writers.iter_mut().for_each(|writer| writer.value = writer.asked.as_ref().map(&mut id_of));
        (attribute.values, attribute.sighted, attribute.claimed, attribute.writers) =
            (values, sighted, claimed, writers);
        attribute
    }

    pub fn is_claimed(&self) -> bool {
        !self.history.claims.is_empty()
    }

    pub fn id_of(&self, value: &Value) -> Option<ValueId> {
        let digest = self.context.input.hasher.hash(value);
        self.values.iter().position(|known| *known == digest)
    }

    pub fn digest_of(&self, value: ValueId) -> Option<&Value> {
        self.values.get(value)
    }

    pub fn writers_at<'s>(&'s self, indexes: &'s [usize]) -> impl Iterator<Item = &'s Writer<'a>> + Clone {
        indexes.iter().map(|index| &self.writers[*index])
    }

    pub fn writers_in(&self, writers: Writers) -> impl Iterator<Item = &Writer<'a>> + Clone {
        members(writers).map(|index| &self.writers[index])
    }

    fn logged(&self, identity: &'a Identity<'a>, owners: &[&str], changed: &[&AttrPath]) -> Option<Writer<'a>> {
        let (write, path) = (identity.write, self.path);
        let can_change = self.context.touches(write, path);
        // An IaC run sends a whole IAM policy, and its entry has only what that changed.
        let is_same_policy = is_iam(path) && write.touched.iter().any(is_iam) && self.is_claimed();
        if write.failed || !(can_change || is_same_policy) {
            return None;
        }
        let asked = write.requested.get(path).cloned().or_else(|| self.removal_by(write));
        // An exposure's history has `true` for its value, which only a grant shares.
        let asked = asked.filter(|_| self.history.exposure.is_none() || is_iam(path));
        let (role, may_be_owner) = self.role_of(identity, owners, asked.as_ref());
        let Context { record, input, .. } = self.context;
        let is_alike = |revert: &'a Revert| {
            // A last entry has no request, so the value that followed it must do.
            let value = if write.started.is_some() { asked.as_ref() } else { self.digest_at(write.latest()) };
            looks_like(write, revert, input) && self.ours(revert).is_some_and(|it| it.asked.as_ref() == value)
        };
        let is_ours = role == Role::Stranger && input.self_principal.is_none() && record.reverts.iter().any(is_alike);
        let may_speak_for_owner = role == Role::Owner || (may_be_owner && role != Role::Unknown);
        // The record of a revert says more than its entry does.
        if role == Role::Driftwarden || is_ours || !(can_change || may_speak_for_owner) {
            return None;
        }
        let names_it =
            names(write, path) && (asked.is_some() || write.requested.is_empty() || path.is_root() || is_iam(path));
        // A call that sends a whole field, such as every label, carries other people's values in it.
        // That is never taken for on-call's word, which would have a stranger's value written back.
        let changed_nothing_else = asked.is_some()
            && role != Role::BreakGlass
            && !write.touched.contains(&AttrPath::ROOT)
            && write.ended.is_some_and(|ended| ended <= self.context.input.read_at)
            && self.context.record.reads.first().is_some_and(|first| first.began < write.latest())
            && matches!(changed, [only] if only.covers(path));
        let proof = match asked {
            _ if names_it || changed_nothing_else => Proof::Shown,
            Some(_) => Proof::WholeDocument,
            None => Proof::Possible,
        };
        let (earliest, latest, has_ended) = (write.earliest(), write.latest(), write.ended.is_some());
        let seems_to_have_failed =
            !has_ended && write.requested.keys().any(|path| self.context.asks_for_an_unread_value(write, path));
        let (write, identity, revert, value) = (Some(write), Some(identity), None, None);
        Some(Writer {
            write,
            identity,
            revert,
            role,
            may_be_owner,
            can_change,
            has_other_effects: changed.iter().any(|other| !other.covers(path)),
            proof,
            asked,
            value,
            earliest,
            latest,
            has_ended,
            seems_to_have_failed,
        })
    }

    /// An IAM entry gives a value for each plain grant that it added, so a grant that it only names was removed.
    /// Not every service logs a condition, so that does not follow if the member has the role under one.
    fn removal_by(&self, write: &Write) -> Option<Value> {
        let Context { record, observed, input, .. } = self.context;
        let mut known = record.history.keys().chain(observed.iter().flat_map(|it| it.live.values.keys()));
        let is_named = is_iam(self.path) && self.path.steps().len() == 3 && write.touched.contains(self.path);
        let is_plain = is_named && !known.any(|other| other != self.path && self.path.covers(other));
        is_plain.then(|| input.hasher.hash(&Value::Null))
    }

    fn ours(&self, revert: &'a Revert) -> Option<Writer<'a>> {
        let (asked, proof) = match revert.attributes.get(self.path) {
            _ if revert.stage == RevertStage::Refused || self.path.is_root() => return None,
            Some(restored) if revert.stage == RevertStage::Written => (Some(restored.value.clone()), Proof::Shown),
            Some(restored) => (Some(restored.value.clone()), Proof::WholeDocument),
            None if revert.attributes.keys().any(|written| self.changes_with(written)) => (None, Proof::Possible),
            // It sends whole top-level fields, with the rest of each as it was read.
            None if !revert.guarded && revert.attributes.keys().any(|it| it.steps()[0] == self.path.steps()[0]) => {
                (self.digest_at(revert.read_at).cloned(), Proof::WholeDocument)
            }
            None => return None,
        };
        let (earliest, latest) = attempts::span(revert);
        // Of the attempts that share a request id, the API carries out only one.
        let first = self.context.record.reverts.iter().find(|it| it.request_id == revert.request_id);
        let has_ended = revert.stage == RevertStage::Written && first == Some(revert);
        Some(Writer {
            write: None,
            identity: None,
            revert: Some(revert),
            role: Role::Driftwarden,
            may_be_owner: false,
            can_change: true,
            has_other_effects: false,
            proof,
            asked,
            value: None,
            earliest,
            latest,
            has_ended,
            seems_to_have_failed: false,
        })
    }

    /// Whether a write singles the attribute out, and is not just seen to have changed nothing else.
    pub fn is_named_by(&self, writer: &Writer<'_>) -> bool {
        writer.write.is_none_or(|write| names(write, self.path))
    }

    /// Whether it is a field of the element `written`, or the API keeps it in step with that attribute.
    fn changes_with(&self, written: &AttrPath) -> bool {
        let field_of = |group: &[AttrPath], path| group.iter().position(|field| field.covers(path));
        let mut groups = self.context.observed.iter().flat_map(|observed| &observed.kind.api().audit.together);
        written.covers(self.path)
            || groups.any(|it| field_of(it, written).zip(field_of(it, self.path)).is_some_and(|(a, b)| a != b))
    }

    /// The value that was found by the read that began at `moment`. `None` if that sighting was dropped.
    pub fn digest_at(&self, moment: Timestamp) -> Option<&Value> {
        self.sighting_at(moment).map(|index| &self.digests[index])
    }

    pub fn value_at(&self, moment: Timestamp) -> Option<ValueId> {
        self.sighting_at(moment).map(|index| self.sighted[index])
    }

    pub fn sighting_at(&self, moment: Timestamp) -> Option<usize> {
        let sightings = &self.history.sightings;
        let index = sightings.iter().position(|sighting| sighting.last_read.is_none_or(|last| last >= moment))?;
        (index == 0 || sightings[index].appeared.after < Some(moment)).then_some(index)
    }

    pub fn writer_of(&self, write: &Write) -> Option<&Writer<'a>> {
        self.writers.iter().find(|writer| writer.write.is_some_and(|it| it.operation == write.operation))
    }
}
