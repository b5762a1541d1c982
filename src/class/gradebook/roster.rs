//! The students and the columns of a gradebook, whichever platform wrote it.

use crate::class::Platform;

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub platform: Platform,
    pub students: Vec<Enrolled>,
    /// Those that could take marks.
    pub columns: Vec<Column>,
    pub likeliest_column: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Enrolled {
    pub row: usize,
    pub id: String,
    pub name: String,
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
