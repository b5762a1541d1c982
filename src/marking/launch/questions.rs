//! What to answer to each of the program's questions.

use itertools::Itertools;

use crate::check::cipher::read::{Label, chosen, label};
use crate::check::cipher::vocabulary::VERBS;
use crate::check::rocket::vocabulary::{Asks, QUESTIONS};
use crate::check::words::Words;
use crate::java::{Reading, Stream};
use crate::logic::cipher::Mode;
use crate::marking::dialogue::{answers, is_menu};
use crate::marking::play::Play;
use crate::marking::turn::Turn;
use crate::marking::vocabulary::{CIPHER_CHOICES, MESSAGE_REQUESTS, PRELIMINARIES, YES_OR_NO};

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Size,
    Boosters,
    Message,
    Key,
    /// To a menu or another question, with the direction that the question offers it for.
    Fixed(String, Option<Mode>),
}

/// What a text asks for, by its words.
pub fn asked_by(text: &str) -> Option<Answer> {
    let words = Words::of(text);
    match (words.meanings(QUESTIONS).collect_vec().as_slice(), label(&words)) {
        (_, Some(Label::Key)) => Some(Answer::Key),
        ([Asks::Size], _) => Some(Answer::Size),
        ([Asks::Boosters], _) => Some(Answer::Boosters),
        (_, Some(Label::Message)) => Some(Answer::Message),
        _ => None,
    }
}

/// Whether an answer stands in the question as a word or a number of its own.
pub fn is_offered(turn: &Turn, answer: &str) -> bool {
    let mut words =
        turn.said().rev().take(6).flat_map(|line| line.text.split(|c: char| !c.is_alphanumeric()));
    !answer.is_empty() && words.any(|word| word.eq_ignore_ascii_case(answer))
}

/// In "1 to encrypt, anything else to decrypt", a verb has no number of its own.
fn pairs_off(offer: &Words) -> bool {
    !matches!((offer.numbers.len(), offer.meanings(VERBS).count()), (4.., _) | (1, 2))
}

fn choices(play: &Play) -> impl Iterator<Item = Answer> {
    let choice = |text: String| {
        let lines = play.turn.said().rev().take(6).filter(|_| is_offered(&play.turn, &text));
        let mode = lines
            .filter(|line| pairs_off(&Words::of(&line.text)))
            .find_map(|line| chosen(&line.text, &text));
        // In "1 to encrypt", the answer on offer is the number and not the verb.
        let offers_numbers =
            text.parse::<u8>().is_err() && Words::of(play.turn.prompt()).has(&["#"]);
        // "d) Draw" does not offer decrypting.
        let is_named = |mode: &Mode| {
            play.turn.said().any(|it| {
                Words::of(&it.text).meanings(VERBS).contains(mode) || it.text.contains(")ncrypt")
            })
        };
        Answer::Fixed(text, mode.filter(|mode| is_named(mode) && !offers_numbers))
    };
    answers(play, CIPHER_CHOICES).into_iter().map(choice)
}

/// The handout's inputs that have not been given yet, and that this read could take.
fn remaining(turn: &Turn, given: &[Answer]) -> impl Iterator<Item = Answer> {
    let takes_text = turn.reading() != Some(Reading::Number);
    let all = [Answer::Size, Answer::Boosters, Answer::Message, Answer::Key].into_iter();
    all.filter(move |answer| !given.contains(answer) && (takes_text || *answer != Answer::Message))
}

pub fn by_words(play: &Play, given: &[Answer]) -> (Vec<Answer>, bool) {
    let (turn, prompt) = (&play.turn, Words::of(play.turn.prompt()));
    // Two prompts share a line where the first did not wait.
    let last = turn
        .pieces
        .iter()
        .rfind(|it| it.stream != Stream::In && it.text.contains(char::is_alphabetic));
    let last = last.and_then(|piece| piece.text.trim_end().lines().next_back()).unwrap_or_default();
    let asked = asked_by(last).or(asked_by(turn.prompt()));
    let verbs = prompt.meanings(VERBS).count();
    let is_choice = match asked {
        _ if prompt.has(YES_OR_NO) => true,
        Some(Answer::Message) if turn.reading() == Some(Reading::Number) => true,
        Some(Answer::Message) if prompt.has(MESSAGE_REQUESTS) => false,
        Some(Answer::Message) => {
            verbs == 2 || verbs == 1 && !prompt.numbers.is_empty() || is_menu(turn)
        }
        Some(_) => is_menu(turn) && !last.trim_start().starts_with(char::is_alphabetic),
        None => verbs > 0 || is_menu(turn) || matches!(label(&prompt), Some(Label::Choice(_))),
    };
    let is_second = turn.said().next().is_none() && given.last() == Some(&Answer::Size);
    match asked {
        _ if is_choice => (choices(play).collect(), false),
        Some(asked) => (vec![asked], false),
        // Two numbers that are asked together are read one after the other.
        None if is_second || prompt.meanings(QUESTIONS).count() == 2 => {
            (remaining(turn, given).take(1).collect(), false)
        }
        None => {
            let agreeing = choices(play).take(if prompt.has(PRELIMINARIES) { 3 } else { 2 });
            (remaining(turn, given).take(1).chain(agreeing).collect(), true)
        }
    }
}

/// Any input in any order, with the rocket's two together, and at most two choices.
pub fn blindly(play: &Play, given: &[Answer]) -> (Vec<Answer>, bool) {
    let turn = &play.turn;
    let is_rockets = |answer: &Answer| matches!(answer, Answer::Size | Answer::Boosters);
    if given.iter().filter(|it| is_rockets(it)).count() == 1 {
        return (remaining(turn, given).filter(is_rockets).collect(), true);
    }
    let is_likely = |choice: &Answer| matches!(choice, Answer::Fixed(text, _) if is_offered(turn, text) && text.len() <= 7);
    let has_room = given.iter().filter(|it| matches!(it, Answer::Fixed(..))).count() < 2;
    let choices = choices(play).filter(|it| has_room && is_likely(it)).take(4);
    (remaining(turn, given).filter(|it| *it != Answer::Boosters).chain(choices).collect(), true)
}
