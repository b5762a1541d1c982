//! Saved games and personal records.
//!
//! Every change starts from what is stored at that moment. So tabs do not undo each other, and an
//! answer never waits for the one before it to be drawn.

use super::dice;
use super::storage::{self, Area, SetAsideOnPanic, StorageKey};
use crate::formats::address::Address;
use crate::formats::game::Game;
use crate::formats::records::Records;
use crate::formats::settings::Settings;
use crate::logic::Refusal;

/// Each address has its own game, so that changing the mode discards nothing.
fn find_game(settings: Settings) -> (StorageKey, Option<Game>) {
    let name = Address::Game(settings).to_string();
    StorageKey::find(Area::Device, &name, |save| Game::open(settings, save))
}

/// The finished game that the one with these settings took the place of.
fn find_last_game(settings: Settings) -> (StorageKey, Option<Game>) {
    let name = format!("last:{}", Address::Game(settings));
    StorageKey::find(Area::Device, &name, Game::open_with_address)
}

fn find_records() -> (StorageKey, Option<Records>) {
    StorageKey::find(Area::Device, "records", Records::open)
}

pub fn game(settings: Settings) -> Option<Game> {
    find_game(settings).1
}

pub fn last_game(settings: Settings) -> Option<Game> {
    find_last_game(settings).1
}

pub fn records() -> Records {
    find_records().1.unwrap_or_default()
}

pub fn set_aside_on_panic(settings: Settings) -> [SetAsideOnPanic; 2] {
    [find_game(settings).0, find_last_game(settings).0].each_ref().map(SetAsideOnPanic::new)
}

/// Starts a game, unless there is one.
pub fn open(settings: Settings) -> Result<(), Refusal> {
    match game(settings) {
        Some(game) if game.is_spoiled() || !is_known_elsewhere(settings) => Ok(()),
        _ => start(settings, is_known_elsewhere(settings)),
    }
}

pub fn answer(settings: Settings, typed: &str) -> Result<(), Refusal> {
    let (key, Some(mut game)) = find_game(settings) else { return Ok(()) };
    game.answer(typed, &mut dice::roll)?;
    key.write(&game.save());
    change_records(|records| records.count_answer(&game));
    Ok(())
}

/// Changes a game in a way that no record counts, such as giving up.
pub fn change_game(settings: Settings, change: impl FnOnce(&mut Game)) {
    if let (key, Some(mut game)) = find_game(settings) {
        change(&mut game);
        key.write(&game.save());
        storage::announce_change();
    }
}

/// Throws away a game under way. A challenge then has the same secrets again, so it is practice.
pub fn start_over(settings: Settings) -> Result<(), Refusal> {
    let abandoned = game(settings);
    start(settings, settings.is_challenge())?;
    if let Some(abandoned) = abandoned {
        change_records(|records| records.count_abandoned(&abandoned));
    }
    Ok(())
}

/// Follows a finished game with a new one, and keeps it as the last game. After a challenge, a
/// game of the player's own that is still under way goes on instead.
pub fn play_again(finished: &Game) -> Result<Settings, Refusal> {
    let next = finished.settings.after_playing();
    if !game(next).is_some_and(|game| game.is_under_way()) {
        start(next, false)?;
    }
    find_last_game(next).0.write(&finished.save_with_address());
    storage::announce_change();
    Ok(next)
}

/// Notes that the player made this challenge, so that playing it sets no record.
pub fn mark_as_own(challenge: Settings) {
    if game(challenge).is_none() {
        // A challenge rolls no dice, so it always starts.
        _ = start(challenge, true);
    }
}

pub fn change_records(change: impl FnOnce(&mut Records)) {
    let (key, stored) = find_records();
    let before = stored.unwrap_or_default();
    let mut records = before.clone();
    change(&mut records);
    if records != before {
        key.write(&records.save());
    }
    storage::announce_change();
}

/// Saved at once, so that a challenge link copied before the first guess stays true.
fn start(settings: Settings, is_practice: bool) -> Result<(), Refusal> {
    let mut game = Game::start(settings, &mut dice::roll)?;
    game.is_practice = is_practice;
    find_game(settings).0.write(&game.save());
    storage::announce_change();
    Ok(())
}

/// Whether the player has met a challenge's secrets in another mode, or in a game of their own.
fn is_known_elsewhere(settings: Settings) -> bool {
    let is_own = || {
        let own = settings.after_playing();
        [game(own), last_game(own)].iter().flatten().any(|own| own.challenge() == Some(settings))
    };
    let mut other_modes = settings.same_secrets().into_iter().filter_map(game);
    settings.is_challenge() && (is_own() || other_modes.any(|game| game.is_spoiled()))
}
