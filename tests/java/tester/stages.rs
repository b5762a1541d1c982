//! Each exercise written from its starter a few lines at a time, with a beginner's mistakes.
//!
//! A stage in `stages/` begins `=== name: next step`, and changes the stage before it: `+` adds a
//! line, `-` removes one and `@` keeps one, to add after it. No later stage builds on an `aside`.
//! `// here` marks the line to blame.

use locks_and_rockets::assignment::Assignment;
use locks_and_rockets::tester::Report;

use super::{test, with_outcome};
use crate::support::{EXERCISES, path, read};

/// The indent of a method's body, which the stages leave out.
const INDENT: &str = "        ";

fn changed(source: &str, changes: &[&str]) -> String {
    let hunks = changes.chunk_by(|one, next| !one.starts_with('+') || next.starts_with('+'));
    hunks.fold(source.to_owned(), |source, hunk| {
        let without = |sign: char| -> String {
            let lines = hunk.iter().filter(|line| !line.starts_with(sign));
            lines.fold("\n".to_owned(), |text, line| text + INDENT + &line[2..] + "\n")
        };
        assert_eq!(source.matches(&without('+')).count(), 1, "{hunk:?}");
        source.replace(&without('+'), &without('-'))
    })
}

/// The first fault, or else the first rule that is still to write.
fn next_step(report: &Report) -> String {
    let first = |outcome| Some(format!("{outcome} {}", with_outcome(report, outcome).first()?));
    let invalid = report.does_not_compile().then(|| "invalid".to_owned());
    invalid.or(first("failed")).or(first("todo")).unwrap_or(report.verdict().to_string())
}

#[test]
fn every_rule_of_a_starter_is_still_to_write() {
    for (name, exercise) in EXERCISES {
        let report = test(&Assignment::handout(exercise).task().starter, exercise);
        assert_eq!(with_outcome(&report, "todo").len(), report.rules().count(), "{name}\n{report}");
    }
}

#[test]
fn each_stage_is_told_its_next_step() {
    for (folder, exercise) in EXERCISES {
        let mut written = Assignment::handout(exercise).task().starter;
        let stages = read(path(&format!("tests/java/tester/stages/{folder}.txt")));
        for stage in stages.trim_start_matches("=== ").split("\n=== ") {
            let lines: Vec<&str> = stage.lines().collect();
            let (name, due) = lines[0].split_once(": ").unwrap();
            let source = changed(&written, &lines[1..]);
            let report = test(&source, exercise);
            assert_eq!(next_step(&report), due, "{folder}: {name}\n{report}");
            assert_eq!(report.doubt(), None, "{folder}: {name}");
            if let Some(index) = source.lines().position(|line| line.ends_with("// here")) {
                assert_eq!(report.lines()[0].line, index + 1, "{folder}: {name}\n{report}");
            }
            if name.contains("one equals sign") {
                assert!(report.to_string().contains("To compare, write “==”."), "{report}");
            }
            if name.contains("read outside") {
                assert_eq!(report.other_numbers(), None, "{folder}: {name}");
            }
            if !name.starts_with("aside") {
                written = source;
            }
        }
    }
}
