//! Reading resources, and going on without an IAM policy that is refused where only exposures need it.

use driftwarden_model::{
    kind::{Catalogue, iam::is_iam},
    policy::Policy,
    record::Record,
};
use jiff::Timestamp;
use serde_json::Value;

use crate::{CloudError, Compact, Reader, Target};

type Answer<D> = Result<Option<D>, CloudError>;

/// One read of a resource.
#[derive(Clone)]
pub struct Read<D = Value> {
    /// What was read.
    pub target: Target,
    /// When the read began.
    pub at: Timestamp,
    /// The live document, or `None` if the resource does not exist.
    pub answer: Answer<D>,
    /// Why the IAM policy was left out, although it was wanted.
    pub iam_refusal: Option<CloudError>,
}

impl Read<Compact> {
    /// Reads wait their turn as text, so that each is parsed by the thread that judges it, and only then takes room.
    pub(crate) fn unpack(self) -> Read {
        let Self { target, at, answer, iam_refusal } = self;
        Read { target, at, answer: answer.and_then(|text| text.as_ref().map(Compact::unpack).transpose()), iam_refusal }
    }
}

/// What a reconcile of one record asks to have read.
pub(crate) struct Wanted {
    pub target: Target,
    /// Whether the rest of the resource can be judged without its IAM policy.
    pub can_spare_iam: bool,
}

impl Wanted {
    /// `None` if nothing about the resource matters.
    pub fn of(catalogue: &Catalogue, record: &Record, policy: &Policy) -> Option<Self> {
        let kind = catalogue.get(&record.kind)?;
        let may_be_exposed = kind.can_be_exposed() && policy.asks_about_exposures(record.subject());
        let is_compared = record.cares_about_iam(policy);
        let iam = kind.has_iam() && (may_be_exposed || is_compared);
        // Taking away the permission to see a grant must not end its finding.
        let can_spare_iam = iam && !is_compared && !record.history.keys().any(is_iam);
        let target = || Target { name: record.name.clone(), kind: record.kind.clone(), iam };
        (may_be_exposed || record.is_of_interest(policy)).then(|| Self { target: target(), can_spare_iam })
    }

    pub async fn read(self, reader: &dyn Reader, at: Timestamp) -> Read {
        let answer = reader.read(&self.target).await;
        let second = match self.second_try(&answer) {
            Some(target) => Some(reader.read(&target).await),
            None => None,
        };
        self.answered(at, answer, second)
    }

    /// One read for each, in order.
    pub async fn read_all(all: Vec<Self>, reader: &dyn Reader, at: Timestamp) -> Vec<Read<Compact>> {
        let answers = reader.read_many(&Vec::from_iter(all.iter().map(|wanted| wanted.target.clone()))).await;
        let again = Vec::from_iter(all.iter().zip(&answers).filter_map(|(wanted, answer)| wanted.second_try(answer)));
        let mut seconds = if again.is_empty() { Vec::new() } else { reader.read_many(&again).await }.into_iter();
        let read = |(wanted, answer): (Self, Answer<Compact>)| {
            let second = wanted.second_try(&answer).and_then(|_| seconds.next());
            wanted.answered(at, answer, second)
        };
        all.into_iter().zip(answers).map(read).collect()
    }

    fn second_try<D>(&self, answer: &Answer<D>) -> Option<Target> {
        let is_refused = matches!(answer, Err(CloudError::Refused(_)));
        (is_refused && self.can_spare_iam).then(|| Target { iam: false, ..self.target.clone() })
    }

    fn answered<D>(self, at: Timestamp, first: Answer<D>, second: Option<Answer<D>>) -> Read<D> {
        let Some(answer) = second else { return Read { target: self.target, at, answer: first, iam_refusal: None } };
        let iam_refusal = first.err().filter(|_| matches!(answer, Ok(Some(_))));
        Read { target: Target { iam: false, ..self.target }, at, answer, iam_refusal }
    }
}

/// The key of the alert for a kind whose IAM policies are refused. One missing permission affects every project.
pub fn iam_alert(kind: &str) -> String {
    format!("iam:{kind}")
}
