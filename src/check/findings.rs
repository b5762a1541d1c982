//! What the judges write down as they go.

use super::Exercise;
use super::console::Line;
use super::probes::Rule;
use crate::logic::text::{quoted, shortened};

const DIFFERENCES_LISTED: usize = 25;
const NOTES_LISTED: usize = 10;

/// Why judging ended early.
pub enum Stop {
    Breaks(Box<Fault>),
    /// What could not be read, and what to do about it.
    Unclear(String),
}

pub type Judged<T = ()> = Result<T, Stop>;

impl Stop {
    /// A fault outweighs a doubt, and the earlier of two faults comes first.
    pub fn first(one: Judged, other: Judged) -> Judged {
        let rank = |judged: &Judged| match judged {
            Err(Self::Breaks(fault)) => fault.line,
            Err(Self::Unclear(_)) => usize::MAX - 1,
            Ok(()) => usize::MAX,
        };
        if rank(&one) <= rank(&other) { one } else { other }
    }

    pub fn unread(line: &Line, what: &str) -> Self {
        Self::Unclear(format!(
            "Line {}, {}, could not be read as {what}. Use the handout's words there, and run the program again.",
            line.number,
            quoted(line.text())
        ))
    }

    pub fn no_answers(line: &Line) -> Self {
        Self::Unclear(format!(
            "What was typed before line {} is not in the run. Type your answers in a terminal and copy them with the output; answers piped from a file do not show.",
            line.number
        ))
    }

    pub fn ended_early(what: &str) -> Self {
        Self::Unclear(format!(
            "The program ended before {what}. If you stopped it, run it to its end; if it ended by itself, that is a fault."
        ))
    }
}

/// The first line that contradicts the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    /// From 1, for a rocket or a cipher.
    pub column: Option<usize>,
    pub expected: String,
    pub actual: String,
    /// The rule on the student's own numbers.
    pub rule: String,
    pub cause: Option<&'static str>,
}

impl Stop {
    pub fn fault(line: &Line, expected: &str, rule: &str) -> Self {
        Self::fault_at(line.number, line.text(), expected, rule)
    }

    /// A fault where nothing was printed, just below `last`.
    pub fn missing_after(last: &Line, expected: &str, rule: &str) -> Self {
        Self::fault_at(last.number + 1, "", expected, rule)
    }

    /// A fault in text whose every character counts, marked where it first differs.
    pub fn mismatch(line: &Line, actual: &str, expected: &str, rule: &str) -> Self {
        let mut stop = Self::fault_at(line.number, actual, expected, rule);
        if let Self::Breaks(fault) = &mut stop {
            fault.column = Some(shared_start(actual, expected) + 1);
        }
        stop
    }

    fn fault_at(line: usize, actual: &str, expected: &str, rule: &str) -> Self {
        let (actual, expected, rule) = (actual.to_owned(), expected.to_owned(), rule.to_owned());
        Self::Breaks(Box::new(Fault { line, column: None, expected, actual, rule, cause: None }))
    }

    /// Adds the likely cause to a fault.
    pub fn because(mut self, cause: impl Into<Option<&'static str>>) -> Self {
        if let Self::Breaks(fault) = &mut self {
            fault.cause = cause.into();
        }
        self
    }
}

/// How many characters two texts begin with in common.
pub fn shared_start(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count()
}

/// A line that is not the handout's. An empty side means that only the other has the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub line: usize,
    pub actual: String,
    pub handout: String,
}

#[derive(Default)]
pub struct Findings {
    pub exercise: Option<Exercise>,
    pub differences: Vec<Difference>,
    pub notes: Vec<String>,
    /// Whether any result of the program was held against a rule.
    pub judged: bool,
    has_handout_line: bool,
    exercised: u64,
}

impl Findings {
    pub fn new(exercise: Option<Exercise>) -> Self {
        Self { exercise, ..Self::default() }
    }

    pub fn note(&mut self, note: &str) {
        if self.notes.len() < NOTES_LISTED && !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
    }

    pub fn note_cut_short(&mut self) {
        self.note("The run stops before the program's end, so only its beginning was checked.");
    }

    pub fn exercised_if(&mut self, condition: bool, rule: Rule) {
        self.exercised |= u64::from(condition) << rule as u8;
    }

    pub fn has_exercised(&self, rule: Rule) -> bool {
        self.exercised & (1 << rule as u8) != 0
    }

    /// Lists `actual`, which stands on `line`, unless it is the handout's text.
    pub fn compare(&mut self, line: &Line, actual: &str, handout: &str) {
        let actual = actual.trim();
        if actual == handout || (!handout.is_empty() && same_but_for_console(actual, handout)) {
            self.has_handout_line = true;
        } else if self.differences.len() < DIFFERENCES_LISTED {
            let actual = shortened(actual, 120);
            // A line that differs in every round is listed once.
            if !self
                .differences
                .iter()
                .any(|known| known.actual == actual && known.handout == handout)
            {
                self.differences.push(Difference {
                    line: line.number,
                    actual,
                    handout: handout.to_owned(),
                });
            }
        }
    }

    /// Lists a line that the handout does not have.
    pub fn extra(&mut self, line: &Line) {
        self.compare(line, line.text(), "");
    }

    /// Lists a line of the handout that should have come near `line`.
    pub fn missing(&mut self, line: &Line, handout: &str) {
        self.compare(line, "", handout);
    }

    /// A run with no result passes only as the beginning of the handout's own.
    pub fn require_something_read(&self) -> Judged {
        if self.judged || (self.has_handout_line && self.differences.is_empty()) {
            return Ok(());
        }
        Err(Stop::Unclear(
            "No result of the program could be read. Paste a whole run, with the answers that you typed."
                .to_owned(),
        ))
    }
}

/// A console may print `?` or other marks for a symbol, and a comma for a decimal point.
fn same_but_for_console(actual: &str, handout: &str) -> bool {
    let has_symbols = !handout.is_ascii();
    let kept = |text: &str| -> String {
        let ascii = text.chars().filter(|&c| !has_symbols || (c.is_ascii() && c != '?'));
        ascii.map(|c| if c == ',' && has_symbols { '.' } else { c }).collect()
    };
    kept(actual).trim() == kept(handout).trim()
}
