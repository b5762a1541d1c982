//! Finds the line to change: the condition, the draw or the formula that decided a wrong output.
//!
//! It replays the failing run with a trace, in which each value knows what it was made from.

use std::cell::LazyCell;
use std::collections::{HashSet, VecDeque};
use std::ops::Deref;
use std::rc::Rc;

use super::play::{Line, Turn};
use crate::java::{Event, EventKind, Location, Run, Use, Value};

/// A printed number may be rounded to two decimals.
const ROUNDING: f64 = 0.005;

/// How to find the line, which depends on the kind of mistake.
pub enum Blame {
    Line(Location),
    /// The statement that drew the latest random value.
    Draw,
    /// The last condition that the run tested.
    LastTest,
    /// The condition that stands nearest above this statement, of those that the last turn tested.
    Guard(Location),
    /// This statement, if it stands in a `switch`, where a `break` may be missing after it.
    Case(Location),
    /// The last condition that the run tested before it first came to this statement.
    TestBefore(Location),
    /// The first comparison of the answer that was typed so many before the last.
    TestOfAnswer(usize),
    /// What made this number before the last turn, which then used it.
    Kept(f64),
    /// The condition of the loop that last ran this statement.
    Loop(Location),
    /// The first condition that goes another way in this run, which differs in its last answers.
    Difference {
        other: Rc<Turn>,
        answers: usize,
    },
    /// The formula that made this number, as printed at `shown`. If its right ingredients are
    /// known, a wrong ingredient is followed to its own formula.
    Formula {
        number: f64,
        shown: Option<Location>,
        ingredients: Vec<f64>,
    },
    /// The formula that made this column of a row, if the row was put together as a text.
    Character {
        row: String,
        column: usize,
    },
    /// The first of two ways that finds a line.
    Either(Box<[Self; 2]>),
}

impl Blame {
    pub fn or(self, otherwise: Self) -> Self {
        Self::Either(Box::new([self, otherwise]))
    }

    pub fn line_or_last_test(at: Option<Location>) -> Self {
        at.map_or(Self::LastTest, Self::Line)
    }

    /// For a line that should not have been printed.
    pub fn cause_of(line: &Line) -> Self {
        Self::Guard(line.at).or(Self::Line(line.at))
    }

    /// For a line that should have been printed, by the statement at `due` if there is one.
    pub fn skipping(due: Option<Location>, otherwise: Self) -> Self {
        match due {
            Some(due) => Self::Guard(due).or(otherwise),
            None => otherwise,
        }
    }

    /// For a wrong number in this line.
    pub fn number_in(line: &Line, number: f64, ingredients: Vec<f64>) -> Self {
        Self::Formula { number, shown: Some(line.at), ingredients }.or(Self::Line(line.at))
    }

    /// Where no better line is found, the last one that the run came to.
    pub fn line(&self, turn: &Turn) -> Location {
        self.find(turn, &LazyCell::new(|| trace(turn)))
            .or(turn.location())
            .unwrap_or(Location::START)
    }

    fn find(&self, turn: &Turn, events: &impl Deref<Target = Vec<Event>>) -> Option<Location> {
        match self {
            Self::Line(at) => Some(*at),
            Self::Draw => turn.last_draw(),
            Self::LastTest => last_test(events),
            Self::Guard(statement) => case(turn, events, *statement)
                .or_else(|| guard(events, *statement).map(|test| behind_flags(events, test))),
            Self::Case(statement) => case(turn, events, *statement).and(Some(*statement)),
            Self::TestBefore(statement) => {
                last_test(&events[..events.iter().position(|event| event.at == *statement)?])
            }
            Self::TestOfAnswer(back) => test_of_answer(events, *back),
            Self::Kept(number) => kept(events, *number),
            Self::Loop(statement) => loop_around(turn, events, *statement),
            Self::Difference { other, answers } => difference(events, &trace(other), *answers),
            Self::Formula { number, shown, ingredients } => {
                formula(events, *number, *shown, ingredients)
            }
            Self::Character { row, column } => character(events, row, *column),
            Self::Either(ways) => ways.iter().find_map(|way| way.find(turn, events)),
        }
    }
}

fn trace(turn: &Turn) -> Vec<Event> {
    let (script, bench) = (turn.script(), &turn.bench);
    script.replay(&bench.program.traced(), bench.limits()).map(Run::into_events).unwrap_or_default()
}

/// Where the events of the last so many answers begin.
fn start_of_last(answers: usize, events: &[Event]) -> usize {
    let typed = events.last().map_or(0, |event| event.typed);
    events.partition_point(|event| event.typed + answers <= typed)
}

fn is_test(event: &Event) -> bool {
    matches!(event.kind, EventKind::Branch | EventKind::Switch)
}

fn is_comparison(event: &Event) -> bool {
    event.kind == EventKind::Formula && matches!(event.value, Value::Boolean(_))
}

fn last_test(events: &[Event]) -> Option<Location> {
    Some(behind_flags(events, events.iter().rposition(is_test)?))
}

fn guard(events: &[Event], statement: Location) -> Option<usize> {
    let is_above = |event: &Event| event.at.file == statement.file && event.at <= statement;
    let tests = (start_of_last(1, events)..events.len()).filter(|&index| is_test(&events[index]));
    tests.filter(|&index| is_above(&events[index])).max_by_key(|&index| events[index].at)
}

