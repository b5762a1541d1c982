//! Picks the pattern, the time and the master code out of all that an escape room prints.

use itertools::Itertools;

use crate::check::escape::says::Term;
use crate::check::escape::vocabulary::{AVERAGES, TERMS};
use crate::check::words::Words;
use crate::logic::escape_room::Cell;
use crate::tester::play::{Line, Turn};

/// Fewer cells in a row than this are some other list of numbers.
const FEWEST_CELLS: usize = 7;
const WORDS: [(&str, Cell); 3] =
    [("fizzbuzz", Cell::FizzBuzz), ("fizz", Cell::Fizz), ("buzz", Cell::Buzz)];

/// The lines of these turns that are not blank.
pub fn lines_of<'t>(turns: impl Iterator<Item = &'t Turn>) -> Vec<Line> {
    let lines = turns.flat_map(|turn| Line::all(&turn.bench, &turn.pieces, are_two_results));
    lines.filter(|line| !line.is_blank()).collect()
}

/// A `printf` with no line break leaves the average or the time touching the pattern.
fn are_two_results(before: &str, after: &str) -> bool {
    let stem = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let ends_in_decimals = stem != before && stem.ends_with('.');
    ends_in_decimals && after.contains(char::is_alphanumeric)
        || time_in(after).is_some() && !before.trim_end().ends_with(':')
}

/// Whether a turn shows anything that belongs after the memory check.
pub fn has_results(turn: &Turn) -> bool {
    let shows_average = |line: &Line| line.has_digits() && line.words().has(AVERAGES);
    turn.said().any(shows_average) || has_later_puzzle(turn)
}

pub fn has_later_puzzle(turn: &Turn) -> bool {
    turn.said().any(|line| time_in(&line.text).is_some()) || pattern(turn.said()).is_some()
}

/// Three numbers with colons between them. A label may end in a digit and a colon too.
pub fn time_in(text: &str) -> Option<String> {
    text.split(|c: char| !c.is_ascii_digit() && c != ':').find_map(|stretch| {
        let mut fields = stretch.rsplit(':').filter(|field| !field.is_empty());
        let (seconds, minutes, hours) = fields.next_tuple()?;
        Some(format!("{hours}:{minutes}:{seconds}"))
    })
}

pub fn is_about_code(line: &Line) -> bool {
    let has_times = || line.text.contains(['×', '*', '·']) || line.words().has(&["x", "times"]);
    line.text.contains('=') && has_times() || line.words().meaning(TERMS) == Some(Term::Code)
}

/// The master code stands at the end of its line, or before the working in `0 (0 x 4 x 2)`.
pub fn code_in(line: &Line) -> Option<i64> {
    if !line.has_digits() || !is_about_code(line) {
        return None;
    }
    let (before, after) = line.text.rsplit_once('=').unwrap_or(("", &line.text));
    match (&Words::of(before).numbers[..], &Words::of(after).numbers[..]) {
        (_, [code] | [code, _, _, _]) | ([.., code], [_, _, _]) => code.whole(),
        _ => None,
    }
}

/// The cells, and the index of the last line that holds them: one line, or several that look alike.
pub fn pattern<'l>(lines: impl Iterator<Item = &'l Line>) -> Option<(Vec<Cell>, usize)> {
    let rows = lines.enumerate().map(|(index, line)| Row { index, line, cells: cells_in(line) });
    let rows = rows.filter(|row| !row.cells.is_empty()).collect_vec();
    let in_one_line = rows.iter().map(|row| (row.cells.clone(), row.index));
    let in_several = rows.chunk_by(Row::goes_on_in).filter_map(joined);
    // The values may be listed too, and there can be as many of them.
    let begins_to_count = |cells: &[Cell]| {
        !matches!(cells, [Cell::Number(3..), ..] | [Cell::Number(0), Cell::Number(0), ..])
    };
    in_one_line
        .chain(in_several)
        .filter(|(cells, _)| cells.len() >= FEWEST_CELLS && begins_to_count(cells))
        .max_by_key(|(cells, _)| cells.len())
}

/// A line with the longest stretch of cells in it.
struct Row<'l> {
    index: usize,
    line: &'l Line,
    cells: Vec<Cell>,
}

impl Row<'_> {
    fn label(&self) -> impl Iterator<Item = &str> {
        tokens(&self.line.text).filter(|token| cell(token).is_none())
    }

    fn goes_on_in(&self, next: &Self) -> bool {
        // With so many cells to a line, the last line may be left with one or two.
        let is_rest = || {
            self.is_list() && self.line.writers().any(|site| next.line.writers().contains(&site))
        };
        self.index + 1 == next.index
            && (self.is_list() == next.is_list() || is_rest())
            && self.label().eq(next.label())
    }

    fn is_list(&self) -> bool {
        self.cells.len() > 2
    }

    /// A line such as "3: FIZZ", "3 -> 3" or "BUZZ (10)" stands for one cell.
    fn meant_cells(&self) -> Vec<Cell> {
        match self.cells[..] {
            [Cell::Number(_), cell] | [cell, Cell::Number(_)] => vec![cell],
            _ => self.cells.clone(),
        }
    }
}

fn joined(rows: &[Row]) -> Option<(Vec<Cell>, usize)> {
    if rows.first()?.is_list() {
        return Some((rows.iter().flat_map(|row| row.cells.clone()).collect(), rows.last()?.index));
    }
    // A number that another statement prints just once, such as the key, is no cell.
    let belongs = |row: &Row| {
        !matches!(row.cells[..], [Cell::Number(number)] if number != 1)
            || rows.iter().any(|other| other.index != row.index && other.line.site == row.line.site)
    };
    let rows = &rows[rows.iter().position(belongs)?..=rows.iter().rposition(belongs)?];
    Some((rows.iter().flat_map(Row::meant_cells).collect(), rows.last()?.index))
}

fn cells_in(line: &Line) -> Vec<Cell> {
    if time_in(&line.text).is_some() || line.shape.contains("#.#") {
        return Vec::new();
    }
    // In "Puzzle 3: 1, 2, FIZZ", the cells are those after the colon.
    let cells = line.text.split(':').flat_map(|part| tokens(part).map(cell).chain([None]));
    let cells = cells.collect_vec();
    let longest = cells.split(Option::is_none).max_by_key(|stretch| stretch.len());
    longest.unwrap_or_default().iter().flatten().copied().collect()
}

fn cell(token: &str) -> Option<Cell> {
    let word = WORDS.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(token));
    word.map(|(_, cell)| cell).or_else(|| token.parse().ok().map(Cell::Number))
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|token| !token.is_empty())
}
