//! Ten years of launches, solved from their words alone, as a player would.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use itertools::{Itertools, iproduct};
use sha2::{Digest, Sha256};

use super::calendar::{Streak, dice_of, is_late};
use super::*;

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

fn ten_years() -> impl Iterator<Item = (NaiveDate, Launch)> {
    let dates = date("2026-12-01").iter_days().take_while(|&day| day < date("2037-01-01"));
    dates.map(|day| (day, Launch::new(&mut dice_of(day)).unwrap()))
}

/// The combinations that the message is true of.
fn combinations(message: &str) -> Vec<[u16; 3]> {
    let lines: [&str; 3] = message.lines().skip(1).collect_array().unwrap();
    let figure = |line: &str| line.split([' ', '.']).find_map(|word| word.parse::<u16>().ok());
    let [first, second, third] = lines.map(|line| match figure(line) {
        Some(sum) if line.contains("digits") => {
            (1..40).filter(|n| n / 10 + n % 10 == sum).collect()
        }
        Some(key) if line.contains("multiple") => (1..40).filter(|n| n % key == 0).collect(),
        _ => (1..40).collect_vec(),
    });
    let at = lines.iter().position(|line| line.contains("average")).unwrap();
    let average = figure(lines[at]);
    let all = iproduct!(first, second, third).map(<[u16; 3]>::from);
    all.filter(|numbers| numbers.iter().sum::<u16>() == 3 * average.unwrap_or(numbers[at]))
        .collect()
}

/// With the worst luck, for a player who only enters combinations that may still be right.
fn most_attempts(possible: &[[u16; 3]], secret: [u16; 3]) -> usize {
    let fits = |tried: [u16; 3], wanted: [u16; 3]| {
        [0, 1, 2].map(|at| lock::Mode::Stepwise.fits(tried[at].into(), wanted[at]))
    };
    let after = |&tried: &[u16; 3]| match fits(tried, secret) {
        [true, true, true] => 1,
        told => {
            let left = possible.iter().copied().filter(|&other| fits(tried, other) == told);
            1 + most_attempts(&left.collect_vec(), secret)
        }
    };
    possible.iter().map(after).max().unwrap()
}

fn assert_fair(launch: &Launch) {
    let (message, secret) = (launch.message(), launch.lock.combination.0);
    let possible = combinations(&message);
    assert!(possible.contains(&secret) && possible.len() >= 4, "{message}");
    assert!(most_attempts(&possible, secret) <= Stage::Lock.par(), "{message}");
}

#[test]
fn each_days_clues_are_true_and_reasoning_makes_par() {
    ten_years().for_each(|(_, launch)| assert_fair(&launch));
}

#[test]
fn every_sum_and_buzz_has_a_fair_average() {
    for (sum, key, average) in iproduct!(3..=10, 7..=13, NUMBERS) {
        let mut rolls = [8, 0, 0, sum, key, average - 1].into_iter();
        let mut dice = |range: RangeInclusive<u16>| {
            Ok(rolls.next().unwrap_or(1).clamp(*range.start(), *range.end()))
        };
        assert_fair(&Launch::new(&mut dice).unwrap());
    }
}

#[test]
fn one_key_alone_reads_and_the_commonest_sign_gives_it_away() {
    let launches = ten_years().map(|(_, launch)| launch).collect_vec();
    let words = |text: &str| text.split_whitespace().map(str::to_lowercase).collect_vec();
    let known: BTreeSet<String> = launches.iter().flat_map(|day| words(&day.message())).collect();
    for launch in launches {
        let signal = launch.signal();
        let read = |key: u16| {
            cipher::shift(&signal, &key.to_string().parse().unwrap(), cipher::Mode::Decrypt)
        };
        let reads = |&key: &u16| {
            let (english, other): (Vec<_>, Vec<_>) =
                words(&read(key)).into_iter().partition(|word| known.contains(word));
            english.len() > other.len()
        };
        let key = u16::from(launch.key.steps());
        assert_eq!(KEYS.filter(reads).collect_vec(), [key], "{signal}");
        assert_eq!(u16::from(cipher::crack::commonest(&signal) - b' '), key, "{signal}");
        assert!(signal.lines().all(|line| line.len() <= 32), "A small phone has no more room.");
    }
}

