//! A game's secrets packed into a code for a link, such as `1-5f3a9c0e71b4`.
//!
//! After the format version come 12 hex digits: the secrets as one decimal number, scrambled by
//! multiplication modulo 2⁴⁸. That hides them from a glance, not from a programmer. At most one
//! code in 28,000 unscrambles to a possible number, which is how a mistyped one is noticed.
//!
//! Version 2 is for locks alone, and puts the mode before the three numbers.
//!
//! Version 3 is for a teacher's version. Its range of numbers depends on that version's rules, so
//! a link that has lost one of them is noticed too. A tournament has 12 digits for each 3 secrets.

use std::ops::Range;
use std::{fmt, iter};

use crate::assignment::guessing::parameters::{HIGHEST_SECRET, MOST_ROUNDS, distances};
use crate::logic::Refusal;
use crate::logic::guessing::{self, GuessingGame, ROUNDS};
use crate::logic::lock::{self, Combination, Mode};
use crate::logic::text::{cut, quoted};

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

const OF_A_VERSION: &str = "3";
const SECRETS_IN_A_GROUP: usize = 3;

/// The secrets of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentCode {
    pub rules: guessing::Rules,
    /// With zeros after the last round's.
    pub secrets: [u16; MOST_ROUNDS as usize],
}

impl TournamentCode {
    pub fn new(rules: guessing::Rules, secrets: impl IntoIterator<Item = u16>) -> Self {
        let mut secrets = secrets.into_iter().take(rules.rounds);
        Self { rules, secrets: std::array::from_fn(|_| secrets.next().unwrap_or(0)) }
    }

    /// `None` unless `game` is a tournament.
    pub fn of(game: &GuessingGame) -> Option<Self> {
        let secrets = game.rounds.iter().map(|round| round.secret);
        (game.mode == guessing::Mode::Tournament).then(|| Self::new(game.rules, secrets))
    }

    pub fn read(code: &str, rules: guessing::Rules) -> Result<Self, Refusal> {
        if rules == guessing::Rules::HANDOUT {
            let digits = TOURNAMENT.read(code, ROUNDS, 1)?.into_iter();
            return Ok(Self::new(rules, digits.map(|digit| if digit == 0 { 10 } else { digit })));
        }
        let groups = rules.rounds.div_ceil(SECRETS_IN_A_GROUP);
        let secrets = Kind::of_tournament(rules).read(code, SECRETS_IN_A_GROUP, groups)?;
        let are_possible =
            secrets.iter().take(rules.rounds).all(|secret| rules.secrets().contains(secret));
        if are_possible { Ok(Self::new(rules, secrets)) } else { Err(damaged(code)) }
    }
}

impl fmt::Display for TournamentCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let secrets = &self.secrets[..self.rules.rounds];
        if self.rules == guessing::Rules::HANDOUT {
            TOURNAMENT.write(f, secrets, ROUNDS)
        } else {
            Kind::of_tournament(self.rules).write(f, secrets, SECRETS_IN_A_GROUP)
        }
    }
}

/// A lock's three numbers, three digits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockCode {
    pub combination: Combination,
    /// `None` in version 1, where the mode follows the code and a cut link can lose it.
    pub mode: Option<Mode>,
    pub rules: lock::Rules,
}

impl LockCode {
    pub fn read(code: &str, rules: lock::Rules) -> Result<Self, Refusal> {
        let digits = match code.starts_with(LOCK.version) && rules == lock::Rules::HANDOUT {
            true => LOCK.read(code, 3, 1)?,
            false => Kind::of_lock(rules).read(code, 4, 1)?,
        };
        let (mode, numbers) = digits.split_last_chunk().ok_or_else(|| damaged(code))?;
        let mode = mode.first().map(|mode| match mode {
            0 => Mode::Stepwise,
            1 => Mode::Exact,
            _ => Mode::Tolerant,
        });
        Ok(Self { combination: Combination(*numbers), mode, rules })
    }
}

impl fmt::Display for LockCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Combination([first, second, third]) = self.combination;
        let mode = match self.mode {
            None => return LOCK.write(f, &[first, second, third], 3),
            Some(Mode::Stepwise) => 0,
            Some(Mode::Exact) => 1,
            Some(Mode::Tolerant) => 2,
        };
        Kind::of_lock(self.rules).write(f, &[mode, first, second, third], 4)
    }
}

impl Kind {
    fn of_lock(rules: lock::Rules) -> Self {
        let Self { numbers, base, .. } = LOCK_WITH_MODE;
        match rules {
            lock::Rules::HANDOUT => LOCK_WITH_MODE,
            _ => Self::of_version(&[rules.tolerance.into()], numbers.end - numbers.start, base),
        }
    }

    fn of_tournament(rules: guessing::Rules) -> Self {
        let guessing::Rules { lowest, highest, tries, hints, rounds, ratings } = rules;
        let [hot, warm] = distances(hints).unwrap_or_default();
        let small = [lowest, highest, hot, warm].map(usize::from);
        let all = [&small[..], &[tries.unwrap_or(0), rounds], &ratings].concat();
        let base = u64::from(HIGHEST_SECRET) + 1;
        Self::of_version(&all, base.pow(SECRETS_IN_A_GROUP as u32), base)
    }

    /// One of 65,521 ranges of 2³² numbers. That count is prime, so to change one rule is to move.
    fn of_version(rules: &[usize], count: u64, base: u64) -> Self {
        let start =
            rules.iter().fold(0, |digest, &rule| (digest * 1009 + rule as u64) % 65_521) << 32;
        Self { version: OF_A_VERSION, numbers: start..start + count, base }
    }

    /// Each `group` of secrets gets its own hex digits.
    fn write(&self, f: &mut fmt::Formatter, secrets: &[u16], group: usize) -> fmt::Result {
        write!(f, "{}-", self.version)?;
        secrets.chunks(group).try_for_each(|secrets| {
            let padded = secrets.iter().chain(iter::repeat(&0)).take(group);
            let append = |number, &secret| number * self.base + u64::from(secret) % self.base;
            let number = self.numbers.start + padded.fold(0, append);
            write!(f, "{:012x}", number.wrapping_mul(SCRAMBLE) & MASK)
        })
    }

    fn read(&self, code: &str, group: usize, groups: usize) -> Result<Vec<u16>, Refusal> {
        let (version, mut rest) = code.split_once('-').ok_or_else(|| damaged(code))?;
        if version != self.version && ![version, self.version].contains(&OF_A_VERSION) {
            return Err(refuse(code, "is in a format that this version of the page cannot open."));
        }
        if version != self.version || rest.len() != HEX_DIGITS * groups {
            return Err(damaged(code));
        }
        let mut secrets = Vec::new();
        while !rest.is_empty() {
            let hex;
            (hex, rest) = cut(rest, HEX_DIGITS);
            let number = u64::from_str_radix(hex, 16)
                .ok()
                .map(|scrambled| scrambled.wrapping_mul(UNSCRAMBLE) & MASK);
            let number = number
                .filter(|number| self.numbers.contains(number))
                .ok_or_else(|| damaged(code))?;
            let digit = |place: usize| {
                (number - self.numbers.start) / self.base.pow(place as u32) % self.base
            };
            secrets.extend((0..group).rev().map(|place| digit(place) as u16));
        }
        Ok(secrets)
    }
}

fn refuse(code: &str, why: &str) -> Refusal {
    Refusal::new(format!("The challenge {} {why}", quoted(code)))
}

fn damaged(code: &str) -> Refusal {
    refuse(code, "is cut off or mistyped. Ask for the whole link again.")
}
