//! What a line of an escape room can say.

use super::vocabulary::{FILLERS, SIGNS};
use crate::check::vocabulary::{Phrases, Table};
use crate::check::{event, reading};
use crate::logic::escape_room::Cell;
use crate::logic::escape_room::puzzles::Period;
use crate::logic::number::Decimal;

pub type Event<'a> = event::Event<'a, Says<'a>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Says<'a> {
    /// A prompt for a name, with what was typed for it.
    Name(NamePart, &'a str),
    Key(Decimal),
    /// A prompt for a value, with the number that it gives it.
    AsksValue(Option<i64>),
    /// The memory question, with the position that it names.
    AsksRecall(Option<i64>),
    /// A number typed into the memory bank, and how it was written.
    Number(Decimal, &'a str),
    Verified {
        passed: bool,
    },
    Average(Decimal),
    Cell(Cell),
    /// As printed, which may be no time that a clock shows.
    Time(&'a str),
    Message(Period),
    Term(Term, i64),
    Escapes(bool),
    /// A heading, or something else that no rule is about.
    Remark,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamePart {
    First,
    Last,
    Both,
}

/// The numbers of the master code's calculation, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    LastDigit,
    FirstDigit,
    BuzzCount,
    Code,
}

impl Term {
    pub const ALL: [Self; 4] = [Self::LastDigit, Self::FirstDigit, Self::BuzzCount, Self::Code];
}

/// What one phrase of a line means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Verified(bool),
    Message(Period),
    Escapes(bool),
    /// A key, an average, a time or a term of the code, with its label.
    Value,
    Remark,
}

impl Sign {
    pub fn succeeds(self) -> Option<bool> {
        match self {
            Self::Verified(succeeds) | Self::Escapes(succeeds) => Some(succeeds),
            _ => None,
        }
    }
}

impl reading::Sign for Sign {
    const PHRASES: Table<Self> = SIGNS;
    const FILLERS: Phrases = FILLERS;
    const REMARK: Self = Self::Remark;

    fn is_claim(self) -> bool {
        !matches!(self, Self::Value | Self::Remark)
    }

    fn contradicts(self, other: Self) -> bool {
        matches!((self, other), (Self::Message(one), Self::Message(two)) if one != two)
            || (self.succeeds(), other.succeeds()) == (Some(true), Some(false))
    }
}
