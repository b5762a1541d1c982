//! What the memory bank is seen to do: its question, the answers that pass it, and its retry.

use std::rc::Rc;

use itertools::Itertools;

use super::drive::{Bank, Room, asks_input, enter};
use super::reading::has_results;
use super::trials::{OTHER, USUAL, USUAL_NAMES};
use crate::check::escape::vocabulary::ORDINALS;
use crate::tester::play::dialogue::agree;
use crate::tester::play::dice::Drawn;
use crate::tester::play::{Dice, Line, Turn};

/// No value that is typed is as small as this.
pub const WRONG_ANSWER: i32 = 3;
/// The second miss shows an `if` in place of the loop.
const MISSES: usize = 2;

pub struct Memory {
    /// A run that went well, if any did.
    pub bank: Bank,
    pub dice: Dice,
    /// The index of the value that gets past that run's question. Otherwise a wrong answer is tried.
    pub passing: Option<usize>,
    /// As the questions name them, each with the turn that asks.
    pub positions: Drawn,
    pub questions: Vec<Question>,
    pub retries: Vec<Retry>,
    /// The run that gets the retries' values at once.
    pub direct: Option<Rc<Turn>>,
}

pub struct Question {
    pub position: Option<i64>,
    pub bank: Bank,
    dice: Dice,
    /// For each value, and last for a wrong answer.
    pub answers: Vec<Answer>,
}

pub struct Answer {
    pub value: i32,
    pub turn: Rc<Turn>,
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
        let values = USUAL.values(room.numbers.values, 1.0);
        let launch = |dice: Dice| room.fill(&room.named(&room.start(dice), USUAL_NAMES), &values);
        let [low, high] = [0, 1].map(|half| Dice::spread(2).nth(half).map(launch));
        let constant = common(low.iter().chain(&high).map(|bank| numbers_named(room, &bank.end)));

        let mut questions: Vec<Question> = Vec::new();
        let positions = Drawn::survey(room.numbers.values, |dice| {
            let bank = launch(dice.clone());
            let named = position_named(room, &bank.end, &constant);
            let known =
                questions.iter().find(|question| named.is_some() && question.position == named);
            let (position, asks) = match known {
                Some(question) => (question.position, Rc::clone(&question.bank.end)),
                None => {
                    let question = Question::ask(bank, named, dice);
                    let found = (question.position, Rc::clone(&question.bank.end));
                    questions.push(question);
                    found
                }
            };
            Some((position?, asks))
        });

        let answers = questions
            .iter()
            .flat_map(|question| question.answers.iter().map(move |answer| (question, answer)));
        let best = answers.max_by_key(|(_, answer)| {
            (has_results(&answer.turn), answer.passes, answer.turn.lines.len())
        });
        let usable = best
            .map(|(question, _)| question)
            .or(questions.iter().find(|question| !question.bank.end.went_wrong()));
        let dice = usable.map_or_else(Dice::default, |question| question.dice.clone());
        let passing = best.and_then(|(question, answer)| {
            question.bank.values.iter().position(|value| *value == answer.value)
        });
        let bank = launch(dice.clone());
        let (retries, direct) = retries(room, &bank);
        Self { bank, dice, passing, positions, questions, retries, direct }
    }

    /// The run after the answer that passes, with these values.
    pub fn pass(&self, bank: &Bank) -> Rc<Turn> {
        match self.passing.and_then(|index| bank.values.get(index)) {
            _ if !bank.has_question() => Rc::clone(&bank.end),
            Some(value) => enter(&bank.end, value),
            None => enter(&bank.end, -WRONG_ANSWER),
        }
    }

    /// The number that the prompts give the first value, if they count the values.
    pub fn first_position(&self) -> Option<i64> {
        let prompts = self.bank.end.since(&self.bank.start);
        let [first, second] = [0, 1]
            .map(|index| prompts.get(index).map(|turn| turn.prompt().words().numbers.clone()));
        let counts = first?
            .into_iter()
            .zip(second?)
            .filter_map(|(first, second)| first.whole().zip(second.whole()));
        counts.into_iter().find(|(first, second)| *second == first + 1).map(|(first, _)| first)
    }
}