/// A `switch` has its conditions in its cases, so one of those is the line to change.
fn case(turn: &Turn, events: &[Event], statement: Location) -> Option<Location> {
    let switch =
        Some(&events[guard(events, statement)?]).filter(|test| test.kind == EventKind::Switch)?;
    let cases = turn.bench.places_of(&[Use::Case]).into_iter();
    cases.filter(|case| (switch.at..=statement).contains(case)).max()
}

fn test_of_answer(events: &[Event], back: usize) -> Option<Location> {
    let read = start_of_last(back + 1, events);
    let mut derived = HashSet::from([read]);
    for (index, event) in events.iter().enumerate().skip(read) {
        if event.inputs.iter().any(|input| derived.contains(input)) {
            if is_comparison(event) {
                return Some(event.at);
            }
            derived.insert(index);
        }
    }
    None
}

fn kept(events: &[Event], number: f64) -> Option<Location> {
    let (earlier, this_turn) = events.split_at(start_of_last(1, events));
    let inputs = this_turn.iter().flat_map(|event| &event.inputs);
    let mut used = inputs.filter_map(|&input| earlier.get(input));
    used.find(|event| event.value.real() == Some(number)).map(|event| event.at)
}

fn loop_around(turn: &Turn, events: &[Event], statement: Location) -> Option<Location> {
    let last = events.iter().rposition(|event| event.at == statement)?;
    let goes_back = |event: &&Event| {
        is_test(event) && event.method == events[last].method && event.at <= statement
    };
    // A test on the statement's own line may be a mere `if`.
    let has_loop = turn.bench.places_of(&[Use::For, Use::While]).contains(&statement);
    events[last..].iter().skip(usize::from(!has_loop)).find(goes_back).map(|event| event.at)
}

/// A test of a variable such as `won` was decided where that got its value.
fn behind_flags(events: &[Event], mut test: usize) -> Location {
    let this_turn = start_of_last(1, events);
    while events[test].kind == EventKind::Branch
        && let Some(&origin) = events[test].inputs.first().filter(|&&origin| origin >= this_turn)
    {
        if events[origin].kind != EventKind::Constant {
            return events[origin].at;
        }
        let Some(earlier) = events[this_turn..origin].iter().rposition(is_test) else { break };
        // The test set its own flag, as `if (won = false)` does.
        if events[origin].at == events[test].at && events[this_turn + earlier].at != events[test].at
        {
            break;
        }
        test = this_turn + earlier;
    }
    events[test].at
}

fn difference(events: &[Event], others: &[Event], answers: usize) -> Option<Location> {
    fn comparisons(events: &[Event], answers: usize) -> impl Iterator<Item = &Event> {
        events[start_of_last(answers, events)..].iter().filter(|event| is_comparison(event))
    }
    let mut pairs = comparisons(events, answers).zip(comparisons(others, answers));
    let (first, _) = pairs.find(|(one, other)| (one.at, &one.value) != (other.at, &other.value))?;
    Some(first.at)
}

fn formula(
    events: &[Event],
    number: f64,
    shown: Option<Location>,
    ingredients: &[f64],
) -> Option<Location> {
    let is = |index: usize, number: f64| {
        events[index].value.real().is_some_and(|value| (value - number).abs() <= ROUNDING)
    };
    let print = events.iter().rposition(|event| shown.is_none_or(|shown| event.at == shown))?;
    // A `StringBuilder` hides what went into it, so any earlier formula may be the one.
    let mut made = sources(events, print).find(|&index| is(index, number)).or_else(|| {
        (0..=print).rfind(|&index| events[index].kind == EventKind::Formula && is(index, number))
    })?;
    let is_ingredient = |index: usize| ingredients.iter().any(|&right| is(index, right));
    // A right number in the wrong place is the mistake of the statement that shows it.
    if is_ingredient(made) {
        return shown;
    }
    let is_wrong = |&&index: &&usize| {
        events[index].kind == EventKind::Formula
            && events[index].value.real().is_some()
            // A cast passes the number on as it is.
            && (is(index, number) || !ingredients.is_empty())
            && !is_ingredient(index)
    };
    while let Some(&wrong) = events[made].inputs.iter().find(is_wrong) {
        made = wrong;
    }
    Some(events[made].at)
}

fn character(events: &[Event], row: &str, column: usize) -> Option<Location> {
    let text = |index: usize| Some(String::from_utf16_lossy(&events[index].value.plain_text()?));
    let mut texts =
        (0..events.len()).filter(|&index| matches!(events[index].value, Value::Text(_)));
    let mut made = texts.find(|&index| text(index).is_some_and(|text| text.contains(row)))?;
    let mut column = text(made)?.find(row)? + column;
    // A text that is two others joined has the column from one of them.
    while let [left, right] = events[made].inputs[..]
        && let Some((head, tail)) = text(left).zip(text(right))
        && text(made) == Some(head.clone() + &tail)
    {
        (made, column) =
            if column < head.len() { (left, column) } else { (right, column - head.len()) };
    }
    Some(events[made].at)
}

/// An event and all that it was made from, the nearest first.
fn sources(events: &[Event], last: usize) -> impl Iterator<Item = usize> {
    let (mut queue, mut seen) = (VecDeque::from([last]), HashSet::new());
    std::iter::from_fn(move || {
        let index = queue.pop_front()?;
        queue.extend(events[index].inputs.iter().filter(|&&input| seen.insert(input)));
        Some(index)
    })
}
