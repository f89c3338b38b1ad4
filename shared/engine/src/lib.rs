//! The step that every function of driftwarden shares: read a resource, reconcile it, and commit the result.
//!
//! The store, the bus, the cloud and the sources are traits here, so the simulation can stand in for each.

mod check;
mod clock;
mod cloud;
mod context;
mod controls;
pub mod documents;
mod engine;
mod format_1;
mod message;
mod metrics;
mod parse;
mod preview;
mod read;
mod reconcile;
pub mod roster;
mod secrets;
mod source_status;
mod sources;
pub mod store;
mod survey;

pub use check::{Comparison, Inventory, ONE_OF, name_authors};
pub use clock::{Clock, SystemClock};
pub use cloud::{
    CloudError, Compact, Directory, LIST_PAGE, Listed, Reader, Restoration, Target, Tokens, Writer, Written,
};
pub use context::Context;
pub use controls::{FLEET_BREAKER, SIDE_EFFECTS, Transaction, fleet_breaker_alert};
pub use driftwarden_model::time::backoff;
pub use engine::{Engine, Parts};
pub use message::{Consumer, Message, Outgoing, Refusal, Rejected, Relay, Topic};
pub use metrics::Metrics;
pub use parse::{Origin, parse};
pub use preview::{Preview, PreviewError};
pub use read::{Read, iam_alert};
pub use reconcile::{Assessment, Reverter};
pub use source_status::listing_alert;
pub use sources::{Fetched, Source, SourceError, Sources, Stamp};
pub use survey::{Stretch, is_one_listing};
