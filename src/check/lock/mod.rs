//! Runs of the combination lock.

mod attempts;
pub mod faults;
mod judge;
mod probes;
pub mod read;
pub mod vocabulary;

pub use judge::judge;
