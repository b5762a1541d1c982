//! Moodle's grading worksheet. Its words are in the site's language, so it is known by its shape.

use itertools::Itertools;

use super::roster::{Column, Enrolled, Roster, number};
use super::table::Row;
use crate::class::marks::starts_formula;
use crate::class::{Mark, Platform};

/// A row with fewer filled cells is a title or a note.
const FEWEST_CELLS: usize = 3;

/// What "Grade can be changed" says of a locked row, in the commonest languages.
const NO: [&str; 15] = [
    "no",
    "nein",
    "non",
    "não",
    "nee",
    "nej",
    "nei",
    "ei",
    "nie",
    "ne",
    "hayır",
    "tidak",
    "нет",
    "否",
    "いいえ",
];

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
    let listed = below.filter_map(|(at, row)| {
        let (_, id) = identifier(row.text(id)).filter(|(other, _)| *other == word)?;
        Some((at, id, row))
    });
    let listed = listed.collect_vec();
    let body = listed.iter().map(|&(.., row)| row).collect_vec();
    let grade = by_heading(header).or_else(|| by_shape(&body, name + 1))?;

    let group = header.column_of("Group");
    // After the grade come its maximum or its scale, and whether it can be changed.
    let maximum =
        header.column_of("Maximum grade").or(header.column_of("Scale")).unwrap_or(grade + 1);
    let changeable = header.column_of("Grade can be changed").unwrap_or(grade + 2);
    let students = listed.iter().map(|&(at, id, row)| Enrolled {
        row: at,
        id: id.to_owned(),
        name: row.text(name).to_owned(),
        alias: word.to_owned(),
        details: group
            .map_or(name + 1..grade, |group| group..group + 1)
            .map(|column| row.text(column).to_owned())
            .collect(),
        is_locked: NO.contains(&row.text(changeable).to_lowercase().as_str()),
    });
    let maxima = || body.iter().map(|row| row.text(maximum));
    let has_scale = maxima().any(is_scale);
    let maximum = maxima().find(|cell| number(cell).is_some()).unwrap_or_default().to_owned();
    let column = Column { index: grade, heading: header.text(grade).to_owned(), maximum };
    Some(Roster {
        platform: Platform::Moodle,
        students: students.collect(),
        columns: Vec::from_iter((!has_scale).then_some(column)),
        comments: header.column_of("Feedback comments").or_else(|| comments(header, &body, grade)),
    })
}

/// A scale has a line for each of its steps.
fn is_scale(cell: &str) -> bool {
    cell.contains('\n')
}

/// The comments come last, after two dates that are never empty.
fn comments(header: &Row, body: &[&Row], grade: usize) -> Option<usize> {
    let last = header.texts().count().checked_sub(1).filter(|&last| last >= grade + 5)?;
    let has_gap = |column| body.iter().any(|row| row.text(column).is_empty());
    (has_gap(last) && !has_gap(last - 1)).then_some(last)
}

/// The word and the id in `Participant 12` or `Teilnehmer/in12`.
fn identifier(cell: &str) -> Option<(&str, &str)> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let id = cell.strip_prefix(word).filter(|id| !id.is_empty())?;
    word.contains(char::is_alphabetic).then_some((word.trim_end(), id))
}

/// The column of the grade, in an English worksheet.
fn by_heading(header: &Row) -> Option<usize> {
    header.column_of("Identifier").and(header.column_of("Grade"))
}

/// In any language, the grade stands before the last column that has one number all the way down,
/// or one scale.
fn by_shape(body: &[&Row], after_name: usize) -> Option<usize> {
    let cells = |column| body.iter().map(move |row| row.text(column));
    let is_maximum = |column| matches!(cells(column).map(number).all_equal_value(), Ok(Some(_)));
    let has_scale = |column| cells(column).all_equal_value().is_ok_and(is_scale);
    let holds_marks = |column| cells(column).all(|cell| cell.is_empty() || number(cell).is_some());
    let columns = after_name..body.first()?.texts().count();
    let grade =
        columns.clone().rfind(|grade| is_maximum(grade + 1)).filter(|&grade| holds_marks(grade));
    grade.or_else(|| columns.clone().find(|grade| has_scale(grade + 1)))
}

/// What the cell already says, and then the teacher's comment and the tests' reason, as far as those
/// are new. `None` if nothing is.
pub fn comment_cell(before: &str, mark: &Mark, keeps_to_ascii: bool) -> Option<String> {
    let texts = [&mark.comment, &mark.reason].map(|text| html(text, keeps_to_ascii));
    let new = texts.iter().filter(|text| !before.contains(*text)).join("<br>");
    let between = if before.is_empty() { "" } else { "<br>" };
    // A cell that was not read whole would not be written back whole.
    let is_whole = !before.contains(char::REPLACEMENT_CHARACTER);
    (!new.is_empty() && is_whole).then(|| format!("{before}{between}{new}"))
}

/// Moodle reads a comment as HTML, and a spreadsheet may see it first.
fn html(comment: &str, keeps_to_ascii: bool) -> String {
    let following = comment.chars().skip(1).chain([' ']);
    let escaped = |(at, (c, next)): (usize, (char, char))| match c {
        '\n' => "<br>".to_owned(),
        '<' => "&lt;".to_owned(),
        '&' if !next.is_whitespace() => "&amp;".to_owned(),
        _ if at == 0 && starts_formula(c) || keeps_to_ascii && !c.is_ascii() => {
            format!("&#{};", u32::from(c))
        }
        _ => c.to_string(),
    };
    comment.chars().zip(following).enumerate().map(escaped).collect()
}
