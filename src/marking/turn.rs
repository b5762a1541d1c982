//! What a program did between one typed line and the next.

use std::cell::Cell;
use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::script::{Entry, Script};
use crate::check::console::Line;
use crate::java::{Location, Piece, Reading, Site, State, Stream, Wanted};

/// A line of output.
#[derive(Clone, Debug)]
pub struct Printed {
    pub text: String,
    /// The text with each number as `#`, which is the same whenever one statement prints it.
    pub shape: String,
    /// The statement that printed most of it.
    pub at: Location,
}

pub struct Turn {
    pub previous: Option<Rc<Turn>>,
    pub entry: Entry,
    /// What was typed to begin it.
    pub typed: Option<String>,
    pub rolls: Vec<(f64, Location)>,
    pub pieces: Vec<Piece>,
    pub lines: Vec<Printed>,
    pub state: State,
    /// The read at which it waits.
    pub site: Site,
    /// The budget was spent before it began, so it shows nothing of the program.
    pub is_cut_short: bool,
    pub is_answered: Cell<bool>,
}

impl Printed {
    pub fn new(text: String, at: Location) -> Self {
        let masked = text.trim().chars().map(|c| if c.is_ascii_digit() { '#' } else { c });
        Self { shape: masked.dedup_by(|a, b| (a, b) == (&'#', &'#')).collect(), text, at }
    }

    pub fn is_blank(&self) -> bool {
        self.shape.is_empty()
    }

    /// As the checker's judges take them, numbered from 1.
    pub fn numbered(lines: &[Self]) -> Vec<Line> {
        (1..).zip(lines).map(|(number, line)| Line::printed(number, &line.text)).collect()
    }

    /// Cuts output into lines. A typed line ends the one that it is typed on.
    pub fn lines(pieces: &[Piece]) -> Vec<Self> {
        let (mut lines, mut open): (Vec<Self>, Vec<(&str, Location)>) = (Vec::new(), Vec::new());
        let mut close = |open: &mut Vec<(&str, Location)>| {
            if let Some(&(_, at)) = open.iter().max_by_key(|(text, _)| text.trim().len()) {
                lines.push(Self::new(open.drain(..).map(|(text, _)| text).collect(), at));
            }
        };
        for Piece { stream, text, at, .. } in pieces {
            if *stream == Stream::In {
                close(&mut open);
                continue;
            }
            for part in text.split_inclusive('\n') {
                open.push((part.trim_end_matches(['\r', '\n']), *at));
                if part.ends_with('\n') {
                    close(&mut open);
                }
            }
        }
        close(&mut open);
        lines
    }
}

impl Turn {
    pub fn reading(&self) -> Option<Reading> {
        if let State::Waiting(Wanted::Line(reading), _) = self.state { Some(reading) } else { None }
    }

    pub fn waits(&self) -> bool {
        self.reading().is_some()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state, State::Ended(_))
    }

    /// Whether it crashed, reached a limit or met something unsupported.
    pub fn went_wrong(&self) -> bool {
        !self.waits() && !self.has_ended()
    }

    pub fn said(&self) -> impl DoubleEndedIterator<Item = &Printed> + Clone {
        self.lines.iter().filter(|line| !line.is_blank())
    }

    pub fn shapes(&self) -> Vec<&str> {
        self.said().map(|line| line.shape.as_str()).collect()
    }

    pub fn has_shape(&self, shape: &str) -> bool {
        self.lines.iter().any(|line| line.shape == shape)
    }

    /// The last thing that it said in words, which is not always on the last line.
    pub fn prompt(&self) -> &str {
        let has_words = |line: &&Printed| line.text.contains(char::is_alphabetic);
        self.said().rfind(has_words).map_or("", |line| &line.text)
    }

    /// This turn and those before it, from the latest.
    pub fn history(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |turn| turn.previous.as_deref())
    }

    fn in_order(&self) -> impl Iterator<Item = &Self> {
        self.history().collect_vec().into_iter().rev()
    }

    pub fn answers(&self) -> Vec<String> {
        self.in_order().filter_map(|turn| turn.typed.clone()).collect()
    }

    pub fn console(&self) -> Vec<Piece> {
        self.in_order().flat_map(|turn| turn.pieces.iter().cloned()).collect()
    }

    pub fn script(&self) -> Script {
        let typed = self.console().into_iter().filter(|piece| piece.stream == Stream::In);
        Script {
            entry: self.entry.clone(),
            lines: typed.map(|piece| piece.text.trim_end_matches('\n').to_owned()).collect(),
            rolls: self.in_order().flat_map(|turn| turn.rolls.iter().map(|roll| roll.0)).collect(),
        }
    }

    /// The statement that drew the latest random value.
    pub fn last_roll(&self) -> Option<Location> {
        self.history().find_map(|turn| Some(turn.rolls.last()?.1))
    }

    /// Where it stopped, or else the last statement that printed or read.
    pub fn location(&self) -> Option<Location> {
        match &self.state {
            State::Crashed(crash) => Some(crash.at),
            State::Stopped(problem) => Some(problem.at),
            State::Waiting(_, at) => Some(*at),
            State::Ended(_) => self.history().find_map(|turn| Some(turn.pieces.last()?.at)),
        }
    }
}
