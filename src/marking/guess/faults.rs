//! The faults of a guessing game that only many runs can show.

use itertools::Itertools;

use crate::check::fault::Explanation;
use crate::logic::guessing::Reply;
use crate::logic::guessing::console::{WON, wins_line};

pub enum GameFault<'a> {
    NeverDrawn { missing: &'a [i64], launches: usize },
    NoGuessWins,
    SameEachLaunch { secret: i64, rolls: bool },
    SameEachRound { after: &'static str },
    SeveralWin(&'a [i64]),
    NoWinMessage,
    NoScore { wins: i64 },
}

impl From<GameFault<'_>> for Explanation {
    fn from(fault: GameFault) -> Self {
        match fault {
            GameFault::NeverDrawn { missing, launches } => {
                let list = missing.iter().join(", ");
                let rule = format!(
                    "In {launches} launches, with rolls from the lowest to the highest, the secret was never {list}."
                );
                Self::new("A secret that is never drawn", "every number from 1 to 10", rule)
                    .because(&[
                        (missing == [10], "the upper bound of a random range is left out of it."),
                        (true, "a random range that is too narrow, or starts in the wrong place."),
                    ])
            }
            GameFault::NoGuessWins => Self::new(
                "A game that cannot be won",
                "a secret from 1 to 10",
                "With this roll, no guess from 1 to 10 wins.",
            )
            .because(&[(true, "the secret is outside 1 to 10, or is not a whole number.")]),
            GameFault::SameEachLaunch { secret, rolls } => {
                let rule = format!("The secret is {secret} every time that the program starts.");
                Self::new("The same secret every time", "a random secret", rule).because(&[
                    (
                        rolls,
                        "the cast to int comes before the multiplication, and makes every roll 0.",
                    ),
                    (true, "a fixed number, or a Random with a seed."),
                ])
            }
            GameFault::SameEachRound { after } => {
                let rule =
                    format!("The round after {after} always has the secret of the round before.");
                Self::new("One secret for several rounds", "a new secret", rule)
                    .because(&[(true, "the secret is not drawn at the start of each round.")])
            }
            GameFault::SeveralWin(guesses) => {
                let rule = format!(
                    "With one and the same secret, each of {} wins.",
                    guesses.iter().join(", ")
                );
                Self::new("A wrong guess wins", Reply::Wrong, rule)
                    .because(&[(true, "the test for a win is not ==.")])
            }
            GameFault::NoWinMessage => Self::new(
                "No winning message",
                WON,
                "The right guess gets a winning message, and here it gets none.",
            ),
            GameFault::NoScore { wins } => Self::new(
                "No score",
                wins_line(wins, 10),
                "After ten rounds the program says how many were won.",
            ),
        }
    }
}
