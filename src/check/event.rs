//! One thing that a line says. Each exercise has its own `Says`, and a line may say several.

use super::console::Line;

#[derive(Clone, Copy, Debug)]
pub struct Event<'a, Says> {
    pub line: &'a Line,
    /// The program's own part of the line, without a typed answer.
    pub printed: &'a str,
    pub says: Says,
}

impl<'a, Says> Event<'a, Says> {
    /// An event on a line that the program printed all of.
    pub fn new(line: &'a Line, says: Says) -> Self {
        Self { line, printed: line.text(), says }
    }
}

/// What a line is to the cipher. The rocket shares its console, and must leave those lines alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    None,
    Label,
    /// A label whose text, which may be anything, is on the next line.
    AwaitsText,
}
