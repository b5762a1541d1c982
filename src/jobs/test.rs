//! The test of one source.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::assignment::Assignment;
use crate::check::Exercise;
use crate::tester::{self, Report};

/// A short program with one fault.
pub const EXAMPLE: &str = include_str!("Example.java");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestSource {
    pub source: Rc<str>,
    /// Without one, the exercise is detected.
    pub exercise: Option<Exercise>,
}

impl TestSource {
    pub fn work(&self) -> Report {
        if self.source.is_empty() {
            WarmUp.work();
        }
        tester::test(&[&self.source], self.exercise.map(Assignment::handout).as_ref())
    }
}

/// A browser compiles each function when it is first called, which takes longer than most tests.
/// So a page has that done while it still waits for a program.
#[derive(Serialize, Deserialize)]
pub struct WarmUp;

impl WarmUp {
    pub fn work(self) {
        use Exercise::*;
        for exercise in [GuessTournament, LockTolerant, EscapeRoom, RocketCipher] {
            tester::test(&[EXAMPLE], Some(&Assignment::handout(exercise)));
        }
    }
}
