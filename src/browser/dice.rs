//! Rolls from the browser's crypto.

use std::ops::RangeInclusive;

use crate::logic::Refusal;
use crate::logic::dice::unbiased;

/// A working source is asked twice less than once in a thousand rolls.
const DRAWS: usize = 100;

pub fn roll(range: RangeInclusive<u16>) -> Result<u16, Refusal> {
    let draw = |_| {
        let mut bytes = [0; 2];
        getrandom::fill(&mut bytes).ok()?;
        Some(u16::from_le_bytes(bytes))
    };
    (0..DRAWS).map_while(draw).find_map(|bits| unbiased(bits, &range)).ok_or_else(|| {
        Refusal::new("This browser gives no secure random numbers, and the game takes no others.")
    })
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use std::collections::BTreeSet;

    use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

    wasm_bindgen_test_configure!(run_in_browser);

    #[wasm_bindgen_test]
    fn the_crypto_rolls_reach_every_value_and_no_other() {
        for range in [1..=6, 1..=10, 0..=39] {
            let seen: BTreeSet<u16> =
                (0..3000).map(|_| super::roll(range.clone()).unwrap()).collect();
            assert_eq!(seen, range.collect());
        }
    }
}
