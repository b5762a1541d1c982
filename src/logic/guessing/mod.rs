//! The guessing game: a secret from 1 to 10, and three tries.

#[cfg(feature = "web")]
pub(crate) mod coach;
pub(crate) mod console;
mod game;
mod round;
mod rules;

pub use game::GuessingGame;
#[cfg(feature = "web")]
pub(crate) use round::Round;
pub use rules::{Mode, Rating, Reply, Rules};
pub(crate) use rules::{ROUNDS, SECRETS, TRIES};
