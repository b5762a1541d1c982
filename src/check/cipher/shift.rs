//! One text, one key and one direction, and whether a printed result is theirs.

use super::read::Value;
use crate::check::console::is_shell;
use crate::logic::cipher::key::{LETTERS, in_alphabet};
use crate::logic::cipher::{self, Key, Mode};

/// The marks that a program may put before its result, each with the one that then follows it.
const OPENING_MARKS: &str = "\"'*=-~|#<>[({“«";
const CLOSING_MARKS: &str = "\"'*=-~|#><])}”»";
/// Trying a frame costs as much as the message is long, so only so many marks are taken off.
const WIDEST_FRAME: usize = 10;

/// The text, and what is left as each pair of marks around it is taken off: `>>> text <<<`.
fn unframed(text: &str) -> impl Iterator<Item = &str> {
    fn inside<'t>(text: &&'t str) -> Option<&'t str> {
        let mut pairs = OPENING_MARKS.chars().zip(CLOSING_MARKS.chars());
        pairs.find_map(|(open, close)| {
            text.trim_matches(' ').strip_prefix(open)?.strip_suffix(close)
        })
    }
    std::iter::successors(Some(text), inside).take(WIDEST_FRAME)
}

pub fn unquoted(text: &str) -> &str {
    unframed(text).last().unwrap_or(text)
}

#[derive(Clone, Copy)]
pub struct Shift<'a> {
    pub source: Value<'a>,
    pub key: &'a Key,
    pub mode: Mode,
}

impl Shift<'_> {
    /// Spaces after a message may be the console's, and those before it the prompt's.
    pub fn message(&self) -> &str {
        let text = self.source.text.trim_end_matches(' ');
        if self.source.is_inline { text.trim_start_matches(' ') } else { text }
    }

    pub fn apply(&self, text: &str) -> String {
        cipher::shift(text, self.key, self.mode)
    }

    fn moved(&self, c: char) -> char {
        self.apply(c.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(c)
    }

    /// Spaces at either end of the message may or may not have been typed, so what they shift to
    /// is padding, as are plain spaces. A shell's prompt may follow on the same line.
    pub fn gives(&self, printed: &str, had_no_break_spaces: bool) -> bool {
        let shifted_space = self.moved(' ');
        let is_padding = |c: char| c == ' ' || c == shifted_space;
        let is_leading = |c: char| c == ' ' || self.source.is_inline && is_padding(c);
        let expected = self.apply(self.message());
        unframed(printed).any(|printed| {
            let mut printed = printed.trim_start_matches(is_leading).chars();
            let pairs = self.message().chars().zip(expected.chars());
            let mut due = pairs.skip_while(|&(_, due)| is_leading(due));
            let all_match = due.all(|(typed, due)| {
                // What to do outside the alphabet is our ruling, so anything goes there.
                let is_free = |c: char| {
                    !in_alphabet(typed) || had_no_break_spaces && typed == ' ' && c == ' '
                };
                printed.next().map_or(due == ' ', |c| c == due || is_free(c))
            });
            let rest = printed.as_str();
            all_match && (rest.chars().all(is_padding) || rest.len() > 3 && is_shell(rest.trim()))
        })
    }

    /// Whether the right result stands among other words in a text. A `>` before the message may be
    /// its prompt.
    pub fn stands_in(&self, text: &str) -> bool {
        let due = self.apply(self.message().trim_start_matches(['>', ' ']));
        let stands_apart = |(before, after): (&str, &str)| {
            !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
        };
        text.split_once(&due).is_some_and(stands_apart)
    }

    pub fn wraps(&self, typed: char) -> bool {
        let moved = self.moved(typed);
        if self.mode == Mode::Encrypt { moved < typed } else { moved > typed }
    }

    pub fn has_large_key(&self) -> bool {
        self.key.to_string().parse::<u8>().ok().is_none_or(|key| key > LETTERS)
    }
}
