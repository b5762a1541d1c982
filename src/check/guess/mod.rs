//! Runs of the three guessing games.

mod context;
mod faults;
mod judge;
mod probes;
mod read;
mod round;
mod says;
mod split;
mod standing;
mod tries;
mod vocabulary;
mod wording;

pub use judge::judge;
