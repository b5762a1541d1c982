//! What can be wrong with a guessing game, and how that is put to the student.

use itertools::Itertools;

use super::guess::Guess;
use crate::check::fault::Explanation;
use crate::logic::guessing::console::{LOST, WON, rating_line, reveal_line, wins_line};
use crate::logic::guessing::{Hints, Mode, Rules};
use crate::logic::text::{counted, shortened};
use crate::tester::play::dice::Drawn;

pub const OWN_WIN: &str =
    "The win is told in words of the program's own. They were understood by when they are printed.";
pub const OWN_HINTS: &str =
    "Some hints are in words of the program's own. They were understood by when they are printed.";
pub const OWN_DIRECTIONS: &str = "Guesses that are too high get one reply, and those that are too low another. That is accepted, but only plain words such as “too high” show that the two are the right way round.";
pub const HINT_AND_WRONG: &str = "The last miss gets both a hint and “wrong”, where the handout's sample has “wrong” alone. That is accepted.";
pub const OWN_RATINGS: &str = "Some ratings are in words of the program's own. They were understood by when they are printed.";
pub const SECRET_ONLY: &str =
    "A loss is told only by showing the secret. That is accepted, but a message would be clearer.";
pub const NO_SECRET: &str = "After a loss, the program does not show the secret. The task asks for that, but it costs no points.";
pub const SCORE_ONLY: &str =
    "A lost round gets no message of its own, and shows only in the score. That is accepted.";
pub const GAME_OVER_ONLY: &str =
    "A loss is told only by “game over”, which a win gets too. That is accepted.";

pub const ONE_SIDED: &str =
    "only guesses on one side of the secret get the right hints. Math.abs serves both sides.";
pub const REVERSED: &str =
    "the two hints have changed places. A guess that is greater than the secret is too high.";
pub const OTHER_HINTS: &str = "the program gives another kind of hint than the task asks for.";

pub fn secret_outside(asked: &Rules, secret: i64, drawn: &Drawn) -> Explanation {
    let secrets = || drawn.numbers.keys().copied();
    let (low, high) = (secrets().fold(secret, i64::min), secrets().fold(secret, i64::max));
    let due = format!("a number {}", asked.range());
    let rule = format!("The secret is {due}, and this program's were seen from {low} to {high}.");
    let lacks_one = low == 0 && *asked.secrets().start() == 1;
    Explanation::new("A secret out of range", due, rule)
        .because(&[(lacks_one, "a random range starts at 0 unless 1 is added to it.")])
}

pub fn never_drawn(asked: &Rules, missing: &[i64], runs: usize) -> Explanation {
    let list = shortened(&missing.iter().join(", "), 60);
    let rule = format!(
        "In {runs} runs, with rolls from the lowest to the highest, the secret was never {list}."
    );
    let is_highest = missing == [i64::from(*asked.secrets().end())];
    Explanation::new(
        "Some numbers are never the secret",
        format!("every number {}", asked.range()),
        rule,
    )
    .because(&[(is_highest, "a random range leaves out its upper bound.")])
}

pub fn same_secret(secret: i64, rolls: bool) -> Explanation {
    let rule = format!("The secret is {secret} every time that the program starts.");
    let lost =
        "the random number has no effect, as when a cast to int comes before the multiplication.";
    Explanation::new("The same secret every time", "a random secret", rule)
        .because(&[(rolls, lost), (!rolls, "a fixed number, or a Random with a seed.")])
}

pub fn redrawn(before: i64, after: i64) -> Explanation {
    let rule = format!("The secret was {before} before this miss, and is {after} after it.");
    Explanation::new("The secret changes during a game", format!("the secret {before}"), rule)
        .because(&[(true, "it is drawn again for each try.")])
}

pub fn no_guess_wins(asked: &Rules) -> Explanation {
    let rule = format!("With this roll, no guess {} wins.", asked.range());
    Explanation::new("A game that cannot be won", "a guess that wins", rule)
}

