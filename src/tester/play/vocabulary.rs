//! The words that show the way through a program's dialogue. They never accuse it.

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
pub const NOT_PAUSES: Phrases = &["or", "and press", "then press", "submit", "confirm"];
/// With one of these, even "then press Enter" is only a pause.
pub const MEMORISE: Phrases = &["memorize", "memorise", "remember them", "ready"];

pub const YES_OR_NO: Phrases = &["y n", "yes no", "yes or no", "y or n", "for yes", "# yes"];
/// Questions that stand before an exercise, or between its parts.
pub const CHOICES: Phrases = &[
    "ready",
    "choice",
    "option",
    "menu",
    "to start",
    "to begin",
    "to play",
    "want to",
    "would you",
];
pub const NAME: Phrases = &["name"];

/// Tried in this order at a question that has no other clue.
pub const AGREEING: Phrases = &["1", "y", "yes", "Y"];
pub const DECLINING: Phrases = &["n", "no", "0", "q", "quit", "exit", "-1", "false", "N", "Q"];
