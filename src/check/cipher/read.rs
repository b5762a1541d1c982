//! Reads a cipher's prompts and results. A message is never searched for words: it may be anything.

use super::{Field, Label, Value};
use crate::check::console::{Kind, Line};
use crate::check::words::{Phrases, Trailing, Words, is_one_of, lone_number, split_label};
use crate::logic::cipher::Mode;
use crate::logic::text::cut;

const MODES: [Mode; 2] = [Mode::Encrypt, Mode::Decrypt];
const VERBS: [Phrases; 2] = ["encrypt|encryption|encode", "decrypt|decryption|decode"];
const RESULTS: [Phrases; 2] = ["encrypted|encoded|ciphertext", "decrypted|decoded|plaintext"];
const TEXTS: Phrases = "message|text|string|phrase|sentence|word|msg";
const REQUESTS: Phrases = "what|whats|enter|type|input|give|please|choose|like";

fn label(words: &Words) -> Option<Label> {
    let asks = words.has(REQUESTS);
    let has_result = RESULTS.iter().any(|result| words.has(result));
    let verbs = VERBS.iter().filter(|verb| words.has(verb)).count();
    let offers = words.has("#|e|d|or|would|want|you|mode");
    if !asks
        && (has_result
            || words
                .has("result|output|secret message is|coded message|new message is|secret text"))
    {
        Some(Label::Result(words.only_one_of(&RESULTS).map(|index| MODES[index])))
    } else if words.has("length") {
        None
    } else if words.has("key|shift") && !words.has("any key") {
        Some(Label::Key)
    } else if (words.has(TEXTS) || verbs == 1 && words.has("what"))
        && (verbs < 2
            || !words.has("#|would you like to encrypt or") && !words.starts_with("do|would"))
        && !words.starts_with("#")
    {
        Some(Label::Message)
    } else if verbs > 0 && offers || words.has("choice|option|mode") {
        Some(Label::Choice)
    } else {
        None
    }
}

/// The line's label, the label's own text and what follows it on the line.
fn split<'a>(line: &Line<'a>) -> Option<(Label, &'a str, &'a str)> {
    if matches!(line.kind, Kind::Crash | Kind::Debug) {
        return None;
    }
    let text = line.raw.trim_ascii_start();
    // A result whose label has no colon: "Your encrypted message is Zuyt".
    let before_is = || {
        let end = text.as_bytes().windows(4).position(|four| four == b" is ")? + 3;
        let (head, rest) = cut(text, end);
        let is_whole_label = !rest.starts_with(" :") && !head.contains([':', '?', '>']);
        label(&Words::of(head))
            .filter(|label| is_whole_label && matches!(label, Label::Result(_)))
            .map(|label| (label, head, rest))
    };
    let (label, head, rest) = before_is().or_else(|| split_label(text, label)).or_else(|| {
        let words = Words::of(text);
        let label = label(&words).filter(|&label| {
            label == Label::Choice
                || label == Label::Key
                || words.has(REQUESTS)
                || words.ends_with("is")
        })?;
        Some((label, text, ""))
    })?;
    Some((label, head, rest)).filter(|_| line.kind == Kind::Output || !rest.is_empty())
}

pub fn is_labelled(line: &Line) -> bool {
    split(line).is_some()
}

/// Whether the next line is a message or a result.
pub fn awaits_text(line: &Line) -> bool {
    split(line).is_some_and(|(label, _, rest)| {
        matches!(label, Label::Message | Label::Result(_)) && rest.trim_ascii().is_empty()
    })
}

