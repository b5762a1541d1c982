//! Explains Java's and Python's stack traces.

use std::fmt;

use super::line::Line;
use crate::logic::number::Decimal;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    NotANumber,
    NoInput,
    Interrupted,
    DividedByZero,
    OutOfBounds,
    BadFormat,
    Other,
}

/// Each cause, with the texts that show it in a trace.
const SIGNS: &[(Cause, &[&str])] = &[
    (Cause::NotANumber, &["InputMismatchException", "NumberFormatException", "ValueError"]),
    (Cause::NoInput, &["NoSuchElementException", "EOFError"]),
    (Cause::Interrupted, &["KeyboardInterrupt", "^C", "BUILD STOPPED", "Process finished"]),
    (Cause::DividedByZero, &["ArithmeticException", "ZeroDivisionError"]),
    (Cause::OutOfBounds, &["IndexOutOfBoundsException", "IndexError"]),
    (Cause::BadFormat, &["IllegalFormat"]),
];

pub struct Crash {
    pub line: usize,
    cause: Cause,
    follows_whole_number: bool,
}

impl Crash {
    /// `before` is the line above the trace, which may end in what was typed last.
    pub fn new(trace: &[Line], before: Option<&Line>) -> Option<Self> {
        let shows = |signs: &[&str]| {
            signs.iter().any(|sign| trace.iter().any(|line| line.raw.contains(sign)))
        };
        let cause =
            SIGNS.iter().find(|(_, signs)| shows(signs)).map_or(Cause::Other, |&(cause, _)| cause);
        let typed =
            before.and_then(|line| line.text().rsplit([':', '?', '>']).next()).unwrap_or("");
        let follows_whole_number = typed.parse::<Decimal>().is_ok() && !typed.contains(['.', ',']);
        Some(Self { line: trace.first()?.number, cause, follows_whole_number })
    }

    /// The handouts say nothing of text typed where a number belongs.
    fn is_on_typed_text(&self) -> bool {
        self.cause == Cause::NotANumber && !self.follows_whole_number
    }

    pub fn is_the_programs_doing(&self) -> bool {
        !self.is_on_typed_text() && !matches!(self.cause, Cause::NoInput | Cause::Interrupted)
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let why = match self.cause {
            Cause::NotANumber => {
                "it expected a whole number and read something else. The handouts do not ask you to handle that. If a number was typed, look for next() where nextLine() belongs"
            }
            Cause::NoInput => {
                "it asked for input after the input had ended, or after a Scanner on System.in was closed"
            }
            Cause::Interrupted => "you stopped it",
            Cause::DividedByZero => "it divided, or took a remainder, by zero",
            Cause::OutOfBounds => {
                "it used a position past the end of an array or a string. Positions there start at 0"
            }
            Cause::BadFormat => "a printf format does not suit its value, such as %d for a double",
            Cause::Other => {
                "an exception was not caught. The trace names the file and line where it happened"
            }
        };
        write!(f, "Line {} shows that the program stopped: {why}.", self.line)
    }
}
