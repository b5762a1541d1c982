//! Numbers as people type them: `+45`, `45,5`, `1.234,5`, `86 400`, `４５`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Refusal;
use super::text::{self, cut, quoted};

const WHOLE_DIGITS: usize = 12;
const DECIMALS: usize = 6;

/// An exact number with up to 12 digits before the point and 6 after.
///
/// ```
/// use locks_and_rockets::logic::number::Decimal;
///
/// assert_eq!("1.234,50".parse::<Decimal>()?.to_string(), "1234.5");
/// assert!("86,400".parse::<Decimal>().is_err()); // 86400 or 86.4?
/// # Ok::<(), locks_and_rockets::logic::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    millionths: i64,
}

impl Decimal {
    /// The number of millionths in 1.
    pub(crate) const ONE: i64 = 1_000_000;

    pub(crate) fn millionths(self) -> i64 {
        self.millionths
    }

    #[cfg(feature = "web")]
    pub(crate) fn to_f64(self) -> f64 {
        self.millionths as f64 / Self::ONE as f64
    }

    /// The value, if it has no fraction.
    pub fn whole(self) -> Option<i64> {
        (self.millionths % Self::ONE == 0).then_some(self.millionths / Self::ONE)
    }
}

impl From<i32> for Decimal {
    fn from(whole: i32) -> Self {
        Self { millionths: i64::from(whole) * Self::ONE }
    }
}

impl FromStr for Decimal {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let Digits { negative, whole, fraction } = Digits::read(typed)?;
        if whole.len() > WHOLE_DIGITS {
            return Err(refuse(typed, "is over the limit of 12 digits before the point"));
        }
        if fraction.len() > DECIMALS {
            return Err(refuse(typed, "is over the limit of 6 decimals"));
        }
        let padded = fraction.bytes().chain([b'0'; DECIMALS]).take(DECIMALS);
        let size = whole.bytes().chain(padded).fold(0, |n, digit| n * 10 + i64::from(digit - b'0'));
        Ok(Self { millionths: if negative { -size } else { size } })
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.millionths < 0 { "-" } else { "" };
        let size = self.millionths.abs();
        let full = format!("{sign}{}.{:06}", size / Self::ONE, size % Self::ONE);
        f.write_str(full.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Reads any whole number.
pub(crate) fn whole(typed: &str) -> Result<i64, Refusal> {
    typed.parse::<Decimal>()?.whole().ok_or_else(|| refuse(typed, "is not a whole number"))
}

/// Reads a whole number in `range`. `what` begins the sentence that says so: "A guess".
pub(crate) fn whole_in(
    typed: &str,
    what: &str,
    range: RangeInclusive<u16>,
) -> Result<u16, Refusal> {
    let read = || {
        let allowed = u16::try_from(whole(typed)?).ok().filter(|number| range.contains(number));
        allowed.ok_or_else(|| refuse(typed, "is out of range"))
    };
    let (low, high) = (range.start(), range.end());
    read().map_err(|cause| cause.and(&format!("{what} is a whole number from {low} to {high}.")))
}

pub(crate) fn refuse(typed: &str, cause: &str) -> Refusal {
    Refusal::new(format!("{} {cause}.", quoted(typed.trim())))
}

/// A number of any length, without the zeros that do not change its value.
pub(crate) struct Digits {
    pub negative: bool,
    pub whole: String,
    pub fraction: String,
}

impl Digits {
    pub fn read(typed: &str) -> Result<Self, Refusal> {
        let plain = text::plain_line(typed)?;
        let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(&plain).trim_start();
        let has_digit = unsigned.bytes().any(|byte| byte.is_ascii_digit());
        let is_numeric = |c: char| c.is_ascii_digit() || matches!(c, ' ' | '.' | ',' | '\'');
        if !has_digit || !unsigned.chars().all(is_numeric) {
            return Err(refuse(typed, why_not_a_number(unsigned)));
        }

        let (whole, fraction) = split_at_point(unsigned);
        let several = || refuse(typed, "looks like several numbers: type one number at a time");
        if !all_digits(fraction) || !(all_digits(whole) || in_thousands(whole)) {
            return Err(several());
        }
        let negative = plain.starts_with('-');
        let digits = |part: &str| part.chars().filter(char::is_ascii_digit).collect::<String>();
        let number = Self {
            negative,
            whole: digits(whole).trim_start_matches('0').to_owned(),
            fraction: fraction.trim_end_matches('0').to_owned(),
        };
        if all_digits(whole) && unsigned.contains(',') && in_thousands(unsigned) {
            let sign = if negative { "-" } else { "" };
            let small = format!("{whole}.{}", number.fraction);
            let (large, small) = (digits(unsigned), small.trim_end_matches('.'));
            let both = format!("could be {sign}{large} or {sign}{small}: type the one you mean");
            return Err(refuse(typed, &both));
        }
        Ok(number)
    }
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The last point or comma is the decimal mark, unless it repeats and so groups thousands.
fn split_at_point(number: &str) -> (&str, &str) {
    match number.rfind(['.', ',']) {
        Some(at) if !number.as_bytes()[..at].contains(&number.as_bytes()[at]) => {
            (cut(number, at).0, cut(number, at + 1).1)
        }
        _ => (number, ""),
    }
}

/// Whether the digits stand in groups of three with one kind of separator, as in `1,234,567`.
fn in_thousands(whole: &str) -> bool {
    let Some(separator) = whole.chars().find(|c| !c.is_ascii_digit()) else {
        return false;
    };
    let mut groups = whole.split(separator);
    groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && all_digits(group))
}

fn why_not_a_number(text: &str) -> &'static str {
    let is_digit = |c: char| c.is_ascii_digit();
    let only = |marks: &str| text.chars().all(|c| is_digit(c) || marks.contains(c));
    let digits_at_both_ends = text.starts_with(is_digit) && text.ends_with(is_digit);
    if digits_at_both_ends && only(" -;,") {
        "looks like several numbers: type one number at a time"
    } else if digits_at_both_ends && only("eE.,+-") && text.contains(['e', 'E']) {
        "is in scientific notation: write it out in digits"
    } else {
        "is not a number"
    }
}
