//! The keys that turn a number up and down.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::window::use_window_event;

const PAGE: i64 = 10;

/// How far a key turns, if it does. Such a key then does nothing else.
pub fn steps_of(press: &KeyboardEvent) -> Option<i64> {
    let is_plain =
        !(press.alt_key() || press.ctrl_key() || press.meta_key() || press.is_composing());
    let steps = match press.key().as_str() {
        _ if !is_plain => return None,
        "ArrowUp" => 1,
        "ArrowDown" => -1,
        "PageUp" => PAGE,
        "PageDown" => -PAGE,
        _ => return None,
    };
    press.prevent_default();
    Some(steps)
}

/// Listens for those keys in a field.
#[hook]
pub fn use_arrows(field: NodeRef, onturn: Callback<i64>) {
    let onkeydown = Callback::from(move |event: Event| {
        let is_in_field = field.get().is_some_and(|field| event.target() == Some(field.into()));
        if let Some(steps) = event.dyn_ref().filter(|_| is_in_field).and_then(steps_of) {
            onturn.emit(steps);
        }
    });
    use_window_event("keydown", onkeydown);
}
