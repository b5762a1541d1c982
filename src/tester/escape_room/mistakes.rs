//! What can be wrong with an escape room, and how that is put to the student. Mistakes that a
//! single run can show too are in `check`.

use std::ops::Range;

use itertools::Itertools;

use crate::check::escape::faults::EscapeFault;
use crate::check::fault::Explanation;
use crate::logic::escape_room::console::{VERIFIED, outcome, value_prompt};
use crate::logic::escape_room::puzzles::pattern_line;
use crate::logic::escape_room::{Average, Cell, MasterCode, Time, working};
use crate::logic::number::Decimal;
use crate::logic::text::counted;

pub const OTHER_KEY: &str = "The handout leaves open whether the name's length counts a space, and whether a digit sum of 0 counts as no digits. The program's reading is accepted.";
pub const ZERO_IS_NO_DIGITS: &str =
    "The program takes a digit sum of 0 for no digits, so its key is never 0. That is accepted.";
pub const OWN_MESSAGES: &str = "Some of the time's messages are in words of the program's own. They were understood by when they are printed.";
pub const OWN_OUTCOME: &str = "The outcome is in words of the program's own. They differ rightly between even and odd codes, but which of them means an escape was not checked.";

pub enum Mistake<'a> {
    ValueCount {
        count: usize,
        wanted: usize,
    },
    NoSuchPosition {
        position: i64,
        due: Range<i64>,
    },
    NeverAsked {
        missing: &'a [i64],
        due: Range<i64>,
        is_fixed: bool,
    },
    /// `due` is the position that the question names, with its value.
    Check {
        due: Option<(i64, i32)>,
        typed: i32,
        passing: Vec<i32>,
    },
    NoRetry {
        misses: usize,
    },
    PartialRetry {
        count: usize,
        wanted: usize,
    },
    RetryNeverPasses,
    /// With the line that the same values give without a miss before them.
    StaleAverage {
        fresh: &'a str,
    },
    Average {
        values: &'a [Decimal],
        said: Option<Decimal>,
    },
    Decimals(Average),
    Cell {
        due: &'a [Cell],
        key: u32,
        number: u32,
        said: Cell,
    },
    CellCount {
        due: &'a [Cell],
        count: usize,
    },
    TimeFormat(Time),
    /// `other` is a time with another message that gets the same words.
    Message {
        time: Time,
        other: Option<Time>,
        is_second: bool,
    },
    Outcome {
        code: i64,
        is_shown: bool,
        is_both: bool,
    },
}

impl From<Mistake<'_>> for Explanation {
    fn from(mistake: Mistake) -> Self {
        let any_position =
            |due: &Range<i64>| format!("a position from {} to {}", due.start, due.end - 1);
        match mistake {
            Mistake::ValueCount { count, wanted } => {
                let rule = format!(
                    "The memory bank has {wanted} values, and this program asks for {count}."
                );
                Self::new("The number of values", format!("{wanted} values"), rule)
            }
            Mistake::NoSuchPosition { position, due } => {
                let rule = format!(
                    "The question needs {}, and here it asks for value {position}.",
                    any_position(&due)
                );
                Self::new("A position that does not exist", any_position(&due), rule).because(&[(
                    position == 0,
                    "a random range starts at 0 unless 1 is added to it.",
                )])
            }
            Mistake::NeverAsked { missing, due, is_fixed } => {
                let rule = format!(
                    "With rolls from the lowest to the highest, the program never asks for position {}.",
                    missing.iter().join(", ")
                );
                let title = if is_fixed {
                    "The same position every time"
                } else {
                    "A position that is never asked"
                };
                Self::new(title, any_position(&due), rule)
            }
            Mistake::Check { due, typed, passing } => {
                let asked = due.map_or(
                    "Only one value should pass the check.".to_owned(),
                    |(position, value)| {
                        format!("Value {position} was {value}, so only that should pass the check.")
                    },
                );
                let passing = if passing.is_empty() {
                    "none of the values".to_owned()
                } else {
                    passing.iter().join(", ")
                };
                let expected = if due.is_some_and(|(_, value)| value == typed) {
                    VERIFIED
                } else {
                    "a failed check"
                };
                Self::new(
                    "The memory check",
                    expected,
                    format!("{asked} This program lets {passing} pass."),
                )
            }
            Mistake::NoRetry { misses } => {
                let rule = format!(
                    "After a wrong answer the program starts over with all the values, and after {} this one does not.",
                    counted(misses, "miss", "misses")
                );
                Self::new("No retry", value_prompt(1), rule)
                    .because(&[(misses > 1, "an if where a loop belongs.")])
            }
            Mistake::PartialRetry { count, wanted } => {
                let lacks = if count == wanted {
                    "no question about them".to_owned()
                } else {
                    format!("{count} of them")
                };
                let rule = format!(
                    "After a miss, all {wanted} values are asked anew, and then one of them again. This program asks {lacks}."
                );
                Self::new("An incomplete retry", "all the values, and a new question", rule)
            }
            Mistake::RetryNeverPasses => Self::new(
                "The retry never passes",
                "a check of the new values",
                "After a miss and new values, none of them passes the memory check.",
            ),
            Mistake::StaleAverage { fresh } => {
                let rule = "The same values have another average after a miss than without one.";
                Self::new("Old values count after a retry", fresh, rule)
                    .because(&[(true, "the sum is not set back to 0 for each attempt.")])
            }
            Mistake::Average { values, said } => {
                let average = Average::of_all(values);
                let rule = format!("The average of {} is {average}.", values.iter().join(", "));
                let is_cut = said.and_then(Decimal::whole) == Some(average.integer_part());
                Self::new("The average", format!("{VERIFIED} {average}"), rule)
                    .because(&[(is_cut, "integer division, which drops the decimals. Make one of its two numbers a double.")])
            }
            Mistake::Decimals(average) => Self::new(
                "The average's decimals",
                average,
                "The average is shown with exactly two decimals.",
            ),
            Mistake::Cell { due, key, number, said } => Self {
                expected: pattern_line(due),
                ..EscapeFault::WrongCell { key, number, said }.into()
            },
            Mistake::CellCount { due, count } => {
                let rule =
                    format!("The pattern has {} cells, and this one has {count}.", due.len());
                Self::new("The pattern's length", pattern_line(due), rule)
            }
            Mistake::TimeFormat(time) => Self::new(
                "The time's format",
                time,
                "Hours, minutes and seconds each have two digits.",
            ),
            Mistake::Message { time, other, is_second } => {
                let alike = other.map(|other| {
                    format!(" At hour {}, the program says the very same.", other.hours())
                });
                let title =
                    if is_second { "Two messages for one time" } else { "The time's message" };
                Self::new(
                    title,
                    time.message(),
                    working::message(time) + &alike.unwrap_or_default(),
                )
                .because(&[(is_second, "a missing break or else, so that two branches run.")])
            }
            Mistake::Outcome { code, is_shown, is_both } => {
                let escapes = MasterCode::opens_with(code);
                let result = if escapes {
                    "even, so the escape succeeds"
                } else {
                    "odd, so access is denied"
                };
                let hidden = if is_shown {
                    ""
                } else {
                    " The program does not show its code, so the mistake may be in that."
                };
                let title = if is_both { "Both denied and escaped" } else { "The wrong outcome" };
                Self::new(
                    title,
                    outcome(escapes),
                    format!("The master code {code} is {result}.{hidden}"),
                )
                .because(&[(is_both, "this message is not in an else.")])
            }
        }
    }
}
