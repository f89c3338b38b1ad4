//! Listing all of a project's resources of one kind.

use driftwarden_engine::{CloudError, Compact, Listed, Reader, Target};
use driftwarden_model::{
    ResourceName,
    kind::{Catalogue, Kind, Template, api::List},
};
use serde_json::{Value, value::RawValue};

use super::{Resources, above, get, with_constants};
use crate::{
    client::{Call, Failure, RawFields, fields},
    is_api_disabled,
};

/// The steps of a name below its project, if it lies in one.
fn below_project(template: &Template) -> Option<Vec<&str>> {
    let mut steps = template.as_str().split('/').skip(3);
    (steps.next()? == "projects" && steps.next().is_some()).then(|| steps.collect())
}

/// Where a kind's resources are listed.
enum Collection<'a> {
    Whole(Call),
    /// This collection of each location.
    Located(&'a str),
    /// This collection of each resource of another kind that has this form of name, as a key ring has keys.
    Nested(&'a Kind, Template, &'a str),
}

fn collections<'a>(kind: &'a Kind, list: &List, project: &str, catalogue: &'a Catalogue) -> Vec<Collection<'a>> {
    if let Some(collection) = &list.global {
        return vec![Collection::Whole(get(kind, collection).query("project", project))];
    }
    let of_project = || get(kind, "projects").step(project);
    if let Some(collection) = &list.aggregated {
        return vec![Collection::Whole(of_project().step("aggregated").step(collection))];
    }
    let collection = |template: &'a Template| match below_project(template)?[..] {
        [collection, _] => Some(Collection::Whole(of_project().step(collection))),
        ["global", collection, _] => Some(Collection::Whole(of_project().step("global").step(collection))),
        ["locations", "global", collection, _] => {
            Some(Collection::Whole(of_project().steps("locations/global").step(collection)))
        }
        ["locations", _, collection, _] => Some(Collection::Located(collection)),
        [_, _, .., collection, _] => {
            let form = Template::new(above(above(template.as_str())).to_owned());
            let parent = catalogue.kind_of(&form.fill_with(|_| Some(project))?.parse().ok()?)?;
            Some(Collection::Nested(parent, form, collection))
        }
        _ => None,
    };
    kind.names().iter().filter_map(collection).collect()
}

/// A page's items, each parsed only when it is reached.
fn items<'p>(list: &List, page: &RawFields<'p>) -> impl Iterator<Item = (Value, Compact)> + use<'p> {
    let lists = match (page.get(&list.items).copied(), &list.aggregated) {
        (Some(scopes), Some(collection)) if scopes.get().starts_with('{') => {
            fields(scopes).into_values().filter_map(|scope| fields(scope).remove(collection)).collect()
        }
        (items, _) => Vec::from_iter(items),
    };
    let elements = |list: &'p RawValue| serde_json::from_str::<Vec<&RawValue>>(list.get()).unwrap_or_default();
    lists
        .into_iter()
        .flat_map(elements)
        .filter_map(|item: &RawValue| Some((serde_json::from_str(item.get()).ok()?, item.into())))
}

/// An item's full name, always in the project that was listed: an API may give the project's number.
fn name_of(item: &Value, (kind, list): (&Kind, &List), project: &str, catalogue: &Catalogue) -> Option<ResourceName> {
    let field = list.name.as_ref().map_or(&item["name"], |path| path.steps().iter().fold(item, |it, step| &it[step]));
    let linked = item["selfLink"].as_str().and_then(|link| catalogue.name_from_link(link));
    let paths = linked.as_ref().map(ResourceName::path).into_iter().chain(field.as_str());
    let service = kind.names().first()?.as_str().split('/').nth(2)?;
    let full = paths.filter_map(|path| {
        let (_, below) = path.strip_prefix("projects/")?.split_once('/')?;
        ResourceName::new(service, &format!("projects/{project}/{below}")).ok()
    });
    let filled = kind.names().iter().filter_map(|template| {
        let last = template.variables().last();
        let value = |variable: &str| match variable {
            "project" => Some(project),
            _ => field.as_str().filter(|_| Some(variable) == last),
        };
        template.fill_with(value)?.parse().ok()
    });
    full.chain(filled).find(|name| kind.variables(name).is_some())
}

