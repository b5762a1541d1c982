//! What the escape room prints.

use super::memory::MemoryBank;
use super::puzzles::{self, Average, Rules, Time};
use super::step::{Question, Step};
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

/// The console asks none of the quiz's questions.
pub fn prompt(step: Step) -> Option<String> {
    let [first_name, last_name] = NAME_PROMPTS;
    match step {
        Step::FirstName => Some(first_name.to_owned()),
        Step::LastName => Some(last_name.to_owned()),
        Step::Value { position } => Some(value_prompt(position)),
        Step::Recall { position } => Some(recall_prompt(position)),
        Step::Question(_) | Step::Over => None,
    }
}

pub fn names(names: &[String]) -> String {
    NAME_PROMPTS.iter().zip(names).map(|(prompt, name)| format!("{prompt} {name}\n")).collect()
}

pub fn memory_bank(bank: &MemoryBank) -> String {
    let hide = matches!(bank.step(), Step::Recall { .. });
    let show = |value: &Decimal| if hide { HIDDEN.to_owned() } else { value.to_string() };
    let values = |values: &[Decimal]| -> String {
        let line = |(position, value)| format!("{} {}\n", value_prompt(position), show(value));
        (1..).zip(values).map(line).collect()
    };
    let mut run = String::new();
    for check in &bank.checks {
        run += &values(&check.values);
        run += &format!("{} {}\n", recall_prompt(check.position), show(&check.recalled));
        if !check.passed() {
            run += &format!("{FAILED}\n\n");
        }
    }
    run + &values(&bank.values)
}

/// The lines after the average, each with the quiz's question that it answers.
pub fn results(rules: Rules, key: u32, average: Average) -> [(Question, String); 4] {
    let pattern = puzzles::pattern_line(&rules.pattern(key));
    let time = Time::of(average);
    let code = rules.master_code(key, average);
    [
        (Question::Pattern, format!("\n{PATTERN_HEADING}\n{pattern}\n")),
        (Question::Time, format!("\n{TIME_LABEL} {time}\n")),
        (Question::Message, format!("{}\n", time.message())),
        (Question::Code, format!("\n{CODE_HEADING}\n{code}\n{}\n", outcome(code.escapes()))),
    ]
}
