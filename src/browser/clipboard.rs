//! The clipboard, which plain HTTP lacks and users may deny.

use gloo::utils::window;

/// Whether the text was copied.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    clipboard.is_object() && clipboard.write_text(text).await.is_ok()
}
