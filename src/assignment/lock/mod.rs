//! What is asked of a lock. The student chooses its combination.

mod task;

use super::{Asked, Rule};
use crate::check::Exercise;
use crate::logic::lock::{POSITIONS, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub is_exact: bool,
    pub numbers: Rules,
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
    /// How far from its number an entry may be.
    pub fn tolerance(&self) -> u16 {
        if self.is_exact { 0 } else { self.numbers.tolerance }
    }
}

impl Asked for Lock {
    type Rule = LockRule;

    fn exercise(&self) -> Exercise {
        if self.is_exact { Exercise::LockExact } else { Exercise::LockTolerant }
    }

    fn rules(&self) -> Vec<LockRule> {
        use LockRule::*;
        vec![Asks, Opens, Bounds(0), Bounds(1), Bounds(2), Together, Ends]
    }

    fn describe(&self, rule: LockRule) -> Rule {
        match rule {
            LockRule::Asks => Rule::new(
                "asks",
                "Asks",
                "Three numbers are asked before the lock answers",
                "Print a prompt and read a whole number with the `Scanner`, three times over. Keep each number in a variable of its own.",
            ),
            LockRule::Opens => Rule::new(
                "opens",
                "Opens",
                "The combination opens the lock, and the lock says so",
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
                let label = ["First", "Second", "Third"][position];
                Rule::new(which, label, format!("The {which} number fits {fits}"), hint)
            }
            LockRule::Together => Rule::new(
                "together",
                "Together",
                "All three must fit at once, and in their order",
                "Join the three tests so that one wrong number is enough to keep the lock shut. Is that “and”, or “or”?",
            ),
            LockRule::Ends => Rule::ends(),
        }
    }
}
