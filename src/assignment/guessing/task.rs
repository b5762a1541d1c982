//! A guessing game as it is put to a student.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Guessing;
use crate::assignment::sample::{Sample, SampleText};
use crate::assignment::starter::starter;
use crate::assignment::task::Explained;
use crate::logic::Refusal;
use crate::logic::guessing::console::{
    INTRO, LOST, PROMPT, WON, losses_line, rating_line, reveal_line, round_line, wins_line,
};
use crate::logic::guessing::{GuessingGame, Mode, Reply};
use crate::logic::text::counted;

impl Explained for Guessing {
    fn title(&self) -> &'static str {
        match self.mode {
            Mode::Classic => "Guessing game",
            Mode::Hints => "Guessing game with hints",
            Mode::Tournament => "Guessing tournament",
        }
    }

    fn summary(&self) -> String {
        let (range, tries, rounds) = (self.numbers.range(), self.tries(), self.numbers.rounds);
        let more = match self.mode {
            Mode::Classic => String::new(),
            Mode::Hints => " A miss gets a hint at how close it was.".to_owned(),
            Mode::Tournament => {
                format!(" A miss gets a hint, and after {rounds} rounds the player gets a rating.")
            }
        };
        format!(
            "Your program picks a secret number {range}, and the player has {tries} to guess it.{more}"
        )
    }

    fn steps(&self) -> Vec<String> {
        let (range, tries) = (self.numbers.range(), self.tries());
        let (right, wrong, [thinking, must_guess]) = (Reply::Right, Reply::Wrong, INTRO);
        let reveal = reveal_line(self.mode, self.sample_secret(0).into());
        let (won, lost) = match self.mode {
            Mode::Tournament => Default::default(),
            Mode::Classic | Mode::Hints => (format!(" and `{WON}`"), format!(" and `{LOST}`")),
        };
        let miss = match self.mode {
            Mode::Classic => format!("For any other guess, print `{wrong}`."),
            Mode::Hints | Mode::Tournament => self.hints_step(),
        };
        let mut steps = vec![
            format!("Pick the secret: a random whole number {range}. Use `Math.random()`."),
            format!("Print `{thinking}`, `{must_guess}` and `{PROMPT}`, each on its own line."),
            format!("Read a guess. If it is the secret, print `{right}`{won}"),
            miss,
            format!("Give the player {tries}, with a new guess for each. A right guess ends them."),
            format!(
                "If the last try misses too, print `{wrong}` for it. Then show the secret, as in `{reveal}`{lost}"
            ),
        ];
        if self.mode == Mode::Tournament {
            steps.extend(self.tournament_steps());
        }
        steps
    }

    fn sample(&self) -> Result<Vec<SampleText>, Refusal> {
        let rounds = if self.mode == Mode::Tournament { self.numbers.rounds } else { 1 };
        let mut secrets = (0..rounds).map(|round| self.sample_secret(round));
        let game = GuessingGame::new(self.mode, &mut |range| {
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
            "If no guess was right, tell the player.",
        ];
        if self.mode == Mode::Tournament {
            places.insert(0, "Write one round first, and then repeat it.");
            places.push("After the last round, print the score and the rating.");
        }
        starter("GuessingGame", &places, "")
    }
}

impl Guessing {
    fn tries(&self) -> String {
        counted(self.numbers.tries, "try", "tries")
    }

    fn hints_step(&self) -> String {
        let (hot, warm) = (usize::from(self.numbers.hot), usize::from(self.numbers.warm));
        format!(
            "For a miss, print `{}` if it is {} away from the secret, `{}` if it is {} away, and `{}` if it is further.",
            Reply::Hot,
            span(1..=hot),
            Reply::Warm,
            span(hot + 1..=warm),
            Reply::Cold
        )
    }

    fn tournament_steps(&self) -> [String; 3] {
        let (numbers, rounds) = (&self.numbers, self.numbers.rounds);
        let wins = (0..=rounds).collect_vec();
        let bands = wins.chunk_by(|&one, &next| numbers.rating(one) == numbers.rating(next));
        let mut ratings = bands.filter_map(|band| {
            let (&fewest, &most) = band.first().zip(band.last())?;
            Some(format!("`{}` for {}", numbers.rating(fewest), span(fewest..=most)))
        });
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
        let secrets = &self.numbers.secrets;
        secrets.clone().cycle().nth(secrets.len() / 2 + round).unwrap_or(*secrets.start())
    }

    /// A cold miss, a warm one and a hot one, as far as there are tries. Only the second round is lost.
    fn sample_guesses(&self, round: usize) -> Vec<u16> {
        let (numbers, secret) = (&self.numbers, self.sample_secret(round));
        let miss = |hint: Reply| {
            numbers.secrets.clone().find(|&guess| numbers.hint(guess.into(), secret.into()) == hint)
        };
        let misses = [Reply::Cold, Reply::Warm, Reply::Hot].into_iter().filter_map(miss).cycle();
        let win = (round != 1).then_some(secret);
        misses.take(numbers.tries.saturating_sub(win.iter().len())).chain(win).collect()
    }
}

/// "2" or "0 to 7".
fn span(numbers: RangeInclusive<usize>) -> String {
    [numbers.start(), numbers.end()].iter().dedup().join(" to ")
}
