//! Runs of the escape room.

pub mod faults;
pub mod judge;
mod memory;
mod probes;
pub mod read;
pub mod results;
pub mod says;
pub mod vocabulary;

pub use judge::judge;
