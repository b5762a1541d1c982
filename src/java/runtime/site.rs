//! Tells apart the places in a program at which a run prints or reads.

use std::rc::Rc;

use super::object::MethodId;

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

impl Site {
    pub(super) fn new(depth: usize, from_innermost: impl Iterator<Item = Place>) -> Self {
        Self { depth, places: from_innermost.take(MOST_CALLS_KEPT).collect() }
    }

    /// The steps that it took to make.
    pub(super) fn cost(&self) -> usize {
        self.places.len()
    }
}
