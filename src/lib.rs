//! Five classic first-year programming exercises, and a checker for their console runs.
//!
//! [`logic`] holds the rules of the five programs and [`check`] judges a run by them, both in
//! plain Rust. The default `web` feature adds the Yew page; depend on the crate with
//! `default-features = false` to leave it out.

#![cfg_attr(not(fuzzing), warn(missing_docs))]
#![cfg_attr(
    not(test),
    warn(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::string_slice)
)]

pub mod check;
pub mod logic;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod editing;
#[cfg(feature = "web")]
mod formats;
#[cfg(feature = "web")]
mod jobs;
#[cfg(feature = "web")]
mod ui;

// Public only for this crate's tests. They are not a stable API.
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod assignment;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod class;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod java;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod tester;

// The fuzzers are a crate of their own, so their build alone makes these formats public.
#[cfg(fuzzing)]
pub use formats::{address::Address, game::Game, records::Records};
// Entry points for this crate's binaries, build and browser tests. They are not a stable API.
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::{FirstVisit, mount, start, start_tools};
