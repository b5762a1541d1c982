//! Runs programs on the interpreter, and finds those that the tests use.

use std::fs;
use std::path::{Path, PathBuf};

use locks_and_rockets::assignment::{Assignment, Parameter, Parameters};
use locks_and_rockets::check::Exercise;
use locks_and_rockets::java::{Cause, Limits, Problem, Program, Run, State, Stream, Wanted};
use locks_and_rockets::tester::Script;

pub const EXERCISES: [(&str, Exercise); 7] = [
    ("escape-room", Exercise::EscapeRoom),
    ("lock-exact", Exercise::LockExact),
    ("lock-tolerant", Exercise::LockTolerant),
    ("guess-classic", Exercise::GuessClassic),
    ("guess-hints", Exercise::GuessHints),
    ("guess-tournament", Exercise::GuessTournament),
    ("rocket-cipher", Exercise::RocketCipher),
];

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

pub fn listed(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The solution in the handout's own words.
pub fn handout(exercise: Exercise) -> String {
    let (folder, _) = EXERCISES.iter().find(|(_, it)| *it == exercise).unwrap();
    read(path(&format!("tests/solutions/{folder}/Handout.java")))
}

/// These statements as a whole program, on the same lines.
pub fn in_main(body: &str) -> String {
    format!(
        "import java.util.*; class Main {{ public static void main(String[] args) {{ {body}\n}} }}"
    )
}

/// What keeps a program from compiling, or stops it before it reads anything.
pub fn problem(source: &str) -> Option<Problem> {
    match Program::compile(&[source])
        .map(|program| program.start(Limits::default()).state().clone())
    {
        Err(problem) | Ok(State::Stopped(problem)) => Some(problem),
        Ok(_) => None,
    }
}

/// What a run printed to standard output, and how it ended, in the words of `Oracle.java`.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub output: String,
    pub end: String,
}

pub fn finish(mut run: Run, script: &Script, ends_input: bool) -> Outcome {
    let (mut lines, mut rolls) = (script.lines.iter(), script.rolls.iter());
    let (end, result) = loop {
        match run.state().clone() {
            State::Waiting(Wanted::Line(_), _) => match lines.next() {
                None if !ends_input => break ("waiting".to_owned(), None),
                line => run.type_line(line.map(String::as_str)),
            },
            State::Waiting(..) => match rolls.next() {
                Some(&roll) => run.roll(roll),
                None => break ("out of rolls".to_owned(), None),
            },
            State::Ended(result) => break ("ended".to_owned(), result),
            State::Crashed(crash) => {
                break (format!("crashed {} {}", crash.class, crash.at.line), None);
            }
            State::Stopped(problem)
                if matches!(*problem.cause, Cause::Limit(_) | Cause::Endless) =>
            {
                break ("endless".to_owned(), None);
            }
            State::Stopped(problem) => {
                break (format!("line {}: {problem}", problem.at.line), None);
            }
        }
    };
    let printed = run.take_console().into_iter().filter(|piece| piece.stream == Stream::Out);
    Outcome { output: printed.map(|piece| piece.text).chain(result).collect(), end }
}

/// Runs a script, and leaves the program waiting if it wants more.
pub fn replay(program: &Program, script: &Script) -> Outcome {
    let limits = Limits { steps: 2_000_000, ..Limits::default() };
    finish(script.entry.start(program, limits).unwrap(), script, false)
}

/// From parameters as a link has them: `secrets=1-20&tries=5`.
pub fn version(exercise: Exercise, query: &str) -> Assignment {
    let mut given = Parameters::default();
    for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        given.set(Parameter::ALL.into_iter().find(|known| known.name() == name).unwrap(), value);
    }
    Assignment::read(exercise, &given).unwrap()
}
