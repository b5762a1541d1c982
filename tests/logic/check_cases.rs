//! The checker on the runs of `tests/cases`, whose verdicts are model-labelled.

use locks_and_rockets::logic::check::{Exercise, Report, Verdict, check};

use crate::support::{case, path, table};

fn detected(run: &str) -> Report {
    check(run, None, Default::default())
}

fn exercise(name: &str) -> Exercise {
    match name {
        "escape-room" => Exercise::EscapeRoom,
        "lock-exact" => Exercise::LockExact,
        "lock-tolerant" => Exercise::LockTolerant,
        "guess-classic" => Exercise::GuessClassic,
        "guess-hints" => Exercise::GuessHints,
        "guess-tournament" => Exercise::GuessTournament,
        "rocket-cipher" => Exercise::RocketCipher,
        _ => panic!("{name}"),
    }
}

fn feedback(file: &str) -> String {
    detected(&case(&format!("runs/{file}.txt"))).to_string()
}

#[test]
fn every_labelled_run_gets_its_verdict_and_line() {
    for row in table("cases/runs/expected.tsv") {
        let exercise = Some(exercise(&row[1]));
        let (run, combination) =
            (case(&format!("runs/{}", row[0])), row[2].parse().unwrap_or_default());
        let told = check(&run, exercise, combination);
        assert_eq!(
            (told.verdict().to_string(), told.line()),
            (row[3].clone(), row[4].parse().ok()),
            "{}: {told}",
            row[0]
        );

        let untold = check(&run, None, combination);
        if row[0] == "lock-strict-bound.txt" {
            // It is also a faultless run of the exact lock.
            assert_eq!(untold.verdict(), Verdict::Unclear);
        } else {
            assert_eq!(
                (untold.verdict(), untold.line()),
                (told.verdict(), told.line()),
                "{}: {untold}",
                row[0]
            );
        }
    }
}

#[test]
fn every_transcript_of_our_own_follows() {
    let files: Vec<_> =
        path("cases/transcripts").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 11);
    for file in files {
        let report = detected(&std::fs::read_to_string(&file).unwrap());
        assert_eq!(report.verdict(), Verdict::Follows, "{file:?}: {report}");
    }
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
    assert!(!report.contains("A win on the third try"));
}

#[test]
fn runs_past_the_limits_are_not_judged() {
    assert!(detected(&"a".repeat(1_000_001)).to_string().contains("1,000,000 characters"));
    assert!(detected(&"1\n".repeat(100_001)).to_string().contains("100,000 lines"));
}
