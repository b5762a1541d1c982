//! Tab and Shift+Tab.

use std::ops::Range;

use super::indentation::{USUAL_WIDTH, level, margin};
use super::{Around, Edit};

/// Goes to the next stop, or moves all selected lines in by one level.
pub fn indent(text: &str, selection: Range<usize>) -> Option<Edit> {
    let (head, mut level) = (Around::selection(text, &selection)?.head, level(text));
    if selection.is_empty() {
        level.truncate(level.len() - head.chars().count() % level.len());
        return Some(Edit::typing(selection, level));
    }
    change_margins(text, selection, |line| (0, if line.is_empty() { "" } else { &level }))
}

/// Moves the selected lines out by one level. Where none can move, the edit changes nothing.
pub fn outdent(text: &str, selection: Range<usize>) -> Option<Edit> {
    let level = level(text);
    let width = if level == "\t" { USUAL_WIDTH } else { level.len() };
    change_margins(text, selection, |line| {
        let margin = margin(line);
        let first_level = margin.find('\t').map_or(margin.len(), |tab| tab + 1).min(width);
        (first_level, "")
    })
}

/// `change` tells how many bytes to take from the start of a line, and what to put there.
fn change_margins<'a>(
    text: &str,
    selection: Range<usize>,
    change: impl Fn(&str) -> (usize, &'a str),
) -> Option<Edit> {
    let Around { head, tail, .. } = Around::selection(text, &selection)?;
    // A selection that ends at the start of a line does not hold that line.
    let ends_at_break = text.get(selection.clone())?.ends_with('\n');
    let end = if ends_at_break { selection.end - 1 } else { selection.end + tail.len() };
    let replace = selection.start - head.len()..end;
    let (mut lines, mut select, mut start) = (Vec::new(), selection.clone(), replace.start);
    let old = text.get(replace.clone())?;
    for line in old.split('\n') {
        let (taken, added) = change(line);
        lines.push(format!("{added}{}", line.get(taken..)?));
        for (moved, was) in [(&mut select.start, selection.start), (&mut select.end, selection.end)]
        {
            if was > start {
                *moved = *moved + added.len() - taken.min(was - start);
            }
        }
        start += line.len() + 1;
    }
    let with = lines.join("\n");
    Some(if with == old {
        Edit { replace: selection.start..selection.start, with: String::new(), select }
    } else {
        Edit { replace, with, select }
    })
}
