//! Opening text files, and downloading files.

use gloo::file::futures::read_as_text;
use gloo::file::{Blob, File, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

use crate::formats::text_file::{self, TextFile};
use crate::logic::Refusal;

/// How long a download's address is kept, as the browser may still be asking where to save it.
const DOWNLOAD_LIFE: u32 = 60_000;

/// Reads UTF-8, or the encoding that a byte order mark names.
pub async fn read(file: File) -> Result<TextFile, Refusal> {
    let name = file.name();
    text_file::check_size(&name, file.size())?;
    let unreadable = |_| text_file::refuse(&name, "could not be read");
    TextFile::new(&name, &read_as_text(&file).await.map_err(unreadable)?)
}

/// A file for the user to keep.
pub struct Download {
    name: String,
    contents: Blob,
}

impl Download {
    pub fn text(name: &str, text: &str) -> Self {
        let contents = Blob::new_with_options(text, Some("text/plain;charset=utf-8"));
        Self { name: name.to_owned(), contents }
    }

    pub fn bytes(name: &str, bytes: &[u8]) -> Self {
        let contents = Blob::new_with_options(bytes, Some("application/octet-stream"));
        Self { name: name.to_owned(), contents }
    }

    pub fn start(self) {
        let url = ObjectUrl::from(self.contents);
        if let Some(link) = new_link() {
            link.set_href(&url);
            link.set_download(&self.name);
            link.click();
        }
        Timeout::new(DOWNLOAD_LIFE, move || drop(url)).forget();
    }
}

fn new_link() -> Option<HtmlAnchorElement> {
    document().create_element("a").ok()?.dyn_into().ok()
}
