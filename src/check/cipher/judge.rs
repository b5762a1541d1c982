//! Holds each result against the message and the key before it.

use super::shift::{Shift, unwrapped};
use super::{Field, Label, Value, read};
use crate::check::console::Line;
use crate::check::findings::{Findings, Judged, Stop};
use crate::check::words::Words;
use crate::logic::cipher::console::{
    KEY_PROMPT, LEFT_OUT, MESSAGE_PROMPT, MODE_PROMPT, result_label,
};
use crate::logic::cipher::key::in_alphabet;
use crate::logic::cipher::{Key, Mode};

/// What has been typed so far.
#[derive(Default)]
struct Inputs<'a> {
    message: Option<Field<'a>>,
    key: Option<Value<'a>>,
    chosen: Option<Mode>,
    /// A program may go on to undo its own result.
    last_result: Option<Value<'a>>,
    last_line: usize,
    had_no_break_spaces: bool,
}

pub fn judge(lines: &[&Line], had_no_break_spaces: bool, findings: &mut Findings) -> Judged {
    let (fields, others) = read::fields(lines);
    let last_line = lines.last().map_or(0, |line| line.number);
    let mut inputs = Inputs { had_no_break_spaces, last_line, ..Inputs::default() };
    for &field in &fields {
        let handout = match field.label {
            Label::Message => {
                (inputs.message, inputs.last_result) = (Some(field), None);
                MESSAGE_PROMPT
            }
            Label::Key => {
                inputs.key = field.value.or(inputs.key);
                KEY_PROMPT
            }
            Label::Choice => {
                inputs.chosen = field.chosen;
                MODE_PROMPT
            }
            Label::Result(named) => inputs.result(field, named, findings)?,
        };
        findings.compare(field.line, field.prompt, handout);
    }
    others.iter().for_each(|line| findings.extra(line));

    let mut since_result =
        fields.iter().rev().take_while(|field| !matches!(field.label, Label::Result(_)));
    if let Some(key) = since_result.find(|field| field.label == Label::Key) {
        if let Some(unread) = others.iter().find(|line| line.number > key.line.number) {
            return Err(Stop::unread(unread, "the cipher's result"));
        }
        findings.note_cut_short();
    }
    Ok(())
}

impl<'a> Inputs<'a> {
    /// Returns the handout's label for the line, which is empty if it turns out to be no result.
    fn result(
        &mut self,
        field: Field<'a>,
        named: Option<Mode>,
        findings: &mut Findings,
    ) -> Judged<&'static str> {
        let (Some(asked), Some(key)) = (self.message, self.key) else {
            return Err(Stop::no_answers(field.line));
        };
        let key: Key = key.text.parse().map_err(|refusal| {
            Stop::Unclear(format!("{refusal} Run the program with such a key."))
        })?;
        let mode = self.chosen.or(named);
        let nothing = Value { line: field.line, text: "", inline: true };
        // A message or a result of spaces looks like an empty line.
        let (message, result) = (asked.value.unwrap_or(nothing), field.value.unwrap_or(nothing));
        if message.text == LEFT_OUT {
            findings
                .note("The message is left out of this transcript, so its result was not checked.");
            return Ok(result_label(mode.unwrap_or(Mode::Encrypt)));
        }
        if asked.value.is_none() && field.value.is_none() && key.steps() != 0 {
            return Err(Stop::Unclear(format!(
                "No message was typed after line {}. If the program did not wait for one, nextLine() read the rest of the line that nextInt() left: call nextLine() once before it.",
                asked.line.number
            )));
        }
        if let Some(shift) = self.shift_that_gives(result.text, message, &key, mode) {
            shift.tick_rules(findings);
            (self.chosen, self.last_result) = (None, field.value);
            return Ok(result_label(shift.mode));
        }

        let is_echo = (named.is_none() || Words::of(field.prompt).has("plaintext"))
            && result.text.trim_ascii() == message.text.trim_ascii();
        let is_remark =
            self.last_result.is_some() && self.chosen.is_none() && named != Some(Mode::Decrypt);
        if is_echo || is_remark {
            return Ok("");
        }
        let may_be_cut = field.value.is_none() && field.line.number == self.last_line;
        let parts =
            [result.text.strip_suffix('.'), result.text.split_once(':').map(|split| split.1)];
        let is_in_sentence = parts
            .into_iter()
            .flatten()
            .any(|part| self.shift_that_gives(part, message, &key, mode).is_some());
        let is_plain = asked.value.is_some() && message.text.chars().all(in_alphabet);
        let Some(mode) = mode.filter(|_| is_plain && !may_be_cut && !is_in_sentence) else {
            return Err(Stop::Unclear(format!(
                "The result on line {} could not be matched. Use a message of plain ASCII, print only the result after the handout's label, and copy the run to its end.",
                result.line.number
            )));
        };
        let undone = self.last_result.filter(|_| self.chosen.is_none() && mode == Mode::Decrypt);
        Err(Shift { source: undone.unwrap_or(message), key: &key, mode }.fault(result))
    }

    /// With no `mode`, either direction will do.
    fn shift_that_gives<'k>(
        &self,
        printed: &str,
        message: Value<'k>,
        key: &'k Key,
        mode: Option<Mode>,
    ) -> Option<Shift<'k>>
    where
        'a: 'k,
    {
        let unwrapped = self.last_result.map(|last| Value { text: unwrapped(last.text), ..last });
        for source in [Some(message), self.last_result, unwrapped].into_iter().flatten() {
            for way in [Mode::Encrypt, Mode::Decrypt] {
                let shift = Shift { source, key, mode: way };
                if mode.is_none_or(|mode| mode == way)
                    && shift.gives(printed, self.had_no_break_spaces)
                {
                    return Some(shift);
                }
            }
        }
        None
    }
}
