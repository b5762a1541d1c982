//! The higher-or-lower game as people write it: their words, their extras and their numbers.

use locks_and_rockets::check::Exercise::GuessHints;
use locks_and_rockets::tester::{Reason, Report, Verdict, test};

use super::{solution, with_outcome};
use crate::support::version;

type Change<'a> = (&'a str, &'a str);

const UNLIMITED: &str = "hints=higher-lower&secrets=1-100&tries=unlimited";
const SEVEN: &str = "hints=higher-lower&secrets=1-100&tries=7";
const THOUSAND: &str = "hints=higher-lower&secrets=1-1000&tries=unlimited";

const LIMIT: Change = ("while (!won)", "while (!won && tries < 7)");
const NAME: Change = (
    "play();",
    r#"System.out.println("Your name?"); System.out.println("Hello " + in.nextLine()); play();"#,
);
const VALIDATION: Change = (
    "tries++;",
    r#"if (guess < 1 || guess > highest) { System.out.println("Out of range"); continue; } tries++;"#,
);
const NO_REPEATS: Change = (
    "tries++;",
    r#"if (tried[guess]) { System.out.println("You had that"); continue; } tried[guess] = true; tries++;"#,
);

fn changed(changes: &[Change]) -> String {
    changes.iter().fold(include_str!("HigherLower.java").to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

fn held_to(query: &str, changes: &[Change]) -> Report {
    test(&[changed(changes)], Some(&version(GuessHints, query)))
}

fn with_hints(too_high: &str, too_low: &str) -> Report {
    let (too_high, too_low) = (format!("({too_high:?} )"), format!("({too_low:?} )"));
    held_to(UNLIMITED, &[(r#"("Too high")"#, &too_high), (r#"("Too low")"#, &too_low)])
}

#[test]
fn plain_words_pass_one_way_round_and_fail_the_other() {
    for (too_high, too_low) in [
        ("Too high", "Too low"),
        ("Your guess is too big.", "Your guess is too small."),
        ("Go lower!", "Go higher!"),
        ("Guess lower", "Guess higher"),
        ("Too high, try a smaller number", "Too low, try a bigger number"),
    ] {
        let report = with_hints(too_high, too_low);
        assert_eq!(report.verdict(), Verdict::Passes, "{report}");
        assert!(!report.to_string().contains("right way round"), "{report}");
        let report = with_hints(too_low, too_high);
        assert_eq!(with_outcome(&report, "failed"), ["hints"], "{report}");
        assert!(report.to_string().contains("changed places") && report.seems.is_none());
    }
}

#[test]
fn other_words_pass_either_way_round_with_a_note() {
    for (one, other) in [
        ("Higher!", "Lower!"),
        ("The number is higher", "The number is lower"),
        ("Your guess is higher", "Your guess is lower"),
        ("Not too high", "Not too low"),
        ("Demasiado alto", "Demasiado bajo"),
    ] {
        for report in [with_hints(one, other), with_hints(other, one)] {
            assert_eq!(report.verdict(), Verdict::Passes, "{report}");
            assert!(report.to_string().contains("right way round"), "{report}");
        }
    }
}

#[test]
fn one_reply_for_both_sides_is_no_hint() {
    assert_eq!(with_outcome(&with_hints("Wrong", "Wrong"), "todo"), ["hints"]);
    assert_eq!(with_outcome(&with_hints("Too low", "Too low"), "failed"), ["hints"]);
}

#[test]
fn a_hint_after_a_win_is_one_mistake() {
    let report = held_to(UNLIMITED, &[("} else if (guess >", "} if (guess >")]);
    assert_eq!(with_outcome(&report, "failed"), ["win"], "{report}");
}

#[test]
fn extras_are_no_faults() {
    let read = "int guess = in.nextInt();";
    let again =
        r#"do { play(); System.out.println("Again? (y/n)"); } while (in.next().equals("y"));"#;
    let quits = ("tries++;", "if (guess == 0) break; tries++;");
    let word = r#"String word = in.next(); if (word.equals("q")) return; int guess = Integer.parseInt(word);"#;
    let narrows = r#"if (guess < low || guess > high) { System.out.println("Ruled out"); continue; }
        if (guess < secret) low = guess + 1; else high = guess - 1; tries++;"#;
    let asks_anew = r#"static int next(int tries) { if (tries == 0) return in.nextInt();
        System.out.print("Want to try again? "); return in.nextInt(); } static void play"#;
    let habits: [&[Change]; 11] = [
        &[("tries++;", narrows), ("int tries = 0;", "int tries = 0, low = 1, high = highest;")],
        &[(read, "int guess = next(tries);"), ("static void play", asks_anew)],
        &[(r#""Correct!""#, r#""Correct! You needed " + tries + " guesses.""#)],
        &[NAME],
        &[quits],
        &[("tries++;", "if (guess == -1) break; tries++;")],
        &[(read, word)],
        &[VALIDATION],
        &[(read, "while (!in.hasNextInt()) in.next(); int guess = in.nextInt();")],
        &[VALIDATION, NO_REPEATS],
        &[("play();", again), quits],
    ];
    for habit in habits {
        for report in [held_to(UNLIMITED, habit), held_to(SEVEN, &[habit, &[LIMIT]].concat())] {
            assert_eq!(report.verdict(), Verdict::Passes, "{habit:?}\n{report}");
        }
    }
}

#[test]
fn a_remark_on_a_late_win_is_no_loss() {
    let remark = r#"won = true; if (tries > 7) System.out.println("Better luck next time!");"#;
    let report = held_to(UNLIMITED, &[("won = true;", remark)]);
    assert_eq!(report.verdict(), Verdict::Passes, "{report}");
}

#[test]
fn numbers_that_the_player_chooses_are_unclear() {
    for choice in [
        r#"System.out.println("Up to?"); highest = in.nextInt(); play();"#,
        r#"System.out.println("From and to?"); int from = in.nextInt(); highest = in.nextInt() - from + 1; play();"#,
        r#"System.out.println("1. Short\n2. Long"); if (in.nextInt() == 1) highest = 10; play();"#,
        r#"System.out.println("Easy or hard?"); if (in.next().equals("easy")) highest = 10; play();"#,
    ] {
        let report = held_to(UNLIMITED, &[("play();", choice)]);
        assert_eq!(report.doubt(), Some(&Reason::PlayerChooses { line: 8 }), "{report}");
        assert_eq!(report.verdict(), Verdict::Unclear);
    }
}

#[test]
fn a_chosen_range_is_noticed_where_equal_ends_leave_no_guess() {
    let choice = r#"System.out.println("From and to?"); int from = in.nextInt(); highest = in.nextInt() - from + 1; play();"#;
    let report =
        held_to(UNLIMITED, &[("play();", choice), VALIDATION, ("guess < 1", "guess <= 1")]);
    assert_eq!(report.doubt(), Some(&Reason::PlayerChooses { line: 8 }), "{report}");
}

#[test]
fn a_guess_that_starts_at_a_secret_is_not_blamed_on_the_draw() {
    let changes = [
        ("highest) + 1;", "(highest + 1)); int guess = 0;"),
        ("while (!won)", "while (guess != secret)"),
        ("int guess = in", "guess = in"),
    ];
    let report = held_to("hints=higher-lower&secrets=0-100&tries=unlimited", &changes);
    assert_eq!(with_outcome(&report, "failed"), ["win"], "{report}");
    let (_, failure) = report.failures().next().unwrap();
    assert!(failure.fault.line == 16 && report.to_string().contains("starts at 0"), "{report}");
}

#[test]
fn the_handouts_opening_line_and_a_hidden_secret_get_a_note() {
    let opening = r#"System.out.println("I am thinking of a number from 1 to 10."); play();"#;
    let hiding = (r#""The number was " + secret"#, r#""You lose.""#);
    for (change, note) in
        [(("play();", opening), "from 1 to 100"), (hiding, "does not show the secret")]
    {
        let report = held_to(SEVEN, &[change, LIMIT]);
        assert!(
            report.verdict() == Verdict::Passes && report.notes.concat().contains(note),
            "{report}"
        );
    }
}

#[test]
fn a_limit_where_none_was_set_is_a_fault() {
    let report = held_to(UNLIMITED, &[("while (!won)", "while (!won && tries < 50)")]);
    assert_eq!(with_outcome(&report, "failed"), ["tries"], "{report}");
    // No teacher can set so many.
    assert_eq!(report.seems, None);
}

#[test]
fn tries_that_cannot_be_used_up_are_untested() {
    let changes = [("= 100", "= 5"), LIMIT, VALIDATION, NO_REPEATS];
    let report = held_to("hints=higher-lower&secrets=1-5&tries=7", &changes);
    assert_eq!(with_outcome(&report, "untested"), ["tries", "loss"], "{report}");
    assert!(report.explanation().contains("repeated guess"), "{report}");
}

#[test]
fn a_solution_of_another_version_fails_only_for_its_numbers() {
    let (old, _) = solution("guess-hints/Validating");
    let (new, seven) = (changed(&[VALIDATION, LIMIT]), version(GuessHints, SEVEN));
    let handout = version(GuessHints, "");
    for (report, kept) in [
        (test(&[old], Some(&seven)), &handout),
        (test(&[&new], Some(&handout)), &seven),
        (test(&[&new], None), &seven),
    ] {
        assert_eq!(with_outcome(&report, "failed"), ["range", "hints", "tries"], "{report}");
        assert_eq!((report.points(), report.seems.as_ref()), (4, Some(kept)), "{report}");
    }
}

#[test]
fn a_thousand_secrets_take_little_more_than_a_run_each() {
    for habit in [NAME, VALIDATION] {
        let report = held_to(THOUSAND, &[("= 100", "= 1000"), habit]);
        assert_eq!(report.verdict(), Verdict::Passes, "{report}");
        assert!(report.runs < 2000, "{}", report.runs);
    }
}
