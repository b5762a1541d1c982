//! What is asked of the rocket and the cipher, which are one program.

mod hints;
mod task;

use self::hints::hint;
use super::parameters::one_of;
use super::{Asked, Parameter, Parameters, Refused, Rule, Setting};
use crate::logic::cipher::Mode;
use crate::logic::cipher::key::LETTERS;
use crate::logic::rocket::parts::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RocketCipher {
    /// Where only one of the two is set.
    pub half: Option<Half>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Rocket,
    Cipher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RocketCipherRule {
    AsksSize,
    Draws(Part),
    AsksMessage,
    Shifts(Mode),
    Wraps(Mode),
    LargeKeys,
}

impl Half {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rocket => "rocket",
            Self::Cipher => "cipher",
        }
    }
}

impl RocketCipher {
    pub fn read(given: &Parameters) -> Result<Self, Refused> {
        let halves = [Half::Rocket, Half::Cipher].map(|half| (half.name(), half));
        Ok(Self { half: given.read(Parameter::Part, |typed| one_of(typed, &halves))? })
    }

    pub(super) fn settings(&self) -> Vec<Setting> {
        vec![Parameter::Part.setting(self.half.map_or("", Half::name), "")]
    }

    pub fn has(&self, half: Half) -> bool {
        self.half.is_none_or(|only| only == half)
    }

    /// The items of the halves that are set.
    pub fn choose<T>(&self, rocket: Vec<T>, cipher: Vec<T>) -> Vec<T> {
        let halves = [(Half::Rocket, rocket), (Half::Cipher, cipher)].into_iter();
        halves.filter(|&(half, _)| self.has(half)).flat_map(|(_, items)| items).collect()
    }
}

impl Asked for RocketCipher {
    type Rule = RocketCipherRule;

    fn rules(&self) -> Vec<RocketCipherRule> {
        use RocketCipherRule::*;
        let (parts, modes) = (Part::ALL.map(Draws), [Mode::Encrypt, Mode::Decrypt]);
        self.choose(
            [&[AsksSize][..], &parts].concat(),
            [&[AsksMessage][..], &modes.map(Shifts), &modes.map(Wraps), &[LargeKeys]].concat(),
        )
    }

    fn describe(&self, rule: RocketCipherRule) -> Rule {
        use RocketCipherRule::*;
        let new =
            |id: &str, label: &str, sentence: &str| Rule::new(id, label, sentence, hint(rule));
        let part = |id: &str, label: &str, part: Part| {
            new(id, label, &format!("The {part} is right at every size"))
        };
        let wraps = |id: &str, label: &str, verb: &str| {
            let sentence =
                format!("wraps around all {LETTERS} characters, with keys up to {LETTERS}");
            new(id, label, &format!("{verb} {sentence}"))
        };
        match rule {
            AsksSize => new(
                "asks-size",
                "Asks size",
                "The size and the boosters are asked, and that rocket is drawn",
            ),
            Draws(Part::Spacecraft) => part("spacecraft", "Spacecraft", Part::Spacecraft),
            Draws(Part::Adapter) => part("adapter", "Adapter", Part::Adapter),
            Draws(Part::InstrumentUnit) => part("instruments", "Instruments", Part::InstrumentUnit),
            Draws(Part::Booster) => {
                new("boosters", "Boosters", "The boosters are right, in size and in number")
            }
            Draws(Part::Tail) => part("tail", "Tail", Part::Tail),
            AsksMessage => new(
                "asks-message",
                "Asks message",
                "The direction, the message and the key are asked, and the result is shown",
            ),
            Shifts(Mode::Encrypt) => {
                new("encrypts", "Encrypts", "Encrypting moves each character on by the key")
            }
            Shifts(Mode::Decrypt) => {
                new("decrypts", "Decrypts", "Decrypting moves each character back")
            }
            Wraps(Mode::Encrypt) => wraps("wraps-on", "Wraps on", "Encrypting"),
            Wraps(Mode::Decrypt) => wraps("wraps-back", "Wraps back", "Decrypting"),
            LargeKeys => new("large-keys", "Large keys", &format!("Keys above {LETTERS} work too")),
        }
    }
}
