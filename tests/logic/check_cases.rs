//! The checker on the runs of `tests/cases`, whose verdicts are model-labelled.

use locks_and_rockets::check::{Exercise, Report, Verdict, check};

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
fn runs_past_the_limits_are_not_judged() {
    assert!(detected(&"a".repeat(1_000_001)).to_string().contains("1,000,000 characters"));
    assert!(detected(&"1\n".repeat(100_001)).to_string().contains("100,000 lines"));
}
