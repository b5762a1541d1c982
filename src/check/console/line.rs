//! The lines of a console, and the runs that they form.

use crate::check::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Output,
    /// Output that calls itself a debug line.
    Debug,
    /// A menu of programs to choose from, or the choice.
    Menu,
    /// A row of `=` or the like.
    Rule,
    /// A shell's prompt, or a banner that a program has started or ended.
    Shell,
    /// A stack trace, or a sign that the user stopped the program.
    Crash,
    /// `. . .`, where lines were left out.
    Gap,
}

/// A line that is not empty.
#[derive(Debug)]
pub struct Line {
    /// In the paste, from 1.
    pub number: usize,
    /// With its spaces, which count in a rocket and in a message.
    pub raw: String,
    pub kind: Kind,
    pub follows_empty_line: bool,
    /// The terminal's width, if that spread the line over several in the paste.
    pub wrapped_at: Option<usize>,
}

impl Line {
    pub fn text(&self) -> &str {
        self.raw.trim_ascii()
    }

    /// The line of the paste that holds the character at this index.
    pub fn number_at(&self, index: usize) -> usize {
        let row = |width: usize| index.min(self.raw.chars().count().saturating_sub(1)) / width;
        self.number + self.wrapped_at.map_or(0, row)
    }

    /// Whether two lines differ only in their numbers and punctuation.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        Words::of(&self.raw).wording() == Words::of(&other.raw).wording()
    }

    pub fn last_number(&self) -> usize {
        self.number_at(usize::MAX)
    }
}

/// What follows a run.
#[derive(Clone, Copy, Debug)]
pub enum Ending<'a> {
    /// The shell or the menu came back, so the program is known to have ended.
    Exit,
    /// With the first line of the stack trace.
    Crash {
        line: &'a Line,
        divides_by_zero: bool,
    },
    Gap,
    /// The paste ends. The program may have, or the copy may be cut short.
    Unknown,
}

impl<'a> Ending<'a> {
    /// What the first of `lines` says of the run above it.
    pub fn of(lines: impl IntoIterator<Item = &'a Line>) -> Self {
        let mut lines = lines.into_iter().peekable();
        match lines.peek() {
            Some(&line) if line.kind == Kind::Crash => {
                let mut trace = lines.take_while(|line| line.kind == Kind::Crash);
                let divides_by_zero = trace.any(|line| line.raw.contains("by zero"));
                Self::Crash { line, divides_by_zero }
            }
            Some(line) if line.kind == Kind::Gap => Self::Gap,
            Some(_) => Self::Exit,
            None => Self::Unknown,
        }
    }
}

/// The output of one start of the program.
pub struct Run<'a> {
    pub lines: Vec<&'a Line>,
    /// Its beginning was left out.
    pub follows_gap: bool,
    pub ending: Ending<'a>,
}

impl Run<'_> {
    pub fn has_exited(&self) -> bool {
        matches!(self.ending, Ending::Exit)
    }
}
