//! The random values that the tester gives a program, and which numbers it makes of them.

use std::collections::BTreeMap;
use std::rc::Rc;

use fastrand::Rng;

use super::Turn;

/// With `n × (ln n + this)` runs, one of `n` numbers is missed by chance once in 10⁹ tests.
const CERTAINTY: f64 = 21.0;
/// With this many runs for each number, one number too many shows all but certainly.
const RUNS_FOR_A_NUMBER: usize = 10;
/// Spread rolls need only outnumber the numbers. With these, a few are not in order by chance.
const SPARE_RUNS: usize = 12;
/// How near the outermost rolls are to 0 and 1.
const EDGE: f64 = 1e-6;

/// Seeded rolls, each independent of the others.
#[derive(Clone)]
pub struct Dice {
    first: Option<f64>,
    later: Rng,
}

impl Default for Dice {
    fn default() -> Self {
        Self::seeded(0)
    }
}

impl Dice {
    pub fn seeded(seed: usize) -> Self {
        Self { first: None, later: Rng::with_seed(seed as u64).fork() }
    }

    /// Dice whose first rolls rise evenly. None is exactly 0, which is too rare to be held against
    /// a program.
    pub fn spread(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| Self {
            first: Some((index as f64 + 0.5) / count as f64),
            ..Self::seeded(index)
        })
    }

    /// Its first roll makes the lowest number of any range that can be set.
    pub fn lowest() -> Self {
        Self { first: Some(EDGE), ..Self::default() }
    }

    pub fn highest() -> Self {
        Self { first: Some(1.0 - EDGE), ..Self::default() }
    }

    pub fn roll(&mut self) -> f64 {
        self.first.take().unwrap_or_else(|| self.later.f64())
    }
}

/// The numbers that a program draws, each with a run that draws it.
pub struct Drawn {
    pub numbers: BTreeMap<i64, Rc<Turn>>,
    pub runs: usize,
}

impl Drawn {
    /// Starts a program that should draw one of `count` numbers, until it has shown all of its own.
    pub fn survey(count: usize, mut start: impl FnMut(Dice) -> Option<(i64, Rc<Turn>)>) -> Self {
        let runs = count + SPARE_RUNS;
        let spread: Vec<(i64, Rc<Turn>)> = Dice::spread(runs).filter_map(&mut start).collect();
        let numbers = || spread.iter().map(|(number, _)| number);
        // A number that rises or falls with the first roll has now been all that it can be.
        let is_complete = numbers().is_sorted() || numbers().rev().is_sorted();
        let mut drawn = Self { numbers: spread.into_iter().collect(), runs };

        let most = (count as f64 * ((count as f64).ln() + CERTAINTY)) as usize;
        while !is_complete
            && drawn.runs < most
            && (drawn.runs < RUNS_FOR_A_NUMBER * count || drawn.numbers.len() < count)
        {
            drawn.numbers.extend(start(Dice::seeded(drawn.runs)));
            drawn.runs += 1;
        }
        drawn
    }
}
