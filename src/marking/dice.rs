//! The random values that a tester gives a program.

use std::f64::consts::SQRT_2;

/// Rolls that are spread evenly over one run, and over runs with neighbouring seeds.
#[derive(Clone, Copy, Default)]
pub struct Dice {
    seed: u32,
    first: Option<f64>,
}

impl Dice {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;

    pub fn seeded(seed: u32) -> Self {
        Self { seed, first: None }
    }

    /// Both ends of the range, and then an even spread. An exact 0 is too rare to be held against
    /// a program.
    pub fn all() -> impl Iterator<Item = Self> {
        let ends = [0.001, 0.999].map(|first| Self { seed: 0, first: Some(first) });
        ends.into_iter().chain((0..).map(Self::seeded))
    }

    pub fn roll(self, index: usize) -> f64 {
        let spread = f64::from(self.seed + 1) * Self::GOLDEN_RATIO + index as f64 * SQRT_2;
        self.first.filter(|_| index == 0).unwrap_or(spread.fract())
    }
}
