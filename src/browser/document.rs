//! Focus, scrolling and other small services of the document.

use std::cmp::Ordering;

use chrono::NaiveDate;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::js_sys::{Array, Date, JsString, Number, Object};
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn now_in_milliseconds() -> f64 {
    Date::now()
}

/// By the user's own calendar.
pub fn today() -> NaiveDate {
    let now = Date::new_0();
    let (year, month) = (now.get_full_year() as i32, now.get_month() + 1);
    NaiveDate::from_ymd_opt(year, month, now.get_date()).unwrap_or_default()
}

/// Joins letters and their accents, so that `ë` is one character however it was typed.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// Whether the page may move the focus unasked. In a frame that would take it from the host page.
pub fn may_take_focus() -> bool {
    !is_framed() || document().has_focus().unwrap_or(false)
}

pub fn is_framed() -> bool {
    window().top().ok().flatten().is_some_and(|top| top != window())
}

pub fn has_focus(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element) && may_take_focus()
}

pub fn holds_focus(part: &Element) -> bool {
    part.contains(document().active_element().as_deref())
}

/// Moves the focus and leaves the page where it is.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Scrolls no further than it takes to show an element.
pub fn reveal(element: &Element) {
    scroll_into_view(element, ScrollLogicalPosition::Nearest);
}

/// Gives the focus to the element with this id, and reveals it.
pub fn go_to(id: &str) {
    visit(id, ScrollLogicalPosition::Nearest);
}

/// The same, but the element comes to the top.
pub fn jump_to(id: &str) {
    visit(id, ScrollLogicalPosition::Start);
}

fn visit(id: &str, position: ScrollLogicalPosition) {
    if let Some(element) = document().get_element_by_id(id) {
        element.dyn_ref().inspect(|element| focus(element));
        scroll_into_view(&element, position);
    }
}

fn scroll_into_view(element: &Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls a box sideways until `content` is in its middle.
pub fn centre(scroller: &Element, content: &Element) {
    let middle = |element: &Element| {
        let edges = element.get_bounding_client_rect();
        edges.left() + edges.width() / 2.0
    };
    scroller.scroll_by_with_x_and_y(middle(content) - middle(scroller), 0.0);
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

pub fn window_height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default()
}

pub fn print() {
    _ = gloo::utils::window().print();
}

/// A point or a comma, as the browser's language has it.
pub fn decimal_sign() -> char {
    let language = window().navigator().language().unwrap_or_else(|| "en".to_owned());
    if Number::from(1.5).to_locale_string(&language).includes(",", 0) { ',' } else { '.' }
}

/// The order of two names in the user's language, in which an accent counts for little.
pub fn alphabetical(one: &str, other: &str) -> Ordering {
    JsString::from(one).locale_compare(other, &Array::new(), &Object::new()).cmp(&0)
}

/// Scrolls a box with an element for each line, and nothing around it, to one of them.
pub fn scroll_to_line(listing: &Element, line: usize) {
    let share = line as f64 / f64::from(listing.child_element_count().max(1));
    listing.set_scroll_top(
        (share * f64::from(listing.scroll_height())) as i32 - listing.client_height() / 2,
    );
}
