//! Runs of the three guessing games.

mod certainty;
mod context;
pub mod faults;
mod judge;
mod probes;
pub mod read;
mod round;
pub mod says;
mod split;
mod standing;
mod tries;
pub mod vocabulary;
mod wording;

pub use judge::judge;
