//! What the game says of a guess, and of a tournament.

use std::fmt;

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

/// What any version of the game says to a guess.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Plain(Reply),
    TooHigh,
    TooLow,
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

impl Reply {
    pub(crate) fn is_hint(self) -> bool {
        matches!(self, Self::Hot | Self::Warm | Self::Cold)
    }
}

impl Response {
    /// In the handout's terms, where too high and too low are only wrong.
    pub fn reply(self) -> Reply {
        if let Self::Plain(reply) = self { reply } else { Reply::Wrong }
    }
}

#[doc(hidden)]
impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self::Plain(reply)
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

impl fmt::Display for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(reply) => reply.fmt(f),
            Self::TooHigh => f.write_str("too high"),
            Self::TooLow => f.write_str("too low"),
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
