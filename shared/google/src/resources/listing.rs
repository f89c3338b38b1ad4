//! List calls that stand in for many GETs.

use std::collections::{BTreeMap, HashMap};

use driftwarden_engine::{CloudError, Compact, LIST_PAGE, Target};
use driftwarden_model::kind::{Kind, api::List};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Resources, above, get, with_constants};
use crate::{
    Client,
    client::{Call, RawFields, fields},
};

/// A page costs Google, and its quota, about as much as this many GETs.
const GETS_A_PAGE: usize = 4;

/// Each target's path and its place among the targets.
type Wanted<'a> = HashMap<&'a str, usize>;

#[derive(Deserialize)]
struct Named {
    name: String,
}

/// One list, and the targets that it should hold.
pub(super) struct Listing<'a> {
    call: Call,
    list: &'a List,
    /// The collection's path. An aggregated list has its project's.
    path: &'a str,
    aggregated: Option<&'a str>,
    wanted: Wanted<'a>,
}

impl Resources {
    /// The lists that are cheaper than a GET of each target in them.
    pub(super) fn listings<'a>(&'a self, targets: &'a [Target]) -> Vec<Listing<'a>> {
        let mut projects: BTreeMap<_, (&Kind, &List, BTreeMap<&str, Wanted>)> = BTreeMap::new();
        for (index, target) in targets.iter().enumerate() {
            let Ok(kind) = self.kind(target) else { continue };
            let list = kind.api().list.as_ref().filter(|list| !list.only_finds);
            let (Some(list), Some(project)) = (list, target.name.project()) else { continue };
            let path = target.name.path();
            let project = &path[.."projects/".len() + project.len()];
            let (.., collections) = projects.entry((kind.id(), project)).or_insert((kind, list, BTreeMap::new()));
            collections.entry(above(path)).or_default().insert(path, index);
        }
        let mut listings = Vec::new();
        for ((_, project), (kind, list, collections)) in projects {
            match list.aggregated.as_deref().filter(|_| collections.len() > 1) {
                Some(name) => listings.push(Listing {
                    call: get(kind, project).step("aggregated").step(name),
                    list,
                    path: project,
                    aggregated: Some(name),
                    wanted: collections.into_values().flatten().collect(),
                }),
                None => listings.extend(collections.into_iter().map(|(path, wanted)| Listing {
                    call: with_constants(get(kind, path), &list.constants),
                    list,
                    path,
                    aggregated: None,
                    wanted,
                })),
            }
        }
        listings.retain(|listing| listing.wanted.len() >= GETS_A_PAGE);
        listings
    }
}

impl Listing<'_> {
    pub(super) fn calls_saved(&self) -> usize {
        self.wanted.len() - self.wanted.len().div_ceil(LIST_PAGE)
    }

    /// The answers that the list gives, by the targets' places. The other targets need a GET.
    pub(super) async fn read(&self, client: &Client) -> Vec<(usize, Result<Compact, CloudError>)> {
        let (mut missing, mut answers, mut pages) = (self.wanted.clone(), Vec::new(), 0);
        let take = |page: &RawFields<'_>| {
            for (path, document) in self.documents(page) {
                answers.extend(missing.remove(path.as_str()).map(|index| (index, Ok(document))));
            }
            pages += 1;
            // Among very many other resources, paging on would cost more than the GETs that it saves.
            !missing.is_empty() && pages < self.wanted.len() / GETS_A_PAGE
        };
        match client.pages(&self.call, take).await {
            Ok(()) => {}
            // An API that is throttling is not helped by a GET for each resource.
            Err(failure) if failure.is_transient() => {
                answers.extend(missing.into_values().map(|index| (index, Err(failure.clone().into()))));
            }
            Err(failure) => tracing::debug!(%failure, "cannot list, so reading one by one"),
        }
        answers
    }

    /// A page's resources, with their paths.
    fn documents(&self, page: &RawFields<'_>) -> impl Iterator<Item = (String, Compact)> {
        let items = page.get(&self.list.items).copied();
        let collections = match self.aggregated {
            Some(name) => (items.into_iter().flat_map(fields))
                .filter_map(|(scope, held)| Some((format!("{}/{scope}/{name}", self.path), fields(held).remove(name)?)))
                .collect(),
            None => Vec::from_iter(items.map(|items| (self.path.to_owned(), items))),
        };
        collections.into_iter().flat_map(|(collection, items)| {
            let items: Vec<&RawValue> = serde_json::from_str(items.get()).unwrap_or_default();
            items.into_iter().filter_map(move |item| {
                let Named { name } = serde_json::from_str(item.get()).ok()?;
                Some((format!("{collection}/{}", name.rsplit('/').next()?), item.into()))
            })
        })
    }
}
