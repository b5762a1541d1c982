//! The replies to a guess, and the ratings of a tournament.

use std::fmt;
use std::ops::RangeInclusive;

pub const SECRETS: RangeInclusive<u16> = Rules::HANDOUT.secrets;
pub const TRIES: usize = Rules::HANDOUT.tries;
pub const ROUNDS: usize = Rules::HANDOUT.rounds;

/// The numbers of a guessing game.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub secrets: RangeInclusive<u16>,
    pub tries: usize,
    /// The greatest distances that are hot and warm.
    pub hot: u16,
    pub warm: u16,
    pub rounds: usize,
    /// The fewest wins for advanced, professional and hacker.
    pub ratings: [usize; 3],
}

#[doc(hidden)]
impl Rules {
    pub const HANDOUT: Self =
        Self { secrets: 1..=10, tries: 3, hot: 1, warm: 2, rounds: 10, ratings: [8, 9, 10] };

    pub fn hint(&self, guess: i64, secret: i64) -> Reply {
        match guess.abs_diff(secret) {
            0 => Reply::Right,
            distance if distance <= self.hot.into() => Reply::Hot,
            distance if distance <= self.warm.into() => Reply::Warm,
            _ => Reply::Cold,
        }
    }

    pub fn rating(&self, wins: usize) -> Rating {
        let higher = [Rating::Advanced, Rating::Professional, Rating::Hacker];
        let reached = higher.into_iter().zip(self.ratings).rfind(|&(_, fewest)| wins >= fewest);
        reached.map_or(Rating::Amateur, |(rating, _)| rating)
    }

    /// As in "from 1 to 10".
    pub fn range(&self) -> String {
        format!("from {} to {}", self.secrets.start(), self.secrets.end())
    }
}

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
        Rules::HANDOUT.hint(guess, secret)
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
        Rules::HANDOUT.rating(wins)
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
