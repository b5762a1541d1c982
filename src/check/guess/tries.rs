//! A round's events, grouped by the guess that they follow.

use itertools::Itertools;

use super::says::{Event, Form, Says};
use crate::check::Line;
use crate::logic::guessing::{Mode, Reply, SECRETS, TRIES};
use crate::logic::number::Decimal;

/// A guess, and all that was said before the next one.
pub struct Try<'e, 'a> {
    /// The prompt that asked for it, or else its own line.
    pub asked_at: &'a Line,
    pub line: &'a Line,
    pub guess: Decimal,
    pub form: Form,
    pub then: &'e [Event<'a>],
}

impl<'a> Try<'_, 'a> {
    pub fn find(&self, test: fn(Says) -> bool) -> Option<&'a Line> {
        self.then.iter().find(|event| test(event.says)).map(|event| event.line)
    }

    /// What was first said of the guess. Winning or losing the game says it too.
    pub fn verdict(&self) -> Option<Reply> {
        self.then.iter().find_map(|event| match event.says {
            Says::Reply(reply) => Some(reply),
            Says::Outcome { won } => Some(if won { Reply::Right } else { Reply::Wrong }),
            _ => None,
        })
    }

    pub fn wins(&self) -> bool {
        self.verdict() == Some(Reply::Right)
            || self.find(|says| says == Says::Reply(Reply::Right)).is_some()
    }

    /// The guess, if it must cost a try.
    pub fn counted(&self) -> Option<i64> {
        let refused = self.verdict().is_none() && self.find(|says| says == Says::Refusal).is_some();
        self.guess.whole().filter(|&guess| in_range(guess) && !refused)
    }
}

pub fn in_range(number: i64) -> bool {
    u16::try_from(number).is_ok_and(|number| SECRETS.contains(&number))
}

/// What came before the first guess, and each try.
pub fn tries<'e, 'a>(events: &'e [Event<'a>]) -> (&'e [Event<'a>], Vec<Try<'e, 'a>>) {
    let mut tries = Vec::new();
    for (index, event) in events.iter().enumerate() {
        if let Says::Guess(guess, form) = event.says {
            let rest = &events[index + 1..];
            let then = &rest[..rest.iter().position(Event::is_guess).unwrap_or(rest.len())];
            let matters = |event: &&Event| !matches!(event.says, Says::Remark | Says::DebugNumber);
            let above = events[..index].iter().rfind(matters);
            let prompt = above.filter(|above| above.says == Says::Prompt);
            let asked_at = prompt.unwrap_or(event).line;
            tries.push(Try { asked_at, line: event.line, guess, form, then });
        }
    }
    (&events[..events.iter().position(Event::is_guess).unwrap_or(events.len())], tries)
}

/// Entries that were turned down without being read as a guess, such as a word.
pub fn refusals(events: &[Event]) -> usize {
    events.iter().filter(|event| event.says == Says::Refusal).count()
}

/// Every number that the program called the secret, by a win or in so many words.
pub fn named_secrets(opening: &[Event], tries: &[Try]) -> Vec<i64> {
    let opening = opening.iter().filter_map(|event| match event.says {
        Says::Secret(secret) | Says::DebugSecret(secret) => Some(secret),
        _ => None,
    });
    let played = tries.iter().take(2 * TRIES).take_while_inclusive(|attempt| !attempt.wins());
    let later = played.flat_map(|attempt| {
        let revealed = attempt.then.iter().filter_map(|event| match event.says {
            Says::Secret(secret) => Some(secret),
            _ => None,
        });
        attempt.wins().then_some(attempt.guess).into_iter().chain(revealed)
    });
    // Just outside the range, the hints are still likely to be true of it.
    let plausible = |secret: &i64| in_range(secret - 1) || in_range(secret + 1);
    opening.chain(later).filter_map(Decimal::whole).filter(plausible).collect()
}

/// A lone number that got no reply and turns out to be the secret was printed, not typed.
/// Returns whether there was one.
pub fn drop_printed_secret(tries: &mut Vec<Try>, named: &[i64]) -> bool {
    let before = tries.len();
    let last_line = tries.last().map(|last| last.line.number);
    tries.retain(|attempt| {
        let is_secret = attempt.guess.whole().is_some_and(|number| named.contains(&number));
        !(is_secret
            && attempt.form == Form::Alone
            && attempt.verdict().is_none()
            && Some(attempt.line.number) != last_line)
    });
    tries.len() < before
}

/// Of two lone numbers in a row, one may be a debug line. Just one such pair in a game with hints
/// is more likely a hint that is missing.
pub fn maybe_printed<'a>(tries: &[Try<'_, 'a>], mode: Mode) -> Option<&'a Line> {
    let is_bare_pair = |pair: &&[Try]| {
        pair[0].then.is_empty() && pair.iter().all(|attempt| attempt.form == Form::Alone)
    };
    let pairs: Vec<&[Try]> = tries.windows(2).filter(is_bare_pair).collect();
    let is_likely = mode == Mode::Classic || pairs.len() > 1 || tries.len() > TRIES;
    pairs.first().filter(|_| is_likely).map(|pair| pair[1].line)
}
