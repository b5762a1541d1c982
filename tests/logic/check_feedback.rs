//! What a report says: its faults, their causes, and what is left to try.

use locks_and_rockets::check::{Exercise, Report, Verdict, check};
use locks_and_rockets::logic::rocket::Rocket;

use crate::support::case;

fn detected(run: &str) -> Report {
    check(run, None, Default::default())
}

fn feedback(file: &str) -> String {
    detected(&case(&format!("runs/{file}.txt"))).to_string()
}

#[test]
fn feedback_gives_the_rule_on_the_students_numbers_and_the_likely_cause() {
    for (file, says) in [
        ("guess-no-abs", "The secret was 8 and the guess 7 is 1 away"),
        ("guess-no-abs", "Likely cause: a missing absolute value"),
        ("guess-secret-zero", "a random range that starts at 0"),
        ("escape-integer-average", "The average of 10, 11, 12, 13, 14, 15 is 12.50."),
        ("escape-integer-average", "integer division"),
        ("cipher-no-wrap", "at column 2"),
        (
            "cipher-no-wrap",
            "Expected: p␣%%\nActual:   p‹U+007F›‹U+0084›‹U+0084›\nLikely cause: no wrap",
        ),
        ("cipher-wraps-by-94", "not 94"),
        ("rocket-off-by-one", "Line 13 breaks a rule at column 11"),
        ("lock-crash-on-text", "it expected a whole number"),
        ("escape-handout-sample", "Note: A master code of 0"),
        ("guess-prints-secret", "Note: The program prints its secret"),
        ("tournament-typos", "“Your rating: Advansed.” for the handout's “Your rating: advanced.”"),
        ("not-a-run", "looks like source code"),
    ] {
        assert!(feedback(file).contains(says), "{file}: {}", feedback(file));
    }
    let strict = check(
        &case("runs/lock-strict-bound.txt"),
        Some(Exercise::LockTolerant),
        Default::default(),
    );
    assert!(strict.to_string().contains("< where <= belongs"));
}

#[test]
fn feedback_lists_only_the_rules_that_were_not_exercised() {
    let report = feedback("rocket-and-cipher");
    assert!(report.contains("Try: Encrypt “z” with key 9\n  Expect: Your message encrypted is: $"));
    assert!(!report.contains("A space in the message"));

    let report = detected(&case("transcripts/guess-tournament.txt")).to_string();
    assert!(report.contains("Exactly 8 wins") && !report.contains("Exactly 7 wins"));
    assert!(!report.contains("A win on try 3"));
}

/// The line and the title of each fault of a report that has several.
fn faults(run: &str) -> Vec<String> {
    let report = detected(run).to_string();
    let titles = report.lines().filter(|line| line.starts_with("Line "));
    titles.map(|line| line.split('.').next().unwrap().to_owned()).collect()
}

#[test]
fn each_puzzle_is_judged_from_the_programs_own_earlier_values() {
    let run = case("transcripts/escape-room.txt");
    // A wrong key and a wrong average, each carried on faultlessly.
    let carried = run
        .replace("generated: 10", "generated: 20")
        .replace("9, BUZZ,", "9, 10,")
        .replace("Average: 45.00", "Average: 54.00")
        .replace("00:00:45", "00:00:54")
        .replace("(4) × BUZZ count (2)", "(5) × BUZZ count (1)");
    assert_eq!(faults(&carried), ["Line 4: The cipher key", "Line 13: The average"]);
    assert_eq!(detected(&carried).line(), Some(4));

    let last_three = run
        .replace("19, BUZZ", "19, 20")
        .replace("Midnight escape", "Dawn break")
        .replace("(4)", "(5)");
    assert_eq!(
        faults(&last_three),
        ["Line 16: The pattern", "Line 19: The time's message", "Line 22: The master code"]
    );
}

#[test]
fn the_rocket_and_the_cipher_are_judged_apart() {
    let rocket =
        case("transcripts/rocket.txt").replace('%', "&").replace("//  /\\  /\\", "//  /\\");
    let run = rocket + &case("runs/cipher-no-wrap.txt");
    assert_eq!(
        faults(&run),
        ["Line 10: The LEM adapter", "Line 30: The tail", "Line 37: Encrypting"]
    );
}

