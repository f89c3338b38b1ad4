//! The live resource beside what the last read found, both normalised.

use std::borrow::Cow;

use driftwarden_model::{
    AttrPath, Attributes,
    claims::is_element,
    digest::{KeyedHasher, holds_digest},
    finding::HIDDEN,
    kind::{Exposed, Kind},
    record::Record,
};
use serde_json::Value;

use crate::{Input, Live};

/// One read of a resource that exists.
pub(crate) struct Observed<'a> {
    pub kind: &'a Kind,
    /// As the API gave it.
    pub document: &'a Value,
    /// Whether it includes the IAM policy.
    pub iam: bool,
    pub live: Storable<'a>,
    /// `None` at first sight.
    pub previous: Option<Storable<'a>>,
    /// The exposures that are plain from it.
    pub exposures: Vec<Exposed>,
}

/// A document and its attributes with each secret as a keyed digest, which is the only form that may be stored.
#[derive(Clone)]
pub(crate) struct Storable<'a> {
    pub document: Cow<'a, Value>,
    pub values: Attributes,
}

impl<'a> Observed<'a> {
    pub fn new(record: &'a Record, input: &Input<'a>) -> Option<Self> {
        let Live::Present { kind, document, iam } = input.live else { return None };
        let values = kind.attributes(&record.name, document);
        let exposures = kind.plain_exposures(&record.name, document, &values);
        let live = Storable::new(record, kind, (document, values), input.hasher);
        let previous = record.seen.as_ref().and_then(|seen| seen.document.as_deref()).map(|last| {
            if *last == *live.document {
                return live.clone();
            }
            Storable::new(record, kind, (last, kind.attributes(&record.name, last)), input.hasher)
        });
        Some(Self { kind, document, iam, live, previous, exposures })
    }
}

impl<'a> Storable<'a> {
    fn new(
        record: &Record,
        kind: &Kind,
        (document, mut values): (&'a Value, Attributes),
        hasher: &KeyedHasher,
    ) -> Self {
        let mut document = kind.listed_part(document);
        for secret in record.secrets() {
            let mut is_compared = false;
            for (path, value) in values.iter_mut().filter(|(path, _)| secret.covers(path)) {
                is_compared = true;
                if !is_element(value) {
                    *value = hasher.hash(value);
                    kind.put(&record.name, document.to_mut(), path, Some(value.clone()));
                }
            }
            if !is_compared && !secret.is_root() {
                // A secret that is only ever output has no attribute, and must not be stored either.
                kind.put(&record.name, document.to_mut(), &secret, None);
            }
        }
        Self { document, values }
    }

    /// An attribute's value, where unset is null.
    pub fn value(&self, path: &AttrPath) -> &Value {
        self.values.get(path).unwrap_or(&Value::Null)
    }
}

/// A value as users may see it.
pub fn shown_value(kind: &Kind, path: &AttrPath, value: &Value) -> Value {
    let is_hidden = !value.is_null() && (kind.traits(path).private || holds_digest(value));
    if is_hidden { HIDDEN.into() } else { value.clone() }
}
