//! How Compute writes links, times and replies.

use serde::Serialize;
use serde_json::Value;

use crate::document::text;
use crate::request::{Reply, Request};

/// The service's name, in paths and in the resource table.
pub(super) const NAME: &str = "compute";

pub(crate) const LINK_ROOT: &str = "https://www.googleapis.com/compute/v1/";

/// The name in the resource table of what a full link points to.
pub(super) fn linked(link: &Value) -> &str {
    text(link).trim_start_matches(LINK_ROOT)
}

/// `v1` or `beta`.
pub(super) fn version(request: &Request) -> &str {
    request.segments().get(1).copied().unwrap_or("v1")
}

/// Replies with links in the version of the API that was called.
pub(super) fn reply(request: &Request, document: &impl Serialize) -> Reply {
    let (root, text) =
        (LINK_ROOT.replace("v1", version(request)), serde_json::to_string(document).expect("it is JSON"));
    Reply::bytes(
        "application/json; charset=UTF-8",
        if root == LINK_ROOT { text } else { text.replace(LINK_ROOT, &root) },
    )
}

/// Compute gives its times in Pacific time, to the millisecond.
pub(super) fn pacific(time: jiff::Timestamp) -> String {
    format!("{:.3}", time.display_with_offset(jiff::tz::offset(-8)))
}