#[test]
fn a_tournament_goes_on_from_its_own_score_and_names_each_kind_of_fault_once() {
    let run = case("transcripts/guess-tournament.txt")
        .replace("\nhot\n", "\ncold\n")
        .replace("amateur", "hacker");
    assert_eq!(faults(&run), ["Line 7: A wrong reply", "Line 127: A wrong rating"]);
}

#[test]
fn a_rockets_fault_gets_only_a_cause_that_its_rows_bear_out() {
    let picture = |size, boosters| Rocket::new(size, boosters).unwrap().picture();
    let long_band =
        picture(3, 1).replace(&format!("+{}+", "=*".repeat(8)), &format!("+{}+", "=*".repeat(9)));
    let sample_unit = picture(3, 1).replace(&"~#".repeat(7), &"~#".repeat(5));
    for (drawn, says, cause) in [
        (picture(3, 4), "this is a rocket of size 3 with 4 boosters", None),
        (long_band, "It needs “=*” 8 times, and has it 9", None),
        (picture(2, 1), "this is a rocket of size 2", Some("a fixed 2")),
        (picture(3, 2), "with 2 boosters", Some("a fixed 2")),
        (sample_unit, "instrument unit", Some("this row is drawn as for size 2")),
        (picture(1, 3), "size 1 with 3 boosters", Some("the size and the number of boosters")),
        (picture(3, 1).replace("%\\\\", "%\\"), "LEM adapter", Some(r"in a string, \\ prints one")),
    ] {
        let report = detected(&format!("Size: 3\nBoosters: 1\n{drawn}")).to_string();
        let given = report.lines().find_map(|line| line.strip_prefix("Likely cause: "));
        assert!(report.contains(says) && given.is_some() == cause.is_some(), "{report}");
        assert!(given.unwrap_or("").starts_with(cause.unwrap_or("")), "{report}");
    }
}

#[test]
fn lines_of_our_own_are_never_quoted_as_the_handouts() {
    for (file, ours, theirs) in [
        ("escape-room-retry-denied", "✗ Memory check failed. Start again.", "Wrong, start over"),
        ("guess-tournament", "You have lost 3 out of 10 rounds.", "Rounds lost: 3"),
        ("lock", "Lock does not open", "Still locked"),
    ] {
        let report = detected(&case(&format!("transcripts/{file}.txt")).replace(ours, theirs));
        assert_eq!(report.verdict(), Verdict::Follows, "{report}");
    }
}

#[test]
fn a_rule_that_was_broken_counts_as_exercised() {
    for (file, rule) in [
        ("escape-integer-average", "An average with a fraction"),
        ("escape-integer-average", "An odd master code"),
        ("escape-miss-accepted", "A failed memory check"),
        ("escape-key-as-substring", "Key 10"),
        ("guess-no-abs", "A guess 1 below the secret"),
        ("guess-no-abs", "Three misses"),
        ("guess-third-try-ignored", "A win on try 3"),
        ("tournament-wrong-rating", "Exactly 9 wins"),
        ("cipher-no-wrap", "Encrypting past ~"),
        ("rocket-gradle-wrong-size", "A rocket larger than size 2"),
    ] {
        let listed = format!("Not exercised: {rule}\n");
        let report = detected(&case(&format!("runs/{file}.txt")));
        assert!(
            check("", report.exercise(), Default::default()).to_string().contains(&listed),
            "{rule}"
        );
        assert!(!report.to_string().contains(&listed), "{file}: {report}");
    }
}

#[test]
fn what_is_left_to_try_is_complete_and_only_for_the_part_that_was_pasted() {
    let left = |file: &str| detected(&case(&format!("transcripts/{file}.txt"))).to_string();
    assert_eq!(left("escape-room").matches("Not exercised: The message").count(), 5);
    assert!(left("guess-hints-lost").contains("A secret of 10\n"));
    assert!(!left("guess-hints-lost").contains("A secret of 1\n"));
    assert!(left("guess-hints-lost").contains("No run can show: That the secret is random"));
    assert!(left("rocket").contains("No boosters") && !left("rocket").contains("Encrypt"));
    assert!(
        left("cipher-encrypt").contains("Key 95") && !left("cipher-encrypt").contains("oosters")
    );
}
