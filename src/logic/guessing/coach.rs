//! Good play, for any version of the game.
//!
//! The coach makes the guess that splits the possible secrets most evenly. Without hints, and with
//! higher or lower, that is the best there is. With hot and cold it need not be, so near the end of
//! a round the coach tries every line of play instead.

use std::cmp::Ordering;
use std::iter;

use itertools::Itertools;

use super::reply::{Reply, Response};
use super::round::Round;
use super::rules::{Hints, Mode, Rules};

/// Every line of play is tried for this many secrets and tries, which covers the handout's game.
const FEW_SECRETS: usize = 10;
const FEW_TRIES: usize = 3;

#[derive(Clone, Copy)]
pub struct Coach {
    pub mode: Mode,
    pub rules: Rules,
}

/// A guess that could have been bettered.
#[derive(Debug, PartialEq, Eq)]
pub struct Advice {
    /// From 1.
    pub try_number: usize,
    pub guess: u16,
    pub better: u16,
    /// The secrets that were possible at the time, and how many of them each guess could win.
    pub possible: usize,
    pub guess_wins: usize,
    pub better_wins: usize,
}

impl Coach {
    /// The secrets that fit every response so far, in order.
    pub fn possible(&self, tries: &[(u16, Response)]) -> Vec<u16> {
        let fits = |&secret: &u16| {
            tries.iter().all(|&(guess, said)| self.rules.allows(said, guess.into(), secret.into()))
        };
        self.rules.secrets().filter(fits).collect()
    }

    /// How many of the secrets the coach would win.
    pub fn wins(&self) -> usize {
        let secrets = self.possible(&[]);
        self.rules.tries.map_or(secrets.len(), |tries| self.best_guess(tries, &secrets).1)
    }

    /// Whether nobody could win more than the coach, from the first guess on.
    pub fn is_perfect(&self) -> bool {
        self.rules.tries.is_none_or(|tries| self.is_exact(tries, self.rules.secrets().len()))
    }

    /// The tries that halving needs at most, where the hints allow it.
    pub fn tries_by_halving(&self) -> Option<usize> {
        let can_halve = self.mode != Mode::Classic && self.rules.hints == Hints::HigherLower;
        can_halve.then(|| self.rules.secrets().len().max(1).ilog2() as usize + 1)
    }

    /// The first guess of a round that is known to have given up some chance of winning.
    pub fn review(&self, round: &Round) -> Option<Advice> {
        let most = self.rules.tries?;
        round.tries.iter().enumerate().find_map(|(index, &(guess, _))| {
            let (left, secrets) = (most - index, self.possible(&round.tries[..index]));
            if !self.is_exact(left, secrets.len()) {
                return None;
            }
            let guess_wins = self.wins_after(left, &secrets, guess);
            let (better, better_wins) = self.best_guess(left, &secrets);
            (better_wins > guess_wins).then_some(Advice {
                try_number: index + 1,
                guess,
                better,
                possible: secrets.len(),
                guess_wins,
                better_wins,
            })
        })
    }

    fn has_distances(&self) -> bool {
        self.mode != Mode::Classic && self.rules.hints != Hints::HigherLower
    }

    fn is_exact(&self, tries_left: usize, secrets: usize) -> bool {
        !self.has_distances() || secrets <= FEW_SECRETS && tries_left <= FEW_TRIES
    }

    /// If possible one that may be right, and how many of `secrets` it goes on to win.
    pub fn best_guess(&self, tries_left: usize, secrets: &[u16]) -> (u16, usize) {
        let first = secrets.first().copied().unwrap_or_default();
        if tries_left >= secrets.len() || tries_left <= 1 {
            return (first, secrets.len().min(tries_left));
        }
        let mut guesses = self.useful_guesses(secrets);
        if !self.has_distances() || !self.is_exact(tries_left, secrets.len()) {
            let unevenness = |&guess: &u16| -> usize {
                self.misses(secrets, guess)
                    .iter()
                    .map(|[below, above]| (below.len() + above.len()).pow(2))
                    .sum()
            };
            guesses = guesses.into_iter().min_by_key(unevenness).into_iter().collect();
        }
        let scored =
            guesses.into_iter().map(|guess| (guess, self.wins_after(tries_left, secrets, guess)));
        let until_perfect = scored.take_while_inclusive(|&(_, wins)| wins < secrets.len());
        until_perfect.fold((first, 0), |best, next| if next.1 > best.1 { next } else { best })
    }

    /// The secrets, and then the numbers at which some secret's hint changes. Any other guess
    /// splits the secrets as one of these does.
    fn useful_guesses(&self, secrets: &[u16]) -> Vec<u16> {
        let mut others = Vec::new();
        if let (true, Hints::HotCold { hot, warm }) = (self.has_distances(), self.rules.hints) {
            let around = |(secret, gap): (&u16, u16)| [secret.saturating_sub(gap), secret + gap];
            let near = secrets.iter().cartesian_product([1, hot, hot + 1, warm, warm + 1]);
            let in_range = near
                .flat_map(around)
                .map(|guess| guess.clamp(self.rules.lowest, self.rules.highest));
            others.extend(
                in_range
                    .filter(|guess| secrets.binary_search(guess).is_err())
                    .sorted_unstable()
                    .dedup(),
            );
        }
        [secrets, &others].concat()
    }

