//! What the guessing game and its coach say to the player.

use itertools::Itertools;

use super::number_line::MOST_BUTTONS;
use super::wide_line::stretches;
use crate::formats::settings::Settings;
use crate::logic::guessing::coach::{Advice, Coach};
use crate::logic::guessing::{GuessingGame, Hints, Mode, Rating, Round, Rules};
use crate::logic::text::{counted, in_words, span};
use crate::ui::catalogue::SITE_NAME;
use crate::ui::components::{News, Outcome};

/// After so many stretches of possible secrets, the coach only counts them.
const MOST_STRETCHES: usize = 6;

pub fn lead(game: &GuessingGame, settings: Settings) -> String {
    let rules = &game.rules;
    let (range, tries, rounds) = (rules.range(), rules.tries_in_words(), in_words(rules.rounds));
    let hint = match rules.hints {
        Hints::HotCold { .. } => "how close you are",
        Hints::HigherLower => "which way to go",
    };
    match game.mode {
        _ if settings.is_challenge() => {
            format!("A challenge: the same {rounds} secrets that your friend had.")
        }
        Mode::Hints if rules.has_hints(game.mode) => {
            format!("A secret {range} and {tries}. Each miss tells you {hint}.")
        }
        Mode::Classic | Mode::Hints => format!("A secret {range}, {tries} and no hints."),
        Mode::Tournament => {
            format!("Play {rounds} rounds, and get a rating. How many can you win?")
        }
    }
}

pub fn news(game: &GuessingGame, settings: Settings) -> News {
    let Some(round) = game.latest() else {
        let aim = match game.rules.tries {
            _ if settings.is_challenge() => {
                format!("You have the same {} secrets as your friend.", in_words(game.rules.rounds))
            }
            Some(_) => format!("Find the secret in {}.", game.rules.tries_in_words()),
            None => "Find the secret in as few tries as you can.".to_owned(),
        };
        let way = if game.rules.secrets().len() <= MOST_BUTTONS { "Tap" } else { "Slide to" };
        return News::Progress(format!("{aim} {way} a number, or type one."));
    };
    let mut detail = last_guess(game, round).unwrap_or_default();
    let (outcome, headline) = match game.rating() {
        Some(rating) => {
            let outcome = if rating == Rating::Amateur || game.wins() == 0 {
                Outcome::Finished
            } else {
                Outcome::Won
            };
            detail = format!("Your rating: {rating}. The last secret was {}.", round.secret);
            (outcome, format!("You won {} of {}", game.wins(), game.rounds.len()))
        }
        None if !round.is_over() => return News::Progress(detail),
        None if game.mode == Mode::Tournament => {
            let next = game.finished_rounds() + 1;
            return News::Progress(format!("{detail} Round {next} has a new secret."));
        }
        None if round.is_won() => (Outcome::Won, "You win!".to_owned()),
        None => (Outcome::Lost, "Out of tries".to_owned()),
    };
    News::Ending { outcome, headline, detail }
}

pub fn last_guess(game: &GuessingGame, round: &Round) -> Option<String> {
    let &(guess, reply) = round.tries.last()?;
    let left =
        round.tries_left.map(|left| format!(" You have {} left.", counted(left, "try", "tries")));
    let left = left.unwrap_or_default();
    Some(match game.rules.distance(reply) {
        _ if round.is_won() => format!(
            "Yes, it was {guess}! You needed {}.",
            counted(round.tries.len(), "try", "tries")
        ),
        _ if round.is_over() => format!("{guess} is wrong. The secret was {}.", round.secret),
        Some(distance) => {
            format!("{guess} is {reply}: {distance} from the secret.{left}")
        }
        None => format!("{guess} is {reply}.{left}"),
    })
}

/// A finished tournament in two lines that give no secret away.
pub fn result_to_share(game: &GuessingGame) -> Option<String> {
    let rating = game.rating()?;
    Some(format!("{SITE_NAME}: {}/{}, {rating}\n{}\n", game.wins(), game.rounds.len(), ticks(game)))
}

/// A sign for each round, to be sent as text.
pub fn ticks(game: &GuessingGame) -> String {
    game.rounds.iter().map(|round| if round.is_won() { '✅' } else { '❌' }).collect()
}

pub fn coaching(game: &GuessingGame) -> String {
    let coach = game.coach();
    let Some(round) = game.latest() else {
        return format!("Any number is possible. {}", outlook(&coach));
    };
    if !round.is_over() {
        return format!("The secret can still be: {}.", secrets(&coach.possible(&round.tries)));
    }
    match coach.review(round) {
        None if coach.wins() == game.rules.secrets().len() => {
            format!(
                "You needed {}. {}",
                counted(round.tries.len(), "try", "tries"),
                outlook(&coach)
            )
        }
        None if coach.is_perfect() => "You could not have played that round any better.".to_owned(),
        None => outlook(&coach),
        Some(Advice { try_number, guess, better, possible: 1, .. }) => {
            format!(
                "By try {try_number}, the secret could only be {better}, and you guessed {guess}."
            )
        }
        Some(Advice { try_number, guess, better, possible, guess_wins, better_wins }) => format!(
            "{better} would have been a better guess on try {try_number}. It leads to a win for {better_wins} of the {possible} possible secrets, and your {guess} for only {guess_wins}."
        ),
    }
}

/// What good play can do in this game.
fn outlook(coach: &Coach) -> String {
    let (wins, secrets) = (coach.wins(), coach.rules.secrets().len());
    match (coach.tries_by_halving(), coach.rules.tries) {
        (Some(tries), _) if wins == secrets => {
            format!(
                "Guess the middle of what is left, and you need at most {}.",
                counted(tries, "try", "tries")
            )
        }
        (_, None) => "The best guess is the one that rules out the most numbers.".to_owned(),
        _ => {
            let player = if coach.is_perfect() { "A perfect player" } else { "The coach" };
            format!("{player} wins {} in {secrets}.", counted(wins, "round", "rounds"))
        }
    }
}

/// A few are listed, and more are given as stretches: "1 to 40, 60 to 100".
fn secrets(possible: &[u16]) -> String {
    if possible.len() <= Rules::HANDOUT.secrets().len() {
        return possible.iter().join(", ");
    }
    match stretches(possible) {
        stretches if stretches.len() > MOST_STRETCHES => {
            format!("any of {} numbers", possible.len())
        }
        stretches => stretches.into_iter().map(|(first, last)| span(first, last)).join(", "),
    }
}
