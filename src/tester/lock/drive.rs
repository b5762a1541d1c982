//! Finds where a lock asks for its numbers, and enters three.

use std::rc::Rc;

use itertools::Itertools;

use crate::check::lock::read::Says;
use crate::check::lock::vocabulary::REFUSALS;
use crate::check::vocabulary::Phrases;
use crate::check::words::Words;
use crate::java::Reading;
use crate::logic::lock::{Combination, POSITIONS};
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

pub type Numbers = [i64; POSITIONS.len()];

pub struct Dial {
    /// Waits for the first number.
    pub start: Rc<Turn>,
    pub reader: Rc<Reader<Says>>,
    /// What stands between the numbers, if the program reads all three as one line.
    separator: Option<&'static str>,
}

#[derive(Clone)]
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

    pub fn has_shape(&self, shape: &str) -> bool {
        self.turns().any(|turn| turn.has_shape(shape))
    }

    pub fn has_refusal(&self) -> bool {
        self.lines().any(|line| line.words().has(REFUSALS))
    }
}

pub fn usual_numbers() -> Numbers {
    Combination::default().0.map(i64::from)
}

impl Dial {
    pub fn find_all(launch: &Rc<Turn>) -> impl Iterator<Item = Self> {
        let reader = Rc::new(Reader::new(&launch.bench));
        let dial = move |turn: &Rc<Turn>| {
            let prompt = turn.prompt();
            let prompt = prompt.words();
            let asks_number = prompt.has(FIRST_NUMBER) || !is_choice(turn) && !prompt.has(NAME);
            (turn.waits() && asks_number).then(|| Self::at(turn, &reader).once_it_is_set())
        };
        search(launch, QUESTIONS_BEFORE, AGREEING, dial).take(MOST_LOCKS)
    }

    fn at(start: &Rc<Turn>, reader: &Rc<Reader<Says>>) -> Self {
        let dial = Self { start: Rc::clone(start), reader: Rc::clone(reader), separator: None };
        Self { separator: dial.find_separator(), ..dial }
    }

    /// Some locks let the user choose the combination first.
    fn once_it_is_set(self) -> Self {
        let set = self.enter(usual_numbers());
        let is_set = self.start.said().any(|line| line.words().has(SETS_COMBINATION))
            && set.end.waits()
            && set.end.site != self.start.site
            && self.verdict(&set, true).or(self.verdict(&set, false)).is_none();
        if is_set { Self::at(&set.end, &self.reader) } else { self }
    }

    /// A program wants one line if no single number leads on to a second, and three of them get further.
    fn find_separator(&self) -> Option<&'static str> {
        let start = Some(&self.start).filter(|start| start.reading() != Some(Reading::Number))?;
        // A comparison that stops at a wrong first number misses the other two only after a right one.
        let known = start.variables().flatten().chain(start.bench.whole_literals()).unique();
        let singles = known
            .take(MOST_FIRST_NUMBERS)
            .chain([1])
            .map(|number| start.answer(number))
            .collect_vec();
        let asks_second = |turn: &Rc<Turn>| {
            let is_answer = |line: &Line| {
                self.reader.suggests(line, |sign| matches!(sign, Says::Outcome { .. }))
                    || line.words().has(REFUSALS)
            };
            turn.waits() && !turn.said().any(is_answer)
        };
        if singles.iter().any(asks_second) {
            return None;
        }
        let single = singles.iter().find(|turn| turn.went_wrong()).or(singles.last())?;
        let triples = start
            .bench
            .text_literals()
            .map(|(text, _)| text)
            .filter(|text| Words::of(text).has_only_numbers())
            .collect_vec();
        [" ", "-", ",", ", "].into_iter().find(|separator| {
            let is_written_so = |text: &&String| {
                text.split(separator).filter(|part| part.parse::<u16>().is_ok()).count()
                    == POSITIONS.len()
            };
            let first = single.typed.clone().unwrap_or_default();
            let lines = [[&first; POSITIONS.len()].iter().join(separator)]
                .into_iter()
                .chain(triples.iter().filter(is_written_so).cloned());
            lines.map(|line| start.answer(line)).any(|turn| {
                !turn.went_wrong() && (single.went_wrong() || turn.response() != single.response())
            })
        })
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
        for number in numbers {
            // What follows a verdict is a new attempt, or a question.
            if attempt.end.reading() != start.reading() || self.verdict(&attempt, false).is_some() {
                break;
            }
            let typed = attempt.lines_typed + 1;
            attempt = Attempt {
                numbers,
                end: attempt.end.answer(number),
                lines_typed: typed,
                entered: typed,
            };
        }
        attempt
    }

    /// The line that plainly says that the lock opens, or that it does not.
    pub fn verdict<'a>(&self, attempt: &'a Attempt, opens: bool) -> Option<&'a Line> {
        let says_so =
            |line: &&Line| self.reader.states(line, |sign| sign == Says::Outcome { opens });
        attempt.lines().filter(|line| !self.start.has_shape(&line.shape)).find(says_so)
    }
}
