//! The only code that touches the browser's storage, address, clipboard, files and crypto.

pub mod address;
pub mod clipboard;
pub mod crash;
pub mod dice;
pub mod document;
pub mod draft;
pub mod files;
pub mod saves;
pub mod storage;
