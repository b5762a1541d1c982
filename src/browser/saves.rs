//! Saved games and personal records.
//!
//! Every write starts from what is stored at that moment, so that tabs do not undo each other.

use super::crash;
use super::storage::{Area, Place};
use crate::logic::address::Address;
use crate::logic::game::{Game, Settings};
use crate::logic::records::Records;

/// Each address has its own game, so that changing the mode discards nothing.
fn find_game(settings: Settings) -> (Place, Option<Game>) {
    let name = Address::Game(settings).to_string();
    let (place, game) = Place::find(Area::Device, &name, |save| Game::open(settings, save));
    crash::suspect(&place);
    (place, game)
}

pub fn load_game(settings: Settings) -> Option<Game> {
    find_game(settings).1
}

pub fn save_game(game: &Game) {
    find_game(game.settings).0.write(&game.save());
}

fn find_records() -> (Place, Records) {
    let (place, records) = Place::find(Area::Device, "records", Records::open);
    (place, records.unwrap_or_default())
}

pub fn load_records() -> Records {
    find_records().1
}

pub fn change_records(change: impl FnOnce(&mut Records)) -> Records {
    let (place, before) = find_records();
    let mut records = before;
    change(&mut records);
    if records != before {
        place.write(&records.save());
    }
    records
}
