//! What happens if the page ever panics.

use std::cell::RefCell;
use std::panic::PanicHookInfo;

use super::document;
use super::storage::Place;

thread_local! {
    static SUSPECTS: RefCell<Vec<Place>> = RefCell::default();
}

/// Notes that the current page replays what is stored at `place`.
pub fn suspect(place: &Place) {
    SUSPECTS.with_borrow_mut(|suspects| {
        if !suspects.contains(place) {
            suspects.push(place.clone());
        }
    });
}

pub fn clear_suspects() {
    SUSPECTS.take();
}

/// Sets aside whatever the page had open, so that a reload does not replay it, and says so.
pub fn on_panic(panic: &PanicHookInfo) {
    web_sys::console::error_1(&panic.to_string().into());
    for place in SUSPECTS.take() {
        place.set_aside();
    }
    if let Some(body) = document::find("body") {
        _ = body.set_attribute("data-state", "crashed");
    }
    if let Some(message) = document::find("#crash-message") {
        message.set_text_content(Some("Something went wrong, and the page has stopped."));
    }
}
