//! Comes to any step of a run by running it again, with the same lines and rolls.

use std::rc::Rc;

use super::board::Board;
use crate::java::problem::Location;
use crate::java::runtime::console::Piece;
use crate::java::runtime::interrupt::Wanted;
use crate::java::runtime::run::{Run, State};

/// A run may have millions of steps, so a few copies of it are kept to start again from.
const MOST_CHECKPOINTS: usize = 64;
const FEWEST_STEPS_BETWEEN: usize = 2_000;
/// In values, over all of them.
const ROOM_FOR_CHECKPOINTS: usize = 2_000_000;

/// Step 0 is before the first statement, and the last is where the run has ended, waits or failed.
pub struct Replay {
    pub(super) start: Position,
    checkpoints: Vec<Position>,
    pub(super) end: Position,
    console: Vec<Piece>,
}

/// A run as it stands before one of its steps.
#[derive(Debug, PartialEq)]
pub struct Scene {
    pub number: usize,
    /// The line about to run, or else the one at which the run waits or failed.
    pub at: Option<Location>,
    pub board: Board,
    /// How much of the console there is by then, in bytes.
    pub printed: usize,
}

#[derive(Clone)]
pub(super) struct Position {
    pub run: Run,
    pub printed: usize,
    /// The number of the step after the latest that took a line or a roll.
    pub after_input: usize,
    lines: Supply<String>,
    rolls: Supply<f64>,
}

#[derive(Clone)]
struct Supply<T> {
    items: Rc<[T]>,
    taken: usize,
}

impl Replay {
    /// `run` has just been started, from a program that was compiled for stepping.
    pub fn new(run: Run, lines: &[String], rolls: &[f64]) -> Self {
        let (lines, rolls) = (Supply::of(lines), Supply::of(rolls));
        let start = Position { run, printed: 0, after_input: 0, lines, rolls };
        let (mut end, mut console, mut checkpoints) = (start.clone(), Vec::new(), Vec::new());
        let mut interval = FEWEST_STEPS_BETWEEN;
        while end.paused_at().is_some() {
            let held: usize = checkpoints.iter().map(|kept: &Position| kept.run.size()).sum();
            if checkpoints.len() == MOST_CHECKPOINTS || held > ROOM_FOR_CHECKPOINTS {
                checkpoints = checkpoints.into_iter().step_by(2).collect();
                interval *= 2;
            }
            if end.run.size() <= ROOM_FOR_CHECKPOINTS / 4 {
                checkpoints.push(end.clone());
            }
            console.extend(end.advance_to(end.number() + interval));
        }
        Self { start, checkpoints, end, console }
    }

    pub fn last(&self) -> usize {
        self.end.number()
    }

    /// At the last step.
    pub fn state(&self) -> &State {
        self.end.run.state()
    }

    /// At the last step.
    pub fn console(&self) -> &[Piece] {
        &self.console
    }

    /// A number past the last gives the last.
    pub fn scene(&self, number: usize) -> Scene {
        let number = number.min(self.last());
        let before = self.position(number.saturating_sub(1));
        let mut now = before.clone();
        now.advance_to(number);
        let at = match now.run.state() {
            State::Waiting(_, at) => Some(*at),
            State::Crashed(crash) => Some(crash.at),
            State::Stopped(problem) => Some(problem.at),
            State::Ended(_) => None,
        };
        Scene { number, at, board: Board::of(&now.run, &before.run), printed: now.printed }
    }

    pub(super) fn position(&self, number: usize) -> Position {
        let nearest = self.checkpoints.iter().rfind(|checkpoint| checkpoint.number() <= number);
        let mut position = nearest.unwrap_or(&self.start).clone();
        position.advance_to(number);
        position
    }
}

impl Position {
    pub fn number(&self) -> usize {
        self.run.machine().progress.begun
    }

    /// The line about to run, unless this is the last step.
    pub fn paused_at(&self) -> Option<Location> {
        if let State::Waiting(Wanted::GoAhead, at) = self.run.state() { Some(*at) } else { None }
    }

    /// Gives what was printed and read on the way.
    pub fn advance_to(&mut self, number: usize) -> Vec<Piece> {
        if self.number() < number {
            self.run.go_ahead(number);
            while self.answer().is_some() {}
        }
        let pieces = self.run.take_console();
        self.printed += pieces.iter().map(|piece| piece.text.len()).sum::<usize>();
        pieces
    }

    /// `None` unless the run waits for a line or a roll, and there is one left.
    fn answer(&mut self) -> Option<()> {
        let number = self.number();
        match self.run.state() {
            State::Waiting(Wanted::Line(_), _) => self.run.type_line(Some(self.lines.take()?)),
            State::Waiting(Wanted::Roll { .. }, _) => self.run.roll(*self.rolls.take()?),
            _ => return None,
        }
        self.after_input = number;
        Some(())
    }
}

impl<T: Clone> Supply<T> {
    fn of(items: &[T]) -> Self {
        Self { items: items.into(), taken: 0 }
    }

    fn take(&mut self) -> Option<&T> {
        self.items.get(self.taken).inspect(|_| self.taken += 1)
    }
}
