//! Fills in a teacher's own Canvas gradebook or Moodle worksheet, and changes nothing else in it.

mod canvas;
mod fill;
mod matching;
mod moodle;
mod roster;
mod table;

pub use fill::Filled;
pub(super) use matching::is_same_name;

use super::{Marks, Platform, RowId};
use crate::logic::Refusal;
use matching::Match;
use roster::{Roster, number};
use table::Table;

const BYTE_LIMIT: usize = 10_000_000;
const WHAT_TO_CHOOSE: &str = "Choose the CSV file that Canvas exports from Grades, or that Moodle \
    gives under Download grading worksheet.";

const ON_A_SCALE: &str = "This worksheet is graded on a scale, so Moodle takes no numbers in it. \
    Set the assignment's grade type to Point, and download the worksheet again.";

#[derive(Clone, Debug, PartialEq)]
pub struct Gradebook {
    table: Table,
    roster: Roster,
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
            Some(book) if book.roster.columns.is_empty() => match book.roster.platform {
                Platform::Moodle => return Err(Refusal::new(ON_A_SCALE)),
                _ => "The gradebook has no assignment.",
            },
            Some(book) => return Ok(book),
        };
        Err(Refusal::new(cause).and(WHAT_TO_CHOOSE))
    }

    /// The index and the heading of each column that takes marks. There is at least one.
    pub fn columns(&self) -> Vec<(usize, String)> {
        self.roster.columns.iter().map(|column| (column.index, column.heading.clone())).collect()
    }

    /// The gradebook's name for each row that is one student's.
    pub fn names(&self, marks: &Marks) -> Vec<(RowId, String)> {
        let matches = marks.rows.iter().zip(matching::matches(&self.roster, &marks.rows));
        let names = matches.filter_map(|(mark, found)| match found {
            Match::Student(student) => Some((mark.row, student.name.clone())),
            _ => None,
        });
        names.collect()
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
