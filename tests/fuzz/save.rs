//! A save that opens is saved again without loss. The input is an address, a tab and the save.
#![no_main]

use locks_and_rockets::{Address, Game, Records};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (address, save) = input.trim_end().split_once('\t').unwrap_or_default();
    if let Some(records) = Records::open(save) {
        assert_eq!(Records::open(&records.save()), Some(records));
    }
    if let Ok(Address::Game(settings, _)) = Address::parse(address)
        && let Some(game) = Game::open(settings, save)
    {
        let answers =
            |save: &str| save.split('&').filter(|pair| pair.starts_with("answer")).count();
        assert_eq!(answers(&game.save()), answers(save));
        assert_eq!(Game::open(settings, &game.save()), Some(game));
    }
});
