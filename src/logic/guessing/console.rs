//! What the guessing game prints.

use super::round::Round;
use super::rules::{Mode, ROUNDS, Rating};

pub const INTRO: [&str; 2] =
    ["I am thinking of a number from 1 to 10.", "You must guess what it is in three tries."];
pub const PROMPT: &str = "Enter a guess:";
pub const WON: &str = "You have won the game.";
pub const LOST: &str = "You have lost the game.";

pub fn round_line(number: i64) -> String {
    format!("round {number}:")
}

/// A single game ends this line with a full stop, and a tournament does not.
pub fn reveal_line(mode: Mode, secret: i64) -> String {
    let stop = if mode == Mode::Tournament { "" } else { "." };
    format!("The correct number was {secret}{stop}")
}

pub fn wins_line(wins: i64, rounds: i64) -> String {
    format!("You have won {wins} out of {rounds} rounds.")
}

pub fn losses_line(losses: i64, rounds: i64) -> String {
    format!("You have lost {losses} out of {rounds} rounds.")
}

pub fn rating_line(rating: Rating) -> String {
    format!("Your rating: {rating}.")
}

pub fn transcript(mode: Mode, rounds: &[Round]) -> String {
    let tournament = mode == Mode::Tournament;
    let mut run = String::new();
    let mut wins: usize = 0;
    for (number, round) in (1..).zip(rounds) {
        if tournament {
            let gap = if number == 1 { "" } else { "\n" };
            run += &format!("{gap}{}\n\n", round_line(number));
        }
        run += &format!("{}\n{PROMPT}\n", INTRO.join("\n"));
        for (guess, reply) in &round.tries {
            run += &format!("{guess}\n{reply}\n");
        }
        if !round.is_over() {
            return run;
        }
        if round.is_won() {
            wins += 1;
        } else {
            run += &format!("{}\n", reveal_line(mode, round.secret.into()));
        }
        if tournament {
            run += &wins_line(wins as i64, number);
        } else {
            run += if round.is_won() { WON } else { LOST };
        }
        run += "\n";
    }
    if tournament {
        let losses = losses_line((ROUNDS - wins) as i64, ROUNDS as i64);
        run += &format!("{losses}\n\n{}\n", rating_line(Rating::of(wins)));
    }
    run
}
