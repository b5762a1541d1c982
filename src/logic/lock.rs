//! The three-number combination lock.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::dice::roll;
use super::number::{self, refuse, whole_in};
use super::{Dice, Refusal, text};

pub(crate) const NUMBERS: RangeInclusive<u16> = 0..=999;
pub(crate) const MYSTERY_NUMBERS: RangeInclusive<u16> = 0..=39;
pub(crate) const PROMPTS: [&str; 3] =
    ["Enter first number:", "Enter second number:", "Enter third number:"];

#[cfg(feature = "web")]
pub(crate) const POSITIONS: [&str; 3] = ["first", "second", "third"];

/// The numbers of a lock.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How far from its number an entry may be, where a near miss is allowed.
    pub tolerance: u16,
}

#[doc(hidden)]
impl Rules {
    pub const HANDOUT: Self = Self { tolerance: 3 };

    /// How far from the wanted number an entry may be, in this mode.
    pub fn tolerance_of(self, mode: Mode) -> u16 {
        if mode == Mode::Exact { 0 } else { self.tolerance }
    }

    pub fn fits(self, mode: Mode, entered: i64, wanted: u16) -> bool {
        entered.abs_diff(wanted.into()) <= u64::from(self.tolerance_of(mode))
    }

    /// The most tries that a methodical player needs for one number from this range.
    pub fn sweep(self, mode: Mode, range: RangeInclusive<u16>) -> usize {
        range.len().div_ceil(usize::from(2 * self.tolerance_of(mode) + 1))
    }
}

/// When a number fits, and when the lock says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Within ±3, tested as each number is entered.
    Stepwise,
    /// Equal, tested after all three.
    Exact,
    /// Within ±3, tested after all three.
    Tolerant,
}

impl Mode {
    /// Whether `entered` passes for `wanted`. The dial does not wrap.
    pub fn fits(self, entered: i64, wanted: u16) -> bool {
        Rules::HANDOUT.fits(self, entered, wanted)
    }

    /// The handout's.
    pub(crate) fn tolerance(self) -> u16 {
        Rules::HANDOUT.tolerance_of(self)
    }
}

/// Three whole numbers from 0 to 999, written `10-20-30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combination(pub(crate) [u16; 3]);

impl Default for Combination {
    fn default() -> Self {
        Self([10, 20, 30])
    }
}

impl FromStr for Combination {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let example = "A combination looks like 10-20-30.";
        let plain = text::plain_line(typed).map_err(|cause| cause.and(example))?;
        let parts: Vec<&str> =
            plain.split(['-', ' ', ',', ';', '/']).filter(|part| !part.is_empty()).collect();
        let [first, second, third] = parts[..] else {
            return Err(refuse(typed, "is not three numbers").and(example));
        };
        if plain.starts_with('-') || plain.contains("--") {
            return Err(refuse(typed, "has a number below 0").and(example));
        }
        let read = |part: &str| whole_in(part, "Each number of a combination", NUMBERS);
        Ok(Self([read(first)?, read(second)?, read(third)?]))
    }
}

impl fmt::Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third] = self.0;
        write!(f, "{first}-{second}-{third}")
    }
}

/// A lock and every number entered into it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub(crate) mode: Mode,
    pub(crate) combination: Combination,
    pub(crate) rules: Rules,
    entered: Vec<i64>,
}

impl Lock {
    /// A shut lock.
    pub fn new(mode: Mode, combination: Combination) -> Self {
        Self { mode, combination, rules: Rules::HANDOUT, entered: Vec::new() }
    }

    #[cfg(feature = "web")]
    pub(crate) fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// A shut lock with three random numbers from 0 to 39.
    pub fn mystery(mode: Mode, dice: Dice) -> Result<Self, Refusal> {
        let mut number = || roll(dice, MYSTERY_NUMBERS);
        Ok(Self::new(mode, Combination([number()?, number()?, number()?])))
    }

