//! The words that show the way through a program's dialogue. Those of its results are in `check`.

use crate::check::vocabulary::Phrases;

pub const PAUSES: Phrases = &[
    "press enter to",
    "hit enter to",
    "press return to",
    "enter to continue",
    "enter key to",
    "any key",
    "press enter for",
    "press enter when you are ready",
    "press enter when ready",
];
/// A sentence that begins so is a pause too.
pub const PRESSES: Phrases =
    &["press enter", "hit enter", "press return", "please press enter", "press the enter"];
/// With one of these, a line that speaks of Enter is a real question.
pub const LEAVING: Phrases = &["or", "and press", "then press", "submit", "confirm"];

/// Questions that stand between the start of a program and its exercise.
pub const PRELIMINARIES: Phrases = &[
    "name",
    "y n",
    "yes no",
    "yes or no",
    "ready",
    "choice",
    "option",
    "select",
    "menu",
    "to start",
    "to begin",
    "to play",
    "want",
    "would you",
];

/// Tried in this order at a question that has no other clue.
pub const AGREEING: Phrases = &["1", "y", "yes"];
pub const DECLINING: Phrases = &["n", "no", "0", "q", "quit", "exit", "-1", "false", "N", "Q"];

pub const CIPHER_CHOICES: Phrases =
    &["1", "2", "y", "n", "yes", "no", "e", "d", "encrypt", "decrypt", "true", "false"];
/// A line with one of these asks for the message, even if it names both directions.
pub const MESSAGE_REQUESTS: Phrases = &[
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
/// With one of these, even "then press Enter" is only a pause.
pub const MEMORISE: Phrases = &["memorize", "memorise", "remember them", "ready"];
pub const YES_OR_NO: Phrases = &["y n", "yes no", "yes or no", "y or n"];
pub const AGAIN: Phrases = &["again", "retry", "restart", "another", "over", "quit", "exit"];

/// A count of wins with one of these is not the score.
pub const STREAKS: Phrases = &["in a row", "streak"];
pub const HANDOUT_OUTCOMES: Phrases = &["escape successful", "access denied"];
pub const TIMES: Phrases = &["x", "times"];
