//! An address that is read prints as one that reads the same.
#![no_main]

use locks_and_rockets::Address;

libfuzzer_sys::fuzz_target!(|hash: &str| {
    if let Ok(address) = Address::parse(hash.trim_end()) {
        assert_eq!(Address::parse(&address.to_string()), Ok(address));
    }
});
