//! JSON, by the browser's own parser.

use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::js_sys::JSON;

pub fn write(value: &impl Serialize) -> Option<String> {
    JSON::stringify(&serde_wasm_bindgen::to_value(value).ok()?).ok()?.as_string()
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(JSON::parse(text).ok()?).ok()
}