    /// Enters the next number. Any whole one is allowed, because -1 is within 3 of 2.
    pub fn answer(&mut self, typed: &str) -> Result<(), Refusal> {
        if self.is_open() {
            return Err(Refusal::new("The lock is already open."));
        }
        let allowed = "The lock takes whole numbers, such as 12.";
        self.entered.push(number::whole(typed).map_err(|cause| cause.and(allowed))?);
        Ok(())
    }

    /// Whether the last attempt opened it.
    pub fn is_open(&self) -> bool {
        self.attempts().next_back().is_some_and(|attempt| self.opens(attempt))
    }

    /// The console run so far, which is the same in every mode.
    pub fn transcript(&self) -> String {
        let mut run = String::new();
        for attempt in self.attempts() {
            for (prompt, number) in PROMPTS.iter().zip(attempt) {
                run += &format!("{prompt}\n{number}\n");
            }
            if attempt.len() == PROMPTS.len() {
                let opens = self.opens(attempt);
                run += outcome(opens);
                run += if opens { "\n" } else { "\n\n" };
            }
        }
        if !self.is_open() {
            run += &format!("{}\n", PROMPTS[self.position()]);
        }
        run
    }

    /// Which of the three numbers is asked next, from 0.
    pub(crate) fn position(&self) -> usize {
        self.entered.len() % PROMPTS.len()
    }

    /// The numbers in threes. The last attempt may be unfinished.
    pub(crate) fn attempts(&self) -> std::slice::Chunks<'_, i64> {
        self.entered.chunks(PROMPTS.len())
    }

    fn fit(&self, attempt: &[i64], position: usize) -> Option<bool> {
        Some(self.rules.fits(
            self.mode,
            *attempt.get(position)?,
            *self.combination.0.get(position)?,
        ))
    }

    fn opens(&self, attempt: &[i64]) -> bool {
        (0..PROMPTS.len()).all(|position| self.fit(attempt, position) == Some(true))
    }
}

/// What the page shows of a lock.
#[cfg(feature = "web")]
impl Lock {
    pub(crate) fn finished_attempts(&self) -> usize {
        self.entered.len() / PROMPTS.len()
    }

    /// Whether a number of an attempt fits, if the lock lets that be known.
    pub(crate) fn shown_fit(&self, attempt: &[i64], position: usize) -> Option<bool> {
        let shown = self.mode == Mode::Stepwise || self.opens(attempt);
        self.fit(attempt, position).filter(|_| shown)
    }

    /// The last number that was entered at a position, and what the lock showed of it.
    pub(crate) fn last_at(&self, position: usize) -> Option<(i64, Option<bool>)> {
        let attempt = self.attempts().rfind(|attempt| attempt.len() > position)?;
        Some((*attempt.get(position)?, self.shown_fit(attempt, position)))
    }

    /// The last number that was entered at a position, if it was shown to fit.
    pub(crate) fn fitted_at(&self, position: usize) -> Option<i64> {
        let (number, fits) = self.last_at(position)?;
        (fits == Some(true)).then_some(number)
    }

    /// The smaller of the two ranges that holds the combination. A player who cannot see the
    /// numbers is told this.
    pub(crate) fn range(&self) -> RangeInclusive<u16> {
        let is_small = self.combination.0.iter().all(|number| MYSTERY_NUMBERS.contains(number));
        if is_small { MYSTERY_NUMBERS } else { NUMBERS }
    }

    /// The most attempts that a methodical player needs, if the lock says which numbers fit.
    pub(crate) fn attempts_needed(&self) -> Option<usize> {
        (self.mode == Mode::Stepwise).then(|| self.rules.sweep(self.mode, self.range()))
    }

    /// Whether a number below 0 fits anywhere.
    pub(crate) fn takes_a_negative(&self) -> bool {
        self.combination.0.iter().any(|&wanted| self.rules.fits(self.mode, -1, wanted))
    }
}

/// What the console prints after an attempt.
pub(crate) fn outcome(opens: bool) -> &'static str {
    if opens { "Lock opens" } else { "Lock does not open" }
}
