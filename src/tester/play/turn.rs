//! What a program did between one typed line and the next.

use std::cell::Cell;
use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::dialogue::answer_to_pause;
use super::line::Wording;
use super::script::{Entry, Script};
use super::{Bench, Dice, Line};
use crate::check::vocabulary::Phrases;
use crate::java::{Location, Loop, Piece, Reading, Run, Site, State, Stream, Wanted};

/// A program that pauses more often than this in a row is taken to ask something.
const MOST_PAUSES: usize = 12;

/// The shapes of what a turn said, and the read at which it waits.
pub type Response = (String, Option<Site>);

pub struct Turn {
    pub bench: Rc<Bench>,
    pub previous: Option<Rc<Turn>>,
    /// What was typed to begin it.
    pub typed: Option<String>,
    pub pieces: Vec<Piece>,
    pub lines: Vec<Line>,
    /// Each with the statement that drew it.
    pub rolls: Vec<(f64, Location)>,
    /// The read at which it waits.
    pub site: Option<Site>,
    /// The outermost loop around that read which went round during the turn.
    pub repeated: Option<Loop>,
    entry: Rc<Entry>,
    run: Run,
    dice: Dice,
    is_answered: Cell<bool>,
}

impl Turn {
    pub(super) fn first(bench: &Rc<Bench>, run: Run, entry: Entry, dice: Dice) -> Rc<Self> {
        bench.count_run();
        Rc::new(Self::take(bench, run, Rc::new(entry), dice))
    }

    /// The run after one more line. One that is not waiting stays as it is.
    pub fn answer(self: &Rc<Self>, line: impl ToString) -> Rc<Self> {
        if !self.waits() {
            return Rc::clone(self);
        }
        if self.is_answered.replace(true) {
            self.bench.count_run();
        }
        let (mut run, line) = (self.run.clone(), line.to_string());
        run.limit_steps(self.bench.limits().steps);
        run.type_line(Some(&line));
        let next = Self::take(&self.bench, run, Rc::clone(&self.entry), self.dice.clone());
        Rc::new(Self { previous: Some(Rc::clone(self)), typed: Some(line), ..next })
    }

    /// Gives a run its rolls and passes its pauses, until it really asks something or is over.
    fn take(bench: &Rc<Bench>, mut run: Run, entry: Rc<Entry>, mut dice: Dice) -> Self {
        let (mut rolls, mut pieces, mut loops) = (Vec::new(), Vec::new(), Vec::new());
        for pauses in 0..=MOST_PAUSES {
            while let &State::Waiting(Wanted::Roll { .. }, at) = run.state() {
                let roll = dice.roll();
                run.roll(roll);
                rolls.push((roll, at));
            }
            let printed = run.take_console();
            bench.charge(&run, &printed);
            loops.extend(run.repeated_loop());
            let pass =
                answer_to_pause(bench, run.state(), &printed).filter(|_| pauses < MOST_PAUSES);
            pieces.extend(printed);
            match pass {
                Some(line) => run.type_line(Some(line)),
                None => break,
            }
        }
        Self {
            bench: Rc::clone(bench),
            previous: None,
            typed: None,
            lines: Line::all(bench, &pieces, |_, _| false),
            site: matches!(run.state(), State::Waiting(..)).then(|| run.site()),
            repeated: loops.into_iter().min(),
            is_answered: Cell::new(false),
            pieces,
            rolls,
            entry,
            run,
            dice,
        }
    }

    pub fn state(&self) -> &State {
        self.run.state()
    }

    pub fn reading(&self) -> Option<Reading> {
        match self.state() {
            State::Waiting(Wanted::Line(reading), _) => Some(*reading),
            _ => None,
        }
    }

    pub fn waits(&self) -> bool {
        self.site.is_some()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state(), State::Ended(_))
    }

    /// Whether it crashed, hung, reached a limit or met something unsupported.
    pub fn went_wrong(&self) -> bool {
        !self.waits() && !self.has_ended()
    }

    /// The work that the program did in it.
    pub fn steps(&self) -> usize {
        self.run.steps()
    }

    /// What each of the program's variables holds just now, where that is a whole number.
    pub fn variables(&self) -> impl Iterator<Item = Option<i64>> {
        self.run.whole_numbers()
    }

    /// The lines that are not blank.
    pub fn said(&self) -> impl DoubleEndedIterator<Item = &Line> + Clone {
        self.lines.iter().filter(|line| !line.is_blank())
    }

    pub fn shapes(&self) -> impl Iterator<Item = &str> {
        self.said().map(|line| line.shape.as_str())
    }

    /// What it said and where it went. Two answers that a program treats alike get the same.
    pub fn response(&self) -> Response {
        (self.shapes().join("\n"), self.site.clone())
    }

    pub fn has_shape(&self, shape: &str) -> bool {
        self.lines.iter().any(|line| line.shape == shape)
    }

    /// The last thing that it said in words, which is not always on the last line.
    pub fn prompt(&self) -> Rc<Wording> {
        let has_words = |line: &&Line| line.text.contains(char::is_alphabetic);
        let prompt = self.said().rfind(has_words).map(|line| Rc::clone(&line.wording));
        prompt.unwrap_or_else(|| self.bench.wording(String::new()))
    }

    pub fn prompt_has(&self, phrases: Phrases) -> bool {
        self.prompt().words().has(phrases)
    }

    /// This turn and those before it, from the latest.
    pub fn history(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |turn| turn.previous.as_deref())
    }

    /// The turns from `earlier` up to this one, in their order.
    pub fn since<'t>(&'t self, earlier: &Self) -> Vec<&'t Self> {
        let turns = self.history().take_while_inclusive(|turn| !std::ptr::eq(*turn, earlier));
        turns.collect_vec().into_iter().rev().collect()
    }

    fn in_order(&self) -> impl Iterator<Item = &Self> {
        self.history().collect_vec().into_iter().rev()
    }

    pub fn answers(&self) -> Vec<String> {
        self.in_order().filter_map(|turn| turn.typed.clone()).collect()
    }

    pub fn console(&self) -> impl Iterator<Item = &Piece> {
        self.in_order().flat_map(|turn| &turn.pieces)
    }

    pub fn script(&self) -> Script {
        let typed = self.console().filter(|piece| piece.stream == Stream::In);
        Script {
            entry: Entry::clone(&self.entry),
            lines: typed.map(|piece| piece.text.trim_end_matches('\n').to_owned()).collect(),
            rolls: self.in_order().flat_map(|turn| &turn.rolls).map(|&(roll, _)| roll).collect(),
        }
    }

    /// The statement that drew the latest random value.
    pub fn last_draw(&self) -> Option<Location> {
        self.history().find_map(|turn| turn.rolls.last()).map(|&(_, at)| at)
    }

    /// Where it stopped, or else the last statement that printed or read.
    pub fn location(&self) -> Option<Location> {
        match self.state() {
            State::Crashed(crash) => Some(crash.at),
            State::Stopped(problem) => Some(problem.at),
            State::Waiting(_, at) => Some(*at),
            State::Ended(_) => self.history().find_map(|turn| Some(turn.pieces.last()?.at)),
        }
    }
}
