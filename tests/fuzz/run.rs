//! Any text gets a verdict, whatever exercise it is said to be. A fault lies inside the run, and
//! an empty line above the run moves it down by one.
#![no_main]

use locks_and_rockets::check::{Exercise, check};

libfuzzer_sys::fuzz_target!(|run: &str| {
    let told = [
        Exercise::EscapeRoom,
        Exercise::LockExact,
        Exercise::LockTolerant,
        Exercise::GuessClassic,
        Exercise::GuessHints,
        Exercise::GuessTournament,
        Exercise::RocketCipher,
    ];
    let lines = run.split(['\n', '\r']).count();
    for exercise in [None, Some(told[run.len() % told.len()])] {
        let report = check(run, exercise, Default::default());
        assert!(report.line().is_none_or(|line| (1..=lines + 1).contains(&line)));
        let lower = check(&format!("\n{run}"), exercise, Default::default());
        assert_eq!(lower.verdict(), report.verdict());
        assert_eq!(lower.line(), report.line().map(|line| line + 1));
    }
});
