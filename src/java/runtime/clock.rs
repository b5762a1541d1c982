//! The time as a run sees it. It depends only on the run itself, so a replay reads the same times.

pub const NANOS_IN_A_MILLI: i64 = 1_000_000;
/// The start of 2026, counted from 1970.
const EARLIEST_START: i64 = 1_767_225_600_000 * NANOS_IN_A_MILLI;
const YEAR: u64 = 365 * 24 * 60 * 60 * 1_000 * NANOS_IN_A_MILLI as u64;
/// Not a round number, so that the last digits of the time change too.
const NANOS_IN_A_STEP: i64 = 101;
/// Long enough that a loop which waits for a second to pass goes round only a thousand times.
const NANOS_IN_A_READING: i64 = NANOS_IN_A_MILLI;

#[derive(Clone, Default)]
pub struct Clock {
    /// When the run began. Nothing depends on it until the first reading, which is when it is set.
    start: Option<i64>,
    /// In sleeping and in reading the clock.
    spent: i64,
    readings: u64,
}

impl Clock {
    pub fn is_set(&self) -> bool {
        self.start.is_some()
    }

    /// To the moment in one year that these random bits pick.
    pub fn set(&mut self, bits: u64) {
        self.start = Some(EARLIEST_START + (bits % YEAR) as i64);
    }

    pub fn readings(&self) -> u64 {
        self.readings
    }

    pub fn sleep(&mut self, millis: i64) {
        self.spent = self.spent.saturating_add(millis.saturating_mul(NANOS_IN_A_MILLI));
    }

    /// Nanoseconds since 1970, if the clock is set.
    pub fn read(&mut self, steps_taken: u64) -> Option<i64> {
        self.readings += 1;
        self.spent = self.spent.saturating_add(NANOS_IN_A_READING);
        let worked = (steps_taken as i64).saturating_mul(NANOS_IN_A_STEP);
        Some(self.start?.saturating_add(self.spent).saturating_add(worked))
    }
}
