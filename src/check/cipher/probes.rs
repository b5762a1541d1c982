//! The messages and keys that test a cipher.

use std::num::NonZeroU8;

use super::shift::Shift;
use crate::check::{Findings, Probe};
use crate::logic::cipher::console::result_label;
use crate::logic::cipher::key::in_alphabet;
use crate::logic::cipher::{self, Key, Mode};

const OUT_OF_REACH: &[&str] =
    &["Whether encrypt and decrypt are methods that return their result."];

const WRAPS_ON: &str = "Encrypting past ~";
const WRAPS_BACK: &str = "Decrypting past the space";
const SPACE: &str = "A space in the message";
const FULL_TURN: &str = "Key 95";
const LARGE_KEY: &str = "A key above 95";

pub fn suggest(findings: &mut Findings) {
    let probes = [
        (WRAPS_ON, Mode::Encrypt, "z", 9),
        (WRAPS_BACK, Mode::Decrypt, "$", 9),
        (SPACE, Mode::Encrypt, "a b", 1),
        (FULL_TURN, Mode::Encrypt, "xyz", 95),
        (LARGE_KEY, Mode::Encrypt, "xyz", 200),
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
    findings.exercised_if(wraps, if shift.mode == Mode::Encrypt { WRAPS_ON } else { WRAPS_BACK });
    findings.exercised_if(shift.message().contains(' '), SPACE);
    findings.exercised_if(shift.key.steps() == 0, FULL_TURN);
    findings.exercised_if(shift.has_large_key(), LARGE_KEY);
}
