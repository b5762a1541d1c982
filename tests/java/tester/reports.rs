//! What a report says: its rules, its faults and its doubts.

use itertools::Itertools;
use locks_and_rockets::assignment::Assignment;
use locks_and_rockets::check::Exercise::{self, *};
use locks_and_rockets::tester::{Report, Verdict, test_submission};

use super::{changed, detected, test, with_outcome};
use crate::support::{handout, in_main};

#[test]
fn the_rules_have_their_documented_ids() {
    for (exercise, ids) in [
        (GuessTournament, "range random win hints tries loss rounds new-secret score rating ends"),
        (LockExact, "asks opens first second third together ends"),
        (
            EscapeRoom,
            "digits length values positions memory-check retry average small-keys key-1 large-keys key-0 time messages anomaly master-code escape",
        ),
        (
            RocketCipher,
            "asks-size spacecraft adapter instruments boosters tail asks-message encrypts decrypts wraps-on wraps-back large-keys",
        ),
    ] {
        let report = test(&in_main("System.out.println(\"Welcome!\");"), exercise);
        assert_eq!(with_outcome(&report, "todo").join(" "), ids);
        assert_eq!(
            (report.verdict(), report.points(), report.lines()),
            (Verdict::Fails, 0, vec![])
        );
    }
}

#[test]
fn a_cipher_that_does_not_wrap_has_one_mistake() {
    let source = handout(RocketCipher)
        .replace("(msg.charAt(i) - 32 + key) % 95 + 32", "msg.charAt(i) + key")
        .replace("95 - key % 95", "-key");
    let report = test(&source, RocketCipher);
    assert_eq!(with_outcome(&report, "failed"), ["wraps-on", "wraps-back", "large-keys"]);
    assert_eq!(report.headline(), "1 mistake to mend");
    assert_eq!(report.to_string().matches("no wrap").count(), 1, "{report}");
}

#[test]
fn one_slip_is_one_mistake_at_its_own_line() {
    for (exercise, old, new) in [
        (RocketCipher, "% 95 + 32", "+ 32"),
        (EscapeRoom, "n <= 20", "n < 20"),
        (EscapeRoom, "case 12, 13,", "case 12,"),
        (LockExact, "10 && second == 20 &&", "10 || second == 20 ||"),
    ] {
        let (source, line) = changed(exercise, old, new);
        let report = test(&source, exercise);
        let lines = report.mistakes().map(|(_, failure)| failure.at().line).collect_vec();
        assert_eq!(lines, [line], "{report}");
    }
}

#[test]
fn a_key_under_an_unknown_label_is_not_blamed_for_a_later_crash() {
    let (source, line) = changed(EscapeRoom, "Average: %.2f", "Average: %d");
    let report = test(&source.replace("Cipher key generated", "Cipherkey"), EscapeRoom);
    let lines = report.mistakes().map(|(_, failure)| failure.at().line).collect_vec();
    assert_eq!(lines, [line], "{report}");
}

#[test]
fn a_loop_that_one_equals_sign_keeps_from_running_is_pointed_out() {
    let warning = |code| test(&in_main(code), LockExact).warning();
    assert_eq!(warning("boolean one, other; one = other = false;"), None);
    let skipped = warning("boolean done; while (done = false) System.out.println(1);");
    assert!(skipped.unwrap().ends_with("To compare, write “==”."));
}

#[test]
fn a_fault_is_not_held_against_the_rules_that_come_after_it() {
    for (name, old, new, broken) in [
        ("Handout", "key > 1 &&", "key != 1 &&", "key-0"),
        ("Handout", "i = 0; i < values.length", "i = 1; i < values.length", "values"),
        ("Methods", "\"0.00\"", "\"1.00\"", "average"),
        ("OtherReadings", "(i, i + 1)", "(i, i)", "digits"),
    ] {
        let (source, exercise) = super::solution(&format!("escape-room/{name}"));
        let report = test(&source.replacen(old, new, 1), exercise);
        assert_eq!(with_outcome(&report, "failed"), [broken], "{report}");
    }
    let (source, _) = changed(EscapeRoom, "key > 1 &&", "key != 1 &&");
    assert_eq!(test(&source, EscapeRoom).points(), 92);
}

