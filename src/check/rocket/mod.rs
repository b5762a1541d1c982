//! Runs that draw rockets.

pub mod faults;
mod judge;
mod probes;
pub mod read;
pub mod vocabulary;

pub use judge::judge;
#[cfg(feature = "web")]
pub use judge::judge_one;
pub use probes::suggest;
pub use read::{is_row, set_apart};
