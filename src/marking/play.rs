//! Runs of one program, which branch: any point of a run can be answered in several ways.

use std::cell::Cell;
use std::f64::consts::SQRT_2;
use std::rc::Rc;

use super::script::{Entry, Script};
use super::turn::{Printed, Turn};
use super::vocabulary::{LEAVING, PAUSES};
use crate::check::words::Words;
use crate::java::{Cause, Limit, Limits, Program, Reading, Run, State, Use, Value, Wanted};

/// Far more than any of these exercises needs, and far less than the console allows.
const LIMITS: Limits = Limits { steps: 500_000, memory: 100_000, output: 50_000 };
/// For making sure of a loop that seemed endless.
const PATIENT: Limits = Limits { steps: 20_000_000, memory: 1_000_000, output: 200_000 };
const STEPS_IN_ALL: usize = 40_000_000;
/// What a turn costs besides its steps, for each byte that it prints.
const STEPS_FOR_A_BYTE: usize = 5;
const MOST_PAUSES: usize = 12;

/// Rolls that are spread evenly over one run, and over runs with neighbouring seeds.
#[derive(Clone, Copy, Default)]
pub struct Dice {
    pub seed: u32,
    pub first: Option<f64>,
}

impl Dice {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;

    pub fn seeded(seed: u32) -> Self {
        Self { seed, first: None }
    }

    /// Both ends of the range, and then an even spread. An exact 0 is too rare to be held against
    /// a program.
    pub fn all() -> impl Iterator<Item = Self> {
        let ends = [0.001, 0.999].map(|first| Self { seed: 0, first: Some(first) });
        ends.into_iter().chain((0..).map(Self::seeded))
    }

    fn roll(self, index: usize) -> f64 {
        let spread = f64::from(self.seed + 1) * Self::GOLDEN_RATIO + index as f64 * SQRT_2;
        self.first.filter(|_| index == 0).unwrap_or(spread.fract())
    }
}

pub struct Tester<'a> {
    pub program: &'a Program,
    steps: Cell<usize>,
    runs: Cell<usize>,
}

/// A run at one point.
#[derive(Clone)]
pub struct Play<'a> {
    pub tester: &'a Tester<'a>,
    pub turn: Rc<Turn>,
    run: Run,
    dice: Dice,
    rolled: usize,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, steps: Cell::new(0), runs: Cell::new(0) }
    }

    /// How many different runs have been played.
    pub fn runs(&self) -> usize {
        self.runs.get()
    }

    /// Once it is, no run goes on, so that no program can take long.
    pub fn is_spent(&self) -> bool {
        self.steps.get() > STEPS_IN_ALL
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
        let start = self.settle(self.program.start(LIMITS), dice, 0, Entry::Main, None);
        answers.iter().fold(start, |play, answer| play.answer(answer))
    }

    /// `None` if the program has no such method.
    pub fn call(&'a self, entry: Entry) -> Option<Play<'a>> {
        Some(self.settle(entry.start(self.program, LIMITS)?, Dice::default(), 0, entry, None))
    }

    /// Whether a run that reached a limit also reaches a far higher one.
    pub fn is_endless(&self, script: &Script) -> bool {
        let Some(mut run) = script.entry.start(self.program, PATIENT) else { return false };
        let (mut lines, mut rolls) = (script.lines.iter(), script.rolls.iter().cycle());
        loop {
            match run.state() {
                State::Waiting(Wanted::Line(_), _) => match lines.next() {
                    Some(line) => run.type_line(Some(line)),
                    None => return false,
                },
                State::Waiting(..) => run.roll(rolls.next().copied().unwrap_or_default()),
                state => return matches!(state, State::Stopped(_)),
            }
        }
    }

    /// Supplies rolls and passes over pauses, until the program really asks or is over.
    fn settle(
        &'a self,
        mut run: Run,
        dice: Dice,
        rolled: usize,
        entry: Entry,
        after: Option<(Rc<Turn>, String)>,
    ) -> Play<'a> {
        let (mut rolls, mut pieces) = (Vec::new(), Vec::new());
        let lines = (0..=MOST_PAUSES).find_map(|pauses| {
            while let &State::Waiting(Wanted::Roll { .. }, at) = run.state() {
                let roll = dice.roll(rolled + rolls.len());
                rolls.push((roll, at));
                run.roll(roll);
            }
            let new = run.take_console();
            let bytes: usize = new.iter().map(|piece| piece.text.len()).sum();
            self.steps.set(self.steps.get() + run.steps() + run.size() + bytes * STEPS_FOR_A_BYTE);
            let is_pause = matches!(run.state(), State::Waiting(Wanted::Line(Reading::Line), _))
                && Printed::lines(&new).iter().rfind(|line| !line.is_blank()).is_some_and(is_pause);
            pieces.extend(new);
            if is_pause && pauses < MOST_PAUSES {
                run.type_line(Some(""));
                return None;
            }
            Some(Printed::lines(&pieces))
        });
        let (previous, typed) = after.unzip();
        let is_new_run = previous.as_ref().is_none_or(|turn| turn.is_answered.replace(true));
        self.runs.set(self.runs.get() + usize::from(is_new_run));
        let state = match run.state() {
            State::Waiting(_, at) if self.is_spent() => {
                State::Stopped(at.problem(Cause::Limit(Limit::Steps)))
            }
            state => state.clone(),
        };
        let (rolled, lines, is_answered) =
            (rolled + rolls.len(), lines.unwrap_or_default(), Cell::new(false));
        let site = if matches!(state, State::Waiting(..)) { run.trace() } else { Vec::new() };
        let turn = Turn { previous, entry, typed, rolls, pieces, lines, state, site, is_answered };
        Play { tester: self, turn: Rc::new(turn), run, dice, rolled }
    }
}

fn is_pause(line: &Printed) -> bool {
    let words = Words::of(&line.text);
    words.has(PAUSES) && !words.has(LEAVING)
}

impl Play<'_> {
    /// The run after one more line. One that is not waiting stays as it is.
    pub fn answer(&self, line: impl ToString) -> Self {
        if !self.turn.waits() {
            return self.clone();
        }
        let (mut run, line) = (self.run.clone(), line.to_string());
        run.type_line(Some(&line));
        let after = Some((Rc::clone(&self.turn), line));
        self.tester.settle(run, self.dice, self.rolled, self.turn.entry.clone(), after)
    }

    /// The whole numbers that the program holds at this point.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.run.numbers().map(i64::from)
    }
}
