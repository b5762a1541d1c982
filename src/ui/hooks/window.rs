//! Events and measures of the window.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::DataTransfer;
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

/// Takes files that are dropped anywhere on the page. The browser would leave the page to show one.
#[hook]
pub fn use_drop(ondrop: Callback<DataTransfer>) {
    let take = |event: &Event| {
        let data = event.dyn_ref::<DragEvent>()?.data_transfer();
        data.filter(|data| data.types().includes(&"Files".into(), 0))
            .inspect(|_| event.prevent_default())
    };
    use_window_event("dragover", Callback::from(move |drag| _ = take(&drag)));
    use_window_event(
        "drop",
        Callback::from(move |drop| take(&drop).into_iter().for_each(|data| ondrop.emit(data))),
    );
}
