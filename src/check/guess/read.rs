//! Reads each line of a guessing game by itself.

use std::collections::HashMap;

use super::says::{Event, Form, Says, Sign};
use super::vocabulary::*;
use crate::check::reading::{Clarity, Reading, Sign as _};
use crate::check::typed::{Trailing, ends_in_mark};
use crate::check::{Kind, Run, Words};
use crate::logic::guessing::Reply;
use crate::logic::number::Decimal;

/// The replies, outcomes, secrets, scores, ratings and round numbers that a line states, if it is
/// plain as a whole. A line that only suggests one, such as "Well done", is not.
pub fn plain_claims(words: &Words) -> Option<Vec<Says>> {
    let reading = read(words);
    let said = claims(&reading);
    (reading.is_plain() && (!said.is_empty() || !reading.has_claims())).then_some(said)
}

pub fn events<'a>(run: &Run<'a>) -> Vec<Event<'a>> {
    let mut events: Vec<Event> = Vec::new();
    let mut after_guess = false;
    // A program prints the same few lines over and over, and reading one is costly.
    let mut known = HashMap::new();
    for &line in &run.lines {
        let entry = known.entry((line.text(), after_guess));
        let (printed, mut said) =
            entry.or_insert_with(|| read_line(line.text(), after_guess)).clone();
        let follows_question = events.last().is_some_and(|event| event.says == Says::PlayAgain);
        if follows_question && Words::of(printed).iter().all(|word| word.is_one_of(YES_OR_NO)) {
            said.retain(|says| matches!(says, Says::Guess(..)));
        } else if line.kind == Kind::Debug && !said.contains(&Says::Prompt) {
            said.retain(|says| matches!(says, Says::Secret(_) | Says::DebugSecret(_)));
        }
        for says in said {
            events.push(Event { line, printed, says });
            after_guess = matches!(says, Says::Guess(..)) || after_guess && says == Says::Remark;
        }
    }
    events
}

/// The program's part of the line, and all that the line says.
pub fn read_line(text: &str, after_guess: bool) -> (&str, Vec<Says>) {
    let trailing = Trailing::of(text);
    if let Some(trailing) = trailing.as_ref().filter(|trailing| trailing.is_alone()) {
        return ("", vec![Says::Guess(trailing.number, Form::Alone)]);
    }
    let whole_line = words_of(text);
    // A variable that is printed for debugging: `won = false`.
    if whole_line.ends_with(BOOLEANS) && whole_line.clauses().count() <= 2 {
        return (text, vec![Says::Remark]);
    }
    if Words::of(text).has(PLAY_AGAIN) {
        let mut said = statements(&whole_line, after_guess, true);
        said.retain(|&says| says != Says::Prompt);
        said.push(Says::PlayAgain);
        return (text, said);
    }
    let typed = trailing.and_then(|Trailing { head, number, after_mark }| {
        let words = Words::of(head);
        Some((head, Some(Says::Guess(number, form(&words, &whole_line, after_mark)?)), words))
    });
    let (printed, guess, words) = typed.unwrap_or((text, None, whole_line));
    let mut said = statements(&words, after_guess, ends_in_mark(printed));
    said.extend(guess);
    (printed, said)
}

/// The "no" of a question whether to play again is no reply to a guess.
pub fn words_of(text: &str) -> Words {
    let mut words = Words::of(text);
    if words.has(PLAY_AGAIN) {
        words.remove(YES_OR_NO);
    }
    words
}

/// `None` where the number at the end of a line is part of what the program says.
fn form(head: &Words, whole_line: &Words, after_mark: bool) -> Option<Form> {
    let reading = read(whole_line);
    let ends_in_claim = !reading.has_stray_number
        && matches!(reading.signs.last(), Some((sign, [_, ..])) if sign.is_claim());
    // In `2 tries left: 5` the count has been given, so the last number is something else.
    let counts_tries = head.ends_with(COUNTERS) && (head.numbers.is_empty() || !after_mark);
    let is_request = after_mark && head.has(REQUESTS) && !head.has(ECHOES) && !counts_tries;
    if is_request && !(ends_in_claim && reading.is_plain()) {
        return Some(Form::AfterRequest);
    }
    let is_stated = counts_tries
        || ends_in_claim
        || head.ends_with(NUMBERED)
        || !after_mark && (head.ends_with(CONNECTIVES) || whole_line.ends_with(RANGES));
    (!is_stated).then_some(if after_mark { Form::AfterMark } else { Form::AfterWord })
}

