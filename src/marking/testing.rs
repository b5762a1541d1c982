//! Tests one program: compiles it, works out its exercise, and plays that.

use std::cmp::Reverse;

use itertools::Itertools;

use super::play::Tester;
use super::report::{Outcome, Report, Rule};
use super::sheet::Sheet;
use super::{code, escape, guess, launch, lock};
use crate::check::Exercise;
use crate::check::console::Line;
use crate::check::detect::clue;
use crate::check::exercise::Family;
use crate::java::Program;

/// Without an `exercise`, it is detected.
pub fn test(files: &[impl AsRef<str>], exercise: Option<Exercise>) -> Report {
    match Program::compile(files) {
        Ok(program) => test_compiled(&program, exercise),
        Err(problem) => {
            let report = Report { exercise, problem: Some(problem), ..Report::default() };
            let outcome = || match report.does_not_compile() {
                true => Outcome::NotReached,
                false => Outcome::Unclear("The program could not be run.".to_owned()),
            };
            let rules = exercise.map(rules_of).unwrap_or_default();
            Report { rules: rules.into_iter().map(|rule| (rule, outcome())).collect(), ..report }
        }
    }
}

fn rules_of(exercise: Exercise) -> Vec<Rule> {
    match exercise.family() {
        Family::Escape => escape::RULES.into(),
        Family::RocketCipher => launch::RULES.into(),
        Family::Lock => lock::RULES.into(),
        Family::Guess => guess::rules(exercise),
    }
}

fn test_compiled(program: &Program, told: Option<Exercise>) -> Report {
    let clues = clues(Tester::new(program).texts());
    let play = |family: Family| {
        let tester = Tester::new(program);
        let sheet: Sheet = match family {
            Family::Escape => escape::test(&tester),
            Family::RocketCipher => launch::test(&tester),
            Family::Lock => lock::test(&tester, told),
            Family::Guess => guess::test(&tester, told),
        };
        (sheet.is_started(), sheet.finish())
    };
    let mut report = match told {
        Some(told) if is_another_exercise(&clues, told.family()) => {
            let tester = Tester::new(program);
            let mut sheet = Sheet::new(&tester, told, &rules_of(told));
            let other = match clues[0].0 {
                Family::Escape => "an escape room",
                Family::RocketCipher => "a rocket or a cipher",
                Family::Lock => "a lock",
                Family::Guess => "a guessing game",
            };
            sheet.give_up(format!("It looks like {other}, which is another exercise."));
            sheet.finish()
        }
        Some(told) => play(told.family()).1,
        // A program in another language has no clues, but a guessing game shows in how it behaves.
        None => {
            let families = clues.iter().map(|(family, _)| *family).chain([Family::Guess]).dedup();
            families
                .map(play)
                .find(|(is_started, _)| *is_started)
                .map(|it| it.1)
                .unwrap_or_default()
        }
    };
    report.code = report.exercise.map(|it| code::requirements(program, it)).unwrap_or_default();
    report
}

/// How many of these texts point to each family, the likeliest first.
pub fn clues(texts: impl Iterator<Item = String>) -> Vec<(Family, usize)> {
    let found =
        texts.unique().take(500).filter_map(|text| clue(&Line::printed(0, &text))).collect_vec();
    let count = |family: Family| (family, found.iter().filter(|&&it| it == family).count());
    let counts = [Family::Escape, Family::RocketCipher, Family::Lock, Family::Guess].map(count);
    counts
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .sorted_by_key(|&(_, count)| Reverse(count))
        .collect()
}

fn is_another_exercise(clues: &[(Family, usize)], told: Family) -> bool {
    let votes = clues.iter().find(|(family, _)| *family == told).map_or(0, |(_, count)| *count);
    clues.first().is_some_and(|&(_, most)| most >= 6 * votes + 3)
}
