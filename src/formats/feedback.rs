//! The check of a pasted run: what the page asks of the worker, and what it gets back.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::names::Named;
use crate::check::fault::Fault;
use crate::check::probe::Probe;
use crate::check::{self, Exercise, Report, console};
use crate::logic::lock::Combination;
use crate::logic::text::{shortened, with_controls_visible};

const LINES_ABOVE: usize = 6;
const LINES_BELOW: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub run: Rc<str>,
    /// As an address names it. Without one, the exercise is detected.
    pub exercise: Option<String>,
    pub combination: String,
}

impl Job for Request {
    const NAME: &str = "check";
    type Answer = Feedback;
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
    pub expected: MarkedText,
    pub actual: MarkedText,
    pub cause: Option<String>,
    /// The numbered lines around the fault.
    pub excerpt: Vec<(usize, String)>,
}

/// A text cut around its first wrong character, if it has one.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkedText {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl fmt::Display for MarkedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.before, self.marked, self.after)
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownProbe {
    pub name: String,
    pub action: String,
    pub expected: String,
}

impl Feedback {
    pub fn exercise(&self) -> Option<Exercise> {
        Exercise::named(self.exercise.as_deref())
    }

    /// Runs the checker. Only the worker calls this.
    pub fn of(request: &Request) -> Self {
        let told = Exercise::named(request.exercise.as_deref());
        let combination: Combination = request.combination.parse().unwrap_or_default();
        let report = check::check(&request.run, told, combination);
        let probes = |report: &Report| {
            let name = report.exercise().map(|exercise| exercise.to_string()).unwrap_or_default();
            (name, report.unexercised().iter().map(ShownProbe::of).collect())
        };
        // An empty run has exercised nothing, so its report lists every probe of its exercise.
        let all_probes =
            |&(_, any): &(&str, Exercise)| probes(&check::check("", Some(any), combination));
        let screen =
            if report.faults().is_empty() { Vec::new() } else { console::screen(&request.run) };
        Self {
            verdict: report.verdict().to_string(),
            line: report.line(),
            headline: report.headline(),
            explanation: report.explanation(),
            exercise: report.exercise().map(|exercise| exercise.name().to_owned()),
            faults: report
                .faults()
                .iter()
                .map(|fault| Rc::new(ShownFault::of(fault, &screen, LINES_ABOVE)))
                .collect(),
            lists: report.lists().map(|(heading, items)| (heading.to_owned(), items)).into(),
            probes: match report.exercise() {
                Some(_) => vec![probes(&report)],
                None => Exercise::NAMES.iter().map(all_probes).collect(),
            },
            text: report.to_string(),
        }
    }
}

impl ShownFault {
    /// `screen` has the lines among which the fault lies.
    pub fn of(fault: &Fault, screen: &[String], lines_above: usize) -> Self {
        let Fault { line, actual, explanation, .. } = fault;
        let marked = |text: &str| {
            let [before, marked, after] = fault.around_column(text);
            MarkedText { before, marked, after }
        };
        // A missing line is marked one past the end.
        let last = screen.iter().rposition(|text| !text.trim().is_empty()).map_or(0, |at| at + 1);
        let numbers =
            line.saturating_sub(lines_above).max(1)..=(line + LINES_BELOW).min(last.max(*line));
        let text = |number: usize| screen.get(number - 1).map_or("", String::as_str);
        Self {
            line: *line,
            title: format!("Line {line}: {}", explanation.title),
            rule: explanation.rule.clone(),
            expected: marked(&explanation.expected),
            actual: marked(actual),
            cause: explanation.cause.map(str::to_owned),
            excerpt: numbers
                .map(|number| (number, with_controls_visible(&shortened(text(number), 240))))
                .collect(),
        }
    }
}

impl ShownProbe {
    fn of(probe: &Probe) -> Self {
        let Probe { name, action, expected } = probe.clone();
        Self { name, action, expected }
    }
}
