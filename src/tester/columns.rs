//! Follows one printed number from run to run, to find which of a program's numbers is a result.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::play::Line;
use crate::logic::number::Decimal;

/// No result stands later in its line than this many numbers.
const MOST_IN_A_LINE: usize = 8;

/// One number of a line, with what the tester knows of the run that printed it.
pub struct Entry<'t, T> {
    pub truth: T,
    pub line: &'t Line,
    pub number: Decimal,
}

/// Every number that one statement printed at one place in its line.
pub struct Column<'t, T>(pub Vec<Entry<'t, T>>);

impl<'t, T: Copy> Column<'t, T> {
    pub fn all(lines: impl Iterator<Item = (T, &'t Line)>) -> Vec<Self> {
        let mut columns: BTreeMap<_, Vec<Entry<T>>> = BTreeMap::new();
        for (truth, line) in lines.filter(|(_, line)| line.has_digits()) {
            // Counted from the end, so that digits in an echoed name do not move a result.
            let numbers = line.words().numbers.iter().copied().rev().take(MOST_IN_A_LINE);
            for (place, number) in numbers.enumerate() {
                let column = columns.entry((line.at, &line.site, place)).or_default();
                column.push(Entry { truth, line, number });
            }
        }
        columns.into_values().map(Self).collect()
    }

    /// The first that it stood in. A column begins with its first number, so there is one.
    pub fn line(&self) -> &'t Line {
        self.0[0].line
    }

    pub fn varies(&self) -> bool {
        !self.0.iter().map(|entry| entry.number).all_equal()
    }

    /// Whether it is this whole number in every run.
    pub fn is_always(&self, due: impl Fn(T) -> i64) -> bool {
        self.0.iter().all(|entry| entry.number.whole() == Some(due(entry.truth)))
    }
}
