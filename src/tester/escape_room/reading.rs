//! Picks the pattern and the time out of all that an escape room prints.

use std::ops::Range;

use itertools::Itertools;

use crate::check::escape::vocabulary::AVERAGES;
use crate::logic::escape_room::Cell;
use crate::tester::play::{Line, Turn};

/// Fewer cells in a row than this are some other list of numbers.
const FEWEST_CELLS: usize = 7;

/// The lines of these turns that are not blank. A `printf` with no line break leaves the average or
/// the time touching the pattern, and those are taken apart.
pub fn lines_of<'t>(turns: impl IntoIterator<Item = &'t Turn>) -> Vec<Line> {
    let touch = |before: &str, after: &str| {
        let ends_in_decimals = before.rsplit_once('.').is_some_and(|(_, rest)| {
            !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit())
        });
        ends_in_decimals && after.contains(char::is_alphanumeric)
            || time_in(after).is_some() && !before.trim_end().ends_with(':')
    };
    turns
        .into_iter()
        .flat_map(|turn| Line::all(&turn.bench, &turn.pieces, touch))
        .filter(|line| !line.is_blank())
        .collect()
}

/// Whether a turn shows anything that belongs after the memory check.
pub fn has_results(turn: &Turn) -> bool {
    let shows_average = |line: &Line| line.has_digits() && line.words().has(AVERAGES);
    turn.said().any(|line| time_in(&line.text).is_some() || shows_average(line))
        || pattern(&turn.said().cloned().collect_vec()).is_some()
}

/// Three numbers with colons between them. A label may end in a digit and a colon too.
pub fn time_in(text: &str) -> Option<String> {
    let mut stretches = text.split(|c: char| !c.is_ascii_digit() && c != ':');
    stretches.find_map(|stretch| {
        let parts = stretch.split(':').filter(|part| !part.is_empty()).collect_vec();
        Some(parts.get(parts.len().checked_sub(3)?..)?.join(":"))
    })
}

fn cell(token: &str) -> Option<Cell> {
    let word = [("fizzbuzz", Cell::FizzBuzz), ("fizz", Cell::Fizz), ("buzz", Cell::Buzz)]
        .into_iter()
        .find(|(word, _)| word.eq_ignore_ascii_case(token));
    word.map(|(_, cell)| cell).or_else(|| token.parse().ok().map(Cell::Number))
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|token| !token.is_empty())
}

/// The longest stretch of cells in a line, and the line's other words.
fn cells_and_label(line: &Line) -> (Vec<Cell>, Vec<&str>) {
    if time_in(&line.text).is_some() || line.shape.contains("#.#") {
        return (Vec::new(), Vec::new());
    }
    // In "Puzzle 3: 1, 2, FIZZ", the cells are those after the colon.
    let stretches = line.text.split(':').flat_map(|part| {
        let cells = tokens(part).map(cell).collect_vec();
        cells
            .split(Option::is_none)
            .map(|stretch| stretch.iter().flatten().copied().collect_vec())
            .collect_vec()
    });
    let longest = stretches.max_by_key(Vec::len).unwrap_or_default();
    (longest, tokens(&line.text).filter(|token| cell(token).is_none()).collect())
}

/// A line such as "3: FIZZ", "3 -> 3" or "BUZZ (10)" stands for one cell.
fn one_cell(cells: &[Cell]) -> &[Cell] {
    match cells {
        [word @ (Cell::Fizz | Cell::Buzz | Cell::FizzBuzz), Cell::Number(_)] => {
            std::slice::from_ref(word)
        }
        [Cell::Number(_), last] => std::slice::from_ref(last),
        cells => cells,
    }
}

/// The cells, and the lines that hold them: one line, or several that look alike.
pub fn pattern(lines: &[Line]) -> Option<(Vec<Cell>, Range<usize>)> {
    let read = lines.iter().map(cells_and_label).collect_vec();
    let in_one_line =
        read.iter().enumerate().map(|(index, (cells, _))| (cells.clone(), index..index + 1));
    let has_cells = (0..lines.len()).filter(|&index| !read[index].0.is_empty()).collect_vec();
    let is_same_kind = |&one: &usize, &next: &usize| {
        one + 1 == next
            && read[one].1 == read[next].1
            && (read[one].0.len() > 2) == (read[next].0.len() > 2)
    };
    let in_several = has_cells.chunk_by(is_same_kind).map(|stretch| {
        // A number that another statement prints just once, such as the key, is no cell.
        let is_stray = |&index: &usize| {
            matches!(read[index].0[..], [Cell::Number(number)] if number != 1)
                && !stretch
                    .iter()
                    .any(|&other| other != index && lines[other].site == lines[index].site)
        };
        let first = stretch.iter().position(|index| !is_stray(index)).unwrap_or(0);
        let last = stretch.iter().rposition(|index| !is_stray(index)).unwrap_or(0);
        let range = stretch[first]..stretch[last] + 1;
        (
            read[range.clone()]
                .iter()
                .flat_map(|(cells, _)| one_cell(cells))
                .copied()
                .collect_vec(),
            range,
        )
    });
    let begins_to_count = |cells: &[Cell]| !matches!(cells.first(), Some(Cell::Number(3..)));
    in_one_line
        .chain(in_several)
        .filter(|(cells, _)| cells.len() >= FEWEST_CELLS && begins_to_count(cells))
        .max_by_key(|(cells, _)| cells.len())
}
