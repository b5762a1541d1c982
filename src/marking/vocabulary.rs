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

pub const TIMES: Phrases = &["x", "times"];
