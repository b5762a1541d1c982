//! Each puzzle's rule on someone's own numbers, without the result. The quiz and the checker
//! explain a miss with these.

use itertools::Itertools;

use super::puzzles::{self, MasterCode, Time};
use crate::logic::text::shortened;

pub const HOURS: &str = "0 is midnight, 1–5 dawn, 6–11 morning, 12–17 afternoon, 18–23 evening";

pub fn key(first: &str, last: &str) -> String {
    if puzzles::is_keyed_by_length(first, last) {
        let (first, last) = (puzzles::name_length(first, ""), puzzles::name_length("", last));
        format!("The names have no digit, so the key is their length: {first} + {last}.")
    } else {
        let digits = puzzles::digits(first, last).join(" + ");
        format!("The key adds up each digit in the names: {}.", shortened(&digits, 60))
    }
}

pub fn cell(number: u32, key: u32) -> String {
    let has = if puzzles::has_digit(number, key) { "has" } else { "does not have" };
    let is = if puzzles::is_divisible(number, key) { "is" } else { "is not" };
    match key {
        1 => format!("With key 1 only the digit counts, and {number} {has} the digit 1."),
        10.. => format!("Key {key} is not a single digit, and {number} {is} divisible by it."),
        _ => format!("{number} {has} the digit {key} and {is} divisible by {key}."),
    }
}

/// The average as it is to be worked with. Rounding 59.998 up to 60.00 would change its integer
/// part, so it is written `59.99…` instead.
#[cfg(feature = "web")]
pub fn average(average: puzzles::Average) -> String {
    let printed = average.to_string();
    let sign = if printed.starts_with('-') { "-" } else { "" };
    let whole = format!("{sign}{}.", average.integer_part().unsigned_abs());
    if printed.starts_with(&whole) { printed } else { format!("{whole}99…") }
}

pub fn time(time: Time) -> String {
    let seconds = time.seconds;
    format!(
        "Without its decimals, the average is {seconds} seconds. A minute has 60, and an hour 3600."
    )
}

pub fn message(time: Time) -> String {
    if time.seconds < 0 {
        return format!("{time} is negative, so it is no hour of the day.");
    }
    format!("The hour is {}, and {HOURS}.", time.hours())
}

pub fn code(code: MasterCode) -> String {
    let [last, first, buzzes] = code.factors;
    format!(
        "Multiply the key's last digit ({last}), the average's first digit ({first}) and the number of plain BUZZ words ({buzzes})."
    )
}
