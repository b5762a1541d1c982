//! Reads a lock's prompts, numbers and outcomes.

use super::{Event, Says};
use crate::check::console::{Kind, Run};
use crate::check::words::{Phrases, Trailing, Words, lone_number, only_numbers};
use crate::logic::text::cut;

const POSITIONS: [Phrases; 3] = ["first|st", "second|nd", "third|rd|last|final"];
const REQUESTS: Phrases = "enter|type|input|what|give|turn|choose";
const SUBJECTS: Phrases = "number|num|dial|digit|integer|value";
const NOT_PROMPTS: Phrases = "entered|debug|secret|attempt|attempts|left|is #|was #";
const OPEN: Phrases = "opens|open|opened|unlocked|unlocks|unlock|granted|success";
const SHUT: Phrases = "locked|closed|shut|denied|still close|budge";
const NEGATIONS: Phrases = "not|doesnt|didnt|cant|cannot|wont|isnt|failed|fails|no open|unable|\
    dont|dosent|dosnt|never|false|almost";
const RIGHT: Phrases = "correct|right|fits|close enough|congratulations|congrats";
const WRONG: Phrases = "wrong|incorrect|nope|invalid";

pub fn events<'a>(run: &Run<'a>) -> Vec<Event<'a>> {
    let mut events = Vec::new();
    for (index, &line) in run.lines.iter().enumerate() {
        let answer_follows =
            run.lines.get(index + 1).is_some_and(|next| lone_number(next.text()).is_some());
        if line.kind == Kind::Output {
            read_line(line.text(), answer_follows, &mut |says| events.push(Event { line, says }));
        }
    }
    events
}

fn read_line<'a>(text: &'a str, answer_follows: bool, emit: &mut dyn FnMut(Says<'a>)) {
    let numbers = only_numbers(text);
    if !numbers.is_empty() && !text.contains(':') {
        return numbers.into_iter().map(Says::Number).for_each(emit);
    }
    let words = Words::of(text);
    let result = result(&words);
    if let Some(result) = result {
        emit(result);
    }
    let names_position =
        words.only_one_of(&POSITIONS).is_some() || words.has(SUBJECTS) && text.contains([':', '?']);
    if words.has("your input")
        || !words.has(REQUESTS) && (result.is_some() || !names_position || words.has(NOT_PROMPTS))
    {
        if result.is_none() {
            emit(Says::Unknown);
        }
        return;
    }

    let after_mark = text.rfind([':', '?', '>']).map(|at| cut(text, at + 1));
    let (prompt, typed) = match (after_mark, Trailing::of(text)) {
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
    emit(Says::Prompt(position(&Words::of(prompt)), prompt));
    typed.into_iter().map(Says::Number).for_each(emit);
}

/// Whether a number after these words cannot be the prompt's own, as it is in "Enter number 1".
fn is_whole_prompt(words: &Words) -> bool {
    words.only_one_of(&POSITIONS).is_some() || words.ends_with("a number")
}

fn position(words: &Words) -> Option<usize> {
    words.only_one_of(&POSITIONS).or_else(|| {
        let counted = words.number_in("number #|dial #|digit #|num #")?.whole()?;
        let is_range = words.has("# #|# to") && words.numbers.len() == 2;
        [1, 2, 3].iter().position(|&number| number == counted && !is_range)
    })
}

fn result<'a>(words: &Words) -> Option<Says<'a>> {
    if words.has("invalid|valid|must be") && !words.has("combination") {
        return Some(Says::Refusal);
    }
    let negated = words.has(NEGATIONS);
    let names_combination = words.has("the correct|correct combination is|correct combination was")
        && !words.has("entered the|have the|is the");
    let explains = words.has("if|welcome|checking")
        || !negated && (names_combination || words.has("to open|to unlock|will|enter the"));
    let position = position(words).filter(|_| !words.has(REQUESTS));
    let about_whole = words.has("lock|combination|combo|code") && position.is_none();
    let fits = if words.has(WRONG) || negated && words.has(RIGHT) {
        Some(false)
    } else {
        words.has(RIGHT).then_some(true)
    };
    if explains || words.has("but") {
        None
    } else if words.has(OPEN) {
        Some(Says::Opens(!negated))
    } else if words.has(SHUT) {
        (!words.has("no longer|not locked|not closed")).then_some(Says::Opens(false))
    } else {
        fits.map(|fits| if about_whole { Says::Opens(fits) } else { Says::Fits(position, fits) })
    }
}
