//! Tests the three guessing games.

mod faults;
mod game;
mod replies;
mod round;
mod rules;
mod secrets;
mod standing;
mod testing;
mod tournament;

pub use rules::rules;
pub use testing::test;
