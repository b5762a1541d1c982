//! Walks through a run a statement at a time, and shows its variables.
//!
//! `replay` comes to any step by running the program again, `board` lists what is in scope there,
//! `drawing` pictures each value, and `cue` finds the step at which something goes wrong.

mod board;
mod cue;
mod drawing;
mod replay;

pub use board::{Board, Call};
pub use cue::Cue;
pub use drawing::{Cell, Drawing, Variable};
pub use replay::{Replay, Scene};
