//! What the page asks of the worker, and what it gets back.
//!
//! The answer is finished text, so that none of the checker is compiled into the games' module.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::names::Named;
use crate::check::probes::{self, Probe};
use crate::check::report::Fault;
use crate::check::{self, Exercise};
use crate::logic::lock::Combination;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub run: Rc<str>,
    /// As an address names it. Without one, the exercise is detected.
    pub exercise: Option<String>,
    pub combination: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub verdict: String,
    pub line: Option<usize>,
    pub headline: String,
    pub explanation: String,
    /// The exercise that the run was judged as, as an address names it.
    pub exercise: Option<String>,
    pub faults: Vec<Rc<ShownFault>>,
    /// Lists under a heading, such as the differences in wording.
    pub lists: Vec<(String, Vec<String>)>,
    /// What is left to try, under the name of each exercise.
    pub probes: Vec<(String, Vec<ShownProbe>)>,
    /// All of the above, for the clipboard.
    pub text: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownFault {
    pub line: usize,
    pub title: String,
    pub rule: String,
    /// The text before the first wrong character, that character, and the rest.
    pub expected: [String; 3],
    pub actual: [String; 3],
    pub cause: Option<String>,
    /// The numbered lines around the fault.
    pub excerpt: Vec<(usize, String)>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownProbe {
    pub name: String,
    pub action: String,
    pub expected: String,
}

impl Feedback {
    pub fn exercise(&self) -> Option<Exercise> {
        Exercise::from_name(self.exercise.as_deref()?).ok()
    }

    /// Runs the checker. Only the worker calls this.
    pub fn of(request: &Request) -> Self {
        let told = request.exercise.as_deref().and_then(|name| Exercise::from_name(name).ok());
        let combination: Combination = request.combination.parse().unwrap_or_default();
        let report = check::check(&request.run, told, combination);
        let shown = |probes: &[Probe]| probes.iter().map(ShownProbe::of).collect();
        let probes = match report.exercise() {
            Some(exercise) => vec![(exercise.to_string(), shown(&report.unexercised))],
            None => Exercise::NAMES
                .iter()
                .map(|&(_, any)| (any.to_string(), shown(&probes::of(any, combination))))
                .collect(),
        };
        let differences = report.differences.iter().map(ToString::to_string).collect();
        let lists = [("Wording", differences), ("Notes", report.notes.clone())];
        Self {
            verdict: report.verdict().to_string(),
            line: report.line(),
            headline: report.headline(),
            explanation: report.explanation().to_owned(),
            exercise: report.exercise().map(|exercise| exercise.name().to_owned()),
            faults: report.fault.iter().map(|fault| ShownFault::of(fault, &request.run)).collect(),
            lists: lists.map(|(heading, items)| (heading.to_owned(), items)).into(),
            probes,
            text: report.to_string(),
        }
    }
}

impl ShownFault {
    fn of(fault: &Fault, run: &str) -> Rc<Self> {
        Rc::new(Self {
            line: fault.line,
            title: format!("Line {}", fault.line),
            rule: fault.rule.clone(),
            expected: fault.around_column(&fault.expected),
            actual: fault.around_column(&fault.actual),
            cause: fault.cause.map(str::to_owned),
            excerpt: check::excerpt(run, fault.line),
        })
    }
}

impl ShownProbe {
    fn of(probe: &Probe) -> Self {
        let Probe { name, action, expected, .. } = probe.clone();
        Self { name, action, expected }
    }
}
