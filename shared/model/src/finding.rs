//! Findings, in the JSON that users and their scripts read.

use std::{fmt, str::FromStr};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{AttrPath, ResourceName, policy::Subject};

/// Stands in a finding for a value that must not be shown.
pub const HIDDEN: &str = "(hidden)";

/// One attribute that differs from its expected value, from first sight until it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
// The traits are in `unexplained`, which gives an older finding its `why`.
#[serde(remote = "Self")]
pub struct Finding {
    /// Stable for the finding's life.
    pub id: String,
    /// Grows with each change, so that a consumer can drop an event that arrives late.
    pub revision: u32,
    /// The resource.
    pub resource: ResourceName,
    /// The project's id.
    pub project: Option<String>,
    /// The Cloud Asset type.
    pub kind: String,
    /// Null when the finding is about the whole resource.
    pub attribute: Option<AttrPath>,
    /// What happened to it.
    pub change: Change,
    /// Which way the change moved access. Null if it did neither.
    #[serde(default)]
    pub access: Option<Access>,
    /// The exposure that it is, if it is one.
    #[serde(default)]
    pub exposure: Option<Exposure>,
    /// What the owner last said, or [`HIDDEN`].
    pub expected: Value,
    /// The live value while it differed, or [`HIDDEN`].
    pub actual: Value,
    /// Null when nobody owns the attribute.
    pub owner: Option<String>,
    /// The IaC address.
    pub address: Option<String>,
    /// The effective identity that made the change.
    pub actor: Option<String>,
    /// Under impersonation, who it really was.
    pub via: Option<String>,
    /// The address that the call came from, as its audit entry gives it. Google writes `private` for its own network.
    #[serde(default)]
    pub caller_ip: Option<String>,
    /// The API method.
    pub method: Option<String>,
    /// The audit entry's `insertId`.
    pub audit_id: Option<String>,
    /// The rule's position in the policy, from 1. Null when the defaults applied.
    pub rule: Option<usize>,
    /// Which policy decided.
    pub policy_digest: String,
    /// What the policy asks for.
    pub action: Action,
    /// The rule's severity, or an exposure's own.
    pub severity: Severity,
    /// Where it stands.
    pub status: Status,
    /// Why it is held.
    pub reason: Option<Reason>,
    /// More about the reason, such as the API's error.
    pub detail: Option<String>,
    /// Why it stands as it does, and what a person can do next.
    #[serde(default)]
    pub why: Why,
    /// Who accepted or approved it.
    pub decided_by: Option<String>,
    /// Once accepted, whether a source claims the value. Null if no source has a say, or the acceptance is over.
    #[serde(default)]
    pub in_code: Option<bool>,
    /// When its acceptance ends by itself.
    #[serde(default)]
    pub accepted_until: Option<Timestamp>,
    /// Links to its tickets. `notify` stores them apart, and look-ups fill them in.
    #[serde(default)]
    pub tickets: Vec<String>,
    /// When the change was made, by its audit entry.
    pub changed_at: Option<Timestamp>,
    /// When a read first found it.
    pub first_seen: Timestamp,
    /// When it was reverted, accepted or resolved.
    pub ended_at: Option<Timestamp>,
    /// Whose write ended the difference, if an audit entry says. Null for driftwarden's own.
    #[serde(default)]
    pub ended_by: Option<String>,
}

impl Finding {
    /// Its resource, as rules and pauses match it.
    pub fn subject(&self) -> Subject<'_> {
        Subject { name: &self.resource, kind: &self.kind, project: self.project.as_deref() }
    }

    /// `detail`, unless `why` already quotes it.
    pub fn further_detail(&self) -> Option<&str> {
        self.detail.as_deref().filter(|detail| !self.why.text.contains(detail))
    }

    /// Whether it reports a write that was overwritten. The live value is the expected one, so nothing can be reverted.
    pub fn is_about_a_lost_write(&self) -> bool {
        let is_waiting = [Why::LOST_AWAITING_STATE, Why::LOST_AWAITING_ENTRIES].contains(&self.why.verdict.as_str());
        // Two secrets look equal once they are hidden.
        (is_waiting || matches!(self.reason, Some(Reason::Raced | Reason::Contested)))
            && self.expected == self.actual
            && !self.actual.to_string().contains(HIDDEN)
    }

    /// Whether it was accepted, and its value has yet to reach the code.
    pub fn awaits_code(&self) -> bool {
        self.in_code == Some(false)
    }

    /// Whether `value` has the change: it is the actual value, or a list with the same members added and removed.
    pub fn is_kept_by(&self, value: &Value) -> bool {
        let (Value::Array(expected), Value::Array(actual), Value::Array(list)) = (&self.expected, &self.actual, value)
        else {
            return *value == self.actual;
        };
        let changed = expected.iter().chain(actual).filter(|it| expected.contains(it) != actual.contains(it));
        let mut changed = changed.peekable();
        list == actual || (changed.peek().is_some() && changed.all(|it| list.contains(it) == actual.contains(it)))
    }

    /// Whether to offer `approve`.
    pub fn can_be_approved(&self) -> bool {
        self.action.writes() && self.yields_to_approval() && !self.is_about_a_lost_write()
    }

    /// Whether it is held, and an approval would lift that hold.
    pub fn yields_to_approval(&self) -> bool {
        self.reason.is_some_and(|reason| reason.yields_to_approval() || self.why.verdict == Why::GENERATED_WRITE)
    }
}

