//! What happens if the page ever panics.

use std::panic::PanicHookInfo;

use gloo::utils::{body, document};

use super::storage;

/// Yew cannot render after a panic, so this fills in the message that `index.html` holds ready.
pub fn on_panic(panic: &PanicHookInfo) {
    gloo::console::error!(panic.to_string());
    storage::set_aside_values_in_use();
    _ = body().set_attribute("data-state", "crashed");
    if let Some(message) = document().get_element_by_id("trouble-message") {
        message.set_text_content(Some("Something went wrong, and the page has stopped."));
    }
}
