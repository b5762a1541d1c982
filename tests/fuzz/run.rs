//! Any file gets a verdict, whatever exercise it is said to be, and a fault lies inside the run.
#![no_main]

use locks_and_rockets::logic::check::{Exercise, check};
use locks_and_rockets::logic::text_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(run) = text_file::decode("run.txt", bytes) else { return };
    let told = [
        Exercise::EscapeRoom,
        Exercise::LockExact,
        Exercise::LockTolerant,
        Exercise::GuessClassic,
        Exercise::GuessHints,
        Exercise::GuessTournament,
        Exercise::RocketCipher,
    ];
    for exercise in [None, Some(told[bytes.len() % told.len()])] {
        let report = check(&run, exercise, Default::default());
        assert!(report.line().is_none_or(|line| (1..=run.lines().count() + 1).contains(&line)));
        assert!(!report.to_string().is_empty());
    }
});
