//! A game is its settings, its rolls and its answers.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use super::challenge::TournamentCode;
use super::settings::{LockNumbers, Settings};
use crate::logic::escape_room::EscapeRoom;
use crate::logic::escape_room::marks::Marks;
use crate::logic::guessing::{self, GuessingGame};
use crate::logic::launch::{Launch, Stage, calendar};
use crate::logic::lock::Lock;
use crate::logic::{Dice, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    EscapeRoom(EscapeRoom),
    Lock(Lock),
    Guess(GuessingGame),
    Launch(Box<Launch>),
}

impl Program {
    fn start(settings: Settings, dice: Dice) -> Result<Self, Refusal> {
        Ok(match settings {
            Settings::EscapeRoom(mode, rules) => {
                Self::EscapeRoom(EscapeRoom::with_rules(mode, rules))
            }
            Settings::Lock(mode, LockNumbers::Mystery, rules) => {
                Self::Lock(Lock::mystery(mode, dice)?.with_rules(rules))
            }
            Settings::Lock(
                mode,
                LockNumbers::Shown(combination)
                | LockNumbers::Challenge(combination)
                | LockNumbers::OldChallenge(combination),
                rules,
            ) => Self::Lock(Lock::new(mode, combination).with_rules(rules)),
            Settings::Guess(mode, rules) => {
                Self::Guess(GuessingGame::with_rules(mode, rules, dice)?)
            }
            Settings::GuessChallenge(TournamentCode { rules, secrets }) => {
                Self::Guess(GuessingGame::with_rules(
                    guessing::Mode::Tournament,
                    rules,
                    &mut replaying(&mut secrets.iter()),
                )?)
            }
            Settings::Launch(Some(date)) => {
                Self::Launch(Launch::new(&mut calendar::dice_of(date))?.into())
            }
            Settings::Launch(None) => Self::Launch(Launch::new(dice)?.into()),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub settings: Settings,
    pub program: Program,
    pub gave_up: bool,
    /// The player may know the secrets, or has come late to a launch, so the game sets no record.
    pub is_unrecorded: bool,
    /// The quiz's pattern as it was last tapped or sent. Text that cannot be read leaves it alone.
    pub marks: Marks,
    /// What stands in the field while the quiz asks for the pattern.
    pub unsent: String,
    pub(super) rolls: Vec<u16>,
    pub(super) answers: Vec<String>,
}

impl Game {
    pub fn start(settings: Settings, dice: Dice) -> Result<Self, Refusal> {
        let mut rolls = Vec::new();
        let program = Program::start(settings, &mut recording(dice, &mut rolls))?;
        Ok(Self {
            settings,
            program,
            gave_up: false,
            is_unrecorded: false,
            marks: Marks::default(),
            unsent: String::new(),
            rolls,
            answers: Vec::new(),
        })
    }

    pub fn answer(&mut self, typed: &str, dice: Dice) -> Result<(), Refusal> {
        match &mut self.program {
            _ if self.gave_up => return Err(Refusal::new("The game is over.")),
            Program::EscapeRoom(room) => {
                room.answer(typed, &mut recording(dice, &mut self.rolls))?;
                // After a miss the marks stay, so that one wrong cell is one tap to mend.
                self.marks =
                    self.read_marks(typed).filter(|_| self.asks_pattern()).unwrap_or_default();
                self.unsent = self.marks_as_answer();
            }
            Program::Lock(lock) => lock.answer(typed)?,
            Program::Guess(game) => _ = game.answer(typed)?,
            Program::Launch(launch) => launch.answer(typed)?,
        }
        self.answers.push(typed.trim().to_owned());
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.gave_up
            || match &self.program {
                Program::EscapeRoom(room) => room.is_over(),
                Program::Lock(lock) => lock.is_open(),
                Program::Guess(game) => game.is_over(),
                Program::Launch(launch) => launch.stage().is_none(),
            }
    }

    pub fn sets_records(&self) -> bool {
        !self.is_unrecorded && !self.settings.is_version()
    }

    /// Of a day's launch.
    pub fn date(&self) -> Option<NaiveDate> {
        if let Settings::Launch(date) = self.settings { date } else { None }
    }

    /// The number that the lock asks for, if it has fitted before. An empty answer gives it again.
    pub fn fitted_number(&self) -> Option<i64> {
        let lock = match &self.program {
            Program::Lock(lock) => lock,
            Program::Launch(launch) if launch.stage() == Some(Stage::Lock) => &launch.lock,
            _ => return None,
        };
        lock.fitted_at(lock.position()).filter(|_| !self.is_over())
    }

    /// Whether starting over would lose something.
    pub fn is_under_way(&self) -> bool {
        !self.answers.is_empty() && !self.is_over()
    }

    pub fn has_begun(&self) -> bool {
        self.is_under_way() || self.is_over()
    }

    /// How many answers it has taken.
    pub fn turn(&self) -> usize {
        self.answers.len()
    }

    /// A challenge shows its numbers only to someone who has tried it.
    pub fn may_give_up(&self) -> bool {
        match (&self.program, self.settings) {
            (Program::Lock(lock), Settings::Lock(_, LockNumbers::Challenge(_), _)) => {
                lock.finished_attempts() > 0
            }
            _ => true,
        }
    }

    /// Whether the last answer was a miss in the quiz, whose question is therefore still open.
    pub fn has_just_missed(&self) -> bool {
        matches!(&self.program, Program::EscapeRoom(room) if room.explanation().is_some())
    }

    pub fn asks_pattern(&self) -> bool {
        matches!(&self.program, Program::EscapeRoom(room) if room.asks_pattern())
    }

    /// The pattern that the quiz's grid shows: the typed one while it can be read.
    pub fn shown_marks(&self) -> Marks {
        self.read_marks(&self.unsent).unwrap_or(self.marks)
    }

    pub(super) fn read_marks(&self, typed: &str) -> Option<Marks> {
        let Program::EscapeRoom(room) = &self.program else { return None };
        Marks::read(typed, room.rules.cells).ok()
    }

    /// Empty if no cell is marked, so that a stray Enter does not answer "none".
    pub fn marks_as_answer(&self) -> String {
        if self.marks == Marks::default() { String::new() } else { self.marks.to_string() }
    }

    /// The settings that give someone else this game's secrets, if it can be sent as a challenge.
    pub fn challenge(&self) -> Option<Settings> {
        match &self.program {
            Program::EscapeRoom(_) | Program::Launch(_) => None,
            Program::Lock(lock) => Some(Settings::Lock(
                lock.mode,
                LockNumbers::Challenge(lock.combination),
                lock.rules,
            )),
            Program::Guess(game) => TournamentCode::of(game).map(Settings::GuessChallenge),
        }
    }

    pub fn transcript(&self) -> String {
        match &self.program {
            Program::EscapeRoom(room) => room.transcript(),
            Program::Lock(lock) => lock.transcript(),
            Program::Guess(game) => game.transcript(),
            Program::Launch(launch) => launch.transcript(),
        }
    }
}

fn recording<'a>(
    dice: Dice<'a>,
    rolls: &'a mut Vec<u16>,
) -> impl FnMut(RangeInclusive<u16>) -> Result<u16, Refusal> {
    move |range| dice(range).inspect(|&roll| rolls.push(roll))
}

pub(super) fn replaying(
    rolls: &mut std::slice::Iter<u16>,
) -> impl FnMut(RangeInclusive<u16>) -> Result<u16, Refusal> {
    |_| rolls.next().copied().ok_or_else(|| Refusal::new("A roll is missing."))
}
