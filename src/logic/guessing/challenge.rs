//! Ten secrets packed into a code for a link, such as `1-5f3a9c0e71b4`.
//!
//! After the format version come 12 hex digits: the secrets as one ten-digit number, scrambled by
//! multiplication modulo 2⁴⁸. That hides them from a glance, not from a programmer. Only one code
//! in 28,000 unscrambles to ten digits, which is how a mistyped one is noticed.

use std::fmt;
use std::str::FromStr;

use super::{GuessingGame, ROUNDS, Rating, Round};
use crate::logic::Refusal;
use crate::logic::text::quoted;

const VERSION: &str = "1";
const HEX_DIGITS: usize = 12;
const MASK: u64 = (1 << (4 * HEX_DIGITS)) - 1;
const SCRAMBLE: u64 = 0x9e37_79b9_7f4b;
/// The inverse of `SCRAMBLE` modulo 2⁴⁸.
const UNSCRAMBLE: u64 = 0x393d_ee21_9263;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub secrets: [u16; ROUNDS],
}

impl Challenge {
    /// The challenge to play the same secrets, if `game` is a tournament.
    pub fn of(game: &GuessingGame) -> Option<Self> {
        let rounds: &[Round; ROUNDS] = game.rounds.as_slice().try_into().ok()?;
        Some(Self { secrets: rounds.each_ref().map(|round| round.secret) })
    }
}

/// A finished tournament in two lines that give no secret away.
pub fn result(game: &GuessingGame) -> String {
    let marks: String =
        game.rounds.iter().map(|round| if round.is_won() { '✅' } else { '❌' }).collect();
    format!("Locks & Rockets: {}/{ROUNDS}, {}\n{marks}", game.wins(), Rating::of(game.wins()))
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.secrets.iter().fold(0, |n, &secret| n * 10 + u64::from(secret % 10));
        // Adding 1 keeps ten tens from showing as a row of zeros.
        write!(f, "{VERSION}-{:012x}", (number + 1).wrapping_mul(SCRAMBLE) & MASK)
    }
}

impl FromStr for Challenge {
    type Err = Refusal;

    fn from_str(code: &str) -> Result<Self, Refusal> {
        let refuse = |why: &str| Refusal::new(format!("The challenge {} {why}", quoted(code)));
        let damaged = || refuse("is cut off or mistyped. Ask for the whole link again.");
        let (version, hex) = code.split_once('-').ok_or_else(damaged)?;
        if version != VERSION {
            return Err(refuse("is in a format that this version of the page cannot open."));
        }
        let scrambled = u64::from_str_radix(hex, 16).map_err(|_| damaged())?;
        let mut number = (scrambled.wrapping_mul(UNSCRAMBLE) & MASK).wrapping_sub(1);
        let mut secrets = [0; ROUNDS];
        for secret in secrets.iter_mut().rev() {
            let digit = (number % 10) as u16;
            *secret = if digit == 0 { 10 } else { digit };
            number /= 10;
        }
        if hex.len() == HEX_DIGITS && number == 0 { Ok(Self { secrets }) } else { Err(damaged()) }
    }
}
