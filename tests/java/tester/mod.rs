//! The tester: its verdicts, its points, its reasons and the lines that it points at.

mod cases;
mod correct;
mod guessing_habits;
mod guessing_versions;
mod mutants;
mod numbers;
mod random_mutants;
mod reports;
mod stages;
mod tasks;

use std::collections::HashMap;

use locks_and_rockets::assignment::Assignment;
use locks_and_rockets::check::Exercise;
use locks_and_rockets::tester::{self, Report};

use crate::support::{EXERCISES, handout, path, read};

fn test(source: &str, exercise: Exercise) -> Report {
    tester::test(&[source], Some(&Assignment::handout(exercise)))
}

/// The handout's solution with one change.
fn changed(exercise: Exercise, old: &str, new: &str) -> (String, usize) {
    let source = handout(exercise);
    let line = 1 + source.lines().position(|line| line.contains(old)).expect(old);
    (source.replacen(old, new, 1), line)
}

fn detected(source: &str) -> Report {
    tester::test(&[source], None)
}

fn exercise(name: &str) -> Exercise {
    EXERCISES.iter().find(|(folder, _)| *folder == name).unwrap().1
}

/// A solution such as `lock-exact/Handout`, with its exercise.
fn solution(name: &str) -> (String, Exercise) {
    let source = read(path(&format!("tests/solutions/{name}.java")));
    (source, exercise(name.split_once('/').unwrap().0))
}

/// The ids of the rules with this outcome.
fn with_outcome<'r>(report: &'r Report, wanted: &str) -> Vec<&'r str> {
    let rules = report.rules().filter(|(_, outcome)| outcome.name() == wanted);
    rules.map(|(rule, _)| rule.id.as_str()).collect()
}

/// A row of a table, by its headings. `⏎` stands for a line break.
struct Row(HashMap<String, String>);

impl Row {
    fn all(table: &str) -> Vec<Self> {
        let text = read(path(table));
        let mut lines =
            text.lines().map(|line| line.split('\t').map(|cell| cell.replace('⏎', "\n")));
        let headings = lines.next().unwrap();
        lines.map(|cells| Self(headings.clone().zip(cells).collect())).collect()
    }

    fn cell(&self, heading: &str) -> &str {
        &self.0[heading]
    }

    fn ids(&self, heading: &str) -> Vec<&str> {
        self.cell(heading).split(',').filter(|id| !id.is_empty()).collect()
    }

    fn allows(&self, id: &str) -> bool {
        self.ids("broken").contains(&id)
            || self.ids("may").iter().any(|may| [id, "*"].contains(may))
    }

    /// Every `broken` rule fails, and no other but those that `may`.
    fn assert_failed(&self, report: &Report, name: &str) {
        let failed = with_outcome(report, "failed");
        assert!(self.ids("broken").iter().all(|id| failed.contains(id)), "{name}\n{report}");
        assert!(failed.iter().all(|id| self.allows(id)), "{name}\n{report}");
    }
}
