//! Addresses, links and what is stored. `tests/formats` holds a sample of every released format.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::address::Address;
use super::challenge::{LockCode, TournamentCode};
use super::draft;
use super::game::{Game, Program, replaying};
use super::names::Named;
use super::records::{Record, Records};
use super::settings::{LockNumbers, Settings};
use super::sharing::Sharing;
use super::text_file::{TextFile, check_size};
use crate::logic::escape_room::marks::Marks;
use crate::logic::escape_room::step::Puzzle;
use crate::logic::lock::{self, Combination};
use crate::logic::{cipher, guessing};

const VERSION_1: &str = include_str!("../../tests/formats/v1.tsv");
const VERSION_2: &str = include_str!("../../tests/formats/v2.tsv");
const CHALLENGES_2: &str = include_str!("../../tests/formats/challenge-v2.tsv");

pub fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|row| row.split('\t').collect_array().unwrap())
}

fn stored_records(table: &str) -> Records {
    Records::open(rows::<4>(table).find(|row| row[0] == "records").unwrap()[2]).unwrap()
}

pub fn settings(address: &str) -> Settings {
    Address::parse(address).unwrap().game().unwrap()
}

pub fn play(records: &mut Records, address: &str, rolls: &[u16], answers: &str) -> Game {
    let mut rolls = rolls.iter();
    let mut game = Game::start(settings(address), &mut replaying(&mut rolls)).unwrap();
    for answer in answers.split(' ') {
        game.answer(answer, &mut replaying(&mut rolls)).unwrap();
        records.count_answer(&game);
    }
    game
}

#[test]
fn every_version_opens_whole_and_is_saved_as_the_newest() {
    for [kind, address, stored, shows] in rows(VERSION_1).chain(rows(VERSION_2)) {
        let check = |game: Option<Game>| game.filter(|game| game.transcript().contains(shows));
        match kind {
            "draft" => assert_eq!(draft::open(stored).unwrap(), shows),
            "records" => {
                assert_eq!(Records::open(stored).unwrap().save(), stored.replace("v=1", "v=2"));
            }
            "sharing" => assert_eq!(Sharing::open(stored).unwrap().save(), stored),
            "last" => {
                let game = check(Game::open_with_address(stored)).unwrap();
                assert_eq!(game.save_with_address(), stored);
            }
            _ => {
                // The address is the key under which a game is stored.
                assert_eq!(Address::parse(address).unwrap().to_string(), address);
                let game = check(Game::open(settings(address), stored)).expect(stored);
                assert_eq!(game.save(), stored.replace("v=1", "v=2"));
            }
        }
    }
}

#[test]
fn a_lock_challenge_keeps_its_mode_and_is_refused_wherever_it_is_cut() {
    for [address, mode, combination] in rows(CHALLENGES_2) {
        let numbers = LockNumbers::Challenge(combination.parse().unwrap());
        let challenge =
            Settings::Lock(lock::Mode::from_name(mode).unwrap(), numbers, lock::Rules::HANDOUT);
        assert_eq!(Address::from(challenge).to_string(), address);
        assert_eq!(settings(address), challenge);
        assert_eq!(settings(&format!("{address}&mode=stepwise")), challenge);
        assert!(Address::parse(&address.replace("=2-", "=1-")).is_err());
        for length in "#/lock?challenge".len()..address.len() {
            assert!(Address::parse(&address[..length]).is_err(), "{length}");
        }
    }
}

#[test]
fn each_stored_record_is_read_as_itself() {
    use Record::*;
    let shared =
        [(RoundsWon, 41), (Streak, 2), (BestStreak, 9), (BestTournament, 8), (BestQuiz, 85)];
    let by_mode = [(FewestStepwise, 3), (FewestExact, 70), (FewestTolerant, 12)];
    let (first, second) = (stored_records(VERSION_1), stored_records(VERSION_2));
    for (record, value) in shared.into_iter().chain([(FewestInAnyMode, 4)]) {
        assert_eq!((first.get(record), second.get(record)), (Some(value), Some(value)));
    }
    for (record, value) in by_mode {
        assert_eq!((first.get(record), second.get(record)), (None, Some(value)));
    }
}

