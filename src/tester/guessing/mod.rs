//! Tests the guessing games.

mod behaviour;
mod drive;
mod first_rounds;
mod guess;
mod hint_rules;
mod hint_words;
mod mistakes;
mod other_version;
mod outcome_rules;
mod refusals;
mod rules;
mod score_rules;
mod search;
mod secret;
mod settings;
mod tournament;
mod tournament_rules;

use itertools::Itertools;

use self::behaviour::Behaviour;
use self::drive::Game;
use self::other_version::OtherVersion;
use self::search::{NoGame, find_games};
use super::ending::survives;
use super::judgement::NOT_REACHED;
use super::report::{Report, Verdict};
use super::testing::{Sitting, best};
use crate::assignment::guessing::{GuessRule, Guessing};
use crate::logic::guessing::console::intro;
use crate::logic::guessing::{Mode, Rules};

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
    let mode = Some(asked.mode).filter(|_| !picks_mode);
    // A menu may offer several versions of the game.
    best(games.iter().map(|game| test_game(sitting, game, &asked.numbers, mode)))
        .unwrap_or_default()
}

fn test_game(sitting: &Sitting, game: &Game, numbers: &Rules, mode: Option<Mode>) -> Report {
    let seen = Behaviour::measure(game, mode);
    let asked = Guessing { mode: seen.mode, numbers: *numbers };
    let notes = seen.notes.iter().cloned().chain(stale_opening(game)).collect_vec();
    let report = sitting.report(&asked, &notes, |rule| rules::judge(rule, numbers, &seen));
    if report.verdict() != Verdict::Fails || sitting.bench.is_spent() {
        return report;
    }
    let Some(other) = OtherVersion::find(game, &seen, mode) else { return report };
    let asked = Guessing { mode: other.seen.mode, ..asked };
    let report = sitting.report(&asked, &other.seen.notes, |rule| other.judge(rule, &seen));
    Report { seems: Some(other.work().into()), ..report }
}

/// A note on a line that is word for word the handout's, where the task has other numbers in it.
fn stale_opening(game: &Game) -> Option<String> {
    let pairs = intro(&Rules::HANDOUT).into_iter().zip(intro(&game.numbers));
    pairs.filter(|(usual, due)| usual != due).find_map(|(usual, due)| {
        let line = game.first.said().find(|line| line.text.trim() == usual)?.at.line;
        Some(format!("Line {line} prints “{usual}” The task has “{due}” That costs no points."))
    })
}
