//! Holds each result against the message and the key before it.

use super::{Field, Label, Value, read};
use crate::logic::check::console::{Line, is_shell};
use crate::logic::check::findings::{Findings, Judged, Stop, shared_start};
use crate::logic::check::probes::Rule;
use crate::logic::cipher::{
    self, KEY_PROMPT, Key, LEFT_OUT, LETTERS, MESSAGE_PROMPT, MODE_PROMPT, Mode, in_alphabet,
};
use crate::logic::text::{quoted, visible};

/// What has been typed so far.
#[derive(Default)]
struct Inputs<'a> {
    message: Option<Field<'a>>,
    key: Option<Field<'a>>,
    choice: Option<Field<'a>>,
    /// A program may go on to undo its own result.
    last_result: Option<Value<'a>>,
}

pub fn judge(lines: &[&Line], had_no_break_spaces: bool, findings: &mut Findings) -> Judged {
    let (fields, others) = read::fields(lines);
    let mut inputs = Inputs::default();
    for &field in &fields {
        let handout = match field.label {
            Label::Message => {
                (inputs.message, inputs.last_result) = (Some(field), None);
                MESSAGE_PROMPT
            }
            Label::Key => {
                inputs.key =
                    Some(field).filter(|key| key.value.is_some()).or(inputs.key).or(Some(field));
                KEY_PROMPT
            }
            Label::Choice => {
                inputs.choice = Some(field);
                MODE_PROMPT
            }
            Label::Result(named) => {
                let is_last_line =
                    lines.last().is_some_and(|last| last.number == field.line.number);
                let mode =
                    inputs.result(field, named, is_last_line, had_no_break_spaces, findings)?;
                (inputs.choice, inputs.last_result) = (None, field.value);
                mode.result_label()
            }
        };
        findings.compare(field.line, field.prompt, handout);
    }
    others.iter().for_each(|line| findings.extra(line));

    let since_result =
        fields.iter().rev().take_while(|field| !matches!(field.label, Label::Result(_)));
    if let Some(key) = since_result.into_iter().find(|field| field.label == Label::Key) {
        if let Some(unread) = others.iter().find(|line| line.number > key.line.number) {
            return Err(Stop::unread(unread, "the cipher's result"));
        }
        findings.note_cut_short();
    }
    Ok(())
}

impl Inputs<'_> {
    /// Returns the direction in which the result is right.
    fn result(
        &self,
        field: Field,
        named: Option<Mode>,
        is_last_line: bool,
        had_no_break_spaces: bool,
        findings: &mut Findings,
    ) -> Judged<Mode> {
        let (Some(asked), Some(typed_key)) = (self.message, self.key.and_then(|key| key.value))
        else {
            return Err(Stop::no_answers(field.line));
        };
        let key: Key = typed_key.text.parse().map_err(|refusal| {
            Stop::Unclear(format!("{refusal} Run the program with such a key."))
        })?;
        let chosen = self.choice.and_then(|choice| choice.chosen);
        let modes: Vec<Mode> =
            chosen.or(named).map_or(vec![Mode::Encrypt, Mode::Decrypt], |mode| vec![mode]);
        let result = field.value.unwrap_or(Value { line: field.line, text: "", inline: true });
        let message = match asked.value {
            Some(message) if message.text == LEFT_OUT => {
                findings.note(
                    "The message is left out of this transcript, so its result was not checked.",
                );
                return Ok(modes[0]);
            }
            Some(message) => message,
            // A message of spaces looks like an empty line.
            None if !result.text.trim_ascii().is_empty() || key.steps() == 0 => {
                Value { text: "", inline: true, ..result }
            }
            None => {
                return Err(Stop::Unclear(format!(
                    "No message was typed after line {}. If the program did not wait for one, nextLine() read the rest of the line that nextInt() left: call nextLine() once before it.",
                    asked.line.number
                )));
            }
        };

        for (source, &mode) in [
            Some(message),
            self.last_result,
            self.last_result.map(|last| Value { text: without_quotes(last.text), ..last }),
        ]
        .into_iter()
        .flatten()
        .flat_map(|source| modes.iter().map(move |mode| (source, mode)))
        {
            let shift = Shift { source, key: &key, mode };
            if shift.gives(result.text, had_no_break_spaces) {
                shift.tick_rules(findings);
                return Ok(mode);
            }
        }
        if field.value.is_none() && is_last_line {
            findings.note_cut_short();
            return Ok(modes[0]);
        }
        if asked.value.is_none() {
            return Err(Stop::no_answers(field.line));
        }
        let may_be_echo = named.is_none() && result.text.trim_ascii() == message.text.trim_ascii();
        if modes.len() > 1 || may_be_echo || !message.text.chars().all(in_alphabet) {
            return Err(Stop::Unclear(format!(
                "The result on line {} could not be matched. Use a message of plain ASCII, and print whether it was encrypted or decrypted.",
                result.line.number
            )));
        }
        let undoes_result =
            self.last_result.filter(|_| chosen.is_none() && modes[0] == Mode::Decrypt);
        Err(Shift { source: undoes_result.unwrap_or(message), key: &key, mode: modes[0] }
            .fault(result))
    }
}

/// Some programs print their result in quotation marks.
fn without_quotes(text: &str) -> &str {
    let quoted = text.trim_matches(' ').strip_prefix(['"', '\'']);
    quoted.and_then(|rest| rest.strip_suffix(['"', '\''])).unwrap_or(text)
}

struct Shift<'a> {
    source: Value<'a>,
    key: &'a Key,
    mode: Mode,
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

    fn gives(&self, printed: &str, had_no_break_spaces: bool) -> bool {
        let shifted_space = self.apply(" ").chars().next().unwrap_or(' ');
        let is_padding = |c: char| c == ' ' || c == shifted_space;
        let expected = self.apply(self.message());
        [printed, without_quotes(printed)].into_iter().any(|printed| {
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

    fn tick_rules(&self, findings: &mut Findings) {
        findings.judged = true;
        let message = self.message();
        let letters = || message.chars().filter(|&c| in_alphabet(c));
        let wraps = [letters().min(), letters().max()].into_iter().flatten().any(|c| self.wraps(c));
        findings.exercised_if(
            wraps,
            if self.mode == Mode::Encrypt { Rule::EncryptWraps } else { Rule::DecryptWraps },
        );
        findings.exercised_if(message.contains([' ']), Rule::SpaceInMessage);
        findings.exercised_if(self.has_large_key(), Rule::LargeKey);
        if !message.chars().all(in_alphabet) {
            findings.note("Characters outside the 95 of the alphabet were not checked: the handout does not cover them.");
        }
    }

    fn has_large_key(&self) -> bool {
        self.key.to_string().parse::<u8>().ok().is_none_or(|key| key > LETTERS)
    }

    fn fault(&self, result: Value) -> Stop {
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
            _ if self.wraps(typed) => {
                "no wrap, or a wrong one. In Java, % of a negative number is negative."
            }
            None => "the loop stops before the end of the message.",
            _ => return None,
        })
    }
}