    fn wins_after(&self, tries_left: usize, secrets: &[u16], guess: u16) -> usize {
        let misses = self.misses(secrets, guess).into_iter();
        let later = misses.map(|left| self.best_guess(tries_left - 1, &left.concat()).1);
        usize::from(secrets.contains(&guess)) + later.sum::<usize>()
    }

    /// For each hint that the guess can get, the secrets below it and above it that would give that.
    fn misses<'s>(&self, secrets: &'s [u16], guess: u16) -> Vec<[&'s [u16]; 2]> {
        let response = |secret: u16| match self.mode {
            Mode::Classic => Response::from(Reply::Wrong),
            _ => self.rules.hint(guess.into(), secret.into()),
        };
        // On one side of the guess, the secrets with the same hint lie together.
        let mut rest = secrets;
        let stretches = iter::from_fn(|| {
            let key = |secret: u16| (secret.cmp(&guess), response(secret));
            let (side, said) = key(*rest.first()?);
            let length = rest.partition_point(|&secret| key(secret) == (side, said));
            Some((side, said, rest.split_off(..length)?))
        });
        let mut misses: Vec<(Response, [&[u16]; 2])> = Vec::new();
        for (side, said, stretch) in stretches.filter(|&(side, ..)| side != Ordering::Equal) {
            match misses.iter_mut().find(|(other, _)| *other == said) {
                Some((_, [_, above])) => *above = stretch,
                None if side == Ordering::Less => misses.push((said, [stretch, &[]])),
                None => misses.push((said, [&[], stretch])),
            }
        }
        misses.into_iter().map(|(_, sides)| sides).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::guessing::GuessingGame;

    const HANDOUT: Coach = Coach { mode: Mode::Hints, rules: Rules::HANDOUT };

    fn coach(highest: u16, tries: usize, hints: Hints) -> Coach {
        Coach { rules: Rules { highest, tries: Some(tries), hints, ..Rules::HANDOUT }, ..HANDOUT }
    }

    fn play(coach: &Coach, secret: u16, mut next: impl FnMut(&Round) -> u16) -> Round {
        let mut game =
            GuessingGame::with_rules(coach.mode, coach.rules, &mut |_| Ok(secret)).unwrap();
        while let Some(guess) = game.current().map(&mut next) {
            game.answer(&guess.to_string()).unwrap();
        }
        game.rounds.remove(0)
    }

    fn play_best(coach: &Coach, secret: u16) -> Round {
        play(coach, secret, |round| {
            coach.best_guess(round.tries_left.unwrap(), &coach.possible(&round.tries)).0
        })
    }

    /// Tries every guess at every point.
    fn most_wins(coach: &Coach, used: usize, secrets: &[u16]) -> usize {
        if secrets.is_empty() || coach.rules.is_used_up(used) {
            return 0;
        }
        let wins = |guess: u16| {
            let misses = secrets.iter().copied().filter(|&secret| secret != guess);
            let said = |&secret: &u16| {
                coach.rules.response(coach.mode, used, guess.into(), secret.into()).to_string()
            };
            let later = misses
                .into_group_map_by(said)
                .into_values()
                .map(|left| most_wins(coach, used + 1, &left));
            usize::from(secrets.contains(&guess)) + later.sum::<usize>()
        };
        coach.rules.secrets().map(wins).max().unwrap()
    }

    #[test]
    fn best_play_wins_nine_secrets_with_hints_and_three_without() {
        assert_eq!((HANDOUT.wins(), Coach { mode: Mode::Classic, ..HANDOUT }.wins()), (9, 3));
    }

    #[test]
    fn the_coach_wins_what_it_says_and_gets_no_advice() {
        let distances = |hot, warm| Hints::HotCold { hot, warm };
        for coach in [
            HANDOUT,
            coach(100, 6, Hints::HigherLower),
            coach(60, 4, distances(3, 11)),
            coach(40, 7, distances(1, 2)),
        ] {
            let rounds =
                coach.rules.secrets().map(|secret| play_best(&coach, secret)).collect_vec();
            assert_eq!(rounds.iter().filter(|round| round.is_won()).count(), coach.wins());
            assert!(rounds.iter().all(|round| coach.review(round).is_none()));
        }
    }

    #[test]
    fn where_the_coach_is_called_perfect_no_line_of_play_wins_more() {
        let distances =
            (1..=4).tuple_combinations().map(|(hot, warm)| Hints::HotCold { hot, warm });
        for (hints, highest, tries) in
            itertools::iproduct!(distances.chain([Hints::HigherLower]), 2..=10, 1..=3)
        {
            let coach = coach(highest, tries, hints);
            assert!(coach.is_perfect());
            assert_eq!(
                coach.wins(),
                most_wins(&coach, 0, &coach.possible(&[])),
                "{:?}",
                coach.rules
            );
        }
    }

    #[test]
    fn halving_finds_a_thousand_secrets_in_ten_tries() {
        let wins = [9, 10].map(|tries| coach(1000, tries, Hints::HigherLower).wins());
        assert_eq!(wins, [511, 1000]);
        assert_eq!(coach(1000, 3, Hints::HigherLower).tries_by_halving(), Some(10));
    }

    #[test]
    fn a_guess_that_was_ruled_out_is_pointed_out() {
        let advice =
            HANDOUT.review(&play(&HANDOUT, 5, |round| [4, 3, 9][round.tries.len()])).unwrap();
        assert_eq!((advice.try_number, advice.better, advice.possible), (3, 5, 1));
        assert_eq!((advice.guess_wins, advice.better_wins), (0, 1));
    }
}
