//! Addresses, links and what is stored. `tests/formats` holds a sample of every released format.

use locks_and_rockets::logic::address::Address;
use locks_and_rockets::logic::game::{Game, Settings};
use locks_and_rockets::logic::records::Records;
use locks_and_rockets::logic::{cipher, draft};

use crate::support::{any_text, for_seeds, loaded, table};

fn settings(address: &str) -> Settings {
    match Address::parse(address).unwrap() {
        Address::Game(settings) => settings,
        other => panic!("{other:?}"),
    }
}

#[test]
fn version_1_opens_whole() {
    for row in table("formats/v1.tsv") {
        let [kind, address, stored, shows] = &row[..] else { panic!("{row:?}") };
        let saved_again = match kind.as_str() {
            "records" => Records::open(stored).unwrap().save(),
            "draft" => draft::save(&draft::open(stored).unwrap()),
            _ => {
                // The address is the key under which a game is stored.
                assert_eq!(Address::parse(address).unwrap().to_string(), *address);
                let game = Game::open(settings(address), stored).unwrap();
                assert!(game.transcript().contains(shows), "{}", game.transcript());
                game.save()
            }
        };
        assert_eq!(saved_again, *stored);
    }
}

#[test]
fn a_save_that_does_not_replay_whole_is_not_opened() {
    for save in [
        "",
        "{}",
        "v=2&roll=7",
        "v=1",
        "v=1&roll=0",
        "v=1&roll=7&roll=7",
        "v=1&roll=7&answer=11",
        "v=1&roll=7&new=1",
    ] {
        assert_eq!(Game::open(settings("#/guess"), save), None, "{save}");
    }
    assert_eq!(Records::open("v=1&streak=-1"), None);
    assert_eq!(draft::open("v=2:text"), None);
}

#[test]
fn any_game_reopens_as_it_was() {
    for address in [
        "#/escape-room",
        "#/escape-room?mode=quiz",
        "#/lock?combination=mystery",
        "#/guess?mode=tournament",
    ] {
        for_seeds(30, |rng| {
            let mut dice = rng.fork();
            let mut dice = |range| Ok(dice.u16(range));
            let mut game = Game::start(settings(address), &mut dice).unwrap();
            for _ in 0..40 {
                let typed = if rng.bool() { rng.u8(..4).to_string() } else { any_text(rng, 5) };
                let before = game.clone();
                assert!(game.answer(&typed, &mut dice).is_ok() || game == before);
                assert_eq!(Game::open(game.settings, &game.save()).as_ref(), Some(&game));
            }
        });
    }
}

#[test]
fn records_count_rounds_streaks_and_bests() {
    let mut records = Records::default();
    let mut play = |address: &str, rolls: &[u16], answers: &[&str]| {
        let mut game = Game::start(settings(address), &mut loaded(rolls)).unwrap();
        for answer in answers {
            game.answer(answer, &mut loaded(&[])).unwrap();
            records.count(&game);
        }
    };
    play(
        "#/guess?mode=tournament",
        &[5; 10],
        &["5", "5", "5", "1", "1", "1", "5", "5", "5", "5", "1", "5", "5"],
    );
    play("#/lock?combination=mystery", &[9; 3], &["0", "0", "0", "9", "9", "9"]);
    play("#/lock", &[], &["10", "20", "30"]);
    assert_eq!(
        records.save(),
        "v=1&rounds-won=9&streak=6&best-streak=6&best-tournament=9&fewest-attempts=2"
    );
}

#[test]
fn left_out_parameters_have_their_defaults() {
    for (short, full) in [
        ("", "#/"),
        ("#/escape-room", "#/escape-room?mode=play"),
        ("#/Lock/?utm_source=mail", "#/lock?mode=stepwise&combination=10-20-30"),
        ("#/guess", "#/guess?mode=hints"),
        ("#/rocket", "#/rocket?size=2&boosters=2"),
        ("#/cipher", "#/cipher?mode=encrypt&key=5"),
        ("#/check", "#/check?combination=10-20-30"),
    ] {
        assert_eq!(Address::parse(short).unwrap().to_string(), full);
    }
}

#[test]
fn a_bad_address_is_refused_by_name() {
    for (address, named) in [
        ("#foo", "“foo”"),
        ("#/guess?mode=easy", "“easy”. It is one of: hints, classic, tournament."),
        ("#/lock?combination=1-2", "“1-2”"),
        ("#/cipher?message=%E0%A4%A", "broken percent-encoding"),
        ("#/cipher?message=%FF", "broken percent-encoding"),
        ("#/guess?challenge=1-5f3a9", "cut off"),
        ("#/guess?challenge=1-5f3a9c0e71b4", "mistyped"),
        ("#/guess?challenge=2-5f3a9c0e71b4", "this version"),
    ] {
        assert!(Address::parse(address).unwrap_err().to_string().contains(named), "{address}");
    }
}

#[test]
fn any_message_survives_a_link_that_has_nothing_to_cut_at() {
    for_seeds(300, |rng| {
        let message =
            Some(any_text(rng, 40).replace('\r', "") + ["-", " ", "'+%#&)"][rng.usize(..3)]);
        let address = Address::Cipher { mode: cipher::Mode::Decrypt, key: "7".into(), message };
        let link = address.link("file:///a%20(1).html").unwrap();
        let hash = link.strip_prefix("file:///a%20%281%29.html").unwrap();
        assert_eq!(Address::parse(hash), Ok(address));
        assert!(hash.chars().all(|c| c.is_ascii_alphanumeric() || "#/?=&%-".contains(c)));
        assert!(hash.ends_with(|c: char| c.is_ascii_alphanumeric()));
    });
}

#[test]
fn a_link_has_a_limit() {
    let address = Address::Cipher {
        mode: cipher::Mode::Encrypt,
        key: "5".into(),
        message: Some("a".repeat(8000)),
    };
    assert!(address.link("").unwrap_err().to_string().contains("8,000"));
}
