//! Any text is refused at one of its lines, or else runs and is tested without a panic.
#![no_main]

use locks_and_rockets::java::{Limits, Program, State, Wanted};
use locks_and_rockets::tester;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let mut run = match Program::compile(&[source]) {
        Ok(program) => program.start(Limits { steps: 50_000, memory: 50_000, output: 10_000 }),
        Err(problem) => {
            let lines = source.split(['\n', '\r']).count();
            return assert!((1..=lines).contains(&problem.at.line), "{problem}");
        }
    };
    for line in [Some("7"), Some("1,000 -2.5 x"), Some(""), Some("é🚀"), None] {
        while let State::Waiting(Wanted::Roll { .. }, _) = run.state() {
            run.roll(0.75);
        }
        run.type_line(line);
    }
    // The tester is far slower than one run, so it gets a share of the inputs.
    if source.len() % 8 == 0 {
        let report = tester::test(&[source], None);
        assert!(report.points() <= report.out_of());
    }
});
