//! Every program in `programs` prints what it prints on the JDK, and ends as it does there.
//!
//! Beside a program, a `.in` file holds what is typed, and a `.out` file what the JDK made of it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;
use locks_and_rockets::java::{Limits, Program};
use locks_and_rockets::tester::Script;

use crate::jdk::{Job, PATIENT, assert_same, java, on_jdk};
use crate::support::{Outcome, finish, listed, path, read};

/// In a `.out` file, this stands between the output and how the run ended.
const END_OF_OUTPUT: &str = "\n=== ";
const HOW_TO_RENEW: &str = "run: RENEW=1 cargo test --test java stored_output -- --ignored";

/// Each is a file, or a folder of files.
fn programs() -> Vec<PathBuf> {
    let mut programs = listed(&path("tests/java/programs"));
    programs.retain(|program| program.extension().is_none_or(|extension| extension == "java"));
    assert!(programs.len() >= 40);
    programs
}

fn sources(program: &Path) -> Vec<String> {
    if program.is_dir() {
        listed(program).iter().flat_map(|file| sources(file)).collect()
    } else {
        vec![read(program)]
    }
}

fn job(program: &Path) -> Job {
    let input = fs::read_to_string(program.with_extension("in")).unwrap_or_default();
    let script = Script {
        lines: input.lines().map(str::to_owned).collect(),
        rolls: (0..1000).map(|roll| f64::from(roll) / 1000.0).collect(),
        ..Script::default()
    };
    Job { sources: sources(program), scripts: vec![script], ends_input: true }
}

fn stored_outcome(program: &Path) -> Outcome {
    let stored = fs::read_to_string(program.with_extension("out")).expect(HOW_TO_RENEW);
    let (output, end) = stored.rsplit_once(END_OF_OUTPUT).expect(HOW_TO_RENEW);
    Outcome { output: output.to_owned(), end: end.trim_end().to_owned() }
}

#[test]
fn every_program_runs_as_on_the_jdk() {
    for program in programs() {
        let (name, job) = (program.display().to_string(), job(&program));
        let run = Program::compile(&job.sources).expect(&name).start(Limits::default());
        assert_same(&finish(run, &job.scripts[0], true), &stored_outcome(&program), &name);
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn the_stored_output_is_the_jdks() {
    let programs = programs();
    let jobs = programs.iter().map(|program| job(program)).collect_vec();
    for (program, runs) in programs.iter().zip(on_jdk("suite", &jobs, PATIENT)) {
        let name = program.display().to_string();
        let theirs = &runs.expect(&name)[0];
        if env::var_os("RENEW").is_some() {
            let text = format!("{}{END_OF_OUTPUT}{}\n", theirs.output, theirs.end);
            fs::write(program.with_extension("out"), text).unwrap();
        }
        assert_same(&stored_outcome(program), theirs, &format!("{name} ({HOW_TO_RENEW})"));
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn the_inventory_of_names_is_the_jdks() {
    let printed = java(&[path("tests/java/Inventory.java").to_str().unwrap()]);
    assert!(
        printed == read(path("src/java/jdk.txt")),
        "run: java tests/java/Inventory.java > src/java/jdk.txt"
    );
}