pub fn no_guess_asked(asked: &Rules) -> Explanation {
    let rule = "With the lowest roll, the round is over before the player has guessed.";
    let cause = "the variable for the guess starts at 0, and the secret can be 0 too.";
    Explanation::new("A round without a guess", "a first guess", rule)
        .because(&[(asked.lowest == 0, cause)])
}

pub fn every_guess_wins(asked: &Rules) -> Explanation {
    let rule = format!("Only the secret should win, and here every guess {} does.", asked.range());
    let cause = "the win is printed without a test, as when a ; stands straight after if (…).";
    Explanation::new("Every guess wins", "one guess that wins", rule).because(&[(true, cause)])
}

pub fn miss_wins(miss: &Guess) -> Explanation {
    let (Guess { number, secret, .. }, distance) = (miss, miss.distance());
    let rule = format!(
        "The secret is {secret}, and the guess {number} is {distance} away, so it does not win."
    );
    Explanation::new("A wrong guess wins", "no winning message", rule)
}

pub fn refused(Guess { number, .. }: &Guess) -> Explanation {
    let rule = format!(
        "The secret can be {number}, and the program turns that guess down as it does one outside the range."
    );
    Explanation::new("A guess in the range is refused", "a reply to the guess", rule)
}

pub fn win_denied(Guess { number, .. }: &Guess, is_always: bool) -> Explanation {
    let rule =
        format!("The guess {number} is right and the program says so, but it also prints this.");
    Explanation::new("A win that is also a miss", "only the winning message", rule).because(&[(
        is_always,
        "no test keeps a win from this message, or a win does not set the variable that is tested.",
    )])
}

pub fn win_not_told(Guess { number, tries, .. }: &Guess) -> Explanation {
    let rule = format!(
        "The secret is {number}. It is typed on try {tries}, and no winning message follows."
    );
    Explanation::new("A right guess is not told as a win", WON, rule)
}

/// `alike` is a miss that should get another hint, and gets the same reply.
pub fn hint(
    asked: &Rules,
    miss: &Guess,
    alike: Option<&Guess>,
    cause: Option<&str>,
) -> Explanation {
    let place = |guess: &Guess| match asked.hints {
        Hints::HotCold { .. } => format!("{} away", guess.distance()),
        Hints::HigherLower => format!("{} it", if guess.is_above() { "above" } else { "below" }),
    };
    let (Guess { number, secret, .. }, due) = (miss, asked.hint(miss.number, miss.secret));
    let mut rule = format!(
        "The secret is {secret}, and the guess {number} is {}, so the reply is “{due}”.",
        place(miss)
    );
    if miss.turn.said().any(|line| line.text.trim().eq_ignore_ascii_case(&due.to_string())) {
        rule += " The program says so, but gives another hint too.";
    }
    if let Some(alike) = alike {
        rule += &format!(" A guess {} gets the very same reply.", place(alike));
    }
    let cause = cause.map(str::to_owned);
    Explanation { cause, ..Explanation::new("A wrong or missing hint", due, rule) }
}

pub fn too_few_tries(asked: &Rules, last: &Guess) -> Explanation {
    let rule = format!("A round has {}, and this one ends after {}.", tries(asked), misses(last));
    Explanation::new("Too few tries", "another try", rule)
        .because(&[(last.round > 0, "the count of tries is not set back for each round.")])
}

pub fn read_outside_loop() -> Explanation {
    let rule = "Each try needs a new guess, and this loop answers the same guess again.";
    Explanation::new("One guess is answered several times", "one reply, and another try", rule)
        .because(&[(true, "the guess is read before the loop, and not inside it.")])
}

/// With the `most` tries of a round that was seen to end, and the most after which one `went_on`.
pub fn too_many_tries(asked: &Rules, most: Option<usize>, went_on: Option<usize>) -> Explanation {
    let seen = match most {
        Some(most) if asked.is_used_up(most - 1) => format!("this program gives {most}"),
        Some(_) => "here they are used up".to_owned(),
        None => format!("this program was still asking after {}", went_on.unwrap_or_default()),
    };
    let rule = format!("A round has {}, and {seen}.", tries(asked));
    Explanation::new("Too many tries", "the end of the round", rule)
}

