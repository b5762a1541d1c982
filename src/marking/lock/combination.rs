//! Finds a lock's own combination, by trying the numbers that the program holds.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};

use super::dial::{Attempt, Dial, Numbers};
use crate::check::lock::read::Says;
use crate::check::words::Words;
use crate::java::Value;
use crate::logic::lock::{Combination, NUMBERS, TOLERANCE};

const EDGE: i64 = TOLERANCE as i64;
/// Every order of this many numbers is tried.
const MOST_NUMBERS: usize = 14;

/// A number that is far from `number`, and still on any dial.
pub fn spoilt(number: i64) -> i64 {
    if number >= 15 { number - 11 } else { number + 11 }
}

pub fn with(mut numbers: Numbers, position: usize, number: i64) -> Numbers {
    numbers[position] = number;
    numbers
}

pub fn spoilt_at(numbers: Numbers, position: usize) -> Numbers {
    with(numbers, position, spoilt(numbers[position]))
}

/// The numbers in the program's variables, its literals and its strings, each list in its own order.
pub fn known_numbers(dial: &Dial) -> [Vec<i64>; 3] {
    let tester = dial.start.tester;
    let is_plausible = |number: &i64| u16::try_from(*number).is_ok_and(|it| NUMBERS.contains(&it));
    let literals =
        tester.literals().filter(|it| !matches!(it, Value::Char(_))).filter_map(Value::real);
    let in_texts =
        tester.texts().flat_map(|text| Words::of(&text).numbers).filter_map(|it| it.whole());
    [
        dial.start.numbers().filter(is_plausible).take(100).collect(),
        literals.map(|it| it as i64).filter(is_plausible).take(200).collect(),
        in_texts.filter(is_plausible).take(100).collect(),
    ]
}

/// The likeliest combinations first.
fn likely(known: &[Vec<i64>; 3]) -> Vec<Numbers> {
    let large =
        |list: &Vec<i64>| list.iter().copied().filter(|&it| it > EDGE).dedup().collect_vec();
    // Bounds such as `>= 7 && <= 13` stand on both sides of their number.
    let pairs = known[1]
        .iter()
        .tuple_windows()
        .filter(|(a, b)| (2..=2 * EDGE as u64 + 2).contains(&a.abs_diff(**b)));
    let between = pairs.map(|(a, b)| (a + b) / 2).collect_vec();
    let every_other = between.iter().copied().step_by(2).collect_vec();
    let lists = [every_other, between]
        .into_iter()
        .chain(known.iter().map(large))
        .chain(known.iter().cloned());
    let in_a_row = lists
        .flat_map(|list| list.into_iter().tuple_windows().map(|(a, b, c)| [a, b, c]).collect_vec());
    [Combination::default().0.map(i64::from)].into_iter().chain(in_a_row).unique().collect()
}

pub enum Search {
    /// Numbers that open the lock. The dial now knows what it prints then.
    Opens(Numbers),
    NeverOpens {
        is_thorough: bool,
        likeliest: Numbers,
    },
}

pub fn search(dial: &mut Dial) -> Search {
    let known = known_numbers(dial);
    let likely = likely(&known);
    let pool =
        known.iter().flatten().chain(likely[1..].iter().flatten()).copied().unique().collect_vec();
    let is_thorough = known.iter().flatten().unique().count() <= MOST_NUMBERS;
    let pool = &pool[..pool.len().min(MOST_NUMBERS)];
    let all = iproduct!(pool, pool, pool).map(|(a, b, c)| [*a, *b, *c]);
    let (mut seen, mut by_words) = (HashSet::new(), None);
    for (index, numbers) in likely.iter().copied().chain(all).enumerate() {
        if index == likely.len() && by_words.is_some() {
            break;
        }
        let attempt = dial.enter(numbers);
        if !seen.insert(attempt.shapes()) {
            continue;
        }
        // What needs all three numbers is the opening, in whatever words.
        let spoilt = [0, 1, 2].map(|position| dial.enter(spoilt_at(numbers, position)));
        let own = attempt
            .end
            .turn
            .said()
            .filter(|line| !spoilt.iter().any(|it| it.has_shape(&line.shape)));
        let own = own.collect_vec();
        let says_shut = |line| {
            dial.says(line, |it| {
                matches!(it, Says::Outcome { opens: false } | Says::Refusal | Says::Prompt { .. })
            })
        };
        let said_open = said_open(dial, &attempt);
        if own.iter().any(|line| !says_shut(line))
            && (said_open.is_empty() || own.iter().any(|it| said_open.contains(&it.shape)))
        {
            let own = own
                .into_iter()
                .filter(|line| said_open.is_empty() || said_open.contains(&line.shape));
            dial.opening = own.map(|line| line.shape.clone()).collect();
            return Search::Opens(numbers);
        }
        by_words = by_words.or((!said_open.is_empty()).then_some((numbers, said_open)));
    }
    let is_held = |numbers: &&Numbers| numbers.iter().all(|number| pool.contains(number));
    let likeliest = likely.iter().find(is_held).copied().unwrap_or(likely[0]);
    let Some((numbers, opening)) = by_words else {
        return Search::NeverOpens { is_thorough, likeliest };
    };
    dial.opening = opening;
    Search::Opens(if dial.opens(&dial.enter(likeliest)).is_some() { likeliest } else { numbers })
}

/// The lines of the last turn that say that the lock opens, and are not said of single numbers too.
fn said_open(dial: &Dial, attempt: &Attempt) -> Vec<String> {
    let is_earlier = |shape: &str| attempt.turns().skip(1).any(|turn| turn.has_shape(shape));
    let lines =
        attempt.end.turn.said().filter(|line| dial.outcome([*line].into_iter()) == Some(true));
    lines.map(|line| line.shape.clone()).filter(|shape| !is_earlier(shape)).collect()
}

/// The lowest and the highest number near `found`'s at this position that open the lock.
pub fn window(dial: &Dial, found: Numbers, position: usize) -> (i64, i64) {
    let opens = |number: &i64| {
        *number >= 0 && dial.opens(&dial.enter(with(found, position, *number))).is_some()
    };
    let furthest =
        |step: i64| (0..=3 * EDGE).map(|it| found[position] + it * step).take_while(opens).last();
    (furthest(-1).unwrap_or(found[position]), furthest(1).unwrap_or(found[position]))
}

/// The number that a window was meant to lie around.
pub fn centre((low, high): (i64, i64), position: usize, known: &[i64]) -> i64 {
    let middle = (low + high + 1) / 2;
    let inside =
        known.iter().copied().filter(|it| (low..=high).contains(it)).unique().collect_vec();
    let has_bounds =
        [0, 1].iter().any(|gap| known.contains(&(low - gap)) || known.contains(&(high + gap)));
    let usual = i64::from(Combination::default().0[position]);
    if high - low == 2 * EDGE && (has_bounds || inside.is_empty() || inside.contains(&middle)) {
        middle
    } else if low == 0 && (EDGE..2 * EDGE).contains(&high) && inside.contains(&(high - EDGE)) {
        high - EDGE
    } else if (low..=high).contains(&usual) && (inside.contains(&usual) || has_bounds) {
        usual
    } else {
        let is_bound = |it: &i64| inside.len() > 1 && [low, high].contains(it);
        inside
            .iter()
            .copied()
            .filter(|it| !is_bound(it))
            .min_by_key(|it| it.abs_diff(middle))
            .unwrap_or(middle)
    }
}
