//! The selection and the scrolling of a text area, and edits that its own undo takes back.

use std::ops::Range;

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlDocument, HtmlTextAreaElement};

use crate::editing::{Edit, byte_offset, utf16_offset};
use crate::logic::Refusal;
use crate::logic::text::{cut, within_limit};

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
        // The browser would scroll back from a long line only as far as the new line's indent.
        if with.starts_with('\n') {
            area.set_scroll_left(0);
        }
    }
    true
}

fn select(area: &HtmlTextAreaElement, text: &str, bytes: Range<usize>) {
    _ = area.set_selection_range(utf16_offset(text, bytes.start), utf16_offset(text, bytes.end));
}

/// Puts the caret after the indent of a line, counted from 1.
pub fn put_caret(area: &HtmlTextAreaElement, line: usize) {
    let text = area.value();
    let start = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let caret = text.len() - cut(&text, start).1.trim_start_matches([' ', '\t']).len();
    select(area, &text, caret..caret);
}

fn line_height(area: &HtmlTextAreaElement) -> Option<f64> {
    let style = window().get_computed_style(area).ok()??;
    style.get_property_value("line-height").ok()?.strip_suffix("px")?.parse().ok()
}

/// Counted from 0.
pub fn lines_in_sight(area: &HtmlTextAreaElement) -> Range<usize> {
    let height = line_height(area).unwrap_or(1.0);
    let line_at = |pixels: i32| (f64::from(pixels) / height) as usize;
    line_at(area.scroll_top())..line_at(area.scroll_top() + area.client_height())
}

/// A line that is well within sight stays where it is.
pub fn show_line(area: &HtmlTextAreaElement, line: usize) {
    let Range { start, end } = lines_in_sight(area);
    if let Some(height) =
        line_height(area).filter(|_| !(start + 3..end.saturating_sub(1)).contains(&line))
    {
        area.set_scroll_top((line as f64 * height) as i32 - area.client_height() / 2);
    }
}

/// Stopped here, a huge paste is never laid out, and the earlier text stays.
pub fn refuse_long_paste(paste: &Event) -> Option<Refusal> {
    let text = paste.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
    within_limit(&text).err().inspect(|_| paste.prevent_default())
}
