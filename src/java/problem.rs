//! Why a program is not run, or not run to its end.

use std::fmt;

use thiserror::Error;

use super::mistake::Mistake;

/// A line of the source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    /// An index into the files that were compiled.
    pub file: usize,
    /// From 1.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub at: Location,
    pub cause: Box<Cause>,
}

/// Messages set code between backticks, which a reader gets as quotation marks.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = self.cause.to_string();
        let mut parts = message.split('`');
        f.write_str(parts.next().unwrap_or_default())?;
        parts
            .zip(['“', '”'].into_iter().cycle())
            .try_for_each(|(part, mark)| write!(f, "{mark}{part}"))
    }
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum Cause {
    /// `javac` would reject the program too.
    #[error(transparent)]
    Invalid(#[from] Mistake),
    /// The program may be valid, but it uses this feature.
    #[error("This page cannot run {0}.")]
    Unsupported(String),
    #[error(transparent)]
    Limit(#[from] Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Limit {
    #[error("The source is over the size limit of 200,000 characters.")]
    Source,
    #[error("This is past the limit on nesting: about 80 levels, or a chain of 450 operators.")]
    Nesting,
    #[error("This is past the limit of 1,000 variables in one method.")]
    Variables,
    #[error(
        "The program reached the limit on steps without reading a line. Does a loop never end?"
    )]
    Steps,
    #[error("The program reached the limit on call depth. Does a method call itself without end?")]
    Depth,
    #[error("The program reached the limit on memory.")]
    Memory,
    #[error("The program reached the limit on output. Does a loop never end?")]
    Output,
}

pub type Compiled<T = ()> = Result<T, Problem>;

impl Location {
    pub fn problem(self, cause: impl Into<Cause>) -> Problem {
        Problem { at: self, cause: Box::new(cause.into()) }
    }

    pub(super) fn fail<T>(self, cause: impl Into<Cause>) -> Compiled<T> {
        Err(self.problem(cause))
    }

    pub(super) fn unsupported<T>(self, feature: impl ToString) -> Compiled<T> {
        self.fail(Cause::Unsupported(feature.to_string()))
    }

    pub(super) fn require(self, holds: bool, otherwise: impl FnOnce() -> Mistake) -> Compiled {
        if holds { Ok(()) } else { self.fail(otherwise()) }
    }
}
