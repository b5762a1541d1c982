//! The keys that Crack found likeliest, each with the start of its result.

use yew::prelude::*;

use crate::logic::cipher::{self, Key, Mode};
use crate::logic::text::split_after;
use crate::ui::components::toggle;

const PREVIEW: usize = 60;

pub fn candidates(keys: &[Key], current: &Key, message: &str, onchoose: &Callback<Key>) -> Html {
    let (start, _) = split_after(message, PREVIEW);
    let candidate = |key: &Key| {
        let chosen = key.clone();
        html! {
            <li class="row">
                { toggle(format!("Key {key}"), key == current, onchoose.reform(move |_| chosen.clone())) }
                <span class="preview" translate="no">{ cipher::shift(start, key, Mode::Decrypt) }</span>
            </li>
        }
    };
    html! {
        <section class="stack tight">
            <h2>{ "Likeliest keys" }</h2>
            <ul class="candidates">{ for keys.iter().map(candidate) }</ul>
        </section>
    }
}
