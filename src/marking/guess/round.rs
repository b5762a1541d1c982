//! Plays every guess on every try of one round.

use std::rc::Rc;

use super::game::{Game, guesses, is_win};
use super::rules::{ENDS, TRIES};
use crate::check::guess::faults::GuessFault;
use crate::check::guess::says::Says;
use crate::logic::guessing::{self, Reply};
use crate::marking::play::Play;
use crate::marking::sheet::Sheet;
use crate::marking::turn::Turn;

/// One guess, and what the program made of it.
pub struct Tried {
    pub secret: i64,
    pub guess: i64,
    /// From 0.
    pub index: usize,
    pub turn: Rc<Turn>,
}

impl Tried {
    pub fn wins(&self) -> bool {
        self.guess == self.secret
    }

    pub fn loses(&self) -> bool {
        !self.wins() && self.index + 1 == guessing::TRIES
    }

    pub fn ends_round(&self) -> bool {
        self.wins() || self.loses()
    }
}

pub struct Rounds<'g, 'a> {
    pub game: &'g Game<'a>,
    pub tried: Vec<Tried>,
    /// The runs in which a round has just ended, with its secret and whether it was won.
    pub ends: Vec<(Play<'a>, i64, bool)>,
}

impl<'g, 'a> Rounds<'g, 'a> {
    pub fn new(game: &'g Game<'a>) -> Self {
        Self { game, tried: Vec::new(), ends: Vec::new() }
    }

    /// Programs branch on the hint, so each of the three is followed up once. A repeated guess may
    /// be refused, and is left out.
    pub fn explore(&mut self, play: &Play<'a>, secret: i64, earlier: &[i64], sheet: &mut Sheet) {
        let mut followed = Vec::new();
        for guess in guesses().filter(|guess| !earlier.contains(guess)) {
            let hint = Reply::hint(guess, secret);
            if let Some(Step::Next(next)) = self.guess(play, secret, guess, earlier.len(), sheet)
                && !followed.contains(&hint)
            {
                followed.push(hint);
                self.explore(&next, secret, &[earlier, &[guess]].concat(), sheet);
            }
        }
    }

    /// `None` if the round cannot go on, which is written down.
    pub fn guess(
        &mut self,
        play: &Play<'a>,
        secret: i64,
        guess: i64,
        index: usize,
        sheet: &mut Sheet,
    ) -> Option<Step<'a>> {
        let after = play.answer(guess);
        if !sheet.survives(ENDS, &after.turn) {
            return None;
        }
        let tried = Tried { secret, guess, index, turn: Rc::clone(&after.turn) };
        let step = if tried.ends_round() {
            self.ends.push((after.clone(), secret, tried.wins()));
            Some(Step::Over(after))
        } else {
            self.game.next_try(&after).map(Step::Next)
        };
        // A miss that is taken for a win is that fault, and not this one too.
        if step.is_none() && self.game.find(&tried.turn, is_win).is_none() {
            let line = self.game.reply(&tried.turn).last();
            sheet.fail(TRIES, &tried.turn, line, GuessFault::EndsEarly { misses: index + 1 });
        }
        self.tried.push(tried);
        step
    }

    /// Whether the program asks for another guess at the same secret, when the round is over.
    pub fn goes_on(&self, play: &Play, secret: i64) -> bool {
        let closes = |says: Says| {
            matches!(
                says,
                Says::PlayAgain | Says::Wins { .. } | Says::Rating(_) | Says::RoundNumber(_)
            )
        };
        let game = self.game;
        !game.is_over(&play.turn)
            && game.find(&play.turn, closes).is_none()
            && (game.reads_guess(&play.turn)
                || game.find(&play.answer(secret).turn, is_win).is_some())
    }

    pub fn check_tries(&self, sheet: &mut Sheet) {
        for (play, secret, has_won) in &self.ends {
            if !self.goes_on(play, *secret) {
                sheet.pass(TRIES);
            } else if *has_won {
                sheet.fail(TRIES, &play.turn, None, GuessFault::AsksAfterWin);
            } else {
                // Whether the tries are counted at all shows in a fifth.
                let miss = guesses().filter(|guess| guess != secret).last().unwrap_or_default();
                let guesses =
                    guessing::TRIES + 1 + usize::from(self.goes_on(&play.answer(miss), *secret));
                sheet.fail(TRIES, &play.turn, None, GuessFault::FourthTry { guesses });
            }
        }
    }
}

/// Where a guess leads.
pub enum Step<'a> {
    Next(Play<'a>),
    Over(Play<'a>),
}
