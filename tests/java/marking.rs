//! The tester's verdicts, points and evidence.

use itertools::Itertools;
use locks_and_rockets::check::Exercise::{self, *};
use locks_and_rockets::marking::{Outcome, Report, Verdict, test, test_submission};

use crate::support::{EXERCISES, handout, in_main, listed, path, read};

/// A text of the plain solution, what it is changed to, and the rules that then break.
const FAULTS: &[(Exercise, &str, &str, &[&str])] = &[
    (GuessHints, "* 10) + 1", "* 9) + 1", &["Range"]),
    (GuessHints, "(int) (Math.random() * 10)", "new java.util.Random(0).nextInt(10)", &["Random"]),
    (GuessHints, "Math.abs(in.nextInt() - secret)", "in.nextInt() - secret", &["Hints"]),
    (GuessHints, "tries <= 3", "tries <= 4", &["Tries", "Loss"]),
    (GuessHints, "return;", "while (secret > 0) {}", &["Ends"]),
    (GuessTournament, "wins <= 7", "wins <= 8", &["Rating"]),
    (GuessTournament, "+ round + \" rounds", "+ (round + 1) + \" rounds", &["Score"]),
    (GuessTournament, "was \" + secret", "was \" + (secret + 1)", &["Loss"]),
    (LockTolerant, "20) <= 3", "20) < 3", &["Second", "Together"]),
    (LockTolerant, "Math.abs(third - 30) <= 3", "third < 27 && third > 33", &["Opens"]),
    (EscapeRoom, "* 6) + 1", "* 5) + 1", &["Positions"]),
    (EscapeRoom, "sum / 6", "(int) sum / 6", &["Average"]),
    (EscapeRoom, "while (!verified)", "while (false)", &["Memory check", "Retry"]),
    (EscapeRoom, "key > 1 &&", "key != 1 &&", &["Key 0"]),
    (EscapeRoom, "%02d:%02d:%02d", "%d:%d:%d", &["Time"]),
    (EscapeRoom, "case 12, 13,", "case 12,", &["Messages"]),
    (EscapeRoom, "firstDigit >= 10", "firstDigit > 10", &["Master code"]),
    (RocketCipher, "i < 2; i++", "i < size; i++", &["Instruments"]),
    (RocketCipher, "95 - key % 95", "95 - key", &["Large keys"]),
    (
        RocketCipher,
        "nextInt() == 1",
        "nextInt() == 2",
        &["Encrypts", "Decrypts", "Wraps on", "Wraps back", "Large keys"],
    ),
    (
        RocketCipher,
        "int numBoosters = Integer.parseInt(in.nextLine())",
        "int numBoosters = in.nextInt()",
        &["Asks message"],
    ),
];

