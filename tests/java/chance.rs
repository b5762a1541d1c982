//! The clock and the generators without a seed, which all draw on the caller's rolls.

use itertools::Itertools;
use locks_and_rockets::java::{Limits, Program, State, Wanted};

use crate::support::in_main;

/// What `body` prints for each of these rolls, of which it must take exactly one.
fn printed(body: &str, rolls: impl IntoIterator<Item = f64>) -> Vec<String> {
    let program = Program::compile(&[in_main(body)]).expect(body);
    let output = |roll: f64| {
        let mut run = program.start(Limits { steps: 100_000, ..Limits::default() });
        assert!(matches!(run.state(), State::Waiting(Wanted::Roll { .. }, _)), "{body}");
        run.roll(roll);
        assert_eq!(run.state(), &State::Ended(None), "{body}");
        run.take_console().into_iter().map(|piece| piece.text).collect()
    };
    rolls.into_iter().map(output).collect()
}

#[test]
fn last_digits_and_signs_are_even_although_the_rolls_are_round_numbers() {
    for (value, outcomes) in [
        ("Math.abs(new Random().nextLong()) % 10 + 1", 10),
        ("Math.abs(new Random().nextInt()) % 10", 10),
        ("new Random().nextInt() & 7", 8),
        ("new Random().nextInt() < 0", 2),
        ("new Random().nextLong() < 0", 2),
        ("System.currentTimeMillis() % 10", 10),
        ("System.nanoTime() % 10", 10),
        ("new Random(System.nanoTime() + 1).nextInt(10)", 10),
    ] {
        for rolls in [1000, 1024] {
            let fractions = (0..rolls).map(|roll| roll as f64 / rolls as f64);
            let counts = printed(&format!("IO.print({value});"), fractions).into_iter().counts();
            let fair = rolls / outcomes;
            assert_eq!(counts.len(), outcomes, "{value}");
            assert!(
                counts.values().all(|count| count.abs_diff(fair) < fair / 2),
                "{value}: {counts:?}"
            );
        }
    }
}

#[test]
fn every_generator_takes_a_bounded_value_straight_from_the_roll() {
    for generator in [
        "new Random()",
        "new Random(System.currentTimeMillis())",
        "new java.security.SecureRandom()",
        "java.util.concurrent.ThreadLocalRandom.current()",
    ] {
        let body = format!("IO.print({generator}.nextInt(1, 11));");
        assert_eq!(printed(&body, [0.0, 0.45, 0.999]), ["1", "5", "10"], "{generator}");
    }
}

#[test]
fn the_same_roll_gives_the_same_times() {
    let times =
        printed("IO.print(System.nanoTime() + \" \" + System.nanoTime());", [0.3, 0.3, 0.4]);
    assert!(times[0] == times[1] && times[0] != times[2], "{times:?}");
}

#[test]
fn a_busy_wait_takes_few_steps() {
    let body = "long start = System.currentTimeMillis();
        while (System.currentTimeMillis() - start < 2000) {}
        IO.print((System.currentTimeMillis() - start) / 100);";
    assert_eq!(printed(body, [0.5]), ["20"]);
}

#[test]
fn the_longest_sleep_does_not_turn_the_clock_back() {
    let body = "long start = System.nanoTime();
        try { Thread.sleep(Long.MAX_VALUE); Thread.sleep(1); } catch (InterruptedException e) {}
        IO.print(System.nanoTime() > start);";
    assert_eq!(printed(body, [0.5]), ["true"]);
}
