//! A game as it is stored. Opening a save replays it.

use super::address::Address;
use super::game::{Game, replaying};
use super::query::{Query, Version};
use super::settings::Settings;
use super::version_1;
use crate::logic::escape_room::marks::Marks;

const FIELDS: [&str; 6] = ["roll", "answer", "marks", "unsent", "gave-up", "practice"];

impl Game {
    /// The settings are not in it: their address is the key that it is stored under.
    pub fn save(&self) -> String {
        let mut query = Query::to_store();
        query.add_all("roll", &self.rolls);
        query.add_all("answer", &self.answers);
        query.add_all("marks", (self.marks != Marks::default()).then_some(self.marks));
        query.add_all("unsent", Some(&self.unsent).filter(|unsent| !unsent.is_empty()));
        query.add_all("gave-up", self.gave_up.then_some("yes"));
        query.add_all("practice", self.is_unrecorded.then_some("yes"));
        query.to_string()
    }

    /// `None` unless the whole save replays.
    pub fn open(settings: Settings, save: &str) -> Option<Self> {
        let (version, query) = Query::from_store(save, &FIELDS)?;
        let rolls: Vec<u16> = query.all("roll").map(str::parse).collect::<Result<_, _>>().ok()?;
        let mut unused = rolls.iter();
        let mut game = Self::start(settings, &mut replaying(&mut unused)).ok()?;
        for answer in query.all("answer") {
            let is_old_pattern = version == Version::One && game.asks_pattern();
            let answer = if is_old_pattern {
                version_1::pattern(answer)?.to_string()
            } else {
                answer.to_owned()
            };
            game.answer(&answer, &mut replaying(&mut unused)).ok()?;
        }
        if version == Version::Two {
            game.marks = query
                .get("marks")
                .map_or(Some(Marks::default()), |marks| game.read_marks(marks))?;
            game.unsent = query.get("unsent").unwrap_or_default().to_owned();
        }
        game.gave_up = query.get("gave-up").is_some();
        game.is_unrecorded = query.get("practice").is_some();
        unused.next().is_none().then_some(game)
    }

    /// A save that is stored under another key than its address, and so begins with that.
    pub fn save_with_address(&self) -> String {
        format!("{} {}", Address::from(self.settings), self.save())
    }

    pub fn open_with_address(stored: &str) -> Option<Self> {
        let (address, save) = stored.split_once(' ')?;
        Self::open(Address::parse(address).ok()?.game()?, save)
    }
}
