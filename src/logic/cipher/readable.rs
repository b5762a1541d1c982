//! The characters that the cipher leaves readable, line breaks aside.

use super::key::in_alphabet;

const KINDS_LISTED: usize = 20;

#[derive(Default)]
pub struct Readable {
    pub count: usize,
    /// The first few different ones.
    pub kinds: Vec<char>,
    pub has_more_kinds: bool,
}

impl Readable {
    pub fn of(message: &str) -> Self {
        let mut readable = Self::default();
        for c in message.chars().filter(|&c| !in_alphabet(c) && !matches!(c, '\n' | '\r')) {
            readable.count += 1;
            if readable.has_more_kinds || readable.kinds.contains(&c) {
                continue;
            }
            if readable.kinds.len() < KINDS_LISTED {
                readable.kinds.push(c);
            } else {
                readable.has_more_kinds = true;
            }
        }
        readable
    }
}
