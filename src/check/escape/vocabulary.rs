//! What escape rooms print.

use super::says::{NamePart, Term};
use crate::check::vocabulary::{Phrases, Table};
use crate::logic::escape_room::puzzles::Period;

pub const HEADINGS: Phrases =
    &["room", "puzzle", "pattern", "master", "lock", "memory", "challenge", "final"];
pub const TITLES: Phrases = &["escape room"];

// The name cipher

pub const NAMES: Phrases = &["name", "surname", "firstname", "lastname"];
pub const NOT_NAME_PROMPTS: Phrases = &["cipher", "puzzle", "key", "length"];
pub const NAME_PARTS: Table<NamePart> = &[
    (NamePart::First, &["first", "firstname", "given"]),
    (NamePart::Last, &["last", "lastname", "surname", "family"]),
];
pub const NAME_REQUESTS: Phrases = &["enter", "what", "whats", "your", "full"];
pub const ENTER: Phrases = &["enter", "type"];
pub const KEYS: Phrases = &["key #", "key is #", "generated #"];
/// Of two lines about the key, the one with these words gives it.
pub const FINAL_KEYS: Phrases = &["cipher", "generated", "final"];
pub const KEY: Phrases = &["key"];
pub const PUZZLE: Phrases = &["puzzle"];

// The memory bank

pub const VALUE_PROMPTS: Phrases =
    &["value", "values", "number", "numbers", "num", "enter", "slot"];
pub const NOT_PROMPTS: Phrases = &["whole", "invalid", "entered", "sum", "total", "stored"];
pub const WHAT: Phrases = &["what"];
pub const POSITIONS: Phrases =
    &["value #", "number #", "num #", "position #", "slot #", "# st", "# nd", "# rd", "# th"];
pub const ORDINALS: Table<i64> = &[
    (1, &["first"]),
    (2, &["second"]),
    (3, &["third"]),
    (4, &["fourth"]),
    (5, &["fifth"]),
    (6, &["sixth"]),
];
pub const RECALL: Phrases = &[
    "re enter",
    "reenter",
    "verification",
    "verify",
    "recall",
    "what was",
    "what did",
    "at position",
    "again",
    "confirm",
    "retype",
    "repeat",
];
/// A line with one of these asks for all the values again, not for one of them.
pub const ALL_VALUES: Phrases = &["all", "values", "numbers"];
pub const QUESTIONS: Phrases = &["enter", "reenter", "what"];
pub const NOT_QUESTIONS: Phrases = &["all", "start"];
pub const FAILED: Phrases = &[
    "failed",
    "incorrect",
    "wrong",
    "mismatch",
    "not correct",
    "not right",
    "not match",
    "not verified",
    "start again",
    "start over",
    "try again",
    "nope",
];
pub const PASSED: Phrases = &["verified", "correct", "right", "passed", "successful", "success"];
pub const AVERAGES: Phrases = &["average", "avg", "mean"];

// The last three puzzles

pub const PATTERN: Phrases = &["pattern"];
pub const MESSAGES: Table<Period> = &[
    (Period::Midnight, &["midnight"]),
    (Period::Dawn, &["dawn"]),
    (Period::Morning, &["morning"]),
    (Period::Afternoon, &["afternoon"]),
    (Period::Evening, &["evening"]),
    (Period::Anomaly, &["anomaly"]),
];
pub const MASTER: Phrases = &["master"];
pub const TERMS: Table<Term> = &[
    (Term::LastDigit, &["last digit"]),
    (Term::FirstDigit, &["first digit"]),
    (Term::BuzzCount, &["buzz"]),
    (Term::Code, &["code", "result", "product"]),
];
pub const ESCAPED: Phrases = &["successful", "escaped", "success", "you are free", "youre free"];
pub const DENIED: Phrases = &[
    "denied",
    "not escape",
    "not escaped",
    "not successful",
    "unsuccessful",
    "trapped",
    "escape failed",
];
