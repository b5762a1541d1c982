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
    /// How many guesses the program reads before it compares one.
    pub ignored: usize,
    /// The variable that holds the secret at a first guess.
    variable: Option<usize>,
    /// How right guesses have been answered. With these, a secret is found without trying the
    /// whole range again.
    hits: RefCell<HashSet<Response>>,
}

impl SecretFinder {
    /// `starts` wait for the first guess, each after other rolls. Gives their secrets too.
    pub fn learn(
        starts: &[Rc<Turn>],
        range: RangeInclusive<i64>,
        ignored: usize,
        reader: &Reader<Sign>,
    ) -> (Self, Vec<Option<i64>>) {
        let mut finder = Self { range, ignored, variable: None, hits: RefCell::default() };
        let prompts = starts.iter().map(|start| finder.first_compared(start)).collect_vec();
        let held = prompts.iter().map(|prompt| finder.held(prompt)).collect_vec();
        let value =
            |held: &Vec<Option<i64>>, variable: usize| held.get(variable).copied().flatten();
        let follows_roll = |&variable: &usize| {
            held.iter().all(|held| value(held, variable).is_some())
                && !held.iter().map(|held| value(held, variable)).all_equal()
        };
        let drawn = (0..held.first().map_or(0, Vec::len))
            .filter(follows_roll)
            .take(MOST_HELD)
            .collect_vec();

        let secret = |(prompt, held)| {
            let drawn = drawn.iter().filter_map(|&variable| value(held, variable)).collect_vec();
            finder.odd_one_out(prompt, &drawn, reader)
        };
        let secrets = prompts.iter().zip(&held).map(secret).collect_vec();
        let holds_secret = |&variable: &usize| {
            held.iter()
                .zip(&secrets)
                .all(|(held, secret)| secret.is_none() || value(held, variable) == *secret)
        };
        // Where no one guess stands out, the variable counts only if the guess matters at all.
        let heeds_guess = |prompt: &Rc<Turn>| {
            !finder.range.clone().map(|guess| prompt.answer(guess).response()).all_equal()
        };
        if secrets.iter().any(Option::is_some) || prompts.iter().any(heeds_guess) {
            finder.variable = drawn.into_iter().rfind(holds_secret);
        }
        (finder, secrets)
    }

    /// The secret of the round whose first guess `start` waits for.
    pub fn of_round(&self, start: &Rc<Turn>, reader: &Reader<Sign>) -> Option<i64> {
        self.at(&self.first_compared(start), reader)
    }

    pub fn at(&self, prompt: &Rc<Turn>, reader: &Reader<Sign>) -> Option<i64> {
        let held = self.held(prompt);
        let in_variable = self.variable.and_then(|variable| *held.get(variable)?);
        if self.hits.borrow().is_empty() {
            return in_variable;
        }
        let beside_range = [self.range.start() - 1, self.range.end() + 1];
        let likely =
            in_variable.into_iter().chain(held.into_iter().flatten().unique().take(MOST_HELD));
        let is_hit = |guess: &i64| self.hits.borrow().contains(&prompt.answer(guess).response());
        let found = likely.chain(beside_range).unique().find(is_hit);
        // A program may refuse the very number that it has drawn, at an end of the range or past it.
        let is_outside = |number: &i64| number <= self.range.start() || number >= self.range.end();
        found
            .or_else(|| self.odd_one_out(prompt, in_variable.as_slice(), reader))
            .or(in_variable.filter(is_outside))
    }

    fn first_compared(&self, start: &Rc<Turn>) -> Rc<Turn> {
        self.range
            .clone()
            .take(self.ignored)
            .fold(Rc::clone(start), |turn, guess| turn.answer(guess))
    }

    /// Some programs draw their secret only after the first guess.
    fn held(&self, prompt: &Rc<Turn>) -> Vec<Option<i64>> {
        match prompt.last_draw() {
            Some(_) => prompt.variables().collect(),
            None => prompt.answer(self.range.start()).variables().collect(),
        }
    }

    /// Of the guesses with a response of their own, the one that looks most like a win.
    fn odd_one_out(&self, prompt: &Rc<Turn>, drawn: &[i64], reader: &Reader<Sign>) -> Option<i64> {
        // Two past each end, so that neither a refusal nor a hint at the edge stands out.
        let guesses = (self.range.start() - 2..=self.range.end() + 2).chain(drawn.iter().copied());
        let turns = guesses.unique().map(|guess| (guess, prompt.answer(guess))).collect_vec();
        let responses = turns.iter().map(|(_, turn)| turn.response()).counts();
        let places = turns.iter().map(|(_, turn)| (&turn.site, turn.repeated)).counts();
        let likeness = |(guess, turn): &(i64, Rc<Turn>)| {
            let says_so = turn.said().any(|line| reader.suggests(line, is_win));
            let signs = (says_so, places[&(&turn.site, turn.repeated)] == 1, drawn.contains(guess));
            let is_possible = self.range.contains(guess) || says_so || drawn.contains(guess);
            (is_possible && signs != (false, false, false)).then_some(signs)
        };
        let singles = turns.iter().filter(|(_, turn)| responses[&turn.response()] == 1);
        let likeliest = singles
            .filter(|single| likeness(single).is_some())
            .max_set_by_key(|single| likeness(single));
        let [(secret, turn)] = likeliest[..] else { return None };
        self.hits.borrow_mut().insert(turn.response());
        Some(*secret)
    }
}
