//! The result of testing a program: its rules, its verdict and its points.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::script::Script;
use crate::check::Exercise;
use crate::check::fault::Fault;
use crate::java::{Cause, Location, Piece, Problem};
use crate::logic::escape_room::step::Puzzle;
use crate::logic::text::{counted, split_after};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Passes,
    Fails,
    #[default]
    Unclear,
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

/// One thing that a handout asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// A word or two, for the heading of a column.
    pub label: &'static str,
    pub text: &'static str,
    pub(crate) puzzle: Option<Puzzle>,
}

impl Rule {
    pub(super) const fn new(label: &'static str, text: &'static str) -> Self {
        Self { label, text, puzzle: None }
    }

    pub(super) const fn of(self, puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..self }
    }
}

/// The shortest run that was found to break a rule.
#[derive(Debug)]
pub struct Failure {
    pub(crate) fault: Fault,
    pub at: Option<Location>,
    pub script: Script,
    pub console: Vec<Piece>,
}

#[derive(Debug)]
pub enum Outcome {
    Passed,
    Failed(Box<Failure>),
    /// It could not be played or read, for this reason. It keeps its points.
    Unclear(String),
    /// Another puzzle's fault keeps its input from coming up. It keeps its points.
    Excused(String),
    /// A fault stops the program before this. It earns no points.
    NotReached,
}

#[derive(Debug, Default)]
pub struct Report {
    pub exercise: Option<Exercise>,
    pub rules: Vec<(Rule, Outcome)>,
    /// Why the program was not run at all.
    pub problem: Option<Problem>,
    /// What the handout asks of the code itself, and whether it is there. These cost no points.
    pub code: Vec<(&'static str, bool)>,
    pub notes: Vec<String>,
    pub runs: usize,
}

/// One of the escape room's puzzles, or one rule of another exercise.
pub struct Part<'r> {
    pub name: String,
    pub points: u32,
    pub out_of: u32,
    pub rules: &'r [(Rule, Outcome)],
}

impl<'r> Part<'r> {
    /// Its points are shared evenly among its rules, and rounded down.
    fn of(rules: &'r [(Rule, Outcome)]) -> Option<Self> {
        let (rule, _) = rules.first()?;
        let earned = rules.iter().filter(|(_, outcome)| outcome.earns_points()).count() as u32;
        let (name, out_of) =
            rule.puzzle.map_or((rule.label.to_owned(), 1), |it| (it.to_string(), it.points()));
        Some(Self { name, points: out_of * earned / rules.len() as u32, out_of, rules })
    }
}

impl Outcome {
    fn earns_points(&self) -> bool {
        !matches!(self, Self::Failed(_) | Self::NotReached)
    }
}

impl Report {
    pub fn failures(&self) -> impl Iterator<Item = (&Rule, &Failure)> {
        self.rules.iter().filter_map(|(rule, outcome)| match outcome {
            Outcome::Failed(failure) => Some((rule, &**failure)),
            _ => None,
        })
    }

    fn first_doubt(&self) -> Option<&str> {
        self.rules.iter().find_map(|(_, outcome)| match outcome {
            Outcome::Unclear(reason) => Some(reason.as_str()),
            _ => None,
        })
    }

    pub fn does_not_compile(&self) -> bool {
        self.problem.as_ref().is_some_and(|problem| matches!(*problem.cause, Cause::Invalid(_)))
    }

    pub fn verdict(&self) -> Verdict {
        if self.does_not_compile() || self.failures().next().is_some() {
            Verdict::Fails
        } else if self.rules.is_empty() || self.first_doubt().is_some() {
            Verdict::Unclear
        } else {
            Verdict::Passes
        }
    }

    /// Of the first fault that has one, or of what kept the program from running.
    pub fn location(&self) -> Option<Location> {
        self.problem.as_ref().map(|it| it.at).or_else(|| self.failures().find_map(|(_, it)| it.at))
    }

    pub fn parts(&self) -> Vec<Part<'_>> {
        let groups = self
            .rules
            .chunk_by(|(one, _), (next, _)| one.puzzle.is_some() && one.puzzle == next.puzzle);
        groups.filter_map(Part::of).collect()
    }

    /// The points, and what they are out of.
    pub fn points(&self) -> (u32, u32) {
        self.parts()
            .iter()
            .fold((0, 0), |(points, most), part| (points + part.points, most + part.out_of))
    }

    pub fn headline(&self) -> String {
        match (self.verdict(), self.failures().count(), &self.problem) {
            (Verdict::Fails, _, Some(problem)) => {
                format!("Line {} does not compile", problem.at.line)
            }
            (_, _, Some(problem)) => format!("Line {} cannot be run here", problem.at.line),
            (Verdict::Fails, failed, _) => {
                format!("{} of {} broken", counted(failed, "rule", "rules"), self.rules.len())
            }
            (Verdict::Passes, ..) => "Every rule holds".to_owned(),
            (Verdict::Unclear, ..) => "This program is unclear".to_owned(),
        }
    }

    pub fn explanation(&self) -> String {
        match (self.verdict(), &self.problem) {
            (_, Some(problem)) => problem.to_string(),
            (Verdict::Passes, _) => format!("No fault showed in {}.", counted(self.runs, "run", "runs")),
            (Verdict::Fails, _) => {
                let titles = self.failures().map(|(_, it)| split_after(&it.fault.explanation.title, 1));
                let mut titles = titles.unique().map(|(first, rest)| first.to_lowercase() + rest);
                format!("What is wrong: {}.", titles.join("; "))
            }
            (Verdict::Unclear, _) => self
                .first_doubt()
                .unwrap_or("It does not behave like a solution of any of the exercises. Try choosing the exercise.")
                .to_owned(),
        }
    }
}
