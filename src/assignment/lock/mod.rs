//! What is asked of a lock.

mod task;

use super::{Asked, Parameter, Parameters, Refused, Rule, Setting};
use crate::logic::lock::{Combination, Mode, POSITIONS, Rules};
use crate::logic::number::whole_in;

pub const MOST_TOLERANCE: u16 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub is_exact: bool,
    pub numbers: Rules,
    /// Without one, the student chooses the combination.
    pub required: Option<Combination>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockRule {
    Asks,
    Opens,
    /// Of the number at this position, from 0.
    Bounds(usize),
    Together,
    Ends,
}

impl Lock {
    pub fn read(is_exact: bool, given: &Parameters) -> Result<Self, Refused> {
        let tolerance = given.read(Parameter::Tolerance, |typed| {
            whole_in(typed.trim().trim_start_matches('±'), "The tolerance", 1..=MOST_TOLERANCE)
        })?;
        let numbers = tolerance.map_or(Rules::HANDOUT, |tolerance| Rules { tolerance });
        Ok(Self { is_exact, numbers, required: given.read(Parameter::Required, str::parse)? })
    }

    pub(super) fn settings(&self) -> Vec<Setting> {
        let required = self.required.map(|required| required.to_string()).unwrap_or_default();
        vec![
            Parameter::Tolerance.setting(self.numbers.tolerance, Rules::HANDOUT.tolerance),
            Parameter::Required.setting(required, String::new()),
        ]
    }

    pub fn mode(&self) -> Mode {
        if self.is_exact { Mode::Exact } else { Mode::Tolerant }
    }

    /// How far from its number an entry may be.
    pub fn tolerance(&self) -> u16 {
        self.numbers.tolerance_of(self.mode())
    }
}

impl Asked for Lock {
    type Rule = LockRule;

    fn rules(&self) -> Vec<LockRule> {
        use LockRule::*;
        vec![Asks, Opens, Bounds(0), Bounds(1), Bounds(2), Together, Ends]
    }

    fn name(rule: LockRule) -> (&'static str, &'static str) {
        use LockRule::*;
        match rule {
            Asks => ("asks", "Asks"),
            Opens => ("opens", "Opens"),
            Bounds(position) => (POSITIONS[position], ["First", "Second", "Third"][position]),
            Together => ("together", "Together"),
            Ends => ("ends", "Ends"),
        }
    }

    fn explain(&self, rule: LockRule) -> (String, &'static str) {
        match rule {
            LockRule::Asks => (
                "Three numbers are asked before the lock answers".to_owned(),
                "Print a prompt and read a whole number with the `Scanner`, three times over. Keep each number in a variable of its own.",
            ),
            LockRule::Opens => (
                format!(
                    "The combination{} opens the lock, and the lock says so",
                    self.required.map(|required| format!(" {required}")).unwrap_or_default()
                ),
                "Compare the three numbers that were entered with your combination. Print that the lock opens only if they all fit.",
            ),
            LockRule::Bounds(position) => {
                let which = POSITIONS[position];
                let (fits, hint) = match self.tolerance() {
                    0 => (
                        "only if it is exact".to_owned(),
                        "Test whether this entry equals the number at the same place in your combination.",
                    ),
                    most => (
                        format!("if it is at most {most} away, and not further"),
                        "The entry may be too low or too high, so test both sides, or its distance with `Math.abs`. An entry right on the limit still fits.",
                    ),
                };
                (format!("The {which} number fits {fits}"), hint)
            }
            LockRule::Together => (
                "All three must fit at once, and in their order".to_owned(),
                "Join the three tests so that one wrong number is enough to keep the lock shut. Is that “and”, or “or”?",
            ),
            LockRule::Ends => Rule::ends(),
        }
    }
}
