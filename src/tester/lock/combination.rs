//! Finds a lock's own combination, and what the lock prints when it opens.

use std::collections::HashSet;
use std::iter;

use itertools::{Itertools, iproduct};

use super::drive::{Attempt, Dial, Numbers, usual_numbers};
use crate::check::words::Words;
use crate::logic::lock::{NUMBERS, POSITIONS};
use crate::tester::play::{Line, Turn};

/// Every order of this many of the program's numbers is tried.
const MOST_IN_ANY_ORDER: usize = 14;
const MOST_KNOWN: usize = 200;
/// A combination that is computed is looked for among the numbers below this.
const COMPUTED_BELOW: i64 = 100;
const MOST_WAYS: usize = 9;

/// Numbers that open the lock, and the shapes of the lines that it then prints.
pub struct Opening {
    pub numbers: Numbers,
    shapes: Vec<String>,
}

pub enum Search {
    Opens(Opening),
    /// Whether every attempt was answered alike, with all of the program's numbers tried.
    NeverOpens {
        is_certain: bool,
    },
}

/// The numbers in a program's variables, literals and strings, each list in its own order.
pub struct Known([Vec<i64>; 3]);

pub fn with(mut numbers: Numbers, position: usize, number: i64) -> Numbers {
    numbers[position] = number;
    numbers
}

/// Numbers that are too far from `number` to fit, the one that is surer to be on the dial first.
pub fn far_from(number: i64, reach: i64) -> impl Iterator<Item = i64> {
    [number - reach - 1, number + reach + 1].into_iter().filter(|far| *far > 0)
}

impl Known {
    pub fn of(dial: &Dial) -> Self {
        let bench = &dial.start.bench;
        let on_dial = |numbers: &mut dyn Iterator<Item = i64>| {
            let is_on_dial =
                |number: &i64| u16::try_from(*number).is_ok_and(|number| NUMBERS.contains(&number));
            numbers.filter(is_on_dial).take(MOST_KNOWN).collect_vec()
        };
        let in_texts = bench.text_literals().flat_map(|(text, _)| Words::of(&text).numbers);
        Self([
            on_dial(&mut dial.start.variables().flatten()),
            on_dial(&mut bench.whole_literals()),
            on_dial(&mut in_texts.filter_map(|number| number.whole())),
        ])
    }

    pub fn has(&self, number: i64) -> bool {
        self.0.iter().any(|list| list.contains(&number))
    }

    /// Three that stand in a row, the likeliest first.
    fn likely(&self, reach: i64) -> Vec<Numbers> {
        let [_, literals, _] = &self.0;
        // Bounds such as `>= 7 && <= 13` stand on both sides of their number.
        let bounds = literals
            .iter()
            .tuple_windows()
            .filter(|(low, high)| (2..=reach).contains(&(*high - *low).abs()));
        let between = bounds.map(|(low, high)| (low + high) / 2).collect_vec();
        let every_other = between.iter().copied().step_by(2).collect();
        // Tolerances and counters stand among the numbers, and are smaller than most.
        let larger = |list: &Vec<i64>| {
            list.iter().copied().filter(|number| *number >= reach / 2).dedup().collect()
        };
        let lists = [every_other, between]
            .into_iter()
            .chain(self.0.iter().map(larger))
            .chain(self.0.iter().cloned());
        let in_a_row = lists.flat_map(|list: Vec<i64>| {
            list.into_iter().tuple_windows().map(|(a, b, c)| [a, b, c]).collect_vec()
        });
        iter::once(usual_numbers()).chain(in_a_row).unique().collect()
    }
}

