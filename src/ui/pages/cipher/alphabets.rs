//! The picture of the cipher: the alphabet above itself, moved by the key.

use yew::prelude::*;

use crate::logic::cipher::key::{ALPHABET, LETTERS};
use crate::logic::cipher::{self, Key, Mode};
use crate::logic::text::visible;

/// Five copies leave letters on both sides of the middle one, whichever way it slides.
const COPIES: usize = 5;

/// Both rows are centred on `letter`, which is in the alphabet. A key of `None` is a mystery.
pub fn alphabets(letter: u8, key: Option<&Key>, mode: Mode) -> Html {
    let letters = ALPHABET.map(char::from).collect::<String>().repeat(COPIES);
    let middle = COPIES as i16 / 2 * i16::from(LETTERS) + i16::from(letter - ALPHABET.start());
    let from = char::from(letter).to_string();
    let (offset, to, shifted) = match key {
        Some(key) => (mode.offset(key), cipher::shift(&from, key, mode), letters.clone()),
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
