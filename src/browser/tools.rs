//! Starts the release's module for the pages that judge a program.

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

#[wasm_bindgen]
extern "C" {
    /// `src/loader.js` defines it, and reports any failure.
    #[wasm_bindgen(js_name = startTools)]
    fn start_tools() -> Promise;
}

/// Waits for the module to arrive and start.
pub async fn start() {
    _ = start_tools().await;
}
