use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use locks_and_rockets::logic::Refusal;
use locks_and_rockets::logic::escape_room::{self, EscapeRoom};
use locks_and_rockets::logic::guessing::{self, GuessingGame};
use locks_and_rockets::logic::lock::{self, Lock};
use proptest::test_runner::{Config, RngSeed};

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

pub fn case(name: &str) -> String {
    std::fs::read_to_string(path("cases").join(name)).unwrap()
}

/// The rows of a tab-separated file, without its header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path(name)).unwrap();
    let rows: Vec<_> =
        text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// Dice that give these rolls, in order.
pub fn loaded(rolls: &[u16]) -> impl FnMut(RangeInclusive<u16>) -> Result<u16, Refusal> {
    let mut rolls = rolls.iter().copied();
    move |_| rolls.next().ok_or(Refusal::new("No more rolls."))
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Runs a property once for each seed. A failure names its seed.
pub fn for_seeds(count: u64, property: impl Fn(&mut Rng)) {
    for seed in 0..count {
        let run = std::panic::AssertUnwindSafe(|| property(&mut Rng::with_seed(seed)));
        assert!(std::panic::catch_unwind(run).is_ok(), "failed with seed {seed}");
    }
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Mostly printable ASCII, with some of everything else.
pub fn any_text(rng: &mut Rng, longest: usize) -> String {
    let any = |rng: &mut Rng| match rng.u8(..10) {
        0 => rng.char(..),
        1 => pick(rng, &['\n', '\t', ' ', 'é', '“', '🚀', '\u{7f}', '７', '−']),
        _ => rng.char(' '..='~'),
    };
    (0..rng.usize(..=longest)).map(|_| any(rng)).collect()
}

pub fn escape(mode: escape_room::Mode, positions: &[u16], answers: &[&str]) -> EscapeRoom {
    let (mut room, mut dice) = (EscapeRoom::new(mode), loaded(positions));
    for answer in answers {
        room.answer(answer, &mut dice).unwrap();
    }
    room
}

pub fn guess(mode: guessing::Mode, secrets: &[u16], guesses: &[u16]) -> GuessingGame {
    let mut game = GuessingGame::new(mode, &mut loaded(secrets)).unwrap();
    for guess in guesses {
        game.answer(&guess.to_string()).unwrap();
    }
    game
}

pub fn dial(mode: lock::Mode, combination: &str, numbers: &[i64]) -> Lock {
    let mut lock = Lock::new(mode, combination.parse().unwrap());
    for number in numbers {
        lock.answer(&number.to_string()).unwrap();
    }
    lock
}
