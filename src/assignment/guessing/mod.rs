//! What is asked of a guessing game.

use super::{Asked, Rule};
use crate::check::Exercise;
use crate::logic::guessing::{Mode, Rules};
use crate::logic::text::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Asked for Guessing {
    type Rule = GuessRule;

    fn exercise(&self) -> Exercise {
        Exercise::of_guess(self.mode)
    }

    fn rules(&self) -> Vec<GuessRule> {
        use GuessRule::*;
        match self.mode {
            Mode::Classic => vec![Range, Random, Win, Tries, Loss, Ends],
            Mode::Hints => vec![Range, Random, Win, Hints, Tries, Loss, Ends],
            Mode::Tournament => {
                vec![Range, Random, Win, Hints, Tries, Loss, Rounds, NewSecret, Score, Rating, Ends]
            }
        }
    }

    fn describe(&self, rule: GuessRule) -> Rule {
        let Rules { tries, rounds, .. } = self.numbers;
        let (range, tries) = (self.numbers.range(), counted(tries, "try", "tries"));
        match rule {
            GuessRule::Range => Rule::new(
                "range",
                "Range",
                format!("The secret can be any number {range}, and nothing else"),
            ),
            GuessRule::Random => {
                Rule::new("random", "Random", "The secret is drawn at random, once for each game")
            }
            GuessRule::Win => {
                Rule::new("win", "Win", "The right guess wins on any try, and no other guess does")
            }
            GuessRule::Hints => {
                Rule::new("hints", "Hints", "A miss is hot, warm or cold by its distance")
            }
            GuessRule::Tries => {
                Rule::new("tries", "Tries", format!("The player has {tries}, and a win ends them"))
            }
            GuessRule::Loss => Rule::new("loss", "Loss", "The last miss is told as a loss"),
            GuessRule::Rounds => {
                Rule::new("rounds", "Rounds", format!("There are {rounds} rounds"))
            }
            GuessRule::NewSecret => {
                Rule::new("new-secret", "New secret", "Each round has a new secret")
            }
            GuessRule::Score => {
                Rule::new("score", "Score", "The rounds won and lost are counted rightly")
            }
            GuessRule::Rating => Rule::new(
                "rating",
                "Rating",
                format!("Every number of wins from 0 to {rounds} gets its rating"),
            ),
            GuessRule::Ends => Rule::ends(),
        }
    }
}
