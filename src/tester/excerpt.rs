//! The lines around a fault, in a source or in a pasted run.

use serde::{Deserialize, Serialize};

use crate::logic::text::{shortened, with_controls_visible};

const LINES_BELOW: usize = 2;
const LONGEST_LINE: usize = 240;

/// Each line with its number, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt(pub Vec<(usize, String)>);

impl Excerpt {
    /// A `line` that is missing is one past the end.
    pub fn around(line: usize, lines: &[String], lines_above: usize) -> Self {
        let last = lines.iter().rposition(|text| !text.trim().is_empty()).map_or(0, |at| at + 1);
        let numbers =
            line.saturating_sub(lines_above).max(1)..=(line + LINES_BELOW).min(last.max(line));
        let text = |number: usize| lines.get(number - 1).map_or("", String::as_str);
        let shown =
            |number| (number, with_controls_visible(&shortened(text(number), LONGEST_LINE)));
        Self(numbers.map(shown).collect())
    }
}
