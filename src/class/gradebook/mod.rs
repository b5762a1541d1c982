//! Fills in a teacher's own Canvas gradebook or Moodle worksheet, and changes nothing else in it.

mod canvas;
mod matching;
mod moodle;
mod roster;
mod table;

use std::collections::{HashMap, HashSet};

use super::marks::points;
use super::{Marks, listed};
use crate::logic::Refusal;
use matching::Match;
use roster::{Column, Roster, number};
use table::Table;

const BYTE_LIMIT: usize = 10_000_000;
/// How many students a sentence names before it counts the rest.
const STUDENTS_NAMED: usize = 100;
const WHAT_TO_CHOOSE: &str = "Choose the CSV file that Canvas exports from Grades, or that Moodle \
    gives under Download grading worksheet.";

#[derive(Clone, Debug, PartialEq)]
pub struct Gradebook {
    table: Table,
    roster: Roster,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filled {
    pub bytes: Vec<u8>,
    /// How many students' cells were written.
    pub filled: usize,
    /// What the teacher should know before importing the file.
    pub sentences: Vec<String>,
}

impl Gradebook {
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > BYTE_LIMIT {
            return Err(Refusal::new("The gradebook is over the limit of 10 MB."));
        }
        if bytes.contains(&0) {
            let save = "In your spreadsheet, choose Save As and CSV UTF-8.";
            return Err(Refusal::new("The gradebook is not a CSV file in UTF-8.").and(save));
        }
        let read_with = |delimiter| {
            let table = Table::read(bytes, delimiter)?;
            let roster = canvas::roster(&table.rows).or_else(|| moodle::roster(&table.rows))?;
            Some(Self { table, roster })
        };
        let cause = match [b',', b';', b'\t'].into_iter().find_map(read_with) {
            None => "The file is not a Canvas gradebook or a Moodle worksheet, or is damaged.",
            Some(book) if book.roster.students.is_empty() => "The gradebook has no students.",
            Some(book) if book.roster.columns.is_empty() => "The gradebook has no assignment.",
            Some(book) => return Ok(book),
        };
        Err(Refusal::new(cause).and(WHAT_TO_CHOOSE))
    }

    /// The index and the heading of each column that could take the marks. There is at least one.
    pub fn columns(&self) -> Vec<(usize, String)> {
        self.roster.columns.iter().map(|column| (column.index, column.heading.clone())).collect()
    }

    /// The column for the marks, where that is beyond doubt.
    pub fn likeliest_column(&self) -> Option<usize> {
        self.roster.likeliest_column
    }

    /// Writes the marks, unscaled, in one of the [`columns`](Self::columns). No other is changed.
    pub fn fill(&self, column: usize, marks: &Marks) -> Filled {
        let Some(column) = self.roster.columns.iter().find(|other| other.index == column) else {
            let bytes = self.table.with_numbers(column, &HashMap::new());
            let sentences = vec!["That column cannot take marks.".to_owned()];
            return Filled { bytes, filled: 0, sentences };
        };
        let decimal_mark = self.decimal_mark();
        let mut numbers = HashMap::new();
        let mut found = HashSet::new();
        let [mut missing, mut ambiguous, mut unmarked, mut replaced] = [const { Vec::new() }; 4];
        for (row, outcome) in marks.rows.iter().zip(matching::matches(&self.roster, &marks.rows)) {
            match outcome {
                Match::Missing => missing.push(row.student.name.as_str()),
                Match::Ambiguous => ambiguous.push(&row.student.name),
                Match::Found(student) => {
                    found.insert(student.row);
                    let Some(mark) = row.mark.map(points) else {
                        unmarked.push(&student.name);
                        continue;
                    };
                    let before = self.table.rows[student.row].text(column.index);
                    if !before.is_empty() && number(before) != number(&mark) {
                        replaced.push(&student.name);
                    }
                    numbers.insert(student.row, mark.replace('.', decimal_mark));
                }
            }
        }
        let absent = self.roster.students.iter().filter(|student| !found.contains(&student.row));

        let lists = [
            ("Marked, but not found in the gradebook", missing),
            ("Not filled in, as the name could be more than one student's", ambiguous),
            (
                "In the gradebook, but matched with no submission",
                absent.map(|s| &*s.name).collect(),
            ),
            ("Not filled in, as there is no mark yet", unmarked),
            ("A different mark was already there, and was replaced", replaced),
        ];
        let mut sentences = Vec::from_iter(other_maximum(column, marks.out_of));
        for (what, names) in lists.iter().filter(|(_, names)| !names.is_empty()) {
            sentences.push(format!("{what}: {}.", listed(names, STUDENTS_NAMED)));
        }
        let bytes = self.table.with_numbers(column.index, &numbers);
        Filled { bytes, filled: numbers.len(), sentences }
    }

    /// That of the maxima and marks. Where none has decimals, semicolons imply a comma.
    fn decimal_mark(&self) -> &'static str {
        let Roster { students, columns, .. } = &self.roster;
        let maxima = columns.iter().map(|column| column.maximum.as_str());
        let marks = students.iter().flat_map(|student| {
            columns.iter().map(|column| self.table.rows[student.row].text(column.index))
        });
        let example = maxima.chain(marks).find(|c| c.contains(['.', ',']) && number(c).is_some());
        let has_comma = example.map_or(self.table.delimiter == b';', |cell| cell.contains(','));
        if has_comma { "," } else { "." }
    }
}

fn other_maximum(column: &Column, out_of: f64) -> Option<String> {
    let (maximum, out_of) = (points(number(&column.maximum)?), points(out_of));
    (maximum != out_of).then(|| {
        format!(
            "The gradebook's column is out of {maximum}, but these marks are out of {out_of} \
            and were not scaled."
        )
    })
}
