//! The test of one source.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::assignment::Assignment;
use crate::check::Exercise;
use crate::tester::{self, Report};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestSource {
    pub source: Rc<str>,
    /// Without one, the exercise is detected.
    pub exercise: Option<Exercise>,
}

impl TestSource {
    pub fn work(&self) -> Report {
        tester::test(&[&self.source], self.exercise.map(Assignment::handout).as_ref())
    }
}