#[test]
fn a_pattern_in_a_version_1_save_keeps_the_meaning_that_it_had() {
    let start = "v=1&roll=1&answer=A3&answer=B&answer=3&answer=1&answer=2&answer=3&answer=4\
        &answer=5&answer=6&answer=1";
    let right = "answer=FIZZ%2013%20BUZZ%206%209%2012%2015%2018%20FIZZBUZZ%203";
    // Today the first of these is right, and the second and the last are refused.
    for miss in [
        "FIZZ%2013%20BUZZ%206%209%2012%2015%2018%20FIZZ%20BUZZ%203",
        "FIZZ",
        "FIZZ%202%203",
        "buzz%206%20BUZZ",
    ] {
        let save = format!("{start}&answer={miss}&{right}&answer=0:0:3");
        let game = Game::open(settings("#/escape-room?mode=quiz"), &save).expect(miss);
        let Program::EscapeRoom(room) = &game.program else { panic!() };
        assert_eq!(room.points(Puzzle::PatternLock), Some(0));
        assert!(game.transcript().contains("Time Lock: 00:00:03"));
        assert_eq!(Game::open(game.settings, &game.save()), Some(game));
    }
}

#[test]
fn a_save_that_does_not_replay_whole_is_not_opened() {
    for save in [
        "",
        "{}",
        "v=3&roll=7",
        "v=1",
        "v=1&roll=0",
        "v=1&roll=7&roll=7",
        "v=1&roll=7&answer=11",
        "v=2&roll=7&new=1",
        "v=2&roll=7&marks=21",
    ] {
        assert_eq!(Game::open(settings("#/guess"), save), None, "{save}");
    }
    assert_eq!(Records::open("v=1&streak=-1"), None);
    assert_eq!(draft::open("v=2:text"), None);
}

#[test]
fn records_count_rounds_streaks_and_each_locks_best() {
    let mut records = Records::default();
    play(&mut records, "#/guess?mode=tournament", &[5; 10], "5 5 5 1 1 1 5 5 5 5 1 5 5");
    play(&mut records, "#/lock?combination=mystery", &[9; 3], "0 0 0 9 9 9");
    play(&mut records, "#/lock?combination=mystery", &[9; 3], "0 0 0 0 0 0 9 9 9");
    play(&mut records, "#/lock?combination=mystery&mode=exact", &[9; 3], "9 9 9");
    play(&mut records, "#/lock?mode=tolerant", &[], "10 20 30");
    assert_eq!(
        records.save(),
        "v=2&rounds-won=9&streak=6&best-streak=6&best-tournament=9&fewest-stepwise=2&fewest-exact=1"
    );
}

#[test]
fn abandoning_a_round_ends_the_streak_and_stopping_between_rounds_does_not() {
    for (answers, streak) in [("5 5 1", 0), ("5 5", 2)] {
        let mut records = Records::default();
        let game = play(&mut records, "#/guess?mode=tournament", &[5; 10], answers);
        records.count_abandoned(&game);
        assert_eq!(records.get(Record::Streak), Some(streak));
        assert_eq!(records.get(Record::BestStreak), Some(2));
    }
}

#[test]
fn practice_sets_no_record() {
    let game = Game::open(settings("#/guess"), "v=2&roll=7&answer=7&practice=yes").unwrap();
    let mut records = Records::default();
    records.count_answer(&game);
    assert!(records.is_empty());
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
        ("#/TEST?exercise=&combination=10-20-30", "#/test"),
        (
            "#/test?combination=1-2-3&exercise=lock-exact",
            "#/test?exercise=lock-exact&combination=1-2-3",
        ),
        ("#/class/?exercise=escape-room", "#/class?exercise=escape-room"),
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
        ("#/lock?challenge=4-5f3a9c0e71b4", "this version"),
        ("#/lock?challenge=1-3add172e9880", "mistyped"),
    ] {
        assert!(Address::parse(address).unwrap_err().to_string().contains(named), "{address}");
    }
}

#[test]
fn a_link_drops_trackers_and_has_a_limit() {
    let link = Address::Home.link("https://[::1]/games/?fbclid=x&utm_source=y#/lock?mode=exact");
    assert_eq!(link.unwrap(), "https://[::1]/games/#/");
    let link = Address::Home.link("https://example.org/view?gclid=1&file=games.html&mc_eid=2");
    assert_eq!(link.unwrap(), "https://example.org/view?file=games.html#/");
    let message = Some("a".repeat(8000));
    let address = Address::Cipher {
        mode: cipher::Mode::Encrypt,
        key: "5".into(),
        message,
        passed_on: Default::default(),
    };
    assert!(address.link("").unwrap_err().to_string().contains("8,000"));
}

