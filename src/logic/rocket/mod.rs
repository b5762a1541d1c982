//! The ASCII rocket, drawn by one function for each kind of row.

#[cfg(feature = "web")]
pub(crate) mod formula;
pub(crate) mod parts;
pub(crate) mod picture;

pub use picture::Rocket;