/// The reconciler's account of a finding. Tickets, messages, pages and commands show it as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    /// The name of the row of the verdict table that applied.
    pub verdict: String,
    /// What happened, in one sentence. It can quote principals and API errors, so treat it as users' text.
    pub text: String,
    /// What a person can do.
    pub next: String,
    /// The `insertId` of each audit entry that the verdict rests on.
    pub writes: Vec<String>,
}

impl Why {
    /// The one verdict that holds a write as `disruptive` and lets an approver send it.
    pub const GENERATED_WRITE: &str = "generated_write";
    /// The verdict of a write that seems to be lost, while the state that can tell is waited for.
    pub const LOST_AWAITING_STATE: &str = "lost_awaiting_state";
    /// The same, while an audit entry is.
    pub const LOST_AWAITING_ENTRIES: &str = "lost_awaiting_entries";
    /// The verdict of an accepted finding whose value a source now claims.
    pub const IN_CODE: &str = "in_code";
    /// That of one whose value an apply took away.
    pub const UNDONE: &str = "undone";
    /// That of one whose value is no longer expected, for any other reason.
    pub const ACCEPTANCE_ENDED: &str = "acceptance_ended";

    /// Whether it tells what became of an acceptance.
    pub fn follows_an_acceptance(&self) -> bool {
        [Self::IN_CODE, Self::UNDONE, Self::ACCEPTANCE_ENDED].contains(&self.verdict.as_str())
    }
}

/// The text is none of an enumeration's words.
#[derive(Debug, thiserror::Error)]
#[error("{typed:?} is not one of {}", .words.join(", "))]
pub struct UnknownWord {
    typed: String,
    words: &'static [&'static str],
}

/// An enumeration that is spelled by one word each, with its documentation as its explanation.
macro_rules! words {
    (#[doc = $about:literal] $name:ident { $(#[doc = $meaning:literal] $variant:ident = $word:literal,)* }) => {
        #[doc = $about]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum $name {
            $(#[doc = $meaning] #[serde(rename = $word)] $variant,)*
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            /// Every spelling, in order.
            pub const WORDS: &[&str] = &[$($word),*];

            /// The spelling in JSON and in a policy.
            pub fn as_str(self) -> &'static str {
                Self::WORDS[self as usize]
            }

            /// One sentence for the user.
            pub fn meaning(self) -> &'static str {
                [$($meaning),*][self as usize].trim()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl FromStr for $name {
            type Err = UnknownWord;

            fn from_str(typed: &str) -> Result<Self, UnknownWord> {
                let found = Self::ALL.iter().find(|value| value.as_str().eq_ignore_ascii_case(typed));
                found.copied().ok_or_else(|| UnknownWord { typed: typed.to_owned(), words: Self::WORDS })
            }
        }
    };
}

words! {
    /// What happened to an attribute or a resource.
    Change {
        /// The attribute has another value.
        Modified = "modified",
        /// The entry should not be there.
        Added = "added",
        /// The entry is gone.
        Removed = "removed",
        /// The resource is gone.
        Deleted = "deleted",
        /// No source declares the resource.
        Unmanaged = "unmanaged",
        /// A stranger wrote to the resource, and there is no difference to show.
        Written = "written",
    }
}

words! {
    /// What a policy asks for on drift.
    Action {
        /// Write the expected value back.
        Revert = "revert",
        /// Open a ticket.
        Ticket = "ticket",
        /// Keep a finding.
        Record = "record",
        /// Do nothing.
        Ignore = "ignore",
        /// End an exposure, also on a resource that no source declares.
        Contain = "contain",
    }
}

impl Action {
    /// Whether it writes to the resource.
    pub fn writes(self) -> bool {
        matches!(self, Self::Revert | Self::Contain)
    }
}

words! {
    /// How much a finding matters, least first.
    Severity {
        /// For the record.
        Info = "info",
        /// Can wait.
        Low = "low",
        /// The default.
        Medium = "medium",
        /// Needs attention soon.
        High = "high",
        /// Needs attention now, and has its own revert budget.
        Critical = "critical",
    }
}

words! {
    /// Which way a change moves access. Of several changes together, the greater value holds.
    Access {
        /// It only shuts someone out, or adds a protection.
        Narrowed = "narrowed",
        /// It lets in someone or something new, or removes a protection.
        Widened = "widened",
    }
}

