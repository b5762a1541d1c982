//! A game is its settings, its rolls and its answers. Replaying them is how a save opens.

use std::ops::RangeInclusive;

use super::escape_room::{self, EscapeRoom};
use super::guessing::challenge::Challenge;
use super::guessing::{self, GuessingGame};
use super::lock::{self, Combination, Lock};
use super::query::Query;
use super::{Dice, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settings {
    EscapeRoom(escape_room::Mode),
    /// With no combination, it is a mystery lock.
    Lock(lock::Mode, Option<Combination>),
    Guess(guessing::Mode),
    Challenge(Challenge),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    EscapeRoom(EscapeRoom),
    Lock(Lock),
    Guess(GuessingGame),
}

impl Program {
    fn start(settings: Settings, dice: Dice) -> Result<Self, Refusal> {
        Ok(match settings {
            Settings::EscapeRoom(mode) => Self::EscapeRoom(EscapeRoom::new(mode)),
            Settings::Lock(mode, Some(combination)) => Self::Lock(Lock::new(mode, combination)),
            Settings::Lock(mode, None) => Self::Lock(Lock::mystery(mode, dice)?),
            Settings::Guess(mode) => Self::Guess(GuessingGame::new(mode, dice)?),
            Settings::Challenge(challenge) => Self::Guess(GuessingGame::new(
                guessing::Mode::Tournament,
                &mut replaying(&mut challenge.secrets.iter()),
            )?),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub settings: Settings,
    pub program: Program,
    pub gave_up: bool,
    rolls: Vec<u16>,
    answers: Vec<String>,
}

impl Game {
    pub fn start(settings: Settings, dice: Dice) -> Result<Self, Refusal> {
        let mut rolls = Vec::new();
        let program = Program::start(settings, &mut recording(dice, &mut rolls))?;
        Ok(Self { settings, program, gave_up: false, rolls, answers: Vec::new() })
    }

    pub fn answer(&mut self, typed: &str, dice: Dice) -> Result<(), Refusal> {
        match &mut self.program {
            _ if self.gave_up => return Err(Refusal::new("The game is over.")),
            Program::EscapeRoom(room) => {
                room.answer(typed, &mut recording(dice, &mut self.rolls))?
            }
            Program::Lock(lock) => lock.answer(typed)?,
            Program::Guess(game) => _ = game.answer(typed)?,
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
            }
    }

    /// Whether starting over would lose something.
    pub fn is_under_way(&self) -> bool {
        !self.answers.is_empty() && !self.is_over()
    }

    pub fn transcript(&self) -> String {
        match &self.program {
            Program::EscapeRoom(room) => room.transcript(),
            Program::Lock(lock) => lock.transcript(),
            Program::Guess(game) => game.transcript(),
        }
    }

    /// The settings are not in it: they name the place where it is stored.
    pub fn save(&self) -> String {
        let mut query = Query::to_store();
        for roll in &self.rolls {
            query.add("roll", &roll.to_string());
        }
        for answer in &self.answers {
            query.add("answer", answer);
        }
        if self.gave_up {
            query.add("gave-up", "yes");
        }
        query.encode()
    }

    /// `None` unless the whole save replays.
    pub fn open(settings: Settings, save: &str) -> Option<Self> {
        let query = Query::from_store(save, &["roll", "answer", "gave-up"])?;
        let rolls: Vec<u16> =
            query.all("roll").map(|roll| roll.parse().ok()).collect::<Option<_>>()?;
        let mut unused = rolls.iter();
        let mut game = Self::start(settings, &mut replaying(&mut unused)).ok()?;
        for answer in query.all("answer") {
            game.answer(answer, &mut replaying(&mut unused)).ok()?;
        }
        game.gave_up = query.get("gave-up").is_some();
        unused.next().is_none().then_some(game)
    }
}

fn recording<'a>(
    dice: Dice<'a>,
    rolls: &'a mut Vec<u16>,
) -> impl FnMut(RangeInclusive<u16>) -> Result<u16, Refusal> {
    move |range| dice(range).inspect(|&roll| rolls.push(roll))
}

fn replaying(
    rolls: &mut std::slice::Iter<u16>,
) -> impl FnMut(RangeInclusive<u16>) -> Result<u16, Refusal> {
    |_| rolls.next().copied().ok_or_else(|| Refusal::new("A roll is missing."))
}
