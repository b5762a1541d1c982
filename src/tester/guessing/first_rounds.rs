//! Plays the first round of a game in many ways.

use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::drive::Game;
use super::guess::Guess;
use crate::java::Site;
use crate::logic::guessing::Reply;
use crate::tester::play::dice::Drawn;
use crate::tester::play::{Line, Turn};

/// Of a wide range, this many secrets are played, spread from its one end to the other.
const MOST_SECRETS: usize = 12;

#[derive(Default)]
pub struct FirstRounds {
    pub guesses: Vec<Guess>,
    /// A miss after which the secret was another, with the new one.
    pub redrawn: Option<(Guess, i64)>,
    /// A guess in the range that was turned down, with the line that says so.
    pub refused: Option<(Guess, Line)>,
    /// The misses of one secret that have been followed up: the next read, the try and the hint.
    followed: Vec<(Option<Site>, usize, Option<Reply>)>,
    follows_each_hint: bool,
}

impl FirstRounds {
    pub fn play(game: &Game, secrets: &Drawn) -> Self {
        let (inside, outside): (Vec<_>, Vec<_>) =
            secrets.numbers.iter().partition(|(secret, _)| game.range().contains(secret));
        let rounds = if inside.is_empty() { outside } else { inside };
        let count = rounds.len().min(MOST_SECRETS);
        let mut played = Self::default();
        for index in 0..count {
            let (&secret, start) = rounds[index * (rounds.len() - 1) / (count - 1).max(1)];
            // Programs branch on the hint, and one secret is enough to take every branch.
            played.follows_each_hint = index == count / 2;
            played.followed.clear();
            played.explore(game, start, secret, &[]);
        }
        played
    }

    /// Tries the guesses around the secret and at the ends of the range, on this try and the later ones.
    fn explore(&mut self, game: &Game, prompt: &Rc<Turn>, secret: i64, earlier: &[i64]) {
        let (range, reach) = (
            game.range(),
            crate::assignment::guessing::parameters::distances(game.numbers.hints)
                .map_or(0, |[_, warm]| i64::from(warm))
                + 2,
        );
        let near = secret.saturating_sub(reach)..=secret.saturating_add(reach);
        let numbers = [*range.start(), *range.end()].into_iter().chain(near).unique();
        let is_new = |number: &i64| range.contains(number) && !earlier.contains(number);
        for number in numbers.filter(|number| *number == secret || is_new(number)) {
            let guess = Guess::play(game, prompt, secret, number, earlier.len() + 1);
            if let Some(line) = game.refusal(&guess.turn).cloned() {
                if range.contains(&number) {
                    self.refused.get_or_insert((guess, line));
                }
                continue;
            }
            match self.follow_up(game, &guess) {
                Some(next) if guess.tries <= game.numbers.tries.unwrap_or(20) => {
                    let secret = self.secret_after(game, &guess, &next);
                    self.explore(game, &next, secret, &[earlier, &[number]].concat());
                    self.guesses.push(guess);
                }
                Some(_) if self.redrawn.is_none() => {
                    self.guesses.extend(guess.play_on(game, iter::empty()));
                }
                _ => self.guesses.push(guess),
            }
        }
    }

    /// The prompt after a miss, unless a miss like it has been followed up.
    fn follow_up(&mut self, game: &Game, guess: &Guess) -> Option<Rc<Turn>> {
        let next = guess.next_try().filter(|_| !guess.is_hit())?;
        let hint =
            self.follows_each_hint.then(|| game.numbers.hint(guess.number, guess.secret).reply());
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
