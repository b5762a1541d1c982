//! Saving a file, from any component.

use yew::prelude::*;

use super::clipboard::use_clipboard;
use crate::browser::document;
use crate::browser::files::Download;

/// A sandboxed frame may block a download, and gives no sign if it does. So in a frame, each one
/// comes with a warning, which ends in the sentence `instead`.
#[hook]
pub fn use_download(instead: &'static str) -> Callback<Download> {
    let toast = use_clipboard().toast;
    Callback::from(move |download: Download| {
        download.start();
        if document::is_framed() {
            let warning = "If no file appears, this course page blocks downloads.";
            toast.emit(format!("{warning} {instead}").into());
        }
    })
}
