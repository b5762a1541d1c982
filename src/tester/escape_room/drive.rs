//! The way through an escape room: its names, its values and its memory check. Any may be left out.

use std::rc::Rc;

use itertools::Itertools;

use super::reading::{has_later_puzzle, has_results};
use super::trials::{Names, PLAIN_NAMES, USUAL, USUAL_NAMES, WRONG_ANSWER};
use crate::check::escape::vocabulary::{NAMES, RECALL, VALUE_PROMPTS};
use crate::check::vocabulary::Phrases;
use crate::java::{Reading, Site};
use crate::logic::number::Decimal;
use crate::tester::play::dialogue::{is_choice, is_menu, search};
use crate::tester::play::vocabulary::{AGREEING, YES_OR_NO};
use crate::tester::play::{Bench, Dice, Turn};

const QUESTIONS_BEFORE: usize = 2;
/// A few more than any version of the room has.
pub const MOST_VALUES: usize = 12;
/// A question with one of these does not lead on to the next puzzle.
const AGAIN: Phrases = &["again", "retry", "restart", "another", "over", "quit", "exit"];

pub struct Room {
    pub bench: Rc<Bench>,
    /// How many values it is seen to ask for, or else how many it should.
    pub values: usize,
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
    let yes = || if next.prompt_has(&["yes"]) { "yes" } else { "y" };
    if asks_to_go_on { next.answer(yes()) } else { next }
}

/// Whether a turn waits for one of the room's own inputs, and not for what to do next.
pub fn asks_input(turn: &Turn) -> bool {
    turn.waits() && !is_menu(turn) && !turn.prompt_has(YES_OR_NO)
}

fn asks_name(turn: &Rc<Turn>) -> bool {
    // In words that we do not know, it is a name if letters get as far as a number does.
    let takes_letters = || {
        let (letters, number) = (turn.answer(USUAL_NAMES.first), turn.answer(USUAL.seconds));
        letters.site == number.site && letters.went_wrong() == number.went_wrong()
    };
    asks_input(turn)
        && turn.reading() != Some(Reading::Number)
        && (turn.prompt_has(NAMES) || !turn.prompt_has(VALUE_PROMPTS) && takes_letters())
}

/// The first of these counts of values that a read takes in one line, if it does not take one alone.
fn values_in_one_line(turn: &Rc<Turn>, counts: impl Iterator<Item = usize>) -> Option<usize> {
    let goes_on = |count: &usize| {
        let next = turn.answer(USUAL.values(*count).iter().join(" "));
        !next.went_wrong() && next.site != turn.site
    };
    let wants_several = turn.reading() == Some(Reading::Line) && !goes_on(&1);
    counts.filter(|_| wants_several).find(goes_on)
}

impl Room {
    pub fn find(bench: &Rc<Bench>, values: usize) -> Self {
        let opening = bench.start(Dice::default(), &[]);
        let is_start = |turn: &Rc<Turn>| {
            let is_name = !is_menu(turn) && turn.prompt_has(NAMES);
            (turn.waits() && (is_name || !is_choice(turn))).then(|| Rc::clone(turn))
        };
        let start =
            search(&opening, QUESTIONS_BEFORE, AGREEING, is_start).next().unwrap_or(opening);
        let asks_last_name = || asks_name(&enter(&start, USUAL_NAMES.first));
        let name_lines = if asks_name(&start) { 1 + usize::from(asks_last_name()) } else { 0 };
        let (bench, opening) = (Rc::clone(bench), start.answers());
        let mut room = Self { bench, values, opening, name_lines, values_share_a_line: false };
        let named = room.past_names(&start);
        let counts = [values].into_iter().chain(2..=MOST_VALUES);
        if let Some(values) = values_in_one_line(&named, counts.clone()) {
            return Self { values, values_share_a_line: true, ..room };
        }
        // Where each value has a read of its own, only the memory check shows where they end.
        for count in counts {
            room.values = count;
            let bank = room.fill(&named, &USUAL.values(count));
            if bank.values.len() == count && bank.ends_at_a_check() {
                return room;
            }
        }
        Self { values, ..room }
    }

    pub fn start(&self, dice: Dice) -> Rc<Turn> {
        self.bench.start(dice, &self.opening)
    }

    pub fn named(&self, start: &Rc<Turn>, Names { first, last }: Names) -> Rc<Turn> {
        match self.name_lines {
            0 => Rc::clone(start),
            // One word is all that `next()` takes, and a second would be read as a value.
            1 if start.reading() == Some(Reading::Word) => enter(start, format!("{first}{last}")),
            1 => enter(start, format!("{first} {last}")),
            _ => enter(&enter(start, first), last),
        }
    }

    /// A crash on the digits in a name must not hide the memory bank.
    pub fn past_names(&self, start: &Rc<Turn>) -> Rc<Turn> {
        let named = self.named(start, USUAL_NAMES);
        if named.went_wrong() { self.named(start, PLAIN_NAMES) } else { named }
    }

    /// Types values for as long as the program asks for them, which may not be as often as it should.
    pub fn fill(&self, start: &Rc<Turn>, values: &[i32]) -> Bank {
        let (start, end) = (Rc::clone(start), Rc::clone(start));
        let mut bank = Bank { start, end, values: Vec::new(), sites: Vec::new() };
        if self.values_share_a_line {
            bank.take(values);
            return bank;
        }
        let largest = values.iter().copied().max().unwrap_or(0);
        let extra = (1..).map(|more| largest.saturating_add(more));
        for value in values.iter().copied().chain(extra).take(MOST_VALUES) {
            let is_same_read = bank.end.waits() && bank.end.site.as_ref() == bank.sites.last();
            if !is_same_read && (bank.values.len() >= self.values || !bank.asks_another_value()) {
                break;
            }
            bank.take(&[value]);
        }
        bank
    }
}

impl Bank {
    fn take(&mut self, line: &[i32]) {
        self.sites.extend(self.end.site.clone());
        self.values.extend(line);
        self.end = enter(&self.end, line.iter().join(" "));
    }

    /// For a read that has not taken a value yet. It may be the memory check.
    fn asks_another_value(&self) -> bool {
        let Self { start, end, values, sites } = self;
        let [.., earlier, latest] = &sites[..] else { return asks_input(end) };
        // "Again, enter number 3" after two values is no memory check.
        let next = Decimal::from(values.len() as i32 + 1);
        let counts_on = end.prompt().words().numbers.contains(&next);
        let says_again = end.prompt_has(RECALL) && !start.prompt_has(RECALL) && !counts_on;
        let has_left_a_loop = earlier == latest;
        asks_input(end) && end.rolls.is_empty() && !says_again && !has_left_a_loop
    }

    /// Whether one of the values leads on to the results, where a wrong answer does not.
    fn ends_at_a_check(&self) -> bool {
        let leads_on = |answer: &i32| has_results(&enter(&self.end, answer));
        self.has_question() && !leads_on(&WRONG_ANSWER) && self.values.iter().any(leads_on)
    }

    /// Whether the program took these values as it takes `other`'s, without refusing any.
    pub fn went_like(&self, other: &Self) -> bool {
        self.end.went_wrong() || self.sites == other.sites && self.end.site == other.end.site
    }

    /// Whether a turn asks for the first value again, with no later puzzle on the way.
    pub fn starts_over_in(&self, turn: &Turn) -> bool {
        turn.waits() && turn.site == self.start.site && !has_later_puzzle(turn)
    }

    pub fn has_question(&self) -> bool {
        !self.values.is_empty() && asks_input(&self.end)
    }
}
