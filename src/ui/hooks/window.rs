//! Events and measures of the window.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use yew::prelude::*;

use crate::browser::document;

/// Calls the newest `callback` for a window event, for as long as the component lives.
#[hook]
pub fn use_window_event(name: &'static str, callback: Callback<Event>) {
    let newest = use_mut_ref(Callback::noop);
    *newest.borrow_mut() = callback;
    use_effect_with(name, move |&name| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), name, options, move |event| {
            let callback = newest.borrow().clone();
            callback.emit(event.clone());
        });
        || drop(listener)
    });
}

#[hook]
pub fn use_media_query(query: &'static str) -> bool {
    let matches = use_state_eq(|| document::matches_media(query));
    let setter = matches.setter();
    use_window_event("resize", Callback::from(move |_| setter.set(document::matches_media(query))));
    *matches
}
