//! The selection and the scrolling of a text area, and edits that its own undo takes back.

use std::ops::Range;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlDocument, HtmlTextAreaElement};

use crate::editing::{Edit, byte_offset, utf16_offset};

/// Applies a rule of the editor. Returns `false` if the key is the browser's to handle.
pub fn edit(area: &HtmlTextAreaElement, rule: fn(&str, Range<usize>) -> Option<Edit>) -> bool {
    let text = area.value();
    let [start, end] = [area.selection_start(), area.selection_end()]
        .map(|offset| byte_offset(&text, offset.ok().flatten().unwrap_or_default()));
    let Some(Edit { replace, with, select: afterwards }) = rule(&text, start..end) else {
        return false;
    };
    if text.get(replace.clone()) != Some(&with) {
        select(area, &text, replace);
        // This is old, but nothing newer leaves the edit in the browser's undo.
        let command = if with.is_empty() { "delete" } else { "insertText" };
        _ = document()
            .unchecked_ref::<HtmlDocument>()
            .exec_command_with_show_ui_and_value(command, false, &with);
        select(area, &area.value(), afterwards);
    }
    true
}

fn select(area: &HtmlTextAreaElement, text: &str, bytes: Range<usize>) {
    _ = area.set_selection_range(utf16_offset(text, bytes.start), utf16_offset(text, bytes.end));
}

/// Puts the caret at the start of a line, counted from 1.
pub fn put_caret(area: &HtmlTextAreaElement, line: usize) {
    let text = area.value();
    let caret = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    select(area, &text, caret..caret);
}

/// A line that is well within sight stays where it is.
pub fn show_line(area: &HtmlTextAreaElement, line: usize) {
    let line_height = f64::from(area.scroll_height()) / area.value().split('\n').count() as f64;
    let (top, height) = ((line as f64 * line_height) as i32, area.client_height());
    if !(height / 8..height * 7 / 8).contains(&(top - area.scroll_top())) {
        area.set_scroll_top(top - height / 2);
    }
}

pub fn pasted_text(paste: &Event) -> Option<String> {
    paste.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()
}
