//! What the engine needs of Google Cloud.

use async_trait::async_trait;
use driftwarden_model::{AttrPath, ResourceName, kind::Catalogue};
use driftwarden_reconcile::Live;
use serde_json::{Value, value::RawValue};

/// How many resources one page of a list call holds.
pub const LIST_PAGE: usize = 500;

/// Why a call to Google gave no answer. The text is safe to show: it holds no token and no resource value.
#[derive(Clone, Debug, thiserror::Error, PartialEq, Eq)]
pub enum CloudError {
    /// The resource changed after it was read, so the write was not made.
    #[error("the resource changed after it was read")]
    Stale,
    /// Throttled, busy, unreachable or a server error. A write may or may not have been made.
    #[error("{0}")]
    Transient(String),
    /// Denied or invalid, or the operation failed. Repeating it will not help until something changes.
    #[error("{0}")]
    Refused(String),
}

/// A resource to read, and how much of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// Its name.
    pub name: ResourceName,
    /// Its Cloud Asset type.
    pub kind: String,
    /// Whether to read its IAM policy too, into the document's `iam` field.
    pub iam: bool,
}

impl Target {
    /// What a read of it showed. A policy that was wanted but is not in the document is unknown, not empty.
    pub fn live<'a>(&self, document: Option<&'a Value>, catalogue: &'a Catalogue) -> Live<'a> {
        match (document, catalogue.get(&self.kind)) {
            (Some(document), Some(kind)) => Live::Present { kind, document, iam: self.iam && kind.shows_iam(document) },
            (None, Some(kind)) => Live::Gone { kind },
            (_, None) => Live::NotRead,
        }
    }
}

/// Reads live resources.
#[async_trait]
pub trait Reader: Send + Sync {
    /// The API's document. `None` only when the API itself says that the resource does not exist.
    async fn read(&self, target: &Target) -> Result<Option<Value>, CloudError>;

    /// One answer a target, in order, from list calls where those are cheaper.
    async fn read_many(&self, targets: &[Target]) -> Vec<Result<Option<Compact>, CloudError>>;

    /// About how many calls [`Self::read_many`] would make.
    fn calls_needed(&self, targets: &[Target]) -> usize;

    /// The resources of one kind in a project.
    ///
    /// It is empty for a kind that cannot be listed by project, and for a reader that can list nothing.
    async fn list(&self, _kind: &str, _project: &str) -> Result<Listed, CloudError> {
        Ok(Listed::default())
    }
}

/// What listing one kind found.
#[derive(Debug, Default)]
pub struct Listed {
    /// Each resource with what the list says of it, which may be less than a read does.
    pub items: Vec<(ResourceName, Compact)>,
    /// How many API calls that took.
    pub calls: usize,
}

/// An API's document as its JSON, which takes a fraction of the memory.
#[derive(Debug)]
pub struct Compact(Box<str>);

impl From<&Value> for Compact {
    fn from(document: &Value) -> Self {
        Self(serde_json::to_string(document).expect("a value has only string keys").into())
    }
}

impl From<&RawValue> for Compact {
    fn from(text: &RawValue) -> Self {
        Self(text.get().into())
    }
}

impl Compact {
    /// The document, unless it is one that JSON allows and a value cannot hold, such as one that is nested too deeply.
    pub fn unpack(&self) -> Result<Value, CloudError> {
        let unreadable = |cause| CloudError::Refused(format!("the API's document cannot be read: {cause}"));
        serde_json::from_str(&self.0).map_err(unreadable)
    }
}

/// Attributes to write back to one resource, by one API call.
#[derive(Clone, Debug, PartialEq)]
pub struct Restoration {
    /// The resource.
    pub target: Target,
    /// The fresh read, which has the etags and fingerprints to send.
    pub live: Value,
    /// `live` with the expected values put back.
    pub restored: Value,
    /// The attributes in which they differ, which share one `Kind::call_for`. Send no more than these need.
    pub attributes: Vec<AttrPath>,
    /// A UUID that is the same for each attempt at this restoration, so that the API can drop a repeat.
    pub request_id: String,
}

/// A finished restoration.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Written {
    /// The id that the call's audit entries will carry as `operation.id`, if the API gives one.
    pub operations: Vec<String>,
    /// Whether the call carried an etag or fingerprint, so that no concurrent write was lost.
    pub guarded: bool,
    /// What else differed in a read just after the call. Only a generated kind's writes are checked.
    pub side_effects: Vec<AttrPath>,
}

/// Writes to live resources. Only the `revert` function has one.
#[async_trait]
pub trait Writer: Send + Sync {
    /// Makes one call and follows its operation to the end. Attributes that take several calls are refused.
    ///
    /// It sends the call once: the engine reads again before it retries, and before the next call.
    async fn restore(&self, restoration: &Restoration) -> Result<Written, CloudError>;
}

/// Answers questions about groups.
#[async_trait]
pub trait Directory: Send + Sync {
    /// Whether `member` is in `group`, at any depth. Both are e-mail addresses.
    async fn is_member(&self, group: &str, member: &str) -> Result<bool, CloudError>;
}

/// Gives access tokens for Google's APIs.
#[async_trait]
pub trait Tokens: Send + Sync {
    /// A token that is good for the next call, or `None` to call without one.
    async fn token(&self) -> Result<Option<String>, CloudError>;

    /// Drops a token that got 401, and says whether the next call will have another.
    async fn renew(&self, _refused: &str) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_policy_that_was_not_read_is_not_an_empty_one() {
        let name = "//compute.googleapis.com/projects/p/regions/us-east1/instanceTemplates/web".parse().unwrap();
        let target = Target { name, kind: "compute.googleapis.com/InstanceTemplate".into(), iam: true };
        let catalogue = driftwarden_kinds::catalogue();
        let shows_iam = |document| matches!(target.live(Some(&document), &catalogue), Live::Present { iam: true, .. });
        assert_eq!([json!({}), json!({"iam": {}})].map(shows_iam), [false, true]);
    }

    /// A number that shifted in its last digit would pass for a change.
    #[test]
    fn a_fraction_is_the_same_after_it_was_held_as_text() {
        let document = Value::from_iter((1..1000).map(|number| f64::from(number) / 997.0));
        assert_eq!(Compact::from(&document).unpack(), Ok(document));
    }
}
