//! What a program asks before it draws a rocket.

use crate::check::vocabulary::{Phrases, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    Size,
    Boosters,
}

pub const QUESTIONS: Table<Asks> =
    &[(Asks::Size, &["size", "big", "large", "scale"]), (Asks::Boosters, &["boosters", "booster"])];
pub const REQUESTS: Phrases = &["enter", "again", "type", "input", "give", "what", "how"];
/// A line that is no request asks plainly only if it has no other words than these.
pub const LABELS: Phrases = &["rocket", "size", "number", "of", "boosters", "#", "to"];
/// A number after one of these belongs to a range in the prompt, and was not typed.
pub const CONNECTIVES: Phrases = &["to", "and"];
