//! Canvas's gradebook: a header, rows about the assignments, and then a row for each student.

use itertools::{Itertools, iproduct};

use super::roster::{Column, Enrolled, Roster, number};
use super::table::Row;
use crate::class::{Platform, is_number};

const NAMES: [&str; 3] = ["Student", "FirstName", "LastName"];
/// Canvas's import drops a column whose heading holds one of these and then one of the next.
const SUMS: [&str; 3] = ["current", "final", "override"];
const SUMMED: [&str; 4] = ["score", "points", "grade", "status"];

pub fn roster(rows: &[Row]) -> Option<Roster> {
    let (top, header, id) = rows.iter().enumerate().find_map(|(at, row)| {
        let has_name = NAMES.iter().any(|name| row.column_of(name).is_some());
        Some((at, row, row.column_of("ID").filter(|_| has_name)?))
    })?;
    let names: Vec<usize> = NAMES.iter().filter_map(|name| header.column_of(name)).collect();
    let below = rows.iter().enumerate().skip(top + 1);
    let students: Vec<Enrolled> = below
        .filter_map(|(at, row)| {
            let name = names.iter().map(|&column| row.text(column)).join(" ");
            Some(Enrolled {
                row: at,
                id: whole(row.text(id))?.to_owned(),
                name,
                ..Enrolled::default()
            })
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

    Some(Roster { platform: Platform::Canvas, students, columns, comments: None })
}

/// An id without the `.0` that a spreadsheet may have given it.
fn whole(cell: &str) -> Option<&str> {
    let (id, decimals) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    (is_number(id) && decimals.bytes().all(|digit| digit == b'0')).then_some(id)
}

/// An assignment has its id after its name, unless the teacher has just added it, with its points.
fn is_assignment(Column { heading, maximum, .. }: &Column) -> bool {
    let id = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let lower = heading.to_lowercase();
    let is_sum =
        iproduct!(SUMS, SUMMED).any(|(sum, summed)| lower.contains(&format!("{sum} {summed}")));
    // It says "(read only)" in the site's language.
    let is_read_only = maximum.starts_with('(');
    (id.is_some_and(|(_, id)| is_number(id)) || number(maximum).is_some())
        && !is_sum
        && !is_read_only
}
