//! The students and the columns of a gradebook, whichever platform wrote it.

use crate::class::Platform;

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub platform: Platform,
    pub students: Vec<Enrolled>,
    /// Those that take marks.
    pub columns: Vec<Column>,
    /// Moodle's column for feedback comments.
    pub comments: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Enrolled {
    pub row: usize,
    pub id: String,
    pub name: String,
    /// Moodle's word for a student whose name is hidden, such as "Participant".
    pub alias: String,
    /// The cells of which one may name the student's group.
    pub details: Vec<String>,
    /// Moodle will skip this row.
    pub is_locked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub index: usize,
    pub heading: String,
    /// As it is written, or empty.
    pub maximum: String,
}

/// A cell's number, with a decimal point or a decimal comma.
pub fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
