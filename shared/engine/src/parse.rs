//! From a source's bytes to claims that are safe to keep.

use std::{collections::BTreeSet, sync::Arc};

use driftwarden_iac::Held;
use driftwarden_model::{
    claims::{Declared, SourceContents},
    conceal::Concealer,
    digest::KeyedHasher,
    kind::{Catalogue, Tier},
    policy::SourceSpec,
    record::{Claims, Record},
};
use jiff::Timestamp;

/// Past this size, parsing would keep other requests waiting.
const LARGE: usize = 1 << 20;

/// Parses a source and hashes its secrets. The error names the source and the cause.
pub async fn parse<D: Held + Send + 'static>(
    spec: &SourceSpec,
    bytes: Vec<u8>,
    catalogue: &Arc<Catalogue>,
    hasher: &KeyedHasher,
) -> Result<SourceContents<D>, String> {
    let is_large = bytes.len() > LARGE;
    let (spec, catalogue, hasher) = (spec.clone(), catalogue.clone(), hasher.clone());
    let work = move || {
        driftwarden_iac::read_source_as(&spec, &bytes, &catalogue, |declared| {
            with_secrets_hashed(declared, &catalogue, &hasher).into()
        })
        .map_err(|cause| format!("{}: {cause}", spec.location))
    };
    if is_large { tokio::task::spawn_blocking(work).await.map_err(|cause| cause.to_string())? } else { work() }
}

fn with_secrets_hashed(mut declared: Declared, catalogue: &Catalogue, hasher: &KeyedHasher) -> Declared {
    let declarations = &mut declared.declarations;
    let texts = declarations.iter().flat_map(|declaration| &declaration.secret_texts);
    if let Some(concealer) = catalogue.get(&declared.kind).and_then(|kind| Concealer::new(kind, hasher, texts)) {
        declarations.iter_mut().for_each(|declaration| concealer.declaration(declaration));
    }
    let secrets: BTreeSet<_> = declarations.iter().flat_map(|declaration| declaration.secrets.clone()).collect();
    for declaration in declarations {
        declaration.hash_secrets(&secrets, hasher);
    }
    declared
}

/// Where claims come from.
pub struct Origin<'a> {
    /// The source's owner in the policy.
    pub owner: &'a str,
    /// The source.
    pub spec: &'a SourceSpec,
    /// When this version of the source was written.
    pub written_at: Timestamp,
}

impl Origin<'_> {
    /// Puts this source's claims on a record, in place of its earlier ones.
    pub fn declare(&self, record: &mut Record, declared: Declared, catalogue: &Catalogue, hasher: &KeyedHasher) {
        let kind = catalogue.get(&declared.kind);
        // Where one source gives a kind that is known and another does not, the known one stands.
        if kind.is_some() || catalogue.get(&record.kind).is_none() {
            record.tier = kind.map_or(Tier::Watched, |kind| kind.tier());
            record.kind = declared.kind;
        }
        record.project = record.project.take().or(declared.project);
        let known = record.secret_texts.len();
        record.secret_texts.extend(declared.declarations.iter().flat_map(|it| it.secret_texts.iter().cloned()));
        let Self { owner, spec, written_at } = *self;
        let claims =
            Claims { owner: owner.to_owned(), tool: spec.tool, written_at, declarations: declared.declarations.into() };
        record.claims.insert(spec.location.clone(), claims);

        // What one source marks sensitive is a secret in the others' claims too.
        if let Some(concealer) = Concealer::of(record, catalogue, hasher) {
            record.declarations_mut().for_each(|declaration| concealer.declaration(declaration));
            if record.secret_texts.len() > known {
                concealer.past(record);
            }
        }
        let secrets = record.secrets();
        for declaration in record.declarations_mut() {
            declaration.hash_secrets(&secrets, hasher);
        }
    }
}
