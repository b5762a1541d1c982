//! Tests the guessing games.

mod behaviour;
mod drive;
mod mistakes;
mod rules;
mod secret;
mod tournament;
mod tournament_rules;

use self::behaviour::Behaviour;
use self::drive::Game;
use super::ending;
use super::report::Report;
use super::testing::{Sitting, best};
use crate::assignment::guessing::{GuessRule, Guessing};

pub fn test(sitting: &Sitting, asked: &Guessing, picks_mode: bool) -> Report {
    let games = match Game::find_all(&sitting.bench, &asked.numbers) {
        Ok(games) => games,
        Err((why, trouble)) => {
            return sitting.report(asked, &[], |rule| match (rule, &trouble) {
                (GuessRule::Ends, Some(turn)) => ending::survives(turn).map(|()| None),
                _ => Err((&why).into()),
            });
        }
    };
    // A menu may offer several versions of the game.
    let reports = games.iter().map(|game| {
        let seen = Behaviour::measure(game, Some(asked.mode).filter(|_| !picks_mode));
        let asked = Guessing { mode: seen.mode, ..asked.clone() };
        sitting.report(&asked, &seen.notes, |rule| rules::judge(rule, &asked, &seen))
    });
    best(reports).unwrap_or_default()
}
