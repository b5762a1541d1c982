//! Tests one student's submission.

use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Submission;
use crate::assignment::Assignment;
use crate::tester::{Report, Tested, test_submission};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub report: Rc<Report>,
    /// The files that were tested, as indexes into the submission's.
    pub files: Vec<usize>,
    /// What the teacher should know of how the submission was read.
    pub remarks: Vec<String>,
}

impl Marked {
    /// Without an `assignment`, the exercise is detected.
    pub fn of(
        Submission { files, remarks, .. }: &Submission,
        assignment: Option<&Assignment>,
    ) -> Self {
        if files.is_empty() {
            return Self::not_tested("No Java to test", remarks.join(" "));
        }
        let texts = files.iter().map(|file| file.text.as_str()).collect_vec();
        let Tested { files: tested, programs, report } = test_submission(&texts, assignment);
        let paths = tested.iter().map(|&index| files[index].path.clone()).collect_vec();
        let main = paths.first().filter(|_| programs > 1);
        let which = main.map(|main| format!("Of {programs} programs, {main} was tested."));
        Self {
            report: Rc::new(Report {
                files: if paths.len() > 1 { paths } else { Vec::new() },
                ..report
            }),
            files: tested,
            remarks: remarks.iter().cloned().chain(which).collect(),
        }
    }

    pub fn not_tested(headline: &str, explanation: String) -> Self {
        let report = Rc::new(Report::not_tested(headline, explanation));
        Self { report, files: Vec::new(), remarks: Vec::new() }
    }
}
