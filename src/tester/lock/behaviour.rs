//! What a lock is seen to do.

use std::array;
use std::rc::Rc;

use itertools::Itertools;

use super::combination::{NeverOpens, Opening, in_any_order, mixtures, with};
use super::drive::{Attempt, Dial, Numbers, usual_numbers};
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
}

pub struct Trial {
    pub number: i64,
    pub opens: bool,
    pub attempt: Attempt,
}

impl Behaviour {
    pub fn measure(dial: Dial) -> Self {
        let known = Known::of(&dial);
        let lock = Opening::find(&dial, &known).map(|opening| Opened::measure(&dial, opening));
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
        Self { dial, known, attempt, last, lock, ending, troubles, notes }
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
    fn measure(dial: &Dial, opening: Opening) -> Self {
        let found = opening.numbers;
        let enter_with = |position: usize, number: i64| dial.enter(with(found, position, number));
        let far: Numbers = array::from_fn(|position| {
            let shuts = |far: &i64| !opening.opens(&enter_with(position, *far));
            dial.far_from(found[position]).find(shuts).unwrap_or(found[position] + dial.reach + 1)
        });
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

    fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        let trials = self.windows.iter().flatten().flat_map(|window| &window.trials);
        trials.map(|trial| &trial.attempt).chain(&self.mixed).chain(&self.retries)
    }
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
        // That a negative number may fit is our ruling, so a lock may take none.
        if !trials.iter().any(|trial| trial.number < 0 && trial.opens) {
            trials.retain(|trial| trial.number >= 0);
        }
        Some(Self { trials })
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
