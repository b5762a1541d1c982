//! Judges what tournaments say between their rounds: the round's number, the score and the rating.

use std::rc::Rc;

use itertools::Itertools;

use super::faults::GameFault;
use super::game::Game;
use super::rules::{self, RATING, SCORE};
use super::tournament::Played;
use crate::check::guess::faults::GuessFault;
use crate::check::guess::says::Says;
use crate::check::words::Words;
use crate::logic::guessing::{ROUNDS, Rating};
use crate::marking::sheet::Sheet;
use crate::marking::turn::{Printed, Turn};
use crate::marking::vocabulary::STREAKS;

/// The end of a round, with the true score.
struct Standing<'t> {
    wins: i64,
    played: i64,
    turn: &'t Rc<Turn>,
}

pub fn judge(game: &Game, tournaments: &[Vec<Played>], sheet: &mut Sheet) {
    let standings = tournaments.iter().flat_map(|rounds| {
        (1..).zip(rounds).scan(0, |wins, (played, round)| {
            *wins += i64::from(round.is_won);
            Some(Standing { wins: *wins, played, turn: &round.end })
        })
    });
    let standings = standings.collect_vec();
    let finals = standings.iter().filter(|it| it.played == ROUNDS as i64).collect_vec();
    let lines = standings.iter().flat_map(|it| it.turn.said().map(move |line| (it, line)));
    let by_statement = lines
        .filter(|(_, line)| line.shape.contains('#'))
        .into_group_map_by(|(_, line)| &line.shape);
    let mut scores = Vec::new();
    for (shape, printed) in by_statement.into_iter().sorted_by_key(|(shape, _)| *shape) {
        if judge_numbers(game, &printed, sheet) {
            scores.push(shape);
        }
    }
    for last in &finals {
        if scores.iter().any(|shape| last.turn.has_shape(shape)) {
            sheet.pass(SCORE);
        } else {
            sheet.fail(SCORE, last.turn, None, GameFault::NoScore { wins: last.wins });
        }
        judge_rating(game, last, &finals, sheet);
    }
}

/// Judges all that one statement printed, and tells whether it gives the score. Its words are
/// believed only where none of its numbers turns out to be the true one every time.
fn judge_numbers(game: &Game, printed: &[(&Standing, &Printed)], sheet: &mut Sheet) -> bool {
    let numbers = |line: &Printed| {
        Words::of(&line.text).numbers.iter().filter_map(|it| it.whole()).collect_vec()
    };
    let numbers = printed.iter().map(|(_, line)| numbers(line)).collect_vec();
    let always = |truth: &dyn Fn(&Standing) -> i64| {
        (0..6).any(|slot| {
            printed
                .iter()
                .zip(&numbers)
                .all(|((it, _), numbers)| numbers.get(slot) == Some(&truth(it)))
        })
    };
    let (has_wins, has_losses) = (always(&|it| it.wins), always(&|it| it.played - it.wins));
    let has_total = always(&|it| it.played) || always(&|_| ROUNDS as i64);
    let has_round = (-1..=1).any(|offset| always(&|it| it.played + offset));
    let is_points =
        (2..=100).any(|each| always(&|it| it.wins * each)) && !printed[0].1.shape.contains("won");
    let mut is_score = has_wins || has_losses || is_points;
    for &(&Standing { wins, played, turn }, line) in printed {
        for &says in game.says(line).iter() {
            let (rule, fault) = match says {
                Says::Wins { wins: said, out_of }
                    if !is_points && !Words::of(&line.text).has(STREAKS) =>
                {
                    is_score = true;
                    let is_wrong = !has_wins && said != wins
                        || !has_total && out_of.is_some_and(|it| it != played);
                    (SCORE, is_wrong.then_some(GuessFault::WrongWins { said, wins, played }))
                }
                Says::Losses(said) if !has_losses && said != played - wins => {
                    (SCORE, Some(GuessFault::WrongLosses { wins, played }))
                }
                Says::RoundNumber(said)
                    if !has_round && !(played - 1..=played + 1).contains(&said) =>
                {
                    (rules::ROUNDS, Some(GuessFault::WrongRoundNumber { due: played + 1, said }))
                }
                _ => continue,
            };
            fault.into_iter().for_each(|fault| sheet.fail(rule, turn, Some(line), fault));
        }
    }
    is_score
}

fn judge_rating(game: &Game, last: &Standing, finals: &[&Standing], sheet: &mut Sheet) {
    let (wins, turn) = (last.wins as usize, last.turn);
    let rated = |line: &Printed| {
        game.says(line)
            .iter()
            .find_map(|it| if let Says::Rating(it) = it { Some(*it) } else { None })
    };
    let mut named = game.reply(turn).filter_map(|line| Some((line, rated(line)?))).collect_vec();
    // A table of all the ratings is the same after every tournament.
    if named.len() > 1 {
        named.retain(|(line, _)| {
            !finals.iter().all(|other| other.turn.said().any(|it| it.text == line.text))
        });
    }
    let is_own_rating = |line: &Printed| {
        let (alike, others): (Vec<&Standing>, Vec<&Standing>) =
            finals.iter().partition(|it| Rating::of(it.wins as usize) == Rating::of(wins));
        game.says(line).contains(&Says::Unknown)
            && alike.iter().all(|it| it.turn.has_shape(&line.shape))
            && !others.iter().any(|it| it.turn.has_shape(&line.shape))
    };
    match named.iter().find(|(_, said)| *said != Some(Rating::of(wins))) {
        Some(&(line, said)) => {
            sheet.fail(RATING, turn, Some(line), GuessFault::WrongRating { said, wins })
        }
        None if !named.is_empty() => sheet.pass(RATING),
        None if game.reply(turn).any(is_own_rating) => {
            sheet.note("Some ratings are in words of the program's own. They were understood by when they are printed.");
            sheet.pass(RATING);
        }
        None => sheet.fail(RATING, turn, None, GuessFault::NoRating { wins, may_be_cut: false }),
    }
}