impl Opening {
    /// The line that says that the lock opens.
    pub fn line<'a>(&self, attempt: &'a Attempt) -> Option<&'a Line> {
        attempt.lines().find(|line| self.shapes.contains(&line.shape))
    }

    /// The lock's reply may be in any words, so we take the lines that need all three numbers.
    fn needing_all_three(dial: &Dial, attempt: &Attempt, reach: i64) -> Option<Self> {
        let numbers = attempt.numbers;
        let others = |position: usize| {
            far_from(numbers[position], reach)
                .map(|far| dial.enter(with(numbers, position, far)))
                .collect_vec()
        };
        let others = (0..POSITIONS.len()).map(others).collect_vec();
        let lacks = |miss: &Attempt, line: &Line| {
            // A number that is off the dial gets no verdict at all.
            let is_answered = !miss.end.went_wrong()
                && (!miss.end.waits()
                    || !miss.has_refusal()
                    || miss.lines().count() == attempt.lines().count());
            is_answered && !miss.has_shape(&line.shape)
        };
        let needs_all =
            |line: &&Line| others.iter().all(|misses| misses.iter().any(|miss| lacks(miss, line)));
        let own = attempt.end.said().filter(needs_all).collect_vec();
        let shapes = match (dial.verdict(attempt, true), dial.verdict(attempt, false)) {
            (Some(open), _) => own.into_iter().filter(|line| line.shape == open.shape).collect(),
            // A lock whose two messages are swapped still has a combination.
            (None, Some(_))
                if !others.iter().flatten().all(|miss| dial.verdict(miss, true).is_some()) =>
            {
                Vec::new()
            }
            _ => own,
        };
        let shapes = shapes.into_iter().map(|line| line.shape.clone()).collect_vec();
        (!shapes.is_empty()).then_some(Self { numbers, shapes })
    }

    /// How many positions have a say, whatever the other two are.
    fn positions_that_matter(&self, dial: &Dial, reach: i64) -> usize {
        let far = self.numbers.map(|number| number + reach + 1);
        let opens = |numbers: Numbers| self.line(&dial.enter(numbers)).is_some();
        let matters = |&position: &usize| {
            mixtures(self.numbers, far)
                .any(|numbers| opens(numbers) && !opens(with(numbers, position, far[position])))
        };
        (0..POSITIONS.len()).filter(matters).count()
    }
}

/// Every way to take each number from one triple or the other, beginning with the first triple.
pub fn mixtures(one: Numbers, other: Numbers) -> impl Iterator<Item = Numbers> {
    let [first, second, third] = [0, 1, 2].map(|position| [one[position], other[position]]);
    iproduct!(first, second, third).map(|(first, second, third)| [first, second, third])
}

/// A number fits at most `reach` away from any other that fits.
pub fn search(dial: &Dial, known: &Known, reach: i64) -> Search {
    let likely = known.likely(reach);
    let pool = known
        .0
        .iter()
        .flatten()
        .chain(likely[1..].iter().flatten())
        .copied()
        .unique()
        .collect_vec();
    let few = &pool[..pool.len().min(MOST_IN_ANY_ORDER)];
    let in_any_order =
        iproduct!(few, few, few).map(|(first, second, third)| [*first, *second, *third]);
    let unlikely = iter::once_with(|| computed(dial)).flatten().chain(in_any_order);

    let (mut responses, mut plainly_open) = (HashSet::new(), Vec::new());
    for (index, numbers) in likely.iter().copied().chain(unlikely).enumerate() {
        if index >= likely.len() && !plainly_open.is_empty() {
            break;
        }
        let attempt = dial.enter(numbers);
        if responses.insert(attempt.turns().map(Turn::response).collect_vec())
            && let Some(opening) = Opening::needing_all_three(dial, &attempt, reach)
        {
            return Search::Opens(opening);
        }
        plainly_open.extend(
            dial.verdict(&attempt, true)
                .map(|line| Opening { numbers, shapes: vec![line.shape.clone()] }),
        );
    }
    // A lock that opens too easily opens for other numbers than its own, too.
    let own = plainly_open
        .into_iter()
        .rev()
        .max_by_key(|opening| opening.positions_that_matter(dial, reach));
    own.map_or_else(
        || {
            let is_on_dial = |number: i64| number <= i64::from(*NUMBERS.end());
            let has_tried_all = known.0.iter().flatten().unique().count() <= few.len()
                && dial.start.bench.whole_literals().all(is_on_dial);
            Search::NeverOpens {
                is_certain: has_tried_all
                    && responses.iter().map(|turns| turns.first()).all_equal(),
            }
        },
        Search::Opens,
    )
}

/// A number that fits makes the program take other steps, even where its output is the same.
fn computed(dial: &Dial) -> Vec<Numbers> {
    let steps = |numbers: &Numbers| dial.enter(*numbers).turns().map(Turn::steps).sum::<usize>();
    (0..POSITIONS.len()).fold(vec![[0; POSITIONS.len()]], |found, position| {
        let ways = |&numbers: &Numbers| {
            (0..COMPUTED_BELOW).map(move |number| with(numbers, position, number)).unique_by(steps)
        };
        found.iter().take(MOST_WAYS).flat_map(ways).collect()
    })
}
