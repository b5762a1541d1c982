//! The keys that Crack found likeliest, each with the start of its result.

use std::rc::Rc;

use yew::prelude::*;

use crate::logic::cipher::{self, Key, Mode};
use crate::logic::text::split_after;
use crate::ui::components::{Toggle, prose};

const PREVIEW: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub keys: Vec<Key>,
    pub current: Key,
    pub message: Rc<str>,
    pub onchoose: Callback<Key>,
}

#[component]
pub fn Candidates(Props { keys, current, message, onchoose }: &Props) -> Html {
    let (start, _) = split_after(message, PREVIEW);
    let candidate = |key: &Key| {
        let chosen = key.clone();
        html! {
            <li class="row">
                <Toggle pressed={key == current} onclick={onchoose.reform(move |_| chosen.clone())}>
                    { prose(format!("Key {key}")) }
                </Toggle>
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
