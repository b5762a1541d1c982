//! What locks print.

use crate::check::vocabulary::{Phrases, Table};

/// Each position of the combination, from 0.
pub const POSITIONS: Table<usize> =
    &[(0, &["first", "st"]), (1, &["second", "nd"]), (2, &["third", "rd", "last", "final"])];
pub const COUNTED_POSITIONS: Phrases = &["number #", "dial #", "digit #", "num #"];
pub const RANGES: Phrases = &["# #", "# to"];

pub const REQUESTS: Phrases = &["enter", "type", "input", "what", "give", "turn", "choose"];
pub const SUBJECTS: Phrases = &["number", "num", "dial", "digit", "integer", "value"];
pub const NOT_PROMPTS: Phrases =
    &["entered", "debug", "secret", "attempt", "attempts", "left", "is #", "was #"];
pub const ECHOES: Phrases = &["your input"];
/// A prompt that ends so has no number of its own.
pub const PROMPT_ENDINGS: Phrases = &["a number"];

pub const OPEN: Phrases = &[
    "opens", "open", "opened", "unlocked", "unlocks", "unlock", "granted", "success", "youre in",
    "cracked",
];
pub const SHUT: Phrases = &["locked", "closed", "shut", "denied", "still close", "budge", "stuck"];
pub const NO_LONGER_SHUT: Phrases = &["no longer", "not locked", "not closed"];
pub const NEGATIONS: Phrases = &[
    "not", "doesnt", "didnt", "cant", "cannot", "wont", "isnt", "failed", "fails", "no open",
    "unable", "dont", "dosent", "dosnt", "never", "false", "almost",
];
pub const RIGHT: Phrases =
    &["correct", "right", "fits", "close enough", "congratulations", "congrats"];
pub const WRONG: Phrases = &["wrong", "incorrect", "nope", "invalid"];
pub const REFUSALS: Phrases = &["invalid", "valid", "must be"];
pub const WHOLE_LOCK: Phrases = &["lock", "combination", "combo", "code"];
pub const COMBINATION: Phrases = &["combination"];

/// Lines that speak of opening, and are no outcome.
pub const EXPLANATIONS: Phrases = &["if", "welcome", "checking", "but"];
pub const INSTRUCTIONS: Phrases = &["to open", "to unlock", "will", "enter the"];
pub const REVEALS: Phrases = &["the correct", "correct combination is", "correct combination was"];
pub const NOT_REVEALS: Phrases = &["entered the", "have the", "is the"];