/// One listing of one kind, with what it has found so far.
struct Search<'a> {
    resources: &'a Resources,
    kind: &'a Kind,
    list: &'a List,
    project: &'a str,
    found: Listed,
}

impl Search<'_> {
    async fn take(&mut self, call: Call) -> Result<(), Failure> {
        let Self { resources, kind, list, project, found } = self;
        let take = |page: &RawFields<'_>| {
            let named = |(item, text)| Some((name_of(&item, (kind, list), project, &resources.catalogue)?, text));
            found.items.extend(items(list, page).filter_map(named));
            found.calls += 1;
            true
        };
        resources.client.pages(&with_constants(call, &list.constants), take).await
    }

    /// One call covers every location if the API takes `-` for them, which some do and not all of those promise.
    async fn take_everywhere(&mut self, collection: &str) -> Result<(), Failure> {
        let (kind, project) = (self.kind, self.project);
        let at = |location: &str| get(kind, "projects").step(project).step("locations").step(location).step(collection);
        let is_not_taken = |failure: &Failure| match failure {
            Failure::Other(cause) => !failure.is_transient() && !is_api_disabled(cause),
            Failure::NotFound(_) | Failure::Denied(_) => true,
        };
        let base = match (self.take(at("-")).await, &self.list.locations) {
            (Err(failure), Some(base)) if is_not_taken(&failure) => base,
            (outcome, _) => return outcome,
        };
        self.found.calls += 1;
        let (mut refusal, mut is_any_listed) = (None, false);
        for location in self.locations(base).await? {
            match self.take(at(&location)).await {
                Ok(()) => is_any_listed = true,
                // A project can be barred from a region, and then has nothing there.
                Err(failure) if is_not_taken(&failure) => {
                    self.found.calls += 1;
                    refusal = Some(failure);
                }
                Err(failure) => return Err(failure),
            }
        }
        refusal.filter(|_| !is_any_listed).map_or(Ok(()), Err)
    }

    async fn locations(&mut self, base: &str) -> Result<Vec<String>, Failure> {
        let call = Call::get(&self.kind.api().host, base).step("projects").step(self.project).step("locations");
        let mut ids = Vec::new();
        let take = |page: &RawFields<'_>| {
            let locations = page.get("locations").and_then(|it| serde_json::from_str::<Vec<Value>>(it.get()).ok());
            ids.extend(
                locations.iter().flatten().filter_map(|location| Some(location["locationId"].as_str()?.to_owned())),
            );
            self.found.calls += 1;
            true
        };
        self.resources.client.pages(&call, take).await?;
        Ok(ids)
    }
}

impl Resources {
    pub(super) async fn discover(&self, kind: &Kind, project: &str) -> Result<Listed, CloudError> {
        let mut found = Listed::default();
        // A project has one of some kinds, such as its own IAM policy or its metadata.
        for template in kind.names().iter().filter(|name| below_project(name).is_some_and(|steps| steps.is_empty())) {
            if let Some(name) = template.fill_with(|_| Some(project)).and_then(|name| name.parse().ok()) {
                let target = Target { name, kind: kind.id().to_owned(), iam: false };
                found.items.extend(self.read(&target).await?.map(|document| (target.name, (&document).into())));
                found.calls += 1;
            }
        }
        let Some(list) = &kind.api().list else { return Ok(found) };
        let mut search = Search { resources: self, kind, list, project, found };
        for collection in collections(kind, list, project, &self.catalogue) {
            match collection {
                Collection::Whole(call) => search.take(call).await?,
                Collection::Located(collection) => search.take_everywhere(collection).await?,
                Collection::Nested(parent, form, collection) => {
                    let parents = self.list(parent.id(), project).await?;
                    search.found.calls += parents.calls;
                    for (name, _) in parents.items.iter().filter(|(name, _)| form.fits(name.as_str())) {
                        search.take(get(kind, name.path()).step(collection)).await?;
                    }
                }
            }
        }
        Ok(search.found)
    }
}
