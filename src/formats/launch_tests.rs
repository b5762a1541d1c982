//! Launch day's addresses, saves and streak.

use chrono::NaiveDate;
use itertools::Itertools;

use super::address::Address;
use super::game::{Game, Program, replaying};
use super::records::{Record, Records};
use super::tests::{play, rows, settings};

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

fn finish(records: &mut Records, day: &str) {
    let (address, rolls) = (format!("#/daily?date={day}"), [8, 0, 0, 9, 12, 0, 1, 1, 1]);
    let game = Game::start(settings(&address), &mut replaying(&mut rolls.iter())).unwrap();
    let Program::Launch(launch) = game.program else { panic!("{address} is no launch") };
    let numbers = launch.lock.combination.0.iter().join(" ");
    let secrets = launch.course.rounds.iter().map(|round| round.secret).join(" ");
    assert!(
        play(records, &address, &rolls, &format!("{} {numbers} {secrets}", launch.key)).is_over()
    );
}

fn streaks(records: &Records, today: &str) -> [Option<u32>; 2] {
    let shown = records.clone().shown_on(date(today));
    [Record::DaysInARow, Record::MostDaysInARow].map(|record| shown.get(record))
}

#[test]
fn stored_launches_open_whole() {
    for [kind, address, stored, shows] in rows(include_str!("../../tests/formats/launch.tsv")) {
        if kind == "records" {
            let records = Records::open(stored).unwrap();
            assert_eq!(streaks(&records, "2027-01-05"), [Some(4), shows.parse().ok()]);
            assert_eq!(records.save(), stored);
        } else {
            let game = Game::open(settings(address), stored).unwrap();
            assert!(game.transcript().contains(shows), "{}", game.transcript());
            assert_eq!(game.save(), stored);
        }
    }
}

#[test]
fn an_address_names_today_a_date_or_practice() {
    for (given, written) in [
        ("#/daily", "#/daily"),
        ("#/Daily/?utm_source=x", "#/daily"),
        ("#/daily?date=2027-1-5", "#/daily?date=2027-01-05"),
        ("#/daily?date=2028-02-29%20", "#/daily?date=2028-02-29"),
        ("#/daily?date=Practice", "#/daily?date=practice"),
    ] {
        assert_eq!(Address::parse(given).unwrap().to_string(), written);
    }
    for bad in
        ["2027-02-29", "05-01-2027", "05-01-27", "2027-01", "tomorrow", "", "99999999999-01-01"]
    {
        let refusal = Address::parse(&format!("#/daily?date={bad}")).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("“{bad}” is not a date")), "{refusal}");
    }
}

#[test]
fn a_streak_grows_by_the_day_and_ends_after_a_day_without_a_launch() {
    let mut records = Records::default();
    finish(&mut records, "practice");
    assert!(records.is_empty());
    for day in ["2026-12-31", "2027-01-01", "2027-01-01", "2026-12-30"] {
        finish(&mut records, day);
    }
    assert_eq!(streaks(&records, "2027-01-02"), [Some(2), Some(2)]);
    assert_eq!(streaks(&records, "2027-01-03"), [Some(0), Some(2)]);
    finish(&mut records, "2027-01-03");
    assert_eq!(streaks(&records, "2027-01-03"), [Some(1), Some(2)]);
}
