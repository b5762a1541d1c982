//! The shift cipher over the 95 printable ASCII characters.
//!
//! ```
//! use locks_and_rockets::logic::cipher::{Key, Mode, shift};
//!
//! let key: Key = "5".parse()?;
//! assert_eq!(shift("Uptown Funk", &key, Mode::Encrypt), "Zuyt|s%Kzsp");
//! assert_eq!(shift("Zuyt|s%Kzsp", &key, Mode::Decrypt), "Uptown Funk");
//! # Ok::<(), locks_and_rockets::logic::Refusal>(())
//! ```

mod crack;

use std::fmt;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use crack::crack;

use super::Refusal;
use super::number::{Digits, refuse};
use super::text::split_after;

pub(crate) const ALPHABET: RangeInclusive<u8> = b' '..=b'~';
pub(crate) const LETTERS: u8 = 95;

pub(crate) const MESSAGE_PROMPT: &str = "What is your message?";
pub(crate) const KEY_PROMPT: &str = "What is your key?";
pub(crate) const MODE_PROMPT: &str = "type 1 for encrypt or 2 for decrypt?";
/// Stands in a transcript for text that a console would not take as one answer.
pub(crate) const LEFT_OUT: &str = "[left out: several lines, or over 10,000 characters]";
const TRANSCRIPT_LIMIT: usize = 10_000;

/// Which way to shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Add the key.
    Encrypt,
    /// Subtract the key.
    Decrypt,
}

impl Mode {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Encrypt => Self::Decrypt,
            Self::Decrypt => Self::Encrypt,
        }
    }

    pub(crate) fn result_label(self) -> &'static str {
        match self {
            Self::Encrypt => "Your message encrypted is:",
            Self::Decrypt => "Your message decrypted is:",
        }
    }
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

/// Encrypts or decrypts. Anything outside the alphabet passes through unchanged.
pub fn shift(message: &str, key: &Key, mode: Mode) -> String {
    let steps = match mode {
        Mode::Encrypt => key.steps,
        Mode::Decrypt => LETTERS - key.steps,
    };
    // Bytes are quicker than characters, and no byte of a longer character is in the alphabet.
    let mut bytes = message.as_bytes().to_vec();
    for byte in &mut bytes {
        if let b' '..=b'~' = *byte {
            *byte = b' ' + (*byte - b' ' + steps) % LETTERS;
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// The console run for this message. With no message yet, it is the waiting prompt.
pub fn transcript(message: &str, key: &Key, mode: Mode) -> String {
    if message.is_empty() {
        return format!("{MESSAGE_PROMPT}\n");
    }
    let (head, rest) = split_after(message, TRANSCRIPT_LIMIT);
    let (message, result) = if rest.is_empty() && !head.contains(['\n']) {
        (message, shift(message, key, mode))
    } else {
        (LEFT_OUT, LEFT_OUT.to_owned())
    };
    let choice = if mode == Mode::Encrypt { 1 } else { 2 };
    let label = mode.result_label();
    format!(
        "{MESSAGE_PROMPT}\n{message}\n{KEY_PROMPT}\n{key}\n{MODE_PROMPT}\n{choice}\n{label} {result}\n"
    )
}

pub(crate) fn in_alphabet(c: char) -> bool {
    u8::try_from(c).is_ok_and(|byte| ALPHABET.contains(&byte))
}

/// The characters that the cipher leaves readable, line breaks aside.
#[derive(Default)]
pub(crate) struct Readable {
    pub count: usize,
    /// The first few different ones.
    pub kinds: Vec<char>,
    pub has_more_kinds: bool,
}

impl Readable {
    const KINDS_LISTED: usize = 20;

    pub fn of(message: &str) -> Self {
        let mut readable = Self::default();
        for c in message.chars().filter(|c| !matches!(c, ' '..='~' | '\n' | '\r')) {
            readable.count += 1;
            if readable.has_more_kinds || readable.kinds.contains(&c) {
                continue;
            }
            if readable.kinds.len() < Self::KINDS_LISTED {
                readable.kinds.push(c);
            } else {
                readable.has_more_kinds = true;
            }
        }
        readable
    }
}
