//! Five classic first-year programming exercises, and a checker for their console runs.
//!
//! [`logic`] holds every rule in plain Rust. The default `web` feature adds the Yew page around
//! it; depend on the crate with `default-features = false` to get the rules alone.

#![warn(missing_docs)]
#![cfg_attr(
    not(test),
    warn(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::string_slice)
)]
// Some of `logic` is private and serves only the page.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

pub mod logic;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod ui;

/// Mounts the page in an element. It serves this crate's own binary and tests.
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::{mount, start};
