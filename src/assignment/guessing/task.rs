//! A guessing game as it is put to a student.

use std::iter;

use itertools::Itertools;

use super::Guessing;
use crate::assignment::sample::{Sample, SampleText};
use crate::assignment::starter::starter;
use crate::assignment::task::Explained;
use crate::logic::Refusal;
use crate::logic::guessing::console::{
    LOST, PROMPT, WON, intro, losses_line, rating_line, reveal_line, round_line, wins_line,
};
use crate::logic::guessing::{GuessingGame, Hints, Mode, Reply, Response};
use crate::logic::text::listed;

impl Explained for Guessing {
    fn title(&self) -> &'static str {
        match self.mode {
            Mode::Classic => "Guessing game",
            Mode::Hints => "Guessing game with hints",
            Mode::Tournament => "Guessing tournament",
        }
    }

    fn numbers(&self) -> Vec<String> {
        let numbers = &self.numbers;
        let mut words = vec![format!("secrets {}", numbers.range()), numbers.tries_in_words()];
        if self.mode != Mode::Classic {
            words.extend(match numbers.hints {
                Hints::HotCold { hot, warm } => {
                    vec![format!("hot within {hot}"), format!("warm within {warm}")]
                }
                Hints::HigherLower => vec!["higher or lower".to_owned()],
            });
        }
        if self.mode == Mode::Tournament {
            let [advanced, professional, hacker] = numbers.ratings;
            words.push(format!("{} rounds", numbers.rounds));
            words.push(format!("ratings at {advanced}, {professional} and {hacker} wins"));
        }
        words
    }

    fn summary(&self) -> String {
        let (range, tries, rounds) =
            (self.numbers.range(), self.numbers.tries_in_words(), self.numbers.rounds);
        let hint = match self.numbers.hints {
            _ if !self.has_hints() => "",
            Hints::HotCold { .. } => " A miss gets a hint at how close it was.",
            Hints::HigherLower => " A miss is told whether it was too high or too low.",
        };
        let rating = match self.mode {
            Mode::Tournament => format!(" After {rounds} rounds, the player gets a rating."),
            Mode::Classic | Mode::Hints => String::new(),
        };
        format!(
            "Your program picks a secret number {range}, and the player has {tries} to guess it.{hint}{rating}"
        )
    }

    fn steps(&self) -> Vec<String> {
        let (range, tries) = (self.numbers.range(), self.numbers.tries_in_words());
        let (right, wrong, [thinking, must_guess]) =
            (Reply::Right, Reply::Wrong, intro(&self.numbers));
        let reveal = reveal_line(self.mode, self.sample_secret(0).into());
        let (won, lost) = match self.mode {
            Mode::Tournament => Default::default(),
            Mode::Classic | Mode::Hints => (format!(" and `{WON}`"), format!(" and `{LOST}`")),
        };
        let mut steps = vec![
            format!("Pick the secret: a random whole number {range}. Use `Math.random()`."),
            format!("Print three lines. First `{thinking}` Then `{must_guess}` Then `{PROMPT}`"),
            format!("Read a guess. If it is the secret, print `{right}`{won}"),
            if self.has_hints() {
                self.hints_step()
            } else {
                format!("For any other guess, print `{wrong}`.")
            },
        ];
        if !self.numbers.is_used_up(1) {
            steps.push(format!(
                "Give the player {tries}, with a new guess for each. A right guess ends them."
            ));
        }
        if self.numbers.tries.is_some() {
            steps.push(format!(
                "A miss on the last try gets `{wrong}`. After it, show the secret, as in `{reveal}`{lost}"
            ));
        }
        if self.mode == Mode::Tournament {
            steps.extend(self.tournament_steps());
        }
        steps
    }

    fn sample(&self) -> Result<Vec<SampleText>, Refusal> {
        let rounds = self.numbers.rounds_of(self.mode);
        let mut secrets = (0..rounds).map(|round| self.sample_secret(round));
        let game = GuessingGame::with_rules(self.mode, self.numbers, &mut |range| {
            Ok(secrets.next().unwrap_or(*range.start()))
        })?;
        let guesses = (0..rounds).flat_map(|round| self.sample_guesses(round));
        let mut sample =
            Sample::played(game, guesses, GuessingGame::answer, GuessingGame::transcript)?;
        // One round that is won and one that is lost show all that the others would.
        sample.leave_out(&round_line(3), &round_line(rounds as i64));
        Ok(sample.texts())
    }

    fn starter(&self) -> String {
        let mut places = vec![
            "Pick the secret number.",
            "Print the opening lines.",
            "Read the guesses, and answer each one.",
        ];
        places.extend(self.numbers.tries.map(|_| "If no guess was right, tell the player."));
        if self.mode == Mode::Tournament {
            places.insert(0, "Write one round first, and then repeat it.");
            places.push("After the last round, print the score and the rating.");
        }
        starter("GuessingGame", &places, "")
    }
}

