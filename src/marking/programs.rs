//! Picks the program to test from among a student's files, which may hold several.

use std::cmp::Reverse;

use itertools::Itertools;

use super::report::{Outcome, Report, Verdict};
use super::testing::{clues, test};
use crate::check::Exercise;

/// More than this many likely programs are not tried, so that no submission can take long.
const MOST_TRIED: usize = 4;

pub struct Tested {
    /// The files that make up the program, as indexes. The report's locations count among these.
    pub files: Vec<usize>,
    /// How many programs there were to choose from.
    pub programs: usize,
    pub report: Report,
}

/// Each file with a `main` is a program, with the files whose classes it names.
pub fn test_submission(texts: &[&str], exercise: Option<Exercise>) -> Tested {
    let words: Vec<Vec<&str>> = texts.iter().map(|text| words(text)).collect();
    let has_main = |&file: &usize| words[file].windows(2).any(|pair| pair == ["void", "main"]);
    let mut programs = (0..texts.len())
        .filter(has_main)
        .take(200)
        .map(|main| needed_by(main, &words))
        .collect_vec();
    if programs.is_empty() {
        programs.push((0..texts.len()).collect());
    }
    let count = programs.len();
    // The strings of a program that does not compile are still between its quotes.
    programs.sort_by_cached_key(|files| {
        let strings = files.iter().flat_map(|&file| texts[file].split('"').skip(1).step_by(2));
        let clues = clues(strings.map(str::to_owned));
        let fitting =
            clues.iter().find(|(family, _)| exercise.is_none_or(|it| it.family() == *family));
        Reverse(fitting.map(|&(family, votes)| (clues[0].0 == family, votes)))
    });
    let mut tested = programs.into_iter().take(MOST_TRIED).map(|files| {
        let report = test(&files.iter().map(|&file| texts[file]).collect_vec(), exercise);
        Tested { files, programs: count, report }
    });
    let mut best = tested.next().unwrap_or(Tested {
        files: Vec::new(),
        programs: 0,
        report: Report::default(),
    });
    // Of two versions of one exercise, such as both locks, the one that fits better was meant.
    while best.report.verdict() != Verdict::Passes
        && let Some(other) = tested.next()
    {
        if fit(&other.report) > fit(&best.report) {
            best = other;
        }
    }
    best
}

/// How many rules the program is seen to keep.
fn fit(report: &Report) -> usize {
    report.rules.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Passed)).count()
}

/// Without those in strings and in line comments.
fn words(text: &str) -> Vec<&str> {
    let code = text
        .lines()
        .flat_map(|line| line.split('"').step_by(2))
        .filter_map(|part| part.split("//").next());
    code.flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .filter(|it| !it.is_empty())
        .collect()
}

fn needed_by(main: usize, words: &[Vec<&str>]) -> Vec<usize> {
    let classes = |file: usize| {
        let declares = |pair: &&[&str]| ["class", "enum", "interface", "record"].contains(&pair[0]);
        words[file]
            .windows(2)
            .filter(declares)
            .map(|pair| pair[1])
            .filter(|it| it.starts_with(char::is_uppercase))
    };
    let (mut files, mut next) = (vec![main], 0);
    while let Some(&file) = files.get(next) {
        for other in 0..words.len() {
            let is_declared =
                |class: &str| files.iter().any(|&it| classes(it).any(|own| own == class));
            if classes(other).any(|class| words[file].contains(&class))
                && !classes(other).any(is_declared)
            {
                files.push(other);
            }
        }
        next += 1;
    }
    files
}
