//! One text, one key and one direction, and whether a printed result is theirs.

use super::read::Value;
use crate::check::console::is_shell;
use crate::logic::cipher::key::{LETTERS, in_alphabet};
use crate::logic::cipher::{self, Key, Mode};

/// Some programs print their result in quotation marks or brackets.
pub fn unquoted(text: &str) -> &str {
    let quoted = text.trim_matches(' ').strip_prefix(['"', '\'', '[']);
    quoted.and_then(|rest| rest.strip_suffix(['"', '\'', ']'])).unwrap_or(text)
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
        [printed, unquoted(printed)].into_iter().any(|printed| {
            let mut printed = printed.trim_start_matches(is_leading).chars();
            let mut due = self
                .message()
                .chars()
                .zip(expected.chars())
                .skip_while(|&(_, due)| is_leading(due));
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

    pub fn wraps(&self, typed: char) -> bool {
        if self.mode == Mode::Encrypt {
            self.moved(typed) < typed
        } else {
            self.moved(typed) > typed
        }
    }

    pub fn has_large_key(&self) -> bool {
        self.key.to_string().parse::<u8>().ok().is_none_or(|key| key > LETTERS)
    }
}
