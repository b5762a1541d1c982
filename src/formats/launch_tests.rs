//! Launch day's addresses, saves and streak.

use super::address::Address;
use super::game::Game;
use super::tests::{rows, settings};
use crate::logic::launch::calendar::Streak;

#[test]
fn stored_launches_open_whole() {
    for [kind, address, stored, shows] in rows(include_str!("../../tests/formats/launch.tsv")) {
        if kind == "streak" {
            let streak = Streak::open(stored).unwrap();
            assert_eq!(streak.days_on("2027-01-06".parse().unwrap(), false).to_string(), shows);
            assert_eq!(streak.save(), stored);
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
