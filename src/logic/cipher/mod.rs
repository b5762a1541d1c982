//! The shift cipher over the 95 printable ASCII characters.
//!
//! ```
//! use locks_and_rockets::logic::cipher::{Key, Mode, shift};
//!
//! let key: Key = "5".parse()?;
//! assert_eq!(shift("Uptown Funk", &key, Mode::Encrypt), "Zuyt|s%Kzsp");
//! assert_eq!(shift("Zuyt|s%Kzsp", &key, Mode::Decrypt), "Uptown Funk");
//! # Ok::<(), locks_and_rockets::logic::Refusal>(())
//! ```

pub(crate) mod console;
pub(crate) mod crack;
pub(crate) mod key;
#[cfg(feature = "web")]
pub(crate) mod readable;
mod shift;

pub use console::transcript;
pub use crack::crack;
pub use key::Key;

pub use shift::{Mode, shift};
