use std::ops::RangeInclusive;

use super::Refusal;

/// A source of random rolls: given a range, it returns a value in it or says why it cannot.
pub type Dice<'a> = &'a mut dyn FnMut(RangeInclusive<u16>) -> Result<u16, Refusal>;

/// Rolls once. The dice may be replaying a damaged save, so the range is checked here.
pub(crate) fn roll(dice: Dice, range: RangeInclusive<u16>) -> Result<u16, Refusal> {
    let value = dice(range.clone())?;
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(Refusal::new(format!("The roll {value} is out of range.")))
    }
}

/// Maps random bits onto a range, or asks for new ones (`None`) where using them would favour
/// the low values.
pub(crate) fn unbiased(bits: u16, range: &RangeInclusive<u16>) -> Option<u16> {
    let sides = u16::try_from(range.len()).ok()?;
    let usable = u16::MAX - u16::MAX.checked_rem(sides)?;
    (bits < usable).then(|| range.start() + bits % sides)
}

#[cfg(test)]
mod tests {
    use super::*;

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
