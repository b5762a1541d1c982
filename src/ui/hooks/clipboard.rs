//! Copying text, from any component.

use yew::prelude::*;

/// The context that `ClipboardProvider` gives.
#[derive(Clone, Default, PartialEq)]
pub struct Clipboard {
    /// Copies the text, and tells the user how that went.
    pub copy: Callback<AttrValue>,
    /// Shows a few words for a moment.
    pub toast: Callback<AttrValue>,
}

#[hook]
pub fn use_clipboard() -> Clipboard {
    use_context().unwrap_or_default()
}
