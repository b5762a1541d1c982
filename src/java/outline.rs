//! What a program's methods are made of, for questions about the code rather than its runs.

use super::problem::Location;
use super::runtime::object::MethodId;
use super::types::Name;
use super::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Use {
    If,
    Switch,
    /// Or a `default`.
    Case,
    /// A `while`, or a `do`.
    While,
    For,
    /// Of the innermost loop that is open.
    EndOfLoop,
    Literal(Value),
    /// As in `if (won = false)`.
    AssignmentAsTest,
    Method(MethodId),
    /// A class of the library, and its method.
    Library(&'static str, Name),
}

#[derive(Debug)]
pub struct Outline {
    pub id: MethodId,
    /// As in `static String encrypt(String, int)`.
    pub heading: String,
    pub at: Location,
    /// In the order of the source.
    pub uses: Vec<(Use, Location)>,
}
