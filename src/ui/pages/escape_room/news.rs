//! What the escape room says to its player.

use crate::logic::escape_room::memory::MemoryCheck;
use crate::logic::escape_room::puzzles::VALUES;
use crate::logic::escape_room::step::{Puzzle, Question, Step};
use crate::logic::escape_room::{EscapeRoom, MasterCode, Mode, console};
use crate::ui::components::{News, Outcome};

pub fn prompt(step: Step) -> String {
    let question = match step {
        Step::Question(Question::Key) => "What is the cipher key?",
        Step::Question(Question::Pattern) => "Your pattern, or “none”:",
        Step::Question(Question::Time) => "The time, as HH:MM:SS:",
        Step::Question(Question::Message) => "Which message is it?",
        Step::Question(Question::Code) => "What is the master code?",
        _ => return console::prompt(step).unwrap_or_default(),
    };
    question.to_owned()
}

pub fn news(room: &EscapeRoom) -> News {
    match (room.master_code().filter(|_| room.is_over()), room.explanation()) {
        (Some(code), _) => ending(code, room.score()),
        (None, Some(explanation)) => News::Progress(format!("Not quite. {explanation}")),
        (None, None) => News::Progress(progress(room).unwrap_or_default()),
    }
}

fn progress(room: &EscapeRoom) -> Option<String> {
    Some(match room.step() {
        Step::FirstName => {
            "The door is shut. Any name will do, and one with digits is more fun.".into()
        }
        Step::LastName => "And your last name?".into(),
        Step::Value { position: 1 } => match room.bank.checks.last() {
            None => {
                format!("Your key is {}. Now choose six numbers, and remember them.", room.key()?)
            }
            Some(check) => memory_miss(check, room.mode()),
        },
        Step::Value { position } => format!("On to value {position} of {VALUES}."),
        Step::Recall { position } => {
            format!("Your numbers are covered. What was value {position}?")
        }
        Step::Question(Question::Key) => {
            "Add up the digits in your names. If they have none, count their characters.".into()
        }
        Step::Question(Question::Pattern) => format!(
            "The key is {}. Tap a cell once for FIZZ, twice for BUZZ, three times for both. Then press Enter.",
            room.key()?
        ),
        Step::Question(Question::Time) => {
            format!(
                "The pattern is right. Now read the average, {}, as seconds.",
                room.bank.average()?
            )
        }
        Step::Question(Question::Message) => {
            "The time is right. Choose the message for its hour.".into()
        }
        Step::Question(Question::Code) => format!(
            "One lock to go. Your key is {} and your average {}. Multiply the three numbers.",
            room.key()?,
            room.bank.average()?
        ),
        Step::Over => return None,
    })
}

fn memory_miss(check: &MemoryCheck, mode: Mode) -> String {
    let MemoryCheck { position, recalled, .. } = check;
    let cost = match mode {
        Mode::Play => String::new(),
        Mode::Quiz => format!(" That loses this lock's {} points.", Puzzle::MemoryBank.points()),
    };
    format!(
        "Value {position} was {}, not {recalled}.{cost} Enter six numbers again.",
        check.stored()
    )
}

fn ending(code: MasterCode, score: Option<u32>) -> News {
    let (outcome, headline, reason) = match (code.escapes(), code.value()) {
        (true, 0) => {
            (Outcome::Won, "You escaped!", "The master code is 0, and zero is even.".into())
        }
        (true, even) => (Outcome::Won, "You escaped!", format!("The master code {even} is even.")),
        (false, odd) => (
            Outcome::Lost,
            "Access denied",
            format!("The master code {odd} is odd, so the door stays shut."),
        ),
    };
    let more = match (score, outcome) {
        (Some(score), _) => format!(" You scored {score} out of 100."),
        (None, Outcome::Lost) => " Try another name.".to_owned(),
        (None, _) => String::new(),
    };
    News::Ending { outcome, headline: headline.to_owned(), detail: reason + &more }
}
