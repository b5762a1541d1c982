//! One run through the whole room, and the results that it shows.

use std::rc::Rc;

use super::drive::Room;
use super::memory::Memory;
use super::reading::{lines_of, pattern, time_in};
use super::trials::{Names, Target};
use crate::logic::escape_room::{Average, Cell, Time};
use crate::logic::number::Decimal;
use crate::tester::play::{Line, Turn};

pub struct Visit {
    pub names: Names,
    /// The names are too short for a program to have to take them.
    pub has_odd_names: bool,
    pub target: Target,
    pub values: Vec<Decimal>,
    /// The turn of the last name, and the last turn of all.
    pub named: Rc<Turn>,
    pub end: Rc<Turn>,
    /// What it printed from the first name on, but for its prompts for the values.
    pub lines: Vec<Line>,
    /// How many of the lines came before the values.
    pub before_values: usize,
    pub shown: Results,
}

#[derive(Default)]
pub struct Results {
    pub key: Option<Printed<Decimal>>,
    pub average: Option<Printed<Decimal>>,
    pub pattern: Option<Printed<Vec<Cell>>>,
    pub time: Option<Printed<String>>,
}

/// A result, with the index of the last of its visit's lines that holds it.
pub struct Printed<T> {
    pub value: T,
    pub index: usize,
}

impl Visit {
    /// `None` if the program refuses the names or the values.
    pub fn play(room: &Room, memory: &Memory, names: Names, target: Target) -> Option<Self> {
        let (named, usual) = (room.named(&memory.start, names), &memory.bank);
        let bank = room.fill(&named, &target.values(usual.values.len()));
        let is_taken = named.site == usual.start.site && bank.went_like(usual);
        if !is_taken && !named.went_wrong() && !usual.start.went_wrong() {
            return None;
        }
        let end = memory.pass(&bank);

        let name_turns = named.since(&memory.start).into_iter().skip(room.name_lines.min(1));
        let mut lines = lines_of(name_turns);
        let before_values = lines.len();
        if !bank.values.is_empty() {
            let asks_value = |turn: &&Turn| turn.site.iter().any(|site| bank.sites.contains(site));
            lines.extend(lines_of(end.since(&named).into_iter().skip_while(asks_value)));
        }

        let pattern = pattern(lines.iter()).map(|(value, index)| Printed { value, index });
        let time = |(index, line): (_, &Line)| Some(Printed { value: time_in(&line.text)?, index });
        let time = lines.iter().enumerate().find_map(time);
        let shown = Results { pattern, time, ..Results::default() };
        let values = bank.values.into_iter().map(Decimal::from).collect();
        let has_odd_names = false;
        Some(Self { names, has_odd_names, target, values, named, end, lines, before_values, shown })
    }

    pub fn is_whole(&self) -> bool {
        !self.end.went_wrong()
    }

    pub fn line_of<T>(&self, result: &Printed<T>) -> &Line {
        &self.lines[result.index]
    }

    pub fn shown_key(&self) -> Option<u32> {
        self.shown.key.as_ref()?.value.whole()?.try_into().ok()
    }

    pub fn shown_average(&self) -> Option<Decimal> {
        Some(self.shown.average.as_ref()?.value)
    }

    pub fn shown_cells(&self) -> Option<&[Cell]> {
        Some(&self.shown.pattern.as_ref()?.value)
    }

    pub fn shown_hour(&self) -> Option<i64> {
        self.shown.time.as_ref()?.value.split(':').next()?.parse().ok()
    }

    /// Otherwise a fault in the master code may lie in one of them.
    pub fn shows_code_sources(&self) -> bool {
        self.shown.key.is_some() && self.shown.average.is_some() && self.shown.pattern.is_some()
    }

    pub fn true_average(&self) -> Option<Average> {
        (!self.values.is_empty()).then(|| Average::of_all(&self.values))
    }

    /// The average that the program goes on with. One that it does not show is taken to be right.
    pub fn own_average(&self) -> Option<Average> {
        let due = self.true_average()?;
        let wrong = self.shown_average().filter(|&shown| !due.rounds_to(shown));
        Some(wrong.map_or(due, |shown| Average::of_all(&[shown])))
    }

    /// The time that follows from its own average, unless that is negative.
    pub fn own_time(&self) -> Option<Time> {
        self.own_average().map(Time::of).filter(|time| time.seconds >= 0)
    }

    /// The lines from the time on, or else those after whatever results there are before it.
    pub fn later_lines(&self) -> &[Line] {
        let Results { key, average, pattern, time } = &self.shown;
        let numbers = key.iter().chain(average).map(|number| number.index);
        let last = numbers.chain(pattern.iter().map(|pattern| pattern.index)).max();
        let start = time.as_ref().map(|time| time.index).or(last.map(|last| last + 1));
        self.lines.get(start.unwrap_or(0)..).unwrap_or_default()
    }
}
