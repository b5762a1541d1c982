//! The alphabet, and the key that says how far to move along it.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::logic::Refusal;
use crate::logic::number::{Digits, refuse};

pub const ALPHABET: RangeInclusive<u8> = b' '..=b'~';
pub const LETTERS: u8 = 95;

pub fn in_alphabet(c: char) -> bool {
    u8::try_from(c).is_ok_and(|byte| ALPHABET.contains(&byte))
}

/// A whole number from 1 up, of up to 200 digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    digits: String,
    steps: u8,
}

impl Key {
    /// The key modulo 95: how far each character moves.
    pub fn steps(&self) -> u8 {
        self.steps
    }

    /// The key that leaves a text as it is.
    #[cfg(feature = "web")]
    pub(crate) fn unchanging() -> Self {
        Self { digits: LETTERS.to_string(), steps: 0 }
    }

    /// The key from 1 to 95 that does the same.
    #[cfg(feature = "web")]
    pub(crate) fn smallest_equal(&self) -> u8 {
        if self.steps == 0 { LETTERS } else { self.steps }
    }
}

impl Default for Key {
    fn default() -> Self {
        Self { digits: "5".to_owned(), steps: 5 }
    }
}

impl From<NonZeroU8> for Key {
    fn from(key: NonZeroU8) -> Self {
        Self { digits: key.to_string(), steps: key.get() % LETTERS }
    }
}

impl FromStr for Key {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let read = || {
            let Digits { negative, whole, fraction } = Digits::read(typed)?;
            if !fraction.is_empty() {
                return Err(refuse(typed, "is not a whole number"));
            }
            if negative || whole.is_empty() {
                return Err(refuse(typed, "is below 1"));
            }
            let append = |rest: u8, digit: u8| {
                ((u16::from(rest) * 10 + u16::from(digit - b'0')) % u16::from(LETTERS)) as u8
            };
            Ok(Self { steps: whole.bytes().fold(0, append), digits: whole })
        };
        read().map_err(|cause| cause.and("A key is a whole number from 1 up."))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.digits)
    }
}
