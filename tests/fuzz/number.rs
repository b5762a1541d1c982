//! Whatever is read as a number, a key or a combination prints as something that reads the same.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use locks_and_rockets::logic::{cipher::Key, lock::Combination, number::Decimal};

fn round_trips<T: FromStr + Display + Debug + PartialEq>(typed: &str) {
    if let Ok(value) = typed.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

libfuzzer_sys::fuzz_target!(|typed: &str| {
    round_trips::<Decimal>(typed);
    round_trips::<Key>(typed);
    round_trips::<Combination>(typed);
});
