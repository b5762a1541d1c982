//! A game of one or ten rounds.

use super::console;
use super::round::Round;
use super::rules::{Mode, Reply, SECRETS};
use crate::logic::dice::roll;
use crate::logic::number::whole_in;
use crate::logic::{Dice, Refusal};

/// A game of one or ten rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessingGame {
    pub(crate) mode: Mode,
    /// Every round, played or not: the secrets are drawn at the start so that they can be shared.
    pub(crate) rounds: Vec<Round>,
}

impl GuessingGame {
    /// Draws a secret for each round.
    pub fn new(mode: Mode, dice: Dice) -> Result<Self, Refusal> {
        let mut rounds = Vec::new();
        for _ in 0..mode.rounds() {
            rounds.push(Round { secret: roll(dice, SECRETS)?, tries: Vec::new() });
        }
        Ok(Self { mode, rounds })
    }

    /// Makes a guess. A refused one costs no try; a repeated one does.
    pub fn answer(&mut self, typed: &str) -> Result<Reply, Refusal> {
        let Some(round) = self.rounds.iter_mut().find(|round| !round.is_over()) else {
            return Err(Refusal::new("The game is over."));
        };
        let guess = whole_in(typed, "A guess", SECRETS)?;
        let reply = self.mode.reply(round.tries.len(), guess.into(), round.secret.into());
        round.tries.push((guess, reply));
        Ok(reply)
    }

    /// Whether every round has been won or lost.
    pub fn is_over(&self) -> bool {
        self.current().is_none()
    }

    /// The rounds won so far.
    pub fn wins(&self) -> usize {
        self.rounds.iter().filter(|round| round.is_won()).count()
    }

    /// The console run so far.
    pub fn transcript(&self) -> String {
        console::transcript(self.mode, &self.rounds)
    }

    /// The round that the next guess goes to.
    pub(crate) fn current(&self) -> Option<&Round> {
        self.rounds.iter().find(|round| !round.is_over())
    }
}

/// What the page shows of a game.
#[cfg(feature = "web")]
impl GuessingGame {
    pub(crate) fn finished_rounds(&self) -> usize {
        self.rounds.iter().filter(|round| round.is_over()).count()
    }

    /// The round that the last guess went to.
    pub(crate) fn latest(&self) -> Option<&Round> {
        self.rounds.iter().rfind(|round| !round.tries.is_empty())
    }

    /// The round that the last guess ended, if it ended one.
    pub(crate) fn just_finished(&self) -> Option<&Round> {
        self.latest().filter(|round| round.is_over())
    }

    /// The rating, once a tournament is over.
    pub(crate) fn rating(&self) -> Option<super::rules::Rating> {
        let is_rated = self.mode == Mode::Tournament && self.is_over();
        is_rated.then(|| super::rules::Rating::of(self.wins()))
    }
}
