//! Which game is played, and how. Each setting has its own address and its own save.

use std::str::FromStr;

use super::challenge::TournamentCode;
use super::names::{self, Named};
use crate::logic::lock::Combination;
use crate::logic::{Refusal, escape_room, guessing, lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settings {
    EscapeRoom(escape_room::Mode),
    Lock(lock::Mode, LockNumbers),
    Guess(guessing::Mode),
    /// A tournament with the secrets that someone sent.
    GuessChallenge(TournamentCode),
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
    pub fn is_challenge(self) -> bool {
        self.after_playing() != self
    }

    pub fn shows_numbers(self) -> bool {
        matches!(self, Self::Lock(_, LockNumbers::Shown(_)))
    }

    /// What to play next. Whoever has finished a challenge knows its secrets, so random ones follow.
    pub fn after_playing(self) -> Self {
        match self {
            Self::GuessChallenge(_) => Self::Guess(guessing::Mode::Tournament),
            Self::Lock(mode, LockNumbers::Challenge(_) | LockNumbers::OldChallenge(_)) => {
                Self::Lock(mode, LockNumbers::Mystery)
            }
            _ => self,
        }
    }

    /// The same game in each of its modes. A tournament's challenge has only one.
    fn in_every_mode(self) -> Vec<Self> {
        match self {
            Self::EscapeRoom(_) => escape_room::Mode::all().map(Self::EscapeRoom).collect(),
            Self::Lock(_, numbers) => {
                lock::Mode::all().map(|mode| Self::Lock(mode, numbers)).collect()
            }
            Self::Guess(_) => guessing::Mode::all().map(Self::Guess).collect(),
            Self::GuessChallenge(_) => vec![self],
        }
    }

    /// Every challenge that has the same secrets as this one, this one included.
    pub fn with_same_secrets(self) -> Vec<Self> {
        match self {
            Self::Lock(
                mode,
                LockNumbers::Challenge(numbers) | LockNumbers::OldChallenge(numbers),
            ) => [LockNumbers::Challenge(numbers), LockNumbers::OldChallenge(numbers)]
                .into_iter()
                .flat_map(|numbers| Self::Lock(mode, numbers).in_every_mode())
                .collect(),
            _ => vec![self],
        }
    }

    /// The games that are a click or two away on the same page, this one included.
    pub fn related(self) -> Vec<Self> {
        let with_random_secrets = match self {
            Self::Lock(mode, _) => Self::Lock(mode, LockNumbers::Mystery),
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
