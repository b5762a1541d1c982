//! What a date decides: its launch, and whether playing that counts for a streak.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};

use crate::logic::Refusal;

/// The same rolls for everyone. This is SplitMix64, written out because crates of random numbers
/// are free to change their sequences.
pub fn dice_of(date: NaiveDate) -> impl FnMut(RangeInclusive<u16>) -> Result<u16, Refusal> {
    let mut state = u64::from(day_number(date));
    move |range| {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let offset = (bits ^ (bits >> 31)).checked_rem(range.len() as u64).unwrap_or(0);
        Ok(range.start() + offset as u16)
    }
}

/// 1 January of the year 1 is day 1.
pub fn day_number(date: NaiveDate) -> u32 {
    date.num_days_from_ce().unsigned_abs()
}

/// A launch counts if it is begun on its own day. It may then be finished on the next.
pub fn is_on_time(date: NaiveDate, has_begun: bool, today: NaiveDate) -> bool {
    if has_begun { is_recent(day_number(date), today) } else { date == today }
}

/// Whether a day is yesterday or later.
pub fn is_recent(day: u32, today: NaiveDate) -> bool {
    day.saturating_add(1) >= day_number(today)
}
