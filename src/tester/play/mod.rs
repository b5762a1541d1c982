//! Runs of one program, which branch: any prompt of a run can be answered in several ways.

mod bench;
pub mod dialogue;
pub mod dice;
mod line;
pub mod script;
mod turn;
pub mod vocabulary;

pub use bench::Bench;
pub use dice::Dice;
pub use line::Line;
pub use turn::{Response, Turn};
