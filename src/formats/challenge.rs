//! A game's secrets packed into a code for a link, such as `1-5f3a9c0e71b4`.
//!
//! After the format version come 12 hex digits: the secrets as one decimal number, scrambled by
//! multiplication modulo 2⁴⁸. That hides them from a glance, not from a programmer. At most one
//! code in 28,000 unscrambles to a possible number, which is how a mistyped one is noticed.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::logic::Refusal;
use crate::logic::guessing::{GuessingGame, ROUNDS, Round};
use crate::logic::lock::Combination;
use crate::logic::text::quoted;

const VERSION: &str = "1";
const HEX_DIGITS: usize = 12;
const MASK: u64 = (1 << (4 * HEX_DIGITS)) - 1;
const SCRAMBLE: u64 = 0x9e37_79b9_7f4b;
/// The inverse of `SCRAMBLE` modulo 2⁴⁸.
const UNSCRAMBLE: u64 = 0x393d_ee21_9263;

/// Each kind has numbers of its own, so that no code opens as the other kind.
const TOURNAMENTS: Range<u64> = 1..10_000_000_001;
const LOCKS: Range<u64> = 20_000_000_000..21_000_000_000;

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
        write_code(f, TOURNAMENTS, &self.0, 10)
    }
}

impl FromStr for TournamentCode {
    type Err = Refusal;

    fn from_str(code: &str) -> Result<Self, Refusal> {
        let digits = read_code(code, TOURNAMENTS, 10)?;
        Ok(Self(digits.map(|digit| if digit == 0 { 10 } else { digit })))
    }
}

/// A lock's three numbers, three digits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockCode(pub Combination);

impl fmt::Display for LockCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(Combination(numbers)) = self;
        write_code(f, LOCKS, numbers, 1000)
    }
}

impl FromStr for LockCode {
    type Err = Refusal;

    fn from_str(code: &str) -> Result<Self, Refusal> {
        read_code(code, LOCKS, 1000).map(|numbers| Self(Combination(numbers)))
    }
}

fn write_code(f: &mut fmt::Formatter, kind: Range<u64>, secrets: &[u16], base: u64) -> fmt::Result {
    let number = secrets.iter().fold(0, |number, &secret| number * base + u64::from(secret) % base);
    write!(f, "{VERSION}-{:012x}", (kind.start + number).wrapping_mul(SCRAMBLE) & MASK)
}

fn read_code<const N: usize>(code: &str, kind: Range<u64>, base: u64) -> Result<[u16; N], Refusal> {
    let refuse = |why: &str| Refusal::new(format!("The challenge {} {why}", quoted(code)));
    let damaged = || refuse("is cut off or mistyped. Ask for the whole link again.");
    let (version, hex) = code.split_once('-').ok_or_else(damaged)?;
    if version != VERSION {
        return Err(refuse("is in a format that this version of the page cannot open."));
    }
    let scrambled = u64::from_str_radix(hex, 16).map_err(|_| damaged())?;
    let number = scrambled.wrapping_mul(UNSCRAMBLE) & MASK;
    if hex.len() != HEX_DIGITS || !kind.contains(&number) {
        return Err(damaged());
    }
    let mut rest = number - kind.start;
    let mut secrets = [0; N];
    for secret in secrets.iter_mut().rev() {
        *secret = (rest % base) as u16;
        rest /= base;
    }
    Ok(secrets)
}
