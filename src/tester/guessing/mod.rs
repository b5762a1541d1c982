//! Tests the guessing games.

mod behaviour;
mod drive;
mod first_rounds;
mod guess;
mod mistakes;
mod outcome_rules;
mod rules;
mod score_rules;
mod search;
mod secret;
mod tournament;
mod tournament_rules;

use self::behaviour::Behaviour;
use self::search::{NoGame, find_games};
use super::ending::survives;
use super::judgement::NOT_REACHED;
use super::report::Report;
use super::testing::{Sitting, best};
use crate::assignment::guessing::{GuessRule, Guessing};

pub fn test(sitting: &Sitting, asked: &Guessing, picks_mode: bool) -> Report {
    let games = match find_games(&sitting.bench, &asked.numbers) {
        Ok(games) => games,
        Err(NoGame { why, trouble, has_drawn }) => {
            return sitting.report(asked, &[], |rule| match (rule, &trouble) {
                (GuessRule::Ends, Some(turn)) => survives(turn).map(|()| None),
                // The secret may be written already, but it shows only once a guess can win.
                (GuessRule::Range | GuessRule::Random, _) if has_drawn => Err(NOT_REACHED.into()),
                _ => Err((&why).into()),
            });
        }
    };
    // A menu may offer several versions of the game.
    let reports = games.iter().map(|game| {
        let seen = Behaviour::measure(game, Some(asked.mode).filter(|_| !picks_mode));
        let asked = Guessing { mode: seen.mode, ..*asked };
        sitting.report(&asked, &seen.notes, |rule| rules::judge(rule, &asked.numbers, &seen))
    });
    best(reports).unwrap_or_default()
}
