//! A class's marks, and the CSV of them.

use csv::{Terminator, WriterBuilder};

use serde::{Deserialize, Serialize};

use super::Student;
use crate::logic::Refusal;
use crate::logic::text::{is_invisible, plain};
use crate::tester::Verdict;

/// Without it, Excel does not read UTF-8.
pub(super) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub student: Student,
    pub verdict: Verdict,
    /// One for each of the [`Marks::columns`].
    pub parts: Vec<Option<f64>>,
    /// `None` until a submission that needs a person is given a mark.
    pub mark: Option<f64>,
    pub comment: String,
    pub reason: String,
    /// The finished text of the student's feedback file.
    pub feedback: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub columns: Vec<String>,
    pub out_of: f64,
    pub rows: Vec<Mark>,
}

pub fn marks_csv(marks: &Marks) -> Result<Vec<u8>, Refusal> {
    write(marks).ok_or_else(|| Refusal::new("The marks could not be written as a CSV file."))
}

fn write(marks: &Marks) -> Option<Vec<u8>> {
    let mut csv =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(BYTE_ORDER_MARK.to_vec());
    let mut header = vec!["Student", "ID"];
    header.extend(marks.columns.iter().map(String::as_str));
    header.extend(["Mark", "Out of", "Verdict", "Reason", "Comment"]);
    csv.write_record(header.into_iter().map(inert).collect::<Vec<_>>()).ok()?;

    for row in &marks.rows {
        let id = row.student.id.as_ref().map_or("", |id| &id.number);
        let parts = (0..marks.columns.len()).map(|column| *row.parts.get(column)?);
        let numbers = parts.chain([row.mark, Some(marks.out_of)]);
        let mut cells = vec![inert(&row.student.name), inert(id)];
        cells.extend(numbers.map(|number| number.map(points).unwrap_or_default()));
        cells.extend([row.verdict.to_string(), inert(&row.reason), inert(&row.comment)]);
        csv.write_record(cells).ok()?;
    }
    csv.into_inner().ok()
}

/// To two decimals, as gradebooks show them, without trailing zeros.
pub(super) fn points(number: f64) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

/// The text in a form that no spreadsheet runs as a formula.
fn inert(text: &str) -> String {
    let starts_formula = |c: char| matches!(plain(c), '=' | '+' | '-' | '@');
    let first = text.chars().find(|&c| !(c.is_whitespace() || c.is_control() || is_invisible(c)));
    let mut cell = String::from(if first.is_some_and(starts_formula) { "'" } else { "" });
    for c in text.chars() {
        // A spreadsheet that expects another separator begins a new cell after one of these.
        if (starts_formula(c) || c == '"') && cell.ends_with([';', '\t', '\n', '\r']) {
            cell.push(' ');
        }
        cell.push(c);
    }
    cell
}
