//! Finds how a source is indented, so that the editor keeps to its way.

use itertools::Itertools;

pub const USUAL_WIDTH: usize = 4;

/// The spaces and tabs that a line begins with.
pub fn margin(line: &str) -> &str {
    line.split_at(line.len() - line.trim_start_matches([' ', '\t']).len()).0
}

/// One level of indentation: a tab, or the number of spaces that the source most often goes in by.
pub fn level(text: &str) -> String {
    // The stars of a long comment stand one space in.
    let is_code = |line: &&str| line.trim_start().starts_with(|first| first != '*');
    let margins = text.lines().filter(is_code).map(margin).collect_vec();
    let beginning_with =
        |space: char| margins.iter().filter(|margin| margin.starts_with(space)).count();
    if beginning_with('\t') > beginning_with(' ') {
        return "\t".to_owned();
    }
    let steps_of = |width: &usize| {
        margins
            .iter()
            .tuple_windows()
            .filter(|(above, below)| below.len() == above.len() + width)
            .count()
    };
    // Of widths that are as common, the last is taken.
    " ".repeat([3, 2, USUAL_WIDTH].into_iter().max_by_key(steps_of).unwrap_or(USUAL_WIDTH))
}
