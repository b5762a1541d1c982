//! What the memory bank is seen to do: its question, the answers that pass it, and its retry.

use std::rc::Rc;

use itertools::Itertools;

use super::drive::{Bank, MOST_VALUES, Room, asks_input, enter};
use super::reading::has_results;
use super::trials::{OTHER, USUAL, WRONG_ANSWER};
use crate::check::escape::vocabulary::ORDINALS;
use crate::check::vocabulary::Table;
use crate::tester::play::dialogue::agree;
use crate::tester::play::dice::Drawn;
use crate::tester::play::{Dice, Turn};

/// A pasted run has the handout's six values, so `check` knows no more of these.
const LATER_ORDINALS: Table<i64> = &[(7, &["seventh"]), (8, &["eighth"]), (9, &["ninth"])];
/// The second miss shows an `if` in place of the loop.
const MISSES: usize = 2;

pub struct Memory {
    /// A run that went well, if any did: before its names, and with its values.
    pub start: Rc<Turn>,
    pub bank: Bank,
    /// The index of the value that gets past that run's question. Otherwise a wrong answer is tried.
    passing: Option<usize>,
    /// As the questions name them, each with the turn that asks.
    pub positions: Drawn,
    pub questions: Vec<Question>,
    pub retries: Vec<Retry>,
    /// The run that gets the retries' values at once, and passes.
    pub direct: Option<Rc<Turn>>,
}

pub struct Question {
    pub position: Option<i64>,
    start: Rc<Turn>,
    pub bank: Bank,
    /// For each value, and last for a wrong answer.
    pub answers: Vec<Answer>,
}

pub struct Answer {
    pub value: i32,
    pub turn: Rc<Turn>,
    pub has_results: bool,
    pub passes: bool,
}

pub struct Retry {
    pub missed: Rc<Turn>,
    /// The values that were asked after that, if any were.
    pub bank: Option<Bank>,
    pub passed: Option<Rc<Turn>>,
}

impl Memory {
    pub fn measure(room: &Room) -> Self {
        let (positions, questions) = survey(room);
        let answers = questions.iter().flat_map(|question| {
            question
                .answers
                .iter()
                .enumerate()
                .map(move |(index, answer)| (question, index, answer))
        });
        let best = answers.max_by_key(|(.., answer)| {
            (answer.has_results, answer.passes, answer.turn.lines.len())
        });
        let sound = questions.iter().find(|question| !question.bank.end.went_wrong());
        let usable = best.map(|(question, ..)| question).or(sound);
        let start = usable.map_or_else(|| room.start(Dice::default()), |one| Rc::clone(&one.start));
        let bank = usual_bank(room, &start);
        let passing = best.map(|(_, index, _)| index).filter(|&index| index < bank.values.len());

        let other_values = OTHER.values(bank.values.len());
        let retries = retries(room, &bank, &other_values);
        let direct = passed(&room.fill(&bank.start, &other_values));
        Self { start, bank, passing, positions, questions, retries, direct }
    }

    /// The run after the answer that passes, with these values.
    pub fn pass(&self, bank: &Bank) -> Rc<Turn> {
        let value = self.passing.and_then(|index| bank.values.get(index));
        let answer = value.copied().unwrap_or(-WRONG_ANSWER);
        if bank.has_question() { enter(&bank.end, answer) } else { Rc::clone(&bank.end) }
    }

    /// Whether it has a question, and no value that gets past it better than a wrong answer.
    pub fn is_impassable(&self) -> bool {
        self.bank.has_question() && self.passing.is_none()
    }

    /// Whether even the answer that passes leads back to the values.
    pub fn is_never_left(&self) -> bool {
        self.direct.as_ref().is_some_and(|passed| self.bank.starts_over_in(passed))
    }

    /// Whether a run with the usual values gets to what comes after it.
    pub fn lets_by(&self) -> bool {
        !self.is_impassable() && !self.bank.end.went_wrong()
    }

    /// The number that the prompts give the first value, if they count the values.
    pub fn first_number(&self) -> Option<i64> {
        let prompts = self.bank.end.since(&self.bank.start).into_iter().map(Turn::prompt);
        let (first, second) = prompts.take(2).collect_tuple()?;
        let pairs = first.words().numbers.iter().zip(&second.words().numbers);
        let mut pairs = pairs.filter_map(|(first, second)| first.whole().zip(second.whole()));
        pairs.find(|&(first, second)| second == first + 1).map(|(first, _)| first)
    }
}

