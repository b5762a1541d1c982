//! A class's marks, and the CSV of them.

use csv::{Terminator, WriterBuilder};
use serde::{Deserialize, Serialize};

use super::{Class, Row, RowId, Scale, Student};
use crate::logic::Refusal;
use crate::logic::text::{is_invisible, plain};
use crate::tester::Verdict;

/// Without it, Excel does not read UTF-8.
pub(super) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub row: RowId,
    pub student: Student,
    /// The gradebook's name for the student, where that is known.
    pub name: String,
    pub verdict: Verdict,
    /// One for each of the [`Marks::columns`].
    pub parts: Vec<Option<f64>>,
    /// `None` until a submission that needs a person is given a mark.
    pub mark: Option<f64>,
    pub comment: String,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub columns: Vec<String>,
    pub scale: Scale,
    pub rows: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CsvStyle {
    pub separator: char,
    pub decimal_sign: char,
}

impl CsvStyle {
    /// Where the comma is the decimal sign, spreadsheets expect semicolons.
    pub fn for_decimal_sign(decimal_sign: char) -> Self {
        Self { separator: if decimal_sign == ',' { ';' } else { ',' }, decimal_sign }
    }
}

impl Class {
    /// Refused while anything is open to doubt, so that no file leaves with a wrong mark.
    pub fn marks(&self) -> Result<Marks, Refusal> {
        if self.has_guesses() {
            return Err(Refusal::new("First check whose files are whose, above."));
        }
        if self.other_numbers().is_some() {
            return Err(Refusal::new("First say which numbers you set, above."));
        }
        if self.marks_in_doubt() > 0 {
            return Err(Refusal::new(
                "First say whether your earlier marks are to be scaled, above.",
            ));
        }
        self.total()?;
        let (scale, columns) = (self.scale(), self.columns());
        let mark = |(row, label): (&Row, String)| {
            let refuse = |refusal| Refusal::new(format!("The mark of {label}: {refusal}"));
            Ok(Mark {
                row: row.id,
                student: row.submission.student.clone(),
                name: row.name().to_owned(),
                verdict: row.verdict(),
                parts: (0..columns.len()).map(|column| row.part(column, scale)).collect(),
                mark: row.mark(scale).map_err(refuse)?,
                comment: row.change.comment.trim().to_owned(),
                reason: row.reason(),
            })
        };
        let rows = self
            .marked_rows()
            .iter()
            .zip(self.labels())
            .map(mark)
            .collect::<Result<_, Refusal>>()?;
        Ok(Marks { rows, columns, scale })
    }
}

pub fn marks_csv(marks: &Marks, style: CsvStyle) -> Result<Vec<u8>, Refusal> {
    write(marks, style).ok_or_else(|| Refusal::new("The marks could not be written as a CSV file."))
}

fn write(marks: &Marks, CsvStyle { separator, decimal_sign }: CsvStyle) -> Option<Vec<u8>> {
    let mut csv = WriterBuilder::new()
        .delimiter(separator.try_into().ok()?)
        .terminator(Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.to_vec());
    let mut header = vec!["Student", "ID"];
    header.extend(marks.columns.iter().map(String::as_str));
    header.extend(["Mark", "Out of", "Verdict", "Reason", "Comment"]);
    csv.write_record(header.into_iter().map(inert).collect::<Vec<_>>()).ok()?;

    let written = |number: f64| points(number).replace('.', &decimal_sign.to_string());
    for row in &marks.rows {
        let has_namesake =
            || marks.rows.iter().any(|other| other.row != row.row && other.name == row.name);
        let id =
            if row.student.id.is_some() || has_namesake() { row.student.distinction() } else { "" };
        let numbers = row.parts.iter().copied().chain([row.mark, Some(marks.scale.out_of)]);
        let mut cells = vec![inert(&row.name), inert(id)];
        cells.extend(numbers.map(|number| number.map(written).unwrap_or_default()));
        cells.extend([row.verdict.to_string(), inert(&row.reason), inert(&row.comment)]);
        csv.write_record(cells).ok()?;
    }
    csv.into_inner().ok()
}

/// To two decimals, as gradebooks show them, without trailing zeros.
pub(super) fn points(number: f64) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

pub(super) fn starts_formula(c: char) -> bool {
    matches!(plain(c), '=' | '+' | '-' | '@')
}

/// The text in a form that no spreadsheet runs as a formula.
fn inert(text: &str) -> String {
    let first = text.chars().find(|&c| !(c.is_whitespace() || c.is_control() || is_invisible(c)));
    let mut cell = String::from(if first.is_some_and(starts_formula) { "'" } else { "" });
    for c in text.chars() {
        // A spreadsheet that expects another separator begins a new cell after one of these.
        if (starts_formula(c) || c == '"') && cell.ends_with([',', ';', '\t', '\n', '\r']) {
            cell.push(' ');
        }
        cell.push(c);
    }
    cell
}
