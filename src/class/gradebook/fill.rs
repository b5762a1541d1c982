//! Writes the marks into one column, and says who was left out and why.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::matching::{Match, matches};
use super::roster::{Column, Enrolled, number};
use super::{Gradebook, moodle};
use crate::class::marks::points;
use crate::class::namesakes::Namesakes;
use crate::class::{Marks, Scale, listed};

/// How many students a sentence names before it counts the rest.
const STUDENTS_NAMED: usize = 100;
/// Canvas's cells for a student who is excused, and for one who was not set the assignment.
const EXEMPT: [&str; 2] = ["EX", "N/A"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filled {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// Each student whose cell was written, with the mark.
    pub entries: Vec<(String, String)>,
    /// What the teacher should know before importing the file.
    pub sentences: Vec<String>,
}

/// Why a student is named, in the order of the sentences.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Notice {
    Missing,
    Ambiguous,
    OtherName,
    NoSubmission,
    NoMark,
    Exempt,
    Locked,
    Replaced,
    ByName,
}

impl Notice {
    fn text(self) -> &'static str {
        match self {
            Self::Missing => "Marked, but not found in the gradebook",
            Self::Ambiguous => "Not filled in, as the name could be more than one student's",
            Self::OtherName => "Not filled in, as the worksheet has that id under another name",
            Self::NoSubmission => "In the gradebook, but matched with no submission",
            Self::NoMark => "Not filled in, as there is no mark yet",
            Self::Exempt => "Left as EX or N/A",
            Self::Locked => "Not filled in, as Moodle skips a grade that cannot be changed",
            Self::ByName => {
                "Matched by name, so the platform cannot take their feedback files: send those yourself"
            }
            Self::Replaced => "A different mark was already there, and is replaced",
        }
    }
}

impl Gradebook {
    /// Scales the marks to the column's maximum. `None` unless it is one of the
    /// [`columns`](Self::columns).
    pub fn fill(&self, column: usize, marks: &Marks) -> Option<Filled> {
        let column = self.roster.columns.iter().find(|other| other.index == column)?;
        let maximum =
            number(&column.maximum).filter(|&most| most > 0.0 && most != marks.scale.out_of);
        let scaled = |mark: f64| {
            maximum.map_or(mark, |out_of| {
                Scale { out_of, ..marks.scale }.mark(mark, marks.scale.out_of)
            })
        };
        let (decimal_mark, is_utf_8) = (self.decimal_mark(), self.table.is_utf_8());
        let (mut cells, mut entries, mut found) = (BTreeMap::new(), Vec::new(), HashSet::new());
        let mut notices: BTreeMap<Notice, Vec<String>> = BTreeMap::new();
        let enrolled = Namesakes::among(self.roster.students.iter().map(|student| &*student.name));
        let label = |Enrolled { name, id, .. }: &Enrolled| enrolled.label(name, id);
        let handed_in = Namesakes::among(marks.rows.iter().map(|row| &*row.student.name));
        let mut notice = |notice: Notice, name| notices.entry(notice).or_default().push(name);

        for (row, matched) in marks.rows.iter().zip(matches(&self.roster, &marks.rows)) {
            let name = handed_in.label(&row.student.name, row.student.distinction());
            match matched {
                Match::Missing => notice(Notice::Missing, name),
                Match::Ambiguous => notice(Notice::Ambiguous, name),
                Match::OtherName => notice(Notice::OtherName, name),
                Match::Student(_) if row.student.id.is_none() => notice(Notice::ByName, name),
                Match::Student(_) | Match::Group(_) => {}
            }
            for &student in matched.students() {
                found.insert(student.row);
                let obstacle = self.obstacle(student, column);
                let Some(mark) = row.mark.filter(|_| obstacle.is_none()).map(scaled).map(points)
                else {
                    notice(obstacle.unwrap_or(Notice::NoMark), label(student));
                    continue;
                };
                let before = self.cell(student, column.index);
                if !before.is_empty() && number(before) != number(&mark) {
                    notice(Notice::Replaced, label(student));
                }
                cells.insert((student.row, column.index), mark.replace('.', decimal_mark));
                if let Some(column) = self.roster.comments {
                    let comment = moodle::comment_cell(self.cell(student, column), row, !is_utf_8);
                    cells.extend(comment.map(|comment| ((student.row, column), comment)));
                }
                entries.push((label(student), mark));
            }
        }
        for student in self.roster.students.iter().filter(|student| !found.contains(&student.row)) {
            notice(Notice::NoSubmission, label(student));
        }

        let scaling = maximum.map(|maximum| {
            let (from, to) = (points(marks.scale.out_of), points(maximum));
            format!("The marks are scaled from {from} to the column's {to}. For the feedback to say the same, set the total to {to}.")
        });
        let lists = notices.iter().map(|(notice, names)| {
            let names = names.iter().map(String::as_str).collect_vec();
            format!("{}: {}.", notice.text(), listed(&names, STUDENTS_NAMED))
        });
        let sentences = scaling.into_iter().chain(lists).collect();
        Some(Filled { bytes: self.table.with_cells(&cells), entries, sentences })
    }

    fn cell(&self, student: &Enrolled, column: usize) -> &str {
        self.table.rows.get(student.row).map_or("", |row| row.text(column))
    }

    fn obstacle(&self, student: &Enrolled, column: &Column) -> Option<Notice> {
        let before = self.cell(student, column.index);
        let is_exempt = EXEMPT.iter().any(|word| word.eq_ignore_ascii_case(before));
        is_exempt.then_some(Notice::Exempt).or(student.is_locked.then_some(Notice::Locked))
    }
}
