//! Choosing who hears of a finding and when, and which alerts are out.

use std::collections::BTreeMap;

use driftwarden_model::{
    finding::{Action, Alert, Finding, Reason, Status, Update},
    policy::Response,
    record::{Breaker, Record, Reported},
};
use jiff::{SignedDuration, Timestamp};

use crate::{Context, Reconciled, table};

/// How long an unreadable source may hold a revert before a ticket is opened. Most failures pass by themselves, but on
/// Cloud Run the next try can be a minute away.
const SOURCE_PATIENCE: SignedDuration = SignedDuration::from_secs(90);

impl Context<'_> {
    /// Stores a finding if it is new or has changed, and tells the channels that must hear of it.
    pub(crate) fn announce(
        &self,
        mut finding: Finding,
        (response, is_alarming): (&Response, bool),
        earlier: Option<&Reported>,
        result: &mut Reconciled,
    ) -> Reported {
        let now = self.input.now;
        let source_unknown_since = (finding.reason == Some(Reason::SourceUnknown))
            .then(|| earlier.and_then(|earlier| earlier.source_unknown_since).unwrap_or(now));
        let mut channels = earlier.map(|earlier| earlier.channels.clone()).unwrap_or_default();
        let (earlier, heard_by) = (earlier.map(|earlier| &earlier.finding), channels.len());
        if let Some(earlier) = earlier {
            (finding.revision, finding.first_seen) = (earlier.revision, earlier.first_seen);
        }

        let is_waiting = matches!(finding.reason, Some(Reason::Settling | Reason::SourceBusy));
        let patience_ends = finding.first_seen + response.max_hold;
        let may_pass_until = match source_unknown_since {
            Some(since) => Some(patience_ends.min(since + SOURCE_PATIENCE)),
            None => is_waiting.then_some(patience_ends),
        };
        let may_pass_until = may_pass_until.filter(|until| now < *until);
        may_pass_until.into_iter().for_each(|until| result.record.reconcile_by(until));
        let is_held_back = finding.action.writes() && finding.status == Status::Held;
        let needs_a_person = (finding.action == Action::Ticket || is_held_back) && may_pass_until.is_none();
        if !is_waiting || may_pass_until.is_none() {
            let tickets = response.tickets.iter().filter(|_| needs_a_person);
            let alerts = self.input.policy.alerts.iter().filter(|_| is_alarming);
            for channel in response.notify.iter().chain(tickets).chain(alerts) {
                if !channels.contains(channel) {
                    channels.push(channel.clone());
                }
            }
        }

        let gist = |it: &Finding| {
            let is_warning = it.why.verdict == table::PAUSE_ENDING;
            (it.status, it.reason, it.exposure, it.actual.clone(), it.actor.clone(), is_warning)
        };
        let is_news = channels.len() > heard_by || earlier.is_none_or(|earlier| gist(earlier) != gist(&finding));
        if is_news || earlier != Some(&finding) {
            finding.revision += u32::from(earlier.is_some());
            let told = if is_news { channels.clone() } else { Vec::new() };
            result.updates.push(Update { finding: finding.clone(), channels: told });
        }
        Reported { source_unknown_since, ..Reported::new(finding, channels) }
    }
}

/// The alerts that begin or end as a record changes. Each is out for as long as a finding calls for it, and is
/// sent again when another finding does.
pub(crate) fn alerts_between(before: &Record, after: &Record, at: Timestamp) -> Vec<Alert> {
    let [before, after] = [before, after].map(troubles);
    let ended = before.iter().filter(|(key, _)| !after.contains_key(*key)).map(|trouble| (trouble, true));
    let raised = after.iter().filter(|(key, summary)| before.get(*key) != Some(summary)).map(|it| (it, false));
    let alerts = ended.chain(raised);
    alerts
        .map(|((key, summary), resolved)| Alert { key: key.clone(), summary: summary.clone(), resolved, at })
        .collect()
}

/// By the key of its alert, each trouble that a resource's findings show.
fn troubles(record: &Record) -> BTreeMap<String, String> {
    let (name, mut troubles) = (&record.name, BTreeMap::new());
    let advice = "Find the cause, then run `driftwarden resume`.";
    for (path, reported) in record.history.iter().flat_map(|(path, it)| it.findings.iter().map(move |it| (path, it))) {
        troubles.extend(reported.breaker.and_then(|(breaker, _)| match breaker {
            Breaker::Attribute => Some((
                format!("breaker:{name}#{path}"),
                format!("Stopped reverting {path} of {name}: its reverts do not last, or do not take effect. {advice}"),
            )),
            Breaker::Resource => Some((
                format!("breaker:{name}"),
                format!("Stopped reverting {name}: it has had as many reverts in a day as `limits.reverts_per_resource` allows. {advice}"),
            )),
            // The revert function raises the fleet's alert, once for all resources.
            Breaker::Fleet => None,
        }));
        if reported.overwrote {
            let id = &reported.finding.id;
            let summary = format!(
                "A revert overwrote, or may have overwritten, a change to {path} of {name} that should have stood. See finding {id}."
            );
            troubles.insert(format!("overwrote:{name}#{path}"), summary);
        }
    }
    troubles
}
