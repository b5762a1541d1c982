//! Runs of one program, which branch: any point of a run can be answered in several ways.

use std::cell::Cell;
use std::rc::Rc;

use super::budget::Budget;
use super::dice::Dice;
use super::pauses::passing_answer;
use super::script::Entry;
use super::turn::{Printed, Turn};
use crate::java::{Location, Piece, Program, Run, Site, State, Use, Value, Wanted};

const MOST_PAUSES: usize = 12;

pub struct Tester<'a> {
    pub program: &'a Program,
    pub budget: Budget,
    runs: Cell<usize>,
    agrees: Cell<bool>,
}

/// A run at one point.
#[derive(Clone)]
pub struct Play<'a> {
    pub tester: &'a Tester<'a>,
    pub turn: Rc<Turn>,
    going: Going,
}

/// What a run needs to go on.
#[derive(Clone)]
struct Going {
    run: Run,
    dice: Dice,
    rolled: usize,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, budget: Budget::default(), runs: Cell::new(0), agrees: Cell::new(false) }
    }

    /// From now on, a question such as "Continue? (y/n)" is passed over like a pause.
    pub fn agree_to_go_on(&self) {
        self.agrees.set(true);
    }

    /// How many different runs have been played.
    pub fn runs(&self) -> usize {
        self.runs.get()
    }

    /// The program's literals, in the order of its source.
    pub fn literals(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        let uses = self.program.outlines().iter().flat_map(|outline| &outline.uses);
        uses.filter_map(|(it, _)| if let Use::Literal(value) = it { Some(value) } else { None })
    }

    pub fn texts(&self) -> impl Iterator<Item = String> + use<'a> {
        let texts = self.literals().filter(|it| matches!(it, Value::Text(_) | Value::Char(_)));
        texts.filter_map(Value::plain_text).map(|text| String::from_utf16_lossy(&text))
    }

    /// Starts `main`, and types these answers.
    pub fn play(&'a self, dice: Dice, answers: &[String]) -> Play<'a> {
        let going = Going { run: self.program.start(self.budget.limits()), dice, rolled: 0 };
        answers
            .iter()
            .fold(self.settle(going, Entry::Main, None), |play, answer| play.answer(answer))
    }

    /// `None` if the program has no such method.
    pub fn call(&'a self, entry: Entry) -> Option<Play<'a>> {
        let run = entry.start(self.program, self.budget.limits())?;
        Some(self.settle(Going { run, dice: Dice::default(), rolled: 0 }, entry, None))
    }

    /// Goes on until the program really asks or is over. `after` is the turn before, and its answer.
    fn settle(
        &'a self,
        mut going: Going,
        entry: Entry,
        after: Option<(Rc<Turn>, String)>,
    ) -> Play<'a> {
        let is_cut_short = self.budget.is_spent();
        let (mut rolls, mut pieces) = (Vec::new(), Vec::<Piece>::new());
        for pauses in 0.. {
            rolls.extend(going.supply_rolls());
            let printed = going.run.take_console();
            self.budget.charge(&going.run, &printed);
            let passing = passing_answer(going.run.state(), &printed, self.agrees.get());
            pieces.extend(printed);
            if passing.is_none() || pauses == MOST_PAUSES {
                break;
            }
            going.run.type_line(passing);
        }
        let (previous, typed) = after.unzip();
        let is_new_run = previous.as_ref().is_none_or(|turn| turn.is_answered.replace(true));
        self.runs.set(self.runs.get() + usize::from(is_new_run));
        let (state, lines, is_answered) =
            (going.run.state().clone(), Printed::lines(&pieces), Cell::new(false));
        let site =
            if matches!(state, State::Waiting(..)) { going.run.site() } else { Site::default() };
        let turn = Turn {
            previous,
            entry,
            typed,
            rolls,
            pieces,
            lines,
            state,
            site,
            is_cut_short,
            is_answered,
        };
        Play { tester: self, turn: Rc::new(turn), going }
    }
}

impl Going {
    fn supply_rolls(&mut self) -> Vec<(f64, Location)> {
        let mut rolls = Vec::new();
        while let &State::Waiting(Wanted::Roll { .. }, at) = self.run.state() {
            let roll = self.dice.roll(self.rolled);
            self.rolled += 1;
            self.run.roll(roll);
            rolls.push((roll, at));
        }
        rolls
    }
}

impl Play<'_> {
    /// The run after one more line. One that is not waiting stays as it is.
    pub fn answer(&self, line: impl ToString) -> Self {
        if !self.turn.waits() {
            return self.clone();
        }
        let (mut going, line) = (self.going.clone(), line.to_string());
        going.run.limit_steps(self.tester.budget.limits().steps);
        going.run.type_line(Some(&line));
        self.tester.settle(going, self.turn.entry.clone(), Some((Rc::clone(&self.turn), line)))
    }

    /// The whole numbers that the program holds at this point.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.going.run.numbers().map(i64::from)
    }
}