impl Question {
    fn ask(start: Rc<Turn>, bank: Bank, named: Option<i64>) -> Self {
        let answers = answers(&bank);
        let passing = answers.iter().positions(|answer| answer.passes).exactly_one().ok();
        let by_answer = passing.map(|index| index as i64 + 1);
        Self { position: named.filter(|_| bank.has_question()).or(by_answer), start, bank, answers }
    }

    fn drawn(&self) -> Option<(i64, Rc<Turn>)> {
        Some((self.position?, Rc::clone(&self.bank.end)))
    }
}

fn usual_bank(room: &Room, start: &Rc<Turn>) -> Bank {
    room.fill(&room.past_names(start), &USUAL.values(room.values))
}

/// Every question that the program can draw.
fn survey(room: &Room) -> (Drawn, Vec<Question>) {
    // The position is the number that changes from one question to the next.
    let named = |dice| numbers_named(&usual_bank(room, &room.start(dice)).end);
    let in_both = |one: Vec<i64>, other: Vec<i64>| without(one.clone(), &without(one, &other));
    let constant = Dice::spread(2).map(named).reduce(in_both).unwrap_or_default();

    let mut questions: Vec<Question> = Vec::new();
    let positions = Drawn::survey(room.values, |dice| {
        let start = room.start(dice);
        let bank = usual_bank(room, &start);
        let named = without(numbers_named(&bank.end), &constant).pop();
        if let Some(known) = questions.iter().find(|one| named.is_some() && one.position == named) {
            return known.drawn();
        }
        questions.push(Question::ask(start, bank, named));
        questions.last()?.drawn()
    });
    (positions, questions)
}

/// The numbers and ordinals in a question that are small enough to be a position.
fn numbers_named(question: &Turn) -> Vec<i64> {
    let numbers = question.said().map(|line| line.words()).flat_map(|words| {
        let ordinals = words.meanings(ORDINALS).chain(words.meanings(LATER_ORDINALS));
        words.numbers.iter().filter_map(|number| number.whole()).chain(ordinals)
    });
    numbers.filter(|number| (-1..=MOST_VALUES as i64).contains(number)).collect()
}

/// Takes each of the `others` out once.
fn without(mut numbers: Vec<i64>, others: &[i64]) -> Vec<i64> {
    for other in others {
        if let Some(index) = numbers.iter().position(|number| number == other) {
            numbers.remove(index);
        }
    }
    numbers
}

/// An answer passes if it leads to the results. Where all do or none, it is one that the program
/// treats unlike the wrong answer.
fn answers(bank: &Bank) -> Vec<Answer> {
    let values = bank.values.iter().copied().chain([WRONG_ANSWER]).filter(|_| bank.has_question());
    let answer = |value: i32| {
        let turn = enter(&bank.end, value);
        let has_results = has_results(&turn);
        Answer { value, turn, has_results, passes: has_results }
    };
    let mut answers = values.map(answer).collect_vec();
    if answers.iter().map(|answer| answer.has_results).all_equal() {
        let responses = answers.iter().map(|answer| answer.turn.response()).collect_vec();
        for (answer, response) in answers.iter_mut().zip(&responses) {
            answer.passes = if responses.iter().all_equal() {
                answer.has_results || answer.turn.has_ended()
            } else {
                Some(response) != responses.last()
            };
        }
    }
    answers
}

fn passed(bank: &Bank) -> Option<Rc<Turn>> {
    answers(bank).into_iter().find(|answer| answer.passes).map(|answer| answer.turn)
}

fn retries(room: &Room, first: &Bank, values: &[i32]) -> Vec<Retry> {
    let miss = |Bank { end: asked, .. }: &Bank| {
        let missed = enter(asked, WRONG_ANSWER);
        // Some programs repeat the code that reads the values, inside their loop.
        let is_copy =
            |turn: &Turn| turn.site != asked.site && turn.reading() == first.start.reading();
        let is_first = |turn: &Turn| turn.site == first.start.site;
        let again = agree(&missed, |turn| is_first(turn) || asks_input(turn) && is_copy(turn));
        // After the results, an offer to play again is no retry.
        let again = again.filter(|_| is_first(&missed) || !has_results(&missed));
        let bank = again.map(|again| room.fill(&again, values));
        Retry { missed, passed: bank.as_ref().and_then(passed), bank }
    };
    let mut retries: Vec<Retry> = Vec::new();
    for _ in 0..MISSES {
        let latest = retries.last().map_or(Some(first), |retry| retry.bank.as_ref());
        let Some(bank) = latest.filter(|bank| bank.has_question()) else { break };
        retries.push(miss(bank));
    }
    retries
}
