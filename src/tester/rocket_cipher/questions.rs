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
/// A question that offers one of these is not answered with a verb.
const OTHER_ANSWERS: Phrases = &["y", "yes", "true", "b"];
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

#[derive(Clone, Copy)]
pub struct Inputs<'m> {
    pub size: u16,
    pub boosters: u16,
    pub message: &'m str,
    pub key: u16,
}

/// What the routes are explored with. Shifting this message by this key needs no wrap.
pub const SAMPLE: Inputs = Inputs { size: 3, boosters: 2, message: "Hijack", key: 4 };

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Size,
    Boosters,
    Message,
    Key,
    /// To a menu or another question, with the direction that the question offers it for.
    Choice(String, Option<Mode>),
}

impl Answer {
    pub fn text(&self, inputs: Inputs) -> String {
        match self {
            Self::Size => inputs.size.to_string(),
            Self::Boosters => inputs.boosters.to_string(),
            Self::Message => inputs.message.to_owned(),
            Self::Key => inputs.key.to_string(),
            Self::Choice(text, _) => text.clone(),
        }
    }

    pub fn is_choice(&self) -> bool {
        matches!(self, Self::Choice(..))
    }

    pub fn is_for_rocket(&self) -> bool {
        matches!(self, Self::Size | Self::Boosters)
    }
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

/// The direction that a question offers this answer for.
fn offered_mode(turn: &Turn, answer: &str) -> Option<Mode> {
    // In "Encrypt? (y/n)" the verb is the question, and no answer to it.
    let is_verb = Words::of(answer).meanings(VERBS).next().is_some();
    let has_other_answers = OTHER_ANSWERS.iter().any(|other| is_offered(turn, other));
    if !is_offered(turn, answer) || is_verb && has_other_answers {
        return None;
    }
    // In "1 to encrypt", the answer on offer is the number and not the verb.
    let can_offer = |line: &&Line| answer.parse::<u8>().is_ok() || !line.has_digits();
    let mut offers = question(turn).filter(can_offer).filter(|line| pairs_off(line.words()));
    let mode = offers.find_map(|line| chosen(&line.text, answer))?;
    // "d) Draw" does not offer decrypting.
    let names_mode = |line: &Line| line.words().meanings(VERBS).contains(&mode);
    question(turn).any(|line| names_mode(line) || line.text.contains(")ncrypt")).then_some(mode)
}

fn choices(turn: &Turn) -> impl Iterator<Item = Answer> {
    let choice = |text: String| Answer::Choice(text.clone(), offered_mode(turn, &text));
    answers(turn, USUAL_CHOICES).into_iter().map(choice)
}

/// The handout's inputs that have not been given yet, and that this read could take.
fn remaining(turn: &Turn, given: &[Answer]) -> impl Iterator<Item = Answer> {
    let takes_text = turn.reading() != Some(Reading::Number);
    let all = [Answer::Size, Answer::Boosters, Answer::Message, Answer::Key].into_iter();
    all.filter(move |answer| !given.contains(answer) && (takes_text || *answer != Answer::Message))
}

/// Two prompts share a line where the first did not wait, and this is the second.
fn last_request(turn: &Turn) -> &str {
    let printed = turn.pieces.iter().filter(|piece| piece.stream != Stream::In);
    let last = printed.map(|piece| &piece.text).rfind(|text| text.contains(char::is_alphabetic));
    last.and_then(|text| text.trim_end().lines().next_back()).unwrap_or_default()
}

/// Whether a question offers a choice, even if its words seem to ask for an input.
fn offers_choice(turn: &Turn, asked: Option<&Answer>) -> bool {
    let prompt = turn.prompt();
    let (words, verbs) = (prompt.words(), prompt.words().meanings(VERBS).count());
    match asked {
        _ if words.has(YES_OR_NO) => true,
        Some(Answer::Message) if turn.reading() == Some(Reading::Number) => true,
        Some(Answer::Message) if words.has(MESSAGE_REQUESTS) => false,
        Some(Answer::Message) => verbs == 2 || verbs == 1 && prompt.has_digits() || is_menu(turn),
        Some(_) => {
            is_menu(turn) && !last_request(turn).trim_start().starts_with(char::is_alphabetic)
        }
        None => verbs > 0 || is_menu(turn) || matches!(label(words), Some(Label::Choice(_))),
    }
}

pub fn by_words(turn: &Turn, given: &[Answer]) -> Options {
    let asked = asked_by(last_request(turn)).or_else(|| asked_by(&turn.prompt().text));
    // Two numbers that are asked together are read one after the other.
    let asks_both = turn.prompt().words().meanings(QUESTIONS).count() == 2
        || turn.said().next().is_none() && given.last() == Some(&Answer::Size);
    let next_input = remaining(turn, given).take(1);
    let (answers, are_guessed) = match asked {
        _ if offers_choice(turn, asked.as_ref()) => (choices(turn).collect(), false),
        Some(asked) => (vec![asked], false),
        None if asks_both => (next_input.collect(), false),
        None => {
            let tries = if is_choice(turn) || turn.prompt_has(NAME) { 3 } else { 2 };
            (next_input.chain(choices(turn).take(tries)).collect(), true)
        }
    };
    Options { answers, are_guessed }
}

/// Any input in any order, with the rocket's two together.
pub fn blindly(turn: &Turn, given: &[Answer]) -> Options {
    let count =
        |is_kind: fn(&Answer) -> bool| given.iter().filter(|answer| is_kind(answer)).count();
    let mut answers = remaining(turn, given).collect_vec();
    if count(Answer::is_for_rocket) == 1 {
        answers.retain(Answer::is_for_rocket);
    } else {
        answers.retain(|answer| *answer != Answer::Boosters);
        if count(Answer::is_choice) < MOST_BLIND_CHOICES {
            let offered = choices(turn).filter(|choice| is_offered(turn, &choice.text(SAMPLE)));
            answers.extend(offered.take(MOST_BLIND_ANSWERS));
        }
    }
    Options { answers, are_guessed: true }
}
