//! Tells apart the places in a program at which a run prints or reads.

use std::cmp::Reverse;
use std::rc::Rc;

use super::object::MethodId;
use crate::java::problem::Location;

/// A site keeps only its innermost calls, so that a recursion that prints at every level does not
/// cost the square of its depth.
const MOST_CALLS_KEPT: usize = 16;

/// An instruction that is being carried out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub method: MethodId,
    /// The index of the instruction after it.
    pub next: usize,
}

/// An instruction with the calls that led to it, so each call of a `say()` helper has its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    depth: usize,
    /// From the innermost.
    places: Rc<[Place]>,
}

/// A loop in one of the calls under way. A loop is less than those inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loop {
    pub(super) depth: usize,
    /// Its last instruction, and its first. An outer loop ends after those inside it.
    pub(super) end: Reverse<Place>,
    pub(super) start: usize,
    /// The line of its condition.
    pub at: Location,
}

impl Loop {
    pub(super) fn holds(&self, place: Place) -> bool {
        (self.start..=self.end.0.next).contains(&place.next)
    }
}

impl Site {
    pub(super) fn new(depth: usize, from_innermost: impl Iterator<Item = Place>) -> Self {
        Self { depth, places: from_innermost.take(MOST_CALLS_KEPT).collect() }
    }

    pub(in crate::java) fn places(&self) -> &[Place] {
        &self.places
    }

    /// The steps that it took to make.
    pub(super) fn cost(&self) -> usize {
        self.places.len()
    }
}
