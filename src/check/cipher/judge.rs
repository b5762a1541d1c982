//! Holds each result against the message and the key before it.

use super::faults::{self, CipherFault};
use super::probes;
use super::read::{self, Event, Label, Value};
use super::shift::{Shift, unquoted};
use super::vocabulary::PLAINTEXT;
use crate::check::console::{Ending, Kind, Line, Run};
use crate::check::doubt::Doubt;
use crate::check::findings::{Findings, Judged, Stop};
use crate::check::words::Words;
use crate::logic::cipher::console::{
    KEY_PROMPT, LEFT_OUT, MESSAGE_PROMPT, MODE_PROMPT, result_label,
};
use crate::logic::cipher::key::in_alphabet;
use crate::logic::cipher::{Key, Mode};

/// A program prints no more results than this for one message. More are not compared, as each
/// costs as much as the message is long.
const RESULTS_OF_ONE_MESSAGE: usize = 10;

/// What has been typed so far.
#[derive(Default)]
struct Inputs<'a> {
    message: Option<Event<'a>>,
    key: Option<Value<'a>>,
    rival_key: Option<Key>,
    chosen: Option<Mode>,
    /// A program may go on to undo its own result.
    last_result: Option<Value<'a>>,
    results: usize,
    last_line: usize,
    had_no_break_spaces: bool,
}

/// Returns whether the lines hold a run of the cipher.
pub fn judge(lines: &[&Line], had_no_break_spaces: bool, findings: &mut Findings) -> bool {
    let (events, others) = read::events(lines);
    let last_line = lines.last().map_or(0, |line| line.number);
    let mut inputs = Inputs { had_no_break_spaces, last_line, ..Inputs::default() };
    for &event in &events {
        let handout = match event.says.label {
            Label::Message => {
                (inputs.message, inputs.last_result, inputs.results) = (Some(event), None, 0);
                Ok(MESSAGE_PROMPT)
            }
            Label::Key => {
                inputs.key = event.says.value.or(inputs.key);
                inputs.rival_key = event.says.rival.and_then(|rival| rival.text.parse().ok());
                Ok(KEY_PROMPT)
            }
            Label::Choice(chosen) => {
                inputs.chosen = chosen;
                Ok(MODE_PROMPT)
            }
            Label::Result(named) => inputs.result(event, named, findings),
        };
        if let Some(handout) = findings.record(handout) {
            findings.compare(event.line, event.printed, handout);
        }
    }
    for line in others.iter().filter(|line| line.kind == Kind::Output) {
        findings.extra(line);
    }
    let ended = end(&events, &others, findings);
    findings.record(ended);
    inputs.message.is_some() || inputs.key.is_some()
}

/// Judges what was asked after the last result.
fn end(events: &[Event], others: &[&Line], findings: &mut Findings) -> Judged {
    let open = events
        .rsplit(|event| matches!(event.says.label, Label::Result(_)))
        .next()
        .unwrap_or_default();
    let has = |label: Label| {
        open.iter().any(|event| event.says.label == label && event.says.value.is_some())
    };
    let Some(last) = open.last().filter(|_| has(Label::Message) || has(Label::Key)) else {
        return Ok(());
    };
    let last_line = last.says.value.map_or(last.line, |value| value.line);
    let after = || {
        others
            .iter()
            .copied()
            .filter(|line| line.number > last_line.number && line.kind != Kind::Debug)
    };
    let run = Run { lines: vec![last_line], follows_gap: false, ending: Ending::of(after()) };
    if last.says.value.is_none() || !has(Label::Message) || !has(Label::Key) {
        findings.stops_waiting(&run);
        return Ok(());
    }
    match after().next().filter(|line| line.kind == Kind::Output) {
        Some(unread) => Err(Stop::unread(unread, "the cipher's result")),
        None => findings.stops_before(&run, "the cipher's result", CipherFault::NoResult),
    }
}