words! {
    /// A widening that a security team wants to hear of at once.
    Exposure {
        /// Everyone, or everyone with a Google account, is granted access.
        PublicMember = "public_member",
        /// A firewall rule allows traffic from the internet at large.
        OpenFirewall = "open_firewall",
        /// A database or a cluster's control plane takes connections from the internet at large.
        OpenDatabase = "open_database",
        /// A Cloud Run service does not check who calls it.
        PublicService = "public_service",
        /// Someone was made an owner or an editor, or may now administer IAM or act as a service account.
        PrivilegedGrant = "privileged_grant",
        /// A service account has a new user-managed key.
        ServiceAccountKey = "service_account_key",
        /// An SSH key was added to metadata, or OS Login was turned off.
        SshKey = "ssh_key",
        /// A VM was given an external address.
        ExternalAddress = "external_address",
        /// A sink or an audit config was deleted, disabled or narrowed.
        LoggingOff = "logging_off",
        /// An organisation policy, a service perimeter, a deny rule or a federation condition was relaxed or deleted.
        GuardrailOff = "guardrail_off",
    }
}

impl Exposure {
    /// The word that stands for all of them, in a rule or a filter.
    pub const ANY: &str = "any";

    /// Its usual severity. A firewall that is open on ports 80 and 443 alone is only high.
    pub fn severity(self) -> Severity {
        match self {
            Self::PublicMember | Self::OpenFirewall | Self::OpenDatabase | Self::PublicService | Self::LoggingOff => {
                Severity::Critical
            }
            Self::PrivilegedGrant
            | Self::ServiceAccountKey
            | Self::SshKey
            | Self::ExternalAddress
            | Self::GuardrailOff => Severity::High,
        }
    }
}

words! {
    /// Where a finding stands.
    Status {
        /// The difference is still there.
        Open = "open",
        /// A safety rule is holding it.
        Held = "held",
        /// The expected value was written back and read again.
        Reverted = "reverted",
        /// An approver took the new value as expected.
        Accepted = "accepted",
        /// The difference went away, with no write by driftwarden.
        Resolved = "resolved",
        /// It was noted, and nothing is awaited. The change may still be live.
        Recorded = "recorded",
    }
}

words! {
    /// Why a finding is held.
    Reason {
        /// The policy is in observe mode, which never writes.
        Observe = "observe",
        /// Audit entries or state that explain the change may still be on their way.
        Settling = "settling",
        /// An apply is running, or newer state is not loaded yet.
        SourceBusy = "source_busy",
        /// The owner's source cannot be read, so the expected value may be out of date.
        SourceUnknown = "source_unknown",
        /// The owner wrote it, but no state or required rollout confirms that.
        Unconfirmed = "unconfirmed",
        /// No audit entry shows that a stranger made the change.
        Unattributed = "unattributed",
        /// The drift is older than its enforcement, or the expected value was never seen live.
        Preexisting = "preexisting",
        /// Both the owner and a stranger may have written the value.
        Contested = "contested",
        /// State has a value that the owner did not write, from a refresh or from an apply by someone not in `appliers`.
        Absorbed = "absorbed",
        /// Two sources claim different values.
        Conflict = "conflict",
        /// It looks like a rollback, and a revert could bring a bad version back.
        Rollback = "rollback",
        /// A write by the owner or by on-call overlapped a revert, and may be lost.
        Raced = "raced",
        /// Undoing it would create, delete, replace or shrink a resource.
        Immutable = "immutable",
        /// The write could interrupt service, and the rule does not set `allow_disruptive`.
        Disruptive = "disruptive",
        /// The expected value is a secret, which is kept only as a digest.
        Sensitive = "sensitive",
        /// There is no safe way to write this attribute.
        Unsupported = "unsupported",
        /// Too many reverts, or one that did not hold, tripped a breaker; `resume` resets it.
        Breaker = "breaker",
        /// Reverts are paused.
        Paused = "paused",
        /// A break-glass identity made the change.
        BreakGlass = "break_glass",
        /// Google made the change, and its services may depend on it.
        ByGoogle = "by_google",
        /// The rule requires approval.
        Approval = "approval",
        /// The API refused the revert.
        Failed = "failed",
        /// A revert would widen access, and the rule does not set `allow_widening`.
        Widens = "widens",
    }
}

impl Reason {
    /// Whether an approver can let a revert go that is held for this reason.
    pub const fn yields_to_approval(self) -> bool {
        use Reason::{Conflict, Disruptive, Immutable, Observe, Raced, Sensitive, SourceUnknown, Unsupported};
        !matches!(self, Conflict | Disruptive | Immutable | Observe | Raced | Sensitive | SourceUnknown | Unsupported)
    }
}

impl Status {
    /// Whether the finding is over.
    pub fn has_ended(self) -> bool {
        !matches!(self, Self::Open | Self::Held)
    }
}

/// A change to a finding, and the channels that must hear of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// The finding as it now stands.
    pub finding: Finding,
    /// Channel names from the policy. A channel that heard of a finding hears all its later changes.
    pub channels: Vec<String>,
}

/// Trouble with driftwarden itself, for the policy's `alerts` channels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alert {
    /// The same for one trouble's start and end, such as `source:LOCATION`.
    pub key: String,
    /// What is wrong, and what to do.
    pub summary: String,
    /// Whether the trouble is over.
    pub resolved: bool,
    /// When it started or ended.
    pub at: Timestamp,
}
