//! What the guessing game and its coach say to the player.

use itertools::Itertools;

use crate::formats::settings::Settings;
use crate::logic::guessing::coach::{self, Advice};
use crate::logic::guessing::{GuessingGame, Mode, ROUNDS, Rating, Round};
use crate::logic::text::counted;
use crate::ui::catalogue::SITE_NAME;
use crate::ui::components::{News, Outcome};

pub fn news(game: &GuessingGame, settings: Settings) -> News {
    let Some(round) = game.latest() else {
        let opening = match settings.is_challenge() {
            true => "You have the same ten secrets as your friend. Tap a number, or type one.",
            false => "Find the secret in three tries. Tap a number, or type one.",
        };
        return News::Progress(opening.to_owned());
    };
    let mut detail = last_guess(round).unwrap_or_default();
    let (outcome, headline) = match game.rating() {
        Some(rating) => {
            let outcome = if rating == Rating::Amateur { Outcome::Finished } else { Outcome::Won };
            detail = format!("Your rating: {rating}. The last secret was {}.", round.secret);
            (outcome, format!("You won {} of {ROUNDS}", game.wins()))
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

fn last_guess(round: &Round) -> Option<String> {
    let &(guess, reply) = round.tries.last()?;
    let left = counted(round.tries_left(), "try", "tries");
    Some(match reply.distance() {
        _ if round.is_won() => format!(
            "Yes, it was {guess}! You needed {}.",
            counted(round.tries.len(), "try", "tries")
        ),
        _ if round.is_over() => format!("{guess} is wrong. The secret was {}.", round.secret),
        Some(distance) => {
            format!("{guess} is {reply}: {distance} from the secret. You have {left} left.")
        }
        None => format!("{guess} is {reply}. You have {left} left."),
    })
}

/// A finished tournament in two lines that give no secret away.
pub fn result_to_share(game: &GuessingGame) -> Option<String> {
    let rating = game.rating()?;
    let marks: String =
        game.rounds.iter().map(|round| if round.is_won() { '✅' } else { '❌' }).collect();
    Some(format!("{SITE_NAME}: {}/{ROUNDS}, {rating}\n{marks}\n", game.wins()))
}

pub fn coaching(game: &GuessingGame) -> String {
    let Some(round) = game.latest() else {
        let wins = coach::best_wins(game.mode);
        return format!("Any number is possible. A perfect player wins {wins} rounds in 10.");
    };
    if !round.is_over() {
        return format!(
            "The secret can still be: {}.",
            coach::possible(&round.tries).iter().join(", ")
        );
    }
    match coach::review(game.mode, round) {
        None => "You could not have played that round any better.".to_owned(),
        Some(Advice { try_number, guess, better, possible: 1, .. }) => {
            format!(
                "By try {try_number}, the secret could only be {better}, and you guessed {guess}."
            )
        }
        Some(Advice { try_number, guess, better, possible, guess_wins, better_wins }) => format!(
            "{better} would have been a better guess on try {try_number}. It leads to a win for {better_wins} of the {possible} possible secrets, and {guess} for only {guess_wins}."
        ),
    }
}
