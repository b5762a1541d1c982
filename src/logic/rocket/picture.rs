//! A whole rocket: its size, its boosters and its picture.

use std::ops::RangeInclusive;

use super::parts::{self, Loop, Part};
use crate::logic::Refusal;
use crate::logic::number::whole_in;
use crate::logic::text::counted;

pub const SIZES: RangeInclusive<u16> = 1..=50;
pub const BOOSTERS: RangeInclusive<u16> = 0..=50;
pub const SIZE_PROMPT: &str = "What size rocket would you like to build?";
pub const BOOSTERS_PROMPT: &str = "How many boosters?";

/// A rocket of size 1 to 50 with 0 to 50 boosters.
///
/// ```
/// use locks_and_rockets::logic::rocket::Rocket;
///
/// let picture = Rocket::new(1, 0)?.picture();
/// assert_eq!(picture.lines().last(), Some(r"//  /\  \\"));
/// # Ok::<(), locks_and_rockets::logic::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rocket {
    pub(crate) size: usize,
    pub(crate) boosters: usize,
}

impl Rocket {
    /// Refuses a size or a number of boosters that is out of range.
    pub fn new(size: u16, boosters: u16) -> Result<Self, Refusal> {
        Self::read(&size.to_string(), &boosters.to_string())
    }

    pub(crate) fn read(size: &str, boosters: &str) -> Result<Self, Refusal> {
        Ok(Self { size: read_size(size)?.into(), boosters: read_boosters(boosters)?.into() })
    }

    /// The picture. Every row ends in a line break, and none in a space.
    pub fn picture(self) -> String {
        let draw = |part: Part| {
            let rows = part.loops().iter().flat_map(|drawing: &Loop| drawing.rows(self.size));
            rows.map(|row| parts::draw(&row) + "\n").collect::<String>().repeat(self.copies(part))
        };
        Part::ALL.map(draw).concat()
    }

    /// The console run that draws this rocket.
    pub fn transcript(self) -> String {
        let Self { size, boosters } = self;
        format!("{SIZE_PROMPT}\n{size}\n{BOOSTERS_PROMPT}\n{boosters}\n{}", self.picture())
    }

    /// As in "a rocket of size 2 with 1 booster".
    pub(crate) fn described(self) -> String {
        format!(
            "a rocket of size {} with {}",
            self.size,
            counted(self.boosters, "booster", "boosters")
        )
    }

    /// How many times a part is drawn.
    pub(crate) fn copies(self, part: Part) -> usize {
        if part == Part::Booster { self.boosters } else { 1 }
    }

    /// The rows that all copies of a part take.
    pub(crate) fn height_of(self, part: Part) -> usize {
        let rows: usize = part.loops().iter().map(|drawing| drawing.height(self.size)).sum();
        rows * self.copies(part)
    }

    pub(crate) fn width(self) -> usize {
        parts::draw(&Loop::Band.row(self.size, 0)).len()
    }

    pub(crate) fn height(self) -> usize {
        Part::ALL.into_iter().map(|part| self.height_of(part)).sum()
    }
}

impl Default for Rocket {
    fn default() -> Self {
        Self { size: 2, boosters: 2 }
    }
}

pub fn read_size(typed: &str) -> Result<u16, Refusal> {
    whole_in(typed, "The size", SIZES)
}

pub fn read_boosters(typed: &str) -> Result<u16, Refusal> {
    whole_in(typed, "The number of boosters", BOOSTERS)
}
