//! What a lock is seen to do.

use std::array;
use std::rc::Rc;

use itertools::Itertools;

use super::combination::{NeverOpens, Opening, in_any_order, mixtures, with};
use super::drive::{Attempt, Dial, Numbers, is_on_dial, usual_numbers};
use super::known::Known;
use crate::logic::lock::POSITIONS;
use crate::tester::ending::{Ending, note_on_unusual};
use crate::tester::judgement::Finding;
use crate::tester::play::Turn;
use crate::tester::play::dialogue::{agree, is_choice};

const MOST_EXTRA_NUMBERS: usize = 12;

pub struct Behaviour {
    pub dial: Dial,
    pub known: Known,
    /// With the numbers that open it, or else with any.
    pub attempt: Attempt,
    /// The end of that attempt, or where more and more numbers lead if three get no verdict.
    pub last: Rc<Turn>,
    pub lock: Result<Opened, NeverOpens>,
    /// With the combination that the assignment sets, if it sets one.
    pub with_required: Option<Attempt>,
    pub ending: Option<Finding<Ending>>,
    pub troubles: Vec<Rc<Turn>>,
    pub notes: Vec<String>,
}

pub struct Opened {
    pub opening: Opening,
    /// An attempt in which no number fits.
    pub miss: Attempt,
    /// An attempt in which only the first number misses.
    pub first_miss: Attempt,
    /// For each position, unless any number at all opens the lock there.
    pub windows: [Option<Window>; POSITIONS.len()],
    /// Attempts in which several numbers are changed at once.
    pub mixed: Vec<Attempt>,
    /// Attempts that follow a failed one.
    pub retries: Vec<Attempt>,
}

/// The numbers around one of the combination, rising. Those that the program refuses are left out.
pub struct Window {
    pub trials: Vec<Trial>,
    /// Whether a number at the end of the dial's reach still fits.
    pub goes_on: bool,
}

pub struct Trial {
    pub number: i64,
    pub opens: bool,
    pub attempt: Attempt,
}

impl Behaviour {
    pub fn measure(dial: Dial, required: Option<Numbers>) -> Self {
        let known = Known::of(&dial);
        let lock = Opened::find(&dial, &known, required.unwrap_or_else(usual_numbers));
        let with_required = required.map(|numbers| dial.enter(numbers));
        let numbers = lock.as_ref().map_or(usual_numbers(), |opened| opened.opening.numbers);
        let attempt = dial.enter(numbers);
        let (end, is_refused) = (&attempt.end, dial.says_shut(&attempt).is_some());
        let last = if lock.is_ok() || is_refused { Rc::clone(end) } else { type_on(&dial, end) };
        let ends = lock.iter().flat_map(Opened::attempts).map(|attempt| &attempt.end);
        let troubles = ends.chain([&last]).filter(|end| end.went_wrong()).cloned().collect();
        // A lock that stays shut may rightly ask again and again.
        let is_over = lock.is_ok() || end.has_ended() && is_refused;
        let ending = is_over.then(|| Ending::after(end, end.site == dial.start.site));
        let notes = Vec::from_iter(note_on_unusual(&dial.start, "ten", "a word for a number"));
        Self { dial, known, attempt, last, lock, with_required, ending, troubles, notes }
    }
}

fn type_on(dial: &Dial, from: &Rc<Turn>) -> Rc<Turn> {
    let (mut turn, [number, ..]) = (Rc::clone(from), usual_numbers());
    for _ in 1..MOST_EXTRA_NUMBERS {
        if turn.reading() == dial.start.reading() && !is_choice(&turn) {
            turn = turn.answer(number);
        }
    }
    turn
}

impl Opened {
    /// A lock with a greater tolerance than was asked looks at first as if it had no bounds.
    fn find(dial: &Dial, known: &Known, likeliest: Numbers) -> Result<Self, NeverOpens> {
        let opened = Self::measure(dial, Opening::find(dial, known, likeliest)?);
        if opened.has_bounds() {
            return Ok(opened);
        }
        let found = opened.opening.numbers;
        let wider = dial.widened().and_then(|dial| Self::find(&dial, known, found).ok());
        Ok(wider.filter(Self::has_bounds).unwrap_or(opened))
    }

    fn has_bounds(&self) -> bool {
        let ends = |window: &Window| !window.goes_on && window.trials.iter().any(|one| !one.opens);
        self.windows.iter().all(|window| window.as_ref().is_some_and(ends))
    }

