//! What the lock says to its player.

use crate::formats::game::Game;
use crate::formats::settings::{LockNumbers, Settings};
use crate::logic::lock::{Lock, Mode};
use crate::logic::text::counted;
use crate::ui::components::{News, Outcome};

pub fn news(lock: &Lock, game: &Game) -> News {
    let attempts = counted(lock.finished_attempts(), "attempt", "attempts");
    let (outcome, headline, detail) = if game.gave_up {
        let detail = format!("The combination was {}. You made {attempts}.", lock.combination);
        (Outcome::Lost, "Still locked", detail)
    } else if lock.is_open() {
        (Outcome::Won, "It opens!", format!("You opened {} in {attempts}.", lock.combination))
    } else {
        return News::Progress(progress(lock).unwrap_or_else(|| opening(lock, game.settings)));
    };
    News::Ending { outcome, headline: headline.to_owned(), detail }
}

fn opening(lock: &Lock, settings: Settings) -> String {
    let aim = match lock.mode {
        Mode::Exact => "Each number must be exact.",
        Mode::Stepwise | Mode::Tolerant => "Get within 3 of each number.",
    };
    match settings {
        Settings::Lock(_, LockNumbers::Shown(_)) => {
            format!("The combination is on the lock. {aim}")
        }
        _ if lock.mode == Mode::Stepwise => {
            format!("{aim} With care, {} attempts are enough.", lock.attempts_needed())
        }
        _ => format!("{aim} The lock gives no clues, so you will need luck."),
    }
}

/// `None` before the first number.
fn progress(lock: &Lock) -> Option<String> {
    let attempt = lock.attempts().next_back()?;
    let number = attempt.last()?;
    let next = lock.finished_attempts() + 1;
    Some(match (lock.shown_fit(attempt, attempt.len() - 1), lock.position()) {
        (Some(true), 0) => {
            format!("{number} fits, but the lock needs all three. On to attempt {next}.")
        }
        (Some(false), 0) => {
            format!("{number} does not fit, and the lock stays shut. On to attempt {next}.")
        }
        (None, 0) => {
            format!("The lock stays shut: at least one number is off. On to attempt {next}.")
        }
        (Some(true), _) => format!("{number} fits."),
        (Some(false), _) => format!("{number} does not fit."),
        (None, _) => format!("You entered {number}. The lock answers after the third number."),
    })
}
