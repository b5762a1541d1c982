//! Tests the escape room.

mod memory;
mod results;
mod room;
mod rules;
mod testing;
mod trials;

pub use rules::RULES;
pub use testing::test;
