//! Picks the program to test from among a student's files, which may hold several.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::report::{Report, Verdict};
use super::testing::{families, is_better, test};
use crate::assignment::Assignment;
use crate::check::exercise::Family;

/// No more than this many of the likeliest programs are tried, so that no submission takes long.
const MOST_TRIED: usize = 4;

/// Comments and literals, which may hold any word. A file that does not compile has them too.
static NOT_CODE: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#"//.*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'\\?.'"#).ok());

pub struct Tested {
    /// The files that make up the program, as indexes. The report's locations count among these.
    pub files: Vec<usize>,
    /// How many programs there were to choose from.
    pub programs: usize,
    pub report: Report,
}

/// What can be told of a file without compiling it.
struct Skimmed<'t> {
    words: HashSet<&'t str>,
    classes: Vec<&'t str>,
    strings: Vec<&'t str>,
    has_main: bool,
}

impl<'t> Skimmed<'t> {
    fn of(text: &'t str) -> Self {
        let code = NOT_CODE.iter().flat_map(|pattern| pattern.split(text));
        let words = code.flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let words = words.filter(|word| !word.is_empty()).collect_vec();
        let pairs = || words.iter().copied().tuple_windows();
        let declared =
            pairs().filter(|(kind, _)| ["class", "enum", "interface", "record"].contains(kind));
        Self {
            classes: declared.map(|(_, name)| name).collect(),
            strings: text.split('"').skip(1).step_by(2).collect(),
            has_main: pairs().contains(&("void", "main")),
            words: words.into_iter().collect(),
        }
    }
}

/// Each file with a `main` is a program, with the files whose classes it names.
pub fn test_submission(texts: &[&str], assignment: Option<&Assignment>) -> Tested {
    let skimmed = texts.iter().map(|text| Skimmed::of(text)).collect_vec();
    let mains = skimmed.iter().positions(|file| file.has_main);
    let mut programs = mains.map(|main| needed_by(main, &skimmed)).collect_vec();
    let count = programs.len();
    if count > 1 {
        // Those that speak of the exercise most come first.
        programs.sort_by_cached_key(|files| {
            let strings = files.iter().flat_map(|&file| &skimmed[file].strings);
            let is_wanted = |family: &Family| {
                assignment.is_none_or(|asked| asked.exercise().family() == *family)
            };
            families(strings.map(|&text| text.to_owned()))
                .iter()
                .position(is_wanted)
                .unwrap_or(usize::MAX)
        });
    }
    let tested = |files: Vec<usize>| {
        let report = test(&files.iter().map(|&file| texts[file]).collect_vec(), assignment);
        Tested { files, programs: count, report }
    };
    let mut programs = programs.into_iter().take(MOST_TRIED);
    let mut best = tested(programs.next().unwrap_or_else(|| (0..texts.len()).collect()));
    // Of two versions of one exercise, such as both locks, the one that fits better was meant.
    while best.report.verdict() != Verdict::Passes
        && let Some(other) = programs.next().map(tested)
    {
        if is_better(&other.report, &best.report) {
            best = other;
        }
    }
    best
}

fn needed_by(main: usize, skimmed: &[Skimmed]) -> Vec<usize> {
    let (mut files, mut next) = (vec![main], 0);
    let mut declared: HashSet<&str> = skimmed[main].classes.iter().copied().collect();
    while let Some(&file) = files.get(next) {
        for (other, Skimmed { classes, .. }) in skimmed.iter().enumerate() {
            let is_named = classes.iter().any(|class| skimmed[file].words.contains(class));
            if is_named && !classes.iter().any(|class| declared.contains(class)) {
                declared.extend(classes);
                files.push(other);
            }
        }
        next += 1;
    }
    files
}
