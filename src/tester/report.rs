//! The result of testing a program. The page, the CSV and the feedback are all drawn from it.

use std::fmt;
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::excerpt::Excerpt;
use super::play::script::{ConsoleText, Script};
use crate::assignment::{Assignment, Rule};
use crate::check::Exercise;
use crate::check::fault::Fault;
use crate::java::{Cue, Location, Problem};
use crate::logic::text::{counted, listed, quoted, split_after};

pub(super) const ASSIGNS: &str =
    "a single “=” gives the variable that value. To compare, write “==”.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Passes,
    Fails,
    Unclear,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// What the program was held to.
    pub assignment: Option<Assignment>,
    /// Another version of that, whose numbers the program plainly keeps instead.
    pub seems: Option<Assignment>,
    pub parts: Vec<Part>,
    /// Why the program was not played at all.
    pub obstacle: Option<Obstacle>,
    /// What the handout asks of the code itself, and whether it is there. These cost no points.
    pub requirements: Vec<(String, bool)>,
    pub notes: Vec<String>,
    /// The first condition such as `while (done = false)`.
    pub assigning_test: Option<Location>,
    pub runs: usize,
    /// The names of the files, where there are several.
    pub files: Vec<String>,
}

/// One of the escape room's puzzles, or one rule of another exercise.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub out_of: u32,
    pub rules: Vec<(Rule, Outcome)>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// It was seen to hold, on inputs that would have shown otherwise. Only this earns points.
    Passed,
    Failed(Rc<Failure>),
    /// That part of the program is not written.
    Todo,
    Untested(Reason),
}

/// A short run that breaks a rule. The fault's line is the one to change.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub fault: Fault,
    /// An index into the files that were tested.
    pub file: usize,
    pub excerpt: Excerpt,
    pub script: Script,
    pub console: Vec<ConsoleText>,
    /// Finds the step of that run at which things go wrong.
    pub cue: Cue,
}

/// Why a rule is untested.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// A fault or an unwritten part explains this, where there is one.
    NotReached,
    Unread {
        line: usize,
        text: String,
        what: String,
    },
    /// By a limit of ours, or by something unsupported.
    Stopped {
        line: usize,
        message: String,
    },
    TooSlow,
    /// What the tester could not find.
    NoWay(String),
    /// The program takes a number of the player's choice at this line, before its exercise.
    PlayerChooses {
        line: usize,
    },
    OtherExercise(Exercise),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    DoesNotCompile(Location, String),
    CannotBeRun(Location, String),
    /// The submission never came to the tester.
    NotTested {
        headline: String,
        explanation: String,
    },
}

impl Part {
    /// Its points are shared evenly among its rules, and rounded down.
    pub fn points(&self) -> u32 {
        let passed = self.rules.iter().filter(|(_, outcome)| *outcome == Outcome::Passed).count();
        (self.out_of * passed as u32).checked_div(self.rules.len() as u32).unwrap_or(0)
    }

    /// The labels of the rules that are still to write, or its own name for all of them.
    fn unwritten(&self) -> Vec<&str> {
        let todo = self.rules.iter().filter(|(_, outcome)| *outcome == Outcome::Todo);
        let labels = todo.map(|(rule, _)| rule.label.as_str()).collect_vec();
        if labels.len() == self.rules.len() { vec![&self.name] } else { labels }
    }
}

impl Outcome {
    /// As `data-outcome` has it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed(_) => "failed",
            Self::Todo => "todo",
            Self::Untested(_) => "untested",
        }
    }
}

impl Failure {
    pub fn at(&self) -> Location {
        Location { file: self.file, line: self.fault.line }
    }

    /// Two rules that are broken in the same way at the same line have one mistake.
    fn mistake(&self) -> (&str, Location) {
        (&self.fault.explanation.title, self.at())
    }
}

impl Reason {
    pub(super) fn stopped_by(problem: &Problem) -> Self {
        Self::Stopped { line: problem.at.line, message: problem.to_string() }
    }
}

impl Report {
    pub fn not_tested(headline: &str, explanation: String) -> Self {
        let obstacle = Obstacle::NotTested { headline: headline.to_owned(), explanation };
        Self { obstacle: Some(obstacle), ..Self::default() }
    }

