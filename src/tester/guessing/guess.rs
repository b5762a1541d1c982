//! One guess, and what the program made of it.

use std::rc::Rc;

use itertools::Itertools;

use super::drive::{Game, Onward};
use crate::tester::play::Turn;

/// A round that goes on for this many tries more than it should is taken to have no limit.
pub const MOST_EXTRA_TRIES: usize = 12;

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
        let should_be_over = number == secret || tries >= game.numbers.tries.unwrap_or(20);
        let onward = game.onward(&turn, should_be_over.then_some(secret));
        Self { secret, number, round: 0, tries, turn, onward }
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
            let number = planned.next().or_else(|| last.next_miss(game))?;
            let guess = Self::play(game, prompt, last.secret, number, last.tries + 1);
            Some(Self { round: last.round, ..guess })
        };
        let most = game.numbers.tries.unwrap_or(20) + MOST_EXTRA_TRIES;
        std::iter::successors(Some(self), next).take(most).collect()
    }

    /// A program may refuse a number that the round has had, so a new one comes first.
    fn next_miss(&self, game: &Game) -> Option<i64> {
        let turns = self.turn.history().take(self.tries);
        let typed = turns.filter_map(|turn| turn.typed.as_ref()?.parse().ok()).collect_vec();
        let new = game.range().find(|number| *number != self.secret && !typed.contains(number));
        new.or_else(|| game.misses(self.secret).nth(self.tries))
    }
}
