//! The quiz: it marks the player's own working, and explains a miss.

use super::marks::Marks;
use super::puzzles::{self, Cell, MasterCode, Period, Rules, Time};
use super::step::{Puzzle, Question};
use super::working;
use crate::logic::number::{refuse, whole_in};
use crate::logic::{Refusal, text};

/// No key or code is larger: two names of 200 nines make 3,600.
const LARGEST_ANSWER: u16 = 9999;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    answered: usize,
    missed: Vec<Question>,
    /// Set while the last answer was a miss.
    pub explanation: Option<String>,
}

impl Quiz {
    pub fn question(&self) -> Option<Question> {
        Question::ALL.get(self.answered).copied()
    }

    pub fn has_missed(&self, puzzle: Puzzle) -> bool {
        self.missed.iter().any(|question| question.puzzle() == puzzle)
    }

    /// A first miss gets the working; later ones the answer too, so that nobody is stuck.
    pub fn record(&mut self, question: Question, marked: Marked) {
        self.explanation = match marked {
            Marked::Right => {
                self.answered += 1;
                None
            }
            Marked::Wrong { working, answer } if self.missed.contains(&question) => {
                Some(format!("{working} The answer is: {answer}"))
            }
            Marked::Wrong { working, .. } => {
                self.missed.push(question);
                Some(working)
            }
        };
    }
}

/// How an answer fared. Text that is no answer at all is refused instead, and costs nothing.
pub enum Marked {
    Right,
    Wrong { working: String, answer: String },
}

impl Marked {
    fn compare<T: PartialEq + ToString>(given: T, wanted: T, working: String) -> Self {
        if given == wanted {
            Self::Right
        } else {
            Self::Wrong { working, answer: wanted.to_string() }
        }
    }
}

pub fn mark_key(typed: &str, first: &str, last: &str) -> Result<Marked, Refusal> {
    let given = whole_in(typed, "The key", 0..=LARGEST_ANSWER)?;
    Ok(Marked::compare(given.into(), puzzles::cipher_key(first, last), working::key(first, last)))
}

pub fn mark_pattern(typed: &str, rules: Rules, key: u32) -> Result<Marked, Refusal> {
    let given = Marks::read(typed, rules.cells)?;
    let wrong =
        (1..=rules.cells as u32).zip(given.0).find(|&(number, cell)| cell != Cell::of(number, key));
    Ok(wrong.map_or(Marked::Right, |(number, _)| Marked::Wrong {
        working: working::cell(number, key),
        answer: Marks::of(&rules.pattern(key)).to_string(),
    }))
}

pub fn mark_time(typed: &str, time: Time) -> Result<Marked, Refusal> {
    let allowed = "Write it as HH:MM:SS, with minutes and seconds below 60.";
    let plain = text::plain_line(typed).map_err(|cause| cause.and(allowed))?;
    let given = Time::read(&plain).ok_or_else(|| refuse(typed, "is not a time").and(allowed))?;
    Ok(Marked::compare(given, time, working::time(time)))
}

/// The six messages have six different first words, so the first word is enough.
pub fn mark_message(typed: &str, time: Time) -> Result<Marked, Refusal> {
    let allowed = "Choose one of the six, or type its first word.";
    let line = text::plain_line(typed).map_err(|cause| cause.and(allowed))?;
    let first_word = |text: &str| -> String {
        let letters = text.chars().skip_while(|c| !c.is_ascii_alphabetic());
        letters.take_while(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
    };
    let mut messages = Period::ALL.into_iter().map(Period::message);
    let given = messages
        .find(|message| first_word(message) == first_word(&line))
        .ok_or_else(|| refuse(typed, "is not one of the messages").and(allowed))?;
    Ok(Marked::compare(given, time.message(), working::message(time)))
}

pub fn mark_code(typed: &str, code: MasterCode) -> Result<Marked, Refusal> {
    let given = whole_in(typed, "The master code", 0..=LARGEST_ANSWER)?;
    Ok(Marked::compare(given.into(), code.value(), working::code(code)))
}
