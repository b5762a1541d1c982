//! Reads a line by its words.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::check::reading::Sign;
use crate::check::words::Words;
use crate::java::Location;
use crate::tester::play::{Bench, Line, Turn};

/// The signs in a line. Unless it is plain as a whole, they may agree with a program and never
/// accuse it.
pub struct Said<S> {
    pub signs: Vec<S>,
    pub is_plain: bool,
}

impl<S: Sign> Said<S> {
    pub fn of(words: &Words) -> Self {
        let reading = words.read::<S>();
        Self {
            signs: reading.trusted().map(|(sign, _)| sign).collect(),
            is_plain: reading.is_plain(),
        }
    }
}

/// Reads lines with one exercise's phrases. Hundreds of turns print the same few, so it remembers.
pub struct Reader<S> {
    bench: Rc<Bench>,
    understand: fn(&Words) -> Said<S>,
    known: RefCell<HashMap<String, Rc<Said<S>>>>,
}

impl<S: Sign> Reader<S> {
    pub fn new(bench: &Rc<Bench>) -> Self {
        Self::understanding(bench, Said::of)
    }
}

impl<S: Copy> Reader<S> {
    pub fn understanding(bench: &Rc<Bench>, understand: fn(&Words) -> Said<S>) -> Self {
        Self { bench: Rc::clone(bench), understand, known: RefCell::default() }
    }

    pub fn read(&self, line: &Line) -> Rc<Said<S>> {
        self.read_text(&line.shape, &line.text)
    }

    fn read_text(&self, shape: &str, text: &str) -> Rc<Said<S>> {
        if let Some(said) = self.known.borrow().get(shape) {
            return Rc::clone(said);
        }
        let said = Rc::new((self.understand)(&Words::of(text)));
        self.known.borrow_mut().insert(shape.to_owned(), Rc::clone(&said));
        said
    }

    pub fn suggests(&self, line: &Line, is_wanted: impl Fn(S) -> bool) -> bool {
        self.read(line).signs.iter().copied().any(is_wanted)
    }

    pub fn states(&self, line: &Line, is_wanted: impl Fn(S) -> bool) -> bool {
        self.read(line).is_plain && self.suggests(line, is_wanted)
    }

    /// The first line of a turn that suggests this.
    pub fn suggesting<'t>(&self, turn: &'t Turn, is_wanted: fn(S) -> bool) -> Option<&'t Line> {
        turn.said().find(|line| self.suggests(line, is_wanted))
    }

    /// The first line of a turn that plainly says this.
    pub fn stating<'t>(&self, turn: &'t Turn, is_wanted: fn(S) -> bool) -> Option<&'t Line> {
        turn.said().find(|line| self.states(line, is_wanted))
    }

    /// Where the source has a text that plainly says this, whether or not it is ever printed.
    pub fn literal(&self, is_wanted: impl Fn(S) -> bool) -> Option<Location> {
        let states = |(text, _): &(String, Location)| {
            let said = self.read_text(text, text);
            said.is_plain && said.signs.iter().copied().any(&is_wanted)
        };
        self.bench.text_literals().find(states).map(|(_, at)| at)
    }
}
