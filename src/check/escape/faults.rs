//! What can be wrong with an escape room, and how that is put to the student.

use itertools::Itertools;

use crate::check::fault::Explanation;
use crate::logic::escape_room::console::{KEY_LABEL, TIME_LABEL, VERIFIED, outcome, value_prompt};
use crate::logic::escape_room::puzzles::{self, CELLS, Period, VALUES};
use crate::logic::escape_room::step::Puzzle;
use crate::logic::escape_room::{Average, Cell, MasterCode, Time, working};
use crate::logic::number::Decimal;

pub const RECALLED_AS_TEXT: &str = "The program compares the recalled value as text and we compare it as a number. Both are accepted.";
pub const KEY_ZERO: &str = "For key 0 we print FIZZ for a number that ends in 0. The handout leaves that open, so this pattern is accepted.";
pub const NEGATIVE_AVERAGE: &str = "The handout does not cover a negative average, so the time and the master code were not checked.";
pub const HOURS_WRAP: &str = "The program wraps the hours at 24 and we do not. Both are accepted.";
pub const COUNTS_FIZZBUZZ: &str =
    "The program counts FIZZBUZZ as a BUZZ and we do not. Both are accepted.";
pub const ZERO_DENIED: &str = "A master code of 0 is even, so ours escapes, but the handout's sample denies it. Both are accepted.";

pub fn other_key(ours: u32, theirs: u32) -> String {
    format!(
        "Our key for these names is {ours} and the program's is {theirs}. The handout leaves open how to count spaces, accents and a digit sum of 0, so both are accepted."
    )
}

pub fn other_rounding(average: Average) -> String {
    format!(
        "We print this average as {average}: two decimals, a half rounded away from zero. Other rounding is accepted."
    )
}

/// `is_neighbour` is set if the recalled value is the one beside the position asked.
pub enum EscapeFault<'a> {
    WrongKey { first: &'a str, last: &'a str, said: Option<u32> },
    WrongValueCount(usize),
    NoSuchPosition(i64),
    WrongCheck { position: usize, stored: Decimal, recalled: Decimal, is_neighbour: bool },
    NoCheck,
    WrongAverage { values: [Decimal; VALUES], said: Decimal },
    DividesByKeyZero,
    WrongCell { key: u32, number: u32, said: Cell },
    WrongCellCount { key: u32, count: usize },
    WrongTime { due: Time, said: &'a str },
    WrongMessage { time: Time, said: Period, is_second: bool },
    NoMessage(Time),
    WrongCode(MasterCode),
    WrongOutcome { code: i64 },
    Missing(Puzzle),
}

