//! The rules, through the crate's public face. `cargo test` runs these without a browser.

#![cfg(not(target_arch = "wasm32"))]

mod check_cases;
mod check_consoles;
mod check_doubts;
mod check_feedback;
mod check_properties;
mod check_styles;
mod cipher;
mod escape_room;
mod guessing;
mod input;
mod lock;
mod rocket;
mod support;
