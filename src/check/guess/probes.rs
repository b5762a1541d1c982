//! The rounds that test a guessing game.

use std::fmt;

use itertools::Itertools;

use super::tries::Try;
use crate::check::{Findings, Probe};
use crate::logic::guessing::console::{rating_line, reveal_line};
use crate::logic::guessing::{Mode, Rating, Reply, SECRETS, TRIES};

pub const OUT_OF_REACH: &[&str] = &[
    "That the secret is random: a new one at each start, with all ten numbers equally likely and no others.",
];

/// The secret that the probes are written for.
const SECRET: i64 = 5;

#[derive(Clone, Copy)]
pub enum Rule {
    Secret(i64),
    WinOnTry(usize),
    Loss,
    /// A guess this far above the secret.
    Hint(i64),
    Wins(usize),
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Secret(secret) => write!(f, "A secret of {secret}"),
            Self::WinOnTry(number) => write!(f, "A win on try {number}"),
            Self::Loss => f.write_str("Three misses"),
            Self::Hint(offset) => {
                let side = if offset < 0 { "below" } else { "above" };
                write!(f, "A guess {} {side} the secret", offset.abs())
            }
            Self::Wins(wins) => write!(f, "Exactly {wins} wins"),
        }
    }
}

pub fn all(mode: Mode) -> Vec<Probe> {
    let round = |rule: Rule, guesses: &[i64]| {
        let mut replies =
            guesses.iter().enumerate().map(|(index, &guess)| mode.reply(index, guess, SECRET));
        let guesses = guesses.iter().join(", ");
        let action = format!("Fix the secret at {SECRET} for a test, and guess {guesses}");
        Probe::new(rule, action, replies.join("\n"))
    };
    let mut probes: Vec<Probe> = [*SECRETS.start(), *SECRETS.end()]
        .map(i64::from)
        .map(|secret| {
            let action = "Print the secret for a test, and start the program until it comes up. If 60 starts never show it, check the random range.";
            Probe::new(Rule::Secret(secret), action, reveal_line(mode, secret))
        })
        .into();
    probes.extend(
        (1..=TRIES).map(|number| round(Rule::WinOnTry(number), &[1, 9, SECRET][TRIES - number..])),
    );
    probes.push(round(Rule::Loss, &[1, 9, 10]));
    if mode != Mode::Classic {
        probes.extend(
            [-1, 1, -2, 2, -3, 3].map(|offset| round(Rule::Hint(offset), &[SECRET + offset])),
        );
    }
    if mode == Mode::Tournament {
        probes.extend([7, 8, 9, 10].map(|wins| {
            let action = format!("Print each secret for a test, and win {wins} rounds");
            Probe::new(Rule::Wins(wins), action, rating_line(Rating::of(wins)))
        }));
    }
    probes
}

/// Goes by the guesses and the secret alone, so that a rule counts as tried even if it is broken.
pub fn tick(tries: &[Try], secret: Option<i64>, findings: &mut Findings) {
    let counted =
        || tries.iter().filter_map(|attempt| Some((attempt, attempt.counted()?))).take(TRIES);
    match counted().position(|(attempt, guess)| attempt.wins() || Some(guess) == secret) {
        Some(index) => findings.exercised(Rule::WinOnTry(index + 1)),
        None => findings.exercised_if(counted().count() == TRIES, Rule::Loss),
    }
    let Some(secret) = secret else { return };
    findings.exercised(Rule::Secret(secret));
    for (index, (attempt, guess)) in counted().enumerate() {
        // The last try needs no hint.
        let shows_hint = index + 1 < TRIES || attempt.verdict().is_some_and(Reply::is_hint);
        findings.exercised_if(shows_hint, Rule::Hint(guess - secret));
    }
}
