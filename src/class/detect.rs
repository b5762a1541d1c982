//! Tells which exercise a class has done.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Marked;
use crate::check::Exercise;
use crate::tester::Verdict;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    /// The programs have yet to be heard.
    #[default]
    Open,
    Detected(Votes),
    Chosen(Exercise),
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
    pub fn exercise(&self) -> Option<Exercise> {
        match self {
            Self::Open => None,
            Self::Detected(votes) => votes.winner(),
            Self::Chosen(exercise) => Some(*exercise),
        }
    }

    pub fn chosen(&self) -> Option<Exercise> {
        if let Self::Chosen(exercise) = self { Some(*exercise) } else { None }
    }
}

impl From<Option<Exercise>> for Choice {
    fn from(chosen: Option<Exercise>) -> Self {
        chosen.map_or(Self::Open, Self::Chosen)
    }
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
        let mut counts: Vec<(Exercise, usize)> = Vec::new();
        for exercise in voting.filter_map(|test| test.report.exercise) {
            match counts.iter_mut().find(|(other, _)| *other == exercise) {
                Some((_, count)) => *count += 1,
                None => counts.push((exercise, 1)),
            }
        }
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Self { counts, voters }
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
