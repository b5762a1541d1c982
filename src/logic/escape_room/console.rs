//! What the escape room prints.

use super::puzzles::{self, Average, MasterCode, Time};
use super::{EscapeRoom, Question, Step};
use crate::logic::number::Decimal;

pub const TITLE: &str = "=== DIGITAL ESCAPE ROOM ===";
pub const NAME_PROMPTS: [&str; 2] = ["Enter your first name:", "Enter your last name:"];
pub const KEY_LABEL: &str = "Cipher key generated:";
pub const FAILED: &str = "✗ Memory check failed. Start again.";
pub const VERIFIED: &str = "✓ Memory verified! Average:";
pub const PATTERN_HEADING: &str = "Pattern Lock Sequence:";
pub const TIME_LABEL: &str = "Time Lock:";
pub const CODE_HEADING: &str = "Master Code Calculation:";
/// Stands for every value while the memory question is open.
pub const HIDDEN: &str = "•••";

pub fn value_prompt(position: usize) -> String {
    format!("Enter memory bank value {position}:")
}

pub fn recall_prompt(position: usize) -> String {
    format!("Verification: Re-enter value {position}:")
}

pub fn outcome(escapes: bool) -> &'static str {
    if escapes { "🔓 ESCAPE SUCCESSFUL!" } else { "🔒 ACCESS DENIED - Try again!" }
}

/// The run so far. In a quiz it stops before the line that would answer the open question.
pub fn transcript(room: &EscapeRoom) -> String {
    let step = room.step();
    let mut run = format!("{TITLE}\n");
    for (prompt, name) in NAME_PROMPTS.iter().zip(&room.names) {
        run += &format!("{prompt} {name}\n");
    }
    if let Some(key) = room.key().filter(|_| room.has_answered(Question::Key)) {
        run += &format!("{KEY_LABEL} {key}\n\n");
        run += &memory_bank(room, matches!(step, Step::Recall(_)));
        if let Some(average) = room.average() {
            run += &results(room, key, average);
        }
    }
    if let Some(prompt) = step.console_prompt() {
        run += &format!("{prompt} ");
    }
    run
}

fn memory_bank(room: &EscapeRoom, hide: bool) -> String {
    let show = |value: &Decimal| if hide { HIDDEN.to_owned() } else { value.to_string() };
    let values = |values: &[Decimal]| -> String {
        let line = |(position, value)| format!("{} {}\n", value_prompt(position), show(value));
        (1..).zip(values).map(line).collect()
    };
    let mut run = String::new();
    for check in &room.checks {
        run += &values(&check.values);
        run += &format!("{} {}\n", recall_prompt(check.position), show(&check.recalled));
        if !check.passed() {
            run += &format!("{FAILED}\n\n");
        }
    }
    run + &values(&room.values)
}

fn results(room: &EscapeRoom, key: u32, average: Average) -> String {
    let pattern = puzzles::pattern_line(&puzzles::pattern(key));
    let time = Time { seconds: average.integer_part() };
    let code = MasterCode::of(key, average);
    let sections = [
        (Question::Pattern, format!("\n{PATTERN_HEADING}\n{pattern}\n")),
        (Question::Time, format!("\n{TIME_LABEL} {time}\n")),
        (Question::Message, format!("{}\n", time.message())),
        (Question::Code, format!("\n{CODE_HEADING}\n{code}\n{}\n", outcome(code.escapes()))),
    ];
    let mut run = format!("{VERIFIED} {average}\n");
    for (question, lines) in &sections {
        if room.has_answered(*question) {
            run += lines;
        }
    }
    run
}
