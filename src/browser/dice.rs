//! Rolls from the browser's crypto.

use std::ops::RangeInclusive;

use crate::logic::Refusal;

/// Under one draw in a thousand is thrown away, so only a broken source reaches this many.
const DRAWS: usize = 100;

pub fn roll(range: RangeInclusive<u16>) -> Result<u16, Refusal> {
    let draw = |_| {
        let mut bytes = [0; 2];
        getrandom::fill(&mut bytes).ok()?;
        Some(u16::from_le_bytes(bytes))
    };
    (0..DRAWS).map_while(draw).find_map(|bits| unbiased(bits, &range)).ok_or_else(no_crypto)
}

fn no_crypto() -> Refusal {
    Refusal::new("This browser gives no secure random numbers, and the game takes no others.")
}

/// Fractions from 0 up to 1. A Java program may want a million, so they are drawn many at a time.
#[derive(Default)]
pub struct Fractions(Vec<[u8; 8]>);

impl Fractions {
    pub fn draw(&mut self) -> Result<f64, Refusal> {
        if self.0.is_empty() {
            let mut batch = vec![[0; 8]; 256];
            getrandom::fill(batch.as_flattened_mut()).map_err(|_| no_crypto())?;
            self.0 = batch;
        }
        let bits =
            u64::from_le_bytes(self.0.pop().unwrap_or_default()) >> (64 - f64::MANTISSA_DIGITS);
        Ok(bits as f64 / (1u64 << f64::MANTISSA_DIGITS) as f64)
    }
}

/// Maps random bits onto a range, or asks for new ones (`None`) where using them would favour
/// the low values.
fn unbiased(bits: u16, range: &RangeInclusive<u16>) -> Option<u16> {
    let sides = u16::try_from(range.len()).ok()?;
    let usable = u16::MAX - u16::MAX.checked_rem(sides)?;
    (bits < usable).then(|| range.start() + bits % sides)
}

#[cfg(test)]
mod tests {
    use super::unbiased;

    #[test]
    fn every_value_has_the_same_share_of_the_bits() {
        for range in [1..=6, 1..=10, 0..=39] {
            let rolls: Vec<_> = (0..=u16::MAX).filter_map(|bits| unbiased(bits, &range)).collect();
            assert!(rolls.len() > 65_000);
            for value in range.clone() {
                let share = rolls.iter().filter(|&&roll| roll == value).count();
                assert_eq!(share * range.len(), rolls.len());
            }
        }
    }
}

#[cfg(all(test, target_arch = "wasm32"))]
mod browser_tests {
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
