//! What the lock says to its player.

use crate::formats::game::Game;
use crate::formats::settings::Settings;
use crate::logic::lock::Lock;
use crate::logic::text::{counted, counted_in_words};
use crate::ui::components::{News, Outcome};

pub fn news(lock: &Lock, game: &Game) -> News {
    let attempts = counted(lock.finished_attempts(), "attempt", "attempts");
    let (outcome, headline, detail) = if game.gave_up {
        let detail = format!("The combination was {}. You made {attempts}.", lock.combination);
        (Outcome::Lost, "Still locked", detail)
    } else if lock.is_open() {
        let detail = format!("The combination was {}. You needed {attempts}.", lock.combination);
        (Outcome::Won, "It opens!", detail)
    } else {
        return News::Progress(progress(lock).unwrap_or_else(|| opening(lock, game.settings)));
    };
    News::Ending { outcome, headline: headline.to_owned(), detail }
}

pub fn aim(lock: &Lock) -> String {
    match lock.rules.tolerance_of(lock.mode) {
        0 => "Each number must be exact.".to_owned(),
        tolerance => format!("Get within {tolerance} of each number."),
    }
}

fn opening(lock: &Lock, settings: Settings) -> String {
    let aim = aim(lock);
    match lock.attempts_needed() {
        _ if settings.shows_numbers() => {
            format!("A practice lock: its combination is written on it. {aim}")
        }
        _ if settings.is_challenge() => format!("Someone set this lock for you. {aim}"),
        Some(attempts) => {
            format!("{aim} With care, {} enough.", counted(attempts, "attempt is", "attempts are"))
        }
        None => format!("{aim} The lock gives no clues, so you will need luck."),
    }
}

/// `None` before the first number.
pub fn progress(lock: &Lock) -> Option<String> {
    let attempt = lock.attempts().next_back()?;
    let number = attempt.last()?;
    let fits: Option<Vec<bool>> =
        (0..attempt.len()).map(|at| lock.shown_fit(attempt, at)).collect();
    let again = "Try again, starting with the first.";
    Some(match (fits.as_deref(), lock.position()) {
        (Some(fits), 0) => {
            let fitting = match fits.iter().filter(|&&fits| fits).count() {
                0 => "none fits".to_owned(),
                count => counted_in_words(count, "fits", "fit"),
            };
            format!("The lock stays shut: of your three numbers, {fitting}. {again}")
        }
        (None, 0) => format!("The lock stays shut: at least one number is off. {again}"),
        (Some([.., true]), _) => format!("{number} fits."),
        (Some(_), _) => format!("{number} does not fit."),
        (None, _) => format!("You entered {number}. The lock answers after the third number."),
    })
}
