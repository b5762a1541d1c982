//! The replies to a guess, and the ratings of a tournament.

use std::fmt;
use std::ops::RangeInclusive;

pub const SECRETS: RangeInclusive<u16> = 1..=10;
pub const TRIES: usize = 3;
pub const ROUNDS: usize = 10;

/// Which of the three games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One round in which a miss is only `wrong`.
    Classic,
    /// One round with `hot`, `warm` and `cold`.
    Hints,
    /// Ten rounds with hints, then a rating.
    Tournament,
}

impl Mode {
    /// What a guess is told on the try with this index, from 0. The last miss gets no hint.
    pub(crate) fn reply(self, try_index: usize, guess: i64, secret: i64) -> Reply {
        match Reply::hint(guess, secret) {
            Reply::Right => Reply::Right,
            _ if self == Self::Classic || try_index + 1 >= TRIES => Reply::Wrong,
            hint => hint,
        }
    }

    pub(crate) fn rounds(self) -> usize {
        if self == Self::Tournament { ROUNDS } else { 1 }
    }
}

/// What the program says to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The guess is the secret.
    Right,
    /// 1 away.
    Hot,
    /// 2 away.
    Warm,
    /// 3 or more away.
    Cold,
    /// A miss with no hint.
    Wrong,
}

impl Reply {
    /// How near a guess is to the secret. Never [`Reply::Wrong`].
    pub fn hint(guess: i64, secret: i64) -> Self {
        match guess.abs_diff(secret) {
            0 => Self::Right,
            1 => Self::Hot,
            2 => Self::Warm,
            _ => Self::Cold,
        }
    }

    pub(crate) fn is_hint(self) -> bool {
        matches!(self, Self::Hot | Self::Warm | Self::Cold)
    }

    /// What a hint says of the distance to the secret.
    #[cfg(feature = "web")]
    pub(crate) fn distance(self) -> Option<&'static str> {
        match self {
            Self::Hot => Some("1 away"),
            Self::Warm => Some("2 away"),
            Self::Cold => Some("3 or more away"),
            Self::Right | Self::Wrong => None,
        }
    }

    /// Whether this reply to `guess` is true of `secret`.
    pub(crate) fn allows(self, guess: i64, secret: i64) -> bool {
        if self == Self::Wrong { guess != secret } else { self == Self::hint(guess, secret) }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "RIGHT!",
            Self::Hot => "hot",
            Self::Warm => "warm",
            Self::Cold => "cold",
            Self::Wrong => "wrong",
        })
    }
}

/// A tournament's verdict on its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// Up to 7 wins.
    Amateur,
    /// 8 wins.
    Advanced,
    /// 9 wins.
    Professional,
    /// All 10.
    Hacker,
}

impl Rating {
    /// The rating for this many wins in ten rounds.
    pub fn of(wins: usize) -> Self {
        match wins {
            0..=7 => Self::Amateur,
            8 => Self::Advanced,
            9 => Self::Professional,
            _ => Self::Hacker,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Amateur => "amateur",
            Self::Advanced => "advanced",
            Self::Professional => "professional",
            Self::Hacker => "hacker",
        })
    }
}
