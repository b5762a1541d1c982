//! The quiz's questions, and what a miss is told.

use super::EscapeRoom;
use super::marks::Marks;
use super::puzzles::{self, Cell, MESSAGES, MasterCode, Time};
use crate::logic::Refusal;
use crate::logic::number::{refuse, whole_in};
use crate::logic::text::{self, joined};

/// No key or code is larger: two names of 200 nines make 3,600.
const LARGEST_ANSWER: u16 = 9999;

/// In the order asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Question {
    Key,
    Pattern,
    Time,
    Message,
    Code,
}

const QUESTIONS: [Question; 5] =
    [Question::Key, Question::Pattern, Question::Time, Question::Message, Question::Code];

/// A wrong answer: the rule on the player's own numbers, and the right answer.
pub struct Mistake {
    working: String,
    answer: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    answered: usize,
    missed: [bool; QUESTIONS.len()],
    /// Set while the last answer was a miss.
    pub explanation: Option<String>,
}

impl Quiz {
    pub fn question(&self) -> Option<Question> {
        QUESTIONS.get(self.answered).copied()
    }

    pub fn missed(&self, puzzle: usize) -> bool {
        QUESTIONS
            .iter()
            .zip(self.missed)
            .any(|(question, missed)| missed && question.puzzle() == puzzle)
    }

    /// A first miss gets the working; later ones the answer too, so that nobody is stuck.
    pub fn record(&mut self, question: Question, mistake: Option<Mistake>) {
        let missed = &mut self.missed[question as usize];
        self.explanation = mistake.map(|Mistake { working, answer }| {
            if std::mem::replace(missed, true) {
                format!("{working} The answer is: {answer}")
            } else {
                working
            }
        });
        self.answered += usize::from(self.explanation.is_none());
    }
}

impl Question {
    pub fn puzzle(self) -> usize {
        match self {
            Self::Key => 0,
            Self::Pattern => 2,
            Self::Time | Self::Message => 3,
            Self::Code => 4,
        }
    }

    /// `None` for a right answer. Text that is no answer at all is refused and costs nothing.
    pub fn mark(self, typed: &str, room: &EscapeRoom) -> Result<Option<Mistake>, Refusal> {
        let too_early = || Refusal::new("That question is not open yet.");
        let key = room.key().ok_or_else(too_early)?;
        let time = room.time().ok_or_else(too_early);
        let (right, working, answer) = match self {
            Self::Key => {
                let (first, last) = room.both_names().ok_or_else(too_early)?;
                let given = whole_in(typed, "The key", 0..=LARGEST_ANSWER)?;
                (u32::from(given) == key, key_working(first, last), key.to_string())
            }
            Self::Pattern => {
                let (given, wanted) = (typed.parse::<Marks>()?, Marks(puzzles::pattern(key)));
                let wrong = (1..).zip(given.0).find(|&(n, cell)| cell != Cell::of(n, key));
                let working = wrong
                    .map(|(n, _)| format!("{}, so look at that cell again.", Cell::reason(n, key)));
                (given == wanted, working.unwrap_or_default(), wanted.to_string())
            }
            Self::Time => {
                let time = time?;
                (read_time(typed)? == time, time_working(time), time.to_string())
            }
            Self::Message => {
                let time = time?;
                let message = time.message();
                (read_message(typed)? == message, message_working(time), message.to_owned())
            }
            Self::Code => {
                let code = room.master_code().ok_or_else(too_early)?;
                let given = whole_in(typed, "The master code", 0..=LARGEST_ANSWER)?;
                (u32::from(given) == code.value(), code_working(code), code.value().to_string())
            }
        };
        Ok((!right).then_some(Mistake { working, answer }))
    }
}

fn read_time(typed: &str) -> Result<Time, Refusal> {
    let allowed = "Write it as HH:MM:SS, with minutes and seconds below 60.";
    let plain = text::plain_line(typed).map_err(|cause| cause.and(allowed))?;
    Time::read(&plain).ok_or_else(|| refuse(typed, "is not a time").and(allowed))
}

/// A message is known by the word that only it has.
fn read_message(typed: &str) -> Result<&'static str, Refusal> {
    let allowed = "Choose one of the six, or type its first word.";
    let line = text::plain_line(typed).map_err(|cause| cause.and(allowed))?;
    let first_word = |text: &str| -> String {
        let letters = text.chars().skip_while(|c| !c.is_ascii_alphabetic());
        letters.take_while(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
    };
    let chosen = MESSAGES.into_iter().find(|message| first_word(message) == first_word(&line));
    chosen.ok_or_else(|| refuse(typed, "is not one of the messages").and(allowed))
}

pub fn key_working(first: &str, last: &str) -> String {
    let digits = joined(puzzles::digits(first, last), " + ");
    if digits.is_empty() {
        let (first, last) = (puzzles::name_length(first, ""), puzzles::name_length("", last));
        format!("The names have no digit, so the key is their length: {first} + {last}.")
    } else {
        format!(
            "The key adds up the single digits in both names: {}.",
            text::shortened(&digits, 80)
        )
    }
}

pub fn time_working(time: Time) -> String {
    let seconds = time.seconds;
    format!(
        "The average's integer part, cut and not rounded, is {seconds} seconds; an hour is 3600 of them and a minute 60."
    )
}

pub fn message_working(time: Time) -> String {
    if time.seconds < 0 {
        return format!("{time} is negative, so it is no hour of the day.");
    }
    format!(
        "The hour of {time} is {}: 0 is midnight, 1–5 dawn, 6–11 morning, 12–17 afternoon, 18–23 evening and any other an anomaly.",
        time.hours()
    )
}

pub fn code_working(code: MasterCode) -> String {
    let [last, first, buzzes] = code.factors;
    format!(
        "The code is the key's last digit ({last}) × the average's first digit ({first}) × the number of plain BUZZ words ({buzzes})."
    )
}
