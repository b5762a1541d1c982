//! Reads a lock's prompts, numbers and outcomes.

use super::vocabulary::*;
use crate::check::event;
use crate::check::reading::{Reading, Sign};
use crate::check::typed::{Trailing, lone_number, only_numbers, split_at_last_mark};
use crate::check::vocabulary::{Phrases, Table};
use crate::check::{Kind, Line, Run, Words};
use crate::logic::number::Decimal;

pub type Event<'a> = event::Event<'a, Says>;

/// Positions count from 0. A `Comment` is a "correct" or "wrong", of the number at its position or
/// else of what came last. A `Refusal` turns the last entry down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Says {
    Prompt { position: Option<usize> },
    Number(Decimal),
    Refusal,
    Comment { position: Option<usize>, fits: bool },
    Outcome { opens: bool },
    Unknown,
}

impl Says {
    /// Whether it says that numbers fit, or that they do not.
    pub fn fits(self) -> Option<bool> {
        match self {
            Self::Outcome { opens: fits } | Self::Comment { fits, .. } => Some(fits),
            _ => None,
        }
    }
}

impl Sign for Says {
    const PHRASES: Table<Self> = SIGNS;
    const FILLERS: Phrases = FILLERS;
    const REMARK: Self = Self::Unknown;

    fn contradicts(self, other: Self) -> bool {
        self.fits() != other.fits()
    }
}

/// The `Outcome` or the `Comment` that a line states, if it is plain as a whole.
pub fn plain_claim(words: &Words) -> Option<Says> {
    let reading = words.read();
    claim(words, &reading).filter(|_| reading.is_plain())
}

pub fn events<'a>(run: &Run<'a>) -> Vec<Event<'a>> {
    let mut events = Vec::new();
    for (index, &line) in run.lines.iter().enumerate().filter(|(_, line)| line.kind == Kind::Output)
    {
        let answer_follows =
            run.lines.get(index + 1).is_some_and(|next| lone_number(next.text()).is_some());
        events.extend(read_line(line, answer_follows));
    }
    events
}

pub fn read_line(line: &Line, answer_follows: bool) -> Vec<Event<'_>> {
    let text = line.text();
    let typed = |numbers: Vec<Decimal>| {
        numbers.into_iter().map(|number| Event::new(line, Says::Number(number)))
    };
    if !only_numbers(text).is_empty() && !text.contains(':') {
        return typed(only_numbers(text)).collect();
    }
    let words = Words::of(text);
    let refuses = words.has(REFUSALS) && !words.has(WHOLE_LOCK);
    let result = if refuses { Some(Says::Refusal) } else { claim(&words, &words.read()) };
    let names_position =
        words.meaning(POSITIONS).is_some() || words.has(SUBJECTS) && text.contains([':', '?']);
    let is_bare_prompt = result.is_none() && names_position && !words.has(NOT_PROMPTS);
    if words.has(ECHOES) || !words.has(REQUESTS) && !is_bare_prompt {
        return vec![Event::new(line, result.unwrap_or(Says::Unknown))];
    }

    let (printed, numbers) = match (split_at_last_mark(text), Trailing::of(text)) {
        (Some((head, rest)), _) if !only_numbers(rest).is_empty() && !rest.contains('(') => {
            (head, only_numbers(rest))
        }
        (_, Some(Trailing { head, number, after_mark }))
            if !answer_follows && (after_mark || is_whole_prompt(&Words::of(head))) =>
        {
            (head, vec![number])
        }
        _ => (text, Vec::new()),
    };
    let prompt =
        Event { line, printed, says: Says::Prompt { position: position(&Words::of(printed)) } };
    let result = result.map(|says| Event::new(line, says));
    result.into_iter().chain([prompt]).chain(typed(numbers)).collect()
}

/// Whether a number after these words cannot be the prompt's own, as it is in "Enter number 1".
fn is_whole_prompt(words: &Words) -> bool {
    words.meaning(POSITIONS).is_some() || words.ends_with(PROMPT_ENDINGS)
}

fn position(words: &Words) -> Option<usize> {
    words.meaning(POSITIONS).or_else(|| {
        let counted = words.whole_in(COUNTED_POSITIONS)?;
        let is_range = words.has(RANGES) && words.numbers.len() == 2;
        [1, 2, 3].iter().position(|&number| number == counted && !is_range)
    })
}

fn claim(words: &Words, reading: &Reading<Says>) -> Option<Says> {
    let claims = reading.trusted().map(|(says, _)| says).filter(|says| says.is_claim());
    let position = position(words).filter(|_| !words.has(REQUESTS));
    Some(match claims.max_by_key(|says| matches!(says, Says::Outcome { .. }))? {
        Says::Comment { fits, .. } => Says::Comment { position, fits },
        outcome => outcome,
    })
}
