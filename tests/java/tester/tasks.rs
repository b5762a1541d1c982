//! What a student is given: the task, its sample run and the starter.

use itertools::Itertools;
use locks_and_rockets::assignment::{Assignment, Task};
use locks_and_rockets::check::Exercise;
use locks_and_rockets::java::Program;

use crate::jdk::{Job, PATIENT, on_jdk};
use crate::support::{EXERCISES, problem, version};

fn task(exercise: Exercise) -> Task {
    Assignment::handout(exercise).task()
}

/// With brackets around what is typed.
fn sample(exercise: Exercise) -> String {
    let texts = task(exercise).sample.into_iter();
    texts
        .map(|piece| if piece.is_typed { format!("[{}]", piece.text) } else { piece.text })
        .collect()
}

#[test]
fn a_sample_tells_what_is_typed_from_what_is_printed() {
    for (exercise, part) in [
        (
            Exercise::GuessHints,
            "guess:\n[1\n]cold\n[4\n]warm\n[6\n]RIGHT!\nYou have won the game.\n",
        ),
        (Exercise::GuessClassic, "[1\n]wrong\n[4\n]wrong\n[6\n]RIGHT!\n"),
        (
            Exercise::GuessTournament,
            "was 7\nYou have won 1 out of 2 rounds.\n\n. . .\n\nround 10:\n",
        ),
        (Exercise::LockExact, "[20\n]Enter third number:\n[30\n]Lock opens\n"),
        (Exercise::LockTolerant, "[17\n]Enter third number:\n[30\n]Lock opens\n"),
        (Exercise::EscapeRoom, "value 2: [2300\n]✓ Memory verified! Average: 4508.33\n"),
        (Exercise::RocketCipher, "boosters?\n[1\n]      **\n"),
        (Exercise::RocketCipher, "[1\n]Your message encrypted is: Qnky%tkk%fy% jwt\n"),
    ] {
        assert!(sample(exercise).contains(part), "{}", sample(exercise));
    }
}

#[test]
fn the_steps_have_what_the_rules_demand() {
    for (exercise, words) in [
        (Exercise::EscapeRoom, "`Midnight escape!` for 0, `Dawn break!` for 1 to 5,"),
        (Exercise::GuessTournament, "`amateur` for 0 to 7, `advanced` for 8,"),
        (Exercise::LockTolerant, "at most 3 above or below"),
        (Exercise::RocketCipher, r"`␣` × `2 * size + 2 - i`, `/` × `i`, `**`, `\` × `i`"),
    ] {
        assert!(task(exercise).steps.concat().contains(words), "{words}");
    }
}

#[test]
fn the_steps_follow_the_assignments_numbers() {
    let steps = version(Exercise::GuessHints, "secrets=1-50&tries=5&hot=2&warm=6").task().steps;
    for words in ["from 1 to 50", "five tries", "`hot` for a guess 1 to 2 away", "3 to 6 away"] {
        assert!(steps.concat().contains(words), "{words}: {steps:?}");
    }
}

#[test]
fn a_task_lists_its_points_and_closes_every_backtick() {
    let points = |exercise| task(exercise).rules.iter().map(|part| part.points).collect_vec();
    assert_eq!(points(Exercise::EscapeRoom), [15, 25, 30, 20, 10]);
    for (_, exercise) in EXERCISES {
        let Task { summary, steps, rules, .. } = task(exercise);
        let hints = rules.into_iter().flat_map(|part| part.rules).map(|rule| rule.hint);
        for text in hints.chain(steps).chain([summary]) {
            assert!(text.matches('`').count().is_multiple_of(2), "{text}");
        }
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn javac_compiles_every_starter() {
    let jobs = EXERCISES.map(|(_, exercise)| Job::of(Assignment::handout(exercise).task().starter));
    for result in on_jdk("starters", &jobs, PATIENT) {
        assert!(result.is_ok(), "{result:?}");
    }
}

#[test]
fn a_statement_without_a_class_is_pointed_to_main() {
    for (source, words) in [
        ("System.out.println(\"Hi\");", "Put this inside “public static void main"),
        ("int x = 3;\nx--;", "Put this inside “public static void main"),
        ("import java.util.*;\ngreet(1);", "Put this inside “public static void main"),
        ("int x = 3;", "no “main” method"),
        ("greet() { run(); }", "needs a return type"),
        ("class A { }\nSystem.out.println(1); }", "Check the braces"),
        ("class A { }\nint x = 3; }", "a “}” too many"),
    ] {
        let message = problem(source).expect(source).to_string();
        assert!(message.contains(words), "{source}: {message}");
    }
    assert!(Program::compile(&["int x = 3;\nvoid main() { System.out.println(x); }"]).is_ok());
}
