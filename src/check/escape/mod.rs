//! Runs of the escape room.

mod judge;
mod read;
mod results;

pub use judge::judge;

use super::console::Line;
use crate::logic::escape_room::{Cell, Time};
use crate::logic::number::Decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Says<'a> {
    /// The first name (0), the last (1) or both at once (2).
    Name(usize, &'a str),
    Key(Decimal),
    /// A prompt for a value, with the number that it gives it.
    AsksValue(Option<i64>),
    /// The memory question, with the position that it names.
    AsksRecall(Option<i64>),
    /// A number typed into the memory bank, and how it was written.
    Number(Decimal, &'a str),
    Verified(bool),
    Average(Decimal),
    Cell(Cell),
    /// `None` for one that no clock shows, such as `02:138:03`.
    Time(Option<Time>),
    Message(&'static str),
    /// One of the master code's three factors, or with index 3 the code itself.
    Factor(usize, i64),
    Escapes(bool),
    /// A heading, or something else that no rule is about.
    Remark,
    Unknown,
}

#[derive(Clone, Copy, Debug)]
struct Event<'a> {
    line: &'a Line<'a>,
    /// The program's own part of the line, without a typed answer.
    printed: &'a str,
    says: Says<'a>,
}
