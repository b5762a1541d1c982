//! Which game is played, and how. Each setting has its own address and its own save.

use std::str::FromStr;

use super::challenge::{LockCode, TournamentCode};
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
    Challenge(LockCode),
}

impl Settings {
    pub fn is_challenge(self) -> bool {
        self.after_playing() != self
    }

    /// What to play next. Whoever has finished a challenge knows its secrets, so random ones follow.
    pub fn after_playing(self) -> Self {
        match self {
            Self::GuessChallenge(_) => Self::Guess(guessing::Mode::Tournament),
            Self::Lock(mode, LockNumbers::Challenge(_)) => Self::Lock(mode, LockNumbers::Mystery),
            _ => self,
        }
    }

    /// The other settings with the same hidden numbers: a lock's challenge in the other modes.
    pub fn same_secrets(self) -> Vec<Self> {
        let Self::Lock(mode, numbers @ LockNumbers::Challenge(_)) = self else { return Vec::new() };
        let other_modes = lock::Mode::NAMES.iter().filter(|&&(_, other)| other != mode);
        other_modes.map(|&(_, other)| Self::Lock(other, numbers)).collect()
    }
}

/// A combination, or the word `mystery`.
impl FromStr for LockNumbers {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        if names::is_mystery(typed) { Ok(Self::Mystery) } else { typed.parse().map(Self::Shown) }
    }
}
