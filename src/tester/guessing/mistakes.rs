//! What can be wrong with a guessing game, and how that is put to the student.

use itertools::Itertools;

use super::behaviour::{Guess, MOST_EXTRA_TRIES};
use super::tournament_rules::Standing;
use crate::assignment::guessing::Guessing;
use crate::check::fault::Explanation;
use crate::logic::guessing::console::{LOST, WON, rating_line, reveal_line, wins_line};
use crate::logic::guessing::{Mode, Reply};
use crate::logic::text::{counted, shortened};
use crate::tester::play::dice::Drawn;

pub const OWN_WIN: &str =
    "The win is told in words of the program's own. They were understood by when they are printed.";
pub const OWN_HINTS: &str =
    "Some hints are in words of the program's own. They were understood by when they are printed.";
pub const OWN_RATINGS: &str = "Some ratings are in words of the program's own. They were understood by when they are printed.";
pub const SECRET_ONLY: &str =
    "A loss is told only by showing the secret. That is accepted, but a message would be clearer.";
pub const SCORE_ONLY: &str =
    "A lost round gets no message of its own, and shows only in the score. That is accepted.";
pub const GAME_OVER_ONLY: &str =
    "A loss is told only by “game over”, which a win gets too. That is accepted.";

pub enum Mistake<'a> {
    SecretOutside {
        secret: i64,
        drawn: &'a Drawn,
    },
    NeverDrawn {
        missing: &'a [i64],
        launches: usize,
    },
    NoGuessWins,
    MissWins(&'a Guess),
    Refused(&'a Guess),
    WinDenied(&'a Guess),
    WinNotTold(&'a Guess),
    /// `other` is a miss at another distance that gets the same reply.
    Hint {
        miss: &'a Guess,
        other: Option<&'a Guess>,
        is_one_sided: bool,
    },
    TooFewTries(&'a Guess),
    /// With the most tries of a round that was seen to end.
    TooManyTries {
        most: Option<usize>,
    },
    GoesOnAfterWin,
    LossTooEarly(&'a Guess),
    LossNotTold,
    WrongSecretShown(&'a Guess),
    Rounds {
        played: usize,
        goes_on: bool,
    },
    /// `None` if the secret is kept after a win and after a loss alike.
    SecretKept {
        only_after_win: Option<bool>,
    },
    Score(Standing<'a>),
    NoScore {
        wins: usize,
    },
    /// `other` is a number of wins that gets the same words for another rating, or other words for the same.
    Rating {
        wins: usize,
        other: Option<usize>,
        is_second: bool,
    },
}

impl Mistake<'_> {
    pub fn same_secret(secret: i64, rolls: bool) -> Explanation {
        let rule = format!("The secret is {secret} every time that the program starts.");
        Explanation::new("The same secret every time", "a random secret", rule).because(&[
            (rolls, "the roll is lost on its way, as when a cast to int comes before the multiplication."),
            (!rolls, "a fixed number, or a Random with a seed."),
        ])
    }

    pub fn redrawn(before: i64, after: i64) -> Explanation {
        let rule = format!("The secret was {before} before this miss, and is {after} after it.");
        Explanation::new("The secret changes during a game", format!("the secret {before}"), rule)
            .because(&[(true, "it is drawn again for each try.")])
    }
}

fn distance(guess: &Guess) -> String {
    let Guess { number, secret, .. } = guess;
    format!("The secret is {secret}, and the guess {number} is {} away", number.abs_diff(*secret))
}

impl From<(Mistake<'_>, &Guessing)> for Explanation {
    fn from((mistake, Guessing { numbers, .. }): (Mistake, &Guessing)) -> Self {
        let (range, rounds, tries) =
            (numbers.range(), numbers.rounds, counted(numbers.tries, "try", "tries"));
        let (lowest, highest) =
            (i64::from(*numbers.secrets.start()), i64::from(*numbers.secrets.end()));
        let misses = |last: &Guess| counted(last.try_index + 1, "miss", "misses");
        match mistake {
            Mistake::SecretOutside { secret, drawn } => {
                let (low, high) =
                    drawn.numbers.keys().minmax().into_option().unwrap_or((&secret, &secret));
                let (low, high) = (secret.min(*low), secret.max(*high));
                let rule = format!(
                    "The secret is a number {range}, and this program's were seen from {low} to {high}."
                );
                Self::new("A secret out of range", format!("a number {range}"), rule).because(&[(
                    low == 0 && lowest == 1,
                    "a random range starts at 0 unless 1 is added to it.",
                )])
            }
            Mistake::NeverDrawn { missing, launches } => {
                let list = shortened(&missing.iter().join(", "), 60);
                let rule = format!(
                    "In {launches} launches, with rolls from the lowest to the highest, the secret was never {list}."
                );
                Self::new("A secret that is never drawn", format!("every number {range}"), rule)
                    .because(&[(
                        missing == [highest],
                        "a random range leaves out its upper bound.",
                    )])
            }
            Mistake::NoGuessWins => Self::new(
                "A game that cannot be won",
                "a guess that wins",
                format!("With this roll, no guess {range} wins."),
            ),
            Mistake::MissWins(miss) => Self::new(
                "A wrong guess wins",
                Reply::Wrong,
                format!("{}, so it does not win.", distance(miss)),
            ),
            Mistake::Refused(Guess { number, .. }) => {
                let rule = format!(
                    "The secret can be {number}, and the program turns that guess down as it does one outside the range."
                );
                Self::new("A guess in the range is refused", "a reply to the guess", rule)
            }
            Mistake::WinDenied(Guess { number, .. }) => {
                let rule = format!(
                    "The guess {number} is right and the program says so, but it also prints this."
                );
                Self::new("A win that is also a miss", "only the winning message", rule)
                    .because(&[(true, "this message is printed without testing for a win.")])
            }
            Mistake::WinNotTold(Guess { number, try_index, .. }) => {
                let rule = format!(
                    "The secret is {number}. It is typed on try {}, and no winning message follows.",
                    try_index + 1
                );
                Self::new("A right guess is not told as a win", WON, rule)
            }
            Mistake::Hint { miss, other, is_one_sided } => {
                let due = numbers.hint(miss.number, miss.secret);
                let alike = other.map(|other| {
                    format!(
                        " A guess {} away gets the very same reply.",
                        other.number.abs_diff(other.secret)
                    )
                });
                let rule = format!(
                    "{}, so the reply is “{due}”.{}",
                    distance(miss),
                    alike.unwrap_or_default()
                );
                Self::new("A wrong or missing hint", due, rule)
                    .because(&[(is_one_sided, "only guesses on one side of the secret get the right hints. Math.abs serves both sides.")])
            }
            Mistake::TooFewTries(last) => {
                let rule =
                    format!("A round has {tries}, and this one ends after {}.", misses(last));
                Self::new("Too few tries", "another try", rule).because(&[(
                    last.round > 0,
                    "the count of tries is not set back for each round.",
                )])
            }
            Mistake::TooManyTries { most } => {
                let rule = match most.filter(|&most| most > numbers.tries) {
                    Some(most) => format!("A round has {tries}, and this program gives {most}."),
                    None if most.is_some() => {
                        format!("A round has {tries}, and here they are used up.")
                    }
                    None => format!(
                        "A round has {tries}, and this program was still asking after {}.",
                        numbers.tries + MOST_EXTRA_TRIES
                    ),
                };
                Self::new("Too many tries", "the end of the round", rule)
            }
            Mistake::GoesOnAfterWin => {
                let rule = "The round ends at the right guess, and this program asks for another.";
                Self::new("Play goes on after a win", "the end of the round", rule)
                    .because(&[(true, "nothing leaves the loop after a win, as a break would.")])
            }
            Mistake::LossTooEarly(miss) => {
                let rule = format!(
                    "A game is lost after {tries}, and this says so after {}.",
                    misses(miss)
                );
                Self::new("A loss too early", "another try", rule)
            }
            Mistake::LossNotTold => Self::new(
                "No message for a loss",
                LOST,
                "After the last miss the program tells the player of the loss, and here it does not.",
            ),
            Mistake::WrongSecretShown(Guess { secret, .. }) => {
                let rule = format!(
                    "The guess that wins this round is {secret}, and the program shows another number."
                );
                Self::new("The wrong secret is shown", reveal_line(Mode::Classic, *secret), rule)
            }
            Mistake::Rounds { played, goes_on } => {
                let (title, expected) = if played > rounds {
                    ("Too many rounds", "the rating")
                } else {
                    ("Too few rounds", "another round")
                };
                let rule = match goes_on {
                    true => format!(
                        "A tournament has {rounds} rounds, and this one still goes on after {played}."
                    ),
                    false => format!(
                        "A tournament has {rounds} rounds, and this one takes guesses in {played}."
                    ),
                };
                Self::new(title, expected, rule)
            }
            Mistake::SecretKept { only_after_win } => {
                let after = only_after_win
                    .map_or("", |is_won| if is_won { " after a win" } else { " after a loss" });
                let rule = format!("Each round{after} has the secret of the round before.");
                Self::new("One secret for several rounds", "a new secret", rule)
            }
            Mistake::Score(Standing { wins, played, .. }) => {
                let rule = format!(
                    "Of {} so far, {wins} were won and {} lost.",
                    counted(played as usize, "round", "rounds"),
                    played - wins
                );
                Self::new("A wrong score", wins_line(wins, played), rule)
            }
            Mistake::NoScore { wins } => Self::new(
                "No score at the end",
                wins_line(wins as i64, rounds as i64),
                "After the last round the program says how many were won, and here it does not.",
            ),
            Mistake::Rating { wins, other, is_second } => {
                let due = numbers.rating(wins);
                let alike = other.map(|other| match numbers.rating(other) == due {
                    true => format!(" The program says so for {other}, and something else here."),
                    false => format!(" For {other}, the program says the very same."),
                });
                let rule = format!(
                    "A player with {} is rated {due}.{}",
                    counted(wins, "win", "wins"),
                    alike.unwrap_or_default()
                );
                Self::new(
                    if is_second { "Two ratings" } else { "A wrong or missing rating" },
                    rating_line(due),
                    rule,
                )
                .because(&[(is_second, "a missing else or break, so that two branches run.")])
            }
        }
    }
}
