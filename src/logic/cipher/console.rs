//! What the cipher prints.

use super::key::Key;
use super::shift::{Mode, shift};
use crate::logic::text::split_after;

pub const MESSAGE_PROMPT: &str = "What is your message?";
pub const KEY_PROMPT: &str = "What is your key?";
pub const MODE_PROMPT: &str = "type 1 for encrypt or 2 for decrypt?";
/// Stands in a transcript for text that a console would not take as one answer.
pub const LEFT_OUT: &str = "[left out: several lines, or over 10,000 characters]";
const TRANSCRIPT_LIMIT: usize = 10_000;

pub fn result_label(mode: Mode) -> &'static str {
    match mode {
        Mode::Encrypt => "Your message encrypted is:",
        Mode::Decrypt => "Your message decrypted is:",
    }
}

/// The console run while it waits for the key.
pub fn transcript_before_key(message: &str) -> String {
    match message {
        "" => format!("{MESSAGE_PROMPT}\n"),
        _ if is_one_answer(message) => format!("{MESSAGE_PROMPT}\n{message}\n{KEY_PROMPT}\n"),
        _ => transcript_before_key(LEFT_OUT),
    }
}

/// The console run for this message. With no message yet, it is the waiting prompt.
pub fn transcript(message: &str, key: &Key, mode: Mode) -> String {
    let start = transcript_before_key(message);
    if message.is_empty() {
        return start;
    }
    let result =
        if is_one_answer(message) { shift(message, key, mode) } else { LEFT_OUT.to_owned() };
    let choice = if mode == Mode::Encrypt { 1 } else { 2 };
    format!("{start}{key}\n{MODE_PROMPT}\n{choice}\n{} {result}\n", result_label(mode))
}

fn is_one_answer(message: &str) -> bool {
    let (head, rest) = split_after(message, TRANSCRIPT_LIMIT);
    rest.is_empty() && !head.contains('\n')
}
