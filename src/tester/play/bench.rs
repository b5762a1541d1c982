//! The program under test, and the budget that keeps a whole test short whatever it does.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::line::Wording;
use super::script::Entry;
use super::{Dice, Turn};
use crate::java::{
    Cause, Limits, Location, Outline, Piece, Problem, Program, Run, State, Use, Value,
};

/// Far more than any of these exercises needs, and far less than the console allows.
const LIMITS: Limits = Limits { steps: 500_000, memory: 100_000, output: 50_000 };
const STEPS_IN_ALL: usize = 40_000_000;
/// A draw that does not rise with its roll takes ten runs or more to show each of its numbers.
const STEPS_FOR_A_NUMBER: usize = 60_000;
/// What a turn costs besides its steps, for each byte that it prints and each value that it holds.
const STEPS_FOR_A_BYTE: usize = 20;
const STEPS_FOR_A_VALUE: usize = 5;

pub struct Bench {
    pub program: Program,
    /// In the order of the source, from the methods that `main` can reach.
    literals: Vec<(Value, Location)>,
    wordings: RefCell<HashMap<String, Rc<Wording>>>,
    runs: Cell<usize>,
    spent: Cell<usize>,
    budget: Cell<usize>,
    first_limit: OnceCell<Problem>,
}

impl Bench {
    pub fn new(program: &Program) -> Rc<Self> {
        let literal = |(used, at): &(Use, Location)| match used {
            Use::Literal(value) => Some((value.clone(), *at)),
            _ => None,
        };
        let uses = reachable(program.outlines()).flat_map(|outline| &outline.uses);
        Rc::new(Self {
            program: program.clone(),
            literals: uses.filter_map(literal).collect(),
            wordings: RefCell::default(),
            runs: Cell::default(),
            spent: Cell::default(),
            budget: Cell::new(STEPS_IN_ALL),
            first_limit: OnceCell::new(),
        })
    }

    /// Starts `main`, and types these answers.
    pub fn start(self: &Rc<Self>, dice: Dice, answers: &[String]) -> Rc<Turn> {
        let first = Turn::first(self, self.program.start(self.limits()), Entry::Main, dice);
        answers.iter().fold(first, |turn, answer| turn.answer(answer))
    }

    /// `None` if the program has no such method.
    pub fn call(self: &Rc<Self>, entry: Entry) -> Option<Rc<Turn>> {
        let run = entry.start(&self.program, self.limits())?;
        Some(Turn::first(self, run, entry, Dice::default()))
    }

    /// Whether `main` can reach a method of this name.
    pub fn calls(&self, name: &str) -> bool {
        reachable(self.program.outlines())
            .any(|outline| outline.heading.contains(&format!(" {name}(")))
    }

    /// Where the source has one of these.
    pub fn places_of(&self, wanted: &[Use]) -> Vec<Location> {
        let uses = self.program.outlines().iter().flat_map(|outline| &outline.uses);
        uses.filter(|(used, _)| wanted.contains(used)).map(|&(_, at)| at).collect()
    }

    pub fn whole_literals(&self) -> impl Iterator<Item = i64> {
        let numbers = self.literals.iter().filter(|(value, _)| !matches!(value, Value::Char(_)));
        numbers.filter_map(|(value, _)| Some(value.real()? as i64))
    }

    pub fn text_literals(&self) -> impl Iterator<Item = (String, Location)> {
        self.literals.iter().filter_map(|(value, at)| match value {
            Value::Text(text) => Some((String::from_utf16_lossy(text), *at)),
            Value::Char(unit) => Some((String::from_utf16_lossy(&[*unit]), *at)),
            _ => None,
        })
    }

    pub fn wording(&self, text: String) -> Rc<Wording> {
        let mut wordings = self.wordings.borrow_mut();
        let new = |text: &String| Rc::new(Wording::new(text.clone()));
        Rc::clone(wordings.entry(text).or_insert_with_key(new))
    }

    /// How many different runs have been played.
    pub fn runs(&self) -> usize {
        self.runs.get()
    }

    pub(super) fn count_run(&self) {
        self.runs.set(self.runs.get() + 1);
    }

    /// Makes room for a program that has to show that it draws each of so many numbers.
    pub fn allow_for(&self, numbers: usize) {
        self.budget.set(STEPS_IN_ALL + numbers * STEPS_FOR_A_NUMBER);
    }

    /// Once it is, every run stops at once and shows nothing of the program.
    pub fn is_spent(&self) -> bool {
        self.spent.get() > self.budget.get()
    }

    /// The first limit that a run reached by itself.
    pub fn first_limit(&self) -> Option<&Problem> {
        self.first_limit.get()
    }

    /// Those of the next turn.
    pub fn limits(&self) -> Limits {
        Limits { steps: if self.is_spent() { 0 } else { LIMITS.steps }, ..LIMITS }
    }

    pub(super) fn charge(&self, run: &Run, printed: &[Piece]) {
        if let State::Stopped(problem) = run.state()
            && matches!(*problem.cause, Cause::Limit(_))
            && !self.is_spent()
        {
            self.first_limit.get_or_init(|| problem.clone());
        }
        let bytes: usize = printed.iter().map(|piece| piece.text.len()).sum();
        let steps = run.steps() + run.size() * STEPS_FOR_A_VALUE + bytes * STEPS_FOR_A_BYTE;
        self.spent.set(self.spent.get().saturating_add(steps));
    }
}

/// Leaves out the static methods that nothing leads to, such as a part that is not yet called.
fn reachable(outlines: &[Outline]) -> impl Iterator<Item = &Outline> {
    let is_root = |outline: &&Outline| {
        !outline.heading.starts_with("static ") || outline.heading.contains(" main(")
    };
    let mut reached = HashSet::new();
    let mut open: Vec<&Outline> = outlines.iter().filter(is_root).collect();
    while let Some(outline) = open.pop() {
        if reached.insert(outline.id) {
            open.extend(outline.uses.iter().filter_map(|(used, _)| match used {
                Use::Method(called) => outlines.get(*called),
                _ => None,
            }));
        }
    }
    outlines.iter().filter(move |outline| reached.contains(&outline.id))
}