impl Question {
    fn ask(bank: Bank, named: Option<i64>, dice: Dice) -> Self {
        let values =
            bank.values.iter().copied().chain([WRONG_ANSWER]).filter(|_| bank.has_question());
        let turns = values.map(|value| (value, enter(&bank.end, value))).collect_vec();
        // An answer passes if it leads to the results. Where all do or none, it is one that the
        // program treats unlike a wrong one.
        let results_tell = !turns.iter().map(|(_, turn)| has_results(turn)).all_equal();
        let wrong = turns.last().map(|(_, turn)| turn.response());
        let are_all_alike = turns.iter().map(|(_, turn)| turn.response()).all_equal();
        let passes = |turn: &Rc<Turn>| match results_tell || are_all_alike {
            true => has_results(turn) || are_all_alike && turn.has_ended(),
            false => Some(turn.response()) != wrong,
        };
        let answers = turns
            .iter()
            .map(|(value, turn)| Answer {
                value: *value,
                turn: Rc::clone(turn),
                passes: passes(turn),
            })
            .collect_vec();
        let by_answer = answers
            .iter()
            .positions(|answer| answer.passes)
            .exactly_one()
            .ok()
            .map(|index| index as i64 + 1);
        Self { position: named.filter(|_| bank.has_question()).or(by_answer), bank, dice, answers }
    }
}

/// The numbers and ordinals in a question that are small enough to be a position.
fn numbers_named(room: &Room, question: &Turn) -> Vec<i64> {
    let in_line = |line: &Line| {
        let words = line.words();
        words
            .numbers
            .iter()
            .filter_map(|number| number.whole())
            .chain(words.meanings(ORDINALS))
            .collect_vec()
    };
    let possible = -1..=2 * room.numbers.values as i64;
    question.said().flat_map(in_line).filter(|number| possible.contains(number)).collect()
}

/// The numbers that all the lists have, as often as all have them.
fn common(lists: impl Iterator<Item = Vec<i64>>) -> Vec<i64> {
    lists.reduce(|one, other| without(one.clone(), &without(one, &other))).unwrap_or_default()
}

fn without(mut numbers: Vec<i64>, others: &[i64]) -> Vec<i64> {
    for other in others {
        numbers.iter().position(|number| number == other).map(|index| numbers.remove(index));
    }
    numbers
}

/// The position is the number that changes from one question to the next.
fn position_named(room: &Room, question: &Turn, constant: &[i64]) -> Option<i64> {
    without(numbers_named(room, question), constant).pop()
}

fn retries(room: &Room, first: &Bank) -> (Vec<Retry>, Option<Rc<Turn>>) {
    let values = OTHER.values(first.values.len(), 1.0);
    let passed = |bank: &Bank| {
        let question = Question::ask(room.fill(&bank.start, &bank.values), None, Dice::default());
        question.answers.into_iter().find(|answer| answer.passes).map(|answer| answer.turn)
    };
    let (mut retries, mut question) =
        (Vec::new(), Some(Rc::clone(&first.end)).filter(|_| first.has_question()));
    while let Some(asked) = question.filter(|_| retries.len() < MISSES) {
        let missed = enter(&asked, WRONG_ANSWER);
        // Some programs repeat the code that reads the values, inside their loop.
        let asks_values = |turn: &Rc<Turn>| {
            turn.site.as_ref() == first.sites.first()
                || asks_input(turn)
                    && turn.site != asked.site
                    && turn.reading() == first.start.reading()
        };
        let again = agree(&missed, asks_values).filter(|again| {
            again.site == first.start.site && again.since(&missed).len() == 1
                || !has_results(&missed)
        });
        let bank = again.map(|again| room.fill(&again, &values));
        question =
            bank.as_ref().filter(|bank| bank.has_question()).map(|bank| Rc::clone(&bank.end));
        retries.push(Retry { missed, passed: bank.as_ref().and_then(passed), bank });
    }
    (retries, passed(&room.fill(&first.start, &values)))
}
