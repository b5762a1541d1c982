//! One student: what was handed in, what the tests found, and what the teacher added.

use std::rc::Rc;

use itertools::Itertools;

use super::{Change, Look, Marked, Scale, Submission};
use crate::logic::Refusal;
use crate::tester::{Report, Verdict};

pub type RowId = u32;

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub id: RowId,
    pub submission: Rc<Submission>,
    pub change: Rc<Change>,
    /// The latest test, which may have been for another assignment than the class's.
    pub marked: Option<Rc<Marked>>,
    /// The same for the teacher's repair.
    pub repaired: Option<Rc<Marked>>,
}

/// Each part is replaced when it changes, so comparing the pointers is enough, and is quick.
impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.submission, &other.submission)
            && Rc::ptr_eq(&self.change, &other.change)
            && self.has_tests_of(other)
    }
}

/// How the tests went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NotMarked,
    NeedsYou,
    DoesNotCompile,
    Mistakes(usize),
    Unfinished,
    Passes,
}

impl Row {
    pub fn has_tests_of(&self, other: &Self) -> bool {
        let tests =
            |row: &Self| [&row.marked, &row.repaired].map(|test| test.as_ref().map(Rc::as_ptr));
        tests(self) == tests(other)
    }

    pub fn name(&self) -> &str {
        self.change.enrolled_as.as_deref().unwrap_or(&self.submission.student.name)
    }

    pub(super) fn with_tests(&self, counts: impl Fn(&Marked) -> bool) -> Self {
        let counting = |test: &Option<Rc<Marked>>| test.clone().filter(|test| counts(test));
        Self { marked: counting(&self.marked), repaired: counting(&self.repaired), ..self.clone() }
    }

    /// Takes other files. The teacher's mark and comment stay, for another look.
    pub(super) fn resubmit(&mut self, submission: Rc<Submission>) {
        let change = Rc::make_mut(&mut self.change);
        if change.has_work() || change.look == Look::Seen {
            change.look = Look::Again;
        }
        (change.repair, self.marked, self.repaired) = (None, None, None);
        self.submission = submission;
    }

    pub fn report(&self) -> Option<&Rc<Report>> {
        self.marked.as_ref().map(|marked| &marked.report)
    }

    pub fn verdict(&self) -> Verdict {
        self.report().map_or(Verdict::Unclear, |report| report.verdict())
    }

    /// What the tests gave.
    pub fn earned(&self, scale: Scale) -> Option<f64> {
        self.marked.as_ref()?.earned(scale)
    }

    /// What the tests gave for one puzzle or rule.
    pub fn part(&self, column: usize, scale: Scale) -> Option<f64> {
        let report = self.report().filter(|report| !report.needs_a_person())?;
        let points = report.parts.get(column)?.points();
        Some(scale.unrounded().mark(points.into(), report.out_of().into()))
    }

    pub fn mark(&self, scale: Scale) -> Result<Option<f64>, Refusal> {
        Ok(self.change.given(scale)?.or_else(|| self.earned(scale)))
    }

    pub fn standing(&self) -> Standing {
        let Some(report) = self.report() else { return Standing::NotMarked };
        match (report.verdict(), report.mistakes().count()) {
            _ if report.needs_a_person() => Standing::NeedsYou,
            _ if report.does_not_compile() => Standing::DoesNotCompile,
            (Verdict::Passes, _) => Standing::Passes,
            (_, 0) => Standing::Unfinished,
            (_, mistakes) => Standing::Mistakes(mistakes),
        }
    }

    /// Lower for a row that needs a person's eye sooner.
    pub fn urgency(&self) -> u8 {
        let has_remarks = self.marked.as_ref().is_some_and(|marked| !marked.remarks.is_empty());
        match self.standing() {
            Standing::NotMarked | Standing::NeedsYou => 0,
            _ if self.change.look == Look::Again => 0,
            Standing::DoesNotCompile => 1,
            _ if has_remarks => 1,
            Standing::Mistakes(_) | Standing::Unfinished => 2,
            Standing::Passes => 3,
        }
    }

    pub fn reason(&self) -> String {
        let summary = self.report().and_then(|report| report.summary());
        let remarks = self.marked.iter().flat_map(|marked| marked.remarks.iter().cloned());
        let late = self.submission.is_late.then(|| "Handed in late.".to_owned());
        let repair = self.repaired.as_ref().map(|repaired| {
            format!("With the teacher's repair: {}.", repaired.report.headline().to_lowercase())
        });
        summary.into_iter().chain(repair).chain(remarks).chain(late).join(" ")
    }
}
