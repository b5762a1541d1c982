//! The only code that touches the browser's storage, address, clipboard, files, worker and crypto.

pub mod address;
mod class_database;
pub mod clipboard;
pub mod crash;
pub mod dice;
pub mod document;
pub mod draft;
pub mod files;
pub mod json;
pub mod kept_class;
pub mod kept_sources;
pub mod preferences;
pub mod saves;
pub mod serve;
pub mod storage;
pub mod text_area;
pub mod tools;
pub mod uploads;
pub mod worker;
