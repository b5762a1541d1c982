//! Saved games and personal records.
//!
//! Every change starts from what is stored at that moment. So tabs do not undo each other, and an
//! answer never waits for the one before it to be drawn.

use super::storage::{self, Area, SetAsideOnPanic, StorageKey};
use super::{dice, document};
use crate::formats::address::Address;
use crate::formats::game::Game;
use crate::formats::records::Records;
use crate::formats::settings::Settings;
use crate::logic::Refusal;
use crate::logic::launch::calendar::{self, Streak};

/// Each address has its own game, so that changing the mode discards nothing.
fn find_game(settings: Settings) -> (StorageKey, Option<Game>) {
    let name = Address::from(settings).to_string();
    StorageKey::find(Area::Device, &name, |save| Game::open(settings, save))
}

/// The finished games that the one with these settings has followed: the last challenge, and the
/// last of the player's own.
fn find_last_games(settings: Settings) -> [(StorageKey, Option<Game>); 2] {
    ["last-challenge", "last"].map(|kind| {
        let name = format!("{kind}:{}", Address::from(settings));
        StorageKey::find(Area::Device, &name, Game::open_with_address)
    })
}

fn find_records() -> (StorageKey, Option<Records>) {
    StorageKey::find(Area::Device, "records", Records::open)
}

fn find_streak() -> (StorageKey, Option<Streak>) {
    StorageKey::find(Area::Device, "streak", Streak::open)
}

pub fn game(settings: Settings) -> Option<Game> {
    find_game(settings).1
}

pub fn is_under_way(settings: Settings) -> bool {
    game(settings).is_some_and(|game| game.is_under_way())
}

pub fn last_games(settings: Settings) -> Vec<Game> {
    find_last_games(settings).into_iter().filter_map(|(_, game)| game).collect()
}

pub fn records() -> Records {
    find_records().1.unwrap_or_default()
}

pub fn streak() -> Streak {
    find_streak().1.unwrap_or_default()
}

pub fn days_in_a_row() -> u32 {
    let today = document::today();
    let yesterday = game(Settings::Launch(today.pred_opt()));
    streak()
        .days_on(today, yesterday.is_some_and(|game| game.is_under_way() && game.sets_records()))
}

pub fn clear_records() {
    find_streak().0.remove();
    change_records(|records| *records = Records::default());
}

pub fn set_aside_on_panic(settings: Settings) -> SetAsideOnPanic {
    SetAsideOnPanic::new(&find_game(settings).0)
}

/// Starts a game, unless there is one.
pub fn open(settings: Settings) -> Result<(), Refusal> {
    let Some(game) = game(settings) else { return start(settings, false) };
    if !game.is_over() && is_late(&game, game.has_begun()) {
        change_game(settings, |game| game.is_unrecorded = true);
    }
    Ok(())
}

fn is_late(game: &Game, has_begun: bool) -> bool {
    game.date().is_some_and(|date| calendar::is_late(date, has_begun, document::today()))
}

pub fn answer(settings: Settings, typed: &str) -> Result<(), Refusal> {
    let (key, Some(mut game)) = find_game(settings) else { return Ok(()) };
    game.answer(typed, &mut dice::roll)?;
    game.is_unrecorded |= is_known_elsewhere(&game) || is_late(&game, true);
    key.write(&game.save());
    if let Some(date) = game.date().filter(|_| game.is_over() && game.sets_records()) {
        let mut streak = streak();
        streak.count(date);
        find_streak().0.write(&streak.save());
    }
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

/// Follows a finished game with a new one, and returns its settings. After a challenge, an
/// unfinished game of the player's own goes on instead.
pub fn play_again(finished: &Game) -> Result<Settings, Refusal> {
    let next = finished.settings.after_playing();
    let [(last_challenge, _), (last_own, _)] = find_last_games(next);
    let own = game(next);
    if own.as_ref().is_none_or(Game::is_over) {
        start(next, false)?;
        own.inspect(|own| last_own.write(&own.save_with_address()));
    }
    if finished.settings.is_challenge() {
        last_challenge.write(&finished.save_with_address());
    }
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

fn change_records(change: impl FnOnce(&mut Records)) {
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
fn start(settings: Settings, is_unrecorded: bool) -> Result<(), Refusal> {
    let mut game = Game::start(settings, &mut dice::roll)?;
    game.is_unrecorded = is_unrecorded || is_known_elsewhere(&game) || is_late(&game, false);
    find_game(settings).0.write(&game.save());
    storage::announce_change();
    Ok(())
}

/// Whether the player has met a game's hidden numbers in another game: its challenge in any mode,
/// or the game of their own that a challenge was made from.
fn is_known_elsewhere(this: &Game) -> bool {
    let Some(challenge) = this.challenge().filter(|_| !this.settings.shows_numbers()) else {
        return false;
    };
    let others = challenge.with_same_secrets().into_iter().filter(|&other| other != this.settings);
    let own = this.settings.after_playing();
    let is_own = || {
        game(own).into_iter().chain(last_games(own)).any(|own| own.challenge() == Some(challenge))
    };
    others.filter_map(game).any(|other| other.has_begun())
        || this.settings.is_challenge() && is_own()
}
