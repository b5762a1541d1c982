//! The program that is to be written: an exercise with its numbers.

use super::escape_room::EscapeRoom;
use super::guessing::Guessing;
use super::lock::Lock;
use super::parameters::{Parameters, Refused, Setting};
use super::rocket_cipher::RocketCipher;
use super::task::Explained;
use super::{Asked, Part, Rule};
use crate::check::Exercise;
use crate::check::exercise::Family;
use crate::logic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    EscapeRoom(EscapeRoom),
    Lock(Lock),
    Guessing(Guessing),
    RocketCipher(RocketCipher),
}

impl Work {
    pub fn handout(exercise: Exercise) -> Self {
        match exercise.family() {
            Family::Escape => {
                Self::EscapeRoom(EscapeRoom { numbers: logic::escape_room::Rules::HANDOUT })
            }
            Family::Lock => Self::Lock(Lock {
                is_exact: exercise == Exercise::LockExact,
                numbers: logic::lock::Rules::HANDOUT,
                required: None,
            }),
            Family::Guess => Self::Guessing(Guessing {
                mode: exercise.guess_mode(),
                numbers: logic::guessing::Rules::HANDOUT,
            }),
            Family::RocketCipher => Self::RocketCipher(RocketCipher { half: None }),
        }
    }

    pub fn read(exercise: Exercise, given: &Parameters) -> Result<Self, Refused> {
        given.belong_to(exercise)?;
        match Self::handout(exercise) {
            Self::EscapeRoom(_) => EscapeRoom::read(given).map(Self::EscapeRoom),
            Self::Lock(Lock { is_exact, .. }) => Lock::read(is_exact, given).map(Self::Lock),
            Self::Guessing(Guessing { mode, .. }) => {
                Guessing::read(mode, given).map(Self::Guessing)
            }
            Self::RocketCipher(_) => RocketCipher::read(given).map(Self::RocketCipher),
        }
    }

    /// Those that it has, in the order of their parameters.
    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = match self {
            Self::EscapeRoom(asked) => asked.settings(),
            Self::Lock(asked) => asked.settings(),
            Self::Guessing(asked) => asked.settings(),
            Self::RocketCipher(asked) => asked.settings(),
        };
        settings.retain(|setting| setting.parameter.belongs_to(self.exercise()));
        settings
    }

    /// Only those that differ from the handout's.
    pub fn parameters(&self) -> Parameters {
        self.settings().into()
    }

    pub fn title(&self) -> &'static str {
        self.explained().title()
    }

    pub fn exercise(&self) -> Exercise {
        match self {
            Self::EscapeRoom(_) => Exercise::EscapeRoom,
            Self::Lock(Lock { is_exact: true, .. }) => Exercise::LockExact,
            Self::Lock(_) => Exercise::LockTolerant,
            Self::Guessing(asked) => Exercise::of_guess(asked.mode),
            Self::RocketCipher(_) => Exercise::RocketCipher,
        }
    }

    /// Its numbers that `other` does not have, in words.
    pub fn numbers_unlike(&self, other: &Self) -> Vec<String> {
        let (mut numbers, others) = (self.explained().numbers(), other.explained().numbers());
        numbers.retain(|number| !others.contains(number));
        numbers
    }

    /// With their handout's points.
    pub fn parts(&self) -> Vec<Part<Rule>> {
        match self {
            Self::EscapeRoom(asked) => asked.described_parts(),
            Self::Lock(asked) => asked.described_parts(),
            Self::Guessing(asked) => asked.described_parts(),
            Self::RocketCipher(asked) => asked.described_parts(),
        }
    }

    /// The same without their rules, which is all that points are checked against.
    pub(super) fn bare_parts(&self) -> Vec<Part<()>> {
        match self {
            Self::EscapeRoom(asked) => asked.bare_parts(),
            Self::Lock(asked) => asked.bare_parts(),
            Self::Guessing(asked) => asked.bare_parts(),
            Self::RocketCipher(asked) => asked.bare_parts(),
        }
    }

    pub(super) fn explained(&self) -> &dyn Explained {
        match self {
            Self::EscapeRoom(asked) => asked,
            Self::Lock(asked) => asked,
            Self::Guessing(asked) => asked,
            Self::RocketCipher(asked) => asked,
        }
    }
}

impl From<EscapeRoom> for Work {
    fn from(asked: EscapeRoom) -> Self {
        Self::EscapeRoom(asked)
    }
}

impl From<Lock> for Work {
    fn from(asked: Lock) -> Self {
        Self::Lock(asked)
    }
}

impl From<Guessing> for Work {
    fn from(asked: Guessing) -> Self {
        Self::Guessing(asked)
    }
}

impl From<RocketCipher> for Work {
    fn from(asked: RocketCipher) -> Self {
        Self::RocketCipher(asked)
    }
}
