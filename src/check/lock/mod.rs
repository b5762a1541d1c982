//! Runs of the combination lock.

mod attempts;
mod judge;
mod read;

pub use judge::judge;

use super::console::Line;
use crate::logic::number::Decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Says<'a> {
    /// With the position that it names, from 0, and its own text.
    Prompt(Option<usize>, &'a str),
    Number(Decimal),
    /// The program turned the last entry down.
    Refusal,
    /// "Correct" or "wrong", of the number at this position or else of what came last.
    Fits(Option<usize>, bool),
    Opens(bool),
    Unknown,
}

#[derive(Clone, Copy, Debug)]
struct Event<'a> {
    line: &'a Line<'a>,
    says: Says<'a>,
}
