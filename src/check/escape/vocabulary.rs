//! What escape rooms print.

use super::says::{NamePart, Sign, Term};
use crate::check::vocabulary::{Phrases, Table};
use crate::logic::escape_room::puzzles::Period;

pub const HEADINGS: Phrases = &["room|puzzle|pattern|master|lock|memory|challenge|final"];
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

pub const VALUE_PROMPTS: Phrases = &["value|values|number|numbers|num|enter|slot"];
pub const NOT_PROMPTS: Phrases = &["whole", "invalid", "entered", "sum", "total", "stored"];
pub const WHAT: Phrases = &["what"];
pub const POSITIONS: Phrases = &["value|number|num|position|slot #", "# st|nd|rd|th"];
pub const ORDINALS: Table<i64> = &[
    (1, &["first"]),
    (2, &["second"]),
    (3, &["third"]),
    (4, &["fourth"]),
    (5, &["fifth"]),
    (6, &["sixth"]),
];
pub const RECALL: Phrases = &[
    "reenter|verification|verify|recall|again|confirm|retype|repeat",
    "re enter",
    "what was|did",
    "at position",
];
/// A line with one of these asks for all the values again, not for one of them.
pub const ALL_VALUES: Phrases = &["all", "values", "numbers"];
pub const QUESTIONS: Phrases = &["enter", "reenter", "what"];
pub const NOT_QUESTIONS: Phrases = &["all", "start"];
pub const AVERAGES: Phrases = &["average", "avg", "mean"];

// The last three puzzles

pub const PATTERN: Phrases = &["pattern"];
pub const MASTER: Phrases = &["master"];
pub const TERMS: Table<Term> = &[
    (Term::LastDigit, &["last digit"]),
    (Term::FirstDigit, &["first digit"]),
    (Term::BuzzCount, &["buzz"]),
    (Term::Code, &["code", "result", "product"]),
];

// What whole lines are read by

pub const SIGNS: Table<Sign> = &[
    (Sign::Verified(true), PASSED),
    (Sign::Verified(false), FAILED),
    (Sign::Message(Period::Midnight), &["midnight escape?"]),
    (Sign::Message(Period::Dawn), &["dawn break|breaks?"]),
    (Sign::Message(Period::Morning), &["morning mission?"]),
    (Sign::Message(Period::Afternoon), &["afternoon adventure?"]),
    (Sign::Message(Period::Evening), &["evening escape?"]),
    (Sign::Message(Period::Anomaly), &["time? anomaly detected?"]),
    (Sign::Escapes(true), ESCAPED),
    (Sign::Escapes(false), DENIED),
    (Sign::Value, VALUES),
    (Sign::Remark, REMARKS),
];
pub const FILLERS: Phrases = &["memory bank? check|test?", "verification|message|sorry|x|times"];
const PASSED: Phrases = &["verified|correct|right|passed|successful|success|confirmed|matches"];
const FAILED: Phrases = &[
    "failed|incorrect|wrong|mismatch|nope value|number|answer?",
    "does|did? not correct|right|match|verified",
    "lets? start|starting|try again|over",
];
const ESCAPED: Phrases = &[
    "escape is|was? successful|success",
    "you|youve? have? successfully? escaped the? room?",
    "you|youre are? free",
    "access granted",
];
const DENIED: Phrases = &[
    "access? denied",
    "you? did|have? not escape|escaped",
    "you? failed to escape",
    "escape is|was? not successful",
    "escape is|was? unsuccessful|failed",
    "trapped",
];
const VALUES: Phrases = &[
    "the|your? generated|secret|final? cipher? key value? is|generated? #",
    "the|your? average|avg|mean value? of? the|your? values|numbers? is? #",
    "the|your? time? lock|code? is|shows|reads? # # #",
    "last|first digit of? the|your? cipher|average|avg? key? is? #",
    "number|count? of? buzz|buzzes count|words? is? # #?",
    "the|your? final|master? code|result|product is? #",
    "the|your? master? code|calculation? is? # x? # x? # #",
];
const REMARKS: Phrases = &[
    "puzzle|step|stage|level|room|part # of? #? complete|solved?",
    "the? master code calculation?",
    "time lock",
    "total? hours|minutes|seconds #",
    "the? master? code is even|odd",
    "congratulations|congrats",
    "well done",
    "better luck next time",
    "total|final? score|points # of? #? points?",
];
