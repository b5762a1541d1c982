//! Changes an operator, a constant or a `break` in each plain solution. A mutant must fail if it
//! behaves differently, and every failing run must fail in the same way on the JDK.

use std::sync::LazyLock;

use fastrand::Rng;
use itertools::Itertools;
use locks_and_rockets::check::Exercise::{self, *};
use locks_and_rockets::java::Program;
use locks_and_rockets::tester::{Entry, Report, Script, Verdict};
use regex_lite::Regex;

use super::test;
use crate::jdk::{Job, PATIENT, assert_same, on_jdk};
use crate::support::{EXERCISES, handout, replay};

const MUTANTS_OF_EACH: usize = 40;

/// Changed lines that behave differently, and still keep the handout.
static STILL_RIGHT: LazyLock<Regex> = LazyLock::new(|| {
    let lines = [
        // A comma after the pattern's last cell.
        r"n < 21 \?",
        // A lock with another combination.
        r"(== |- )(\(9\)|11|\(19\)|21|\(29\)|31)[ )].*\{",
        // A hint for the third miss, which our ruling leaves out.
        r"tries == 4",
    ];
    Regex::new(&lines.join("|")).unwrap()
});

struct Mutant {
    exercise: Exercise,
    source: String,
    line: String,
    report: Report,
}

fn changes(token: &str) -> Vec<String> {
    let swaps = [
        ("<", "<="),
        (">", ">="),
        ("==", "!="),
        ("&&", "||"),
        ("+", "-"),
        ("*", "/"),
        ("%", "/"),
        ("++", "--"),
        ("+=", "-="),
        ("break;", ""),
    ];
    match token.parse::<i32>() {
        Ok(number) => vec![(number + 1).to_string(), format!("({})", number - 1)],
        _ => swaps
            .iter()
            .flat_map(|&(a, b)| [(a, b), (b, a)])
            .filter(|(old, _)| *old == token)
            .map(|(_, new)| new.to_owned())
            .collect(),
    }
}

fn mutants(exercise: Exercise) -> Vec<Mutant> {
    static TOKENS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(\\.|[^"\\])*"|'\\?.'|//.*|->|break;|[A-Za-z_][\w.]*|[\d.]+|[<>=!+]=|&&|\|\||\+\+|."#).unwrap()
    });
    let original = handout(exercise);
    let mutate = |token: regex_lite::Match| {
        let (before, after) = (&original[..token.start()], &original[token.end()..]);
        changes(token.as_str())
            .into_iter()
            .map(move |new| (format!("{before}{new}{after}"), before.matches('\n').count()))
    };
    let mut sources = TOKENS
        .find_iter(&original)
        .flat_map(mutate)
        .filter(|(source, _)| Program::compile(&[source]).is_ok())
        .collect_vec();
    Rng::with_seed(12).shuffle(&mut sources);
    let mutant = |(source, line): (String, usize)| {
        let line = source.lines().nth(line).unwrap().trim().to_owned();
        Mutant { exercise, line, report: test(&source, exercise), source }
    };
    sources.into_iter().take(MUTANTS_OF_EACH).map(mutant).collect()
}

/// A run that owes nothing to the tester, within what the handout covers.
fn random_script(exercise: Exercise, rng: &mut Rng) -> Script {
    let rolls = (0..12).map(|_| rng.f64()).collect_vec();
    let drawn = |round: usize, sides: f64| (rolls[round] * sides) as usize + 1;
    let mut lines = Vec::new();
    match exercise {
        LockExact | LockTolerant => lines.extend(
            [10, 20, 30].map(|number| (number + rng.i32(-5..=5) * rng.i32(0..=1)).to_string()),
        ),
        GuessClassic | GuessHints | GuessTournament => {
            let skill = rng.f64();
            for secret in (0..10).map(|round| drawn(round, 10.0)) {
                let mut guesses = (1..=10).filter(|&guess| guess != secret).collect_vec();
                rng.shuffle(&mut guesses);
                let wins = rng.f64() < skill + 0.3;
                guesses.truncate(if wins { rng.usize(..3) } else { 3 });
                lines.extend(
                    guesses
                        .into_iter()
                        .chain(wins.then_some(secret))
                        .map(|number| number.to_string()),
                );
            }
        }
        EscapeRoom => {
            lines.extend(
                ["Al", "Bee"]
                    .map(|name| format!("{name}{}", ["", "1", "3", "7", "92"][rng.usize(..5)])),
            );
            let most = [20, 300, 40_000, 200_000][rng.usize(..4)];
            for (attempt, misses) in [(0, rng.bool()), (1, false)] {
                let values = (0..6).map(|_| rng.usize(..most)).collect_vec();
                let recalled = values[drawn(attempt, 6.0) - 1] + usize::from(misses);
                lines.extend(values.into_iter().chain([recalled]).map(|number| number.to_string()));
            }
        }
        RocketCipher => {
            let message = (0..30).map(|_| rng.char(' '..='~')).collect();
            let [size, boosters, key, mode] =
                [1..=5, 1..=3, 1..=300, 1..=2].map(|range| rng.u32(range).to_string());
            lines.extend([size, boosters, message, key, mode]);
        }
    }
    Script { entry: Entry::Main, lines, rolls }
}