impl Guessing {
    fn hints_step(&self) -> String {
        let hint = |hint: Response| format!("`{hint}` for {}", self.numbers.guess_that_gets(hint));
        let hints = self.numbers.possible_hints().into_iter().map(hint).collect_vec();
        format!("For a miss, print {}.", listed(&hints))
    }

    fn tournament_steps(&self) -> [String; 3] {
        let (numbers, rounds) = (&self.numbers, self.numbers.rounds);
        let mut ratings = numbers
            .rating_bands()
            .into_iter()
            .map(|(rating, wins)| format!("`{rating}` for {wins}"));
        [
            format!(
                "That is one round. Play {rounds}, each with a new secret and under a heading such as `{}`",
                round_line(1)
            ),
            format!(
                "Count the wins. After each round, print a line such as `{}` After the last, add one such as `{}`",
                wins_line(1, 2),
                losses_line(1, rounds as i64)
            ),
            format!(
                "End with a line such as `{}` It goes by the number of wins: {}.",
                rating_line(numbers.rating(0)),
                ratings.join(", ")
            ),
        ]
    }

    /// The middle of the range at first, and another number in each later round.
    fn sample_secret(&self, round: usize) -> u16 {
        let secrets = self.numbers.secrets();
        secrets.clone().cycle().nth(secrets.len() / 2 + round).unwrap_or(*secrets.start())
    }

    /// Some misses, as far as there are tries, and then the secret. Only the second round is lost.
    fn sample_guesses(&self, round: usize) -> Vec<u16> {
        let secret = self.sample_secret(round);
        let misses = self.sample_misses(secret).into_iter();
        match self.numbers.tries {
            Some(tries) if round == 1 && misses.len() >= tries => misses.take(tries).collect(),
            Some(tries) if round == 1 => self.near_misses(secret, tries),
            tries => misses.take(tries.unwrap_or(usize::MAX) - 1).chain([secret]).collect(),
        }
    }

    /// A timid player's, from the farthest to the nearest. None comes twice while there are others.
    fn near_misses(&self, secret: u16, tries: usize) -> Vec<u16> {
        let misses = self.numbers.secrets().filter(|&guess| guess != secret);
        let nearest = misses.sorted_by_key(|guess| guess.abs_diff(secret)).take(tries);
        nearest.rev().cycle().take(tries).collect()
    }

    /// They close in on the secret.
    fn sample_misses(&self, secret: u16) -> Vec<u16> {
        let numbers = &self.numbers;
        if numbers.hints == Hints::HigherLower {
            // A secret in the very middle would be found at once.
            let (mut low, mut high) = (numbers.lowest, numbers.highest);
            let first = Some(low.midpoint(high)).filter(|&middle| middle != secret).unwrap_or(high);
            let halve = |&miss: &u16| {
                (low, high) = if miss < secret { (miss + 1, high) } else { (low, miss - 1) };
                Some(low.midpoint(high)).filter(|&middle| middle != secret)
            };
            return iter::successors(Some(first), halve).collect();
        }
        let miss = |hint: Response| {
            numbers.secrets().find(|&guess| numbers.hint(guess.into(), secret.into()) == hint)
        };
        numbers.possible_hints().into_iter().rev().filter_map(miss).collect()
    }
}
