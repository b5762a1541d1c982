//! The exercises that a run can be judged as.

use std::fmt;

use crate::logic::{guessing, lock};

/// What a run claims to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Exercise {
    /// The escape room.
    EscapeRoom,
    /// The lock that wants each number exactly.
    LockExact,
    /// Either lock that allows ±3.
    LockTolerant,
    /// The guessing game without hints.
    GuessClassic,
    /// The guessing game with hints.
    GuessHints,
    /// Ten rounds of it.
    GuessTournament,
    /// The rocket, the cipher or both.
    RocketCipher,
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::EscapeRoom => "Escape room",
            Self::LockExact => "Lock, exact",
            Self::LockTolerant => "Lock, within ±3",
            Self::GuessClassic => "Guessing, classic",
            Self::GuessHints => "Guessing, with hints",
            Self::GuessTournament => "Guessing, tournament",
            Self::RocketCipher => "Rocket and cipher",
        })
    }
}

/// The exercises that are read in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Escape,
    RocketCipher,
    Lock,
    Guess,
}

impl Exercise {
    pub(crate) fn of_lock(mode: lock::Mode) -> Self {
        if mode == lock::Mode::Exact { Self::LockExact } else { Self::LockTolerant }
    }

    pub(crate) fn of_guess(mode: guessing::Mode) -> Self {
        match mode {
            guessing::Mode::Classic => Self::GuessClassic,
            guessing::Mode::Hints => Self::GuessHints,
            guessing::Mode::Tournament => Self::GuessTournament,
        }
    }

    /// For one of the guessing games.
    pub(crate) fn guess_mode(self) -> guessing::Mode {
        match self {
            Self::GuessClassic => guessing::Mode::Classic,
            Self::GuessHints => guessing::Mode::Hints,
            _ => guessing::Mode::Tournament,
        }
    }

    pub(crate) fn family(self) -> Family {
        match self {
            Self::EscapeRoom => Family::Escape,
            Self::RocketCipher => Family::RocketCipher,
            Self::LockExact | Self::LockTolerant => Family::Lock,
            Self::GuessClassic | Self::GuessHints | Self::GuessTournament => Family::Guess,
        }
    }

    #[cfg(feature = "web")]
    pub(crate) fn is_lock(self) -> bool {
        self.family() == Family::Lock
    }
}