#[test]
fn a_file_has_unix_line_breaks_and_a_warning_if_it_did_not_decode() {
    let open = |decoded| TextFile::new("a.txt", decoded).unwrap();
    assert_eq!(open("a\r\nb\rc\n"), TextFile { text: "a\nb\nc\n".into(), warning: None });
    let legacy = open("Zo\u{fffd}");
    assert_eq!(legacy.text, "Zo\u{fffd}");
    assert!(legacy.warning.unwrap().to_string().contains("“a.txt” is not UTF-8"));
}

#[test]
fn other_and_huge_files_are_refused_by_name() {
    for (decoded, cause) in [
        ("\u{fffd}PNG\r\n\u{1a}\n\0\0", "is not a text file"),
        ("%PDF-1.7", "is not a text file"),
        (r"{\rtf1\ansi Hello}", "is rich text (RTF)"),
        (&"a".repeat(1_000_001), "is too long"),
    ] {
        let refusal = TextFile::new("a.txt", decoded).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("The file “a.txt” {cause}")), "{refusal}");
    }
    assert!(TextFile::new("full.txt", &"é".repeat(1_000_000)).is_ok());
    let refusal = check_size("big.txt", 50_000_000).unwrap_err().to_string();
    assert!(refusal.contains("“big.txt” is too large at 50 MB"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_game_reopens_as_it_was(
        address in prop::sample::select(&[
            "#/escape-room",
            "#/escape-room?mode=quiz",
            "#/lock?combination=mystery",
            "#/guess?mode=tournament",
        ][..]),
        bits in any::<u16>(),
        answers in prop::collection::vec("[0-3]|.{0,5}|(FIZZ|BUZZ) [1-9]", ..40),
    ) {
        let mut dice = |range: std::ops::RangeInclusive<u16>| Ok(range.start() + bits % range.len() as u16);
        let mut game = Game::start(settings(address), &mut dice).unwrap();
        for typed in answers {
            let before = game.clone();
            prop_assert!(game.answer(&typed, &mut dice).is_ok() || game == before);
        }
        prop_assert_eq!(Game::open(game.settings, &game.save()), Some(game));
    }

    #[test]
    fn any_marks_survive_being_written_down(taps in prop::collection::vec(0..4_usize, 20), run in 0..20_usize) {
        // Runs of one word are the marks that look most like a printed line.
        let mut marks = Marks::default();
        for number in 1..=20 {
            let taps = if number == 1 { 0 } else if number <= run + 1 { 1 } else { taps[number - 1] };
            marks = (0..taps).fold(marks, |marks, _| marks.cycled(number as u32));
        }
        prop_assert_eq!(Marks::read(&marks.to_string(), 20), Ok(marks));
    }

    #[test]
    fn any_secrets_survive_their_code(
        secrets in prop::array::uniform10(1..=10_u16),
        numbers in prop::array::uniform3(0..=999_u16),
        mode in prop::option::of(prop::sample::select(lock::Mode::all().collect_vec())),
    ) {
        let (tournament, lock) = (TournamentCode::new(guessing::Rules::HANDOUT, secrets), LockCode { combination: Combination(numbers), mode, rules: lock::Rules::HANDOUT });
        prop_assert_eq!(TournamentCode::read(&tournament.to_string(), tournament.rules), Ok(tournament));
        prop_assert_eq!(LockCode::read(&lock.to_string(), lock.rules), Ok(lock));
        prop_assert!(TournamentCode::read(&lock.to_string(), tournament.rules).is_err());
    }

    #[test]
    fn any_message_survives_a_link_that_has_nothing_to_cut_at(message in "[^\r]{0,40}(-| |'\\+%#&\\))") {
        let address = Address::Cipher { mode: cipher::Mode::Decrypt, key: "7".into(), message: Some(message), passed_on: Default::default() };
        let link = address.link("file:///a%20(1).html").unwrap();
        let hash = link.strip_prefix("file:///a%20%281%29.html").unwrap();
        prop_assert_eq!(Address::parse(hash), Ok(address));
        prop_assert!(hash.chars().all(|c| c.is_ascii_alphanumeric() || "#/?=&%-".contains(c)));
        prop_assert!(hash.ends_with(|c: char| c.is_ascii_alphanumeric()));
    }
}
