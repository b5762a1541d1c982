//! Every program in `programs` prints what it prints on the JDK, and ends as it does there.

use std::path::Path;

use itertools::Itertools;
use locks_and_rockets::java::{Limits, Program};
use locks_and_rockets::marking::Script;

use crate::jdk::{Job, PATIENT, assert_same, java, on_jdk};
use crate::support::{finish, listed, path, read};

fn sources(program: &Path) -> Vec<String> {
    if program.is_dir() {
        listed(program).iter().flat_map(|it| sources(it)).collect()
    } else {
        vec![read(program)]
    }
}

#[test]
#[ignore = "needs JDK 25"]
fn every_program_runs_as_on_the_jdk() {
    let programs = listed(&path("tests/java/programs"))
        .into_iter()
        .filter(|it| it.extension().is_none_or(|it| it != "in"));
    let programs = programs.collect_vec();
    let job = |program: &Path| {
        let input = std::fs::read_to_string(program.with_extension("in")).unwrap_or_default();
        let script =
            Script { lines: input.lines().map(str::to_owned).collect(), ..Script::default() };
        Job { sources: sources(program), scripts: vec![script], ends_input: true }
    };
    let jobs = programs.iter().map(|program| job(program)).collect_vec();
    assert!(jobs.len() >= 40);
    for ((name, job), theirs) in programs.iter().zip(&jobs).zip(on_jdk("suite", &jobs, PATIENT)) {
        let name = name.display().to_string();
        let run = Program::compile(&job.sources).expect(&name).start(Limits::default());
        assert_same(&finish(run, &job.scripts[0], true), &theirs.unwrap()[0], &name);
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
