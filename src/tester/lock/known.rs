//! The numbers that a program has, among which its combination is likely to be.

use itertools::Itertools;

use super::drive::{Dial, Numbers, WIDEST_REACH};
use crate::check::words::Words;
use crate::logic::lock::NUMBERS;

const MOST_KNOWN: usize = 200;

/// Each list is in the program's own order.
pub struct Known {
    in_variables: Vec<i64>,
    literals: Vec<i64>,
    in_texts: Vec<i64>,
}

impl Known {
    pub fn of(Dial { start, .. }: &Dial) -> Self {
        let in_texts = start.bench.text_literals().flat_map(|(text, _)| Words::of(&text).numbers);
        Self {
            in_variables: near_dial(start.variables().flatten()),
            literals: near_dial(start.bench.whole_literals()),
            in_texts: near_dial(in_texts.filter_map(|number| number.whole())),
        }
    }

    fn lists(&self) -> impl Iterator<Item = &Vec<i64>> {
        [&self.in_variables, &self.literals, &self.in_texts].into_iter()
    }

    pub fn all(&self) -> impl Iterator<Item = i64> {
        self.lists().flatten().copied()
    }

    pub fn has(&self, number: i64) -> bool {
        self.lists().any(|list| list.contains(&number))
    }

    /// Bounds such as `>= 7 && <= 13` stand on both sides of their number.
    pub fn between_bounds(&self, reach: i64) -> Vec<i64> {
        let pairs = self.literals.iter().copied().tuple_windows::<(i64, i64)>();
        let bounds = pairs.filter(|(low, high)| (2..=reach).contains(&(high - low).abs()));
        bounds.map(|(low, high)| low.midpoint(high)).collect()
    }

    /// Three that stand in a row, the likeliest to be the combination first.
    pub fn triples(&self, reach: i64) -> impl Iterator<Item = Numbers> {
        let between = self.between_bounds(reach);
        let mut lists = vec![between.iter().copied().step_by(2).collect(), between];
        // Tolerances and counters stand among the numbers, and are smaller than most.
        let large =
            self.lists().map(|list| list.iter().copied().filter(|&number| number >= reach / 2));
        lists.extend(large.map(|list| list.dedup().collect()));
        lists.extend(self.lists().cloned());
        lists.into_iter().flat_map(|list| list.into_iter().tuple_windows::<(_, _, _)>()).map_into()
    }
}

/// The bound of a number on the dial may lie past its end.
fn near_dial(numbers: impl Iterator<Item = i64>) -> Vec<i64> {
    let dial = i64::from(*NUMBERS.start())..=i64::from(*NUMBERS.end()) + WIDEST_REACH / 2;
    numbers.filter(|number| dial.contains(number)).take(MOST_KNOWN).collect()
}
