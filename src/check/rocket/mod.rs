//! Runs that draw rockets.

pub mod faults;
mod judge;
mod probes;
pub mod read;
pub mod vocabulary;

pub use judge::judge;
pub use probes::suggest;
pub use read::{is_row, set_apart};
