//! Recognises and explains Java's and Python's stack traces.

use super::console::{Console, Kind, Line};
use super::findings::{Findings, Judged, Stop};
use super::words::{Phrases, begins_with, contains};
use crate::logic::number::Decimal;

/// Who is behind a crash.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Blame {
    /// The handouts say nothing of text typed where a number belongs.
    TypedText,
    Interruption,
    Program,
}

const EXPLANATIONS: &[(Phrases, Blame, &str)] = &[
    (
        "InputMismatchException|NumberFormatException|ValueError",
        Blame::TypedText,
        "it expected a whole number and read something else. The handouts do not ask you to handle that. If a number was typed, look for next() where nextLine() belongs.",
    ),
    (
        "NoSuchElementException|EOFError",
        Blame::Interruption,
        "it asked for input after the input had ended, or after a Scanner on System.in was closed.",
    ),
    ("KeyboardInterrupt|^C", Blame::Interruption, "it was stopped with Ctrl+C."),
    (
        "ArithmeticException|ZeroDivisionError",
        Blame::Program,
        "it divided, or took a remainder, by zero.",
    ),
    (
        "IndexOutOfBoundsException|IndexError",
        Blame::Program,
        "it used a position past the end of an array or a string. Positions there start at 0.",
    ),
    (
        "IllegalFormat",
        Blame::Program,
        "a printf format does not suit its value, such as %d for a double.",
    ),
];

pub fn begins(text: &str) -> bool {
    begins_with(text, "Traceback (most|^C") || contains(text, "Exception in thread")
}

/// Whether an unindented line still belongs to the trace above it.
pub fn continues(text: &str) -> bool {
    begins_with(text, "at |Caused by") || contains(text, "Error|Exception|Interrupt")
}

/// Whether the trace that begins at `line` is about dividing by zero.
pub fn divides_by_zero(console: &Console, line: &Line) -> bool {
    let from_line = console.lines.iter().skip_while(|other| other.number < line.number);
    from_line
        .take_while(|other| other.kind == Kind::Crash)
        .any(|other| contains(other.raw, "by zero"))
}

/// Notes each crash. One that the typed input does not account for leaves the run unclear.
pub fn explain(console: &Console, findings: &mut Findings) -> Judged {
    let mut judged = Ok(());
    let mut last_typed = "";
    for lines in
        console.lines.chunk_by(|one, next| (one.kind == Kind::Crash) == (next.kind == Kind::Crash))
    {
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { continue };
        if first.kind != Kind::Crash {
            last_typed = last.text().rsplit([':', '?', '>']).next().unwrap_or_default();
            continue;
        }

        let (blame, why) = EXPLANATIONS
            .iter()
            .find(|(names, ..)| lines.iter().any(|line| contains(line.raw, names)))
            .map_or((Blame::Program, "an exception was not caught."), |&(_, blame, why)| {
                (blame, why)
            });
        findings.note(&format!(
            "Line {} shows that the program stopped: {why} A stack trace names the file and line where it happened.",
            first.number
        ));
        let typed_whole = last_typed.parse::<Decimal>().is_ok() && !last_typed.contains(['.', ',']);
        if blame == Blame::Program || (blame == Blame::TypedText && typed_whole) {
            judged = Err(Stop::Unclear(format!(
                "The program crashed at line {}, so the rest could not be checked. Mend that, and paste a new run.",
                first.number
            )));
        }
    }
    judged
}
