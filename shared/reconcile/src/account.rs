//! Safety rules 3 and 4: what one order of writes means for an attribute, if that order is the true one.

/// One of an attribute's values, by its place among those that reads, claims and requests show.
pub(crate) type ValueId = usize;
/// Any value that none of them shows.
pub(crate) const UNREAD: ValueId = usize::MAX;

/// How an attribute stands after one order of writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Account {
    pub live: ValueId,
    /// Whether an automatic revert set the live value.
    pub is_ours: bool,
    /// Whether one has overwritten the right value, and that has not been made good.
    pub is_raced: bool,
    /// The owner's last value that was both confirmed and read.
    pub agreed: Option<ValueId>,
    /// What an approver accepted in its place.
    pub accepted: Option<ValueId>,
    /// What the owner has set since.
    pub word: Option<Word>,
    /// What on-call has set since the owner last spoke.
    pub fix: Option<Fix>,
    /// What Google has set, until anyone but driftwarden changes it.
    pub googles: Option<ValueId>,
}

/// A value of the owner's that is not agreed yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Word {
    pub value: ValueId,
    /// Whether it has the state or the rollout that it needs.
    pub is_confirmed: bool,
}

/// A value of on-call's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fix {
    pub value: ValueId,
    /// False once someone has returned to the owner's value.
    pub stands: bool,
    /// Whether a read has found it since it was set, or since a revert overwrote it.
    pub was_read: bool,
}

/// What a write counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Owner {
        is_confirmed: bool,
    },
    BreakGlass,
    Google,
    Revert,
    /// A revert of the very value that an approver saw.
    ApprovedRevert,
    Stranger,
}

impl Account {
    /// What a finding would give as expected.
    pub fn expected(&self) -> Option<ValueId> {
        self.accepted.or(self.agreed)
    }

    pub fn owners_value(&self) -> Option<ValueId> {
        self.word.map(|word| word.value).or(self.expected())
    }

    pub fn standing_fix(&self) -> Option<ValueId> {
        self.fix.filter(|fix| fix.stands).map(|fix| fix.value)
    }

    /// A value that is not expected, and yet is the one to go back to.
    pub fn standing(&self) -> Option<ValueId> {
        let is_overwritten = self.is_ours && self.is_raced;
        let word = self.word.map(|word| word.value).filter(|word| *word == self.live || is_overwritten);
        self.standing_fix().or(self.googles).or(word)
    }

    /// Whether on-call set a value that still stands, or that was gone before a finding could say so.
    pub fn has_open_fix(&self) -> bool {
        self.fix.is_some_and(|fix| fix.stands || !fix.was_read)
    }

    fn right_value(&self) -> Option<ValueId> {
        self.standing_fix().or(self.googles).or(self.owners_value())
    }

    fn is_right(&self) -> bool {
        Some(self.live) == self.right_value()
    }

    /// The right value, if a revert has written the live one over it.
    pub fn overwritten(&self) -> Option<ValueId> {
        self.right_value().filter(|right| self.is_ours && self.is_raced && *right != self.live)
    }

    /// Whether nothing that came before can bear on what comes next.
    pub fn is_calm(&self) -> bool {
        Some(self.live) == self.expected() && self.owners_value() == self.expected() && !self.has_open_fix()
    }

    fn overruled(self) -> Self {
        Self { word: None, fix: None, googles: None, is_raced: false, ..self }
    }

    /// After a write that changes the value, or by which someone makes the live value theirs.
    pub fn written(mut self, act: Act, value: ValueId) -> Self {
        let is_return = Some(value) == self.owners_value();
        match act {
            Act::Owner { .. } if Some(value) == self.agreed => self = Self { accepted: None, ..self.overruled() },
            Act::Owner { is_confirmed } => self = Self { word: Some(Word { value, is_confirmed }), ..self.overruled() },
            Act::ApprovedRevert if Some(value) == self.standing_fix() => self.is_raced = false,
            Act::ApprovedRevert if Some(value) == self.expected() => self = self.overruled(),
            Act::ApprovedRevert => self = Self { agreed: Some(value), accepted: None, ..self.overruled() },
            Act::BreakGlass => {
                self.fix = (!is_return).then_some(Fix { value, stands: true, was_read: false });
                self.googles = None;
            }
            Act::Revert => {
                let undoes_fix = Some(self.live) == self.standing_fix();
                self.is_raced |= self.is_right() && !self.is_ours;
                if let Some(fix) = &mut self.fix {
                    fix.was_read &= !undoes_fix;
                    // The call that puts it back can have been on its way when its standing ended.
                    fix.stands |= fix.value == value;
                }
            }
            Act::Google | Act::Stranger => {
                self.googles = (act == Act::Google && !is_return).then_some(value);
                if let Some(fix) = &mut self.fix {
                    // A value that was lost before any read is still on-call's wish, whoever brings it back.
                    let is_brought_back = !fix.was_read && fix.value == value && value != UNREAD;
                    fix.stands = !is_return && (fix.stands || is_brought_back);
                }
            }
        }
        Self { live: value, is_ours: act == Act::Revert, ..self }
    }

    /// After a read has found the live value.
    pub fn read(mut self) -> Self {
        let live = self.live;
        if self.word == Some(Word { value: live, is_confirmed: true }) {
            (self.agreed, self.accepted, self.word) = (Some(live), None, None);
        }
        // A return to the owner's value ends an acceptance, and on-call's standing.
        if self.word.is_none() && self.agreed == Some(live) && !self.is_ours {
            self.accepted.take_if(|accepted| *accepted != live);
            self.fix.iter_mut().for_each(|fix| fix.stands = false);
        }
        self.fix.iter_mut().for_each(|fix| fix.was_read |= fix.value == live);
        self.is_raced &= !self.is_right() || self.fix.is_some_and(|fix| !fix.was_read);
        self
    }

    /// After an approver has accepted a value. It lasts until the claimed value is live again, if there is another.
    pub fn accepting(self, value: ValueId, has_other_claim: bool) -> Self {
        // A value that was only ever an approver's is replaced, even if a refresh has copied it.
        let is_owners = self.accepted.is_none() || self.accepted != self.agreed;
        let agreed = match self.word {
            None if has_other_claim && is_owners => self.agreed,
            Some(Word { value, is_confirmed: true }) if has_other_claim => Some(value),
            // The owner has left the claim behind, so a return to it would be drift.
            _ => Some(value),
        };
        Self { agreed, accepted: Some(value), ..self.overruled() }
    }

    /// After an approver has let a value be reverted. If a revert has just overwritten it, that was no mistake.
    pub fn approving(self, value: ValueId) -> Self {
        let is_done = self.overwritten() == Some(value) && self.expected() == Some(self.live);
        if is_done { self.overruled() } else { self }
    }

    /// After a source has begun to claim a value. One that cannot be a copy of anyone's write is the owner's word.
    pub fn claiming(mut self, value: ValueId, may_be_a_copy: bool) -> Self {
        if self.accepted == Some(value) {
            self.agreed = Some(value);
        } else if !may_be_a_copy && self.owners_value() != Some(value) {
            self.word = Some(Word { value, is_confirmed: true });
        }
        self
    }
}
