//! A class's marks: what the tests gave, with the teacher's own changes on top.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use super::{Mark, Marked, Marks, Submission};
use crate::logic::Refusal;
use crate::logic::number::Decimal;
use crate::tester::{Part, Verdict};

/// One student, marked.
#[derive(Clone, Debug)]
pub struct Row {
    pub submission: Rc<Submission>,
    pub marked: Rc<Marked>,
    /// Tells this student's work from all other, so that a change is never applied to another
    /// assignment's download.
    pub key: Rc<str>,
}

/// A row never changes, so the same row is the same pointer.
impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.marked, &other.marked)
    }
}

/// As it was typed, so that a slip can be corrected.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub mark: String,
    /// The total that the mark was given out of.
    pub out_of: f64,
    pub comment: String,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.mark.is_empty() && self.comment.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// Empty for the exercise's own total.
    pub out_of: String,
    pub by_row: BTreeMap<Rc<str>, Change>,
}

impl Changes {
    /// A mark that was given out of another total keeps its share.
    pub fn of(&self, row: &Row, out_of: f64) -> Change {
        let change = self.by_row.get(&row.key).cloned().unwrap_or_default();
        let given = number(&change.mark).ok().flatten().filter(|_| change.out_of != out_of);
        let scaled = given.map(|mark| rounded(mark / change.out_of * out_of).to_string());
        Change { mark: scaled.unwrap_or(change.mark), out_of, comment: change.comment }
    }

    pub fn out_of(&self, rows: &[Row]) -> Result<f64, Refusal> {
        let own = rows
            .iter()
            .map(|row| row.marked.report.out_of())
            .max()
            .filter(|&most| most > 0)
            .unwrap_or(100);
        match number(&self.out_of)? {
            Some(total) if total <= 0.0 => Err(Refusal::new("The total must be above 0.")),
            total => Ok(total.unwrap_or(own.into())),
        }
    }

    /// Refused while anything that was typed is, so that no file leaves with a mark missing.
    pub fn marks(&self, rows: &[Row]) -> Result<Marks, Refusal> {
        let (out_of, columns) = (self.out_of(rows)?, columns(rows));
        let mark = |row: &Row| {
            let (change, report, student) =
                (self.of(row, out_of), &row.marked.report, &row.submission.student);
            let mark = row.mark(&change, out_of);
            let mark = mark.map_err(|refusal| {
                Refusal::new(format!("The mark of {}: {refusal}", student.name))
            })?;
            let given =
                mark.map_or("not yet given".to_owned(), |mark| format!("{mark} of {out_of}"));
            let by_hand = if change.mark.trim().is_empty() { "" } else { ", set by the teacher" };
            let comment = Some(change.comment.trim())
                .filter(|comment| !comment.is_empty())
                .map(|comment| format!("Comment: {comment}\n"));
            let remarks = row.marked.remarks.iter().map(|remark| format!("{remark}\n")).join("");
            Ok(Mark {
                student: student.clone(),
                verdict: report.verdict(),
                parts: (0..columns.len()).map(|column| row.part(column).map(f64::from)).collect(),
                mark,
                reason: row.reason(),
                feedback: format!(
                    "{}\nMark: {given}{by_hand}\n{}{remarks}\n{report}",
                    student.name,
                    comment.unwrap_or_default(),
                ),
                comment: change.comment,
            })
        };
        Ok(Marks { rows: rows.iter().map(mark).collect::<Result<_, Refusal>>()?, columns, out_of })
    }
}

fn rounded(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0
}

fn number(typed: &str) -> Result<Option<f64>, Refusal> {
    (!typed.trim().is_empty()).then(|| typed.parse().map(Decimal::to_f64)).transpose()
}

/// The names of the puzzles, or of the rules.
pub fn columns(rows: &[Row]) -> Vec<String> {
    // Where no exercise could be told for the class, each row may be of another.
    if !rows.iter().filter_map(|row| row.marked.report.exercise.as_ref()).all_equal() {
        return Vec::new();
    }
    let parts = rows.iter().map(|row| &row.marked.report.parts).max_by_key(|parts| parts.len());
    parts.into_iter().flatten().map(|part| part.name.clone()).collect()
}

/// Each rule that was broken, with how many students broke it, the most first.
pub fn most_failed(rows: &[Row]) -> Vec<(&str, usize)> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for (rule, _) in rows.iter().flat_map(|row| row.marked.report.failures()) {
        *counts.entry(&rule.sentence).or_default() += 1;
    }
    counts.into_iter().sorted_by_key(|&(_, count)| usize::MAX - count).collect()
}

impl Row {
    /// `exercise` is as an address names it.
    pub fn new(submission: Rc<Submission>, marked: Marked, exercise: &str) -> Self {
        let Submission { student, files, remarks, .. } = &*submission;
        // Without Java, only the names of the files and the exercise tell two assignments apart.
        let exercise = if files.is_empty() { exercise } else { "" };
        let texts = files.iter().map(|file| &file.text).chain(remarks).map(String::as_str);
        let bytes = texts.chain([exercise]).flat_map(str::bytes);
        let digest =
            bytes.fold(0, |digest: u32, byte| digest.wrapping_mul(31).wrapping_add(byte.into()));
        let id = student.id.as_ref().map_or("", |id| &id.number);
        Self {
            key: format!("{digest:x} {id} {}", student.name).into(),
            submission,
            marked: Rc::new(marked),
        }
    }

    /// A row that needs a person has none.
    pub fn part(&self, column: usize) -> Option<u32> {
        let report = &self.marked.report;
        report.parts.get(column).filter(|_| !report.needs_a_person()).map(Part::points)
    }

    /// What the tests gave, scaled to two decimals.
    pub fn earned(&self, out_of: f64) -> Option<f64> {
        let report = &self.marked.report;
        let share = f64::from(report.points()) / f64::from(report.out_of().max(1));
        (!report.needs_a_person()).then(|| rounded(share * out_of))
    }

    pub fn mark(&self, change: &Change, out_of: f64) -> Result<Option<f64>, Refusal> {
        match number(&change.mark)? {
            Some(mark) if !(0.0..=out_of).contains(&mark) => {
                Err(Refusal::new(format!("A mark is from 0 to {out_of}.")))
            }
            given => Ok(given.or(self.earned(out_of))),
        }
    }

    /// Lower for a row that needs a person's eye sooner.
    pub fn urgency(&self) -> u8 {
        let report = &self.marked.report;
        match report.verdict() {
            _ if report.needs_a_person() => 0,
            _ if report.does_not_compile() || !self.marked.remarks.is_empty() => 1,
            Verdict::Fails | Verdict::Unclear => 2,
            Verdict::Passes => 3,
        }
    }

    pub fn reason(&self) -> String {
        let report = &self.marked.report;
        let headline = (!report.was_played()).then(|| format!("{}.", report.headline()));
        let explanation = (report.verdict() != Verdict::Passes).then(|| report.explanation());
        let late = self.submission.is_late.then(|| "Handed in late.".to_owned());
        headline
            .into_iter()
            .chain(explanation)
            .chain(self.marked.remarks.iter().cloned())
            .chain(late)
            .join(" ")
    }
}
