//! A game's secrets packed into a code for a link, such as `1-5f3a9c0e71b4`.
//!
//! After the format version come 12 hex digits: the secrets as one decimal number, scrambled by
//! multiplication modulo 2⁴⁸. That hides them from a glance, not from a programmer. At most one
//! code in 28,000 unscrambles to a possible number, which is how a mistyped one is noticed.
//!
//! Version 2 is for locks alone, and puts the mode before the three numbers.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::logic::Refusal;
use crate::logic::guessing::{GuessingGame, ROUNDS, Round};
use crate::logic::lock::{Combination, Mode};
use crate::logic::text::quoted;

const HEX_DIGITS: usize = 12;
const MASK: u64 = (1 << (4 * HEX_DIGITS)) - 1;
const SCRAMBLE: u64 = 0x9e37_79b9_7f4b;
/// The inverse of `SCRAMBLE` modulo 2⁴⁸.
const UNSCRAMBLE: u64 = 0x393d_ee21_9263;

/// Each kind has numbers of its own, so that no code opens as another kind.
struct Kind {
    version: &'static str,
    numbers: Range<u64>,
    /// Each secret is one digit in this base.
    base: u64,
}

const TOURNAMENT: Kind = Kind { version: "1", numbers: 1..10_000_000_001, base: 10 };
const LOCK: Kind = Kind { version: "1", numbers: 20_000_000_000..21_000_000_000, base: 1000 };
const LOCK_WITH_MODE: Kind =
    Kind { version: "2", numbers: 30_000_000_000..33_000_000_000, base: 1000 };

/// The ten secrets of a tournament, a digit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentCode(pub [u16; ROUNDS]);

impl TournamentCode {
    /// `None` unless `game` is a tournament.
    pub fn of(game: &GuessingGame) -> Option<Self> {
        let rounds: &[Round; ROUNDS] = game.rounds.as_slice().try_into().ok()?;
        Some(Self(rounds.each_ref().map(|round| round.secret)))
    }
}

impl fmt::Display for TournamentCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        TOURNAMENT.write(f, &self.0)
    }
}

impl FromStr for TournamentCode {
    type Err = Refusal;

    fn from_str(code: &str) -> Result<Self, Refusal> {
        let digits = TOURNAMENT.read(code)?;
        Ok(Self(digits.map(|digit| if digit == 0 { 10 } else { digit })))
    }
}

/// A lock's three numbers, three digits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockCode {
    pub combination: Combination,
    /// `None` in version 1, where the mode follows the code and a cut link can lose it.
    pub mode: Option<Mode>,
}

impl fmt::Display for LockCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Combination([first, second, third]) = self.combination;
        let mode = match self.mode {
            None => return LOCK.write(f, &[first, second, third]),
            Some(Mode::Stepwise) => 0,
            Some(Mode::Exact) => 1,
            Some(Mode::Tolerant) => 2,
        };
        LOCK_WITH_MODE.write(f, &[mode, first, second, third])
    }
}

impl FromStr for LockCode {
    type Err = Refusal;

    fn from_str(code: &str) -> Result<Self, Refusal> {
        if code.starts_with(LOCK.version) {
            return Ok(Self { combination: Combination(LOCK.read(code)?), mode: None });
        }
        let [mode, numbers @ ..] = LOCK_WITH_MODE.read::<4>(code)?;
        let mode = match mode {
            0 => Mode::Stepwise,
            1 => Mode::Exact,
            _ => Mode::Tolerant,
        };
        Ok(Self { combination: Combination(numbers), mode: Some(mode) })
    }
}

impl Kind {
    fn write(&self, f: &mut fmt::Formatter, secrets: &[u16]) -> fmt::Result {
        let append = |number, &secret| number * self.base + u64::from(secret) % self.base;
        let number = self.numbers.start + secrets.iter().fold(0, append);
        write!(f, "{}-{:012x}", self.version, number.wrapping_mul(SCRAMBLE) & MASK)
    }

    fn read<const N: usize>(&self, code: &str) -> Result<[u16; N], Refusal> {
        let refuse = |why: &str| Refusal::new(format!("The challenge {} {why}", quoted(code)));
        let damaged = || refuse("is cut off or mistyped. Ask for the whole link again.");
        let (version, hex) = code.split_once('-').ok_or_else(damaged)?;
        if version != self.version {
            return Err(refuse("is in a format that this version of the page cannot open."));
        }
        let scrambled = u64::from_str_radix(hex, 16).map_err(|_| damaged())?;
        let number = scrambled.wrapping_mul(UNSCRAMBLE) & MASK;
        if hex.len() != HEX_DIGITS || !self.numbers.contains(&number) {
            return Err(damaged());
        }
        let mut rest = number - self.numbers.start;
        let mut secrets = [0; N];
        for secret in secrets.iter_mut().rev() {
            *secret = (rest % self.base) as u16;
            rest /= self.base;
        }
        Ok(secrets)
    }
}
