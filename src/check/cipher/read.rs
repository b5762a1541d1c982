//! Reads a cipher's prompts and results.

use super::vocabulary::*;
use crate::check::event::{self, Role};
use crate::check::reading::Sign;
use crate::check::typed::{Trailing, lone_number, split_at_last_mark, split_label};
use crate::check::vocabulary::{Table, UNFINISHED};
use crate::check::words::{Word, Words};
use crate::check::{Kind, Line};
use crate::logic::cipher::Mode;
use crate::logic::text::cut;

/// A label, as `printed`, and the text that belongs to it.
pub type Event<'a> = event::Event<'a, Says<'a>>;

#[derive(Clone, Copy, Debug)]
pub struct Says<'a> {
    pub label: Label,
    pub value: Option<Value<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Message,
    Key,
    /// The question whether to encrypt or decrypt, or one line of a menu for it. With what was
    /// chosen, if that can be told.
    Choice(Option<Mode>),
    /// With the direction that it names.
    Result(Option<Mode>),
}

#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    pub line: &'a Line,
    pub text: &'a str,
    /// It shares its line with the label, so spaces before it may be the label's.
    pub is_inline: bool,
}

impl<'a> Value<'a> {
    fn alone_on(line: &'a Line) -> Self {
        Self { line, text: &line.raw, is_inline: false }
    }
}

/// A cipher claims nothing in words, so its phrases are only known or unknown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Known;

impl Sign for Known {
    const PHRASES: Table<Self> = &[(Self, PLAIN_LABELS)];
    const REMARK: Self = Self;
}

pub fn label(words: &Words) -> Option<Label> {
    let verbs = words.meanings(VERBS).count();
    let offers_both =
        verbs == 2 && (words.has(OFFERS_OF_BOTH) || words.starts_with(QUESTION_OPENINGS));
    let names_text = words.has(TEXTS) || verbs == 1 && words.has(WHAT);
    if words.has(UNFINISHED) {
        None
    } else if !words.has(REQUESTS)
        && (words.meanings(RESULTS).next().is_some() || words.has(OTHER_RESULTS))
    {
        Some(Label::Result(words.meaning(RESULTS)))
    } else if words.has(NOT_LABELS) {
        None
    } else if words.has(KEYS) && !words.has(NOT_KEYS) {
        Some(Label::Key)
    } else if names_text && !offers_both && !words.starts_with(MENU_OPENINGS) {
        Some(Label::Message)
    } else {
        (verbs > 0 && words.has(OFFERS) || words.has(CHOICES)).then_some(Label::Choice(None))
    }
}

/// The line's label, the label's own text and what follows it on the line.
pub fn split(line: &Line) -> Option<(Label, &str, &str)> {
    if matches!(line.kind, Kind::Crash | Kind::Debug | Kind::Menu) {
        return None;
    }
    let text = line.raw.trim_ascii_start();
    // A result whose label has no colon: "Your encrypted message is Zuyt".
    let before_is = || {
        let (head, rest) = cut(text, text.find(" is ")? + " is".len());
        let is_whole_label = !rest.starts_with(" :") && !head.contains([':', '?', '>']);
        let label = label(&Words::of(head))
            .filter(|label| is_whole_label && matches!(label, Label::Result(_)))?;
        Some((label, head, rest))
    };
    let whole_line = || {
        let words = Words::of(text);
        let asks = words.has(REQUESTS) || words.ends_with(IS);
        let label =
            label(&words).filter(|label| asks || matches!(label, Label::Choice(_) | Label::Key))?;
        Some((label, text, ""))
    };
    let found = before_is().or_else(|| split_label(text, label)).or_else(whole_line);
    found.filter(|(_, _, rest)| line.kind == Kind::Output || !rest.is_empty())
}

pub fn role_of(line: &Line) -> Role {
    match split(line) {
        Some((Label::Message | Label::Result(_), _, rest)) if rest.trim_ascii().is_empty() => {
            Role::AwaitsText
        }
        Some(_) => Role::Label,
        None => Role::None,
    }
}

