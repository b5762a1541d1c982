//! Finds a lock's own combination, and what the lock prints when it opens.

use std::collections::HashSet;
use std::{array, iter};

use itertools::{Itertools, iproduct};

use super::drive::{Attempt, Dial, Numbers, WIDEST_REACH};
use super::known::Known;
use crate::logic::lock::{NUMBERS, POSITIONS};
use crate::tester::play::{Line, Turn};

/// Every order of this many of the program's numbers is tried.
const MOST_IN_ANY_ORDER: usize = 14;
/// A combination that is computed is looked for among the numbers below this.
const COMPUTED_BELOW: i64 = 100;
const MOST_WAYS: usize = 9;

/// Numbers that open the lock, and the shapes of the lines that it then prints.
pub struct Opening {
    pub numbers: Numbers,
    shapes: Vec<String>,
}

pub struct NeverOpens {
    /// Whether every attempt was answered alike, with all of the program's numbers tried.
    pub is_certain: bool,
}

pub fn with(mut numbers: Numbers, position: usize, number: i64) -> Numbers {
    numbers[position] = number;
    numbers
}

/// Every way to take each number from one triple or the other, beginning with the first triple.
pub fn mixtures(one: Numbers, other: Numbers) -> impl Iterator<Item = Numbers> {
    let [first, second, third] = array::from_fn(|position| [one[position], other[position]]);
    iproduct!(first, second, third).map_into()
}

pub fn in_any_order(numbers: &[i64]) -> impl Iterator<Item = Numbers> {
    iproduct!(numbers, numbers, numbers).map(|(first, second, third)| [*first, *second, *third])
}

impl Opening {
    pub fn find(dial: &Dial, known: &Known, likeliest: Numbers) -> Result<Self, NeverOpens> {
        let likely = iter::once(likeliest).chain(known.triples(dial.reach)).unique().collect_vec();
        // Between a negative bound and a positive one, 0 fits.
        let pool = known.all().chain([0]).chain(likely.iter().skip(1).flatten().copied());
        let pool = pool.chain(known.between_bounds(WIDEST_REACH));
        let few = pool.unique().take(MOST_IN_ANY_ORDER).collect_vec();
        let unlikely = iter::once_with(|| computed(dial)).flatten().chain(in_any_order(&few));

        let (mut responses, mut plainly_open) = (HashSet::new(), Vec::new());
        for (tried, numbers) in (1..).zip(likely.iter().copied().chain(unlikely)) {
            let attempt = dial.enter(numbers);
            let is_new = responses.insert(attempt.turns().map(Turn::response).collect_vec());
            if is_new && let Some(opening) = Self::needing_all_three(dial, &attempt) {
                return Ok(opening);
            }
            if let Some(line) = dial.says_open(&attempt) {
                plainly_open.push(Self { numbers, shapes: vec![line.shape.clone()] });
            }
            if tried >= likely.len() && !plainly_open.is_empty() {
                break;
            }
        }
        let has_tried_all = known.all().all(|number| few.contains(&number))
            && dial.start.bench.whole_literals().all(|number| number <= i64::from(*NUMBERS.end()));
        let is_certain = has_tried_all && responses.iter().map(|turns| turns.first()).all_equal();
        // A lock that opens too easily opens for other numbers than its own, too.
        let own = plainly_open.into_iter().rev().max_by_key(|opening| opening.strictness(dial));
        own.ok_or(NeverOpens { is_certain })
    }

    /// The line that says that the lock opens.
    pub fn line<'a>(&self, attempt: &'a Attempt) -> Option<&'a Line> {
        attempt.lines().find(|line| self.shapes.contains(&line.shape))
    }

    pub fn opens(&self, attempt: &Attempt) -> bool {
        self.line(attempt).is_some()
    }

    /// Numbers that open the lock, and no longer do with the `far` one at this position. With `||`
    /// for `&&`, a number matters only while another is wrong.
    pub fn depending_on(&self, position: usize, far: Numbers, dial: &Dial) -> Option<Numbers> {
        let opens = |numbers: Numbers| self.opens(&dial.enter(numbers));
        let mut others =
            mixtures(self.numbers, with(far, position, self.numbers[position])).unique();
        others.find(|&numbers| opens(numbers) && !opens(with(numbers, position, far[position])))
    }

    /// How many positions have a say.
    fn strictness(&self, dial: &Dial) -> usize {
        let far = self.numbers.map(|number| number + dial.reach + 1);
        (0..POSITIONS.len()).filter_map(|position| self.depending_on(position, far, dial)).count()
    }

    /// The lock's reply may be in any words, so we take the lines that need all three numbers.
    fn needing_all_three(dial: &Dial, attempt: &Attempt) -> Option<Self> {
        let numbers = attempt.numbers;
        let misses_at = |position: usize| {
            let changed = dial.far_from(numbers[position]).map(|far| with(numbers, position, far));
            changed.map(|numbers| dial.enter(numbers)).collect_vec()
        };
        let misses = (0..POSITIONS.len()).map(misses_at).collect_vec();
        let lacks = |miss: &Attempt, line: &Line| {
            // A number that is off the dial gets no verdict at all.
            let is_refused = miss.end.waits()
                && miss.has_refusal()
                && miss.lines().count() != attempt.lines().count();
            let has_line = miss.lines().any(|said| said.shape == line.shape);
            !miss.end.went_wrong() && !is_refused && !has_line
        };
        let needs_all =
            |line: &&Line| misses.iter().all(|misses| misses.iter().any(|miss| lacks(miss, line)));
        let own = attempt.end.said().filter(needs_all);
        let mut shapes = own.map(|line| line.shape.clone()).collect_vec();
        // A lock whose two messages are swapped still has a combination.
        let is_swapped = || misses.iter().flatten().all(|miss| dial.says_open(miss).is_some());
        if let Some(open) = dial.says_open(attempt) {
            shapes.retain(|shape| *shape == open.shape);
        } else if dial.says_shut(attempt).is_some() && !is_swapped() {
            return None;
        }
        (!shapes.is_empty()).then_some(Self { numbers, shapes })
    }
}

/// A number that fits makes the program take other steps, even where its output is the same.
fn computed(dial: &Dial) -> Vec<Numbers> {
    let steps = |numbers: &Numbers| dial.enter(*numbers).turns().map(Turn::steps).sum::<usize>();
    (0..POSITIONS.len()).fold(vec![Numbers::default()], |found, position| {
        let ways = |&numbers: &Numbers| {
            (0..COMPUTED_BELOW).map(move |number| with(numbers, position, number)).unique_by(steps)
        };
        found.iter().take(MOST_WAYS).flat_map(ways).collect()
    })
}
