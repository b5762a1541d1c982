//! Tells which exercise a class has done, and with which numbers.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Class, Marked, Row};
use crate::assignment::Assignment;
use crate::check::Exercise;
use crate::tester::Verdict;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    /// The programs have yet to be heard.
    #[default]
    Open,
    Detected(Votes),
    Chosen(Assignment),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Votes {
    /// How many programs speak for each exercise, the most first.
    pub counts: Vec<(Exercise, usize)>,
    pub voters: Voters,
}

/// Only the best kind that a class has gets a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Voters {
    /// Programs that keep every rule.
    Working,
    /// The same, but handed in with other programs, of which one may be the one that was set.
    WorkingAmongOthers,
    /// These may look like any version of their exercise.
    Faulty,
}

impl Choice {
    pub fn assignment(&self) -> Option<Assignment> {
        match self {
            Self::Open => None,
            Self::Detected(votes) => votes.winner().map(Assignment::handout),
            Self::Chosen(assignment) => Some(assignment.clone()),
        }
    }

    pub fn chosen(&self) -> Option<&Assignment> {
        if let Self::Chosen(assignment) = self { Some(assignment) } else { None }
    }
}

impl From<Option<Assignment>> for Choice {
    fn from(chosen: Option<Assignment>) -> Self {
        chosen.map_or(Self::Open, Self::Chosen)
    }
}

/// Most of a class's programs keep other numbers than its assignment has.
#[derive(Debug, PartialEq)]
pub struct OtherNumbers {
    /// The version that most of those keep.
    pub version: Assignment,
    pub keeping_it: usize,
    /// How many programs could be played at all.
    pub played: usize,
}

impl Class {
    /// By the programs that are tested so far, and until the teacher has answered.
    pub fn other_numbers(&self) -> Option<OtherNumbers> {
        let assignment =
            self.assignment().filter(|own| Some(own) != self.settings.confirmed.as_ref())?;
        let played = || {
            let reports = self.rows.iter().filter_map(Row::report);
            reports.filter(|report| {
                report.was_played() && report.assignment.as_ref() == Some(&assignment)
            })
        };
        let versions = tally(played().filter_map(|report| report.seems.as_ref()));
        let (others, played) =
            (versions.iter().map(|(_, count)| count).sum::<usize>(), played().count());
        let &(version, keeping_it) = versions.first().filter(|_| 2 * others > played)?;
        Some(OtherNumbers { version: version.clone(), keeping_it, played })
    }
}

/// Each different item with its count, the commonest first.
fn tally<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(other, _)| *other == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

impl Votes {
    pub fn of(tests: &[&Marked]) -> Self {
        let kind = |test: &Marked| match (test.report.verdict(), test.had_choice) {
            (Verdict::Passes, false) => Voters::Working,
            (Verdict::Passes, true) => Voters::WorkingAmongOthers,
            _ => Voters::Faulty,
        };
        let voters = tests.iter().map(|test| kind(test)).min().unwrap_or(Voters::Faulty);
        let voting = tests.iter().filter(|test| kind(test) == voters && test.report.was_played());
        Self { counts: tally(voting.filter_map(|test| test.report.exercise())), voters }
    }

    /// It takes most of the working programs, or else all of the faulty ones.
    pub fn winner(&self) -> Option<Exercise> {
        let (&(exercise, count), rivals) = self.counts.split_first()?;
        let against: usize = rivals.iter().map(|(_, count)| count).sum();
        (against == 0 || self.voters != Voters::Faulty && count > against).then_some(exercise)
    }

    /// Whether the teacher should be asked.
    pub fn leave_doubt(&self) -> bool {
        self.voters != Voters::Working || self.counts.len() > 1
    }
}
