//! Enter and `}`, which indent by the braces that are open.

use std::ops::Range;

use super::indentation::{level, margin};
use super::{Around, Edit};
use crate::java::{Colour, lexemes};

/// A `{` that has not been closed.
struct Opening<'t> {
    /// Just after it.
    end: usize,
    /// Of the line on which its heading begins.
    margin: &'t str,
}

/// Keeps the indent, deepens it after a `{`, and between `{}` gives the `}` a line of its own.
pub fn enter(text: &str, selection: Range<usize>) -> Option<Edit> {
    let Around { before, head, tail } = Around::selection(text, &selection)?;
    // In a line's margin, the spaces after the caret are the rest of its indent.
    let spaces = if head == margin(head) { 0 } else { margin(tail).len() };
    let replace = selection.start..selection.end + spaces;
    let just_opened = openings(before).pop().and_then(|opening| {
        let since = before.get(opening.end..).filter(|since| !since.contains('\n'))?;
        let is_code =
            |(colour, lexeme): (Colour, &str)| colour != Colour::Comment && !is_blank(lexeme);
        (!lexemes(since).any(is_code)).then_some((opening.margin, since))
    });
    let Some((outer, since)) = just_opened else {
        return Some(Edit::typing(replace, format!("\n{}", margin(head))));
    };
    let mut edit = Edit::typing(replace, format!("\n{outer}{}", level(text)));
    if is_blank(since) && tail.trim_start().starts_with('}') {
        edit.with.extend(["\n", outer]);
    }
    Some(edit)
}

/// On a line of only white space, a `}` goes back to the indent of the line that it closes.
pub fn close_brace(text: &str, selection: Range<usize>) -> Option<Edit> {
    let Around { before, head, tail } = Around::selection(text, &selection)?;
    // White space that is not plain is inside a comment or a text block.
    let (colour, _) = lexemes(before).last()?;
    if !is_blank(head) || !is_blank(tail) || colour != Colour::Plain {
        return None;
    }
    let line = selection.start - head.len()..selection.end + tail.len();
    Some(Edit::typing(line, format!("{}}}", openings(before).pop()?.margin)))
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

/// From the outermost.
fn openings(text: &str) -> Vec<Opening<'_>> {
    let (mut braces, mut parentheses) = (Vec::new(), Vec::new());
    let (mut end, mut heading) = (0, margin(text));
    for (_, lexeme) in lexemes(text) {
        end += lexeme.len();
        match lexeme {
            "{" => braces.push(Opening { end, margin: heading }),
            "}" => _ = braces.pop(),
            "(" => parentheses.push(heading),
            // A long condition ends further in than the line on which it began.
            ")" => heading = parentheses.pop().unwrap_or(heading),
            _ => heading = lexeme.rsplit_once('\n').map_or(heading, |(_, line)| margin(line)),
        }
    }
    braces
}
