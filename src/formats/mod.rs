//! What the page writes down and reads back: addresses, saves and records.

pub mod address;
pub mod challenge;
pub mod class_file;
pub mod class_records;
pub mod class_version_1;
pub mod draft;
pub mod game;
pub mod lab;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod lab_tests;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod launch_tests;
mod link;
pub mod names;
pub mod page;
mod query;
pub mod records;
mod save;
pub mod settings;
pub mod sharing;
mod streak;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod text_file;
mod version_1;
