//! The guessing game: a secret from 1 to 10, and three tries.

pub(crate) mod challenge;
pub(crate) mod coach;

use std::fmt;
use std::ops::RangeInclusive;

use super::dice::roll;
use super::number::whole_in;
use super::{Dice, Refusal};

pub(crate) const SECRETS: RangeInclusive<u16> = 1..=10;
pub(crate) const TRIES: usize = 3;
pub(crate) const ROUNDS: usize = 10;

pub(crate) const INTRO: [&str; 2] =
    ["I am thinking of a number from 1 to 10.", "You must guess what it is in three tries."];
pub(crate) const PROMPT: &str = "Enter a guess:";
pub(crate) const WON: &str = "You have won the game.";
pub(crate) const LOST: &str = "You have lost the game.";

/// Which of the three games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One round in which a miss is only `wrong`.
    Classic,
    /// One round with `hot`, `warm` and `cold`.
    Hints,
    /// Ten rounds with hints, then a rating.
    Tournament,
}

impl Mode {
    /// What a guess is told on the try with this index, from 0. The last miss gets no hint.
    pub(crate) fn reply(self, try_index: usize, guess: i64, secret: i64) -> Reply {
        match Reply::hint(guess, secret) {
            Reply::Right => Reply::Right,
            _ if self == Self::Classic || try_index + 1 >= TRIES => Reply::Wrong,
            hint => hint,
        }
    }

    pub(crate) fn rounds(self) -> usize {
        if self == Self::Tournament { ROUNDS } else { 1 }
    }
}

/// What the program says to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The guess is the secret.
    Right,
    /// 1 away.
    Hot,
    /// 2 away.
    Warm,
    /// 3 or more away.
    Cold,
    /// A miss with no hint.
    Wrong,
}

impl Reply {
    /// How near a guess is to the secret. Never [`Reply::Wrong`].
    pub fn hint(guess: i64, secret: i64) -> Self {
        match guess.abs_diff(secret) {
            0 => Self::Right,
            1 => Self::Hot,
            2 => Self::Warm,
            _ => Self::Cold,
        }
    }

    /// Whether this reply to `guess` is true of `secret`.
    pub(crate) fn allows(self, guess: i64, secret: i64) -> bool {
        if self == Self::Wrong { guess != secret } else { self == Self::hint(guess, secret) }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "RIGHT!",
            Self::Hot => "hot",
            Self::Warm => "warm",
            Self::Cold => "cold",
            Self::Wrong => "wrong",
        })
    }
}

/// A tournament's verdict on its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// Up to 7 wins.
    Amateur,
    /// 8 wins.
    Advanced,
    /// 9 wins.
    Professional,
    /// All 10.
    Hacker,
}

impl Rating {
    /// The rating for this many wins in ten rounds.
    pub fn of(wins: usize) -> Self {
        match wins {
            0..=7 => Self::Amateur,
            8 => Self::Advanced,
            9 => Self::Professional,
            _ => Self::Hacker,
        }
    }

    pub(crate) fn line(self) -> String {
        format!("Your rating: {self}.")
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Amateur => "amateur",
            Self::Advanced => "advanced",
            Self::Professional => "professional",
            Self::Hacker => "hacker",
        })
    }
}

/// One secret and the guesses at it, each with its reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub secret: u16,
    pub tries: Vec<(u16, Reply)>,
}

impl Round {
    pub fn is_won(&self) -> bool {
        matches!(self.tries.last(), Some((_, Reply::Right)))
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.tries.len() == TRIES
    }
}

/// A game of one or ten rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessingGame {
    pub(crate) mode: Mode,
    /// Every round, played or not: the secrets are drawn at the start so that they can be shared.
    pub(crate) rounds: Vec<Round>,
}

impl GuessingGame {
    /// Draws a secret for each round.
    pub fn new(mode: Mode, dice: Dice) -> Result<Self, Refusal> {
        let mut rounds = Vec::new();
        for _ in 0..mode.rounds() {
            rounds.push(Round { secret: roll(dice, SECRETS)?, tries: Vec::new() });
        }
        Ok(Self { mode, rounds })
    }

    /// Makes a guess. A refused one costs no try; a repeated one does.
    pub fn answer(&mut self, typed: &str) -> Result<Reply, Refusal> {
        let Some(round) = self.rounds.iter_mut().find(|round| !round.is_over()) else {
            return Err(Refusal::new("The game is over."));
        };
        let guess = whole_in(typed, "A guess", SECRETS)?;
        let reply = self.mode.reply(round.tries.len(), guess.into(), round.secret.into());
        round.tries.push((guess, reply));
        Ok(reply)
    }

    /// Whether every round has been won or lost.
    pub fn is_over(&self) -> bool {
        self.current().is_none()
    }

    /// The rounds won so far.
    pub fn wins(&self) -> usize {
        self.rounds.iter().filter(|round| round.is_won()).count()
    }

    /// The console run so far.
    pub fn transcript(&self) -> String {
        let tournament = self.mode == Mode::Tournament;
        let mut run = String::new();
        let mut wins = 0;
        for (number, round) in (1..).zip(&self.rounds) {
            if tournament {
                let gap = if number == 1 { "" } else { "\n" };
                run += &format!("{gap}{}\n\n", round_line(number));
            }
            run += &format!("{}\n{}\n{PROMPT}\n", INTRO[0], INTRO[1]);
            for (guess, reply) in &round.tries {
                run += &format!("{guess}\n{reply}\n");
            }
            if !round.is_over() {
                return run;
            }
            if round.is_won() {
                wins += 1;
            } else {
                run += &reveal_line(round.secret.into());
                run += if tournament { "\n" } else { ".\n" };
            }
            if tournament {
                run += &score_line("won", wins, number);
            } else {
                run += if round.is_won() { WON } else { LOST };
            }
            run += "\n";
        }
        if tournament {
            let lost = score_line("lost", ROUNDS as i64 - wins, ROUNDS as i64);
            run += &format!("{lost}\n\n{}\n", Rating::of(self.wins()).line());
        }
        run
    }

    pub(crate) fn current(&self) -> Option<&Round> {
        self.rounds.iter().find(|round| !round.is_over())
    }

    pub(crate) fn finished_rounds(&self) -> usize {
        self.rounds.iter().filter(|round| round.is_over()).count()
    }

    /// The round that the last guess went to.
    pub(crate) fn latest(&self) -> Option<&Round> {
        self.rounds.iter().rfind(|round| !round.tries.is_empty())
    }
}

pub(crate) fn round_line(number: i64) -> String {
    format!("round {number}:")
}

/// Without its full stop, which a single game prints and a tournament does not.
pub(crate) fn reveal_line(secret: i64) -> String {
    format!("The correct number was {secret}")
}

pub(crate) fn score_line(won_or_lost: &str, count: i64, rounds: i64) -> String {
    format!("You have {won_or_lost} {count} out of {rounds} rounds.")
}
