//! Enters three numbers into a lock, and tells whether it opened.

use std::cell::RefCell;
use std::collections::HashMap;

use itertools::Itertools;

use crate::check::console::{Kind, Line};
use crate::check::lock::read::{Says, read_line};
use crate::java::Value;
use crate::marking::play::Play;
use crate::marking::turn::{Printed, Turn};

const MOST_PROBES: usize = 20;

pub type Numbers = [i64; 3];

pub struct Dial<'a> {
    pub start: Play<'a>,
    /// What stands between the numbers, if the program reads all three as one line.
    separator: Option<&'static str>,
    /// The shapes of the lines that only an open lock prints.
    pub opening: Vec<String>,
    read: RefCell<HashMap<String, Vec<Says>>>,
}

pub struct Attempt<'a> {
    pub numbers: Numbers,
    pub end: Play<'a>,
    /// How many lines were typed before the program ended or all were in.
    pub typed: usize,
}

impl Attempt<'_> {
    /// From the latest.
    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.end.turn.history().take(self.typed)
    }

    pub fn lines(&self) -> impl Iterator<Item = &Printed> {
        self.turns().flat_map(Turn::said)
    }

    pub fn shapes(&self) -> Vec<String> {
        self.lines().map(|line| line.shape.clone()).collect()
    }

    pub fn has_shape(&self, shape: &str) -> bool {
        self.turns().any(|turn| turn.has_shape(shape))
    }
}

impl<'a> Dial<'a> {
    pub fn new(start: Play<'a>) -> Self {
        let takes_one = |play: &Play| play.turn.waits() && play.turn.site != start.turn.site;
        let mut dial = Self {
            start: start.clone(),
            separator: None,
            opening: Vec::new(),
            read: RefCell::default(),
        };
        let literals = start.tester.literals().filter_map(Value::real).map(|it| it as i64);
        let numbers = start.numbers().chain(literals);
        // A comparison that stops at a wrong first number misses the other two only after a right one.
        let held = numbers.unique().take(MOST_PROBES).map(|number| start.answer(number));
        let held = held.collect_vec();
        let crashed = held.iter().find(|it| it.turn.went_wrong() && !held.iter().any(takes_one));
        let after_one = crashed.cloned().unwrap_or_else(|| start.answer(41));
        let asks_for_all = after_one.turn.went_wrong()
            || dial.outcome(after_one.turn.said()).is_some()
            || dial.is_refused(&after_one.turn);
        if asks_for_all && !takes_one(&after_one) {
            // The right separator gets further than one number does.
            let differs = |turn: &Turn| {
                !turn.went_wrong()
                    && (after_one.turn.went_wrong() || turn.shapes() != after_one.turn.shapes())
            };
            dial.separator = [" ", "-", ","].into_iter().find(|it| {
                [[41, 2, 57], [10, 20, 30]]
                    .iter()
                    .any(|numbers| differs(&start.answer(numbers.iter().join(it)).turn))
            });
        }
        dial
    }

    pub fn is_one_line(&self) -> bool {
        self.separator.is_some()
    }

    pub fn enter(&self, numbers: Numbers) -> Attempt<'a> {
        self.enter_at(&self.start, numbers)
    }

    pub fn enter_at(&self, start: &Play<'a>, numbers: Numbers) -> Attempt<'a> {
        let lines = match self.separator {
            Some(separator) => vec![numbers.iter().join(separator)],
            None => numbers.map(|number| number.to_string()).into(),
        };
        let mut attempt = Attempt { numbers, end: start.clone(), typed: 0 };
        for line in lines {
            // What follows a verdict is a new attempt, or a question.
            let is_decided =
                attempt.typed > 0 && self.outcome(attempt.end.turn.said()) == Some(false);
            if attempt.end.turn.waits() && !is_decided {
                (attempt.end, attempt.typed) = (attempt.end.answer(line), attempt.typed + 1);
            }
        }
        attempt
    }

    pub fn says(&self, line: &Printed, test: impl Fn(Says) -> bool) -> bool {
        let mut read = self.read.borrow_mut();
        let said = read.entry(line.shape.clone()).or_insert_with(|| {
            let line = Line::printed(0, &line.text);
            read_line(&line, true)
                .iter()
                .filter(|_| line.kind == Kind::Output)
                .map(|event| event.says)
                .collect()
        });
        said.iter().copied().any(test)
    }

    /// Whether the first of these lines that speaks of the lock says that it opens.
    pub fn outcome<'l>(&self, mut lines: impl Iterator<Item = &'l Printed>) -> Option<bool> {
        lines.find_map(|line| {
            let is_new = !self.start.turn.has_shape(&line.shape);
            [true, false]
                .into_iter()
                .find(|&opens| is_new && self.says(line, |it| it == Says::Outcome { opens }))
        })
    }

    pub fn is_refused(&self, turn: &Turn) -> bool {
        turn.said().any(|line| self.says(line, |says| says == Says::Refusal))
    }

    /// The line that says that the lock opens.
    pub fn opens<'t>(&self, attempt: &'t Attempt) -> Option<&'t Printed> {
        attempt.lines().find(|line| self.opening.contains(&line.shape))
    }
}
