//! The clipboard, which plain HTTP lacks and users may deny.

/// Whether the text was copied.
pub async fn copy(text: &str) -> bool {
    let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
    match clipboard.filter(|clipboard| clipboard.is_object()) {
        Some(clipboard) => clipboard.write_text(text).await.is_ok(),
        None => false,
    }
}
