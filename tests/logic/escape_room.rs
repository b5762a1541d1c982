use locks_and_rockets::logic::escape_room::{Average, EscapeRoom, Mode, cipher_key};

use crate::support::{case, escape, loaded, table};

const SAMPLE: [&str; 9] = ["Alex3", "Code7", "45", "23", "67", "12", "89", "34", "67"];

#[test]
fn prints_the_handouts_run() {
    assert_eq!(escape(Mode::Play, &[3], &SAMPLE).transcript(), case("transcripts/escape-room.txt"));
}

#[test]
fn a_miss_starts_the_memory_bank_again() {
    let values = ["10", "11", "12", "13", "14", "15"];
    let answers = [&["John2", "Smith9"][..], &values, &["12"], &values, &["15.0"]].concat();
    let room = escape(Mode::Play, &[2, 6], &answers);
    assert_eq!(room.transcript(), case("transcripts/escape-room-retry-denied.txt"));
}

#[test]
fn every_worked_row_holds() {
    for row in table("cases/escape-room.tsv") {
        let [first, last, values, key, average, pattern, time, message, factors, code, escapes] =
            &row[..]
        else {
            panic!("{row:?}")
        };
        let values: Vec<_> = values.split(' ').collect();
        let factors: Vec<_> = factors.split(' ').collect();
        let answers = [&[first.as_str(), last][..], &values, &values[..1]].concat();
        let transcript = escape(Mode::Play, &[1], &answers).transcript();
        let outcome = if escapes == "yes" {
            "🔓 ESCAPE SUCCESSFUL!"
        } else {
            "🔒 ACCESS DENIED - Try again!"
        };
        let ending = format!(
            "Average: {average}\n\nPattern Lock Sequence:\n{pattern}\n\nTime Lock: {time}\n{message}\n\n\
             Master Code Calculation:\nLast digit of cipher ({}) × First digit of average ({}) × \
             BUZZ count ({}) = {code}\n{outcome}\n",
            factors[0], factors[1], factors[2]
        );
        assert!(transcript.contains(&format!("generated: {key}\n")), "{transcript}");
        assert!(transcript.ends_with(&ending), "{transcript}");
    }
}

#[test]
fn a_half_rounds_away_from_zero_and_zero_has_no_sign() {
    let average = |sum: &str| {
        Average::of(&[sum, "0", "0", "0", "0", "0"].map(|value| value.parse().unwrap())).to_string()
    };
    assert_eq!(
        [average("-0.75"), average("-0.029999"), average("-0.03")],
        ["-0.13", "0.00", "-0.01"]
    );
}

#[test]
fn length_counts_characters_not_bytes() {
    assert_eq!(cipher_key(" 🚀é ", "李"), 3);
}

#[test]
fn no_value_shows_while_the_question_is_open_not_even_an_earlier_one() {
    let answers = [&["Ada", "King"][..], &["777"; 6], &["888"], &["777"; 6]].concat();
    let transcript = escape(Mode::Play, &[1, 4], &answers).transcript();
    assert!(!transcript.contains("777") && !transcript.contains("888"), "{transcript}");
    assert!(transcript.ends_with("Verification: Re-enter value 4: "));
}

#[test]
fn dice_that_fail_cost_nothing() {
    let mut room = escape(Mode::Play, &[], &SAMPLE[..7]);
    let before = room.clone();
    assert_eq!(room.answer("34", &mut loaded(&[])).unwrap_err().to_string(), "No more rolls.");
    assert_eq!(room, before);
}

#[test]
fn a_quiz_prints_each_result_only_once_it_is_given() {
    let mut room = escape(Mode::Quiz, &[], &SAMPLE[..2]);
    let mut give = |answer: &str, shows: &str| {
        assert!(!room.transcript().contains(shows), "{shows}");
        room.answer(answer, &mut loaded(&[3])).unwrap();
        assert!(room.transcript().contains(shows), "{shows}");
    };
    give("10", "generated: 10");
    for (position, value) in (1..).zip(&SAMPLE[2..7]) {
        give(value, &format!("value {position}: {value}"));
    }
    give("34", "Re-enter");
    give("67", "45.00");
    give("buzz 10 and 20", "BUZZ");
    give("0:00:45", "00:00:45");
    give("midnight", "Midnight");
    give("0", "= 0");
    assert_eq!(room.transcript(), case("transcripts/escape-room.txt"));
    assert_eq!(room.score(), Some(100));
}

#[test]
fn a_miss_loses_its_puzzles_points_and_a_refusal_does_not() {
    let as_printed = "1, 2, 3, 4, 5, 6, 7, 8, 9, BUZZ, 11, 12, 13, 14, 15, 16, 17, 18, 19, BUZZ";
    let answers = [
        &SAMPLE[..2],
        &["37", "10"],
        &SAMPLE[2..],
        &[as_printed, "00:00:45", "dawn", "Midnight escape!"],
    ];
    let mut room = escape(Mode::Quiz, &[3], &answers.concat());
    assert!(room.answer("zero", &mut loaded(&[])).is_err());
    assert_eq!(room.score(), None);
    room.answer("0", &mut loaded(&[])).unwrap();
    assert_eq!(room.score(), Some(100 - 15 - 20));
}

/// A quiz with key 3, waiting for its pattern.
fn at_the_pattern() -> EscapeRoom {
    escape(Mode::Quiz, &[3], &[&["A3", "B", "3"][..], &SAMPLE[2..]].concat())
}

#[test]
fn a_pattern_is_read_however_it_is_written() {
    for typed in [
        "FIZZ 13, BUZZ 6 9 12 15 18, FIZZBUZZ 3",
        "fizz buzz 3 fizz 13 buzz 6, 9, 12, 15 and 18",
        "Fizz: 3, 13. Buzz: 3, 6, 9, 12, 15, 18. FizzBuzz: none",
        "3 FIZZ BUZZ; 13 = fizz; 6 9 12 15 18 - buzz",
        "1 2 FIZZBUZZ 4 5 BUZZ 7 8 BUZZ 10 11 BUZZ FIZZ 14 BUZZ 16 17 BUZZ 19 20",
        "1, 2, Fizz Buzz, 4, 5, Buzz, 7, 8, Buzz, 10, 11, Buzz, Fizz, 14, Buzz, 16, 17, Buzz, 19, 20",
    ] {
        let mut room = at_the_pattern();
        room.answer(typed, &mut loaded(&[])).unwrap();
        assert!(room.transcript().contains("Pattern Lock Sequence"), "{typed}");
    }
}

#[test]
fn a_pattern_that_cannot_be_read_is_refused_with_an_example_and_costs_nothing() {
    for typed in
        ["FIZZ", "3 6 9", "FIZZ 13 BUZZ", "BUZZ 21", "fuzz 3", ",", "1, 2, FIZZBUZZ, 4, 5, BUZZ"]
    {
        let mut room = at_the_pattern();
        let refusal = room.answer(typed, &mut loaded(&[])).expect_err(typed).to_string();
        assert!(refusal.ends_with("FIZZ 13, BUZZ 6 9, FIZZBUZZ 3."), "{refusal}");
        assert_eq!(room, at_the_pattern());
    }
}
