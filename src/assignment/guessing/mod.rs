//! What is asked of a guessing game.

pub mod parameters;
mod task;

use super::{Asked, Rule};
use crate::logic::guessing::coach::Coach;
use crate::logic::guessing::{Hints, Mode, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guessing {
    pub mode: Mode,
    pub numbers: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessRule {
    Range,
    Random,
    Win,
    Hints,
    Tries,
    Loss,
    Rounds,
    NewSecret,
    Score,
    Rating,
    Ends,
}

impl Guessing {
    pub fn has_hints(&self) -> bool {
        self.numbers.has_hints(self.mode)
    }

    /// A warning, where good play still loses some rounds.
    pub fn luck(&self) -> Option<String> {
        let coach = Coach { mode: self.mode, rules: self.numbers };
        let (wins, secrets) = (coach.wins(), self.numbers.secrets().len());
        let (verdict, player) = if coach.is_perfect() {
            ("does not", "A perfect player")
        } else {
            ("may not", "Careful play")
        };
        let enough = coach
            .tries_by_halving()
            .map(|tries| format!(" With {tries} tries, halving finds them all."));
        (wins < secrets).then(|| format!(
            "Skill alone {verdict} always win this version. {player} finds only {wins} of the {secrets} secrets in {}.{}",
            self.numbers.tries_in_words(),
            enough.unwrap_or_default()
        ))
    }
}

impl Asked for Guessing {
    type Rule = GuessRule;

    fn rules(&self) -> Vec<GuessRule> {
        use GuessRule::*;
        let all = [Range, Random, Win, Hints, Tries, Loss, Rounds, NewSecret, Score, Rating, Ends];
        let applies = |rule: &GuessRule| match rule {
            Hints => self.has_hints(),
            Loss => self.numbers.tries.is_some(),
            Rounds | NewSecret | Score | Rating => self.mode == Mode::Tournament,
            Range | Random | Win | Tries | Ends => true,
        };
        all.into_iter().filter(applies).collect()
    }

    fn name(rule: GuessRule) -> (&'static str, &'static str) {
        use GuessRule::*;
        match rule {
            Range => ("range", "Range"),
            Random => ("random", "Random"),
            Win => ("win", "Win"),
            Hints => ("hints", "Hints"),
            Tries => ("tries", "Tries"),
            Loss => ("loss", "Loss"),
            Rounds => ("rounds", "Rounds"),
            NewSecret => ("new-secret", "New secret"),
            Score => ("score", "Score"),
            Rating => ("rating", "Rating"),
            Ends => ("ends", "Ends"),
        }
    }

    fn explain(&self, rule: GuessRule) -> (String, &'static str) {
        use GuessRule::*;
        let (range, tries, rounds) =
            (self.numbers.range(), self.numbers.tries_in_words(), self.numbers.rounds);
        match rule {
            Range => (
                format!("The secret can be any number {range}, and nothing else"),
                "`Math.random()` gives a decimal from 0 up to, but never, 1. Stretch it by how many secrets there can be, cut off the decimals, and move it up to start at the lowest.",
            ),
            Random => (
                "The secret is drawn at random, once for each game".to_owned(),
                "Draw the secret before the first guess and keep it in a variable, so that every try is compared with the same number.",
            ),
            Win => (
                "The right guess wins on any try, and no other guess does".to_owned(),
                "Read a whole number with the `Scanner`, and compare it with the secret. Print the winning words only when the two are equal.",
            ),
            Hints if self.numbers.hints == self::Hints::HigherLower => (
                "A miss is told whether it is too high or too low".to_owned(),
                "Compare the guess with the secret twice: is it greater, or is it less? The words are about the guess, so a guess above the secret is too high.",
            ),
            Hints => (
                "A miss is hot, warm or cold by its distance".to_owned(),
                "Work out how far the guess is from the secret, whether it is above or below: `Math.abs` helps. Then choose exactly one of the three words by that distance.",
            ),
            Tries => (
                match self.numbers.tries {
                    Some(1) => format!("The player has {tries}"),
                    _ => format!("The player has {tries}, and a win ends them"),
                },
                match self.numbers.tries {
                    Some(1) => "Read a single guess, answer it, and go on to the end of the game.",
                    Some(_) => {
                        "Put both the reading and the answering of a guess inside a loop that counts the tries. A right guess must leave that loop early."
                    }
                    None => {
                        "Put both the reading and the answering of a guess inside a loop that goes on for as long as the guess is not the secret."
                    }
                },
            ),
            Loss => (
                "The last miss is told as a loss".to_owned(),
                "Remember whether a guess was right. Once the tries are over, print the secret and the losing words only if none was.",
            ),
            Rounds => (
                format!("There are {rounds} rounds"),
                "Put the whole game inside a second loop that counts the rounds. The tries start again in each.",
            ),
            NewSecret => (
                "Each round has a new secret".to_owned(),
                "Draw the secret inside the loop over the rounds, but outside the loop over the tries.",
            ),
            Score => (
                "The rounds won and lost are counted rightly".to_owned(),
                "Start a counter before the first round, and add to it at each win. The rounds lost are all the others.",
            ),
            Rating => (
                format!("Every number of wins from 0 to {rounds} gets its rating"),
                "After the last round, choose exactly one rating by the number of wins. Check the numbers at which one rating turns into the next.",
            ),
            Ends => Rule::ends(),
        }
    }
}
