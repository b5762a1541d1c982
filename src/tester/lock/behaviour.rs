//! What a lock is seen to do.

use std::collections::BTreeMap;
use std::iter;
use std::rc::Rc;

use itertools::{Itertools, iproduct};

use super::combination::{Known, Opening, Search, far_from, mixtures, search, with};
use super::drive::{Attempt, Dial, Numbers, usual_numbers};
use crate::logic::lock::{POSITIONS, Rules};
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
    pub lock: Result<Opened, Shut>,
    pub endings: Vec<Finding<Ending>>,
    pub troubles: Vec<Rc<Turn>>,
    pub notes: Vec<String>,
}

pub struct Shut {
    /// Whether every attempt was answered alike, with all of the program's numbers tried.
    pub is_certain: bool,
    /// Where more and more numbers lead, if three get no verdict.
    pub last: Rc<Turn>,
}

pub struct Opened {
    pub opening: Opening,
    /// An attempt in which no number fits.
    pub miss: Attempt,
    /// An attempt in which only the first number misses.
    pub first_miss: Attempt,
    /// For each position, unless any number at all opens the lock there.
    pub windows: Vec<Option<Window>>,
    /// Attempts in which several numbers are changed at once.
    pub mixed: Vec<Attempt>,
    /// Attempts that follow a failed one.
    pub retries: Vec<Attempt>,
}

/// The numbers around one of the combination, each with its attempt and whether that opened the
/// lock. Those that the program refuses are left out.
pub struct Window(pub BTreeMap<i64, (Attempt, bool)>);

impl Window {
    pub fn fitting(&self) -> impl DoubleEndedIterator<Item = i64> + Clone {
        self.0.iter().filter(|(_, (_, opens))| *opens).map(|(&number, _)| number)
    }

    /// A number beyond the window does as the one at its edge.
    pub fn fits(&self, number: i64) -> bool {
        let nearest = self.0.iter().min_by_key(|(tried, _)| tried.abs_diff(number));
        nearest.is_some_and(|(_, (_, opens))| *opens)
    }
}

impl Behaviour {
    pub fn measure(dial: Dial, numbers: Rules) -> Self {
        // From one bound to the other, and two more to see where they are.
        let reach = 2 * i64::from(numbers.tolerance) + 2;
        let known = Known::of(&dial);
        let lock = match search(&dial, &known, reach) {
            Search::Opens(opening) => Ok(Opened::measure(&dial, opening, reach)),
            Search::NeverOpens { is_certain } => Err(Shut { is_certain, last: type_on(&dial) }),
        };
        let attempt =
            dial.enter(lock.as_ref().map_or(usual_numbers(), |opened| opened.opening.numbers));
        let attempts = lock.iter().flat_map(Opened::attempts).chain([&attempt]);
        let troubles = attempts
            .map(|attempt| &attempt.end)
            .chain(lock.as_ref().err().map(|shut| &shut.last))
            .filter(|end| end.went_wrong())
            .cloned()
            .collect();
        // A lock that stays shut may rightly ask again and again.
        let is_over =
            lock.is_ok() || attempt.end.has_ended() && dial.verdict(&attempt, false).is_some();
        let ending =
            is_over.then(|| Ending::after(&attempt.end, attempt.end.site == dial.start.site));
        let notes =
            note_on_unusual(&dial.start, "ten", "a word for a number").into_iter().collect();
        Self { dial, known, attempt, lock, endings: ending.into_iter().collect(), troubles, notes }
    }
}

fn type_on(dial: &Dial) -> Rc<Turn> {
    let attempt = dial.enter(usual_numbers());
    let is_open_ended = dial.verdict(&attempt, false).is_none();
    let next = |turn: &Rc<Turn>| {
        (is_open_ended && turn.reading() == dial.start.reading() && !is_choice(turn))
            .then(|| turn.answer(usual_numbers()[0]))
    };
    iter::successors(Some(Rc::clone(&attempt.end)), next)
        .take(MOST_EXTRA_NUMBERS)
        .last()
        .unwrap_or(attempt.end)
}

impl Opened {
    fn measure(dial: &Dial, opening: Opening, reach: i64) -> Self {
        let found = opening.numbers;
        let opens = |numbers: Numbers| opening.line(&dial.enter(numbers)).is_some();
        let far = [0, 1, 2].map(|position| {
            let shuts =
                far_from(found[position], reach).find(|&far| !opens(with(found, position, far)));
            shuts.unwrap_or(found[position] + reach + 1)
        });
        let miss = dial.enter(far);
        // With `||` for `&&`, a number matters only while another is wrong.
        let window = |position: usize| {
            let others = mixtures(found, with(far, position, found[position])).unique();
            let mut others = others.filter(|&numbers| {
                opens(numbers) && !opens(with(numbers, position, far[position]))
            });
            let others = others.next()?;
            let shut = dial.enter(with(others, position, far[position]));
            let is_refused = |attempt: &Attempt| {
                attempt.end.went_wrong()
                    || attempt.end.site != shut.end.site
                    || attempt.has_refusal() && !shut.has_refusal()
            };
            let tried = (found[position] - reach..=found[position] + reach).filter_map(|number| {
                let attempt = dial.enter(with(others, position, number));
                let opens = opening.line(&attempt).is_some();
                (opens || attempt.end.response() == shut.end.response() || !is_refused(&attempt))
                    .then_some((number, (attempt, opens)))
            });
            let mut tried: BTreeMap<_, _> = tried.collect();
            // That a negative number may fit is our ruling, so a lock may take none.
            if !tried.range(..0).any(|(_, (_, opens))| *opens) {
                tried = tried.split_off(&0);
            }
            Some(Window(tried))
        };
        let windows = (0..POSITIONS.len()).map(window).collect_vec();

        let bound = |is_upper: bool| {
            [0, 1, 2].map(|position| {
                let mut fitting = windows[position].iter().flat_map(Window::fitting);
                if is_upper { fitting.last() } else { fitting.next() }.unwrap_or(found[position])
            })
        };
        let reordered =
            iproduct!(found, found, found).map(|(first, second, third)| [first, second, third]);
        let mixed =
            mixtures(found, far).chain(mixtures(bound(false), bound(true))).chain(reordered);

        let [first_miss, last_miss] =
            [0, 2].map(|position| dial.enter(with(found, position, far[position])));
        let retries = [&first_miss, &last_miss].into_iter().filter_map(|failed| {
            let again =
                agree(&failed.end, |turn| turn.site == dial.start.site && turn.rolls.is_empty())?;
            let is_whole = failed.entered == POSITIONS.len()
                && opening.line(failed).is_none()
                && failed.end.rolls.is_empty();
            is_whole.then(|| {
                [found, first_miss.numbers, last_miss.numbers]
                    .map(|numbers| dial.enter_at(&again, numbers))
            })
        });
        let retries = retries.flatten().collect();
        Self {
            mixed: mixed.unique().map(|numbers| dial.enter(numbers)).collect(),
            opening,
            miss,
            first_miss,
            windows,
            retries,
        }
    }

    pub fn opens(&self, attempt: &Attempt) -> bool {
        self.opening.line(attempt).is_some()
    }

    fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        let near = self.windows.iter().flatten().flat_map(|window| window.0.values());
        near.map(|(attempt, _)| attempt).chain(&self.mixed).chain(&self.retries)
    }
}
