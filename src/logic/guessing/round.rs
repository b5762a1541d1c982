//! One secret and the guesses at it.

use super::reply::{Reply, Response};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub secret: u16,
    /// Each guess with its response.
    pub tries: Vec<(u16, Response)>,
    /// `None` where they are unlimited.
    pub tries_left: Option<usize>,
}

impl Round {
    pub fn is_won(&self) -> bool {
        matches!(self.tries.last(), Some((_, Response::Plain(Reply::Right))))
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.tries_left == Some(0)
    }
}
