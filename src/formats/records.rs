//! A player's personal records.

use super::game::{Game, Program};
use super::query::Query;
use crate::logic::lock::{self, MYSTERY_NUMBERS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    RoundsWon,
    Streak,
    BestStreak,
    BestTournament,
    BestQuiz,
    FewestStepwise,
    FewestExact,
    FewestTolerant,
    /// Version 1 kept one record for all three locks. It is shown, and no longer counted.
    FewestInAnyMode,
}

/// Each record with the name that it is stored under.
const NAMES: [(Record, &str); 9] = [
    (Record::RoundsWon, "rounds-won"),
    (Record::Streak, "streak"),
    (Record::BestStreak, "best-streak"),
    (Record::BestTournament, "best-tournament"),
    (Record::BestQuiz, "best-quiz"),
    (Record::FewestStepwise, "fewest-stepwise"),
    (Record::FewestExact, "fewest-exact"),
    (Record::FewestTolerant, "fewest-tolerant"),
    (Record::FewestInAnyMode, "fewest-attempts"),
];

impl Record {
    pub fn fewest_attempts(mode: lock::Mode) -> Self {
        match mode {
            lock::Mode::Stepwise => Self::FewestStepwise,
            lock::Mode::Exact => Self::FewestExact,
            lock::Mode::Tolerant => Self::FewestTolerant,
        }
    }
}

/// A record is absent until a game that counts for it has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records([Option<u32>; NAMES.len()]);

impl Records {
    pub fn get(&self, record: Record) -> Option<u32> {
        self.0[record as usize]
    }

    fn set(&mut self, record: Record, value: u32) {
        self.0[record as usize] = Some(value);
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Counts what the last answer of `game` achieved. Call it once for each answer taken.
    pub fn count_answer(&mut self, game: &Game) {
        match &game.program {
            _ if !game.sets_records() => {}
            Program::EscapeRoom(room) => {
                if let Some(score) = room.score() {
                    self.merge(u32::max, Record::BestQuiz, score);
                }
            }
            Program::Lock(lock) => {
                if lock.is_open()
                    && !game.settings.shows_numbers()
                    && lock.range() == MYSTERY_NUMBERS
                {
                    let attempts = lock.finished_attempts() as u32;
                    self.merge(u32::min, Record::fewest_attempts(lock.mode), attempts);
                }
            }
            Program::Guess(guessing) => {
                if let Some(round) = guessing.just_finished() {
                    self.count_round(round.is_won());
                }
                if guessing.rating().is_some() {
                    self.merge(u32::max, Record::BestTournament, guessing.wins() as u32);
                }
            }
            Program::Launch(_) => {}
        }
    }

    /// Counts a game that is thrown away. Otherwise a streak could dodge every round that looks lost.
    pub fn count_abandoned(&mut self, game: &Game) {
        if let Program::Guess(guessing) = &game.program
            && game.sets_records()
            && guessing.current().is_some_and(|round| !round.tries.is_empty())
        {
            self.count_round(false);
        }
    }

    fn count_round(&mut self, won: bool) {
        let streak = if won { self.get(Record::Streak).unwrap_or(0).saturating_add(1) } else { 0 };
        self.set(Record::Streak, streak);
        self.merge(u32::max, Record::BestStreak, streak);
        self.merge(u32::saturating_add, Record::RoundsWon, won.into());
    }

    /// Sets a record to `value`, or to what `combine` makes of that and the value it had.
    fn merge(&mut self, combine: fn(u32, u32) -> u32, record: Record, value: u32) {
        self.set(record, self.get(record).map_or(value, |old| combine(old, value)));
    }

    pub fn save(&self) -> String {
        let mut query = Query::to_store();
        for (record, name) in NAMES {
            query.add_all(name, self.get(record));
        }
        query.to_string()
    }

    pub fn open(save: &str) -> Option<Self> {
        let (_, query) = Query::from_store(save, &NAMES.map(|(_, name)| name))?;
        let mut records = Self::default();
        for (record, name) in NAMES {
            if let Some(value) = query.get(name) {
                records.set(record, value.parse().ok()?);
            }
        }
        Some(records)
    }
}
