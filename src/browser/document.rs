//! The parts of the document outside Yew's reach, and what events carry.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::js_sys::{Date, JsString};
use web_sys::{ClipboardEvent, Element, Event, FocusOptions, HtmlElement, HtmlInputElement};

thread_local! {
    /// Held here because a forgotten timer leaks, and every answer starts one.
    static AFTER_RENDER: Cell<Option<Timeout>> = Cell::default();
}

pub fn find(selector: &str) -> Option<Element> {
    web_sys::window()?.document()?.query_selector(selector).ok()?
}

pub fn listen(event: &'static str, handle: impl FnMut(&Event) + 'static) -> Option<EventListener> {
    Some(EventListener::new(web_sys::window()?.as_ref(), event, handle))
}

/// Yew renders before the next timer fires.
pub fn after_render(action: fn() -> Option<()>) {
    AFTER_RENDER.set(Some(Timeout::new(0, move || _ = action())));
}

pub fn now_in_milliseconds() -> f64 {
    Date::now()
}

/// Moves the focus without scrolling the picture out of sight.
pub fn focus(selector: &str) -> Option<()> {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    find(selector)?.unchecked_into::<HtmlElement>().focus_with_options(&options).ok()
}

/// Scrolls down just far enough to show an element's end.
pub fn scroll_into_view(selector: &str) -> Option<()> {
    let (element, window) = (find(selector)?, web_sys::window()?);
    let hidden =
        element.get_bounding_client_rect().bottom() - window.inner_height().ok()?.as_f64()?;
    window.scroll_by_with_x_and_y(0.0, hidden.max(0.0));
    Some(())
}

pub fn select_text(selector: &str) -> Option<()> {
    let field = as_field(find(selector)?);
    field.select();
    field.focus().ok()
}

/// Does for a new page what a browser would do after following a link to `path`.
pub fn arrive(title: &str, path: &str) -> Option<()> {
    let window = web_sys::window()?;
    window.document()?.set_title(title);
    window.scroll_to_with_x_and_y(0.0, 0.0);
    if let Some(previous) = find(".site [aria-current]") {
        _ = previous.remove_attribute("aria-current");
    }
    find(&format!(".site [href='{path}']"))?.set_attribute("aria-current", "page").ok()
}

/// The value of the field that an event came from.
pub fn value(event: &Event) -> String {
    event.target().map(|target| as_field(target).value()).unwrap_or_default()
}

/// Text areas and menus have the same `value` and `select` as inputs, so one binding serves.
fn as_field(element: impl JsCast) -> HtmlInputElement {
    element.unchecked_into()
}

pub fn pasted_text(event: &Event) -> Option<String> {
    event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()
}

/// Joins letters and their accents, so that `ë` is one character however it was typed.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}
