//! Which secrets a game can draw.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::faults::GameFault;
use super::game::{Game, guesses};
use super::rules::{ENDS, RANDOM, RANGE, WIN};
use crate::check::guess::faults::GuessFault;
use crate::logic::number::Decimal;
use crate::marking::dice::Dice;
use crate::marking::play::Play;
use crate::marking::sheet::Sheet;

/// These leave no gap of a twentieth between their rolls.
const LAUNCHES: usize = 36;
/// A secret such as `nextInt() % 10` does not follow the size of the roll, and needs more.
const MOST_LAUNCHES: usize = 150;

/// For each secret that can be drawn, a run that waits for its first guess.
pub fn survey<'a>(game: &Game<'a>, sheet: &mut Sheet) -> BTreeMap<i64, Play<'a>> {
    let (mut starts, mut launches, mut highest) = (BTreeMap::new(), 0, None);
    for dice in Dice::all().take(MOST_LAUNCHES) {
        let start = game.start(dice);
        launches += 1;
        if !sheet.survives(ENDS, &start.turn) {
            continue;
        }
        if let Some(secret) = secret_of(game, &start, sheet) {
            highest = highest.max(Some(secret));
            starts.entry(secret).or_insert(start.clone());
        }
        let has_rolled = start.answer(1).turn.last_roll().is_some();
        if !has_rolled || launches >= LAUNCHES && starts.len() == guesses().count() {
            break;
        }
    }
    let Some((secret, start)) = highest.and_then(|secret| Some((secret, starts.get(&secret)?)))
    else {
        return starts;
    };
    let won = start.answer(secret).turn;
    let (at, missing) =
        (start.turn.last_roll(), guesses().filter(|it| !starts.contains_key(it)).collect_vec());
    if starts.len() == 1 {
        let fault = GameFault::SameEachLaunch { secret, rolls: at.is_some() };
        sheet.fail_at(RANDOM, &won, at, &format!("always {secret}"), fault);
        sheet.excuse(RANGE, "With one and the same secret, the range cannot be seen.");
    } else if !missing.is_empty() {
        let drawn = format!("only {}", starts.keys().join(", "));
        sheet.fail_at(
            RANGE,
            &won,
            at,
            &drawn,
            GameFault::NeverDrawn { missing: &missing, launches },
        );
    } else {
        sheet.pass(RANGE);
    }
    sheet.pass(RANDOM);
    starts
}

/// The one guess from 1 to 10 that wins here. If there is none or several, that is written down.
pub fn secret_of(game: &Game, play: &Play, sheet: &mut Sheet) -> Option<i64> {
    match game.winners(play)[..] {
        [secret] => return Some(secret),
        [] => no_winner(game, play, sheet),
        ref several @ [.., last] => {
            let turn = play.answer(last).turn;
            sheet.fail(WIN, &turn, game.reply(&turn).next(), GameFault::SeveralWin(several));
        }
    }
    None
}

fn no_winner(game: &Game, play: &Play, sheet: &mut Sheet) {
    if !guesses().all(|guess| sheet.survives(ENDS, &play.answer(guess).turn)) {
        return;
    }
    let outside = [0, 11].into_iter().chain(play.numbers()).filter(|it| !guesses().contains(it));
    let at = play.turn.last_roll();
    match game.winners_among(play, guesses().take(3).chain(outside.unique().take(12)))[..] {
        [secret] => {
            let (turn, actual) = (play.answer(secret).turn, format!("the secret {secret}"));
            sheet.fail_at(
                RANGE,
                &turn,
                at,
                &actual,
                GuessFault::SecretOutOfRange(Decimal::from(secret as i32)),
            );
        }
        _ => {
            sheet.fail_at(RANGE, &play.answer(1).turn, at, "no guess wins", GameFault::NoGuessWins)
        }
    }
}
