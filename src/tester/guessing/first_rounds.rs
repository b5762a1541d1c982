//! Plays the first round of a game in many ways.

use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::drive::Game;
use super::guess::{Guess, next_miss};
use crate::java::Site;
use crate::logic::guessing::{Hints, Response};
use crate::tester::play::dice::Drawn;
use crate::tester::play::{Line, Turn};

/// Of a wide range, this many secrets are played, spread from its one end to the other.
const MOST_SECRETS: usize = 12;
/// All secrets but one are tried in every way on only this many tries.
const EARLY_TRIES: usize = 3;

#[derive(Default)]
pub struct FirstRounds {
    pub guesses: Vec<Guess>,
    /// A miss after which the secret was another, with the new one.
    pub redrawn: Option<(Guess, i64)>,
    /// A first guess in the range that was turned down, with the line that says so.
    pub refused: Option<(Guess, Line)>,
    /// The misses of one secret that have been followed up: the next read, the try and the hint.
    followed: Vec<(Option<Site>, usize, Option<Response>)>,
    /// Whether this secret is the one that is followed after each hint, and through all tries.
    is_thorough: bool,
}

impl FirstRounds {
    pub fn play(game: &Game, secrets: &Drawn) -> Self {
        let (inside, outside): (Vec<_>, Vec<_>) =
            secrets.numbers.iter().partition(|&(secret, _)| game.range().contains(secret));
        let rounds = if inside.is_empty() { outside } else { inside };
        let count = rounds.len().min(MOST_SECRETS);
        let mut played = Self::default();
        for index in 0..count {
            let (&secret, start) = rounds[index * (rounds.len() - 1) / (count - 1).max(1)];
            // Programs branch on the hint, and one secret is enough to take every branch.
            played.is_thorough = index == count / 2;
            played.followed.clear();
            played.explore(game, start, secret, &[]);
            if played.is_thorough && played.redrawn.is_none() {
                played.guesses.extend(Guess::only_misses(game, start, secret));
            }
        }
        played
    }

    /// Tries the telling guesses, on this try and the later ones.
    fn explore(&mut self, game: &Game, prompt: &Rc<Turn>, secret: i64, earlier: &[i64]) {
        let last_try = game.tries_to_test();
        let last_try = if self.is_thorough { last_try } else { last_try.min(EARLY_TRIES) };
        for number in telling_guesses(game, secret, earlier) {
            let guess = Guess::play(game, prompt, secret, number, earlier.len() + 1);
            if let Some(line) = game.refusal(&guess.turn).cloned() {
                // A later guess may be turned down because earlier ones have ruled it out.
                if earlier.is_empty() && game.range().contains(&number) {
                    self.refused.get_or_insert((guess, line));
                }
                continue;
            }
            match self.follow_up(game, &guess) {
                Some(next) if guess.tries <= last_try => {
                    let secret = self.secret_after(game, &guess, &next);
                    self.explore(game, &next, secret, &[earlier, &[number]].concat());
                    self.guesses.push(guess);
                }
                Some(_) if game.numbers.tries.is_some() && self.redrawn.is_none() => {
                    self.guesses.extend(guess.play_on(game, iter::empty()));
                }
                _ => self.guesses.push(guess),
            }
        }
    }

    /// The prompt after a miss, unless a miss like it has been followed up.
    fn follow_up(&mut self, game: &Game, guess: &Guess) -> Option<Rc<Turn>> {
        let next = guess.next_try().filter(|_| !guess.is_hit())?;
        let hint = self.is_thorough.then(|| game.numbers.hint(guess.number, guess.secret));
        let way = (next.site.clone(), guess.tries, hint);
        if self.followed.contains(&way) {
            return None;
        }
        self.followed.push(way);
        Some(Rc::clone(next))
    }

    fn secret_after(&mut self, game: &Game, miss: &Guess, next: &Rc<Turn>) -> i64 {
        let has_drawn = next.since(&miss.turn).iter().any(|turn| !turn.rolls.is_empty());
        let secret = has_drawn.then(|| game.finder.at(next)).flatten().unwrap_or(miss.secret);
        if secret != miss.secret {
            self.redrawn.get_or_insert((miss.clone(), secret));
        }
        secret
    }
}

/// The secret, the ends of the range, and the guesses around each point at which the hint changes.
fn telling_guesses(game: &Game, secret: i64, earlier: &[i64]) -> Vec<i64> {
    let distances = match game.numbers.hints {
        Hints::HotCold { hot, warm } => vec![1, hot, hot + 1, warm, warm + 1, warm + 2],
        Hints::HigherLower => vec![1, 2],
    };
    let distances = distances.into_iter().map(i64::from);
    let offsets = distances.clone().rev().map(|distance| -distance).chain([0]).chain(distances);
    let (range, near) = (game.range(), offsets.map(|offset| secret.saturating_add(offset)));
    let mut guesses = [*range.start(), *range.end()].into_iter().chain(near).unique().collect_vec();
    guesses.retain(|guess| *guess == secret || range.contains(guess) && !earlier.contains(guess));
    if guesses == [secret] {
        guesses.extend(next_miss(game, secret, earlier));
    }
    guesses
}
