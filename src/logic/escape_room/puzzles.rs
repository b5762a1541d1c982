//! The arithmetic of the five puzzles. Each result's `Display` is its console wording.

use std::fmt;

use itertools::Itertools;

use crate::logic::number::Decimal;
use crate::logic::text::plain;

pub(crate) const VALUES: usize = Rules::HANDOUT.values;
pub(crate) const CELLS: usize = Rules::HANDOUT.cells;
/// In any version of the room.
pub(crate) const MOST_CELLS: usize = 50;

/// The numbers of an escape room.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// In the memory bank.
    pub values: usize,
    /// In the pattern.
    pub cells: usize,
}

#[doc(hidden)]
impl Rules {
    pub const HANDOUT: Self = Self { values: 6, cells: 20 };

    pub fn pattern(self, key: u32) -> Vec<Cell> {
        (1..=self.cells as u32).map(|number| Cell::of(number, key)).collect()
    }

    pub fn master_code(self, key: u32, average: Average) -> MasterCode {
        let buzzes = self.pattern(key).iter().filter(|&&cell| cell == Cell::Buzz).count() as u32;
        MasterCode::with_buzzes(key, average, buzzes)
    }
}

/// The value of 0 to 9 or their full-width forms.
pub(crate) fn digit(c: char) -> Option<u32> {
    plain(c).to_digit(10)
}

pub(crate) fn digits<'a>(first: &'a str, last: &'a str) -> impl Iterator<Item = u32> + 'a {
    first.chars().chain(last.chars()).filter_map(digit)
}

pub(crate) fn name_length(first: &str, last: &str) -> u32 {
    (first.trim().chars().count() + last.trim().chars().count()) as u32
}

/// Whether the key comes from the names' length, because they have no digit.
pub(crate) fn is_keyed_by_length(first: &str, last: &str) -> bool {
    digits(first, last).next().is_none()
}

/// Whether a character of the two names adds to their key.
#[cfg(feature = "web")]
pub(crate) fn counts_towards_key(c: char, first: &str, last: &str) -> bool {
    digit(c).is_some() || is_keyed_by_length(first, last)
}

/// The sum of the single digits in both names or, with no digit at all, their length.
pub fn cipher_key(first: &str, last: &str) -> u32 {
    if is_keyed_by_length(first, last) {
        name_length(first, last)
    } else {
        digits(first, last).fold(0, u32::saturating_add)
    }
}

/// The exact mean of the six values. It prints with two decimals, a half rounded away from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    /// In millionths. Nine numbers below 10¹⁸ fit.
    sum: i64,
    count: i64,
}

impl Average {
    /// The average of the memory bank.
    pub fn of(values: &[Decimal; VALUES]) -> Self {
        Self::of_all(values)
    }

    pub(crate) fn of_all(values: &[Decimal]) -> Self {
        let sum = values.iter().map(|value| value.millionths()).sum();
        Self { sum, count: values.len().max(1) as i64 }
    }

    /// What the sum grows by when the average grows by 0.01.
    fn hundredth(self) -> i64 {
        Decimal::ONE * self.count / 100
    }

    /// The integer part: cut, not rounded.
    pub fn integer_part(self) -> i64 {
        self.sum / (Decimal::ONE * self.count)
    }

    /// Whether some way of rounding to two decimals or more gives `shown`.
    pub(crate) fn rounds_to(self, shown: Decimal) -> bool {
        shown.millionths().saturating_mul(self.count).abs_diff(self.sum)
            <= self.hundredth().unsigned_abs() / 2
    }
}

impl fmt::Display for Average {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.sum.abs() + self.hundredth() / 2) / self.hundredth();
        let sign = if self.sum < 0 && hundredths > 0 { "-" } else { "" };
        write!(f, "{sign}{}.{:02}", hundredths / 100, hundredths % 100)
    }
}

/// One of the pattern lock's twenty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Neither rule applies.
    Number(u32),
    /// The key is one of its digits.
    Fizz,
    /// It is divisible by the key.
    Buzz,
    /// Both.
    FizzBuzz,
}

impl Cell {
    pub(crate) fn of(number: u32, key: u32) -> Self {
        Self::with_words(number, has_digit(number, key), is_divisible(number, key))
    }

    pub(crate) fn with_words(number: u32, fizz: bool, buzz: bool) -> Self {
        match (fizz, buzz) {
            (true, true) => Self::FizzBuzz,
            (true, false) => Self::Fizz,
            (false, true) => Self::Buzz,
            (false, false) => Self::Number(number),
        }
    }
}

