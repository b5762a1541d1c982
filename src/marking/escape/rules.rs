//! What the handout asks of an escape room, puzzle by puzzle.

use crate::logic::escape_room::puzzles::is_keyed_by_length;
use crate::logic::escape_room::step::Puzzle::*;
use crate::marking::report::Rule;

pub const DIGITS: Rule =
    Rule::new("Digits", "The key is the sum of the digits in both names").of(NameCipher);
pub const LENGTH: Rule =
    Rule::new("Length", "With no digits, the key is the length of the name").of(NameCipher);
pub const VALUES: Rule = Rule::new("Six values", "Exactly six values are asked").of(MemoryBank);
pub const POSITIONS: Rule =
    Rule::new("Positions", "Any of the six positions can be asked again, and no other")
        .of(MemoryBank);
pub const CHECK: Rule =
    Rule::new("Memory check", "Only the value at that position passes").of(MemoryBank);
pub const RETRY: Rule = Rule::new("Retry", "After a miss, all six are asked anew").of(MemoryBank);
pub const AVERAGE: Rule =
    Rule::new("Average", "The average is right, with two decimals").of(MemoryBank);
pub const SMALL_KEYS: Rule =
    Rule::new("Keys 2–9", "BUZZ, FIZZ and FIZZBUZZ are right for keys 2 to 9").of(PatternLock);
pub const KEY_ONE: Rule = Rule::new("Key 1", "Key 1 uses the digit rule alone").of(PatternLock);
pub const LARGE_KEYS: Rule =
    Rule::new("Keys from 10", "A key of 10 or more is never a digit").of(PatternLock);
pub const KEY_ZERO: Rule = Rule::new("Key 0", "Key 0 gives a pattern too").of(PatternLock);
pub const TIME: Rule =
    Rule::new("Time", "The average's integer part is shown as HH:MM:SS").of(TimeLock);
pub const MESSAGES: Rule =
    Rule::new("Messages", "Every hour of the day gets its message").of(TimeLock);
pub const ANOMALY: Rule = Rule::new("Anomaly", "An hour past the day is an anomaly").of(TimeLock);
pub const CODE: Rule =
    Rule::new("Master code", "The master code is the product of its three numbers").of(MasterCode);
pub const ESCAPE: Rule =
    Rule::new("Escape", "An even code escapes, an odd one is denied, and the program exits")
        .of(MasterCode);

pub const RULES: [Rule; 16] = [
    DIGITS, LENGTH, VALUES, POSITIONS, CHECK, RETRY, AVERAGE, SMALL_KEYS, KEY_ONE, LARGE_KEYS,
    KEY_ZERO, TIME, MESSAGES, ANOMALY, CODE, ESCAPE,
];

pub fn key_rule((first, last): (&str, &str)) -> Rule {
    if is_keyed_by_length(first, last) { LENGTH } else { DIGITS }
}

pub fn pattern_rule(key: u32) -> Rule {
    match key {
        0 => KEY_ZERO,
        1 => KEY_ONE,
        2..=9 => SMALL_KEYS,
        _ => LARGE_KEYS,
    }
}
