//! The numbers of a game, and what follows from them.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::reply::{Rating, Reply, Response};
use crate::logic::text::{counted_in_words, span};

pub const SECRETS: RangeInclusive<u16> = Rules::HANDOUT.secrets();
pub const TRIES: usize = 3;
pub const ROUNDS: usize = Rules::HANDOUT.rounds;

/// The numbers of a guessing game.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub lowest: u16,
    pub highest: u16,
    /// `None` where the player guesses until they are right.
    pub tries: Option<usize>,
    pub hints: Hints,
    pub rounds: usize,
    /// The fewest wins for advanced, professional and hacker.
    pub ratings: [usize; 3],
}

/// What a miss is told, in a game with hints.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hints {
    /// With the greatest distances that are hot and warm.
    HotCold {
        hot: u16,
        warm: u16,
    },
    HigherLower,
}

#[doc(hidden)]
impl Rules {
    pub const HANDOUT: Self = Self {
        lowest: 1,
        highest: 10,
        tries: Some(TRIES),
        hints: Hints::HotCold { hot: 1, warm: 2 },
        rounds: 10,
        ratings: [8, 9, 10],
    };

    pub const fn secrets(&self) -> RangeInclusive<u16> {
        self.lowest..=self.highest
    }

    /// Whether a round that has had this many misses is lost.
    pub fn is_used_up(&self, tries: usize) -> bool {
        self.tries.is_some_and(|most| tries >= most)
    }

    /// The last miss gets no hint, so a single try has none.
    pub fn has_hints(&self, mode: Mode) -> bool {
        mode != Mode::Classic && !self.is_used_up(1)
    }

    pub fn hint(&self, guess: i64, secret: i64) -> Response {
        let distance = guess.abs_diff(secret);
        match (guess.cmp(&secret), self.hints) {
            (Ordering::Equal, _) => Reply::Right.into(),
            (Ordering::Greater, Hints::HigherLower) => Response::TooHigh,
            (Ordering::Less, Hints::HigherLower) => Response::TooLow,
            (_, Hints::HotCold { hot, .. }) if distance <= u64::from(hot) => Reply::Hot.into(),
            (_, Hints::HotCold { warm, .. }) if distance <= u64::from(warm) => Reply::Warm.into(),
            (_, Hints::HotCold { .. }) => Reply::Cold.into(),
        }
    }

    /// What a guess is told on the try with this index, from 0. The last miss gets no hint.
    pub fn response(&self, mode: Mode, try_index: usize, guess: i64, secret: i64) -> Response {
        let has_hint = mode != Mode::Classic && !self.is_used_up(try_index + 1);
        if has_hint || guess == secret { self.hint(guess, secret) } else { Reply::Wrong.into() }
    }

    /// Whether this response to `guess` is true of `secret`.
    pub fn allows(&self, response: Response, guess: i64, secret: i64) -> bool {
        match response {
            Response::Plain(Reply::Wrong) => guess != secret,
            _ => response == self.hint(guess, secret),
        }
    }

    /// The hints that a miss can get in this range, the nearest or lowest first.
    pub fn possible_hints(&self) -> Vec<Response> {
        let (low, high) = (i64::from(self.lowest), i64::from(self.highest));
        let misses = (low + 1..=high).map(|secret| (low, secret)).chain([(high, low)]);
        misses.map(|(guess, secret)| self.hint(guess, secret)).dedup().collect()
    }

    /// What hot, warm or cold says of a guess, as in "2 away".
    pub fn distance(&self, hint: Response) -> Option<String> {
        let Hints::HotCold { hot, warm } = self.hints else { return None };
        let distances = match hint.reply() {
            Reply::Hot => span(1, hot),
            Reply::Warm => span(hot + 1, warm),
            Reply::Cold => format!("{} or more", warm + 1),
            Reply::Right | Reply::Wrong => return None,
        };
        Some(format!("{distances} away"))
    }

    /// The guess that earns a hint, as in "a guess 2 away" or "a guess above the secret".
    pub fn guess_that_gets(&self, hint: Response) -> String {
        let side = if hint == Response::TooHigh { "above the secret" } else { "below the secret" };
        format!("a guess {}", self.distance(hint).as_deref().unwrap_or(side))
    }

    pub fn rounds_of(&self, mode: Mode) -> usize {
        if mode == Mode::Tournament { self.rounds } else { 1 }
    }

    pub fn rating(&self, wins: usize) -> Rating {
        let higher = [Rating::Advanced, Rating::Professional, Rating::Hacker];
        let reached = higher.into_iter().zip(self.ratings).rfind(|&(_, fewest)| wins >= fewest);
        reached.map_or(Rating::Amateur, |(rating, _)| rating)
    }

    /// Each rating that can be earned, with its numbers of wins, as in "0 to 7".
    pub fn rating_bands(&self) -> Vec<(Rating, String)> {
        let bands = (0..=self.rounds).chunk_by(|&wins| self.rating(wins));
        let bands = bands.into_iter().filter_map(|(rating, wins)| {
            wins.minmax().into_option().map(|(fewest, most)| (rating, span(fewest, most)))
        });
        bands.collect()
    }

    /// As in "from 1 to 10".
    pub fn range(&self) -> String {
        format!("from {} to {}", self.lowest, self.highest)
    }

    /// As in "three tries".
    pub fn tries_in_words(&self) -> String {
        let limited = self.tries.map(|tries| counted_in_words(tries, "try", "tries"));
        limited.unwrap_or_else(|| "unlimited tries".to_owned())
    }
}

/// Which of the three games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One round in which a miss is only `wrong`.
    Classic,
    /// One round with `hot`, `warm` and `cold`.
    Hints,
    /// Ten rounds with hints, then a rating.
    Tournament,
}

/// The handout's game, which is the only one that a pasted run is held to.
impl Mode {
    pub(crate) fn reply(self, try_index: usize, guess: i64, secret: i64) -> Reply {
        Rules::HANDOUT.response(self, try_index, guess, secret).reply()
    }
}

impl Reply {
    /// How near a guess is to the secret. Never [`Reply::Wrong`].
    pub fn hint(guess: i64, secret: i64) -> Self {
        Rules::HANDOUT.hint(guess, secret).reply()
    }

    pub(crate) fn allows(self, guess: i64, secret: i64) -> bool {
        Rules::HANDOUT.allows(self.into(), guess, secret)
    }
}

impl Rating {
    /// The rating for this many wins in ten rounds.
    pub fn of(wins: usize) -> Self {
        Rules::HANDOUT.rating(wins)
    }
}
