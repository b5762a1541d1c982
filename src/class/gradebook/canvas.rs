//! Canvas's gradebook: a header, rows about the assignments, and then a row for each student.

use super::roster::{Column, Enrolled, Roster, number};
use super::table::Row;
use crate::class::{Platform, is_number};

const NAMES: [&str; 3] = ["Student", "FirstName", "LastName"];
const DETAILS: [&str; 7] =
    ["ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section", "Notes"];
/// The last word but one in the headings of Canvas's own sums, such as "Unposted Final Score".
const SUMS: [&str; 3] = ["Current", "Final", "Override"];

pub fn roster(rows: &[Row]) -> Option<Roster> {
    let (top, header, id) = rows.iter().enumerate().find_map(|(at, row)| {
        let has_name = NAMES.iter().any(|name| row.column_of(name).is_some());
        Some((at, row, row.column_of("ID").filter(|_| has_name)?))
    })?;
    let names: Vec<usize> = NAMES.iter().filter_map(|name| header.column_of(name)).collect();
    let below = rows.iter().enumerate().skip(top + 1);
    let students: Vec<Enrolled> = below
        .filter(|(_, row)| is_number(row.text(id)))
        .map(|(at, row)| {
            let name: Vec<&str> = names.iter().map(|&column| row.text(column)).collect();
            Enrolled { row: at, id: row.text(id).to_owned(), name: name.join(" ") }
        })
        .collect();

    let points_possible = rows
        .iter()
        .skip(top + 1)
        .find(|row| row.text(id).is_empty() && row.texts().any(|text| number(text).is_some()));
    let columns: Vec<Column> = header
        .texts()
        .enumerate()
        .map(|(index, heading)| {
            let maximum = points_possible.map_or("", |row| row.text(index));
            Column { index, heading: heading.to_owned(), maximum: maximum.to_owned() }
        })
        .filter(is_assignment)
        .collect();

    let is_empty = |column: &&Column| {
        students.iter().all(|student| rows[student.row].text(column.index).is_empty())
    };
    let empty: Vec<&Column> = columns.iter().filter(is_empty).collect();
    let likeliest_column = match (columns.as_slice(), empty.as_slice()) {
        ([only], _) | (_, &[only]) => Some(only.index),
        _ => None,
    };
    Some(Roster { platform: Platform::Canvas, students, columns, likeliest_column })
}

fn is_assignment(Column { heading, maximum, .. }: &Column) -> bool {
    let is_about_student =
        NAMES.iter().chain(&DETAILS).any(|name| name.eq_ignore_ascii_case(heading));
    let is_sum = matches!(
        heading.rsplit(' ').collect::<Vec<_>>()[..],
        ["Score" | "Points" | "Grade" | "Status", kind, ..] if SUMS.contains(&kind)
    );
    // It says "(read only)" in the site's language.
    let is_read_only = maximum.starts_with('(');
    !(heading.is_empty() || is_about_student || is_sum || is_read_only)
}
