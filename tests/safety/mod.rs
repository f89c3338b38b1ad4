//! Each safety rule as small stories about the real engine in the simulation's world.
//!
//! `.ci/mutants` takes each rule out in turn, and requires that its story fails.

mod acceptances;
mod applies;
mod clock;
mod controls;
mod decisions;
mod exposures;
mod findings;
mod forgetting;
mod google;
mod handover;
mod lost_entries;
mod on_call;
mod one_resource;
mod orders;
mod overwrite_alerts;
mod put_backs;
mod replaced_state;
mod rule_01_look;
mod rule_02_meaning;
mod rule_03_owner;
mod rule_04_laundering;
mod rule_05_rollouts;
mod rule_06_writes;
mod rule_07_limits;
mod rule_08_fights;
mod rule_09_unknown;
mod rule_10_deliveries;
mod rule_11_identity;
mod rule_12_secrets;
mod stale_writes;
mod story;
mod unknown_outcomes;
mod widening;

/// What every story needs.
mod prelude {
    pub use serde_json::{Value, json};

    pub use super::story::{NEW, OFFICE, OPEN, RULES, Story, TWO_OWNERS, unlogged};
    pub use crate::simulation::world::*;
}
