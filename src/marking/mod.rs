//! Plays a Java program through its exercise, as a thorough tester would, and gives it points.
//!
//! Each exercise has a folder. It finds its way through the program's dialogue by what the program
//! does, reads the replies with `check`'s vocabulary, and holds them against `logic`.

mod budget;
pub mod class;
mod code;
mod dialogue;
mod dice;
mod escape;
mod faults;
mod guess;
mod launch;
mod lock;
mod pauses;
mod play;
mod programs;
mod report;
mod script;
mod sheet;
mod testing;
mod turn;
mod vocabulary;

pub use programs::{Tested, test_submission};
pub use report::{Failure, Outcome, Part, Report, Rule, Verdict};
pub use script::{Entry, Script};
pub use testing::test;
