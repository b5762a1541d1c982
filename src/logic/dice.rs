use std::ops::RangeInclusive;

use super::refusal::Refusal;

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

/// One of the choices, by one roll.
#[cfg(feature = "web")]
pub(crate) fn pick<T: Copy>(dice: Dice, choices: &[T]) -> Result<T, Refusal> {
    let index = roll(dice, 0..=choices.len().saturating_sub(1) as u16)?;
    choices
        .get(usize::from(index))
        .copied()
        .ok_or_else(|| Refusal::new("There is nothing to pick."))
}
