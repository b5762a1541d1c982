//! Correct solutions pass, whatever harmless habits they have.

use locks_and_rockets::check::Exercise::{self, *};
use locks_and_rockets::tester::Verdict;

use super::{changed, detected, test};
use crate::support::{EXERCISES, handout, listed, path, read};

const HABITS: &[(Exercise, &str, &str)] = &[
    (
        GuessHints,
        "(int) (Math.random() * 10)",
        "(int) (Math.abs(new java.util.Random().nextLong()) % 10)",
    ),
    (GuessHints, "(int) (Math.random() * 10)", "(int) (System.currentTimeMillis() % 10)"),
    (GuessHints, "int secret", "long started = System.nanoTime(); int secret"),
    (GuessHints, "println(\"cold\")", "println(Math.random() < 0.5 ? \"cold\" : \"Arctic!\")"),
    (LockExact, "second == 20", "second - 4 == 4 * 6"),
    (GuessHints, "println(\"hot\")", "println(\"Scorching!\")"),
    (GuessTournament, "wins++;", "wins++; System.out.println(\"You have won 1 rounds in a row\");"),
    (
        EscapeRoom,
        "double[] values",
        "System.out.print(\"Go on? (y/n) \"); if (!in.next().equals(\"y\")) return; double[] values",
    ),
    (
        EscapeRoom,
        "int buzzCount",
        "in.nextLine(); System.out.println(\"[Press Enter]\"); in.nextLine(); int buzzCount",
    ),
    (EscapeRoom, "\"Verification: ", "\"Attempt 1. Verification: "),
    (EscapeRoom, "Average: %.2f", "The average of your 6 numbers is:%n%.2f"),
    (EscapeRoom, "int buzzCount", "System.out.println(key); int buzzCount"),
    (EscapeRoom, "Time Lock: %02d:%02d:%02d", "---%02d:%02d:%02d---"),
    (EscapeRoom, "SUCCESSFUL!\"", "SUCCESSFUL!\\nYou are no longer trapped.\""),
    (
        EscapeRoom,
        "Enter your last name: ",
        "Hi \" + first + \"! Digits make the key.\\nAnd your last? ",
    ),
    (
        RocketCipher,
        "type 1 for encrypt or 2 for decrypt?",
        "Enter 1 to encrypt a message, and anything else to decrypt",
    ),
    (RocketCipher, "What size rocket would you like to build?", "How tall would you like it?"),
    (
        RocketCipher,
        "int key = in.nextInt();",
        "int key = in.nextInt(); if (key > 95) { System.out.println(\"Too large.\"); return; }",
    ),
];

#[test]
fn every_correct_solution_passes_whether_its_exercise_is_told_or_detected() {
    for (folder, exercise) in EXERCISES {
        let solutions = listed(&path(&format!("tests/solutions/{folder}")));
        assert!(solutions.len() >= 4);
        for solution in solutions {
            for report in [test(&read(&solution), exercise), detected(&read(&solution))] {
                let seen = (report.verdict(), report.exercise(), report.points());
                assert_eq!(
                    seen,
                    (Verdict::Passes, Some(exercise), report.out_of()),
                    "{solution:?}\n{report}"
                );
                assert!(
                    report.runs > 50 && report.explanation().contains(&report.runs.to_string())
                );
            }
        }
    }
}

#[test]
fn a_last_miss_with_a_hint_and_wrong_passes_with_a_note() {
    let (source, _) = changed(GuessHints, "tries == 3", "false");
    let both = source.replace("\"The correct", "\"wrong\\nThe correct");
    for (source, has_note) in [(both, true), (source, false), (handout(GuessHints), false)] {
        let report = test(&source, GuessHints);
        assert_eq!(report.verdict(), Verdict::Passes, "{report}");
        assert_eq!(report.to_string().contains("both a hint and"), has_note, "{report}");
    }
}

#[test]
fn a_direction_may_be_chosen_with_yes_or_no_or_a_letter() {
    for (question, answer) in [
        ("Do you want to encrypt? (y/n)", "y"),
        ("Enter y to encrypt or n to decrypt", "y"),
        ("a) encrypt b) decrypt", "a"),
    ] {
        let (source, _) = changed(RocketCipher, "type 1 for encrypt or 2 for decrypt?", question);
        let chosen = format!("in.next().equals(\"{answer}\")");
        let report = test(&source.replace("in.nextInt() == 1", &chosen), RocketCipher);
        assert_eq!(report.verdict(), Verdict::Passes, "{question}\n{report}");
    }
}

#[test]
fn habits_that_no_handout_forbids_are_no_faults() {
    for (exercise, old, new) in HABITS {
        let report = detected(&changed(*exercise, old, new).0);
        assert_eq!(report.verdict(), Verdict::Passes, "{new}: {}", report.explanation());
    }
}
