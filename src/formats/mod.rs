//! What the page writes down and reads back: addresses, saves, records and the worker's messages.

pub mod address;
pub mod challenge;
pub mod class_jobs;
pub mod draft;
pub mod feedback;
pub mod game;
pub mod java_run;
pub mod job;
pub mod mark_book;
pub mod names;
pub mod page;
mod query;
pub mod records;
mod save;
pub mod settings;
pub mod sharing;
pub mod test_report;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod text_file;
mod version_1;
