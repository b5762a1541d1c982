//! Tests the escape room.

mod memory;
mod reading;
mod results;
mod room;
mod rules;
mod testing;
mod trials;

pub use rules::RULES;
pub use testing::test;
