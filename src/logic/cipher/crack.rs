//! Ranks the keys by how much like English each makes a message.
//!
//! Pairs of characters are scored with letter case folded away, which is why text in capitals
//! cracks as well as any. A cost is a surprise in quarters of a bit, so the lowest total wins.

use std::num::NonZeroU8;

use super::key::{ALPHABET, Key, LETTERS};

/// A row for each class, and in it a character for each class that may follow: `0` plus the cost.
/// `scripts/english-table.mjs` counts it.
const PAIR_COSTS: &[u8] = include_bytes!("english.txt");

/// The classes after the 26 letters. All other symbols form one more.
const CLASSES: [&[u8]; 5] = [b" ", b"0123456789", b".,", b"!?:;", b"'\"-()"];
const ROW_LENGTH: usize = 26 + CLASSES.len() + 2;
const SIZE: usize = LETTERS as usize;

/// The cost of picking one character among the members of each class after the letters.
const MEMBER_COSTS: [u8; 6] = [0, 13, 4, 8, 9, 18];
const CAPITAL_INSIDE_WORD: u8 = 28;
/// Small, so that it only breaks the tie between a word and the same word in capitals.
const CAPITAL: u8 = 1;

/// All 95 keys, the likeliest to decrypt `message` first. Key 95 leaves it as it is.
pub fn crack(message: &str) -> Vec<Key> {
    // Counting pairs first means that a long message is read once, not 95 times.
    let mut counts = vec![0_u32; SIZE * SIZE];
    let mut previous: Option<usize> = None;
    for byte in message.bytes() {
        let letter = ALPHABET.contains(&byte).then(|| usize::from(byte - b' '));
        if let (Some(first), Some(second)) = (previous, letter) {
            counts[first * SIZE + second] += 1;
        }
        previous = letter;
    }

    let costs: Vec<u8> =
        ALPHABET.flat_map(|first| ALPHABET.map(move |second| cost(first, second))).collect();
    let opening = message.bytes().find(|byte| ALPHABET.contains(byte));
    let total_cost = |key: &Key| {
        let undo = |letter: usize| (letter + SIZE - usize::from(key.steps())) % SIZE;
        // The message is scored as if a space stood before it.
        let mut total = opening.map_or(0, |byte| u64::from(costs[undo(usize::from(byte - b' '))]));
        for (pair, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            total +=
                u64::from(count) * u64::from(costs[undo(pair / SIZE) * SIZE + undo(pair % SIZE)]);
        }
        total
    };
    let mut keys: Vec<Key> = (1..=LETTERS).filter_map(NonZeroU8::new).map(Key::from).collect();
    keys.sort_by_cached_key(total_cost);
    keys
}

/// Refuses a message that is too long, or has nothing that a key could have moved.
#[cfg(feature = "web")]
pub fn check_crackable(message: &str) -> Result<(), crate::logic::Refusal> {
    let nothing = "There is nothing to crack yet. Enter an encrypted message first.";
    if !message.bytes().any(|byte| ALPHABET.contains(&byte)) {
        return Err(crate::logic::Refusal::new(nothing));
    }
    crate::logic::text::within_limit(message)
}

/// Whether the first key can be trusted. From 20 characters up, it is right 99 times in 100.
#[cfg(feature = "web")]
pub fn is_long_enough(message: &str) -> bool {
    message.bytes().filter(|byte| ALPHABET.contains(byte)).nth(19).is_some()
}

/// The character that a message has most of. In English, that stands for the space.
#[cfg(feature = "web")]
pub fn commonest(message: &str) -> u8 {
    let count = |letter: &u8| message.bytes().filter(|byte| byte == letter).count();
    ALPHABET.max_by_key(count).unwrap_or(b' ')
}

fn cost(first: u8, second: u8) -> u8 {
    let pair = PAIR_COSTS[class(first) * ROW_LENGTH + class(second)] - b'0';
    pair + match second {
        b'a'..=b'z' => 0,
        b'A'..=b'Z' if first.is_ascii_lowercase() => CAPITAL_INSIDE_WORD,
        b'A'..=b'Z' => CAPITAL,
        _ => MEMBER_COSTS[class(second) - 26],
    }
}

fn class(byte: u8) -> usize {
    if byte.is_ascii_alphabetic() {
        return usize::from(byte.to_ascii_lowercase() - b'a');
    }
    26 + CLASSES.iter().position(|members| members.contains(&byte)).unwrap_or(CLASSES.len())
}