#[test]
fn a_mutant_fails_if_and_only_if_it_behaves_differently() {
    let mut wrong = Vec::new();
    for (_, exercise) in EXERCISES {
        let (original, mut rng) =
            (Program::compile(&[handout(exercise)]).unwrap(), Rng::with_seed(13));
        let scripts = (0..150).map(|_| random_script(exercise, &mut rng)).collect_vec();
        let mutants = mutants(exercise);
        assert!(mutants.len() > 10);
        for Mutant { source, line, report, .. } in &mutants {
            let program = Program::compile(&[source]).unwrap();
            let mut all = report.failures().map(|(_, failure)| &failure.script).chain(&scripts);
            let differs = all.any(|script| replay(&program, script) != replay(&original, script));
            let is_right = !differs || STILL_RIGHT.is_match(line);
            // A loop that counts the wrong way never repeats itself, so it is not shown to be endless.
            let is_past_a_limit = report.explanation().contains("this page's limit");
            let due = match report.verdict() {
                _ if is_right => Verdict::Passes,
                Verdict::Unclear if is_past_a_limit => Verdict::Unclear,
                _ => Verdict::Fails,
            };
            if report.verdict() != due {
                wrong.push(format!("{exercise:?}, {}: {line}", report.verdict()));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// A run that begins at one of the handout's methods gets a `main` that calls it.
fn job(source: &str, script: &Script) -> Job {
    let source = match (script.entry.call(), &script.entry) {
        (Some(call), Entry::Cipher(..)) => source.replace(
            "void main(",
            &format!("void main() {{ System.out.print({call}); }} static void old("),
        ),
        (Some(call), _) => {
            source.replace("void main(", &format!("void main() {{ {call}; }} static void old("))
        }
        (None, _) => source.to_owned(),
    };
    Job { sources: vec![source], scripts: vec![script.clone()], ends_input: false }
}

#[test]
#[ignore = "needs JDK 25"]
fn every_failing_run_is_the_same_on_the_jdk() {
    let mut mutants = EXERCISES.iter().flat_map(|&(_, exercise)| mutants(exercise)).collect_vec();
    // A change of one token seldom gives a loop that can be shown to be endless.
    let line = "firstDigit /= 1;".to_owned();
    let source = handout(EscapeRoom).replace("firstDigit /= 10;", &line);
    mutants.push(Mutant { exercise: EscapeRoom, report: test(&source, EscapeRoom), source, line });
    let runs = mutants.iter().flat_map(|mutant| {
        let program = Program::compile(&[&mutant.source]).unwrap();
        let run = move |script: &Script| {
            (
                format!("{:?}: {}", mutant.exercise, mutant.line),
                job(&mutant.source, script),
                replay(&program, script),
            )
        };
        mutant.report.failures().map(move |(_, failure)| run(&failure.script))
    });
    let (endless, ending): (Vec<_>, Vec<_>) = runs.partition(|(.., ours)| ours.end == "endless");
    assert!(ending.len() > 200 && !endless.is_empty());
    let (names, jobs, ours): (Vec<_>, Vec<_>, Vec<_>) = ending.into_iter().multiunzip();
    for ((name, ours), theirs) in names.iter().zip(&ours).zip(on_jdk("mutants", &jobs, PATIENT)) {
        assert_same(ours, &theirs.unwrap()[0], name);
    }
    let (names, jobs, _): (Vec<_>, Vec<_>, Vec<_>) =
        endless.into_iter().unique_by(|(name, ..)| name.clone()).multiunzip();
    for (name, theirs) in names.iter().zip(on_jdk("endless", &jobs, 100)) {
        assert_eq!(theirs.unwrap()[0].end, "endless", "{name}");
    }
}