/// The fields in order, and the program's lines that belong to none.
pub fn fields<'a>(lines: &[&'a Line<'a>]) -> (Vec<Field<'a>>, Vec<&'a Line<'a>>) {
    let (mut fields, mut others): (Vec<Field>, Vec<&Line>) = (Vec::new(), Vec::new());
    let mut index = 0;
    while let Some(&line) = lines.get(index) {
        index += 1;
        let Some((label, mut prompt, mut rest)) = split(line) else {
            others.extend((line.kind == Kind::Output).then_some(line));
            continue;
        };
        if matches!(label, Label::Key | Label::Choice) {
            (prompt, rest) = split_short_answer(line.text(), lines.get(index).copied());
        }
        let mut value = Some(Value { line, text: rest, inline: true });
        if rest.trim_ascii().is_empty() {
            let below = lines
                .get(index)
                .copied()
                .filter(|next| is_answer(label, line, next, lines.get(index + 1).copied()));
            index += usize::from(below.is_some());
            value = below.map(|line| Value { line, text: line.raw, inline: false });
        }
        // A line that only repeats what was typed does not replace it.
        let repeats = |earlier: &Field| earlier.label == label && earlier.value.is_some();
        let mut since_result = fields
            .iter()
            .rev()
            .take(3)
            .take_while(|field| !matches!(field.label, Label::Result(_)));
        let is_input = matches!(label, Label::Message | Label::Key);
        if is_input && since_result.any(repeats) && is_remark(&Words::of(prompt)) {
            others.push(line);
            continue;
        }
        let mut field = Field { label, line, prompt, value, chosen: None };
        if let (Label::Choice, Some(answer)) = (label, value) {
            let menu = fields
                .iter()
                .rev()
                .take(3)
                .take_while(|field| field.label == Label::Choice && field.value.is_none());
            field.chosen = std::iter::once(&field)
                .chain(menu)
                .find_map(|offer| chosen(offer.prompt, answer.text));
        }
        fields.push(field);
    }
    (fields, others)
}

fn is_remark(words: &Words) -> bool {
    words.ends_with("is|was") && !words.has("what")
        || words.has("encrypting|decrypting|using|original")
}

/// A key or a choice follows the last mark of its prompt, which may have several.
fn split_short_answer<'a>(text: &'a str, next: Option<&Line>) -> (&'a str, &'a str) {
    let typed_below = next.is_some_and(|next| lone_number(next.text()).is_some());
    let (head, rest) = cut(text, text.rfind([':', '?', '>']).map_or(text.len(), |at| at + 1));
    let is_menu_item = head.len() <= 3 || typed_below;
    match Trailing::of(text) {
        _ if !is_menu_item && !rest.is_empty() && !rest.trim_ascii().contains([' ', '(']) => {
            (head, rest)
        }
        Some(trailing) if !typed_below && !Words::of(trailing.head).ends_with("to|and|or") => {
            cut(text, trailing.head.len())
        }
        _ => (text, ""),
    }
}

fn is_answer(label: Label, prompt: &Line, line: &Line, after: Option<&Line>) -> bool {
    let label_of = |line: &Line| split(line).map(|(label, ..)| label);
    let adjacent = line.number == prompt.number + 1;
    match (label, label_of(line)) {
        _ if line.kind == Kind::Crash => false,
        (Label::Key | Label::Choice, _) => {
            line.kind == Kind::Output
                && (!line.text().contains(' ') || lone_number(line.text()).is_some())
                && !line.text().ends_with([':', '?'])
        }
        // A message that reads like a prompt is followed by a real one, not by an answer.
        (Label::Message, Some(_)) => {
            after.and_then(label_of).is_some_and(|next| matches!(next, Label::Key | Label::Choice))
                && adjacent
        }
        (_, Some(_)) => false,
        (Label::Message, None) => adjacent || line.kind == Kind::Output,
        (_, None) => line.kind == Kind::Output || adjacent && line.text().len() < 4,
    }
}

/// Finds the answer among a prompt's words, and takes the verb that it is offered for.
fn chosen(prompt: &str, answer: &str) -> Option<Mode> {
    let (offer, answer) = (Words::of(prompt), Words::of(answer));
    let Some(number) = answer.numbers.first() else {
        let by_letter = answer.only_one_of(&["e", "d"]);
        return answer.only_one_of(&VERBS).or(by_letter).map(|index| MODES[index]);
    };
    let verb_of = |word: &str| VERBS.iter().position(|verb| is_one_of(word, verb));
    let verbs: Vec<usize> = offer.iter().filter_map(verb_of).collect();
    // The last verbs pair off with the numbers, in "1 to encrypt" and in "encrypt (1)" alike.
    let paired = verbs.get(verbs.len().saturating_sub(offer.numbers.len())..)?;
    Some(MODES[*paired.get(offer.numbers.iter().position(|offered| offered == number)?)?])
}
