//! What the handout asks of a guessing game.

use crate::check::Exercise;
use crate::marking::report::Rule;

pub const RANGE: Rule = Rule::new("Range", "The secret can be any of 1 to 10, and nothing else");
pub const RANDOM: Rule = Rule::new("Random", "The secret is drawn anew at each launch");
pub const WIN: Rule = Rule::new("Win", "The right guess wins on any try, and no other guess does");
pub const HINTS: Rule = Rule::new("Hints", "A miss is hot, warm or cold by its distance");
pub const TRIES: Rule = Rule::new("Tries", "There are three tries, and a win ends them");
pub const LOSS: Rule = Rule::new("Loss", "Three misses are told as a loss");
pub const ROUNDS: Rule = Rule::new("Rounds", "There are ten rounds");
pub const NEW_SECRET: Rule = Rule::new("New secret", "Each round has a new secret");
pub const SCORE: Rule = Rule::new("Score", "The rounds won and lost are counted rightly");
pub const RATING: Rule = Rule::new("Rating", "Every number of wins from 0 to 10 gets its rating");
pub const ENDS: Rule = Rule::new("Ends", "The program never crashes or hangs, and it exits");

pub fn rules(exercise: Exercise) -> Vec<Rule> {
    match exercise {
        Exercise::GuessClassic => vec![RANGE, RANDOM, WIN, TRIES, LOSS, ENDS],
        Exercise::GuessHints => vec![RANGE, RANDOM, WIN, HINTS, TRIES, LOSS, ENDS],
        _ => vec![RANGE, RANDOM, WIN, HINTS, TRIES, LOSS, ROUNDS, NEW_SECRET, SCORE, RATING, ENDS],
    }
}
