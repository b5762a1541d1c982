//! What can be wrong with the rocket and the cipher, and how that is put to the student. A wrong
//! row or character, which a single run can show too, is in `check`.

use super::cipher_behaviour::Shifted;
use crate::check::fault::Explanation;
use crate::logic::cipher::Mode;
use crate::logic::cipher::key::LETTERS;
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::Part;
use crate::logic::text::{counted, quoted};

pub const REFUSES_LARGE_KEYS: &str =
    "The program refuses keys larger than its alphabet, which the handout leaves as a challenge.";

pub enum Mistake<'a> {
    OtherRocket {
        asked: Rocket,
        is_swapped: bool,
    },
    TooManyRows {
        rocket: Rocket,
        part: Part,
        rows: usize,
    },
    BoosterCount {
        rocket: Rocket,
        drawn: &'a str,
    },
    MessageNotRead,
    /// `result` is what the program's own method gives for the same message and key.
    NotPassedOn {
        typed: &'a Shifted,
        result: &'a str,
    },
    KeyRefused(u16),
    NoResult(&'a Shifted),
}

impl From<Mistake<'_>> for Explanation {
    fn from(mistake: Mistake) -> Self {
        match mistake {
            Mistake::OtherRocket { asked, is_swapped } => {
                let rule = format!(
                    "The numbers that were typed ask for {}, and the program draws another.",
                    asked.described()
                );
                Self::new("Another rocket than was asked", asked.described(), rule).because(&[(
                    is_swapped,
                    "the size and the number of boosters are passed in the wrong order.",
                )])
            }
            Mistake::TooManyRows { rocket, part, rows } => {
                let due = counted(rocket.height_of(part), "row", "rows");
                let name =
                    if part == Part::Booster { "boosters".to_owned() } else { part.to_string() };
                let rule = format!(
                    "In {}, {due} belong to the {name}, and this program draws {rows}.",
                    rocket.described()
                );
                Self::new(
                    format!("Too many rows in the {name}"),
                    format!("the end of the {name}"),
                    rule,
                )
            }
            Mistake::BoosterCount { rocket, drawn } => {
                let rule = format!("For {}, the program draws {drawn}.", rocket.described());
                Self::new(
                    "The number of boosters",
                    counted(rocket.boosters, "booster", "boosters"),
                    rule,
                )
            }
            Mistake::MessageNotRead => Self::new(
                "The message is never read",
                "a pause for the message",
                "The program asks for a message, and goes on without waiting for one.",
            )
            .because(&[(
                true,
                "nextLine() reads the empty rest of the line that nextInt() or next() left.",
            )]),
            Mistake::NotPassedOn { typed, result } => {
                let method = if typed.mode == Mode::Encrypt { "encrypt" } else { "decrypt" };
                let rule = format!(
                    "For {} and key {}, the program's own {method} method gives {}, and that is not what it shows.",
                    quoted(&typed.message),
                    typed.key,
                    quoted(result)
                );
                Self::new("The console shows another result", result, rule)
                    .because(&[(typed.message.contains(' '), "only the message's first word is used. next() reads one word, and nextLine() all of them.")])
            }
            Mistake::KeyRefused(key) => {
                let rule = format!(
                    "Every key from 1 to {LETTERS} has to work, and the program turns down {key}."
                );
                Self::new("A key is refused", "the shifted message", rule)
                    .because(&[(key == u16::from(LETTERS), "the test of the key is off by one.")])
            }
            Mistake::NoResult(shifted) => {
                let rule = format!(
                    "With the message {} and key {}, the program shows no result.",
                    quoted(&shifted.message),
                    shifted.key
                );
                Self::new("No result", shifted.due(), rule)
            }
        }
    }
}
