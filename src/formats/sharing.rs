//! What the cipher must remember to make a link: the sender's choices, and which of its two texts
//! is the one that they entered.

use super::query::Query;
use crate::logic::cipher::Mode;

const FIELDS: [&str; 3] = ["shifts", "encrypted", "hide-key"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sharing {
    /// How often the entered text was encrypted to give the message. Decrypting counts down.
    pub shifts: i8,
    /// The sender says that what they entered was encrypted already.
    pub was_encrypted: bool,
    pub hides_key: bool,
}

impl Sharing {
    /// For a link's message, which is encrypted if the link opened ready to decrypt it.
    pub fn on_arrival(self, mode: Mode) -> Self {
        Self { shifts: (mode == Mode::Decrypt).into(), ..self }
    }

    pub fn after_edit(self) -> Self {
        Self { hides_key: self.hides_key, ..Self::default() }
    }

    /// For when the result of `mode` has become the message.
    pub fn after_swap(self, mode: Mode) -> Self {
        let step = if mode == Mode::Encrypt { 1 } else { -1 };
        Self { shifts: self.shifts.saturating_add(step), ..self }
    }

    /// Whether the text in the encrypted one's place is just what was entered, and so may be plain.
    /// That place is the message when decrypting, and the result when encrypting.
    pub fn may_be_plain(self, mode: Mode) -> bool {
        match mode {
            Mode::Decrypt => self.shifts == 0,
            Mode::Encrypt => self.shifts == -1,
        }
    }

    pub fn save(self) -> String {
        let mut query = Query::to_store();
        query.add("shifts", self.shifts);
        query.add_all("encrypted", self.was_encrypted.then_some("yes"));
        query.add_all("hide-key", self.hides_key.then_some("yes"));
        query.to_string()
    }

    pub fn open(save: &str) -> Option<Self> {
        let (_, query) = Query::from_store(save, &FIELDS)?;
        Some(Self {
            shifts: query.get("shifts")?.parse().ok()?,
            was_encrypted: query.get("encrypted").is_some(),
            hides_key: query.get("hide-key").is_some(),
        })
    }
}
