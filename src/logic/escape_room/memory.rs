//! The memory bank: six values, then one of them again.

use super::puzzles::{Average, VALUES};
use super::step::Step;
use crate::logic::dice::roll;
use crate::logic::number::Decimal;
use crate::logic::{Dice, Refusal};

/// Six values, and the answer to the question about one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryCheck {
    pub values: [Decimal; VALUES],
    /// From 1 to 6.
    pub position: usize,
    pub recalled: Decimal,
}

impl MemoryCheck {
    pub fn stored(&self) -> Decimal {
        self.values[self.position - 1]
    }

    pub fn passed(&self) -> bool {
        self.stored() == self.recalled
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryBank {
    pub checks: Vec<MemoryCheck>,
    /// The values entered since the last check.
    pub values: Vec<Decimal>,
    /// The position to recall, once there are six values.
    asked: Option<usize>,
}

impl MemoryBank {
    pub fn step(&self) -> Step {
        match self.asked {
            Some(position) => Step::Recall { position },
            None => Step::Value { position: self.values.len() + 1 },
        }
    }

    /// Takes the next value, or the recalled one. The sixth value rolls the position to recall.
    pub fn enter(&mut self, number: Decimal, dice: Dice) -> Result<(), Refusal> {
        if let Some(position) = self.asked.take() {
            if let Ok(values) = std::mem::take(&mut self.values).try_into() {
                self.checks.push(MemoryCheck { values, position, recalled: number });
            }
            return Ok(());
        }
        if self.values.len() + 1 == VALUES {
            self.asked = Some(roll(dice, 1..=VALUES as u16)?.into());
        }
        self.values.push(number);
        Ok(())
    }

    /// The check that opened the bank.
    pub fn verified(&self) -> Option<&MemoryCheck> {
        self.checks.last().filter(|check| check.passed())
    }

    pub fn average(&self) -> Option<Average> {
        self.verified().map(|check| Average::of(&check.values))
    }

    pub fn has_missed(&self) -> bool {
        self.checks.iter().any(|check| !check.passed())
    }
}
