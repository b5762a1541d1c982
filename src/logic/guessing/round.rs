//! One secret and the guesses at it.

use super::rules::{Reply, TRIES};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub secret: u16,
    /// Each guess with its reply.
    pub tries: Vec<(u16, Reply)>,
}

impl Round {
    pub fn is_won(&self) -> bool {
        matches!(self.tries.last(), Some((_, Reply::Right)))
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.tries_left() == 0
    }

    pub fn tries_left(&self) -> usize {
        TRIES - self.tries.len()
    }
}
