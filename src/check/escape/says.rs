//! What a line of an escape room can say.

use crate::check::event;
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
