//! Tells which exercise a class has done.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::check::Exercise;
use crate::tester::{Report, Verdict};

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
    /// A faulty program may look like any version of its exercise. So only those that keep every
    /// rule have a vote, unless there are none.
    pub are_of_working_programs: bool,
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
    pub fn of(reports: &[&Report]) -> Self {
        let works = |report: &Report| report.verdict() == Verdict::Passes;
        let are_of_working_programs = reports.iter().any(|report| works(report));
        let voters = reports.iter().filter(|report| {
            if are_of_working_programs { works(report) } else { report.was_played() }
        });
        let mut counts: Vec<(Exercise, usize)> = Vec::new();
        for exercise in voters.filter_map(|report| report.exercise) {
            match counts.iter_mut().find(|(other, _)| *other == exercise) {
                Some((_, count)) => *count += 1,
                None => counts.push((exercise, 1)),
            }
        }
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Self { counts, are_of_working_programs }
    }

    /// It takes most of the working programs, or else all of the faulty ones.
    pub fn winner(&self) -> Option<Exercise> {
        let (&(exercise, count), rivals) = self.counts.split_first()?;
        let against: usize = rivals.iter().map(|(_, count)| count).sum();
        (against == 0 || self.are_of_working_programs && count > against).then_some(exercise)
    }

    /// Whether the teacher should be asked.
    pub fn leave_doubt(&self) -> bool {
        !self.are_of_working_programs || self.counts.len() > 1
    }
}
