//! What a line of a guessing game can say.

use crate::check::event;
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
    /// Words that might mean anything, a hint included.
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

impl Event<'_> {
    pub fn is_guess(&self) -> bool {
        matches!(self.says, Says::Guess(..))
    }

    pub fn is_hint(&self) -> bool {
        matches!(self.says, Says::Reply(reply) if reply.is_hint())
    }
}
