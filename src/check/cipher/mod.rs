//! Runs that encrypt or decrypt.

mod faults;
mod judge;
mod probes;
mod read;
mod shift;
mod vocabulary;

pub use judge::judge;
pub use probes::suggest;
pub use read::role_of;
