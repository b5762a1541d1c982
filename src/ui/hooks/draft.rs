//! Typed text that survives a reload.

use std::rc::Rc;

use yew::prelude::*;

use super::window::use_window_event;
use crate::browser::draft::Draft;
use crate::logic::text;

#[derive(Clone, PartialEq)]
pub struct DraftHandle {
    text: UseStateHandle<Rc<str>>,
    store: Callback<Rc<str>>,
}

impl DraftHandle {
    pub fn text(&self) -> Rc<str> {
        Rc::clone(&self.text)
    }

    pub fn set(&self, text: Rc<str>) {
        if text::within_limit(&text).is_ok() {
            self.store.emit(Rc::clone(&text));
        }
        self.text.set(text);
    }
}

/// The draft stored under `name`.
#[hook]
pub fn use_draft(name: &str) -> DraftHandle {
    let draft = use_state(|| Draft::open(name));
    let text = use_state(|| draft.stored().into());
    let on_leaving = draft.clone();
    use_window_event("pagehide", Callback::from(move |_| on_leaving.flush()));
    let store = use_callback((), move |text, ()| draft.store(text));
    DraftHandle { text, store }
}

/// The text that a file or a button has replaced in the draft `name`. The browser's own undo does
/// not cover those.
#[hook]
pub fn use_replaced(name: &str) -> DraftHandle {
    use_draft(&format!("replaced:{name}"))
}
