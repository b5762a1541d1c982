//! Holds each result against the message and the key before it.

use std::ops::Range;

use super::faults::{self, CipherFault};
use super::probes;
use super::read::{self, Event, Known, Label, Value};
use super::shift::{Shift, unquoted};
use super::vocabulary::PLAINTEXT;
use crate::check::{Doubt, Ending, Findings, Judged, Kind, Line, Run, Stop, Words};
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
    for (index, &event) in events.iter().enumerate() {
        let handout = match event.says.label {
            Label::Message => {
                (inputs.message, inputs.last_result, inputs.results) = (Some(event), None, 0);
                Ok(MESSAGE_PROMPT)
            }
            Label::Key => {
                inputs.key = event.says.value.or(inputs.key);
                Ok(KEY_PROMPT)
            }
            Label::Choice(chosen) => {
                inputs.chosen = chosen;
                Ok(MODE_PROMPT)
            }
            Label::Result(named) => {
                inputs.result(event, named, &events[index + 1..], &others, findings)
            }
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

/// The lines, among those that belong to no label, whose numbers are in the range.
fn within<'o, 'l>(others: &'o [&'l Line], numbers: Range<usize>) -> &'o [&'l Line] {
    let index_of = |number| others.partition_point(|line| line.number < number);
    others.get(index_of(numbers.start)..index_of(numbers.end)).unwrap_or_default()
}

/// Whether the real message, key or result may be on another line than the one taken for it.
fn may_be_misread(shift: &Shift, above: &[&Line], below: &[&Line], later: &[Event]) -> bool {
    let words = |line: &&Line| (line.kind == Kind::Output).then(|| Words::of(line.text()));
    let results = later.iter().take_while(|next| matches!(next.says.label, Label::Result(_)));
    let values = results.take(RESULTS_OF_ONE_MESSAGE).filter_map(|next| next.says.value);
    let mut texts = values.map(|value| value.text).chain(below.first().map(|line| line.text()));
    above.iter().filter_map(words).any(|words| !read::is_remark(&words))
        || below.iter().filter_map(words).any(|words| !words.read::<Known>().is_understood())
        || texts.any(|text| shift.stands_in(text))
}

/// Judges what was asked after the last result.
fn end(events: &[Event], others: &[&Line], findings: &mut Findings) -> Judged {
    let is_result = |event: &Event| matches!(event.says.label, Label::Result(_));
    let open = events.rsplit(is_result).next().unwrap_or_default();
    let has = |label: Label| {
        open.iter().any(|event| event.says.label == label && event.says.value.is_some())
    };
    let Some(last) = open.last().filter(|_| has(Label::Message) || has(Label::Key)) else {
        return Ok(());
    };
    let last_line = last.says.value.map_or(last.line, |value| value.line);
    let later = others.iter().copied().filter(|line| line.number > last_line.number);
    let after = later.filter(|line| line.kind != Kind::Debug);
    let run = Run { lines: vec![last_line], follows_gap: false, ending: Ending::of(after.clone()) };
    if last.says.value.is_none() || !has(Label::Message) || !has(Label::Key) {
        findings.stops_waiting(&run);
        return Ok(());
    }
    match after.clone().next().filter(|line| line.kind == Kind::Output) {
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
        later: &[Event],
        others: &[&Line],
        findings: &mut Findings,
    ) -> Judged<&'static str> {
        let (Some(asked), Some(key)) = (self.message, self.key) else {
            return Err(Stop::no_answers(event.line));
        };
        self.results += 1;
        if self.results > RESULTS_OF_ONE_MESSAGE {
            return Err(Stop::unread(event.line, "a result of the last message"));
        }
        let first_input = asked.line.number.min(key.line.number);
        let next_label = later.first().map_or(usize::MAX, |next| next.line.number);
        let above = within(others, first_input..event.line.number);
        let below = within(others, event.line.number..next_label);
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
            // A text of this length may be one more result, under a label that is not known.
            let is_unread = |line: &&Line| {
                let text = line.text().split_once(": ").filter(|_| line.kind == Kind::Output);
                let known = [shift.message(), result.text.trim_ascii()];
                text.is_some_and(|(_, text)| text.len() == known[0].len() && !known.contains(&text))
            };
            if let Some(line) = below.iter().copied().find(is_unread) {
                findings.add(Stop::unread(line, "a result with its label"));
            }
            (self.chosen, self.last_result) = (None, event.says.value);
            return Ok(result_label(shift.mode));
        }

        let is_echo = (named.is_none() || Words::of(event.printed).has(PLAINTEXT))
            && result.text.trim_ascii() == message.text.trim_ascii();
        if is_echo {
            return Ok("");
        }
        let doubt = || Stop::doubt(faults::unmatched_result(result.line.number));
        let mode = mode.ok_or_else(doubt)?;
        let undone = self.last_result.filter(|_| self.chosen.is_none());
        let shift = Shift { source: undone.unwrap_or(message), key: &key, mode };
        let is_plain = Words::of(event.printed).read::<Known>().is_plain()
            && asked.says.value.is_some()
            && message.text.chars().all(in_alphabet)
            && (undone.is_none() || mode == Mode::Decrypt);
        let may_be_cut = event.says.value.is_none() && event.line.number == self.last_line;
        // With something between any two letters, it may be a list of them or of their codes.
        let length = result.text.trim_ascii().chars().count();
        let is_list = length > shift.source.text.len() && length + 1 >= 2 * shift.message().len();
        let may_be_right = is_list || shift.stands_in(result.text);
        if !is_plain || may_be_cut || may_be_right || may_be_misread(&shift, above, below, later) {
            return Err(doubt());
        }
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
        let ways = [Mode::Encrypt, Mode::Decrypt].into_iter();
        let ways = ways.filter(|&way| mode.is_none_or(|mode| mode == way));
        let mut shifts =
            sources.flat_map(|source| ways.clone().map(move |mode| Shift { source, key, mode }));
        shifts.find(|shift| shift.gives(printed, self.had_no_break_spaces))
    }
}
