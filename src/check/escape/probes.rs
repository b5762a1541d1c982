//! The names and values that test an escape room.

use std::fmt;

use itertools::Itertools;

use crate::check::probe::Probe;
use crate::logic::escape_room::console::{KEY_LABEL, TIME_LABEL, VERIFIED, outcome};
use crate::logic::escape_room::puzzles::{self, Period, VALUES};
use crate::logic::escape_room::{Average, MasterCode, Time};
use crate::logic::number::Decimal;

pub const OUT_OF_REACH: &[&str] = &[
    "That the position to recall is random, and can be any of the six.",
    "Whether the code uses a switch and printf, and closes its Scanner.",
];

#[derive(Clone, Copy)]
pub enum Rule {
    KeyFromDigits,
    KeyFromLength,
    BothWords,
    Key(u32),
    MemoryMiss,
    FractionalAverage,
    Message(Period),
    Escapes(bool),
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::KeyFromDigits => f.write_str("Digits in both names"),
            Self::KeyFromLength => f.write_str("Names without digits"),
            Self::BothWords => f.write_str("FIZZ, BUZZ and FIZZBUZZ together"),
            Self::Key(key) => write!(f, "Key {key}"),
            Self::MemoryMiss => f.write_str("A failed memory check"),
            Self::FractionalAverage => f.write_str("An average with a fraction"),
            Self::Message(period) => write!(f, "The message “{}”", period.message()),
            Self::Escapes(true) => f.write_str("An even master code above 0"),
            Self::Escapes(false) => f.write_str("An odd master code"),
        }
    }
}

/// Six whole numbers in a row, whose average ends in .50.
fn six_from(first: i32) -> [Decimal; VALUES] {
    std::array::from_fn(|index| Decimal::from(first + index as i32))
}

pub fn all() -> Vec<Probe> {
    let names = [
        (Rule::KeyFromDigits, "A12", "B4"),
        (Rule::KeyFromLength, "Ada", "King"),
        (Rule::BothWords, "A3", "B"),
        (Rule::Key(0), "A0", "B"),
        (Rule::Key(1), "A1", "B"),
        (Rule::Key(10), "A3", "B7"),
    ]
    .map(|(rule, first, last)| {
        let key = puzzles::cipher_key(first, last);
        let expected =
            format!("{KEY_LABEL} {key}\n{}", puzzles::pattern_line(&puzzles::pattern(key)));
        Probe::new(rule, format!("The names {first} and {last}"), expected)
    });
    let miss =
        Probe::new(Rule::MemoryMiss, "Re-enter a wrong value", "All six values are asked again.");

    let values = |rule: Option<Rule>, first: i32| {
        let average = Average::of(&six_from(first));
        let time = Time::of(average);
        let expected = format!("{VERIFIED} {average}\n{TIME_LABEL} {time}\n{}", time.message());
        let action = format!("The values {}", six_from(first).iter().join(", "));
        Probe::new(rule.unwrap_or(Rule::Message(time.period())), action, expected)
    };
    // The first hour of each message.
    let messages = [0, 1, 6, 12, 18, 24].map(|hour| values(None, hour * 3600));

    let codes = [("A2", "B9"), ("A2", "B2")].map(|(first, last)| {
        let code = MasterCode::of(puzzles::cipher_key(first, last), Average::of(&six_from(10)));
        let action = format!("The names {first} and {last}, and the values 10 to 15");
        let expected = format!("{code}\n{}", outcome(code.escapes()));
        Probe::new(Rule::Escapes(code.escapes()), action, expected)
    });
    [&names[..], &[miss, values(Some(Rule::FractionalAverage), 10)], &messages, &codes].concat()
}
