//! Moodle's grading worksheet. Its words are in the site's language, so it is known by its shape.

use itertools::Itertools;

use super::roster::{Column, Enrolled, Roster, number};
use super::table::Row;
use crate::class::Platform;

/// A row with fewer filled cells is a title or a note.
const FEWEST_CELLS: usize = 3;

pub fn roster(rows: &[Row]) -> Option<Roster> {
    let is_full = |row: &Row| row.texts().filter(|text| !text.is_empty()).count() >= FEWEST_CELLS;
    let mut pairs = rows.iter().enumerate().filter(|(_, row)| is_full(row)).tuple_windows();
    let (top, header, id, word) = pairs.find_map(|((top, header), (_, first))| {
        let id = header.column_of("Identifier").or(header.texts().position(|t| !t.is_empty()))?;
        Some((top, header, id, identifier(first.text(id))?.0))
    })?;

    // Where marking is anonymous, the status follows the identifier and there is no name.
    let after_id = if header.column_of("Status") == Some(id + 1) { id } else { id + 1 };
    let name = header.column_of("Full name").unwrap_or(after_id);
    let below = rows.iter().enumerate().skip(top + 1);
    let students: Vec<Enrolled> = below
        .filter_map(|(at, row)| {
            let (_, id) = identifier(row.text(id)).filter(|(other, _)| *other == word)?;
            Some(Enrolled { row: at, id: id.to_owned(), name: row.text(name).to_owned() })
        })
        .collect();

    let body: Vec<&Row> = students.iter().map(|student| &rows[student.row]).collect();
    let (grade, maximum) = by_heading(header).or_else(|| by_shape(&body, name + 1))?;
    let maximum = maximum.zip(body.first()).map_or("", |(column, row)| row.text(column));
    let heading = header.text(grade).to_owned();
    let columns = vec![Column { index: grade, heading, maximum: maximum.to_owned() }];
    Some(Roster { platform: Platform::Moodle, students, columns, likeliest_column: Some(grade) })
}

/// The word and the id in `Participant 12` or `Teilnehmer/in12`.
fn identifier(cell: &str) -> Option<(&str, &str)> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let id = cell.strip_prefix(word).filter(|id| !id.is_empty())?;
    word.contains(char::is_alphabetic).then_some((word.trim_end(), id))
}

/// The columns of the grade and its maximum, in an English worksheet.
fn by_heading(header: &Row) -> Option<(usize, Option<usize>)> {
    header.column_of("Identifier")?;
    Some((header.column_of("Grade")?, header.column_of("Maximum Grade")))
}

/// In any language, the maximum is the last column with one number all the way down, and the
/// grade stands before it.
fn by_shape(body: &[&Row], after_name: usize) -> Option<(usize, Option<usize>)> {
    let cells = |column| body.iter().map(move |row| row.text(column));
    let is_maximum = |column| matches!(cells(column).map(number).all_equal_value(), Ok(Some(_)));
    let grade = (after_name..body.first()?.texts().count()).rfind(|grade| is_maximum(grade + 1))?;
    let holds_marks = cells(grade).all(|cell| cell.is_empty() || number(cell).is_some());
    holds_marks.then_some((grade, Some(grade + 1)))
}