impl<'a> Inputs<'a> {
    /// Returns the handout's label for the line, which is empty if it turns out to be no result.
    fn result(
        &mut self,
        event: Event<'a>,
        named: Option<Mode>,
        findings: &mut Findings,
    ) -> Judged<&'static str> {
        let (Some(asked), Some(key)) = (self.message, self.key) else {
            return Err(Stop::no_answers(event.line));
        };
        self.results += 1;
        if self.results > RESULTS_OF_ONE_MESSAGE {
            return Err(Stop::unread(event.line, "a result of the last message"));
        }
        let key: Key = key.text.parse().map_err(Doubt::Refused)?;
        let mode = self.chosen.or(named);
        // A message or a result of spaces looks like an empty line.
        let nothing = Value { line: event.line, text: "", is_inline: true };
        let (message, result) =
            (asked.says.value.unwrap_or(nothing), event.says.value.unwrap_or(nothing));
        if message.text == LEFT_OUT {
            findings.note(faults::MESSAGE_LEFT_OUT);
            return Ok(result_label(mode.unwrap_or(Mode::Encrypt)));
        }
        if asked.says.value.is_none() && event.says.value.is_none() && key.steps() != 0 {
            return Err(Stop::doubt(faults::no_message(asked.line.number)));
        }
        if let Some(shift) = self.shift_that_gives(result.text, message, &key, mode) {
            findings.has_judged = true;
            probes::tick(&shift, findings);
            if !shift.message().chars().all(in_alphabet) {
                findings.note(faults::OUTSIDE_ALPHABET);
            }
            (self.chosen, self.last_result) = (None, event.says.value);
            return Ok(result_label(shift.mode));
        }

        let is_echo = (named.is_none() || Words::of(event.printed).has(PLAINTEXT))
            && result.text.trim_ascii() == message.text.trim_ascii();
        let is_remark =
            self.last_result.is_some() && self.chosen.is_none() && named != Some(Mode::Decrypt);
        if is_echo || is_remark {
            return Ok("");
        }
        let may_be_cut = event.says.value.is_none() && event.line.number == self.last_line;
        let parts = [
            result.text.strip_suffix('.'),
            result.text.split_once(':').map(|split| split.1),
            result.text.split_once("->").map(|split| split.1),
        ];
        let is_in_sentence = parts
            .into_iter()
            .flatten()
            .any(|part| self.shift_that_gives(part, message, &key, mode).is_some());
        let is_plain = asked.says.value.is_some() && message.text.chars().all(in_alphabet);
        let gives = |message, key| self.shift_that_gives(result.text, message, key, mode).is_some();
        let fits_rival = asked.says.rival.is_some_and(|rival| gives(rival, &key))
            || self.rival_key.as_ref().is_some_and(|rival| gives(message, rival));
        let is_certain = is_plain && !may_be_cut && !is_in_sentence && !fits_rival;
        let Some(mode) = mode.filter(|_| is_certain) else {
            return Err(Stop::doubt(faults::unmatched_result(result.line.number)));
        };
        let undone = self.last_result.filter(|_| self.chosen.is_none() && mode == Mode::Decrypt);
        let shift = Shift { source: undone.unwrap_or(message), key: &key, mode };
        probes::tick(&shift, findings);
        // If the program goes on to undo this result, that is judged from the result as printed.
        (self.chosen, self.last_result) = (None, event.says.value);
        let actual =
            result.text.strip_prefix(' ').filter(|_| result.is_inline).unwrap_or(result.text);
        Err(Stop::mismatch(result.line, actual, CipherFault::WrongResult { shift, actual }))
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
        let unquoted = self.last_result.map(|last| Value { text: unquoted(last.text), ..last });
        let sources = [Some(message), self.last_result, unquoted].into_iter().flatten();
        let ways = [Mode::Encrypt, Mode::Decrypt]
            .into_iter()
            .filter(|&way| mode.is_none_or(|mode| mode == way));
        let mut shifts =
            sources.flat_map(|source| ways.clone().map(move |mode| Shift { source, key, mode }));
        shifts.find(|shift| shift.gives(printed, self.had_no_break_spaces))
    }
}
