//! The way through an escape room: its names, its values and its memory check. Any may be left out.

use std::rc::Rc;

use itertools::Itertools;

use super::trials::{Names, USUAL, USUAL_NAMES};
use crate::check::escape::vocabulary::{NAMES, RECALL, VALUE_PROMPTS};
use crate::check::vocabulary::Phrases;
use crate::java::{Reading, Site};
use crate::logic::escape_room::Rules;
use crate::tester::play::dialogue::{is_choice, is_menu, search};
use crate::tester::play::vocabulary::{AGREEING, YES_OR_NO};
use crate::tester::play::{Bench, Dice, Turn};

const QUESTIONS_BEFORE: usize = 2;
/// Values are typed up to this many too many.
const MOST_EXTRA_VALUES: usize = 3;
/// A question with one of these does not lead on to the next puzzle.
const AGAIN: Phrases = &["again", "retry", "restart", "another", "over", "quit", "exit"];

pub struct Room {
    pub bench: Rc<Bench>,
    pub numbers: Rules,
    opening: Vec<String>,
    /// How many lines it reads for the names.
    pub name_lines: usize,
    values_share_a_line: bool,
}

/// A run in which the values have been typed.
pub struct Bank {
    /// Waits for the first value, if the program asks for any.
    pub start: Rc<Turn>,
    /// The turn of the last value.
    pub end: Rc<Turn>,
    /// Those that the program took before it went on.
    pub values: Vec<i32>,
    /// Where they were read.
    pub sites: Vec<Site>,
}

/// Types a line, and agrees to any "Continue? (y/n)" after it.
pub fn enter(turn: &Rc<Turn>, line: impl ToString) -> Rc<Turn> {
    let next = turn.answer(line);
    let asks_to_go_on = next.waits()
        && next.reading() != Some(Reading::Number)
        && next.prompt_has(YES_OR_NO)
        && !next.prompt_has(AGAIN);
    if asks_to_go_on {
        next.answer(if next.prompt_has(&["yes"]) { "yes" } else { "y" })
    } else {
        next
    }
}

/// Whether a turn waits for one of the room's own inputs, and not for what to do next.
pub fn asks_input(turn: &Turn) -> bool {
    turn.waits() && !is_menu(turn) && !turn.prompt_has(YES_OR_NO)
}

fn asks_name(turn: &Rc<Turn>) -> bool {
    let prompt = turn.prompt();
    let prompt = prompt.words();
    // In other words, it is a name if letters get as far as a number does.
    let takes_letters = || {
        let (letters, number) = (turn.answer(USUAL_NAMES.0), turn.answer(USUAL.seconds));
        !prompt.has(VALUE_PROMPTS)
            && letters.site == number.site
            && letters.went_wrong() == number.went_wrong()
    };
    asks_input(turn)
        && turn.reading() != Some(Reading::Number)
        && (prompt.has(NAMES) || takes_letters())
}

impl Room {
    pub fn find(bench: &Rc<Bench>, numbers: Rules) -> Self {
        let launch = bench.start(Dice::default(), &[]);
        let is_start = |turn: &Rc<Turn>| {
            let is_name = !is_menu(turn) && turn.prompt_has(NAMES);
            (turn.waits() && (is_name || !is_choice(turn))).then(|| Rc::clone(turn))
        };
        let start = search(&launch, QUESTIONS_BEFORE, AGREEING, is_start).next().unwrap_or(launch);
        let name_lines = match asks_name(&start) {
            true => 1 + usize::from(asks_name(&enter(&start, USUAL_NAMES.0))),
            false => 0,
        };
        let room = Self {
            bench: Rc::clone(bench),
            numbers,
            opening: start.answers(),
            name_lines,
            values_share_a_line: false,
        };
        let named = room.named(&start, USUAL_NAMES);
        let values = USUAL.values(numbers.values, 1.0);
        let values_share_a_line = named.reading() == Some(Reading::Line) && {
            let (one, all) = (named.answer(USUAL.seconds), named.answer(values.iter().join(" ")));
            !all.went_wrong()
                && all.site != named.site
                && (one.went_wrong() || one.site == named.site)
        };
        Self { values_share_a_line, ..room }
    }

    pub fn start(&self, dice: Dice) -> Rc<Turn> {
        self.bench.start(dice, &self.opening)
    }

    pub fn named(&self, start: &Rc<Turn>, (first, last): Names) -> Rc<Turn> {
        match self.name_lines {
            0 => Rc::clone(start),
            // One word is all that `next()` takes, and a second would be read as a value.
            1 if start.reading() == Some(Reading::Word) => enter(start, format!("{first}{last}")),
            1 => enter(start, format!("{first} {last}")),
            _ => enter(&enter(start, first), last),
        }
    }

    /// Types values for as long as the program asks for them, which may not be as often as it should.
    pub fn fill(&self, start: &Rc<Turn>, values: &[i32]) -> Bank {
        let mut bank = Bank {
            start: Rc::clone(start),
            end: Rc::clone(start),
            values: Vec::new(),
            sites: Vec::new(),
        };
        if self.values_share_a_line {
            let (end, sites) =
                (enter(start, values.iter().join(" ")), start.site.iter().cloned().collect());
            return Bank { end, values: values.to_vec(), sites, ..bank };
        }
        let extra =
            (1..=MOST_EXTRA_VALUES as i32).map(|more| values.iter().max().unwrap_or(&0) + more);
        for value in values.iter().copied().chain(extra) {
            let Some(site) = bank.end.site.clone() else { break };
            if bank.sites.last() != Some(&site) && !self.asks_another_value(&bank) {
                break;
            }
            bank.sites.push(site);
            bank.values.push(value);
            bank.end = enter(&bank.end, value);
        }
        bank
    }

    /// For a read that has not taken a value yet. It may be the memory check.
    fn asks_another_value(&self, Bank { start, end, values, sites }: &Bank) -> bool {
        let prompt = end.prompt();
        let prompt = prompt.words();
        // "Again, enter number 3" after two values is no memory check.
        let counts_on =
            prompt.numbers.iter().any(|number| number.whole() == Some(values.len() as i64 + 1));
        let says_again = prompt.has(RECALL) && !start.prompt_has(RECALL) && !counts_on;
        let was_in_a_loop = sites.iter().rev().take(2).all_equal() && sites.len() > 1;
        let is_check = !end.rolls.is_empty() || says_again || was_in_a_loop;
        asks_input(end) && values.len() < self.numbers.values && (values.len() < 2 || !is_check)
    }
}

impl Bank {
    /// Whether the program took these values as it takes `other`'s, without refusing any.
    pub fn went_like(&self, other: &Self) -> bool {
        self.end.went_wrong() || self.sites == other.sites && self.end.site == other.end.site
    }

    pub fn has_question(&self) -> bool {
        !self.values.is_empty() && asks_input(&self.end)
    }
}
