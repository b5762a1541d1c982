//! The messages and keys that a cipher is tried with.

use super::questions::{Inputs, SAMPLE};
use crate::logic::cipher::key::{ALPHABET, LETTERS};
use crate::logic::cipher::{Key, Mode, shift};

/// What a message and a key put to the test.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    Plain,
    Wrap,
    LargeKey,
}

pub struct Trial {
    pub demand: Demand,
    pub mode: Mode,
    pub message: String,
    pub key: u16,
}

pub fn method_name(mode: Mode) -> &'static str {
    if mode == Mode::Encrypt { "encrypt" } else { "decrypt" }
}

impl Trial {
    pub fn sample(mode: Mode) -> Self {
        Self { demand: Demand::Plain, mode, message: SAMPLE.message.to_owned(), key: SAMPLE.key }
    }

    /// The short messages come first, as they make the clearer report.
    pub fn all(mode: Mode) -> Vec<Self> {
        // Many programs trim their input, so the space stands in the middle.
        let mut alphabet: Vec<char> = ALPHABET.map(char::from).collect();
        alphabet.rotate_left(usize::from(LETTERS) / 2);
        let (alphabet, letters) = (String::from_iter(alphabet), u16::from(LETTERS));
        let [spaced, short] =
            if mode == Mode::Encrypt { ["Uptown Funk", "xyz~"] } else { ["Zuyt|s%Kzsp", "$%!a"] };

        let mut trials = vec![Self::sample(mode)];
        let mut add = |demand, message: &str, keys: &[u16]| {
            let trial = |&key| Self { demand, mode, message: message.to_owned(), key };
            trials.extend(keys.iter().map(trial));
        };
        add(Demand::Plain, spaced, &[5]);
        add(Demand::Wrap, short, &[9]);
        add(Demand::Wrap, &alphabet, &[1, letters / 2, letters - 1, letters]);
        add(Demand::LargeKey, short, &[100, 200]);
        add(Demand::LargeKey, &alphabet, &[letters + 1, 2 * letters, 1000]);
        trials
    }

    pub fn inputs(&self) -> Inputs<'_> {
        Inputs { message: &self.message, key: self.key, ..SAMPLE }
    }

    pub fn parsed_key(&self) -> Key {
        self.key.to_string().parse().unwrap_or_default()
    }

    pub fn due(&self) -> String {
        shift(&self.message, &self.parsed_key(), self.mode)
    }
}
