//! Runs compiled code on a stack machine.
//!
//! The machine keeps its own call stack, so a run can stop at any read and go on later, and deep
//! recursion in Java never deepens Rust's stack.

pub mod call;
pub mod clock;
pub mod code;
pub mod console;
mod endless;
pub mod heap;
pub mod interrupt;
pub mod machine;
pub mod mark;
pub mod object;
pub mod run;
pub mod site;
mod snapshot;
mod stack;
pub mod trace;
pub mod world;