pub fn goes_on_after_win() -> Explanation {
    let rule = "The round ends at the right guess, and this program asks for another.";
    Explanation::new("Play goes on after a win", "the end of the round", rule)
        .because(&[(true, "nothing leaves the loop after a win, as a break would.")])
}

pub fn loss_too_early(asked: &Rules, miss: &Guess) -> Explanation {
    let rule =
        format!("A game is lost after {}, and this says so after {}.", tries(asked), misses(miss));
    Explanation::new("A loss too early", "another try", rule)
}

pub fn loss_not_told() -> Explanation {
    let rule =
        "After the last miss the program tells the player of the loss, and here it does not.";
    Explanation::new("No message for a loss", LOST, rule)
}

pub fn wrong_secret_shown(secret: i64) -> Explanation {
    let rule = format!(
        "The guess that wins this round is {secret}, and the program shows another number."
    );
    Explanation::new("The wrong secret is shown", reveal_line(Mode::Classic, secret), rule)
}

pub fn rounds(asked: &Rules, played: usize, is_over: bool) -> Explanation {
    let seen = if is_over { "takes guesses in" } else { "still goes on after" };
    let rule = format!("A tournament has {} rounds, and this one {seen} {played}.", asked.rounds);
    if played > asked.rounds {
        Explanation::new("Too many rounds", "the rating", rule)
    } else {
        Explanation::new("Too few rounds", "another round", rule)
    }
}

pub fn no_round_after_win(asked: &Rules, round: usize) -> Explanation {
    let rule = format!(
        "A tournament has {} rounds, and once round {round} is won, this one takes no more guesses.",
        asked.rounds
    );
    let cause = "a variable that a win sets is not set back for the next round, or a win leaves the loop over the rounds too.";
    Explanation::new("Too few rounds", "another round", rule).because(&[(true, cause)])
}

pub fn secret_kept(ever_changes: bool, after_win: bool) -> Explanation {
    let after = match (ever_changes, after_win) {
        (false, _) => "",
        (true, true) => " after a win",
        (true, false) => " after a loss",
    };
    let rule = format!("Each round{after} has the secret of the round before.");
    Explanation::new("One secret for several rounds", "a new secret", rule)
}

pub fn wrong_score(wins: i64, played: i64) -> Explanation {
    let rounds = counted(played as usize, "round", "rounds");
    let rule = format!("Of {rounds} so far, the player won {wins} and lost {}.", played - wins);
    Explanation::new("A wrong score", wins_line(wins, played), rule)
}

pub fn no_score(asked: &Rules, wins: i64) -> Explanation {
    let rule = "After the last round the program says how many were won, and here it does not.";
    Explanation::new("No score at the end", wins_line(wins, asked.rounds as i64), rule)
}

/// `other` is a number of wins that gets the same words for another rating, or other words for the same.
pub fn rating(asked: &Rules, wins: usize, other: Option<usize>, is_second: bool) -> Explanation {
    let due = asked.rating(wins);
    let comparison = match other {
        Some(other) if asked.rating(other) == due => {
            format!(" The program says so for {other}, and something else here.")
        }
        Some(other) => format!(" For {other}, the program says the very same."),
        None => String::new(),
    };
    let rule = format!(
        "A player with {} should be rated {due}.{comparison}",
        counted(wins, "win", "wins")
    );
    let title = if is_second { "Two ratings" } else { "A wrong or missing rating" };
    Explanation::new(title, rating_line(due), rule)
        .because(&[(is_second, "a missing else or break, so that two branches run.")])
}

fn tries(asked: &Rules) -> String {
    asked.tries.map_or_else(|| asked.tries_in_words(), |tries| counted(tries, "try", "tries"))
}

fn misses(last: &Guess) -> String {
    counted(last.tries, "miss", "misses")
}
