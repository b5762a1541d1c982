//! Keeps track of the loops that go round, and stops one that is shown never to end.

use std::cmp::{Ordering, Reverse};

use super::Machine;
use crate::java::problem::{Defect, Location};
use crate::java::runtime::code::Label;
use crate::java::runtime::endless::Round;
use crate::java::runtime::interrupt::{Interrupt, Step};
use crate::java::runtime::site::{Loop, Place};
use crate::java::runtime::snapshot::Snapshot;

impl Machine {
    /// The outermost loop around the current instruction that has gone round in this turn.
    pub fn repeated_loop(&self) -> Option<Loop> {
        self.open_loops().map(|(found, _)| found).min()
    }

    /// The line of the loop around the current instruction that has gone round most often.
    pub fn busiest_loop(&self) -> Option<Location> {
        self.open_loops().max_by_key(|&(_, rounds)| rounds).map(|(found, _)| found.at)
    }

    fn open_loops(&self) -> impl Iterator<Item = (Loop, usize)> {
        let place_at = |depth: usize| self.callers.get(depth).unwrap_or(&self.frame).place;
        self.repeated.iter().copied().filter(move |(found, _)| found.holds(place_at(found.depth)))
    }

    pub(super) fn repeat(&mut self, top: Label) -> Result<(), Defect> {
        let (depth, end) = (self.callers.len(), Reverse(self.frame.place));
        self.jump(top)?;
        let mut is_new = true;
        for (known, rounds) in self.repeated.iter_mut().rev().take_while(|it| it.0.depth == depth) {
            match known.end.cmp(&end) {
                Ordering::Equal => (is_new, *rounds) = (false, rounds.saturating_add(1)),
                Ordering::Greater => *rounds = 0,
                Ordering::Less => {}
            }
        }
        if is_new {
            let start = self.frame.place.next;
            let at = self.code.location(Place { next: start + 1, ..self.frame.place })?;
            self.repeated.push((Loop { depth, end, start, at }, 1));
        }
        Ok(())
    }

    /// Stops the run if it has come back to a state that it was in before.
    pub(super) fn watch_loop(&mut self) -> Step {
        let locals = self.stack.values().get(self.frame.base..).ok_or(Defect::EmptyStack)?;
        let round = Round { depth: self.callers.len(), place: self.frame.place, locals };
        // During a call back, part of the state is in the library, where it cannot be compared.
        if self.calls_back > 0 || !self.watch.wants_state(&round, &self.world) {
            return Ok(());
        }
        let (places, classes) = (self.places().collect(), self.statics.iter().flatten().count());
        let state = Snapshot::take(places, classes, self.variables(), &self.world)?;
        match self.watch.compare(&round, state, &self.world) {
            Some(place) => Err(Interrupt::Endless(self.code.location(place)?)),
            None => Ok(()),
        }
    }
}
