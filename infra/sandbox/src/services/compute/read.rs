//! Get, list and aggregated list.

use serde::Serialize;
use serde_json::{Value, json};

use super::collection::{Address, View};
use super::collections;
use super::scope::Level;
use super::wire::{LINK_ROOT, NAME, reply};
use crate::cloud::Cloud;
use crate::error::ApiError;
use crate::paging::page;
use crate::projects::Project;
use crate::request::{Answer, Request};

pub(super) fn get(cloud: &Cloud, request: &Request, address: &Address) -> Answer {
    Ok(reply(request, readable(cloud, request, address)?))
}

pub(super) fn view(cloud: &Cloud, request: &Request, address: &Address, view: &View) -> Answer {
    Ok(reply(request, &(view.show)(readable(cloud, request, address)?)))
}

pub(super) fn rule(cloud: &Cloud, request: &Request, address: &Address) -> Answer {
    let policy = readable(cloud, request, address)?;
    Ok(reply(request, &policy["rules"][collections::rule_position(policy, request.query.get("priority"))?]))
}

fn readable<'a>(cloud: &'a Cloud, request: &Request, address: &Address) -> Result<&'a Value, ApiError> {
    cloud.authorize(request, &address.permission("get"), &address.path())?;
    address.find(cloud)
}

pub(super) fn list(cloud: &Cloud, request: &Request, address: &Address) -> Answer {
    check_list(cloud, request, &address.project, &address.permission("list"))?;
    let prefix = address.path();
    let page = page(cloud, request, cloud.resources.under(NAME, &prefix))?;
    let items = Vec::from_iter(page.items.into_iter().map(|(_, document)| document));
    let kind = format!("{}List", address.collection.kind);
    Ok(reply(
        request,
        &Listing::new(kind, prefix.trim_end_matches('/'), Some(items).filter(|it| !it.is_empty()), page.next_token),
    ))
}

pub(super) fn aggregated(cloud: &Cloud, request: &Request, project: &Project, collection: &str) -> Answer {
    let collection = collections::find(collection).filter(|found| found.levels != [Level::Global]);
    let collection = collection.ok_or_else(|| request.unserved())?;
    check_list(cloud, request, project, &format!("compute.{}.list", collection.name))?;
    let prefix = format!("projects/{}/", project.id);
    let resources = cloud.resources.under(NAME, &prefix);
    let page = page(cloud, request, resources.filter(|(_, document)| document["kind"] == collection.kind))?;

    let mut scopes = json!({});
    for (path, document) in page.items {
        let scope = path[prefix.len()..].rsplitn(3, '/').last().unwrap_or_default();
        match &mut scopes[scope][collection.name] {
            Value::Array(documents) => documents.push(document.clone()),
            none => *none = json!([document]),
        }
    }
    // Google lists every scope, the empty ones with a warning. One stands for them all here.
    let empty =
        if collection.levels.contains(&Level::Zone) { "zones/africa-south1-a" } else { "regions/africa-south1" };
    if scopes.get(empty).is_none() {
        scopes[empty] = json!({"warning": {
            "code": "NO_RESULTS_ON_PAGE",
            "message": format!("There are no results for scope '{empty}' on this page."),
            "data": [{"key": "scope", "value": empty}],
        }});
    }
    let (kind, id) = (format!("{}AggregatedList", collection.kind), format!("{prefix}aggregated/{}", collection.name));
    Ok(reply(request, &Listing::new(kind, &id, Some(scopes), page.next_token)))
}

fn check_list(cloud: &Cloud, request: &Request, project: &Project, permission: &str) -> Result<(), ApiError> {
    // Ignoring a filter would give a wrong answer that looks right.
    if request.param("filter").is_some() {
        return Err(ApiError::unserved("a list with", "a filter"));
    }
    cloud.authorize(request, permission, &format!("projects/{}", project.id))
}

/// Like all of Google's replies, it leaves out what is empty.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listing<'a, T> {
    kind: String,
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_page_token: Option<String>,
    self_link: String,
}

impl<'a, T> Listing<'a, T> {
    fn new(kind: String, id: &'a str, items: Option<T>, next_page_token: Option<String>) -> Self {
        Self { kind, id, items, next_page_token, self_link: format!("{LINK_ROOT}{id}") }
    }
}
