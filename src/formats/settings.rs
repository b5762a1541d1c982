//! Which game is played, and how. Each setting has its own address and its own save.

use std::str::FromStr;

use chrono::NaiveDate;

use super::challenge::TournamentCode;
use super::names::{self, Named};
use crate::assignment::Work;
use crate::assignment::escape_room::EscapeRoom;
use crate::assignment::guessing::Guessing;
use crate::assignment::lock::Lock;
use crate::check::Exercise;
use crate::logic::lock::Combination;
use crate::logic::{Refusal, escape_room, guessing, lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settings {
    EscapeRoom(escape_room::Mode, escape_room::Rules),
    Lock(lock::Mode, LockNumbers, lock::Rules),
    Guess(guessing::Mode, guessing::Rules),
    /// A tournament with the secrets that someone sent.
    GuessChallenge(TournamentCode),
    /// Launch day. Without a date it is a practice launch.
    Launch(Option<NaiveDate>),
}

/// Where a lock's combination comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockNumbers {
    /// Printed on the lock.
    Shown(Combination),
    /// Rolled anew for each game.
    Mystery,
    /// Sent by someone, and hidden.
    Challenge(Combination),
    /// The same, in a link of version 1. It keeps its own address, under which it is saved.
    OldChallenge(Combination),
}

impl Settings {
    /// The program that plays this game, if one program does.
    pub fn work(self) -> Option<Work> {
        Some(match self {
            Self::EscapeRoom(_, numbers) => EscapeRoom { numbers }.into(),
            Self::Lock(mode, _, numbers) => {
                Lock { is_exact: mode == lock::Mode::Exact, numbers, required: None }.into()
            }
            Self::Guess(mode, numbers) => Guessing { mode, numbers }.into(),
            Self::GuessChallenge(_) => self.after_playing().work()?,
            Self::Launch(_) => return None,
        })
    }

    pub fn exercise(self) -> Option<Exercise> {
        self.work().map(|work| work.exercise())
    }

    /// Whether it has a teacher's numbers, and not its handout's.
    pub fn is_version(self) -> bool {
        self.work().is_some_and(|work| !work.parameters().is_empty())
    }

    /// The handout's game in the same mode.
    pub fn as_handout(self) -> Self {
        match self {
            Self::EscapeRoom(mode, _) => Self::EscapeRoom(mode, escape_room::Rules::HANDOUT),
            Self::Lock(mode, numbers, _) => Self::Lock(mode, numbers, lock::Rules::HANDOUT),
            Self::Guess(mode, _) => Self::Guess(mode, guessing::Rules::HANDOUT),
            Self::GuessChallenge(_) => self.after_playing().as_handout(),
            Self::Launch(_) => self,
        }
    }

    pub fn is_challenge(self) -> bool {
        !matches!(self, Self::Launch(_)) && self.after_playing() != self
    }

    pub fn shows_numbers(self) -> bool {
        matches!(self, Self::Lock(_, LockNumbers::Shown(_), _))
    }

    /// What to play next. Whoever has finished a challenge knows its secrets, so random ones follow.
    pub fn after_playing(self) -> Self {
        match self {
            Self::GuessChallenge(code) => Self::Guess(guessing::Mode::Tournament, code.rules),
            Self::Lock(mode, LockNumbers::Challenge(_) | LockNumbers::OldChallenge(_), rules) => {
                Self::Lock(mode, LockNumbers::Mystery, rules)
            }
            Self::Launch(_) => Self::Launch(None),
            _ => self,
        }
    }

    /// The same game in each of its modes. A tournament's challenge has only one.
    fn in_every_mode(self) -> Vec<Self> {
        let mut modes: Vec<Self> = match self {
            Self::EscapeRoom(_, rules) => {
                escape_room::Mode::all().map(|mode| Self::EscapeRoom(mode, rules)).collect()
            }
            Self::Lock(_, numbers, rules) => {
                lock::Mode::all().map(|mode| Self::Lock(mode, numbers, rules)).collect()
            }
            Self::Guess(_, rules) => {
                guessing::Mode::all().map(|mode| Self::Guess(mode, rules)).collect()
            }
            Self::GuessChallenge(_) | Self::Launch(_) => vec![self],
        };
        // A version's numbers may fit no other exercise.
        modes.retain(|other| !self.is_version() || other.exercise() == self.exercise());
        modes
    }

    /// Every challenge that has the same secrets as this one, this one included.
    pub fn with_same_secrets(self) -> Vec<Self> {
        match self {
            Self::Lock(
                mode,
                LockNumbers::Challenge(numbers) | LockNumbers::OldChallenge(numbers),
                rules,
            ) => [LockNumbers::Challenge(numbers), LockNumbers::OldChallenge(numbers)]
                .into_iter()
                .flat_map(|numbers| Self::Lock(mode, numbers, rules).in_every_mode())
                .collect(),
            _ => vec![self],
        }
    }

    /// The games that are a click or two away on the same page, this one included.
    pub fn related(self) -> Vec<Self> {
        let with_random_secrets = match self {
            Self::Lock(mode, _, rules) => Self::Lock(mode, LockNumbers::Mystery, rules),
            _ => self.after_playing(),
        };
        [self.in_every_mode(), with_random_secrets.in_every_mode()].concat()
    }
}

/// A combination, or the word `mystery`.
impl FromStr for LockNumbers {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        if names::is_mystery(typed) { Ok(Self::Mystery) } else { typed.parse().map(Self::Shown) }
    }
}
