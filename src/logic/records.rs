//! A player's personal records.

use super::game::{Game, Program, Settings};
use super::guessing::Mode;
use super::query::Query;

/// The stored names, in the order of [`Records::fields`].
const NAMES: [&str; 6] =
    ["rounds-won", "streak", "best-streak", "best-tournament", "best-quiz", "fewest-attempts"];

/// Each is `None` until a game that counts for it has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub rounds_won: Option<u32>,
    pub streak: Option<u32>,
    pub best_streak: Option<u32>,
    pub best_tournament: Option<u32>,
    pub best_quiz: Option<u32>,
    /// On a mystery lock: one whose combination is known opens at the first attempt.
    pub fewest_attempts: Option<u32>,
}

impl Records {
    /// Counts what the last answer of `game` achieved. Call it once for each answer taken.
    pub fn count(&mut self, game: &Game) {
        match &game.program {
            Program::EscapeRoom(room) => self.best_quiz = self.best_quiz.max(room.score()),
            Program::Lock(lock) => {
                if lock.is_open() && matches!(game.settings, Settings::Lock(_, None)) {
                    let attempts = lock.finished_attempts() as u32;
                    self.fewest_attempts =
                        Some(self.fewest_attempts.unwrap_or(attempts).min(attempts));
                }
            }
            Program::Guess(guessing) => {
                if let Some(round) = guessing.latest().filter(|round| round.is_over()) {
                    self.count_round(round.is_won());
                }
                if guessing.mode == Mode::Tournament && guessing.is_over() {
                    self.best_tournament = self.best_tournament.max(Some(guessing.wins() as u32));
                }
            }
        }
    }

    fn count_round(&mut self, won: bool) {
        let plus_win = |count: Option<u32>| count.unwrap_or(0).saturating_add(won.into());
        self.rounds_won = Some(plus_win(self.rounds_won));
        self.streak = Some(if won { plus_win(self.streak) } else { 0 });
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn save(mut self) -> String {
        let mut query = Query::to_store();
        for (name, field) in NAMES.iter().zip(self.fields()) {
            if let Some(value) = field {
                query.add(name, &value.to_string());
            }
        }
        query.encode()
    }

    pub fn open(save: &str) -> Option<Self> {
        let query = Query::from_store(save, &NAMES)?;
        let mut records = Self::default();
        for (name, field) in NAMES.iter().zip(records.fields()) {
            *field = query.get(name).map(str::parse).transpose().ok()?;
        }
        Some(records)
    }

    fn fields(&mut self) -> [&mut Option<u32>; NAMES.len()] {
        [
            &mut self.rounds_won,
            &mut self.streak,
            &mut self.best_streak,
            &mut self.best_tournament,
            &mut self.best_quiz,
            &mut self.fewest_attempts,
        ]
    }
}
