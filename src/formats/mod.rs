//! What the page writes down and reads back: addresses, saves, records and the worker's messages.

pub mod address;
pub mod challenge;
pub mod draft;
pub mod feedback;
pub mod game;
pub mod names;
pub mod page;
mod query;
pub mod records;
mod save;
pub mod settings;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod text_file;
mod version_1;
