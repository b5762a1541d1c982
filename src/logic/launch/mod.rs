//! Launch day: read a signal, open a lock by its clues, set a course, and launch.
//!
//! A save holds only the answers, so the rolls here, their order and their ranges must never change.

pub mod calendar;
mod clues;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::num::NonZeroU8;
use std::ops::RangeInclusive;

use self::clues::Clues;
pub use self::clues::NUMBERS;
use super::cipher::key::LETTERS;
use super::cipher::{self, Key};
use super::dice::{pick, roll};
use super::guessing::{self, GuessingGame};
use super::lock::{self, Combination, Lock};
use super::rocket::Rocket;
use super::{Dice, Refusal};

/// The keys that change a text.
pub const KEYS: RangeInclusive<u16> = 1..=LETTERS as u16 - 1;
/// A key near either end would be found before the search had begun.
const SECRET_KEYS: RangeInclusive<u16> = 8..=87;
const COURSE: guessing::Rules =
    guessing::Rules { rounds: 3, ratings: [1, 2, 3], ..guessing::Rules::HANDOUT };
const ROCKET_SIZE: usize = 2;

const GREETINGS: [&str; 8] = [
    "Hello, pilot! Here is the lock.",
    "The hatch is shut. Try this:",
    "We lost the code, but we know:",
    "The cat sat on the code. Hints:",
    "Do not let the aliens read this.",
    "Fuel is in. Now for the lock:",
    "The moon is up, so get going!",
    "Eat this note once you are in.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Cipher,
    Lock,
    Guess,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Cipher, Self::Lock, Self::Guess];

    /// The most keys and attempts, and the fewest rounds won, that earn a booster.
    pub fn par(self) -> usize {
        match self {
            Self::Cipher | Self::Guess => 2,
            Self::Lock => clues::MOST_CANDIDATES,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    pub key: Key,
    pub keys_tried: Vec<Key>,
    pub lock: Lock,
    pub course: GuessingGame,
    greeting: &'static str,
    clues: Clues,
}

impl Launch {
    pub fn new(dice: Dice) -> Result<Self, Refusal> {
        let key = NonZeroU8::new(roll(dice, SECRET_KEYS)? as u8).map(Key::from).unwrap_or_default();
        let greeting = pick(dice, &GREETINGS)?;
        let (clues, combination) = Clues::draw(dice)?;
        Ok(Self {
            key,
            keys_tried: Vec::new(),
            lock: Lock::new(lock::Mode::Stepwise, combination),
            course: GuessingGame::with_rules(guessing::Mode::Tournament, COURSE, dice)?,
            greeting,
            clues,
        })
    }

    /// A line for each of the lock's numbers.
    pub fn clues(&self) -> [String; 3] {
        self.clues.lines()
    }

    pub fn message(&self) -> String {
        format!("{}\n{}", self.greeting, self.clues().join("\n"))
    }

    /// The message as it arrives.
    pub fn signal(&self) -> String {
        cipher::shift(&self.message(), &self.key, cipher::Mode::Encrypt)
    }

    /// `None` once the rocket has launched.
    pub fn stage(&self) -> Option<Stage> {
        Stage::ALL.into_iter().find(|&stage| !self.has_finished(stage))
    }

    pub fn has_finished(&self, stage: Stage) -> bool {
        match stage {
            Stage::Cipher => {
                self.keys_tried.last().is_some_and(|key| key.steps() == self.key.steps())
            }
            Stage::Lock => self.lock.is_open(),
            Stage::Guess => self.course.is_over(),
        }
    }

    pub fn answer(&mut self, typed: &str) -> Result<(), Refusal> {
        match self.stage() {
            Some(Stage::Cipher) => self.keys_tried.push(typed.parse()?),
            Some(Stage::Lock) => self.lock.answer(typed)?,
            Some(Stage::Guess) => _ = self.course.answer(typed)?,
            None => return Err(Refusal::new("The rocket has launched.")),
        }
        Ok(())
    }

    /// What is held against a stage's par.
    pub fn score(&self, stage: Stage) -> usize {
        match stage {
            Stage::Cipher => self.keys_tried.len(),
            Stage::Lock => self.lock.finished_attempts(),
            Stage::Guess => self.course.wins(),
        }
    }

    pub fn has_booster(&self, stage: Stage) -> bool {
        let is_within_par = match stage {
            Stage::Cipher | Stage::Lock => self.score(stage) <= stage.par(),
            Stage::Guess => self.score(stage) >= stage.par(),
        };
        self.has_finished(stage) && is_within_par
    }

    /// Once par is out of reach: a combination that suits the clues and every finished attempt.
    pub fn hint(&self) -> Option<Combination> {
        let finished = self.lock.finished_attempts();
        if finished < Stage::Lock.par() {
            return None;
        }
        let suits = |&combination: &Combination| {
            let other = Lock::new(self.lock.mode, combination);
            self.lock.attempts().take(finished).all(|attempt| {
                (0..attempt.len())
                    .all(|at| other.shown_fit(attempt, at) == self.lock.shown_fit(attempt, at))
            })
        };
        self.clues.combinations().find(suits)
    }

    pub fn rocket(&self) -> Rocket {
        let boosters = Stage::ALL.into_iter().filter(|&stage| self.has_booster(stage)).count();
        Rocket { size: ROCKET_SIZE, boosters }
    }

    /// The signal, and then what each program has printed so far.
    pub fn transcript(&self) -> String {
        let mut runs = vec![format!("{}\n", self.signal())];
        if self.has_finished(Stage::Cipher) {
            runs.extend([format!("{}\n", self.message()), self.lock.transcript()]);
        }
        if self.has_finished(Stage::Lock) {
            runs.push(self.course.transcript());
        }
        runs.join("\n")
    }
}