#[test]
fn a_retry_loop_that_is_never_left_is_one_mistake_and_hides_the_later_puzzles() {
    let (source, _) = changed(EscapeRoom, "while (!verified)", "while (key >= 0)");
    let report = test(&source, EscapeRoom);
    assert_eq!(with_outcome(&report, "failed"), ["retry"], "{report}");
    assert!(with_outcome(&report, "todo").is_empty() && !report.needs_a_person(), "{report}");
}

#[test]
fn a_key_of_0_that_never_comes_up_is_said_to_be_untried() {
    let shown = "System.out.println(\"Cipher key";
    let (source, _) = changed(
        EscapeRoom,
        shown,
        &format!("if (key == 0) key = first.length() + last.length(); {shown}"),
    );
    let report = test(&source, EscapeRoom);
    assert_eq!(report.verdict(), Verdict::Passes, "{report}");
    assert!(report.to_string().contains("Key 0 could not be tried"), "{report}");
}

#[test]
fn a_check_of_the_wrong_value_names_the_answer_that_it_accepts() {
    let (source, _) = changed(EscapeRoom, "values[position - 1]", "values[position % 6]");
    let report = test(&source, EscapeRoom);
    assert!(report.to_string().contains("The program accepts the answer "), "{report}");
}

#[test]
fn a_win_that_is_only_sometimes_denied_is_put_down_to_the_condition() {
    let source = in_main(
        r#"Scanner in = new Scanner(System.in);
        int secret = 1 + (int) (Math.random() * 10), tries = 0;
        while (tries++ < 3) {
            if (in.nextInt() == secret) { System.out.println("RIGHT!"); break; }
            System.out.println("wrong");
        }
        if (tries >= 3)
            System.out.println("You have lost the game.");"#,
    );
    let report = test(&source, GuessClassic);
    let (_, failure) = report.failures().exactly_one().ok().unwrap();
    assert!(source.lines().nth(failure.at().line - 1).unwrap().contains("tries >= 3"), "{report}");
    assert_eq!(failure.fault.explanation.cause, None);
}

#[test]
fn a_written_game_that_no_guess_can_win_is_not_called_unwritten() {
    let source = in_main(
        r#"double secret = Math.random() * 10 + 1;
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 3; i++) if (in.nextDouble() == secret) System.out.println("CORRECT!");"#,
    );
    let report = test(&source, GuessClassic);
    assert!(with_outcome(&report, "todo").is_empty() && report.needs_a_person(), "{report}");
}

#[test]
fn a_missing_abs_is_not_suggested_where_the_secret_is_never_above_a_guess() {
    let (source, _) = changed(GuessHints, "(int) (Math.random() * 10)", "(int) Math.random() * 10");
    let report = test(&source.replace("distance == 2", "distance <= 3"), GuessHints);
    let (_, failure) = report.failures().find(|(rule, _)| rule.id == "hints").unwrap();
    assert_eq!(failure.fault.explanation.cause, None);
}

#[test]
fn a_keyword_in_a_longer_sentence_does_not_accuse() {
    let swapped = handout(GuessHints)
        .replace("\"hot\"", "\"Your nose is cold today\"")
        .replace("\"cold\"", "\"Your tea is hot today\"");
    let report = test(&swapped, GuessHints);
    assert_eq!(
        (report.verdict(), with_outcome(&report, "untested")),
        (Verdict::Unclear, vec!["hints"])
    );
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
    let report = test(&source, LockExact);
    assert_eq!(report.verdict(), Verdict::Passes, "{}", report.explanation());
}

