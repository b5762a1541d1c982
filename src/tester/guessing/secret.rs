//! Finds a game's secret: the one guess that the program treats unlike all others.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use crate::check::guess::says::Sign;
use crate::logic::guessing::Reply;
use crate::tester::play::{Response, Turn};
use crate::tester::replies::Reader;

/// A program that holds more numbers than this keeps its secret among the first.
const MOST_HELD: usize = 40;

pub fn is_win(sign: Sign) -> bool {
    matches!(sign, Sign::Reply(Reply::Right) | Sign::Outcome { won: true })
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
        let heeds_guess = |prompt: &Rc<Turn>| {
            !finder.range.clone().map(|guess| prompt.answer(guess).response()).all_equal()
        };
        if !secrets.is_empty() || prompts.iter().any(heeds_guess) {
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
        let is_hit = |guess: &i64| self.hits.borrow().contains(&prompt.answer(guess).response());
        // A program may refuse the very number that it has drawn, at an end of the range or past it.
        let refused = in_variable.filter(|&number| number <= low || number >= high);
        likely.find(is_hit).or_else(|| self.odd_one_out(prompt, in_variable.as_slice())).or(refused)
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

    /// Of the guesses with a response of their own, the one that looks most like a win.
    fn odd_one_out(&self, prompt: &Rc<Turn>, drawn: &[i64]) -> Option<i64> {
        // Two past each end, so that neither a refusal nor a hint at the edge stands out.
        let guesses = (self.range.start() - 2..=self.range.end() + 2).chain(drawn.iter().copied());
        let turns = guesses.unique().map(|guess| (guess, prompt.answer(guess))).collect_vec();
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
