//! Lines that a terminal broke at its width.

use itertools::Itertools;

use super::patterns::{LINE_START, NOISE, is_shell};
use super::terminal;
use crate::logic::text;

const NARROWEST: usize = 30;
const USUAL_WIDTHS: [usize; 5] = [72, 80, 100, 120, 132];

/// A width that the terminal may have had.
pub struct Width {
    pub columns: usize,
    /// A line that ends just here is seldom a coincidence.
    pub is_usual: bool,
    /// The numbers of the lines that are this wide, in order.
    full_lines: Vec<usize>,
}

impl Width {
    pub fn breaks(&self) -> usize {
        self.full_lines.len()
    }

    /// Whether a line is broken at this width, or follows one that is.
    pub fn is_near_a_break(&self, line: usize) -> bool {
        [line, line - 1].iter().any(|line| self.full_lines.binary_search(line).is_ok())
    }
}

/// No line is longer than the terminal is wide, though a banner may have been added later.
pub fn possible_widths(paste: &str) -> Vec<Width> {
    if text::within_limit(paste).is_err() {
        return Vec::new();
    }
    let lines = terminal::screen(paste);
    let is_output = |line: &&String| !is_shell(line.trim()) && !NOISE.matches(line.trim());
    let long = || lines.iter().filter(|line| line.len() >= NARROWEST);
    let longest = [
        long().filter(is_output).map(|line| length(line)).max(),
        long().map(|line| length(line)).max(),
    ];
    // Copying may drop a space from the end of a broken line.
    let widths =
        longest.into_iter().flatten().map(|width| width + usize::from(is_usual(width + 1)));
    let width = |columns: usize| {
        let full_lines: Vec<usize> =
            lines.iter().positions(|line| is_full(line, columns)).map(|at| at + 1).collect();
        // A whole band of that width shows that it is a rocket's, and not the terminal's.
        let is_band = |&number: &usize| {
            lines[number - 1].starts_with("+=*") && lines[number - 1].ends_with('+')
        };
        let is_possible = columns >= NARROWEST && !full_lines.iter().any(is_band);
        is_possible.then_some(Width { columns, is_usual: is_usual(columns), full_lines })
    };
    widths.dedup().filter_map(width).collect()
}

/// Joins each full line to the next, which is left as `None`.
pub fn join(lines: Vec<String>, width: Option<usize>) -> Vec<Option<String>> {
    let mut joined: Vec<Option<String>> = Vec::with_capacity(lines.len());
    let mut open: Option<usize> = None;
    let mut is_in_command = false;
    for mut line in lines {
        let missing =
            width.filter(|&width| is_full(&line, width)).map(|width| width - length(&line));
        line += &" ".repeat(missing.unwrap_or(0));
        // A line may also be just as wide as the terminal, as one row of a rocket's nose is.
        let is_own_line = || {
            let starts_anew = LINE_START.matches(&line) || is_shell(&line) && !is_in_command;
            line.is_empty() || starts_anew || line.starts_with("  ") && missing.is_some()
        };
        let start = open.take().filter(|_| !is_own_line());
        if start.is_none() && missing.is_some() {
            is_in_command = is_shell(&line);
        }
        if let Some(Some(start)) = start.map(|start| &mut joined[start]) {
            *start += &line;
            joined.push(None);
        } else {
            joined.push(Some(line));
        }
        open = missing.map(|_| start.unwrap_or(joined.len() - 1));
    }
    joined
}

pub fn wrapped_note(columns: usize) -> String {
    format!(
        "Your console broke its long lines after {columns} characters, so they were joined again."
    )
}

fn is_full(line: &str, width: usize) -> bool {
    length(line) == width || is_usual(width) && length(line) + 1 == width
}

fn is_usual(width: usize) -> bool {
    USUAL_WIDTHS.contains(&width)
}

fn length(line: &str) -> usize {
    line.chars().count()
}
