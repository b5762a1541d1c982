//! Finds where a lock asks for its numbers, and enters three.

use std::rc::Rc;

use itertools::Itertools;

use crate::assignment::lock::MOST_TOLERANCE;
use crate::check::lock::read::Says;
use crate::check::lock::vocabulary::REFUSALS;
use crate::check::vocabulary::Phrases;
use crate::check::words::Words;
use crate::java::Reading;
use crate::logic::lock::{Combination, NUMBERS, POSITIONS, Rules};
use crate::tester::play::dialogue::{is_choice, search};
use crate::tester::play::vocabulary::{AGREEING, NAME};
use crate::tester::play::{Line, Turn};
use crate::tester::replies::Reader;

const QUESTIONS_BEFORE: usize = 3;
const MOST_LOCKS: usize = 3;
/// Of the program's own numbers, this many are tried as a first one.
const MOST_FIRST_NUMBERS: usize = 20;
const FIRST_NUMBER: Phrases = &["first number", "st number", "number #"];
const SETS_COMBINATION: Phrases = &["set", "create", "new combination"];
/// Enough for the lock of any version.
pub const WIDEST_REACH: i64 = reach_for(MOST_TOLERANCE);

pub type Numbers = [i64; POSITIONS.len()];

pub struct Dial {
    /// Waits for the first number.
    pub start: Rc<Turn>,
    pub reader: Reader<Says>,
    /// How far to each side of a number that fits the others are tried.
    pub reach: i64,
    pub is_set_by_user: bool,
    /// What stands between the numbers, if the program reads all three as one line.
    separator: Option<&'static str>,
}

pub struct Attempt {
    pub numbers: Numbers,
    pub end: Rc<Turn>,
    /// How many lines were typed, and how many of the numbers they held.
    pub lines_typed: usize,
    pub entered: usize,
}

impl Attempt {
    /// From the latest.
    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.end.history().take(self.lines_typed)
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.turns().flat_map(Turn::said)
    }

    pub fn is_whole(&self) -> bool {
        self.entered == POSITIONS.len()
    }

    pub fn has_refusal(&self) -> bool {
        self.lines().any(|line| line.words().has(REFUSALS))
    }
}

/// From one bound of a number to the other, and two more to see where they are.
const fn reach_for(tolerance: u16) -> i64 {
    2 * tolerance as i64 + 2
}

pub fn numbers_of(combination: Combination) -> Numbers {
    combination.0.map(i64::from)
}

pub fn usual_numbers() -> Numbers {
    numbers_of(Combination::default())
}

pub fn is_on_dial(number: i64) -> bool {
    u16::try_from(number).is_ok_and(|number| NUMBERS.contains(&number))
}

pub fn is_verdict(sign: Says) -> bool {
    matches!(sign, Says::Outcome { .. })
}

impl Dial {
    pub fn find_all(opening: &Rc<Turn>, numbers: Rules) -> impl Iterator<Item = Self> {
        let reach = reach_for(numbers.tolerance);
        let dial = move |turn: &Rc<Turn>| {
            let is_question = is_choice(turn) || turn.prompt_has(NAME);
            let asks_number = turn.waits() && (turn.prompt_has(FIRST_NUMBER) || !is_question);
            asks_number.then(|| Self::at(turn, reach).once_it_is_set())
        };
        search(opening, QUESTIONS_BEFORE, AGREEING, dial).take(MOST_LOCKS)
    }

    fn at(start: &Rc<Turn>, reach: i64) -> Self {
        let reader = Reader::new(&start.bench);
        let separator = separator(start, &reader);
        Self { start: Rc::clone(start), reader, reach, is_set_by_user: false, separator }
    }

    /// In small steps, since numbers that are far off may be past the end of the program's dial.
    pub fn widened(&self) -> Option<Self> {
        let reach = WIDEST_REACH.min(2 * self.reach);
        (reach > self.reach).then(|| Self::at(&self.start, reach))
    }

