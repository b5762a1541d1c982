//! Runs that encrypt or decrypt.

pub mod faults;
mod judge;
mod probes;
pub mod read;
pub mod shift;
pub mod vocabulary;

pub use judge::judge;
pub use probes::suggest;
pub use read::role_of;
