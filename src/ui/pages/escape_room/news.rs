//! What the escape room says to its player.

use crate::logic::escape_room::memory::MemoryCheck;
use crate::logic::escape_room::step::{Puzzle, Question, Step};
use crate::logic::escape_room::working::{self, HOURS};
use crate::logic::escape_room::{EscapeRoom, MasterCode, Mode, console};
use crate::logic::text::in_words;
use crate::ui::components::{News, Outcome};

pub fn prompt(step: Step) -> String {
    let question = match step {
        Step::Question(Question::Key) => "What is the cipher key?",
        Step::Question(Question::Pattern) => "Tap or type them, or “none”:",
        Step::Question(Question::Time) => "The time, like 01:02:03:",
        Step::Question(Question::Message) => "Which message is it?",
        Step::Question(Question::Code) => "What is the master code?",
        _ => return console::prompt(step).unwrap_or_default(),
    };
    question.to_owned()
}

pub fn news(room: &EscapeRoom) -> News {
    let failed_check =
        room.bank.checks.last().filter(|_| room.step() == Step::Value { position: 1 });
    match (room.master_code().filter(|_| room.is_over()), room.explanation(), failed_check) {
        (Some(code), ..) => ending(code, room.score()),
        (_, Some(explanation), _) => News::Miss(format!("Not quite. {explanation}")),
        (.., Some(check)) => News::Miss(memory_miss(check, room.mode())),
        _ => News::Progress(progress(room).unwrap_or_default()),
    }
}

fn progress(room: &EscapeRoom) -> Option<String> {
    Some(match room.step() {
        Step::FirstName if room.mode() == Mode::Quiz => {
            "You do the working, and only a right first answer earns points. Start with any name."
                .into()
        }
        Step::FirstName => {
            "The door is shut. Any name will do, and one with digits is more fun.".into()
        }
        Step::LastName => "And your last name?".into(),
        Step::Value { position: 1 } => {
            format!(
                "Your key is {}. Now choose {} numbers, and remember them.",
                room.key()?,
                in_words(room.rules.values)
            )
        }
        Step::Value { position } => format!("On to value {position} of {}.", room.rules.values),
        Step::Recall { position } => {
            format!("Your numbers are covered. What was value {position}?")
        }
        Step::Question(Question::Key) => {
            "Add up the digits in your names. If they have none, count their characters.".into()
        }
        Step::Question(Question::Pattern) => format!(
            "Key {}. Tap once for FIZZ (the key is one of its digits), twice for BUZZ (divisible by the key), three times for both. Then press Enter.",
            room.key()?
        ),
        Step::Question(Question::Time) => format!(
            "Drop the decimals of your average, {}. Write that many seconds as hours:minutes:seconds.",
            working::average(room.bank.average()?)
        ),
        Step::Question(Question::Message) => format!("Hour {HOURS}, and any other an anomaly."),
        Step::Question(Question::Code) => format!(
            "Multiply the last digit of the key ({}), the first digit of the average ({}) and the number of BUZZ words (not FIZZBUZZ).",
            room.key()?,
            working::average(room.bank.average()?)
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
        "Value {position} was {}, not {recalled}.{cost} Enter {} numbers again.",
        check.stored(),
        in_words(check.values.len())
    )
}

fn ending(code: MasterCode, score: Option<u32>) -> News {
    let reason = match code.value() {
        0 => "The master code is 0, and zero is even.".to_owned(),
        even if code.escapes() => format!("The master code {even} is even."),
        odd => format!("The master code {odd} is odd, so the door stays shut."),
    };
    let (outcome, headline) = match (code.escapes(), score) {
        (true, _) => (Outcome::Won, "You escaped!"),
        // An odd code comes from the names and numbers, and is no mistake in the working.
        (false, Some(_)) => (Outcome::Finished, "Quiz finished"),
        (false, None) => (Outcome::Lost, "Access denied"),
    };
    let detail = match (score, outcome) {
        (Some(score), _) => format!("You scored {score} out of 100. {reason}"),
        (None, Outcome::Lost) => format!("{reason} Try another name."),
        (None, _) => format!("Your answers opened the last three locks. {reason}"),
    };
    News::Ending { outcome, headline: headline.to_owned(), detail }
}
