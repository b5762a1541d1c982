//! Runs of the combination lock.

mod attempts;
mod faults;
mod judge;
mod probes;
mod read;
mod vocabulary;

pub use judge::judge;
