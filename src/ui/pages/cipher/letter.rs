//! What a link to the cipher holds. It is never text that the key has left as it was.

use std::rc::Rc;

use super::state::{CipherState, KeyField};
use crate::assignment::Parameters;
use crate::formats::address::Address;
use crate::formats::names::MYSTERY;
use crate::formats::sharing::Sharing;
use crate::logic::cipher::key::in_alphabet;
use crate::logic::cipher::{self, Key, Mode};
use crate::logic::{Refusal, text};

#[derive(Clone, PartialEq)]
pub struct Letter {
    /// The message when decrypting, and the result when encrypting.
    text: Rc<str>,
    /// The text is as it was entered, and its sender does not say that it is encrypted.
    is_plain: bool,
    /// `None` while it is a mystery to the sender too.
    key: Option<Key>,
    hides_key: bool,
}

impl Letter {
    /// `None` while the message is empty, and while it or the key is refused.
    pub fn of(
        message: &Rc<str>,
        result: &Rc<str>,
        state: &CipherState,
        sharing: Sharing,
    ) -> Option<Self> {
        let key = match &state.key_field {
            KeyField::Typed(typed) => Some(typed.parse().ok()?),
            KeyField::Mystery => None,
        };
        let text = Rc::clone(if state.mode == Mode::Encrypt { result } else { message });
        text::within_limit(&text).ok()?;
        let is_plain = sharing.may_be_plain(state.mode) && !sharing.was_encrypted;
        (!text.is_empty()).then_some(Self { text, is_plain, key, hides_key: sharing.hides_key })
    }

    pub fn ciphertext(&self) -> Result<String, Refusal> {
        if self.key.as_ref().is_some_and(|key| key.steps() == 0) {
            return Err(Refusal::new("This key hides nothing. Choose another first."));
        }
        if !self.text.chars().any(in_alphabet) {
            return Err(Refusal::new(
                "The cipher can shift none of these characters, so a link would hide nothing.",
            ));
        }
        // A guess may only ever hold a link back. If it sent the text, a wrong guess would leak it.
        if self.is_plain && self.key.as_ref() == cipher::crack(&self.text).first() {
            return Err(Refusal::new(
                "This text looks encrypted already. If it is, tick the box that says so. If not, enter it under Encrypt.",
            ));
        }
        self.encrypted(&self.text)
            .ok_or_else(|| Refusal::new("Choose a key first, to encrypt your text with."))
    }

    /// The first `length` characters of the ciphertext, and what the key makes of them.
    pub fn preview(&self, length: usize) -> Option<(String, Option<String>)> {
        let start = self.encrypted(&text::shortened(&self.text, length))?;
        let decrypted = self.key.as_ref().map(|key| cipher::shift(&start, key, Mode::Decrypt));
        Some((start, decrypted))
    }

    /// `None` if the link leaves it out.
    pub fn sent_key(&self) -> Option<&Key> {
        self.key.as_ref().filter(|_| !self.hides_key)
    }

    pub fn address(&self, ciphertext: String) -> Address {
        let key = self.sent_key().map_or_else(|| MYSTERY.to_owned(), Key::to_string);
        Address::Cipher {
            mode: Mode::Decrypt,
            key,
            message: Some(ciphertext),
            passed_on: Parameters::default(),
        }
    }

    fn encrypted(&self, text: &str) -> Option<String> {
        if self.is_plain {
            Some(cipher::shift(text, self.key.as_ref()?, Mode::Encrypt))
        } else {
            Some(text.to_owned())
        }
    }
}