const HABITS: &[(Exercise, &str, &str)] = &[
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

/// The handout's solution with one change.
fn changed(exercise: Exercise, old: &str, new: &str) -> (String, usize) {
    let source = handout(exercise);
    let line = 1 + source.lines().position(|line| line.contains(old)).expect(old);
    (source.replacen(old, new, 1), line)
}

fn failed(report: &Report) -> Vec<&str> {
    report.failures().map(|(rule, _)| rule.label).collect()
}

#[test]
fn every_correct_solution_passes_whether_its_exercise_is_told_or_detected() {
    for (folder, exercise) in EXERCISES {
        let solutions = listed(&path(&format!("tests/solutions/{folder}")));
        assert!(solutions.len() >= 4);
        for (solution, told) in solutions.iter().cartesian_product([Some(exercise), None]) {
            let report = test(&[read(solution)], told);
            let (points, out_of) = report.points();
            let seen = (report.verdict(), report.exercise, points);
            assert_eq!(
                seen,
                (Verdict::Passes, Some(exercise), out_of),
                "{solution:?}: {}",
                report.explanation()
            );
            assert!(report.runs > 50 && report.explanation().contains(&report.runs.to_string()));
        }
    }
}

#[test]
fn a_fault_breaks_its_own_rule_and_no_other() {
    for (exercise, old, new, rules) in FAULTS {
        let report = test(&[changed(*exercise, old, new).0], Some(*exercise));
        assert_eq!(failed(&report), *rules, "{new}");
    }
}

#[test]
fn habits_that_no_handout_forbids_are_no_faults() {
    for (exercise, old, new) in HABITS {
        let report = test(&[changed(*exercise, old, new).0], None);
        assert_eq!(report.verdict(), Verdict::Passes, "{new}: {}", report.explanation());
    }
}

#[test]
fn a_lock_that_splits_one_line_is_not_given_its_numbers_one_by_one() {
    let source = in_main(
        r#"System.out.println("Type the combination, like 1-2-3:");
        String[] typed = new java.util.Scanner(System.in).nextLine().split("-");
        boolean opens = Integer.parseInt(typed[0]) == 7 && Integer.parseInt(typed[1]) == 19
            && Integer.parseInt(typed[2]) == 4;
        System.out.println(opens ? "You cracked the lock!" : "That's not it.");"#,
    );
    let report = test(&[source], Some(LockExact));
    assert_eq!(report.verdict(), Verdict::Passes, "{}", report.explanation());
}

#[test]
fn a_failure_has_the_shortest_run_and_the_line_to_look_at() {
    let (source, line) = changed(GuessHints, "* 10) + 1", "* 11)");
    let report = test(&[source], None);
    let (_, failure) = report.failures().exactly_one().ok().unwrap();
    assert_eq!(
        (failure.script.lines.as_slice(), failure.at.unwrap().line),
        (["0".to_owned()].as_slice(), line)
    );
    assert_eq!(report.points(), (6, 7));
}

#[test]
fn one_fault_costs_one_puzzle() {
    let (source, _) = changed(EscapeRoom, "- '0'", "");
    let report = test(&[source], None);
    assert_eq!(
        report.parts().iter().map(|part| (part.points, part.out_of)).collect_vec(),
        [(7, 15), (25, 25), (30, 30), (20, 20), (10, 10)]
    );
}

#[test]
fn what_cannot_be_run_is_unclear_and_what_does_not_compile_fails() {
    let report = test(&[in_main("Runnable r = () -> {};")], Some(EscapeRoom));
    assert_eq!((report.verdict(), report.points()), (Verdict::Unclear, (100, 100)));
    let report = test(&[in_main("\nint x = 1")], Some(EscapeRoom));
    assert_eq!(
        (report.verdict(), report.points(), report.location().unwrap().line),
        (Verdict::Fails, (0, 100), 2)
    );
    let report = test(&[in_main("System.out.println(\"Hello\");")], None);
    assert_eq!((report.verdict(), report.exercise), (Verdict::Unclear, None));
    let report = test(&[handout(EscapeRoom)], Some(GuessHints));
    assert!(report.rules.iter().all(|(_, outcome)| matches!(outcome, Outcome::Unclear(_))));
}

#[test]
fn a_slow_program_is_unclear_and_not_endless() {
    let (source, _) = changed(
        LockExact,
        "Scanner(System.in);",
        "Scanner(System.in); for (int i = 0; i < 200000; i++) {}",
    );
    assert_eq!(test(&[source], Some(LockExact)).verdict(), Verdict::Unclear);
}

#[test]
fn what_is_asked_of_the_code_is_listed_and_costs_nothing() {
    let unmet = |report: &Report| {
        report.code.iter().filter(|(_, is_met)| !is_met).map(|(asked, _)| *asked).collect_vec()
    };
    for exercise in [EscapeRoom, RocketCipher, LockExact] {
        let report = test(&[handout(exercise)], None);
        assert!(!report.code.is_empty() && unmet(&report).is_empty(), "{:?}", report.code);
    }
    let report = test(
        &[changed(EscapeRoom, "Math.random()", "new java.util.Random().nextDouble()").0],
        None,
    );
    assert_eq!(
        (unmet(&report), report.points()),
        (vec!["Math.random() for the position"], (100, 100))
    );
}

#[test]
fn of_several_programs_the_one_for_the_exercise_is_tested() {
    let named = |exercise: Exercise, name: &str| handout(exercise).replace("Handout", name);
    let files = [
        named(GuessHints, "Game"),
        named(LockExact, "Exact"),
        "class Notes { oops".to_owned(),
        named(LockTolerant, "Near"),
    ];
    let files = files.iter().map(String::as_str).collect_vec();
    for (exercise, file) in [(GuessHints, 0), (LockExact, 1), (LockTolerant, 3)] {
        let tested = test_submission(&files, Some(exercise));
        assert_eq!(
            (tested.files, tested.programs, tested.report.verdict()),
            (vec![file], 3, Verdict::Passes)
        );
    }
}
