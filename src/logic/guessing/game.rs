//! A game of one or ten rounds.

use super::console;
use super::reply::Reply;
use super::round::Round;
use super::rules::{Mode, Rules};
use crate::logic::dice::roll;
use crate::logic::number::whole_in;
use crate::logic::{Dice, Refusal};

/// A game of one or ten rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessingGame {
    pub(crate) mode: Mode,
    pub(crate) rules: Rules,
    /// Every round, played or not: the secrets are drawn at the start so that they can be shared.
    pub(crate) rounds: Vec<Round>,
}

impl GuessingGame {
    /// Draws a secret for each round.
    pub fn new(mode: Mode, dice: Dice) -> Result<Self, Refusal> {
        Self::with_rules(mode, Rules::HANDOUT, dice)
    }

    pub(crate) fn with_rules(mode: Mode, rules: Rules, dice: Dice) -> Result<Self, Refusal> {
        let mut rounds = Vec::new();
        for _ in 0..rules.rounds_of(mode) {
            let secret = roll(dice, rules.secrets())?;
            rounds.push(Round { secret, tries: Vec::new(), tries_left: rules.tries });
        }
        Ok(Self { mode, rules, rounds })
    }

    /// Makes a guess. A refused one costs no try; a repeated one does.
    pub fn answer(&mut self, typed: &str) -> Result<Reply, Refusal> {
        let Some(round) = self.rounds.iter_mut().find(|round| !round.is_over()) else {
            return Err(Refusal::new("The game is over."));
        };
        let guess = whole_in(typed, "A guess", self.rules.secrets())?;
        let response =
            self.rules.response(self.mode, round.tries.len(), guess.into(), round.secret.into());
        round.tries.push((guess, response));
        round.tries_left = round.tries_left.map(|left| left - 1);
        Ok(response.reply())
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
        console::transcript(self.mode, &self.rules, &self.rounds)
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
    pub(crate) fn rating(&self) -> Option<super::Rating> {
        let is_rated = self.mode == Mode::Tournament && self.is_over();
        is_rated.then(|| self.rules.rating(self.wins()))
    }

    pub(crate) fn coach(&self) -> super::coach::Coach {
        super::coach::Coach { mode: self.mode, rules: self.rules }
    }
}
