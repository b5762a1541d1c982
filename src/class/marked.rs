//! Tests one student's submission.

use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Scale, Submission};
use crate::assignment::Assignment;
use crate::tester::{Report, Tested, Verdict, test_submission};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    /// What it was held to. Without that, the report is of the handout that it keeps best.
    pub asked: Option<Assignment>,
    pub report: Rc<Report>,
    /// The files that were tested, as indexes into the submission's.
    pub files: Vec<usize>,
    /// Whether it had several programs to choose from.
    pub had_choice: bool,
    /// What the teacher should know of how the submission was read.
    pub remarks: Vec<String>,
    /// The browser stopped the test, and another time it may not.
    pub was_cut_short: bool,
}

impl Marked {
    pub fn of(submission: &Submission, asked: Option<&Assignment>) -> Self {
        let Submission { files, unread, remarks, .. } = submission;
        let left_out = || unread.iter().chain(remarks);
        let not_read = || Self::not_tested(asked, "A file could not be read", left_out().join(" "));
        match (files.is_empty(), unread.is_empty()) {
            (true, true) => return Self::not_tested(asked, "No Java to test", remarks.join(" ")),
            (true, false) => return not_read(),
            (false, _) => {}
        }
        let texts = files.iter().map(|file| file.text.as_str()).collect_vec();
        let Tested { files: tested, programs, report } = test_submission(&texts, asked);
        // What seems to be missing or wrong may be put right in the file that was not read.
        if !unread.is_empty() && report.verdict() != Verdict::Passes {
            return not_read();
        }
        let paths = tested.iter().map(|&index| files[index].path.clone()).collect_vec();
        let main = paths.first().filter(|_| programs > 1);
        let which = main.map(|main| format!("Of {programs} programs, {main} was tested."));
        Self {
            asked: asked.cloned(),
            report: Rc::new(report.of_files(paths)),
            files: tested,
            had_choice: programs > 1,
            remarks: left_out().cloned().chain(which).collect(),
            was_cut_short: false,
        }
    }

    pub fn cut_short(asked: Option<&Assignment>) -> Self {
        let why = "Its test took too long, or needed too much memory.".to_owned();
        Self { was_cut_short: true, ..Self::not_tested(asked, "Not marked", why) }
    }

    fn not_tested(asked: Option<&Assignment>, headline: &str, explanation: String) -> Self {
        let report = Rc::new(Report::not_tested(headline, explanation));
        Self {
            asked: asked.cloned(),
            report,
            files: Vec::new(),
            had_choice: false,
            remarks: Vec::new(),
            was_cut_short: false,
        }
    }

    /// A program that was left to show its own exercise counts only if that is the class's.
    pub fn counts_for(&self, assignment: Option<&Assignment>) -> bool {
        self.asked.as_ref().or(self.report.assignment.as_ref()) == assignment
    }

    /// `None` if it needs a person.
    pub fn earned(&self, scale: Scale) -> Option<f64> {
        let (points, total) = (self.report.points(), self.report.out_of().max(1));
        (!self.report.needs_a_person()).then(|| scale.mark(points.into(), total.into()))
    }
}