pub(crate) fn has_digit(number: u32, key: u32) -> bool {
    number % 10 == key || (number >= 10 && number / 10 == key)
}

/// Key 1 would divide everything and key 0 divides nothing, so both use the digit rule alone.
pub(crate) fn is_divisible(number: u32, key: u32) -> bool {
    key > 1 && number.is_multiple_of(key)
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Fizz => f.write_str("FIZZ"),
            Self::Buzz => f.write_str("BUZZ"),
            Self::FizzBuzz => f.write_str("FIZZBUZZ"),
        }
    }
}

/// The cells for 1 to 20.
pub fn pattern(key: u32) -> [Cell; CELLS] {
    std::array::from_fn(|index| Cell::of(index as u32 + 1, key))
}

pub(crate) fn pattern_line(cells: &[Cell]) -> String {
    cells.iter().join(", ")
}

/// A stretch of hours that has a message of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    Midnight,
    Dawn,
    Morning,
    Afternoon,
    Evening,
    Anomaly,
}

impl Period {
    pub const ALL: [Self; 6] =
        [Self::Midnight, Self::Dawn, Self::Morning, Self::Afternoon, Self::Evening, Self::Anomaly];

    pub fn message(self) -> &'static str {
        match self {
            Self::Midnight => "Midnight escape!",
            Self::Dawn => "Dawn break!",
            Self::Morning => "Morning mission!",
            Self::Afternoon => "Afternoon adventure!",
            Self::Evening => "Evening escape!",
            Self::Anomaly => "Time anomaly detected!",
        }
    }
}

/// A number of seconds, printed `HH:MM:SS`. Hours do not wrap at 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time {
    /// The integer part of the average.
    pub seconds: i64,
}

impl Time {
    pub(crate) fn of(average: Average) -> Self {
        Self { seconds: average.integer_part() }
    }

    /// The message for this hour of the day.
    pub fn message(self) -> &'static str {
        self.period().message()
    }

    pub(crate) fn period(self) -> Period {
        match self.hours() {
            _ if self.seconds < 0 => Period::Anomaly,
            0 => Period::Midnight,
            1..=5 => Period::Dawn,
            6..=11 => Period::Morning,
            12..=17 => Period::Afternoon,
            18..=23 => Period::Evening,
            _ => Period::Anomaly,
        }
    }

    pub(crate) fn hours(self) -> u64 {
        self.seconds.unsigned_abs() / 3600
    }

    /// Reads `H:M:S`, with or without leading zeros and a minus sign.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        let mut parts =
            unsigned.split(':').map(|part| part.trim().parse::<Decimal>().ok()?.whole());
        let (hours, minutes, seconds) = (parts.next()??, parts.next()??, parts.next()??);
        let on_the_clock = hours >= 0 && (0..60).contains(&minutes) && (0..60).contains(&seconds);
        let size = hours * 3600 + minutes * 60 + seconds;
        let seconds = if text.starts_with('-') { -size } else { size };
        (on_the_clock && parts.next().is_none()).then_some(Self { seconds })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.seconds < 0 { "-" } else { "" };
        let size = self.seconds.unsigned_abs();
        write!(f, "{sign}{:02}:{:02}:{:02}", self.hours(), size / 60 % 60, size % 60)
    }
}

/// The three factors of the master code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MasterCode {
    pub(crate) factors: [u32; 3],
}

impl MasterCode {
    /// The key's last digit, the average's first digit and the number of `BUZZ` cells.
    pub fn of(key: u32, average: Average) -> Self {
        Rules::HANDOUT.master_code(key, average)
    }

    pub(crate) fn with_buzzes(key: u32, average: Average, buzzes: u32) -> Self {
        let first_digit = average.integer_part().to_string().chars().find_map(digit).unwrap_or(0);
        Self { factors: [key % 10, first_digit, buzzes] }
    }

    /// The product of the factors.
    pub fn value(self) -> u32 {
        self.factors.iter().product()
    }

    /// An even code escapes, and zero is even.
    pub fn escapes(self) -> bool {
        Self::opens_with(self.value().into())
    }

    /// Whether the door opens for this value, however it was worked out.
    pub(crate) fn opens_with(value: i64) -> bool {
        value % 2 == 0
    }
}

impl fmt::Display for MasterCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [last, first, buzzes] = self.factors;
        let code = self.value();
        write!(
            f,
            "Last digit of cipher ({last}) × First digit of average ({first}) × BUZZ count ({buzzes}) = {code}"
        )
    }
}
