//! What can be wrong with a guessing game, and how that is put to the student.

use itertools::Itertools;

use crate::check::fault::Explanation;
use crate::logic::guessing::console::{
    LOST, PROMPT, WON, losses_line, rating_line, reveal_line, round_line, wins_line,
};
use crate::logic::guessing::{Mode, ROUNDS, Rating, Reply, TRIES};
use crate::logic::number::Decimal;
use crate::logic::text::counted;

pub const PRINTS_SECRET: &str =
    "The program prints its secret. That helps with testing; take it out before you hand in.";
pub const FREE_GUESS: &str =
    "A guess outside 1 to 10, or a repeated one, may cost a try or not: the handout does not say.";
pub const THIRD_HINT: &str =
    "The third miss gets a hint here and “wrong” in the handout's sample. Both are accepted.";
pub const ONE_SECRET: &str = "All ten rounds have one secret. Unless you fixed it for a test, it is drawn outside the loop, which is a fault.";

pub const NO_BEGINNING: &str =
    "The run starts in the middle of a game. Copy it from its first line.";

pub fn other_range(line: usize, low: i64, high: i64) -> String {
    format!(
        "Line {line} speaks of a number from {low} to {high}, and the handout's secret is from 1 to 10. Mend the message, and check the range that is drawn."
    )
}

const RANGE_FROM_ZERO: &str = "a random range that starts at 0, not at 1.";
const ONE_TOO_MANY: &str = "<= where < belongs, in a loop that counts from 0.";
const ONE_TOO_FEW: &str = "< where <= belongs, in a loop that counts from 1.";

/// `has_near_hint` is set if a guess on the same side of the secret got a true hot or warm. An
/// `ImpossibleReply` is true of none of the secrets that earlier replies `left`.
pub enum GuessFault {
    WrongReply { guess: i64, secret: i64, said: Reply, due: Reply, has_near_hint: bool },
    ImpossibleReply { guess: i64, said: Reply, left: Vec<i64>, due: Vec<Reply>, fits_zero: bool },
    NoHint { guess: i64, due: Option<Reply> },
    NoReply { guess: Decimal },
    SecretOutOfRange(Decimal),
    SecretChanged { known: i64, told: i64 },
    AsksAfterWin,
    FourthTry { guesses: usize },
    EndsEarly { misses: usize },
    LossTooEarly { misses: usize },
    WrongOutcome { guess: Decimal, won: bool },
    NoFailureMessage,
    WrongRoundNumber { due: i64, said: i64 },
    EleventhRound,
    NoGuessTaken,
    TooFewRounds { played: i64 },
    WrongWins { said: i64, wins: i64, played: i64 },
    WrongLosses { wins: i64, played: i64 },
    WrongRating { said: Option<Rating>, wins: usize },
    NoRating { wins: usize, may_be_cut: bool },
}

