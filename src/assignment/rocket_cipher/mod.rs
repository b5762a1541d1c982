//! What is asked of the rocket and the cipher, which are one program.

mod hints;
mod task;

use self::hints::hint;
use super::{Asked, Rule};
use crate::check::Exercise;
use crate::logic::cipher::Mode;
use crate::logic::cipher::key::LETTERS;
use crate::logic::rocket::parts::Part;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RocketCipher;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RocketCipherRule {
    AsksSize,
    Draws(Part),
    AsksMessage,
    Shifts(Mode),
    Wraps(Mode),
    LargeKeys,
}

impl Asked for RocketCipher {
    type Rule = RocketCipherRule;

    fn exercise(&self) -> Exercise {
        Exercise::RocketCipher
    }

    fn rules(&self) -> Vec<RocketCipherRule> {
        use RocketCipherRule::*;
        let (parts, modes) = (Part::ALL.map(Draws), [Mode::Encrypt, Mode::Decrypt]);
        [
            &[AsksSize][..],
            &parts,
            &[AsksMessage],
            &modes.map(Shifts),
            &modes.map(Wraps),
            &[LargeKeys],
        ]
        .concat()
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