#[test]
fn good_guessing_makes_par_on_nearly_every_day() {
    let play = |(_, mut launch): (NaiveDate, Launch)| {
        while let Some(round) = launch.course.current() {
            let coach = launch.course.coach();
            let (guess, _) =
                coach.best_guess(round.tries_left.unwrap(), &coach.possible(&round.tries));
            launch.course.answer(&guess.to_string()).unwrap();
        }
        launch.has_booster(Stage::Guess)
    };
    let days = ten_years().step_by(5).map(play).collect_vec();
    // The coach wins 9 rounds in 10, so it makes par on 97 days in 100.
    assert!(days.iter().filter(|&&made_par| made_par).count() * 100 >= days.len() * 95);
}

/// If this fails, saved games no longer open and friends get different launches.
#[test]
fn every_date_keeps_the_numbers_that_it_has() {
    let numbers = |(day, launch): (NaiveDate, Launch)| {
        let secrets = launch.course.rounds.iter().map(|round| round.secret).join(" ");
        let possible = combinations(&launch.message());
        format!("{day} {} {} {secrets} {possible:?}", launch.key, launch.lock.combination)
    };
    let digest = Sha256::digest(ten_years().map(numbers).join("\n"));
    assert_eq!(format!("{digest:.16x}"), "f66705f71d323d12");
}

#[test]
fn each_stage_within_par_earns_a_booster() {
    let (_, fresh) = ten_years().next().unwrap();
    let secrets = fresh.course.rounds.iter().map(|round| round.secret).collect_vec();
    for (keys, attempts, wins) in iproduct!(2..=3, 3..=4, 1..=2) {
        let mut answers = vec![1; keys - 1];
        answers.push(u16::from(fresh.key.steps()) + 95);
        answers.extend([99, 99, 99].repeat(attempts - 1));
        answers.extend(fresh.lock.combination.0);
        for (round, &secret) in secrets.iter().enumerate() {
            answers.extend(if round < wins { vec![secret] } else { vec![secret % 10 + 1; 3] });
        }
        let mut launch = fresh.clone();
        for answer in answers {
            assert!(launch.answer("x").is_err());
            launch.answer(&answer.to_string()).unwrap();
        }
        let earned = [keys == 2, attempts == 3, wins == 2];
        assert_eq!(Stage::ALL.map(|stage| launch.has_booster(stage)), earned);
        assert_eq!(launch.rocket().boosters, earned.into_iter().filter(|&earned| earned).count());
        assert!(launch.stage().is_none() && launch.answer("1").is_err());
    }
}

#[test]
fn past_par_the_hints_open_the_lock() {
    for (_, mut launch) in ten_years().take(100) {
        launch.answer(&launch.key.to_string()).unwrap();
        while launch.stage() == Some(Stage::Lock) {
            let attempts = launch.score(Stage::Lock);
            assert!(attempts < 6 && launch.hint().is_some() == (attempts >= 3));
            for number in launch.hint().map_or([99; 3], |hint| hint.0) {
                launch.answer(&number.to_string()).unwrap();
            }
        }
    }
}

#[test]
fn a_launch_counts_from_its_own_day_until_the_next_has_ended() {
    let on = |today, has_begun| !is_late(date("2026-12-31"), has_begun, date(today));
    assert!(on("2026-12-31", false) && on("2027-01-01", true));
    assert!(!on("2027-01-01", false) && !on("2027-01-02", true));
}

#[test]
fn a_streak_grows_by_the_day_and_ends_after_a_day_without_a_launch() {
    let day = |number| date("2026-12-29") + chrono::Days::new(number);
    for (finished, today, days, most) in [
        (&[1, 2, 3][..], 4, 3, 3),
        (&[1, 2, 3], 5, 0, 3),
        (&[1, 2, 2, 1], 2, 2, 2),
        (&[1, 2, 4], 4, 1, 2),
        (&[1, 2, 4, 3], 4, 4, 4),
        (&[1, 2, 5, 4], 5, 2, 2),
        (&[900, 1, 2], 2, 2, 2),
    ] {
        let mut streak = Streak::default();
        finished.iter().for_each(|&number| streak.count(day(number)));
        assert_eq!(
            (streak.days_on(day(today), false), streak.most_days),
            (days, most),
            "{finished:?}"
        );
    }
}

#[test]
fn yesterdays_open_launch_keeps_a_streak_for_one_day_more() {
    let mut streak = Streak::default();
    streak.count(date("2026-12-30"));
    assert_eq!(["2027-01-01", "2027-01-02"].map(|today| streak.days_on(date(today), true)), [1, 0]);
}
