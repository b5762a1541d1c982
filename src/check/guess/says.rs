//! What a line of a guessing game can say.

use super::vocabulary::{FILLERS, SIGNS};
use crate::check::vocabulary::{Phrases, Table};
use crate::check::{event, reading};
use crate::logic::guessing::{Rating, Reply};
use crate::logic::number::Decimal;

pub type Event<'a> = event::Event<'a, Says>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Says {
    RoundNumber(i64),
    Intro,
    /// The numbers between which the program says that its secret lies.
    Range(i64, i64),
    Prompt,
    Guess(Decimal, Form),
    Reply(Reply),
    /// The program turned an entry down.
    Refusal,
    /// The secret, revealed at the end of a round.
    Secret(Decimal),
    /// The secret in a debug line, which may stand before the round that it is about.
    DebugSecret(Decimal),
    /// A number of its own that was printed, not typed.
    DebugNumber,
    Outcome {
        won: bool,
    },
    Wins {
        wins: i64,
        out_of: Option<i64>,
    },
    Losses(i64),
    /// `None` where the program says that there is no rating.
    Rating(Option<Rating>),
    PlayAgain,
    /// Something understood that no rule is about, such as the tries left.
    Remark,
    /// The line is not plain, so whatever else it seems to say may be misread.
    Unknown,
}

/// How a number stands on its line, which tells how surely it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Alone,
    /// `Enter a guess: 4`
    AfterRequest,
    /// `Guess: 4`, which may also count the tries.
    AfterMark,
    /// `Guess 4`
    AfterWord,
}

impl Says {
    /// Whether a rule could be held against it.
    pub fn is_claim(self) -> bool {
        use Says::*;
        matches!(self, Reply(_) | Outcome { .. } | Secret(_) | DebugSecret(_) | RoundNumber(_))
            || matches!(self, Wins { .. } | Losses(_) | Rating(_))
    }
}

impl Event<'_> {
    pub fn is_guess(&self) -> bool {
        matches!(self.says, Says::Guess(..))
    }

    pub fn is_hint(&self) -> bool {
        matches!(self.says, Says::Reply(reply) if reply.is_hint())
    }
}

/// What one phrase of a line means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Reply(Reply),
    Outcome { won: bool },
    Secret,
    Wins,
    Losses,
    Rating(Option<Rating>),
    RoundNumber,
    Prompt,
    Remark,
    // The rest only suggest a result: even a win may use up the tries.
    Cheer,
    Pity,
    Retry,
    Reveal,
    Score,
    TriesUsed,
}

impl reading::Sign for Sign {
    const PHRASES: Table<Self> = SIGNS;
    const FILLERS: Phrases = FILLERS;
    const REMARK: Self = Self::Remark;

    fn is_claim(self) -> bool {
        !matches!(self, Self::Prompt | Self::Remark | Self::Retry)
    }

    fn contradicts(self, other: Self) -> bool {
        let is_win = |sign| matches!(sign, Self::Reply(Reply::Right) | Self::Outcome { won: true });
        match (self, other) {
            (_, Self::Reply(_) | Self::Outcome { .. }) if is_win(self) => !is_win(other),
            (Self::Reply(one), Self::Reply(two)) => one.is_hint() && two.is_hint() && one != two,
            (Self::Cheer, Self::Reply(Reply::Wrong) | Self::Outcome { won: false }) => true,
            (Self::Rating(one), Self::Rating(two)) => one != two,
            _ => false,
        }
    }
}