/// All but the guess. A line `waits` if it ends as prompts do.
fn statements(words: &Words, after_guess: bool, waits: bool) -> Vec<Says> {
    let reading = read(words);
    let mut said = claims(&reading);
    let refuses = words.has(INVALID) || after_guess && said.is_empty() && words.has(REFUSALS);
    let is_suggested = said.is_empty() && !refuses;
    if refuses {
        said = vec![Says::Refusal];
    } else if is_suggested {
        said.extend(suggestion(&reading, after_guess));
    }
    // "Oops" alone may be a reply.
    let is_plain = reading.is_plain() && !reading.signs.is_empty();
    let is_sure = refuses || is_plain && (!is_suggested || said.is_empty());
    let has_keyword = words.has(REQUESTS) || words.has(TURNS) && !words.has(COUNTERS);
    let is_prompt = reading.has(Sign::Prompt) && (is_plain || waits)
        || waits && (reading.has(Sign::Retry) || !is_plain && has_keyword)
        || has_keyword && reading.signs.iter().all(|&(sign, _)| sign == Sign::Prompt);

    if let (&[Says::Secret(secret)], true) = (&said[..], words.has(DEBUGGING)) {
        said = vec![Says::DebugSecret(secret)];
    }
    said.extend(words.has(INTROS).then_some(Says::Intro));
    if let [low, high, ..] = words.numbers_from(RANGES) {
        said.extend(low.whole().zip(high.whole()).map(|(low, high)| Says::Range(low, high)));
    }
    if !is_sure {
        said.push(Says::Unknown);
    } else if said.is_empty() && !is_prompt {
        said.push(Says::Remark);
    }
    said.extend(is_prompt.then_some(Says::Prompt));
    said
}

/// Some lines are not plain although their words are known: "10 wins: hacker" may only explain the
/// ratings, and a bare score may count points.
fn read(words: &Words) -> Reading<'_, Sign> {
    let mut reading = words.read();
    let rates = reading.signs.iter().any(|(sign, _)| matches!(sign, Sign::Rating(_)));
    if rates && words.starts_with(&["#"]) || reading.has(Sign::Score) || reading.has(Sign::Reveal) {
        reading.clarity = reading.clarity.min(Clarity::Partial);
    }
    reading
}

fn claims(reading: &Reading<Sign>) -> Vec<Says> {
    let claim = |(sign, numbers): (Sign, &[Decimal])| {
        let whole = |at: usize| numbers.get(at)?.whole();
        Some(match sign {
            Sign::Reply(reply) => Says::Reply(reply),
            Sign::Outcome { won } => Says::Outcome { won },
            Sign::Secret | Sign::Reveal => Says::Secret(*numbers.first()?),
            Sign::Wins | Sign::Score => Says::Wins { wins: whole(0)?, out_of: whole(1) },
            Sign::Losses => Says::Losses(whole(0)?),
            Sign::Rating(rating) => Says::Rating(rating),
            Sign::RoundNumber => Says::RoundNumber(whole(0)?),
            _ => return None,
        })
    };
    let mut said: Vec<Says> = reading.trusted().filter_map(claim).collect();
    // "Round 3: won" does not begin a round.
    if said.len() > 1 {
        said.retain(|says| !matches!(says, Says::RoundNumber(_)));
    }
    said
}

/// What a line that states no result seems to mean.
fn suggestion(reading: &Reading<Sign>, after_guess: bool) -> Vec<Says> {
    let suggested = |(sign, _)| match sign {
        Sign::Cheer if after_guess => Some(Says::Reply(Reply::Right)),
        Sign::Cheer => Some(Says::Outcome { won: true }),
        Sign::Retry if !after_guess => None,
        Sign::Pity | Sign::Retry => Some(Says::Reply(Reply::Wrong)),
        Sign::TriesUsed => Some(Says::Outcome { won: false }),
        _ => None,
    };
    reading.trusted().filter_map(suggested).collect()
}