/// The events in order, and the lines that belong to none.
pub fn events<'a>(lines: &[&'a Line]) -> (Vec<Event<'a>>, Vec<&'a Line>) {
    let (mut events, mut others): (Vec<Event>, Vec<&Line>) = (Vec::new(), Vec::new());
    let mut index = 0;
    while let Some(&line) = lines.get(index) {
        index += 1;
        let Some((mut label, mut printed, mut rest)) = split(line) else {
            others.push(line);
            continue;
        };
        if matches!(label, Label::Key | Label::Choice(_)) {
            (printed, rest) = split_short_answer(line.text(), lines.get(index).copied());
        }
        let mut value = Some(Value { line, text: rest, is_inline: true });
        if rest.trim_ascii().is_empty() {
            // A hint in brackets, a debug line or a divider may stand between a label and its text.
            if let [aside, next, ..] = lines[index..]
                && (aside.kind == Kind::Debug
                    || aside.kind == Kind::Rule && label != Label::Message
                    || aside.text().starts_with('(') && aside.text().ends_with(')')
                    || label == Label::Message && lone_number(aside.text()).is_some())
                && split(next).is_none()
                && next.kind == Kind::Output
            {
                others.push(aside);
                index += 1;
            }
            let after = lines.get(index + 1).copied();
            let below = lines.get(index).copied().filter(|next| is_answer(label, next, after));
            index += usize::from(below.is_some());
            value = below.map(Value::alone_on);
        }
        let recent = || events.iter().rev().take(3);
        // A line that only repeats what was typed does not replace it.
        let repeats = |earlier: &Event| earlier.says.label == label && earlier.says.value.is_some();
        let mut since_result =
            recent().take_while(|event| !matches!(event.says.label, Label::Result(_)));
        if matches!(label, Label::Message | Label::Key)
            && since_result.any(repeats)
            && is_remark(&Words::of(printed))
        {
            others.push(line);
            continue;
        }
        if let (Label::Choice(_), Some(answer)) = (label, value) {
            let menu = recent().take_while(|event| {
                matches!(event.says, Says { label: Label::Choice(_), value: None, .. })
            });
            let mut offers = std::iter::once(printed).chain(menu.map(|event| event.printed));
            label = Label::Choice(offers.find_map(|offer| chosen(offer, answer.text)));
        }
        events.push(Event { line, printed, says: Says { label, value } });
    }
    (events, others)
}

pub fn is_remark(words: &Words) -> bool {
    words.ends_with(STATEMENT_ENDINGS) && !words.has(WHAT) || words.has(REMARKS)
}

/// A key or a choice follows the last mark of its prompt, which may have several.
fn split_short_answer<'a>(text: &'a str, next: Option<&Line>) -> (&'a str, &'a str) {
    let typed_below = next.is_some_and(|next| lone_number(next.text()).is_some());
    let (head, rest) = split_at_last_mark(text).unwrap_or((text, ""));
    let is_menu_item = head.len() <= 3 || typed_below;
    match Trailing::of(text) {
        _ if !is_menu_item && !rest.is_empty() && !rest.trim_ascii().contains([' ', '(']) => {
            (head, rest)
        }
        Some(trailing) if !typed_below && !Words::of(trailing.head).ends_with(CONNECTIVES) => {
            cut(text, trailing.head.len())
        }
        _ => (text, ""),
    }
}

/// Whether `line` holds the text of the label above it.
fn is_answer(label: Label, line: &Line, after: Option<&Line>) -> bool {
    let label_of = |line: &Line| split(line).map(|(label, ..)| label);
    let is_adjacent = !line.follows_empty_line;
    match (label, label_of(line)) {
        _ if line.kind == Kind::Crash => false,
        (Label::Key | Label::Choice(_), _) => {
            line.kind == Kind::Output
                && (!line.text().contains(' ') || lone_number(line.text()).is_some())
                && !line.text().ends_with([':', '?'])
        }
        // A message that reads like a prompt is followed by a real one, not by an answer.
        (Label::Message, Some(_)) => {
            is_adjacent && matches!(after.and_then(label_of), Some(Label::Key | Label::Choice(_)))
        }
        (_, Some(_)) => false,
        (Label::Message, None) => is_adjacent || line.kind == Kind::Output,
        (_, None) => {
            line.kind == Kind::Output
                || is_adjacent && (line.kind == Kind::Rule || line.text().len() < 4)
        }
    }
}

/// Finds the answer among a prompt's words, and takes the verb that it is offered for.
pub fn chosen(prompt: &str, answer: &str) -> Option<Mode> {
    let (offer, answer) = (Words::of(prompt), Words::of(answer));
    let Some(number) = answer.numbers.first() else {
        return answer.meaning(VERBS).or(answer.meaning(INITIALS));
    };
    let verb_of =
        |word: &Word| VERBS.iter().find(|(_, verbs)| word.is_one_of(verbs)).map(|&(mode, _)| mode);
    let verbs: Vec<Mode> = offer.iter().filter_map(verb_of).collect();
    // The last verbs pair off with the numbers, in "1 to encrypt" and in "encrypt (1)" alike.
    let paired = verbs.get(verbs.len().saturating_sub(offer.numbers.len())..)?;
    paired.get(offer.numbers.iter().position(|offered| offered == number)?).copied()
}
