//! Runs programs on the real JDK, through `Oracle.java`.

use std::fs;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use locks_and_rockets::tester::Script;

use crate::support::{Outcome, path, read};

/// No run that ends takes anywhere near this many milliseconds.
pub const PATIENT: u32 = 120_000;

pub struct Job {
    pub sources: Vec<String>,
    pub scripts: Vec<Script>,
    /// Otherwise a program that wants more than its script is left waiting.
    pub ends_input: bool,
}

impl Job {
    pub fn of(source: String) -> Self {
        Self { sources: vec![source], scripts: vec![Script::default()], ends_input: true }
    }
}

pub fn java(arguments: &[&str]) -> String {
    let ran = Command::new("java")
        .args(["-Duser.language=en", "-Duser.country=US"])
        .args(arguments)
        .output()
        .unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

/// For each job, its runs, or else the line of `javac`'s first error and its message.
pub fn on_jdk(name: &str, jobs: &[Job], milliseconds: u32) -> Vec<Result<Vec<Outcome>, String>> {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let (classes, programs) = (root.join("classes"), root.join("programs"));
    let folder = |index: usize| programs.join(format!("{index:04}"));
    _ = fs::remove_dir_all(&root);
    for (index, Job { sources, scripts, ends_input }) in jobs.iter().enumerate() {
        fs::create_dir_all(folder(index)).unwrap();
        let write = |name: String, text: &str| fs::write(folder(index).join(name), text).unwrap();
        for (number, source) in sources.iter().enumerate() {
            write(
                format!("{}.java", public_class(source).unwrap_or(&format!("File{number}"))),
                source,
            );
        }
        for (run, Script { lines, rolls, .. }) in scripts.iter().enumerate() {
            let lines = lines.iter().map(String::as_str).chain((!ends_input).then_some("\0"));
            write(format!("{run}.in"), &lines.map(|line| format!("{line}\n")).join(""));
            write(format!("{run}.rolls"), &rolls.iter().join("\n"));
        }
    }
    let compiled =
        Command::new("javac").arg("-d").arg(&classes).arg(path("tests/java/Oracle.java")).status();
    assert!(compiled.unwrap().success());
    let (classes, programs) = (classes.to_str().unwrap(), programs.to_str().unwrap());
    java(&[
        "-XX:TieredStopAtLevel=1",
        "-cp",
        classes,
        "oracle.Oracle",
        programs,
        &milliseconds.to_string(),
    ]);

    let results = jobs.iter().enumerate().map(|(index, job)| {
        let file =
            |run: usize, extension: &str| read(folder(index).join(format!("{run}.{extension}")));
        let outcomes = (0..job.scripts.len())
            .map(|run| Outcome { output: file(run, "out"), end: file(run, "end") });
        fs::read_to_string(folder(index).join("rejected"))
            .map_or_else(|_| Ok(outcomes.collect()), Err)
    });
    results.collect()
}

fn public_class(source: &str) -> Option<&str> {
    let heading = source
        .lines()
        .find(|line| !line.starts_with(' ') && line.split(' ').take(2).contains(&"public"))?;
    heading
        .split(' ')
        .skip_while(|word| !["class", "enum", "interface", "record"].contains(word))
        .nth(1)
}

pub fn assert_same(ours: &Outcome, theirs: &Outcome, what: &str) {
    for (number, (ours, theirs)) in (1..).zip(ours.output.lines().zip(theirs.output.lines())) {
        assert_eq!(ours, theirs, "{what}: line {number} of the output");
    }
    assert_eq!(ours.end, theirs.end, "{what}");
    assert_eq!(ours.output, theirs.output, "{what}");
}
