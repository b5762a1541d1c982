//! A class: its students, its assignment and its scale.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::namesakes::Namesakes;
use super::scale::typed_number;
use super::{
    Change, Choice, CsvStyle, JavaFile, Marked, Rounding, Row, RowId, Scale, Submission, Votes,
};
use crate::assignment::Assignment;
use crate::logic::Refusal;

/// What marks are out of while there is no exercise to say.
const PERCENT: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    pub settings: Settings,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Tells this class from the one before it.
    pub serial: u32,
    pub choice: Choice,
    /// The assignment that the teacher keeps to, though most programs have other numbers.
    pub confirmed: Option<Assignment>,
    /// As it was typed. Empty for the exercise's own total.
    pub out_of: String,
    pub rounding: Rounding,
    /// `None` for what is usual in the browser's locale.
    pub csv: Option<CsvStyle>,
}

/// A test that one row is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub row: RowId,
    pub submission: Rc<Submission>,
    /// The files to test in place of the submission's own.
    pub repair: Option<Rc<[JavaFile]>>,
    /// Without one, the exercise is detected.
    pub assignment: Option<Assignment>,
}

impl Trial {
    pub fn work(&self) -> Marked {
        let repaired = self
            .repair
            .as_ref()
            .map(|files| Submission { files: files.to_vec(), ..Submission::default() });
        Marked::of(repaired.as_ref().unwrap_or(&self.submission), self.assignment.as_ref())
    }
}

impl Class {
    pub fn new(submissions: Vec<Submission>, assignment: Option<Assignment>) -> Self {
        let row = |(id, submission)| Row { id, submission: Rc::new(submission), ..Row::default() };
        Self {
            settings: Settings { choice: assignment.into(), ..Settings::default() },
            rows: (0..).zip(submissions).map(row).collect(),
        }
    }

    pub fn assignment(&self) -> Option<Assignment> {
        self.settings.choice.assignment()
    }

    /// The rows, with only those tests that count for the class's assignment.
    /// None counts while its numbers are in doubt.
    pub fn marked_rows(&self) -> Vec<Row> {
        let (assignment, is_in_doubt) = (self.assignment(), self.other_numbers().is_some());
        self.rows
            .iter()
            .map(|row| row.with_tests(|test| !is_in_doubt && test.counts_for(assignment.as_ref())))
            .collect()
    }

    pub(super) fn row_mut(&mut self, id: RowId) -> Option<&mut Row> {
        self.rows.iter_mut().find(|row| row.id == id)
    }

    pub(super) fn push(&mut self, row: Row) -> RowId {
        let id = self.rows.iter().map(|row| row.id.saturating_add(1)).max().unwrap_or_default();
        self.rows.push(Row { id, ..row });
        id
    }

    pub fn change(&mut self, id: RowId, edit: impl FnOnce(&mut Change)) {
        let Some(row) = self.row_mut(id) else { return };
        let mut change = Change::clone(&row.change);
        edit(&mut change);
        if change.repair != row.change.repair {
            row.repaired = None;
        }
        if change != *row.change {
            row.change = Rc::new(change);
        }
    }

    pub fn change_all(&mut self, edit: impl Fn(&mut Change)) {
        for id in self.rows.iter().map(|row| row.id).collect_vec() {
            self.change(id, &edit);
        }
    }

    /// The tests that are still to be run.
    pub fn trials(&self) -> impl Iterator<Item = Trial> {
        let assignment = self.assignment();
        self.rows.iter().flat_map(move |row| {
            let is_due = |test: &Option<Rc<Marked>>| {
                test.as_ref().is_none_or(|test| {
                    test.asked != assignment && !test.counts_for(assignment.as_ref())
                })
            };
            let own = is_due(&row.marked).then_some(None);
            let repair = row.change.repair.clone().filter(|_| is_due(&row.repaired)).map(Some);
            let trial = |repair| Trial {
                row: row.id,
                submission: Rc::clone(&row.submission),
                repair,
                assignment: assignment.clone(),
            };
            [own, repair].map(|files| files.map(trial)).into_iter().flatten()
        })
    }

    /// A result that the class no longer waits for is dropped.
    pub fn record(&mut self, trial: &Trial, marked: Marked) {
        if self.trials().contains(trial)
            && let Some(row) = self.row_mut(trial.row)
        {
            let test = if trial.repair.is_some() { &mut row.repaired } else { &mut row.marked };
            *test = Some(Rc::new(marked));
        }
    }

    /// Counts the votes once all are in. An exercise that has won stays, whatever is added later.
    pub fn detect(&mut self) {
        if self.assignment().is_none() && !self.rows.is_empty() && self.trials().next().is_none() {
            let tests = self.rows.iter().filter_map(|row| row.marked.as_deref());
            self.settings.choice = Choice::Detected(Votes::of(&tests.collect_vec()));
        }
    }

    pub fn own_total(&self) -> f64 {
        self.assignment().map_or(PERCENT, |assignment| assignment.out_of()).into()
    }

    pub fn total(&self) -> Result<f64, Refusal> {
        match typed_number(&self.settings.out_of)? {
            Some(total) if total <= 0.0 => Err(Refusal::new("The total must be above 0.")),
            total => Ok(total.unwrap_or_else(|| self.own_total())),
        }
    }

    /// While the total that was typed is refused, the exercise's own stands in.
    pub fn scale(&self) -> Scale {
        let out_of = self.total().unwrap_or_else(|_| self.own_total());
        Scale {
            out_of,
            is_set: !self.settings.out_of.trim().is_empty(),
            rounding: self.settings.rounding,
        }
    }

    pub fn marks_in_doubt(&self) -> usize {
        let scale = self.scale();
        self.rows.iter().filter(|row| row.change.is_in_doubt(scale)).count()
    }

    /// The names of the puzzles, or of the rules.
    pub fn columns(&self) -> Vec<String> {
        let parts = self.assignment().map(|assignment| assignment.parts());
        parts.into_iter().flatten().map(|part| part.name).collect()
    }

    /// Each rule that was broken, with how many students broke it, the most first.
    pub fn most_failed(&self) -> Vec<(String, usize)> {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for report in self.marked_rows().iter().filter_map(Row::report) {
            for (rule, _) in report.failures() {
                *counts.entry(rule.sentence.clone()).or_default() += 1;
            }
        }
        counts.into_iter().sorted_by_key(|&(_, count)| Reverse(count)).collect()
    }

    /// Each row's name, with its id or its folder where another student has the same.
    pub fn labels(&self) -> Vec<String> {
        let namesakes = Namesakes::among(self.rows.iter().map(Row::name));
        let label = |row: &Row| namesakes.label(row.name(), row.submission.student.distinction());
        self.rows.iter().map(label).collect()
    }
}
