//! The decimal digits of a number, and the ways to lay them out.

use std::fmt::LowerExp;
use std::str::FromStr;

/// `Double.toString`.
pub fn double_to_string(value: f64) -> String {
    to_string(value, Decimal::shortest(value.abs()))
}

/// `Float.toString`.
pub fn float_to_string(value: f32) -> String {
    to_string(value.into(), Decimal::shortest(value.abs()))
}

fn to_string(value: f64, decimal: Decimal) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    let exponent = decimal.exponent;
    if value.is_nan() {
        "NaN".into()
    } else if value.is_infinite() {
        format!("{sign}Infinity")
    } else if (-3..7).contains(&exponent) {
        format!("{sign}{}.{}", decimal.whole(1), decimal.fraction(1))
    } else {
        let mantissa = decimal.mantissa();
        format!("{sign}{}.{}E{exponent}", mantissa.whole(1), mantissa.fraction(1))
    }
}

/// Puts a comma before every `size` digits, counted from the right.
pub fn grouped(digits: &str, size: usize) -> String {
    let groups = digits.as_bytes().rchunks(size.max(1)).rev();
    groups.map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}

/// A number without a sign, in scientific notation.
#[derive(Clone, Default, PartialEq)]
pub struct Decimal {
    /// Neither the first nor the last is 0, so zero has none.
    digits: Vec<u8>,
    /// The power of ten that the first digit stands for.
    pub exponent: i32,
}

impl Decimal {
    fn new(mut digits: Vec<u8>, mut exponent: i32) -> Self {
        while digits.pop_if(|digit| *digit == 0).is_some() {}
        while digits.first() == Some(&0) {
            digits.remove(0);
            exponent -= 1;
        }
        if digits.is_empty() { Self::default() } else { Self { digits, exponent } }
    }

    /// Reads a number as Rust writes it, with or without an exponent.
    pub fn read(text: &str) -> Self {
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let digits = mantissa.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
        let whole_digits = mantissa.find('.').unwrap_or(mantissa.len()) as i32;
        Self::new(digits.collect(), exponent.parse().unwrap_or(0) + whole_digits - 1)
    }

    /// The fewest digits that tell `value` from its neighbours. Unlike Rust, Java always allows
    /// itself two digits, and takes the even one of two equally close candidates.
    pub fn shortest<F: LowerExp + FromStr + PartialEq>(value: F) -> Self {
        let shortest = Self::read(&format!("{value:e}"));
        let places = shortest.digits.len().max(2) - 1;
        let closest = format!("{value:.places$e}");
        if closest.parse().ok() == Some(value) { Self::read(&closest) } else { shortest }
    }

    /// Rounds half up to a number of places after the point.
    pub fn rounded(&self, places: i32) -> Self {
        let Ok(kept) = usize::try_from(self.exponent + 1 + places) else { return Self::default() };
        // A zero in front takes the carry of 9.99.
        let mut digits: Vec<u8> = [0].iter().chain(&self.digits).take(kept + 1).copied().collect();
        if self.digits.get(kept).is_some_and(|&dropped| dropped >= 5) {
            while digits.pop_if(|digit| *digit == 9).is_some() {}
            if let Some(last) = digits.last_mut() {
                *last += 1;
            }
        }
        Self::new(digits, self.exponent + 1)
    }

    /// The same digits with the point after the first.
    pub fn mantissa(self) -> Self {
        Self { exponent: 0, ..self }
    }

    /// The digits before the point, with zeros in front to make at least `least`.
    pub fn whole(&self, least: i32) -> String {
        let needed = if self.digits.is_empty() { 0 } else { self.exponent + 1 };
        (0..needed.max(least)).rev().map(|power| self.digit(power)).collect()
    }

    /// The digits after the point, with zeros behind to make at least `least`.
    pub fn fraction(&self, least: i32) -> String {
        let needed = self.digits.len() as i32 - 1 - self.exponent;
        (1..=needed.max(least)).map(|place| self.digit(-place)).collect()
    }

    fn digit(&self, power: i32) -> char {
        let index = usize::try_from(self.exponent - power).ok();
        index.and_then(|index| self.digits.get(index)).map_or('0', |digit| (b'0' + digit).into())
    }
}
