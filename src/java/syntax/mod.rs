//! From source text to a syntax tree.

pub mod colours;
mod cursor;
mod declarations;
mod expressions;
mod lexer;
mod literals;
mod statements;
pub mod tree;

use super::problem::Compiled;

/// Several files pasted one after another are several units.
pub fn parse(file: usize, source: &str) -> Compiled<Vec<tree::Unit>> {
    cursor::Cursor::new(lexer::tokens(file, source)?).units()
}