impl From<EscapeFault<'_>> for Explanation {
    fn from(fault: EscapeFault) -> Self {
        match fault {
            EscapeFault::WrongKey { first, last, said } => {
                let key = puzzles::cipher_key(first, last);
                let with_codes =
                    key + u32::from(b'0') * puzzles::digits(first, last).count() as u32;
                let of_one_name = [first, last].map(|name| Some(puzzles::cipher_key(name, "")));
                let adds_codes = said == Some(with_codes);
                let uses_one_name = said != Some(0) && of_one_name.contains(&said);
                let expected = format!("{KEY_LABEL} {key}");
                Self::new("The cipher key", expected, working::key(first, last)).because(&[
                    (adds_codes, "character codes are added. c - '0' is a digit's value."),
                    (uses_one_name, "only one of the two names is used."),
                ])
            }
            EscapeFault::WrongValueCount(count) => {
                let expected =
                    if count < VALUES { value_prompt(count + 1) } else { "six values".to_owned() };
                let rule = format!(
                    "All six values are asked before each memory check, and here {count} were."
                );
                Self::new("The number of values", expected, rule)
            }
            EscapeFault::NoSuchPosition(position) => {
                let rule =
                    format!("The positions run from 1 to 6, so there is no value {position}.");
                Self::new("The position asked", "a position from 1 to 6", rule)
                    .because(&[(position == 0, "a random range that starts at 0. Add 1 to it.")])
            }
            EscapeFault::WrongCheck { position, stored, recalled, is_neighbour } => {
                let expected = if stored == recalled { VERIFIED } else { "a failed check" };
                let result = if stored == recalled { "passes" } else { "fails" };
                let typed = format!("Value {position} was {stored} and {recalled} was typed");
                let cause = "an index that is off by one. Position 1 is index 0.";
                Self::new("The memory check", expected, format!("{typed}, so the check {result}."))
                    .because(&[(is_neighbour, cause)])
            }
            EscapeFault::NoCheck => Self::new(
                "The memory check",
                "a memory check",
                "The average comes after six values and a memory check that passes.",
            ),
            EscapeFault::WrongAverage { values, said } => {
                let average = Average::of(&values);
                let rule = format!("The average of {} is {average}.", values.iter().join(", "));
                let is_cut = said.whole() == Some(average.integer_part());
                Self::new("The average", format!("{VERIFIED} {average}"), rule)
                    .because(&[(is_cut, "integer division. Divide by 6.0, not by 6.")])
            }
            EscapeFault::DividesByKeyZero => {
                let rule =
                    "Nothing is divisible by key 0, so the pattern uses the digit rule alone.";
                Self::new("The pattern", pattern(0), rule).because(&[(true, "% by a key of 0.")])
            }
            EscapeFault::WrongCell { key, number, said } => {
                let due = Cell::of(number, key);
                let rule =
                    format!("{} So its cell is {due}, not {said}.", working::cell(number, key));
                let is_text = key >= 10 && matches!(said, Cell::Fizz | Cell::FizzBuzz);
                let divides_by_one = key == 1 && matches!(said, Cell::Buzz | Cell::FizzBuzz);
                let is_half = due == Cell::FizzBuzz && matches!(said, Cell::Fizz | Cell::Buzz);
                Self::new("The pattern", pattern(key), rule).because(&[
                    (is_text, "the key is searched for as text, not as one digit."),
                    (divides_by_one, "the special case for key 1 is missing."),
                    (is_half, "the test for both rules is missing, or follows a test for one."),
                ])
            }
            EscapeFault::WrongCellCount { key, count } => {
                let rule = format!("The pattern has 20 cells, and this one has {count}.");
                let (is_one_off, is_long) = (count.abs_diff(CELLS) == 1, count > CELLS + 1);
                Self::new("The pattern", pattern(key), rule).because(&[
                    (is_one_off, "a loop bound that is off by one, such as < for <=."),
                    (is_long, "a missing else, so that some numbers print more than one cell."),
                ])
            }
            EscapeFault::WrongTime { due, said } => {
                let parts: Vec<i64> =
                    said.split(':').filter_map(|part| part.parse().ok()).collect();
                let lacks_remainder = parts.get(1) == Some(&(due.seconds / 60)) && due.hours() > 0
                    || parts.get(2) == Some(&due.seconds);
                let is_rounded = Time::read(said) == Some(Time { seconds: due.seconds + 1 });
                Self::new("The time", format!("{TIME_LABEL} {due}"), working::time(due)).because(&[
                    (lacks_remainder && Time::read(said).is_none(), "a missing % 60."),
                    (is_rounded, "the average is rounded, not cut."),
                ])
            }
            EscapeFault::WrongMessage { time, said, is_second } => {
                let is_next_door = [-3600, 3600]
                    .iter()
                    .any(|hour| Time { seconds: time.seconds + hour }.period() == said);
                Self::new("The time's message", time.message(), working::message(time)).because(&[
                    (is_second, "a case of the switch has no break."),
                    (is_next_door, "this hour is in the case next to its own."),
                ])
            }
            EscapeFault::NoMessage(time) => {
                Self::new("The time's message", time.message(), working::message(time))
                    .because(&[(true, "the switch has no case or default for this hour.")])
            }
            EscapeFault::WrongCode(code) => Self::new("The master code", code, working::code(code)),
            EscapeFault::WrongOutcome { code } => {
                let escapes = MasterCode::opens_with(code);
                let result = match escapes {
                    true => "even, so the escape succeeds",
                    false => "odd, so access is denied",
                };
                let rule = format!("The master code {code} is {result}.");
                Self::new("The escape", outcome(escapes), rule)
            }
            EscapeFault::Missing(puzzle) => {
                let name = puzzle.to_string().to_lowercase();
                let rule =
                    format!("The {name} belongs here, and the program does not print its result.");
                Self::new(format!("No {name}"), format!("the result of the {name}"), rule)
            }
        }
    }
}

fn pattern(key: u32) -> String {
    puzzles::pattern_line(&puzzles::pattern(key))
}