#[test]
fn a_failure_has_a_short_run_and_the_line_to_look_at() {
    let (source, line) = changed(GuessHints, "* 10) + 1", "* 11)");
    let report = detected(&source);
    let (_, failure) = report.failures().exactly_one().ok().unwrap();
    assert_eq!(
        (failure.script.lines.as_slice(), failure.at().line),
        (["0".to_owned()].as_slice(), line)
    );
    assert_eq!((report.points(), report.out_of()), (6, 7));
}

#[test]
fn one_fault_costs_one_puzzle() {
    let (source, _) = changed(EscapeRoom, "- '0'", "");
    let report = detected(&source);
    assert_eq!(
        report.parts.iter().map(|part| (part.points(), part.out_of)).collect_vec(),
        [(7, 15), (25, 25), (30, 30), (20, 20), (10, 10)]
    );
}

#[test]
fn what_cannot_be_run_is_unclear_and_what_does_not_compile_fails() {
    let report = test(&in_main("Runnable r = () -> {};"), EscapeRoom);
    assert_eq!(
        (report.verdict(), report.points(), report.needs_a_person()),
        (Verdict::Unclear, 0, true)
    );
    let report = test(&in_main("\nint x = 1"), EscapeRoom);
    assert_eq!(
        (report.verdict(), report.points(), report.out_of(), report.lines()[0].line),
        (Verdict::Fails, 0, 100, 2)
    );
    let report = detected(&in_main("System.out.println(\"Hello\");"));
    assert_eq!((report.verdict(), report.exercise()), (Verdict::Unclear, None));
    let report = test(&handout(EscapeRoom), GuessHints);
    assert_eq!(report.explanation(), "It looks like another exercise: Escape room.");
    assert!(!report.was_played());
}

#[test]
fn a_fault_beside_a_limit_of_ours_leaves_the_mark_to_a_person() {
    let source = handout(RocketCipher).replace("i < 2; i++", "i < 3; i++").replace(
        "String result = \"\";",
        "String result = \"\"; for (int k = 0; k < 900000; k++) {}",
    );
    let report = test(&source, RocketCipher);
    assert_eq!((report.verdict(), report.needs_a_person()), (Verdict::Fails, true), "{report}");
    assert_eq!(with_outcome(&report, "failed"), ["instruments"]);
}

#[test]
fn what_is_asked_of_the_code_is_listed_and_costs_nothing() {
    let unmet = |report: &Report| {
        report
            .requirements
            .iter()
            .filter(|(_, is_met)| !is_met)
            .map(|(asked, _)| asked.clone())
            .collect_vec()
    };
    for exercise in [EscapeRoom, RocketCipher, LockExact] {
        let report = detected(&handout(exercise));
        assert!(
            !report.requirements.is_empty() && unmet(&report).is_empty(),
            "{:?}",
            report.requirements
        );
    }
    let report =
        detected(&changed(EscapeRoom, "Math.random()", "new java.util.Random().nextDouble()").0);
    assert_eq!(
        (unmet(&report), report.points()),
        (vec!["Math.random() for the position".to_owned()], 100)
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
        let tested = test_submission(&files, Some(&Assignment::handout(exercise)));
        assert_eq!(
            (tested.files, tested.programs, tested.report.verdict()),
            (vec![file], 3, Verdict::Passes)
        );
    }
}

#[test]
fn a_win_that_ends_the_tournament_is_named_as_the_cause() {
    let (_, rounds_loop) = changed(GuessTournament, "for (int round", "");
    for (old, new) in
        [("if (playRound", "if (wins > 0 || playRound"), ("wins++;", "wins++; break;")]
    {
        let report = test(&changed(GuessTournament, old, new).0, GuessTournament);
        let (_, failure) = report.failures().next().unwrap();
        assert_eq!(failure.fault.line, rounds_loop, "{report}");
        assert!(report.to_string().contains("once round 1 is won"), "{report}");
    }
}

#[test]
fn a_slip_in_a_number_is_not_held_against_the_opening_line() {
    let report = test(&changed(GuessHints, "* 10) + 1", "* 10)").0, GuessHints);
    assert!(report.seems.is_some() && !report.notes.concat().contains("thinking"), "{report}");
}
