//! The cipher page's settings, and how they change.

use std::rc::Rc;

use yew::prelude::*;

use crate::assignment::Parameters;
use crate::formats::address::Address;
use crate::formats::names::{self, MYSTERY};
use crate::logic::cipher::{self, Key, Mode};
use crate::logic::{Refusal, text};

const KEYS_LISTED: usize = 4;

#[derive(Clone, PartialEq)]
pub enum KeyField {
    Typed(String),
    /// The link left the key out. The field is empty, and that is no mistake.
    Mystery,
}

impl KeyField {
    pub fn text(&self) -> &str {
        match self {
            Self::Typed(text) => text,
            Self::Mystery => "",
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct CipherState {
    pub mode: Mode,
    pub key_field: KeyField,
    /// The last key that the field allowed.
    pub key: Key,
    /// A link's message is shown in place of the user's own draft, until it is edited.
    pub linked_message: Option<Rc<str>>,
    /// What Crack found for the current message.
    pub likeliest: Vec<Key>,
}

pub enum Action {
    SetMode(Mode),
    TypeKey(String),
    EditMessage,
    /// With all keys, the likeliest first.
    Cracked(Vec<Key>),
    DecryptWith(Key),
}

impl CipherState {
    pub fn new(mode: Mode, key: &str, linked_message: Option<&str>) -> Self {
        let is_mystery = names::is_mystery(key);
        Self {
            mode,
            key_field: if is_mystery { KeyField::Mystery } else { KeyField::Typed(key.to_owned()) },
            key: key.parse().unwrap_or_default(),
            linked_message: linked_message.map(Rc::from),
            likeliest: Vec::new(),
        }
    }

    pub fn key_refusal(&self) -> Option<Refusal> {
        match &self.key_field {
            KeyField::Typed(text) => text.parse::<Key>().err(),
            KeyField::Mystery => None,
        }
    }

    /// `None` without a key, and while the key or the message is refused.
    pub fn result(&self, message: &str) -> Option<String> {
        let key: Key = self.key_field.text().parse().ok()?;
        text::within_limit(message).ok()?;
        Some(cipher::shift(message, &key, self.mode))
    }

    /// `None` while the key is refused.
    pub fn address(&self, passed_on: Parameters) -> Option<Address> {
        let key = match &self.key_field {
            KeyField::Typed(text) => text.parse::<Key>().ok()?.to_string(),
            KeyField::Mystery => MYSTERY.to_owned(),
        };
        let message = self.linked_message.as_deref().map(str::to_owned);
        Some(Address::Cipher { mode: self.mode, key, message, passed_on })
    }

    fn decrypt_with(&mut self, key: Key) {
        self.mode = Mode::Decrypt;
        self.key_field = KeyField::Typed(key.to_string());
        self.key = key;
    }
}

impl Reducible for CipherState {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match action {
            Action::SetMode(mode) => next.mode = mode,
            Action::TypeKey(text) => {
                next.key = text.parse().unwrap_or(next.key);
                next.key_field = KeyField::Typed(text);
            }
            Action::EditMessage => {
                next.linked_message = None;
                next.likeliest.clear();
            }
            Action::Cracked(keys) => {
                next.likeliest = keys.into_iter().take(KEYS_LISTED).collect();
                if let Some(best) = next.likeliest.first() {
                    next.decrypt_with(best.clone());
                }
            }
            Action::DecryptWith(key) => next.decrypt_with(key),
        }
        Rc::new(next)
    }
}
