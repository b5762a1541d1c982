//! A teacher's version in an address: its parameters, and the game that plays it.

use super::address::Address;
use super::query::Query;
use super::settings::{LockNumbers, Settings};
use crate::assignment::guessing::Guessing;
use crate::assignment::rocket_cipher::Half;
use crate::assignment::{Assignment, Parameter, Parameters, Refused, Work};
use crate::logic::rocket::Rocket;
use crate::logic::{cipher, escape_room};

impl Query {
    pub fn parameters(&self) -> Result<Parameters, Refused> {
        let mut given = Parameters::default();
        for parameter in Parameter::ALL {
            for value in self.all(parameter.name()) {
                if given.get(parameter).is_some_and(|earlier| earlier != value) {
                    return Err(parameter.refuse("It is given twice, with different values."));
                }
                given.set(parameter, value);
            }
        }
        Ok(given)
    }

    pub fn add_parameters(&mut self, given: &Parameters) {
        given.iter().for_each(|(parameter, value)| self.add(parameter.name(), value));
    }
}

/// Those that change nothing in a game, which only passes them on to the page where it is written.
pub fn passed_on(given: Parameters) -> Parameters {
    given.only(|parameter, _| !parameter.changes_the_game())
}

impl Address {
    /// Of a game in the lab that has passed these on. A lock with a combination of the player's own
    /// has left the required one.
    pub fn in_lab(settings: Settings, passed_on: &Parameters) -> Self {
        let contradicts = |required: &str| matches!(settings, Settings::Lock(_, LockNumbers::Shown(shown), _) if required.parse() != Ok(shown));
        Self::Game(
            settings,
            passed_on
                .clone()
                .only(|parameter, value| parameter != Parameter::Required || !contradicts(value)),
        )
    }

    /// Where an assignment's program can be played.
    pub fn playing(assignment: &Assignment) -> Self {
        let passed_on = passed_on(assignment.lab().parameters);
        let settings = match *assignment.work() {
            Work::EscapeRoom(room) => Settings::EscapeRoom(escape_room::Mode::Play, room.numbers),
            Work::Lock(lock) => {
                let numbers = LockNumbers::Shown(lock.required.unwrap_or_default());
                Settings::Lock(lock.mode(), numbers, lock.numbers)
            }
            Work::Guessing(Guessing { mode, numbers }) => Settings::Guess(mode, numbers),
            Work::RocketCipher(asked) if asked.has(Half::Rocket) => {
                let Rocket { size, boosters } = Rocket::default();
                return Self::Rocket {
                    size: size.to_string(),
                    boosters: boosters.to_string(),
                    passed_on,
                };
            }
            Work::RocketCipher(_) => {
                let (mode, key) = (cipher::Mode::Encrypt, cipher::Key::default().to_string());
                return Self::Cipher { mode, key, message: None, passed_on };
            }
        };
        Self::Game(settings, passed_on)
    }
}
