//! The messages and keys that test a cipher.

use std::fmt;
use std::num::NonZeroU8;

use super::shift::Shift;
use crate::check::findings::Findings;
use crate::check::probe::Probe;
use crate::logic::cipher::console::result_label;
use crate::logic::cipher::key::in_alphabet;
use crate::logic::cipher::{self, Key, Mode};

const OUT_OF_REACH: &[&str] =
    &["Whether encrypt and decrypt are methods that return their result."];

#[derive(Clone, Copy)]
enum Rule {
    Wraps(Mode),
    Space,
    FullTurn,
    LargeKey,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wraps(Mode::Encrypt) => "Encrypting past ~",
            Self::Wraps(Mode::Decrypt) => "Decrypting past the space",
            Self::Space => "A space in the message",
            Self::FullTurn => "Key 95",
            Self::LargeKey => "A key above 95",
        })
    }
}

pub fn suggest(findings: &mut Findings) {
    let probes = [
        (Rule::Wraps(Mode::Encrypt), Mode::Encrypt, "z", 9),
        (Rule::Wraps(Mode::Decrypt), Mode::Decrypt, "$", 9),
        (Rule::Space, Mode::Encrypt, "a b", 1),
        (Rule::FullTurn, Mode::Encrypt, "xyz", 95),
        (Rule::LargeKey, Mode::Encrypt, "xyz", 200),
    ]
    .map(|(rule, mode, message, key)| {
        let key = NonZeroU8::new(key).map(Key::from).unwrap_or_default();
        let verb = if mode == Mode::Encrypt { "Encrypt" } else { "Decrypt" };
        let expected = format!("{} {}", result_label(mode), cipher::shift(message, &key, mode));
        Probe::new(rule, format!("{verb} “{message}” with key {key}"), expected)
    });
    findings.suggest(probes.into(), OUT_OF_REACH);
}

pub fn tick(shift: &Shift, findings: &mut Findings) {
    let letters = || shift.message().chars().filter(|&c| in_alphabet(c));
    let wraps = [letters().min(), letters().max()].into_iter().flatten().any(|c| shift.wraps(c));
    findings.exercised_if(wraps, Rule::Wraps(shift.mode));
    findings.exercised_if(shift.message().contains(' '), Rule::Space);
    findings.exercised_if(shift.key.steps() == 0, Rule::FullTurn);
    findings.exercised_if(shift.has_large_key(), Rule::LargeKey);
}
