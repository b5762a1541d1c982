//! The part of Java's class library that a first course uses.
//!
//! Each file has a table of signatures, written much as in Java, with the code for each.

mod arrays;
mod builder;
mod character;
mod exceptions;
pub mod intrinsics;
mod list;
mod locale;
mod lookup;
mod math;
mod objects;
mod pattern;
mod random;
mod scanner;
mod string;
mod system;
mod wrappers;

pub use lookup::{field, methods};
