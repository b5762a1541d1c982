//! The rules of the five programs, with no browser in them.
//!
//! A program takes what a person typed, as text, and either moves on or returns a [`Refusal`] and
//! stays as it was. Random values come from the caller's [`Dice`].
//!
//! ```
//! use locks_and_rockets::logic::guessing::{GuessingGame, Mode};
//!
//! let mut game = GuessingGame::new(Mode::Hints, &mut |_range| Ok(5))?;
//! game.answer("4")?;
//! assert!(game.answer("eleven").is_err());
//! assert!(game.transcript().ends_with("Enter a guess:\n4\nhot\n"));
//! # Ok::<(), locks_and_rockets::logic::Refusal>(())
//! ```

pub mod cipher;
pub mod escape_room;
pub mod guessing;
pub mod lock;
pub mod number;
pub mod rocket;

pub(crate) mod dice;
#[cfg(feature = "web")]
pub(crate) mod launch;
mod refusal;
pub(crate) mod text;

pub use dice::Dice;
pub use refusal::Refusal;
