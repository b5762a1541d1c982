//! What a date decides: its launch, when that can be played, and the streak.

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

fn day_number(date: NaiveDate) -> u32 {
    date.num_days_from_ce().unsigned_abs()
}

pub fn has_come(date: NaiveDate, today: NaiveDate) -> bool {
    date <= today
}

/// A launch counts if it is begun on its own day. It may then be finished on the next.
pub fn is_late(date: NaiveDate, has_begun: bool, today: NaiveDate) -> bool {
    day_number(date) + u32::from(has_begun) < day_number(today)
}

/// Launches on days that follow each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The number of the latest day, with 0001-01-01 as 1.
    pub last_day: u32,
    pub days: u32,
    pub most_days: u32,
    /// The streak that ended two days before the latest. The day between may yet be finished.
    pub before_gap: u32,
}

impl Streak {
    pub fn count(&mut self, date: NaiveDate) {
        let day = day_number(date);
        (self.last_day, self.days, self.before_gap) =
            match i64::from(day) - i64::from(self.last_day) {
                -1 if self.days == 1 => (self.last_day, self.before_gap.saturating_add(2), 0),
                -1 | 0 => return,
                1 => (day, self.days.saturating_add(1), 0),
                2 => (day, 1, self.days),
                // A longer gap, or a clock that was wrong.
                _ => (day, 1, 0),
            };
        self.most_days = self.most_days.max(self.days);
    }

    /// A whole day without a launch ends it, unless that day's was begun in time and may yet count.
    pub fn days_on(self, today: NaiveDate, is_yesterdays_open: bool) -> u32 {
        let last_chance = self.last_day.saturating_add(1 + u32::from(is_yesterdays_open));
        if last_chance < day_number(today) { 0 } else { self.days }
    }
}
