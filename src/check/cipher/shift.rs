//! Compares one printed result with ours, and explains where it differs.

use super::Value;
use crate::check::console::is_shell;
use crate::check::findings::{Findings, Stop, shared_start};
use crate::check::probes::Rule;
use crate::logic::cipher::key::{LETTERS, in_alphabet};
use crate::logic::cipher::{self, Key, Mode};
use crate::logic::text::{quoted, visible};

/// Some programs print their result in quotation marks or brackets.
pub fn unwrapped(text: &str) -> &str {
    let quoted = text.trim_matches(' ').strip_prefix(['"', '\'', '[']);
    quoted.and_then(|rest| rest.strip_suffix(['"', '\'', ']'])).unwrap_or(text)
}

pub struct Shift<'a> {
    pub source: Value<'a>,
    pub key: &'a Key,
    pub mode: Mode,
}

impl Shift<'_> {
    /// Spaces after a message may be the console's, and those before it the prompt's.
    fn message(&self) -> &str {
        let text = self.source.text.trim_end_matches(' ');
        if self.source.inline { text.trim_start_matches(' ') } else { text }
    }

    fn apply(&self, text: &str) -> String {
        cipher::shift(text, self.key, self.mode)
    }

    /// Spaces at either end of the message may or may not have been typed, so what they shift to
    /// is padding, as are plain spaces. A shell's prompt may follow on the same line.
    pub fn gives(&self, printed: &str, had_no_break_spaces: bool) -> bool {
        let shifted_space = self.apply(" ").chars().next().unwrap_or(' ');
        let is_padding = |c: char| c == ' ' || c == shifted_space;
        let expected = self.apply(self.message());
        [printed, unwrapped(printed)].into_iter().any(|printed| {
            let printed = if self.source.inline {
                printed.trim_start_matches(is_padding)
            } else {
                printed.trim_start_matches(' ')
            };
            let mut printed = printed.chars();
            let due = self.message().chars().zip(expected.chars());
            let all_match = due
                .skip_while(|&(_, due)| due == ' ' || self.source.inline && is_padding(due))
                .all(|(typed, due)| {
                    // What to do outside the alphabet is our ruling, so anything goes there.
                    printed.next().map_or(due == ' ', |c| {
                        c == due
                            || !in_alphabet(typed)
                            || had_no_break_spaces && typed == ' ' && c == ' '
                    })
                });
            let rest = printed.as_str();
            all_match && (rest.chars().all(is_padding) || rest.len() > 3 && is_shell(rest))
        })
    }

    fn wraps(&self, typed: char) -> bool {
        let moved = self.apply(typed.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(typed);
        if self.mode == Mode::Encrypt { moved < typed } else { moved > typed }
    }

    pub fn tick_rules(&self, findings: &mut Findings) {
        findings.judged = true;
        let message = self.message();
        let letters = || message.chars().filter(|&c| in_alphabet(c));
        let wraps = [letters().min(), letters().max()].into_iter().flatten().any(|c| self.wraps(c));
        findings.exercised_if(
            wraps,
            if self.mode == Mode::Encrypt { Rule::EncryptWraps } else { Rule::DecryptWraps },
        );
        findings.exercised_if(message.contains(' '), Rule::SpaceInMessage);
        findings.exercised_if(self.has_large_key(), Rule::LargeKey);
        if !message.chars().all(in_alphabet) {
            findings.note("Characters outside the 95 of the alphabet were not checked: the handout does not cover them.");
        }
    }

    fn has_large_key(&self) -> bool {
        self.key.to_string().parse::<u8>().ok().is_none_or(|key| key > LETTERS)
    }

    pub fn fault(&self, result: Value) -> Stop {
        let (message, key) = (self.message(), self.key);
        let expected = self.apply(message);
        let actual = if result.inline {
            result.text.strip_prefix(' ').unwrap_or(result.text)
        } else {
            result.text
        };
        let same = shared_start(actual, &expected);
        let letter = |text: &str| text.chars().nth(same);
        let show = |c: char| quoted(&visible(c.encode_utf8(&mut [0; 4])));
        let direction = if self.mode == Mode::Encrypt { "on" } else { "back" };
        let rule = match (letter(message), letter(&expected)) {
            (Some(typed), Some(due)) => {
                let wrap = if self.wraps(typed) {
                    ", wrapping within the 95 characters from space to ~"
                } else {
                    ""
                };
                format!("Key {key} moves {} {direction} to {}{wrap}.", show(typed), show(due))
            }
            _ => format!("The message has {same} characters, and so has its result."),
        };
        let cause = self.cause(letter(message), letter(&expected), letter(actual), actual);
        Stop::mismatch(result.line, actual, &expected, &rule).because(cause)
    }

    fn cause(
        &self,
        typed: Option<char>,
        due: Option<char>,
        printed: Option<char>,
        actual: &str,
    ) -> Option<&'static str> {
        let (typed, due) = (typed?, due?);
        let opposite = Shift { mode: self.mode.opposite(), ..*self };
        Some(match printed {
            _ if opposite.gives(actual, false) => "the shift goes the wrong way.",
            None if typed == ' ' => "next() reads one word; nextLine() reads the whole message.",
            Some(' ') if typed == ' ' => {
                "spaces are skipped, though they are letters of this alphabet."
            }
            Some(c) if self.wraps(typed) && u32::from(c).abs_diff(due.into()) == 1 => {
                "the wrap is off by one: the alphabet has 95 characters, not 94."
            }
            _ if self.has_large_key() && printed.is_none_or(|c| !in_alphabet(c)) => {
                "the key is not reduced with % 95."
            }
            Some(c)
                if typed.is_ascii_alphabetic()
                    && c.is_ascii_alphabetic()
                    && !due.is_ascii_alphabetic() =>
            {
                "it wraps within the 26 letters, not the 95 characters."
            }
            _ if self.wraps(typed) => "no wrap, or a wrong one.",
            None => "the loop stops before the end of the message.",
            _ => return None,
        })
    }
}
