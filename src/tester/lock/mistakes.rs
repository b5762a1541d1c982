//! What can be wrong with a lock, and how that is put to the student.

use itertools::Itertools;

use super::behaviour::Window;
use super::drive::Attempt;
use crate::check::fault::Explanation;
use crate::logic::lock::{POSITIONS, outcome};
use crate::logic::text::counted;

pub const OWN_WORDS: &str =
    "The lock opens in words of the program's own. They were understood by when they are printed.";
const STAYS_SHUT: &str = "a lock that stays shut";

pub enum Mistake<'a> {
    AnswersEarly {
        entered: usize,
    },
    NeverOpens,
    AlwaysOpens(&'a Attempt),
    /// With the attempt that has the program's combination.
    Swapped(&'a Attempt),
    OpensAndNot(&'a Attempt),
    NotTested {
        position: usize,
    },
    Bounds {
        position: usize,
        window: &'a Window,
        centre: i64,
        number: i64,
        opens: bool,
        tolerance: i64,
    },
    /// `misfit` is the first position at which a number does not fit.
    Together {
        attempt: &'a Attempt,
        misfit: Option<usize>,
        is_retry: bool,
    },
}

fn listed(attempt: &Attempt) -> String {
    attempt.numbers.iter().join(", ")
}

/// Which numbers open the lock, as in "18 to 22".
fn fitting(window: &Window) -> String {
    let numbers = window.fitting().collect_vec();
    let is_edge =
        |number: i64, edge: Option<(&i64, _)>| edge.is_some_and(|(edge, _)| *edge == number);
    match numbers[..] {
        [only] => format!("{only} alone"),
        [low, .., high] if high - low >= numbers.len() as i64 => numbers.iter().join(", "),
        [low, .., high] if is_edge(high, window.0.last_key_value()) => {
            format!("{low} to {high}, and maybe more")
        }
        [low, .., high] if is_edge(low, window.0.first_key_value()) && low != 0 => {
            format!("{low} to {high}, and maybe less")
        }
        [low, .., high] => format!("{low} to {high}"),
        [] => "nothing".to_owned(),
    }
}

impl From<Mistake<'_>> for Explanation {
    fn from(mistake: Mistake) -> Self {
        match mistake {
            Mistake::AnswersEarly { entered } => {
                let entered = counted(entered, "number", "numbers");
                let rule = format!(
                    "All three numbers are asked before the lock answers, and this one answers after {entered}."
                );
                Self::new("An answer too early", "a question for the next number", rule)
            }
            Mistake::NeverOpens => Self::new(
                "The lock never opens",
                outcome(true),
                "No three of the numbers that the program holds open the lock, in any order.",
            ),
            Mistake::AlwaysOpens(miss) => {
                let rule = format!(
                    "The lock says that it opens for every three numbers that were tried, even {}.",
                    listed(miss)
                );
                Self::new("The lock always opens", STAYS_SHUT, rule)
            }
            Mistake::Swapped(right) => {
                let rule = format!(
                    "The lock stays shut for its own numbers, {}, and opens for others.",
                    listed(right)
                );
                Self::new("Open and shut are swapped", STAYS_SHUT, rule)
            }
            Mistake::OpensAndNot(attempt) => {
                let rule = format!(
                    "For {} the program says that the lock opens, and also that it does not.",
                    listed(attempt)
                );
                Self::new("Both open and shut", "one of the two", rule)
                    .because(&[(true, "this message is not in an else.")])
            }
            Mistake::NotTested { position } => {
                let which = POSITIONS[position];
                let rule =
                    format!("The lock opens for a {which} number far above or far below its own.");
                Self::new(format!("The {which} number does not matter"), STAYS_SHUT, rule)
            }
            Mistake::Bounds { position, window, centre, number, opens, tolerance } => {
                let due = match tolerance {
                    0 => format!("Only one number should, such as {centre}"),
                    _ => format!(
                        "Around {centre}, that should be {} to {}",
                        centre - tolerance,
                        centre + tolerance
                    ),
                };
                let rule = format!(
                    "As the {} number, the lock takes {}. {due}, and here {number} was typed.",
                    POSITIONS[position],
                    fitting(window)
                );
                let is_at_bound =
                    |distance: i64| window.fitting().count() as i64 == 2 * distance + 1;
                let (title, expected) = if opens {
                    ("Bounds that are too wide", STAYS_SHUT)
                } else {
                    ("Bounds that are too narrow", outcome(true))
                };
                Self::new(title, expected, rule).because(&[(
                    tolerance > 1 && is_at_bound(tolerance - 1),
                    "< where <= belongs.",
                )])
            }
            Mistake::Together { attempt, misfit, is_retry } => {
                let when = if is_retry { "After a failed attempt, " } else { "" };
                let (expected, rule) = match misfit {
                    Some(position) => (
                        STAYS_SHUT,
                        format!(
                            "{when}{} opens the lock, though its {} number does not fit.",
                            listed(attempt),
                            POSITIONS[position]
                        ),
                    ),
                    None => (
                        outcome(true),
                        format!(
                            "{when}{} does not open the lock, though each of its numbers fits.",
                            listed(attempt)
                        ),
                    ),
                };
                Self::new(
                    if is_retry {
                        "An attempt counts towards the next"
                    } else {
                        "Not all three numbers at once"
                    },
                    expected,
                    rule,
                )
                .because(&[(is_retry, "a variable is not set back for each attempt.")])
            }
        }
    }
}
