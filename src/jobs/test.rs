//! The test of one source.

use std::sync::Once;

use serde::{Deserialize, Serialize};

use super::console::texts;
use crate::assignment::Assignment;
use crate::check::Exercise;
use crate::class::JavaFile;
use crate::tester::{self, Report};

/// A short program with one fault.
pub const EXAMPLE: &str = include_str!("Example.java");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestSource {
    /// None at all, while the editor is empty.
    pub files: Vec<JavaFile>,
    /// Without one, the exercise is detected.
    pub assignment: Option<Assignment>,
}

impl TestSource {
    pub fn work(&self) -> Report {
        if self.files.is_empty() {
            WarmUp.work();
            return Report::default();
        }
        let report = tester::test(&texts(&self.files), self.assignment.as_ref());
        report.of_files(self.files.iter().map(|file| file.path.clone()).collect())
    }
}

/// A browser compiles each function when it is first called, which takes longer than most tests.
/// So a page has that done while it still waits for a program.
#[derive(Serialize, Deserialize)]
pub struct WarmUp;

impl WarmUp {
    pub fn work(self) {
        use Exercise::*;
        static ONCE: Once = Once::new();
        ONCE.call_once(|| {
            for exercise in [GuessTournament, LockTolerant, EscapeRoom, RocketCipher] {
                tester::test(&[EXAMPLE], Some(&Assignment::handout(exercise)));
            }
        });
    }
}
