//! The guessing game: a secret from 1 to 10, and three tries.

#[cfg(feature = "web")]
pub(crate) mod coach;
pub(crate) mod console;
mod game;
mod reply;
mod round;
mod rules;

pub use game::GuessingGame;
pub use reply::{Rating, Reply, Response};
#[cfg(feature = "web")]
pub(crate) use round::Round;
pub use rules::{Hints, Mode, Rules};
pub(crate) use rules::{ROUNDS, SECRETS, TRIES};
