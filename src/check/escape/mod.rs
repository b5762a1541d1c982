//! Runs of the escape room.

mod faults;
mod judge;
mod memory;
mod probes;
mod read;
mod results;
mod says;
mod vocabulary;

pub use judge::judge;