    fn measure(dial: &Dial, opening: Opening) -> Self {
        let found = opening.numbers;
        let enter_with = |position: usize, number: i64| dial.enter(with(found, position, number));
        let far: Numbers = array::from_fn(|position| misfit_at(position, dial, &opening));
        let windows = array::from_fn(|position| Window::measure(dial, &opening, position, far));

        let fitting = |position: usize| windows[position].iter().flat_map(Window::fitting);
        let lowest = array::from_fn(|position| fitting(position).min().unwrap_or(found[position]));
        let highest = array::from_fn(|position| fitting(position).max().unwrap_or(found[position]));
        let mixed =
            mixtures(found, far).chain(mixtures(lowest, highest)).chain(in_any_order(&found));
        let mixed = mixed.unique().map(|numbers| dial.enter(numbers)).collect();

        let [first_miss, last_miss] = [0, 2].map(|position| enter_with(position, far[position]));
        let failed = [&first_miss, &last_miss].into_iter().filter(|miss| !opening.opens(miss));
        let retried = [found, first_miss.numbers, last_miss.numbers];
        let retry = |start: Rc<Turn>| retried.map(|numbers| dial.enter_at(&start, numbers));
        let retries = failed.filter_map(|miss| next_attempt(dial, miss)).flat_map(retry).collect();
        Self { opening, miss: dial.enter(far), first_miss, windows, mixed, retries }
    }

    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        let trials = self.windows.iter().flatten().flat_map(|window| &window.trials);
        trials.map(|trial| &trial.attempt).chain(&self.mixed).chain(&self.retries)
    }
}

/// A number that keeps the lock shut at this position, if any does.
fn misfit_at(position: usize, dial: &Dial, opening: &Opening) -> i64 {
    let found = opening.numbers[position];
    let attempt = |number: &i64| dial.enter(with(opening.numbers, position, *number));
    let Some(far) = dial.far_from(found).find(|far| !opening.opens(&attempt(far))) else {
        return found + dial.reach + 1;
    };
    // A short dial with a wide window may have no number that far off.
    let nearer = (1..=dial.reach).rev().flat_map(|gap| [found - gap, found + gap]);
    let mut tried = [far].into_iter().chain(nearer.filter(|&number| is_on_dial(number)));
    let is_answered = |attempt: &Attempt| !dial.refuses(attempt) && !opening.opens(attempt);
    tried.find(|number| is_answered(&attempt(number))).unwrap_or(far)
}

/// Where the lock asks again after a whole attempt, unless it may have drawn a new combination.
fn next_attempt(dial: &Dial, failed: &Attempt) -> Option<Rc<Turn>> {
    let again = agree(&failed.end, |turn| turn.site == dial.start.site && turn.rolls.is_empty());
    again.filter(|_| failed.is_whole() && failed.end.rolls.is_empty())
}

impl Window {
    fn measure(dial: &Dial, opening: &Opening, position: usize, far: Numbers) -> Option<Self> {
        let others = opening.depending_on(position, far, dial)?;
        let found = opening.numbers[position];
        let trial = |number: i64| {
            let attempt = dial.enter(with(others, position, number));
            Trial { number, opens: opening.opens(&attempt), attempt }
        };
        let shut = trial(far[position]).attempt;
        let is_answered = |Trial { opens, attempt, .. }: &Trial| {
            let is_refused = attempt.end.went_wrong()
                || attempt.end.site != shut.end.site
                || attempt.has_refusal() && !shut.has_refusal();
            *opens || !is_refused || attempt.end.response() == shut.end.response()
        };
        let near = found - dial.reach..=found + dial.reach;
        let mut trials = near.map(trial).filter(is_answered).collect_vec();
        // That a number off the dial may fit is our ruling, so a lock may take none.
        if !trials.iter().any(|trial| trial.opens && !is_on_dial(trial.number)) {
            trials.retain(|trial| is_on_dial(trial.number));
        }
        let is_outermost = |trial: &Trial| (trial.number - found).abs() == dial.reach;
        let goes_on = trials.iter().any(|trial| trial.opens && is_outermost(trial));
        Some(Self { trials, goes_on })
    }

    /// Whether numbers past its lowest trial may fit, and whether numbers past its highest may.
    pub fn open_sides(&self) -> [bool; 2] {
        [(self.trials.first(), -1), (self.trials.last(), 1)].map(|(edge, side)| {
            let ends_dial = |number: i64| is_on_dial(number) && !is_on_dial(number + side);
            edge.is_some_and(|edge| edge.opens && !ends_dial(edge.number))
        })
    }

    /// The trials that go the wrong way for a window around `centre`.
    pub fn errors(&self, centre: i64, tolerance: i64) -> impl Iterator<Item = &Trial> {
        let is_due = move |trial: &Trial| (trial.number - centre).abs() <= tolerance;
        self.trials.iter().filter(move |trial| trial.opens != is_due(trial))
    }

    pub fn fitting(&self) -> impl Iterator<Item = i64> {
        self.trials.iter().filter(|trial| trial.opens).map(|trial| trial.number)
    }

    /// A number beyond the window does as the one at its edge.
    pub fn fits(&self, number: i64) -> bool {
        nearest(self.trials.iter(), number).is_some_and(|trial| trial.opens)
    }
}

pub fn nearest<'w>(trials: impl Iterator<Item = &'w Trial>, number: i64) -> Option<&'w Trial> {
    trials.min_by_key(|trial| trial.number.abs_diff(number))
}
