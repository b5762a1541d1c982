//! Tests the combination locks.

mod combination;
mod dial;
mod testing;

pub use testing::{RULES, test};
