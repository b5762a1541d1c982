//! One guess, and what the program made of it.

use std::iter;
use std::rc::Rc;

use super::drive::{Game, Onward};
use crate::tester::play::Turn;

/// Far more tries than can be set. A round that goes on so long is taken to have no limit.
const LONG_ROUND: usize = 32;
/// Where there should be no limit, one is looked for this far, if there are so many wrong numbers.
const LONGEST_ROUND: usize = 100;

#[derive(Clone)]
pub struct Guess {
    pub secret: i64,
    pub number: i64,
    /// From 0.
    pub round: usize,
    /// How many tries of its round are used, with this one.
    pub tries: usize,
    pub turn: Rc<Turn>,
    /// `None` if it leads to the end, to a crash, or to a question after which no guess comes.
    pub onward: Option<Onward>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Win,
    Miss,
    /// A miss after which the round is over, rightly or not.
    Loss,
}

impl Guess {
    pub fn play(game: &Game, prompt: &Rc<Turn>, secret: i64, number: i64, tries: usize) -> Self {
        let turn = prompt.answer(number);
        let onward = game.after(&turn, secret, number, tries);
        Self { secret, number, round: 0, tries, turn, onward }
    }

    /// A round of misses that rise from the lowest number, so that no hint rules the next one out.
    pub fn only_misses(game: &Game, start: &Rc<Turn>, secret: i64) -> Vec<Self> {
        let first =
            next_miss(game, secret, &[]).map(|miss| Self::play(game, start, secret, miss, 1));
        first.map(|first| first.play_on(game, iter::empty())).unwrap_or_default()
    }

    pub fn next_try(&self) -> Option<&Rc<Turn>> {
        self.onward.as_ref().filter(|onward| !onward.is_new_round).map(|onward| &onward.prompt)
    }

    pub fn goes_on(&self) -> bool {
        self.next_try().is_some()
    }

    pub fn is_hit(&self) -> bool {
        self.number == self.secret
    }

    pub fn is_above(&self) -> bool {
        self.number > self.secret
    }

    pub fn distance(&self) -> u64 {
        self.number.abs_diff(self.secret)
    }

    pub fn kind(&self) -> Kind {
        match (self.is_hit(), self.goes_on()) {
            (true, _) => Kind::Win,
            (false, true) => Kind::Miss,
            (false, false) => Kind::Loss,
        }
    }

    /// This guess, the `planned` ones, and then misses, for as long as the round goes on.
    pub fn play_on(self, game: &Game, mut planned: impl Iterator<Item = i64>) -> Vec<Self> {
        let next = |last: &Self| {
            let prompt = last.next_try()?;
            let number =
                planned.next().or_else(|| next_miss(game, last.secret, &last.round_so_far()))?;
            let guess = Self::play(game, prompt, last.secret, number, last.tries + 1);
            Some(Self { round: last.round, ..guess })
        };
        let most = match game.numbers.tries {
            Some(_) => LONG_ROUND,
            None => (game.numbers.secrets().len() - 1).clamp(LONG_ROUND, LONGEST_ROUND),
        };
        iter::successors(Some(self), next).take_while(|guess| guess.tries <= most).collect()
    }

    /// The turns of its round, from its own back to the first guess.
    pub fn round_turns(&self) -> impl Iterator<Item = &Turn> {
        self.turn.history().take(self.tries)
    }

    fn round_so_far(&self) -> Vec<i64> {
        self.round_turns().filter_map(|turn| turn.typed.as_ref()?.parse().ok()).collect()
    }
}

/// A program may refuse a number that the round has had, so a new one comes first.
pub fn next_miss(game: &Game, secret: i64, earlier: &[i64]) -> Option<i64> {
    let new = game.range().find(|number| *number != secret && !earlier.contains(number));
    new.or_else(|| game.misses(secret).nth(earlier.len()))
}
