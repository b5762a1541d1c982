//! Finds a game's secret: the one guess that the program treats unlike all others.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use crate::check::guess::says::Sign;
use crate::logic::guessing::Reply;
use crate::tester::play::dialogue::is_choice;
use crate::tester::play::{Response, Turn};
use crate::tester::replies::Reader;

/// A program that holds more numbers than this keeps its secret among the first.
const MOST_HELD: usize = 40;
/// A wide range is tried at about this many points, enough to see how guesses are answered.
const SAMPLES: usize = 20;

pub fn is_win(sign: Sign) -> bool {
    matches!(sign, Sign::Reply(Reply::Right) | Sign::Outcome { won: true })
}

pub fn is_reply(sign: Sign) -> bool {
    matches!(sign, Sign::Reply(_) | Sign::Outcome { .. })
}

/// Guesses from all over the range. A narrow one is given whole.
pub fn sample(range: &RangeInclusive<i64>) -> impl Iterator<Item = i64> + use<> {
    range.clone().step_by(range.clone().count().div_ceil(SAMPLES))
}

pub struct SecretFinder {
    range: RangeInclusive<i64>,
    reader: Rc<Reader<Sign>>,
    /// How many guesses the program reads before it compares one.
    ignored: usize,
    /// The variable that holds the secret at a first guess.
    variable: Option<usize>,
    /// How right guesses have been answered. With these, a secret is found without trying the
    /// whole range again.
    hits: RefCell<HashSet<Response>>,
}

impl SecretFinder {
    /// `starts` wait for the first guess, each after other rolls. Gives the secrets found too.
    pub fn learn(
        starts: &[Rc<Turn>],
        range: RangeInclusive<i64>,
        ignored: usize,
        reader: &Rc<Reader<Sign>>,
    ) -> (Self, Vec<i64>) {
        let reader = Rc::clone(reader);
        let mut finder = Self { range, reader, ignored, variable: None, hits: RefCell::default() };
        let prompts = starts.iter().map(|start| finder.first_compared(start)).collect_vec();
        let mut drawn = finder.drawn_variables(&prompts);
        let secret = |(run, prompt): (usize, _)| {
            let numbers = drawn.iter().map(|(_, values)| values[run]).collect_vec();
            Some((run, finder.odd_one_out(prompt, &numbers)?))
        };
        let secrets = prompts.iter().enumerate().filter_map(secret).collect_vec();
        let fits = |values: &[i64]| secrets.iter().all(|&(run, secret)| values[run] == secret);
        drawn.retain(|(_, values)| fits(values));

        // Where no one guess stands out, the variable counts only if the guess matters at all.
        if !secrets.is_empty() || prompts.iter().any(|prompt| finder.heeds_guess(prompt)) {
            finder.variable = drawn.pop().map(|(variable, _)| variable);
        }
        (finder, secrets.into_iter().map(|(_, secret)| secret).collect())
    }

    pub fn at(&self, prompt: &Rc<Turn>) -> Option<i64> {
        let held = self.held(prompt);
        let in_variable = self.variable.and_then(|variable| *held.get(variable)?);
        if self.hits.borrow().is_empty() {
            return in_variable;
        }
        let (low, high) = (*self.range.start(), *self.range.end());
        let held = held.into_iter().flatten().unique().take(MOST_HELD);
        let mut likely = in_variable.into_iter().chain(held).chain([low - 1, high + 1]).unique();
        let is_hit = |guess: &i64| self.is_hit(&prompt.answer(guess));
        // A program may refuse the very number that it has drawn, at an end of the range or past it.
        let refused = in_variable.filter(|&number| number <= low || number >= high);
        likely.find(is_hit).or_else(|| self.odd_one_out(prompt, in_variable.as_slice())).or(refused)
    }

    /// Whether a turn answers its guess as right ones have been answered.
    pub fn is_hit(&self, turn: &Turn) -> bool {
        self.hits.borrow().contains(&turn.response())
    }

    pub fn first_compared(&self, start: &Rc<Turn>) -> Rc<Turn> {
        let ignored = self.range.clone().take(self.ignored);
        ignored.fold(Rc::clone(start), |turn, guess| turn.answer(guess))
    }

    /// Some programs draw their secret only after the first guess.
    fn held(&self, prompt: &Rc<Turn>) -> Vec<Option<i64>> {
        match prompt.last_draw() {
            Some(_) => prompt.variables().collect(),
            None => prompt.answer(self.range.start()).variables().collect(),
        }
    }

    /// The variables that follow the rolls, each with its value at every prompt.
    fn drawn_variables(&self, prompts: &[Rc<Turn>]) -> Vec<(usize, Vec<i64>)> {
        let held = prompts.iter().map(|prompt| self.held(prompt)).collect_vec();
        let with_values = |variable: usize| {
            let values: Option<Vec<i64>> = held.iter().map(|held| *held.get(variable)?).collect();
            Some((variable, values.filter(|values| !values.iter().all_equal())?))
        };
        (0..held.first().map_or(0, Vec::len)).filter_map(with_values).take(MOST_HELD).collect()
    }

    fn heeds_guess(&self, prompt: &Rc<Turn>) -> bool {
        !sample(&self.range).map(|guess| prompt.answer(guess).response()).all_equal()
    }

    /// Tries the likely guesses, and the whole range only for a secret that no variable gives away.
    fn odd_one_out(&self, prompt: &Rc<Turn>, drawn: &[i64]) -> Option<i64> {
        let (low, high) = (*self.range.start(), *self.range.end());
        // Two on each side, so that neither a refusal nor a hint stands out.
        let around = |&number: &i64| number.saturating_sub(2)..=number.saturating_add(2);
        let mut likely = [low, high].iter().chain(drawn).flat_map(around).collect_vec();
        let fixed = prompt.bench.whole_literals().filter(|number| self.range.contains(number));
        likely.extend(sample(&self.range).chain(fixed.take(MOST_HELD)));
        self.odd_one_among(likely, prompt, drawn).or_else(|| {
            let replies = || self.reader.suggesting(&prompt.answer(low), is_reply).is_some();
            let may_be_hidden = self.variable.is_none()
                && !is_choice(prompt)
                && (replies() || self.heeds_guess(prompt));
            may_be_hidden
                .then(|| self.odd_one_among((low - 2..=high + 2).collect(), prompt, drawn))?
        })
    }

    /// Of the guesses with a response of their own, the one that looks most like a win.
    fn odd_one_among(&self, guesses: Vec<i64>, prompt: &Rc<Turn>, drawn: &[i64]) -> Option<i64> {
        let guesses = guesses.into_iter().unique();
        let turns = guesses.map(|guess| (guess, prompt.answer(guess))).collect_vec();
        let responses = turns.iter().counts_by(|(_, turn)| turn.response());
        let places = turns.iter().counts_by(|(_, turn)| (&turn.site, turn.repeated));
        let singles = turns.iter().filter(|(_, turn)| responses[&turn.response()] == 1);
        let candidates = singles.filter_map(|(guess, turn)| {
            let says_so = self.reader.suggesting(turn, is_win).is_some();
            let goes_own_way = places[&(&turn.site, turn.repeated)] == 1;
            let is_drawn = drawn.contains(guess);
            let is_possible = says_so || is_drawn || goes_own_way && self.range.contains(guess);
            is_possible.then_some(((says_so, goes_own_way, is_drawn), *guess, turn))
        });
        let likeliest = candidates.max_set_by_key(|&(evidence, ..)| evidence);
        let [(_, secret, turn)] = likeliest[..] else { return None };
        self.hits.borrow_mut().insert(turn.response());
        Some(secret)
    }
}
