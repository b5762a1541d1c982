//! The words that all exercises share: those that tell them apart, and those that are often misspelt.
//!
//! In every vocabulary, a phrase is whole lower-case words with single spaces between them and no
//! apostrophes, and `#` stands for a number.

use super::exercise::Family;

pub type Phrases = &'static [&'static str];
/// Meanings, each with the phrases that have it.
pub type Table<T> = &'static [(T, Phrases)];

/// A line counts for the first of these that it has: the escape room has locks and a cipher of its
/// own, and a guess may be the second or third too.
pub const CLUES: Table<Family> = &[
    (
        Family::Escape,
        &["escape", "cipher key", "memory", "buzz", "first name", "last name", "average"],
    ),
    (
        Family::RocketCipher,
        &["rocket", "boosters", "message", "key", "encrypt", "decrypt", "encrypted", "decrypted"],
    ),
    (
        Family::Lock,
        &["lock", "locker", "locked", "unlocked", "combination", "dial", "opened", "granted"],
    ),
    (Family::Guess, &["guess", "thinking", "hot", "warm", "cold", "round", "try #", "tries"]),
    (Family::Lock, &["first", "second", "third", "st", "nd", "rd"]),
    (Family::Guess, &["wrong", "right", "win", "won", "winner", "lost", "missed", "failed"]),
];

/// A value that is still being worked out is no result.
pub const UNFINISHED: Phrases = &["so far", "partial", "current"];

/// The words that decide what a line means. A near miss is also read as the word itself.
pub const SPELLINGS: Phrases = &[
    "right",
    "wrong",
    "correct",
    "incorrect",
    "guess",
    "number",
    "round",
    "rounds",
    "thinking",
    "amateur",
    "advanced",
    "professional",
    "hacker",
    "congratulations",
    "first",
    "second",
    "third",
    "enter",
    "opens",
    "combination",
    "boosters",
    "message",
    "encrypt",
    "decrypt",
    "encrypted",
    "decrypted",
    "cipher",
    "average",
    "verified",
    "verification",
    "midnight",
    "morning",
    "afternoon",
    "evening",
    "anomaly",
    "successful",
    "denied",
    "warm",
    "cold",
];
/// Real words that are a near miss of one of those.
pub const NOT_TYPOS: Phrases =
    &["open", "correctly", "advance", "defied", "thanking", "encrypts", "decrypts"];
