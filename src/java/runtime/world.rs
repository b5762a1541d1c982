//! All of a run's state that the library can reach.

use std::collections::HashSet;
use std::rc::Rc;

use super::clock::Clock;
use super::console::Console;
use super::heap::{CHARACTERS_IN_A_VALUE, Heap};
use super::interrupt::Step;
use crate::java::problem::Limit;
use crate::java::value::{Text, Value};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Instructions between one typed line and the next.
    pub steps: usize,
    /// Values in arrays, lists and objects. Eight characters count as one.
    pub memory: usize,
    /// Characters printed.
    pub output: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: 50_000_000, memory: 5_000_000, output: 200_000 }
    }
}

#[derive(Clone)]
pub struct World {
    pub heap: Heap,
    pub console: Console,
    pub clock: Clock,
    steps_left: usize,
    /// Since the run began: those that were taken, and those that are left.
    steps_allowed: u64,
    /// A roll that has been supplied and not yet used.
    pub roll: Option<f64>,
    /// Equal literals are one object.
    pub literals: Rc<HashSet<Text>>,
}

impl World {
    pub fn new(limits: Limits, literals: Rc<HashSet<Text>>) -> Self {
        Self {
            heap: Heap::new(limits.memory),
            console: Console::new(limits.output),
            steps_left: limits.steps,
            steps_allowed: limits.steps as u64,
            clock: Clock::default(),
            roll: None,
            literals,
        }
    }

    pub fn steps_left(&self) -> usize {
        self.steps_left
    }

    /// Since the run began.
    #[inline]
    pub fn steps_taken(&self) -> u64 {
        self.steps_allowed - self.steps_left as u64
    }

    /// In place of those that are left.
    pub fn allow_steps(&mut self, steps: usize) {
        self.steps_allowed = self.steps_taken().saturating_add(steps as u64);
        self.steps_left = steps;
    }

    /// Work in the library counts as steps too, so that no loop around it can run for long.
    #[inline]
    pub fn charge(&mut self, steps: usize) -> Step {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(Limit::Steps)?;
        Ok(())
    }

    /// Gives back steps that have been charged.
    pub fn refund(&mut self, steps: usize) {
        self.steps_left += steps;
    }

    pub fn new_text(&mut self, units: impl Into<Text>) -> Step<Value> {
        let text: Text = units.into();
        self.charge(10 + text.len() / CHARACTERS_IN_A_VALUE)?;
        self.heap.add_text(text)
    }

    /// For where the JDK gives one of its own literals, such as `""`.
    pub fn interned(&mut self, units: &[u16]) -> Step<Value> {
        match self.literals.get(units) {
            Some(literal) => Ok(Value::Text(Rc::clone(literal))),
            None => self.new_text(units),
        }
    }
}
