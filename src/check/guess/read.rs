//! Reads each line of a guessing game by itself.

use super::says::{Event, Form, Says};
use super::vocabulary::*;
use crate::check::console::{Kind, Run};
use crate::check::typed::Trailing;
use crate::check::words::Words;
use crate::logic::guessing::Reply;

pub fn events<'a>(run: &Run<'a>) -> Vec<Event<'a>> {
    let mut events: Vec<Event> = Vec::new();
    let mut after_guess = false;
    for &line in &run.lines {
        let (printed, mut said) = read_line(line.text(), after_guess);
        if line.kind == Kind::Debug && !said.contains(&Says::Prompt) {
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
    let whole_line = Words::of(text);
    let is_statistic = whole_line.has(STATISTICS) && !whole_line.numbers.is_empty() && !after_guess;
    if is_statistic || whole_line.ends_with(BOOLEANS) || text.contains('%') && whole_line.has(WON) {
        return (text, vec![Says::Remark]);
    }
    if whole_line.has(PLAY_AGAIN) {
        // The question's own words, such as "if" and "not", would spoil a result before it.
        let statement = text
            .split_inclusive([',', '.', '!'])
            .take_while(|part| !Words::of(part).has(PLAY_AGAIN));
        let statement =
            Some(statement.collect::<String>()).filter(|statement| !statement.is_empty());
        let mut said =
            statements(&statement.map_or(whole_line, |text| Words::of(&text)), after_guess);
        said.push(Says::PlayAgain);
        return (text, said);
    }
    let typed = trailing.and_then(|Trailing { head, number, after_mark }| {
        let words = Words::of(head);
        Some((head, Says::Guess(number, form(&words, &whole_line, after_mark)?), words))
    });
    let (printed, guess, words) = match typed {
        Some((head, guess, words)) => (head, Some(guess), words),
        None => (text, None, whole_line),
    };

    let mut said = statements(&words, after_guess);
    let has_stated = said.iter().any(|says| !matches!(says, Says::Range(..)));
    let is_settled = said.iter().any(settles_its_line) && !words.has(REQUESTS);
    let is_instruction = words.has(INSTRUCTIONS) || words.has(ALLOWANCES);
    let asks = words.has(REQUESTS) || words.has(PROMPTS) && !has_stated && !words.has(COUNTERS);
    let is_prompt = asks
        && !is_settled
        && !words.has(ECHOES)
        && (!is_instruction || text.ends_with([':', '?']));
    let is_plain = text.is_ascii()
        && !words.is_empty()
        && words.iter().all(|word| word.is_one_of(PLAIN_WORDS));
    if !is_settled && !is_plain {
        said.push(Says::Unknown);
    } else if !has_stated && !is_prompt {
        said.push(Says::Remark);
    }
    said.extend(is_prompt.then_some(Says::Prompt));
    said.extend(guess);
    (printed, said)
}

/// Whether a statement leaves no doubt about the rest of its line. "Wrong" may come with a hint
/// in unknown words.
fn settles_its_line(says: &Says) -> bool {
    !matches!(
        says,
        Says::Reply(Reply::Wrong)
            | Says::RoundNumber(_)
            | Says::Intro
            | Says::Range(..)
            | Says::DebugSecret(_)
    )
}

/// `None` where the number at the end of a line is part of what the program says.
fn form(head: &Words, whole_line: &Words, after_mark: bool) -> Option<Form> {
    // In `2 tries left: 5` the count has been given, so the last number is something else.
    let counts_tries = head.ends_with(COUNTERS) && (head.numbers.is_empty() || !after_mark);
    if after_mark && head.has(REQUESTS) && !head.has(ECHOES) && !counts_tries {
        return Some(Form::AfterRequest);
    }
    let is_stated = counts_tries
        || head.ends_with(NUMBERED)
        || !after_mark && (head.ends_with(CONNECTIVES) || whole_line.ends_with(RANGES))
        || secret(whole_line).is_some()
        || !scores(whole_line).is_empty();
    (!is_stated).then_some(if after_mark { Form::AfterMark } else { Form::AfterWord })
}

/// All but prompts and guesses.
fn statements(words: &Words, after_guess: bool) -> Vec<Says> {
    let opens_with_reply = after_guess
        && (words.starts_with(WRONG)
            || words.starts_with(EXCLAMATIONS)
            || FAINT_REPLIES
                .iter()
                .any(|&(reply, cheers)| reply == Reply::Right && words.starts_with(cheers))
            || HINTS.iter().any(|(_, hint)| words.starts_with(hint)));
    let explains = words.has(INSTRUCTIONS) && !words.has(NOT_INSTRUCTIONS) && !opens_with_reply;
    let scores = if explains { Vec::new() } else { scores(words) };
    let is_about_player = words.numbers.is_empty() || words.has(ABOUT_THE_PLAYER);
    let rating = words.meaning(RATINGS).filter(|_| !explains && is_about_player);

    let mut said: Vec<Says> = Vec::new();
    if words.has(INVALID)
        || after_guess && words.has(REFUSALS) && !opens_with_reply && !words.has(COUNTERS)
    {
        said.push(Says::Refusal);
    } else if !explains && rating.is_none() && (scores.is_empty() || opens_with_reply) {
        said.extend(reply(words, after_guess && scores.is_empty()).map(Says::Reply));
    }
    said.extend(secret(words));
    if !explains && scores.is_empty() && rating.is_none() {
        said.extend(outcome(words).map(|won| Says::Outcome { won }));
    }
    said.extend(scores);
    said.extend(rating.map(Says::Rating));
    if said.is_empty() && !words.has(NOT_ROUND_NUMBERS) {
        said.extend(words.whole_in(ROUND_NUMBERS).map(Says::RoundNumber));
    }
    said.extend(words.has(INTROS).then_some(Says::Intro));
    if let [low, high, ..] = words.numbers_from(RANGES) {
        said.extend(low.whole().zip(high.whole()).map(|(low, high)| Says::Range(low, high)));
    }
    said
}

fn reply(words: &Words, after_guess: bool) -> Option<Reply> {
    if words.meanings(HINTS).next().is_some() {
        return words.meaning(HINTS).filter(|_| !words.has(NEGATED_HINTS));
    }
    // "The correct number" is a win only in a sentence about the guess.
    let exclaims = words.starts_with(EXCLAMATIONS) && !words.starts_with(NAMES_THE_SECRET);
    let only_names_secret =
        words.has(NAMES_THE_SECRET) && !exclaims && (!after_guess || words.has(STATES_THE_SECRET));
    let right = words.has(RIGHT) && !only_names_secret;
    if words.has(WRONG) || !exclaims && words.has(NEGATIONS) && (right || after_guess) {
        Some(Reply::Wrong)
    } else if right {
        Some(Reply::Right)
    } else {
        words.meanings(FAINT_REPLIES).next().filter(|_| after_guess)
    }
}

fn outcome(words: &Words) -> Option<bool> {
    match (words.has(WON), words.has(LOST)) {
        _ if words.has(NOT_OUTCOMES) => None,
        (_, true) => Some(false),
        (true, false) => Some(!words.has(NEGATIONS)),
        (false, false) => None,
    }
}

fn secret(words: &Words) -> Option<Says> {
    let is_echo = words.has(ECHOES) && !words.has(NAMES_THE_SECRET) && !words.has(REVEALS);
    let told = words.number_in(SECRETS).filter(|_| !is_echo && !words.has(NOT_SECRETS))?;
    Some(if words.has(DEBUGGING) { Says::DebugSecret(told) } else { Says::Secret(told) })
}

/// The counts of rounds won and lost.
fn scores(words: &Words) -> Vec<Says> {
    if words.numbers.is_empty() || words.has(COUNTERS) || words.has(NOT_SCORES) {
        return Vec::new();
    }
    let is_number_first = !words.ends_with_number() && !words.has(ROUND_RESULTS);
    let before = |phrases| words.whole_in(phrases).filter(|_| is_number_first);
    let wins = before(WINS_BEFORE_WORD)
        .or_else(|| words.whole_in(WINS_AFTER_WORD))
        .or_else(|| words.whole_in(FRACTIONS).filter(|_| words.has(RIGHT) || words.has(YOU_GOT)));
    let out_of =
        words.whole_in(OUT_OF).or_else(|| words.whole_in(OF).filter(|_| !words.has(ROUND_OF)));
    let losses = before(LOSSES_BEFORE_WORD).or_else(|| words.whole_in(LOSSES_AFTER_WORD));
    wins.map(|wins| Says::Wins { wins, out_of })
        .into_iter()
        .chain(losses.map(Says::Losses))
        .collect()
}
