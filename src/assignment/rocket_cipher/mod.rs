//! What is asked of the rocket and the cipher, which are one program.

mod hints;
mod task;

use self::hints::hint;
use super::parameters::one_of;
use super::{Asked, Parameter, Parameters, Refused, Setting};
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

    fn name(rule: RocketCipherRule) -> (&'static str, &'static str) {
        use RocketCipherRule::*;
        match rule {
            AsksSize => ("asks-size", "Asks size"),
            Draws(Part::Spacecraft) => ("spacecraft", "Spacecraft"),
            Draws(Part::Adapter) => ("adapter", "Adapter"),
            Draws(Part::InstrumentUnit) => ("instruments", "Instruments"),
            Draws(Part::Booster) => ("boosters", "Boosters"),
            Draws(Part::Tail) => ("tail", "Tail"),
            AsksMessage => ("asks-message", "Asks message"),
            Shifts(Mode::Encrypt) => ("encrypts", "Encrypts"),
            Shifts(Mode::Decrypt) => ("decrypts", "Decrypts"),
            Wraps(Mode::Encrypt) => ("wraps-on", "Wraps on"),
            Wraps(Mode::Decrypt) => ("wraps-back", "Wraps back"),
            LargeKeys => ("large-keys", "Large keys"),
        }
    }

    fn explain(&self, rule: RocketCipherRule) -> (String, &'static str) {
        use RocketCipherRule::*;
        let wraps = format!("wraps around all {LETTERS} characters, with keys up to {LETTERS}");
        let sentence = match rule {
            AsksSize => "The size and the boosters are asked, and that rocket is drawn",
            Draws(Part::Booster) => "The boosters are right, in size and in number",
            Draws(part) => &format!("The {part} is right at every size"),
            AsksMessage => {
                "The direction, the message and the key are asked, and the result is shown"
            }
            Shifts(Mode::Encrypt) => "Encrypting moves each character on by the key",
            Shifts(Mode::Decrypt) => "Decrypting moves each character back",
            Wraps(Mode::Encrypt) => &format!("Encrypting {wraps}"),
            Wraps(Mode::Decrypt) => &format!("Decrypting {wraps}"),
            LargeKeys => &format!("Keys above {LETTERS} work too"),
        };
        (sentence.to_owned(), hint(rule))
    }
}
