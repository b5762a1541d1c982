use locks_and_rockets::logic::guessing::{Mode, Rating, Reply};
use proptest::prelude::*;

use crate::support::{case, guess, seeded};

#[test]
fn single_games_print_the_handouts_runs() {
    for (name, mode, secret, guesses) in [
        ("classic-won", Mode::Classic, 8, &[4, 8][..]),
        ("classic-lost", Mode::Classic, 7, &[1, 5, 9]),
        ("hints-won", Mode::Hints, 5, &[4, 7, 5]),
        ("hints-lost", Mode::Hints, 1, &[10, 5, 3]),
    ] {
        let game = guess(mode, &[secret], guesses);
        assert_eq!(game.transcript(), case(&format!("transcripts/guess-{name}.txt")));
    }
}

#[test]
fn a_tournament_prints_the_handouts_run() {
    let transcript = case("transcripts/guess-tournament.txt");
    let guesses: Vec<u16> = transcript.lines().filter_map(|line| line.parse().ok()).collect();
    let game = guess(Mode::Tournament, &[5, 1, 4, 2, 10, 8, 3, 9, 6, 7], &guesses);
    assert_eq!(game.transcript(), transcript);
    assert!(game.is_over());
}

#[test]
fn all_hundred_pairs_get_their_hint() {
    // A row for each secret, a letter for each guess.
    let replies = [
        "Rhwccccccc",
        "hRhwcccccc",
        "whRhwccccc",
        "cwhRhwcccc",
        "ccwhRhwccc",
        "cccwhRhwcc",
        "ccccwhRhwc",
        "cccccwhRhw",
        "ccccccwhRh",
        "cccccccwhR",
    ];
    for (secret, row) in (1..).zip(replies) {
        for (number, letter) in (1..=10).zip(row.chars()) {
            let reply = |mode| guess(mode, &[secret], &[]).answer(&number.to_string()).unwrap();
            assert!(reply(Mode::Hints).to_string().starts_with(letter), "{number} for {secret}");
            assert_eq!(
                reply(Mode::Classic),
                if letter == 'R' { Reply::Right } else { Reply::Wrong }
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn hints_are_symmetric(secret in 1..=10_i64, distance in 0..10_i64) {
        let above = Reply::hint(secret + distance, secret);
        prop_assert_eq!(above, Reply::hint(secret - distance, secret));
        prop_assert_eq!(above, Reply::hint(secret, secret + distance));
    }
}

#[test]
fn a_refused_guess_is_free_and_a_repeated_one_is_not() {
    let mut game = guess(Mode::Hints, &[5], &[1, 1]);
    let refusal = game.answer("11").unwrap_err().to_string();
    assert_eq!(refusal, "“11” is out of range. A guess is a whole number from 1 to 10.");
    assert!(!game.is_over());
    assert_eq!(game.answer("1"), Ok(Reply::Wrong));
    assert!(game.answer("5").is_err());
}

#[test]
fn ratings_change_at_eight_nine_and_ten_wins() {
    let ratings = [0, 7, 8, 9, 10].map(|wins| Rating::of(wins).to_string());
    assert_eq!(ratings, ["amateur", "amateur", "advanced", "professional", "hacker"]);
}
