//! Plays a whole tournament for each number of wins.

use std::rc::Rc;

use itertools::Itertools;

use super::faults::GameFault;
use super::game::guesses;
use super::round::{Rounds, Step};
use super::rules::{self, ENDS, NEW_SECRET};
use super::secrets::secret_of;
use crate::check::guess::faults::GuessFault;
use crate::logic::guessing::{ROUNDS, TRIES};
use crate::marking::dialogue::{agree, check_ending};
use crate::marking::dice::Dice;
use crate::marking::play::Play;
use crate::marking::sheet::Sheet;
use crate::marking::turn::Turn;

pub struct Played {
    /// Unless it is outside the range.
    pub secret: Option<i64>,
    pub is_won: bool,
    /// The turn of its last guess.
    pub end: Rc<Turn>,
}

/// Each as far as it went.
pub fn play_all(rounds: &mut Rounds, sheet: &mut Sheet) -> Vec<Vec<Played>> {
    let tournaments = (0..=ROUNDS).map(|wins| play(rounds, wins, sheet)).collect_vec();
    let pairs = || tournaments.iter().flat_map(|played| played.iter().tuple_windows());
    for (is_won, after) in [(true, "a win"), (false, "a loss")] {
        let known = pairs()
            .filter(|(one, next)| one.is_won == is_won && one.secret.and(next.secret).is_some())
            .collect_vec();
        match known[..] {
            [(_, next), _, _, _, _, ..]
                if known.iter().all(|(one, next)| one.secret == next.secret) =>
            {
                let actual = format!("{} again", next.secret.unwrap_or_default());
                sheet.fail_at(
                    NEW_SECRET,
                    &next.end,
                    next.end.last_roll(),
                    &actual,
                    GameFault::SameEachRound { after },
                );
            }
            [] => {}
            _ => sheet.pass(NEW_SECRET),
        }
    }
    tournaments
}

fn play(rounds: &mut Rounds, wins: usize, sheet: &mut Sheet) -> Vec<Played> {
    let game = rounds.game;
    let (mut play, mut played) = (game.start(Dice::seeded(wins as u32)), Vec::new());
    loop {
        let (round, secret) = (played.len(), secret_of(game, &play, sheet));
        // The wins are spread over the rounds, and over the three tries.
        let is_won = secret.is_some() && (round * 7 + wins) % ROUNDS < wins;
        let misses = guesses().cycle().skip(round * 3).filter(|&guess| Some(guess) != secret);
        let tries = misses
            .take(if is_won { (round + wins) % TRIES } else { TRIES })
            .chain(secret.filter(|_| is_won));
        let Some(end) = play_round(rounds, play, secret, tries, sheet) else { return played };
        played.push(Played { secret, is_won, end: Rc::clone(&end.turn) });
        if played.len() == ROUNDS {
            if game.reads_guess(&end.turn) {
                sheet.fail(rules::ROUNDS, &end.turn, None, GuessFault::EleventhRound);
                played.pop();
            } else {
                sheet.pass(rules::ROUNDS);
                check_ending(&end, false, ENDS, sheet);
            }
            return played;
        }
        if secret.is_some_and(|secret| rounds.goes_on(&end, secret)) {
            return played;
        }
        let Some(next) = agree(&end, |next| game.reads_guess(&next.turn)) else {
            sheet.fail(
                rules::ROUNDS,
                &end.turn,
                None,
                GuessFault::TooFewRounds { played: played.len() as i64 },
            );
            played.pop();
            return played;
        };
        play = next;
    }
}

fn play_round<'a>(
    rounds: &mut Rounds<'_, 'a>,
    mut play: Play<'a>,
    secret: Option<i64>,
    tries: impl Iterator<Item = i64>,
    sheet: &mut Sheet,
) -> Option<Play<'a>> {
    let Some(secret) = secret else {
        let end = tries.fold(play, |play, guess| play.answer(guess));
        return sheet.survives(ENDS, &end.turn).then_some(end);
    };
    for (index, guess) in tries.enumerate() {
        match rounds.guess(&play, secret, guess, index, sheet)? {
            Step::Next(next) => play = next,
            Step::Over(end) => return Some(end),
        }
    }
    None
}
