//! Why a program is not run, or not run to its end.

use std::{fmt, iter};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::mistake::Mistake;

/// A line of the source.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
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
        let marks = iter::once("").chain(["“", "”"].into_iter().cycle());
        marks.zip(message.split('`')).try_for_each(|(mark, part)| write!(f, "{mark}{part}"))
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
    /// The run was shown to repeat itself exactly. The problem is at the loop's first line.
    #[error(
        "This loop never ends: it keeps coming back to the same values in all its variables. \
        Something inside the loop has to change what its condition tests."
    )]
    Endless,
    #[error("This page has gone wrong, and the fault is the page's, not yours: {0}.")]
    Internal(#[from] Defect),
}

/// A broken promise of the compiler or the library, which no program should be able to cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Defect {
    #[error("its stack is empty")]
    EmptyStack,
    #[error("it has a value of the wrong type")]
    WrongType,
    #[error("it has lost its place in the program")]
    LostPlace,
    #[error("it has lost a class")]
    LostClass,
    #[error("it has lost a value")]
    LostValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Limit {
    #[error("The source is over the size limit of 200,000 characters.")]
    Source,
    #[error("This is past the limit on nesting: about 80 levels, or a chain of 450 operators.")]
    Nesting,
    #[error("This is past the limit of 1,000 variables in one method.")]
    Variables,
    #[error("The run reached this page's limit on steps between two typed lines.")]
    Steps,
    #[error("The run reached this page's limit on call depth, which counts calls within calls.")]
    Depth,
    #[error("The run reached this page's limit on memory.")]
    Memory,
    #[error("The run reached this page's limit on output.")]
    Output,
    /// These two are at the line of a loop that was still going round.
    #[error("{} {MAY_NEVER_END}", Self::Steps)]
    StepsInLoop,
    #[error("{} {MAY_NEVER_END}", Self::Output)]
    OutputInLoop,
}

const MAY_NEVER_END: &str = "The loop at this line may only be long, or it may never end. \
    Check that each round changes the right variable, and brings the condition nearer to false.";

pub type Compiled<T = ()> = Result<T, Problem>;

impl Location {
    /// For a problem that belongs to no line.
    pub const START: Self = Self { file: 0, line: 1 };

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
