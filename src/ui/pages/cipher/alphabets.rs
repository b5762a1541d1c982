//! The picture of the cipher: the alphabet above itself, moved by the key.

use std::rc::Rc;

use yew::prelude::*;

use crate::logic::cipher::key::{ALPHABET, LETTERS};
use crate::logic::cipher::{self, Key, Mode};
use crate::logic::text::visible;

/// Five copies leave letters on both sides of the middle one, whichever way it slides.
const COPIES: usize = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub message: Rc<str>,
    /// `None` while it is a mystery.
    pub cipher_key: Option<Key>,
    pub mode: Mode,
}

/// Both rows are centred on the message's last letter.
#[component]
pub fn Alphabets(Props { message, cipher_key, mode }: &Props) -> Html {
    let letter = message.bytes().rfind(|byte| ALPHABET.contains(byte)).unwrap_or(b'a');
    let letters = ALPHABET.map(char::from).collect::<String>().repeat(COPIES);
    let middle = COPIES as i16 / 2 * i16::from(LETTERS) + i16::from(letter - ALPHABET.start());
    let from = char::from(letter).to_string();
    let (offset, to, shifted) = match cipher_key {
        Some(key) => (mode.offset(key), cipher::shift(&from, key, *mode), letters.clone()),
        None => (0, "?".to_owned(), "?".repeat(letters.len())),
    };
    html! {
        <div translate="no">
            <div class="alphabets" aria-hidden="true">
                <pre class="alphabet" style={format!("--at: {middle}")}>{ letters }</pre>
                <pre class="alphabet shifted" style={format!("--at: {}", middle + offset)}>{ shifted }</pre>
            </div>
            <p class="pair">{ format!("{} → {}", visible(&from), visible(&to)) }</p>
        </div>
    }
}
