//! Finds a question before a game at which the player chooses its numbers.

use std::rc::Rc;

use itertools::Itertools;

use super::drive::Game;
use super::guess::Guess;
use crate::check::vocabulary::Phrases;
use crate::java::Location;
use crate::tester::play::dialogue::{answers, is_choice};
use crate::tester::play::vocabulary::AGREEING;
use crate::tester::play::{Dice, Turn};

const LEVELS: [Phrases; 2] = [&["easy|beginner"], &["hard|difficult|expert"]];

pub fn setting(game: &Game) -> Option<Location> {
    game.first.history().find_map(|turn| {
        let question = turn.previous.as_ref()?;
        let is_setting =
            takes_any_number(question, turn) || names_levels(question) || changes(game, question);
        question.location().filter(|_| is_setting)
    })
}

/// Such as the size of the range.
fn takes_any_number(question: &Rc<Turn>, next: &Turn) -> bool {
    let leads_on = |answer: &str| question.answer(answer).site == next.site;
    leads_on("7") && leads_on("8") && !leads_on("word") && !is_choice(question)
}

/// Each level may have its own copy of the game, which only these words tell from another exercise.
fn names_levels(question: &Turn) -> bool {
    LEVELS.iter().all(|level| question.said().any(|line| line.words().has(level)))
}

/// Whether the answers to `question` lead to this game with different secrets or tries.
fn changes(game: &Game, question: &Rc<Turn>) -> bool {
    let (mut typed, index) = (game.first.answers(), question.answers().len());
    let starts = answers(question, AGREEING).into_iter().filter_map(|answer| {
        *typed.get_mut(index)? = answer;
        Some(question.bench.start(Dice::highest(), &typed))
    });
    let place = |turn: &Turn| (turn.location(), turn.last_draw());
    let starts = starts.filter(|start| {
        start.waits() && (start.site == game.first.site || place(start) == place(&game.first))
    });
    // A name changes no number, so one run is enough for all of them.
    let starts = starts.unique_by(|start| start.variables().collect_vec()).collect_vec();
    starts.len() > 1 && !starts.iter().filter_map(|start| numbers_at(game, start)).all_equal()
}

/// The secret, and how many misses its round takes.
fn numbers_at(game: &Game, start: &Rc<Turn>) -> Option<(i64, usize)> {
    let secret = game.secret(start)?;
    Some((secret, Guess::only_misses(game, start, secret).len()))
}
