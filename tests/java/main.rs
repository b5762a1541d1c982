//! The interpreter and the tester. The tests that need JDK 25 are ignored unless they are asked for,
//! as `scripts/test` does.
#![cfg(all(feature = "web", not(target_arch = "wasm32")))]

mod chance;
mod colours;
mod endless;
mod errors;
mod generated;
mod jdk;
mod limits;
mod runs;
mod stepping;
mod suite;
mod support;
mod tester;
