//! Filters for events that do not mean what they seem to.

use wasm_bindgen::JsCast;
use yew::prelude::*;

/// The key code of any key that an input method is handling, where Safari sets nothing else.
const INPUT_METHOD: u32 = 229;

/// Handles `keydown` for Enter. There is no `form`, because a sandboxed frame never submits one.
pub fn on_enter(callback: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && event.key_code() != INPUT_METHOD {
            event.prevent_default();
            // A key that is held down counts once.
            if !event.repeat() {
                callback.emit(());
            }
        }
    })
}

/// Ignores the second click of a double click.
pub fn without_double_click(onclick: Callback<MouseEvent>) -> Callback<MouseEvent> {
    Callback::from(move |click: MouseEvent| {
        if click.detail() <= 1 {
            onclick.emit(click);
        }
    })
}

pub fn is_touch(click: &MouseEvent) -> bool {
    click.dyn_ref::<PointerEvent>().is_some_and(|click| click.pointer_type() == "touch")
}
