//! The check of a pasted run: what the page asks of the worker, and what it gets back.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::check::fault::Fault;
use crate::check::probe::Probe;
use crate::check::{self, Exercise, Report, Verdict, console};
use crate::formats::names::Named;
use crate::logic::lock::Combination;
use crate::tester::Excerpt;

const LINES_ABOVE_A_FAULT: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckRun {
    pub run: Rc<str>,
    /// Without one, the exercise is detected.
    pub exercise: Option<Exercise>,
    pub combination: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub verdict: Verdict,
    pub line: Option<usize>,
    pub headline: String,
    pub explanation: String,
    /// The exercise that the run was judged as.
    pub exercise: Option<Exercise>,
    pub faults: Vec<(Fault, Excerpt)>,
    /// Lists under a heading, such as the differences in wording.
    pub lists: Vec<(String, Vec<String>)>,
    /// What is left to try in each exercise.
    pub probes: Vec<(Exercise, Vec<Probe>)>,
    /// All of the above, for the clipboard.
    pub text: String,
}

impl CheckRun {
    pub fn work(&self) -> Feedback {
        let combination: Combination = self.combination.parse().unwrap_or_default();
        let report = check::check(&self.run, self.exercise, combination);
        let probes =
            |exercise: Exercise, report: &Report| (exercise, report.unexercised().to_vec());
        // An empty run has exercised nothing, so its report lists every probe of its exercise.
        let all_probes = |any: Exercise| probes(any, &check::check("", Some(any), combination));
        let screen =
            if report.faults().is_empty() { Vec::new() } else { console::screen(&self.run) };
        let quoted = |fault: &Fault| {
            (fault.clone(), Excerpt::around(fault.line, &screen, LINES_ABOVE_A_FAULT))
        };
        Feedback {
            verdict: report.verdict(),
            line: report.line(),
            headline: report.headline(),
            explanation: report.explanation(),
            exercise: report.exercise(),
            faults: report.faults().iter().map(quoted).collect(),
            lists: report.lists().map(|(heading, items)| (heading.to_owned(), items)).into(),
            probes: match report.exercise() {
                Some(exercise) => vec![probes(exercise, &report)],
                None => Exercise::all().map(all_probes).collect(),
            },
            text: report.to_string(),
        }
    }
}
