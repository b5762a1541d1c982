//! The report on a tested program, as the page shows it and as plain text.

use std::fmt;
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::feedback::ShownFault;
use super::java_run::{ShownPiece, shown_pieces};
use super::job::Job;
use super::names::Named;
use crate::check::Exercise;
use crate::check::fault::Fault;
use crate::java::Location;
use crate::logic::text::with_controls_visible;
use crate::marking::class::JavaFile;
use crate::marking::{self, Failure, Outcome, Report, Rule, Script, Verdict};

const NOT_REACHED: &str = "A fault stops the program before this, so it earns no points.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestSource {
    pub source: Rc<str>,
    /// As an address names it. Without one, the exercise is detected.
    pub exercise: Option<String>,
}

impl Job for TestSource {
    const NAME: &str = "test";
    type Answer = ShownReport;
}

impl TestSource {
    pub fn work(&self) -> ShownReport {
        let report = marking::test(&[&self.source], Exercise::named(self.exercise.as_deref()));
        ShownReport::of(
            &report,
            &[&JavaFile { path: String::new(), text: self.source.to_string() }],
        )
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShownReport {
    pub verdict: Verdict,
    pub headline: String,
    pub explanation: String,
    /// As an address names it.
    pub exercise: Option<String>,
    /// The index of the file and the line, of the first fault and then of the others.
    pub lines: Vec<(usize, usize)>,
    pub points: u32,
    pub out_of: u32,
    /// The escape room's puzzles, or else one for each rule.
    pub parts: Vec<ShownPart>,
    pub code: Vec<(String, bool)>,
    pub notes: Vec<String>,
    pub does_not_compile: bool,
    /// All of the above, for the clipboard or a file.
    pub text: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownPart {
    pub name: String,
    pub points: u32,
    pub out_of: u32,
    pub rules: Vec<ShownRule>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownRule {
    pub text: String,
    pub status: Status,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    Passed,
    Failed(Rc<ShownFailure>),
    /// With the reason.
    NotTestable(String),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownFailure {
    pub fault: Rc<ShownFault>,
    /// The call that the run begins with, if it is not of `main`.
    pub call: Option<String>,
    pub console: Vec<ShownPiece>,
    pub script: Script,
}

impl ShownReport {
    pub fn is_unclear(&self) -> bool {
        self.verdict == Verdict::Unclear
    }

    pub fn rules(&self) -> impl Iterator<Item = &ShownRule> {
        self.parts.iter().flat_map(|part| &part.rules)
    }

    pub fn has_puzzles(&self) -> bool {
        self.parts.iter().any(|part| part.rules.len() > 1)
    }

    /// For a submission that was not tested at all.
    pub fn unclear(headline: &str, explanation: String) -> Self {
        let text = format!("{headline}.\n{explanation}\n");
        Self { headline: headline.to_owned(), explanation, text, ..Self::default() }
    }

    /// `files` are those that were tested.
    pub fn of(report: &Report, files: &[&JavaFile]) -> Self {
        let part = |part: marking::Part| ShownPart {
            name: part.name,
            points: part.points,
            out_of: part.out_of,
            rules: part
                .rules
                .iter()
                .map(|(rule, outcome)| ShownRule::of(rule, outcome, files))
                .collect(),
        };
        let others = report.failures().filter_map(|(_, failure)| failure.at);
        let in_file = report.problem.as_ref().and_then(|it| file_name(it.at, files));
        let (points, out_of) = report.points();
        let mut shown = Self {
            verdict: report.verdict(),
            headline: report.headline()
                + &in_file.map(|name| format!(" ({name})")).unwrap_or_default(),
            explanation: report.explanation(),
            exercise: report.exercise.map(|exercise| exercise.name().to_owned()),
            lines: report
                .location()
                .into_iter()
                .chain(others)
                .unique()
                .map(|at| (at.file, at.line))
                .collect(),
            points,
            out_of,
            parts: report.parts().into_iter().map(part).collect(),
            code: report.code.iter().map(|&(asked, is_met)| (asked.to_owned(), is_met)).collect(),
            notes: report.notes.clone(),
            does_not_compile: report.does_not_compile(),
            text: String::new(),
        };
        shown.text = PlainText(&shown, report).to_string();
        shown
    }
}

fn file_name<'f>(at: Location, files: &[&'f JavaFile]) -> Option<&'f str> {
    files.get(at.file).filter(|_| files.len() > 1).map(|file| file.path.as_str())
}

impl ShownRule {
    fn of(rule: &Rule, outcome: &Outcome, files: &[&JavaFile]) -> Self {
        let status = match outcome {
            Outcome::Passed => Status::Passed,
            Outcome::Failed(failure) => Status::Failed(Rc::new(ShownFailure::of(failure, files))),
            Outcome::Unclear(reason) | Outcome::Excused(reason) => {
                Status::NotTestable(reason.clone())
            }
            Outcome::NotReached => Status::NotTestable(NOT_REACHED.to_owned()),
        };
        Self { text: rule.text.to_owned(), status }
    }
}

impl ShownFailure {
    fn of(Failure { fault, at, script, console }: &Failure, files: &[&JavaFile]) -> Self {
        let source = at.and_then(|at| files.get(at.file)).map_or("", |file| &file.text);
        let source = source.lines().map(|line| line.replace('\t', "    ")).collect_vec();
        let line = at.map_or(1, |at| at.line);
        let mut shown = ShownFault::of(&Fault { line, ..fault.clone() }, &source, 2);
        match at.map(|at| file_name(at, files)) {
            Some(Some(name)) => shown.title += &format!(" ({name})"),
            Some(None) => {}
            None => (shown.title, shown.excerpt) = (fault.explanation.title.clone(), Vec::new()),
        }
        // An endless loop has printed far more than anyone would read.
        let mut console = shown_pieces(&console[..console.len().min(600)]);
        for piece in &mut console {
            piece.text = piece.text.split('\n').take(200).map(with_controls_visible).join("\n");
        }
        Self { fault: Rc::new(shown), call: script.entry.call(), console, script: script.clone() }
    }
}

struct PlainText<'a>(&'a ShownReport, &'a Report);

impl fmt::Display for PlainText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(shown, report) = self;
        writeln!(f, "{}.\n{}", shown.headline, shown.explanation)?;
        report.exercise.iter().try_for_each(|exercise| writeln!(f, "Tested as: {exercise}"))?;
        if !shown.is_unclear() && shown.out_of > 0 {
            writeln!(f, "Points: {} of {}", shown.points, shown.out_of)?;
        }
        for part in shown.parts.iter().filter(|_| report.problem.is_none()) {
            if shown.has_puzzles() {
                writeln!(f, "\n{}: {} of {}", part.name, part.points, part.out_of)?;
            }
            part.rules.iter().try_for_each(|rule| write!(f, "{rule}"))?;
        }
        for (asked, is_met) in &shown.code {
            writeln!(
                f,
                "In the code, at no cost in points: {asked}: {}",
                if *is_met { "yes" } else { "no" }
            )?;
        }
        shown.notes.iter().try_for_each(|note| writeln!(f, "Note: {note}"))
    }
}

impl fmt::Display for ShownRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ShownFailure { fault, call, script, .. } = match &self.status {
            Status::Passed => return writeln!(f, "[passed] {}", self.text),
            Status::NotTestable(reason) => {
                return writeln!(f, "[not testable] {}\n    {reason}", self.text);
            }
            Status::Failed(failure) => &**failure,
        };
        writeln!(f, "[FAILED] {}\n    {}. {}", self.text, fault.title, fault.rule)?;
        match call {
            Some(call) => writeln!(f, "    Called:   {call}")?,
            None if script.lines.is_empty() => {}
            None => writeln!(f, "    Typed:    {}", script.lines.join(" ⏎ "))?,
        }
        writeln!(f, "    Expected: {}\n    Actual:   {}", fault.expected, fault.actual)?;
        fault.cause.iter().try_for_each(|cause| writeln!(f, "    Likely cause: {cause}"))
    }
}