    /// Some locks let the user choose the combination first.
    fn once_it_is_set(self) -> Self {
        let set = self.enter(usual_numbers());
        let is_set = self.start.said().any(|line| line.words().has(SETS_COMBINATION))
            && set.end.waits()
            && set.end.site != self.start.site
            && self.says_open(&set).or(self.says_shut(&set)).is_none();
        if is_set { Self { is_set_by_user: true, ..Self::at(&set.end, self.reach) } } else { self }
    }

    pub fn enter(&self, numbers: Numbers) -> Attempt {
        self.enter_at(&self.start, numbers)
    }

    pub fn enter_at(&self, start: &Rc<Turn>, numbers: Numbers) -> Attempt {
        if let Some(separator) = self.separator {
            let end = start.answer(numbers.iter().join(separator));
            return Attempt { numbers, end, lines_typed: 1, entered: numbers.len() };
        }
        let mut attempt = Attempt { numbers, end: Rc::clone(start), lines_typed: 0, entered: 0 };
        for (entered, number) in (1..).zip(numbers) {
            // What follows a verdict is a new attempt, or a question.
            if attempt.end.reading() != start.reading() || self.says_shut(&attempt).is_some() {
                break;
            }
            let end = attempt.end.answer(number);
            attempt = Attempt { numbers, end, lines_typed: entered, entered };
        }
        attempt
    }

    /// Numbers that are too far from this one to fit, the one that is surer to be on the dial first.
    pub fn far_from(&self, number: i64) -> impl Iterator<Item = i64> {
        [number - self.reach - 1, number + self.reach + 1].into_iter().filter(|far| *far > 0)
    }

    /// Whether the lock turns a number down, as one that is not on its dial, and gives no verdict.
    pub fn refuses(&self, attempt: &Attempt) -> bool {
        attempt.has_refusal() && self.says_shut(attempt).or(self.says_open(attempt)).is_none()
    }

    pub fn says_open<'a>(&self, attempt: &'a Attempt) -> Option<&'a Line> {
        self.stated(attempt, Says::Outcome { opens: true })
    }

    pub fn says_shut<'a>(&self, attempt: &'a Attempt) -> Option<&'a Line> {
        self.stated(attempt, Says::Outcome { opens: false })
    }

    /// The line that plainly gives this verdict, and is no part of the lock's greeting.
    fn stated<'a>(&self, attempt: &'a Attempt, verdict: Says) -> Option<&'a Line> {
        let mut replies = attempt.lines().filter(|line| !self.start.has_shape(&line.shape));
        replies.find(|line| self.reader.states(line, |sign| sign == verdict))
    }
}

/// A program wants one line if no single number leads on to a second, and three of them get further.
fn separator(start: &Rc<Turn>, reader: &Reader<Says>) -> Option<&'static str> {
    if start.reading() == Some(Reading::Number) {
        return None;
    }
    // A comparison that stops at a wrong first number misses the other two only after a right one.
    let known = start.variables().flatten().chain(start.bench.whole_literals()).unique();
    let firsts = known.take(MOST_FIRST_NUMBERS).chain([1]);
    let singles = firsts.map(|number| (number, start.answer(number))).collect_vec();
    let is_answer = |line: &Line| reader.suggests(line, is_verdict) || line.words().has(REFUSALS);
    if singles.iter().any(|(_, turn)| turn.waits() && !turn.said().any(is_answer)) {
        return None;
    }

    let (first, single) = singles.iter().find_or_last(|(_, turn)| turn.went_wrong())?;
    let gets_further = |line: &String| {
        let turn = start.answer(line);
        !turn.went_wrong() && (single.went_wrong() || turn.response() != single.response())
    };
    let texts = start.bench.text_literals().map(|(text, _)| text);
    let texts = texts.filter(|text| Words::of(text).has_only_numbers()).collect_vec();
    [" ", "-", ",", ", "].into_iter().find(|separator| {
        let count = |text: &str| text.split(separator).flat_map(str::parse::<u16>).count();
        let mut triples = texts.iter().filter(|text| count(text) == POSITIONS.len());
        gets_further(&[first; POSITIONS.len()].iter().join(separator)) || triples.any(gets_further)
    })
}
