//! From syntax trees to the machine's code, in four passes.
//!
//! 1. `symbols` and `declare` list the classes and their members.
//! 2. `body` and the modules around it check each method's names and types, and give a `typed` tree
//!    in which every conversion is spelt out.
//! 3. `flow` finds unreachable code, variables without a value and uncaught exceptions.
//! 4. `emit` writes the instructions.

mod body;
mod calls;
mod conversions;
mod declare;
mod emit;
mod expressions;
mod flow;
mod members;
mod names;
mod operators;
mod overloads;
mod statements;
mod switch;
mod symbols;
mod typed;
mod unsupported;
mod whole;

pub use whole::compile;
