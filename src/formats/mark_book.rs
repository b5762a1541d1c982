//! A class's marks: what the tests gave, with the teacher's own changes on top.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::{Itertools, izip};

use super::class_jobs::Marked;
use super::names::Named;
use super::query::Query;
use super::test_report::Status;
use crate::check::Exercise;
use crate::logic::Refusal;
use crate::logic::number::Decimal;
use crate::marking::Verdict;
use crate::marking::class::{Mark, Marks, Submission};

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
    pub fn save(&self) -> String {
        let mut query = Query::default();
        query.add("out-of", &self.out_of);
        for (key, Change { mark, out_of, comment }) in &self.by_row {
            query.add("row", key);
            query.add("mark", mark);
            query.add("of", out_of);
            query.add("comment", comment);
        }
        query.to_string()
    }

    pub fn open(save: &str) -> Self {
        let query = Query::parse(save).unwrap_or_default();
        let changes = izip!(query.all("mark"), query.all("of"), query.all("comment")).map(
            |(mark, of, comment)| Change {
                mark: mark.to_owned(),
                out_of: of.parse().unwrap_or_default(),
                comment: comment.to_owned(),
            },
        );
        let by_row = query.all("row").map(Rc::from).zip(changes).collect();
        Self { out_of: query.get("out-of").unwrap_or_default().to_owned(), by_row }
    }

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
            .map(|row| row.marked.report.out_of)
            .max()
            .filter(|&it| it > 0)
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
                .filter(|it| !it.is_empty())
                .map(|it| format!("Comment: {it}\n"));
            let remarks = row.marked.remarks.iter().map(|remark| format!("{remark}\n")).join("");
            Ok(Mark {
                student: student.clone(),
                verdict: report.verdict.to_string(),
                parts: (0..columns.len()).map(|column| row.part(column).map(f64::from)).collect(),
                mark,
                reason: row.reason(),
                feedback: format!(
                    "{}\nMark: {given}{by_hand}\n{}{remarks}\n{}",
                    student.name,
                    comment.unwrap_or_default(),
                    report.text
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
    let value = |number: Decimal| number.millionths() as f64 / Decimal::ONE as f64;
    (!typed.trim().is_empty()).then(|| typed.parse().map(value)).transpose()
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
    for rule in rows.iter().flat_map(|row| row.marked.report.rules()) {
        if let Status::Failed(_) = rule.status {
            *counts.entry(&rule.text).or_default() += 1;
        }
    }
    counts.into_iter().sorted_by_key(|&(_, count)| usize::MAX - count).collect()
}

impl Row {
    pub fn new(submission: Rc<Submission>, marked: Marked, exercise: Option<Exercise>) -> Self {
        let Submission { student, files, remarks, .. } = &*submission;
        // Without Java, only the names of the files and the exercise tell two assignments apart.
        let exercise = exercise.filter(|_| files.is_empty()).map_or("", Named::name);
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

    /// An unclear row has none.
    pub fn part(&self, column: usize) -> Option<u32> {
        let report = &self.marked.report;
        report.parts.get(column).filter(|_| !report.is_unclear()).map(|part| part.points)
    }

    /// What the tests gave, scaled to two decimals.
    pub fn earned(&self, out_of: f64) -> Option<f64> {
        let report = &self.marked.report;
        let share = f64::from(report.points) / f64::from(report.out_of.max(1));
        (!report.is_unclear()).then(|| rounded(share * out_of))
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
        let is_untested = report.rules().any(|rule| matches!(rule.status, Status::NotTestable(_)));
        match report.verdict {
            Verdict::Unclear => 0,
            _ if report.does_not_compile || is_untested || !self.marked.remarks.is_empty() => 1,
            Verdict::Fails => 2,
            Verdict::Passes => 3,
        }
    }

    pub fn reason(&self) -> String {
        let report = &self.marked.report;
        let is_tested = report.rules().any(|rule| !matches!(rule.status, Status::NotTestable(_)));
        let headline = (!is_tested).then(|| format!("{}.", report.headline));
        let explanation = (report.verdict != Verdict::Passes).then(|| report.explanation.clone());
        let late = self.submission.is_late.then(|| "Handed in late.".to_owned());
        headline
            .into_iter()
            .chain(explanation)
            .chain(self.marked.remarks.iter().cloned())
            .chain(late)
            .join(" ")
    }
}
