//! Runs that draw rockets.

mod faults;
mod judge;
mod probes;
mod read;
mod vocabulary;

pub use judge::judge;
pub use probes::suggest;
pub use read::{is_row, set_apart};