    pub fn exercise(&self) -> Option<Exercise> {
        self.assignment.as_ref().map(Assignment::exercise)
    }

    /// With the title and the points of an assignment that has the same numbers.
    pub(super) fn scored_by(mut self, assignment: &Assignment) -> Self {
        for (part, asked) in self.parts.iter_mut().zip(assignment.parts()) {
            part.out_of = asked.points;
        }
        let seems = self.seems.map(|other| assignment.with_work(*other.work()));
        Self { assignment: Some(assignment.clone()), seems, ..self }
    }

    /// Why a part that is written may never run, and so look unwritten.
    pub fn warning(&self) -> Option<String> {
        Some(format!("{}: {ASSIGNS}", self.place(self.assigning_test?)))
    }

    /// Says which numbers the program keeps, where those are not the assignment's.
    pub fn other_numbers(&self) -> Option<String> {
        let (asked, kept) = (self.assignment.as_ref()?.work(), self.seems.as_ref()?.work());
        let [kept, asked] = [kept.numbers_unlike(asked), asked.numbers_unlike(kept)]
            .map(|numbers| listed(&numbers));
        Some(format!("This program seems to keep other numbers: {kept}. The task has {asked}."))
    }

    /// Names the files that were tested, where there are several.
    pub fn of_files(self, names: Vec<String>) -> Self {
        Self { files: if names.len() > 1 { names } else { Vec::new() }, ..self }
    }

    pub fn rules(&self) -> impl Iterator<Item = &(Rule, Outcome)> {
        self.parts.iter().flat_map(|part| &part.rules)
    }

    pub fn has_puzzles(&self) -> bool {
        self.parts.iter().any(|part| part.rules.len() > 1)
    }

    pub fn failures(&self) -> impl Iterator<Item = (&Rule, &Failure)> {
        self.rules().filter_map(|(rule, outcome)| match outcome {
            Outcome::Failed(failure) => Some((rule, &**failure)),
            _ => None,
        })
    }

    /// Each mistake once, under the first rule that it breaks.
    pub fn mistakes(&self) -> impl Iterator<Item = (&Rule, &Failure)> {
        self.failures().unique_by(|(_, failure)| failure.mistake())
    }

    /// The earlier rule under which this failure's mistake is already reported, if there is one.
    pub fn reported_under(&self, failure: &Failure) -> Option<&Rule> {
        let (rule, first) =
            self.failures().find(|(_, other)| other.mistake() == failure.mistake())?;
        (!std::ptr::eq(first, failure)).then_some(rule)
    }

    fn reasons(&self) -> impl Iterator<Item = &Reason> {
        self.rules().filter_map(|(_, outcome)| match outcome {
            Outcome::Untested(reason) => Some(reason),
            _ => None,
        })
    }

    /// The first reason for an untested rule that nothing in the program accounts for.
    pub fn doubt(&self) -> Option<&Reason> {
        self.reasons().find(|reason| **reason != Reason::NotReached)
    }

    /// Whether any rule was tried at all.
    pub fn was_played(&self) -> bool {
        self.reasons().count() < self.rules().count()
    }

    pub fn does_not_compile(&self) -> bool {
        matches!(self.obstacle, Some(Obstacle::DoesNotCompile(..)))
    }

    pub fn verdict(&self) -> Verdict {
        let is_unfinished = self.rules().any(|(_, outcome)| *outcome == Outcome::Todo);
        if self.does_not_compile() || self.failures().next().is_some() || is_unfinished {
            Verdict::Fails
        } else if self.parts.is_empty() || self.reasons().next().is_some() {
            Verdict::Unclear
        } else {
            Verdict::Passes
        }
    }

    /// Whether points are missing that the program may have earned. Then the points are no mark.
    pub fn needs_a_person(&self) -> bool {
        self.verdict() == Verdict::Unclear || self.doubt().is_some()
    }

    /// The lines to change, that of the first fault first.
    pub fn lines(&self) -> Vec<Location> {
        match self.obstacle {
            Some(Obstacle::DoesNotCompile(at, _) | Obstacle::CannotBeRun(at, _)) => vec![at],
            _ => self.failures().map(|(_, failure)| failure.at()).unique().collect(),
        }
    }

