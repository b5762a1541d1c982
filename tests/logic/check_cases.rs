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

/// Every string in a vocabulary's source is a phrase, so none can be left out of this test.
#[test]
fn every_phrase_of_every_vocabulary_is_written_so_that_it_can_match() {
    let is_word = |word: &str| {
        word == "#" || !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    for folder in ["", "cipher", "escape", "guess", "lock", "rocket"] {
        let file = path("../src/check").join(folder).join("vocabulary.rs");
        let source = std::fs::read_to_string(file).unwrap();
        let lines = source.lines().filter(|line| !line.starts_with("//"));
        for phrase in lines.flat_map(|line| line.split('"').skip(1).step_by(2)) {
            let mut words =
                phrase.split(' ').flat_map(|place| place.trim_end_matches('?').split('|'));
            assert!(words.all(is_word), "“{phrase}” can never match");
        }
    }
}

#[test]
fn runs_past_the_limits_are_not_judged() {
    assert!(detected(&"a".repeat(1_000_001)).to_string().contains("1,000,000 characters"));
    assert!(detected(&"1\n".repeat(100_001)).to_string().contains("100,000 lines"));
}
