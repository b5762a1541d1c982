//! Numbers to text and text to numbers, exactly as JDK 25 does it in the US locale.

mod decimal;
mod decimal_format;
mod format;
mod large;
mod parse;
mod specifier;

pub use decimal::{double_to_string, float_to_string};
pub use decimal_format::DecimalFormat;
pub use format::{Argument, format};
pub use parse::{parse_double, parse_float, parse_integer};

/// Why Java gives no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextError {
    /// Java throws an exception.
    Thrown {
        /// The simple name of its class, such as `NumberFormatException`.
        class: &'static str,
        /// What its `getMessage()` returns.
        message: String,
    },
    /// Java that is not implemented here, as a noun phrase such as "the format `%tY`".
    Unsupported(String),
    /// A width or precision over 100,000, or a text of over 1,000,000 units.
    TooLong,
}

fn throw<T>(class: &'static str, message: impl ToString) -> Result<T, TextError> {
    Err(TextError::Thrown { class, message: message.to_string() })
}