impl From<GuessFault> for Explanation {
    fn from(fault: GuessFault) -> Self {
        match fault {
            GuessFault::WrongReply { guess, secret, said, due, has_near_hint } => {
                let distance = guess.abs_diff(secret);
                let rule = format!("The secret was {secret} and the guess {guess} is {distance} away, so the reply is “{due}”.");
                let lost_sign = matches!((Reply::hint(guess, secret), said), (Reply::Hot | Reply::Warm, Reply::Cold) | (Reply::Cold, Reply::Hot));
                Self::new(if due == Reply::Right { "A win is missed" } else { "A wrong reply" }, due, rule).because(&[
                    (due == Reply::Right, "this try is never tested for a win, or a hint is tested first."),
                    (lost_sign && !has_near_hint, "a missing absolute value. A guess may be above or below the secret."),
                    (said == Reply::Warm && distance == 3, "> where >= belongs: 3 away is already cold."),
                ])
            }
            GuessFault::ImpossibleReply { guess, said, left, due, fits_zero } => {
                let left = left.iter().join(", ");
                let rule = format!("The replies so far leave only {left} as the secret, and for none of them is {guess} “{said}”.");
                Self::new("A wrong reply", due.iter().join(" or "), rule).because(&[(fits_zero, RANGE_FROM_ZERO)])
            }
            GuessFault::NoHint { guess, due } => {
                let expected = due.map_or("hot, warm or cold".to_owned(), |due| due.to_string());
                let rule = format!("The guess {guess} missed with tries left, so it needs a hint: {expected}.");
                Self::new("A missing hint", expected, rule)
            }
            GuessFault::NoReply { guess } => {
                Self::new("A missing reply", "a reply", format!("The program ended without answering the guess {guess}."))
            }
            GuessFault::SecretOutOfRange(secret) => {
                let rule = format!("The secret is a whole number from 1 to 10, and here it is {secret}.");
                Self::new("A secret out of range", "a number from 1 to 10", rule).because(&[
                    (secret.whole() == Some(0), RANGE_FROM_ZERO),
                    (secret.whole().is_some(), "a random range that is too wide."),
                    (true, "the random number is not made a whole one."),
                ])
            }
            GuessFault::SecretChanged { known, told } => {
                let rule = format!("Earlier lines of this round show that the secret is {known}, not {told}.");
                Self::new("The secret changes", reveal_line(Mode::Classic, known), rule)
                    .because(&[(true, "the secret is drawn again, or another variable is printed.")])
            }
            GuessFault::AsksAfterWin => {
                let rule = "The round ends at the right guess, and this asks for another.";
                Self::new("Play goes on after a win", "the end of the round", rule)
                    .because(&[(true, "the loop does not stop after a win.")])
            }
            GuessFault::FourthTry { guesses } => {
                let rule = "A round has three tries, and this is a fourth.";
                Self::new("A fourth try", "the end of the round", rule).because(&[
                    (guesses > TRIES + 1, "the loop does not count the tries."),
                    (guesses == TRIES + 1, ONE_TOO_MANY),
                ])
            }
            GuessFault::EndsEarly { misses } => {
                let rule = format!("A round has three tries, and this one ends after {}.", counted(misses, "miss", "misses"));
                Self::new("Too few tries", PROMPT, rule).because(&[(misses + 1 == TRIES, ONE_TOO_FEW)])
            }
            GuessFault::LossTooEarly { misses } => {
                let misses = counted(misses, "miss", "misses");
                let rule = format!("A game is lost after three misses, and this says so after {misses}.");
                Self::new("A loss too early", "the next try", rule)
                    .because(&[(true, "the failure message is inside the loop, or tested on the wrong try.")])
            }
            GuessFault::WrongOutcome { guess, won } => {
                let (result, message) = if won { ("won", WON) } else { ("not won", LOST) };
                let rule = format!("The round was {result} with the guess {guess}, so this message does not belong here.");
                Self::new("The wrong ending", message, rule)
                    .because(&[(true, "the message is printed without testing for a win.")])
            }
            GuessFault::NoFailureMessage => {
                Self::new("No failure message", LOST, "After three misses the program writes a failure message, and this one ended without it.")
            }
            GuessFault::WrongRoundNumber { due, said } => {
                let rule = format!("The next round is number {due}, not {said}.");
                Self::new("A wrong round number", round_line(due), rule).because(&[
                    (said == due + 1, "the round counter is raised twice."),
                    (said == due - 1, "the round counter is not raised."),
                ])
            }
            GuessFault::NoGuessTaken => {
                Self::new("A round without a guess", "a guess", "Each round has three tries, and this one is over before the first.")
                    .because(&[(true, "the count of tries, or the flag for a win, is not reset for each round.")])
            }
            GuessFault::EleventhRound => {
                Self::new("An eleventh round", "the rating", "A tournament has ten rounds, and this is an eleventh.")
                    .because(&[(true, ONE_TOO_MANY)])
            }
            GuessFault::TooFewRounds { played } => {
                let rule = format!("A tournament has ten rounds, and this one ends after {played}.");
                Self::new("Too few rounds", round_line(played + 1), rule).because(&[(played + 1 == ROUNDS as i64, ONE_TOO_FEW)])
            }
            GuessFault::WrongWins { said, wins, played } => {
                let rule = format!("The rounds above make the score {wins} out of {played}.");
                Self::new("A wrong score", wins_line(wins, played), rule)
                    .because(&[(said + 1 == wins, "a win is not counted, or only after the score is printed.")])
            }
            GuessFault::WrongLosses { wins, played } => {
                let rule = format!("With {wins} won out of {played}, the rounds lost are {}.", played - wins);
                Self::new("A wrong count of losses", losses_line(played - wins, played), rule)
            }
            GuessFault::WrongRating { said, wins } => {
                let due = Rating::of(wins);
                let is_neighbours = [wins.saturating_sub(1), wins + 1].map(|wins| Some(Rating::of(wins))).contains(&said);
                Self::new("A wrong rating", rating_line(due), format!("A player with {wins} wins should be rated {due}.")).because(&[
                    (is_neighbours, "a bound that is off by one, such as < for <=."),
                    (said.is_none(), "no branch covers this number of wins."),
                ])
            }
            GuessFault::NoRating { wins, may_be_cut } => {
                Self::new("No rating", rating_line(Rating::of(wins)), "Ten rounds end with a rating, and none is printed.").because(&[
                    (may_be_cut, "no branch covers this number of wins, or the run was copied just before its end."),
                    (true, "no branch covers this number of wins."),
                ])
            }
        }
    }
}
