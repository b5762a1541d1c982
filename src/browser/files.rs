//! Opening and downloading text files.

use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag, Event, File, HtmlElement, HtmlInputElement, Url};

use crate::logic::{Refusal, text_file};

/// The browser may still be asking where to save it.
const DOWNLOAD_LIFE: u32 = 60_000;

/// The file that a file input's change event is about.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    file
}

pub async fn read(file: File) -> Result<String, Refusal> {
    let name = file.name();
    text_file::check_size(&name, file.size() as usize)?;
    let buffer =
        file.array_buffer().await.map_err(|_| text_file::refuse(&name, "could not be read"))?;
    text_file::decode(&name, &Uint8Array::new(&buffer).to_vec())
}

pub fn download(name: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type("text/plain;charset=utf-8");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&JsValue::from(text)), &options)
        .ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link = web_sys::window()?.document()?.create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_LIFE, move || _ = Url::revoke_object_url(&url)).forget();
    Some(())
}
