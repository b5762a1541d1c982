//! The memory bank: some values, then one of them again.

use super::puzzles::Average;
use super::step::Step;
use crate::logic::dice::roll;
use crate::logic::number::Decimal;
use crate::logic::{Dice, Refusal};

/// The values, and the answer to the question about one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryCheck {
    pub values: Vec<Decimal>,
    /// From 1.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryBank {
    /// How many values it takes.
    size: usize,
    pub checks: Vec<MemoryCheck>,
    /// The values entered since the last check.
    pub values: Vec<Decimal>,
    /// The position to recall, once all the values are in.
    asked: Option<usize>,
}

impl MemoryBank {
    pub fn new(size: usize) -> Self {
        Self { size, checks: Vec::new(), values: Vec::new(), asked: None }
    }

    pub fn step(&self) -> Step {
        match self.asked {
            Some(position) => Step::Recall { position },
            None => Step::Value { position: self.values.len() + 1 },
        }
    }

    /// Takes the next value, or the recalled one. The last value rolls the position to recall.
    pub fn enter(&mut self, number: Decimal, dice: Dice) -> Result<(), Refusal> {
        if let Some(position) = self.asked.take() {
            let values = std::mem::take(&mut self.values);
            self.checks.push(MemoryCheck { values, position, recalled: number });
            return Ok(());
        }
        if self.values.len() + 1 == self.size {
            self.asked = Some(roll(dice, 1..=self.size as u16)?.into());
        }
        self.values.push(number);
        Ok(())
    }

    /// The check that opened the bank.
    pub fn verified(&self) -> Option<&MemoryCheck> {
        self.checks.last().filter(|check| check.passed())
    }

    pub fn average(&self) -> Option<Average> {
        self.verified().map(|check| Average::of_all(&check.values))
    }

    pub fn has_missed(&self) -> bool {
        self.checks.iter().any(|check| !check.passed())
    }
}
