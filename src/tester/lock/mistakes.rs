//! What can be wrong with a lock, and how that is put to the student.

use itertools::Itertools;

use super::behaviour::{Trial, Window};
use super::drive::Attempt;
use super::known::Known;
use super::own_numbers::OwnNumbers;
use crate::check::fault::Explanation;
use crate::logic::lock::{Combination, POSITIONS, outcome};
use crate::logic::text::counted;

pub const OWN_WORDS: &str =
    "The lock opens in words of the program's own. They were understood by when they are printed.";
const STAYS_SHUT: &str = "a lock that stays shut";

pub fn answers_early(entered: usize) -> Explanation {
    let entered = counted(entered, "number", "numbers");
    let rule = format!(
        "All three numbers are asked before the lock answers, and this one answers after {entered}."
    );
    Explanation::new("An answer too early", "a question for the next number", rule)
}

pub fn never_opens() -> Explanation {
    let rule = "No three of the numbers that the program holds open the lock, in any order.";
    Explanation::new("The lock never opens", outcome(true), rule)
}

pub fn always_opens(miss: &Attempt) -> Explanation {
    let miss = listed(miss);
    let rule = format!(
        "The lock says that it opens for every three numbers that were tried, even {miss}."
    );
    Explanation::new("The lock always opens", STAYS_SHUT, rule)
}

/// With the attempt that has the program's combination.
pub fn swapped(right: &Attempt) -> Explanation {
    let right = listed(right);
    let rule = format!("The lock stays shut for its own numbers, {right}, and opens for others.");
    Explanation::new("Open and shut are swapped", STAYS_SHUT, rule)
}

pub fn opens_and_not(attempt: &Attempt) -> Explanation {
    let typed = listed(attempt);
    let rule =
        format!("For {typed} the program says that the lock opens, and also that it does not.");
    Explanation::new("Both open and shut", "one of the two", rule)
        .because(&[(true, "this message is not in an else.")])
}

/// `is_due` tells whether the `wrong` attempt should have opened the lock.
pub fn other_combination(
    required: Combination,
    own: &OwnNumbers,
    wrong: &Attempt,
    is_due: bool,
) -> Explanation {
    let is = if own.tolerance.is_some() { "is" } else { "seems to be" };
    let (own, typed) = (own.combination.iter().join("-"), listed(wrong));
    let (does, expected) =
        if is_due { ("stays shut", outcome(true)) } else { ("opens", STAYS_SHUT) };
    let rule = format!(
        "The task's combination is {required}, but this lock's {is} {own}. It {does} for {typed}."
    );
    Explanation::new("Another combination", expected, rule)
}

pub fn not_tested(position: usize) -> Explanation {
    let which = POSITIONS[position];
    let rule = format!("The lock opens for a {which} number far above or far below its own.");
    Explanation::new(format!("The {which} number does not matter"), STAYS_SHUT, rule)
}

pub fn bounds(
    position: usize,
    window: &Window,
    wrong: &Trial,
    centre: i64,
    tolerance: i64,
    known: &Known,
) -> Explanation {
    let (which, taken, number) = (POSITIONS[position], fitting(window), wrong.number);
    let (low, high) = (centre - tolerance, centre + tolerance);
    let due = match tolerance {
        0 => format!("Only one number should, such as {centre}"),
        _ => format!("Around {centre}, that should be {low} to {high}"),
    };
    let rule = format!(
        "As the {which} number, the lock takes {taken}. {due}, and here {number} was typed."
    );
    if wrong.opens {
        return Explanation::new("Bounds that are too wide", STAYS_SHUT, rule);
    }
    // A lock that was written for a tolerance of one less has the same window.
    let means_these_bounds = known.has(tolerance) || known.has(low) && known.has(high);
    let lacks_its_bounds = means_these_bounds && window.fitting().eq(low + 1..high);
    Explanation::new("Bounds that are too narrow", outcome(true), rule)
        .because(&[(lacks_its_bounds, "< where <= belongs.")])
}

/// `misfit` is the first position at which a number does not fit.
pub fn together(attempt: &Attempt, misfit: Option<usize>, is_retry: bool) -> Explanation {
    let typed = listed(attempt);
    let rule = match misfit.map(|position| POSITIONS[position]) {
        Some(which) => format!("{typed} opens the lock, though its {which} number does not fit."),
        None => format!("{typed} does not open the lock, though each of its numbers fits."),
    };
    let expected = if misfit.is_some() { STAYS_SHUT } else { outcome(true) };
    if !is_retry {
        let title = if misfit.is_some() { "A wrong number opens it" } else { "It stays shut" };
        return Explanation::new(title, expected, rule);
    }
    let rule = format!("After a failed attempt, {rule}");
    Explanation::new("An attempt counts towards the next", expected, rule)
        .because(&[(true, "a variable is not set back for each attempt.")])
}

fn listed(attempt: &Attempt) -> String {
    attempt.numbers.iter().join(", ")
}

/// Which numbers open the lock, as in "18 to 22".
fn fitting(window: &Window) -> String {
    let numbers = window.fitting().collect_vec();
    let [opens_at_bottom, opens_at_top] = window.open_sides();
    match numbers[..] {
        [] => "nothing".to_owned(),
        [only] => format!("{only} alone"),
        [low, .., high] if !window.fitting().eq(low..=high) => numbers.iter().join(", "),
        [low, .., high] if opens_at_top => format!("{low} to {high}, and maybe more"),
        [low, .., high] if opens_at_bottom => format!("{low} to {high}, and maybe less"),
        [low, .., high] => format!("{low} to {high}"),
    }
}
