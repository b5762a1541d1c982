//! What to answer to each of the program's questions.

use itertools::Itertools;

use crate::check::cipher::read::{Label, chosen, label};
use crate::check::cipher::vocabulary::VERBS;
use crate::check::rocket::vocabulary::{Asks, QUESTIONS};
use crate::check::vocabulary::Phrases;
use crate::check::words::Words;
use crate::java::{Reading, Stream};
use crate::logic::cipher::Mode;
use crate::tester::play::dialogue::{answers, is_choice, is_menu};
use crate::tester::play::vocabulary::{NAME, YES_OR_NO};
use crate::tester::play::{Line, Turn};

/// A question's choices stand in its last few lines.
const LINES_OF_A_QUESTION: usize = 6;
/// Where the words are no help, this many choices are made on a route, among this many each.
const MOST_BLIND_CHOICES: usize = 2;
const MOST_BLIND_ANSWERS: usize = 4;

const USUAL_CHOICES: Phrases =
    &["1", "2", "y", "n", "yes", "no", "e", "d", "encrypt", "decrypt", "true", "false"];
/// A line with one of these asks for the message, even if it names both directions.
const MESSAGE_REQUESTS: Phrases = &[
    "enter the",
    "enter a",
    "enter your",
    "type the",
    "type your",
    "what is",
    "what message",
    "message to",
    "message you",
    "text to",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Size,
    Boosters,
    Message,
    Key,
    /// To a menu or another question, with the direction that the question offers it for.
    Choice(String, Option<Mode>),
}

/// The answers to try at a question.
pub struct Options {
    pub answers: Vec<Answer>,
    /// The question was not understood, so they are tried for their place alone.
    pub are_guessed: bool,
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

fn question(turn: &Turn) -> impl Iterator<Item = &Line> {
    turn.said().rev().take(LINES_OF_A_QUESTION)
}

/// Whether an answer stands in the question as a word or a number of its own.
pub fn is_offered(turn: &Turn, answer: &str) -> bool {
    let mut words = question(turn).flat_map(|line| line.text.split(|c: char| !c.is_alphanumeric()));
    !answer.is_empty() && words.any(|word| word.eq_ignore_ascii_case(answer))
}

/// In "1 to encrypt, anything else to decrypt", a verb has no number of its own.
fn pairs_off(offer: &Words) -> bool {
    !matches!((offer.numbers.len(), offer.meanings(VERBS).count()), (4.., _) | (1, 2))
}

fn choices(turn: &Turn) -> impl Iterator<Item = Answer> {
    // "d) Draw" does not offer decrypting.
    let is_named = |mode: &Mode| {
        question(turn).any(|line| {
            line.words().meanings(VERBS).contains(mode) || line.text.contains(")ncrypt")
        })
    };
    let choice = move |text: String| {
        let offers =
            question(turn).filter(|line| is_offered(turn, &text) && pairs_off(line.words()));
        // In "1 to encrypt", the answer on offer is the number and not the verb.
        let mut offers = offers.filter(|line| text.parse::<u8>().is_ok() || !line.has_digits());
        let mode = offers.find_map(|line| chosen(&line.text, &text)).filter(is_named);
        Answer::Choice(text, mode)
    };
    answers(turn, USUAL_CHOICES).into_iter().map(choice)
}

/// The handout's inputs that have not been given yet, and that this read could take.
fn remaining(turn: &Turn, given: &[Answer]) -> impl Iterator<Item = Answer> {
    let takes_text = turn.reading() != Some(Reading::Number);
    let all = [Answer::Size, Answer::Boosters, Answer::Message, Answer::Key].into_iter();
    all.filter(move |answer| !given.contains(answer) && (takes_text || *answer != Answer::Message))
}

pub fn by_words(turn: &Turn, given: &[Answer]) -> Options {
    let prompt = turn.prompt();
    let prompt = prompt.words();
    // Two prompts share a line where the first did not wait.
    let last = turn
        .pieces
        .iter()
        .rfind(|piece| piece.stream != Stream::In && piece.text.contains(char::is_alphabetic));
    let last = last.and_then(|piece| piece.text.trim_end().lines().next_back()).unwrap_or_default();
    let asked = asked_by(last).or_else(|| asked_by(&turn.prompt().text));
    let verbs = prompt.meanings(VERBS).count();
    let offers_choice = match asked {
        _ if prompt.has(YES_OR_NO) => true,
        Some(Answer::Message) if turn.reading() == Some(Reading::Number) => true,
        Some(Answer::Message) if prompt.has(MESSAGE_REQUESTS) => false,
        Some(Answer::Message) => {
            verbs == 2 || verbs == 1 && !prompt.numbers.is_empty() || is_menu(turn)
        }
        Some(_) => is_menu(turn) && !last.trim_start().starts_with(char::is_alphabetic),
        None => verbs > 0 || is_menu(turn) || matches!(label(prompt), Some(Label::Choice(_))),
    };
    // Two numbers that are asked together are read one after the other.
    let asks_both = prompt.meanings(QUESTIONS).count() == 2
        || turn.said().next().is_none() && given.last() == Some(&Answer::Size);
    let next_input = || remaining(turn, given).take(1);
    let (answers, are_guessed) = match asked {
        _ if offers_choice => (choices(turn).collect(), false),
        Some(asked) => (vec![asked], false),
        None if asks_both => (next_input().collect(), false),
        None if is_choice(turn) || prompt.has(NAME) => {
            (next_input().chain(choices(turn).take(3)).collect(), true)
        }
        None => (next_input().chain(choices(turn).take(2)).collect(), true),
    };
    Options { answers, are_guessed }
}

/// Any input in any order, with the rocket's two together.
pub fn blindly(turn: &Turn, given: &[Answer]) -> Options {
    let is_rockets = |answer: &Answer| matches!(answer, Answer::Size | Answer::Boosters);
    let is_on_offer =
        |choice: &Answer| matches!(choice, Answer::Choice(text, _) if is_offered(turn, text));
    let has_room = given.iter().filter(|answer| matches!(answer, Answer::Choice(..))).count()
        < MOST_BLIND_CHOICES;
    let answers = if given.iter().filter(|answer| is_rockets(answer)).count() == 1 {
        remaining(turn, given).filter(is_rockets).collect()
    } else {
        let choices =
            choices(turn).filter(|choice| has_room && is_on_offer(choice)).take(MOST_BLIND_ANSWERS);
        remaining(turn, given).filter(|answer| *answer != Answer::Boosters).chain(choices).collect()
    };
    Options { answers, are_guessed: true }
}
