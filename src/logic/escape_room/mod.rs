//! The escape room: five puzzles, each built on the ones before.

pub(crate) mod console;
pub(crate) mod marks;
pub(crate) mod memory;
pub(crate) mod puzzles;
mod quiz;
mod room;
pub(crate) mod step;
pub(crate) mod working;

pub use puzzles::{Average, Cell, MasterCode, Rules, Time, cipher_key, pattern};
pub use room::{EscapeRoom, Mode};