    /// "Line 7", with the name of its file where there are several.
    pub fn place(&self, Location { file, line }: Location) -> String {
        let name = self.files.get(file).map(|name| format!(" of {name}"));
        format!("Line {line}{}", name.unwrap_or_default())
    }

    pub fn points(&self) -> u32 {
        self.parts.iter().map(Part::points).sum()
    }

    pub fn out_of(&self) -> u32 {
        self.parts.iter().map(|part| part.out_of).sum()
    }

    pub fn headline(&self) -> String {
        match (&self.obstacle, self.verdict(), self.mistakes().count()) {
            (Some(Obstacle::DoesNotCompile(at, _)), ..) => {
                format!("{} does not compile", self.place(*at))
            }
            (Some(Obstacle::CannotBeRun(at, _)), ..) => {
                format!("{} cannot be run here", self.place(*at))
            }
            (Some(Obstacle::NotTested { headline, .. }), ..) => headline.clone(),
            (None, Verdict::Passes, _) => "Every rule holds".to_owned(),
            (None, Verdict::Unclear, _) => "The tests could not judge this program".to_owned(),
            (None, Verdict::Fails, 0) => "Not finished yet".to_owned(),
            (None, Verdict::Fails, mistakes) => {
                format!("{} to mend", counted(mistakes, "mistake", "mistakes"))
            }
        }
    }

    pub fn explanation(&self) -> String {
        match (&self.obstacle, self.verdict()) {
            (Some(Obstacle::DoesNotCompile(_, text) | Obstacle::CannotBeRun(_, text)), _) => text.clone(),
            (Some(Obstacle::NotTested { explanation, .. }), _) => explanation.clone(),
            (None, Verdict::Passes) => format!("No fault showed in {}.", counted(self.runs, "run", "runs")),
            (None, Verdict::Fails) => self.shortfalls(),
            (None, Verdict::Unclear) => self.doubt().or(self.reasons().next()).map_or_else(
                || "It does not behave like a solution of any of the exercises. Try choosing the exercise.".to_owned(),
                Reason::to_string,
            ),
        }
    }

    /// What keeps the program from passing, in a sentence or two.
    pub fn summary(&self) -> Option<String> {
        let headline =
            if self.was_played() { String::new() } else { format!("{}. ", self.headline()) };
        (self.verdict() != Verdict::Passes).then(|| headline + &self.explanation())
    }

    fn shortfalls(&self) -> String {
        if self.rules().all(|(_, outcome)| *outcome == Outcome::Todo) {
            return "No part of the exercise shows in a run yet.".to_owned();
        }
        let in_sentence = |title: &str| {
            let (first, rest) = split_after(title, 1);
            first.to_lowercase() + rest
        };
        let wrong = self
            .mistakes()
            .map(|(_, failure)| in_sentence(&failure.fault.explanation.title))
            .unique()
            .join("; ");
        let unwritten = self.parts.iter().flat_map(Part::unwritten).map(in_sentence).join(", ");
        let lists = [("What is wrong", wrong), ("Still to write", unwritten)];
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        let doubt = self.doubt().map(|reason| format!("Some rules are untested. {reason}"));
        let lists = lists.map(|(heading, list)| format!("{heading}: {list}."));
        self.other_numbers().into_iter().chain(lists).chain(doubt).join(" ")
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Passes => "passes",
            Self::Fails => "fails",
            Self::Unclear => "unclear",
        })
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotReached => {
                write!(f, "No run could show this yet, as it depends on another part.")
            }
            Self::Unread { line, text, what } => write!(
                f,
                "Line {line} prints {}, which could not be read as {what}. Use the handout's words there.",
                quoted(text)
            ),
            Self::Stopped { line, message } => {
                write!(f, "The test stopped at line {line}. {message}")
            }
            Self::TooSlow => write!(
                f,
                "The test reached its limit on steps, as it plays the program many times over."
            ),
            Self::NoWay(what) => write!(f, "The tester found no {what}."),
            Self::PlayerChooses { line } => write!(
                f,
                "Line {line} lets the player choose a number before the game, so the game's own numbers could not be told."
            ),
            Self::OtherExercise(other) => write!(f, "It looks like another exercise: {other}."),
        }
    }
}
