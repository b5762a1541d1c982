//! Why a part of a run could not be judged, and what to do about it.

use std::fmt;

use crate::logic::Refusal;
use crate::logic::text::quoted;

/// `what` names the result that a line might be, or that is due where the run ends. A `Particular`
/// doubt is one exercise's own, with its words in that exercise's `faults`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    Unread { line: usize, text: String, what: String },
    NoAnswers { line: usize },
    MissingOrCut { what: String },
    Crashed { line: usize },
    NothingJudged,
    SourceCode,
    OtherExercise,
    NoExercise,
    TooManyLines,
    Refused(Refusal),
    Particular(String),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unread { line, text, what } => write!(
                f,
                "Line {line}, {}, could not be read as {what}. Use the handout's words there, and run the program again.",
                quoted(text)
            ),
            Self::NoAnswers { line } => write!(
                f,
                "What was typed before line {line} is not in the run. Type your answers in a terminal and copy them with the output; answers piped from a file do not show."
            ),
            Self::MissingOrCut { what } => write!(
                f,
                "The run stops before {what}. Either the program never prints that, which is a fault, or the copy was cut short. Copy it up to the shell's next prompt."
            ),
            Self::Crashed { line } => write!(
                f,
                "The program crashed at line {line}, so the rest could not be checked. Mend that, and paste a new run."
            ),
            Self::NothingJudged => f.write_str(
                "No result of the program could be read. Paste a whole run, with the answers that you typed.",
            ),
            Self::SourceCode => f.write_str(
                "This looks like source code. Run the program, and paste what it prints in the console, with the answers that you type.",
            ),
            Self::OtherExercise => f.write_str(
                "This looks like a run of another exercise than the one chosen. Choose again, or let it be detected.",
            ),
            Self::NoExercise => f.write_str(
                "This does not read like a run of any of the exercises. Choose the exercise, and paste what the program printed, in English.",
            ),
            Self::TooManyLines => {
                f.write_str("That is over the limit of 100,000 lines. Paste one run at a time.")
            }
            Self::Refused(refusal) => write!(f, "{refusal} So this run could not be checked."),
            Self::Particular(doubt) => f.write_str(doubt),
        }
    }
}
