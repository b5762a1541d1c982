//! Learns the lines with which a game turns a guess down, and asks for another.

use std::rc::Rc;

use itertools::Itertools;

use super::drive::Game;
use super::secret::is_win;
use crate::check::guess::vocabulary::REFUSALS;
use crate::tester::play::{Line, Turn};

/// Their shapes. `starts` wait for the first guess, each with another secret.
pub fn refusals(game: &Game, starts: &[Rc<Turn>]) -> Vec<String> {
    let rounds = starts.iter().filter_map(|start| Some((start, game.secret(start)?))).collect_vec();
    let mut refusals = of_outsiders(game, &rounds);
    if !game.numbers.is_used_up(1) {
        refusals.extend(of_repeats(game, &rounds).unwrap_or_default());
    }
    refusals
}

/// They follow a guess just outside the range whatever the secret is, and never one well inside it.
fn of_outsiders(game: &Game, rounds: &[(&Rc<Turn>, i64)]) -> Vec<String> {
    let (low, high) = game.range().into_inner();
    let after = |guess: i64| rounds.iter().map(|(start, _)| start.answer(guess)).collect_vec();
    let inside = [low + 1, low.midpoint(high), high - 1].map(after).concat();
    let mut refusals = Vec::new();
    for outside in [low - 1, high + 1].map(after) {
        // A value that quits is no refusal, and what it prints may follow any round.
        let mut turns = outside.iter().zip(rounds);
        if turns.any(|(turn, &(start, secret))| still_wins(game, start, turn, secret)) {
            refusals.extend(shared(&outside).map(|line| line.shape.clone()));
        }
    }
    refusals.retain(|shape| !inside.iter().any(|turn| turn.has_shape(shape)));
    refusals
}

/// They follow the same miss twice, and neither that miss once nor two different ones.
fn of_repeats(game: &Game, rounds: &[(&Rc<Turn>, i64)]) -> Option<Vec<String>> {
    let &(start, secret) = rounds.iter().find(|(_, secret)| game.range().contains(secret))?;
    let (miss, next) = game.misses(secret).next_tuple()?;
    let once = start.answer(miss);
    let (twice, other) = (once.answer(miss), once.answer(next));
    // With only one wrong number there is nothing to compare, so the words decide.
    let is_for_repeat = |line: &&Line| {
        if miss == next { line.words().has(REFUSALS) } else { !other.has_shape(&line.shape) }
    };
    let lines = twice.said().filter(is_for_repeat).filter(|line| !once.has_shape(&line.shape));
    let is_refused = twice.rolls.is_empty() && still_wins(game, start, &twice, secret);
    is_refused.then(|| lines.map(|line| line.shape.clone()).collect())
}

/// Whether the round goes on after `turn`, so that its secret is taken as it is at the `start`.
fn still_wins(game: &Game, start: &Rc<Turn>, turn: &Rc<Turn>, secret: i64) -> bool {
    let hit = turn.answer(secret);
    let says_so = game.reader.stating(&hit, is_win).is_some();
    turn.waits() && (says_so || hit.response() == start.answer(secret).response())
}

fn shared(turns: &[Rc<Turn>]) -> impl Iterator<Item = &Line> {
    let lines = turns.iter().take(1).flat_map(|turn| turn.said());
    lines.filter(|line| turns.iter().all(|turn| turn.has_shape(&line.shape)))
}
