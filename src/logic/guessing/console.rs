//! What the guessing game prints.

use super::reply::Rating;
use super::round::Round;
use super::rules::{Mode, Rules};

pub const PROMPT: &str = "Enter a guess:";
pub const WON: &str = "You have won the game.";
pub const LOST: &str = "You have lost the game.";

pub fn intro(rules: &Rules) -> [String; 2] {
    let tries = match rules.tries {
        Some(_) => format!("You must guess what it is in {}.", rules.tries_in_words()),
        None => "Keep guessing until you find it.".to_owned(),
    };
    [format!("I am thinking of a number {}.", rules.range()), tries]
}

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

pub fn transcript(mode: Mode, rules: &Rules, rounds: &[Round]) -> String {
    let tournament = mode == Mode::Tournament;
    let mut run = String::new();
    let mut wins: usize = 0;
    for (number, round) in (1..).zip(rounds) {
        if tournament {
            let gap = if number == 1 { "" } else { "\n" };
            run += &format!("{gap}{}\n\n", round_line(number));
        }
        run += &format!("{}\n{PROMPT}\n", intro(rules).join("\n"));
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
        let losses = losses_line((rules.rounds - wins) as i64, rules.rounds as i64);
        run += &format!("{losses}\n\n{}\n", rating_line(rules.rating(wins)));
    }
    run
}
