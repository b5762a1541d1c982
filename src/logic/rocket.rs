//! The ASCII rocket, drawn by one function for each part.

use std::fmt;
use std::ops::RangeInclusive;

use super::Refusal;
use super::number::whole_in;

pub(crate) const SIZES: RangeInclusive<u16> = 1..=50;
pub(crate) const BOOSTERS: RangeInclusive<u16> = 0..=50;
pub(crate) const SIZE_PROMPT: &str = "What size rocket would you like to build?";
pub(crate) const BOOSTERS_PROMPT: &str = "How many boosters?";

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Spacecraft,
    Adapter,
    InstrumentUnit,
    Boosters,
    Tail,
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
        self.parts().into_iter().map(|(_, rows)| rows).collect()
    }

    /// The console run that draws this rocket.
    pub fn transcript(self) -> String {
        let Self { size, boosters } = self;
        format!("{SIZE_PROMPT}\n{size}\n{BOOSTERS_PROMPT}\n{boosters}\n{}", self.picture())
    }

    /// The parts from top to bottom, each with the band below it.
    pub(crate) fn parts(self) -> [(Part, String); 5] {
        let size = self.size;
        let wide_band = band(2 * size + 2);
        [
            (Part::Spacecraft, spacecraft(size) + "  " + &band(2 * size)),
            (Part::Adapter, adapter(size) + &wide_band),
            (Part::InstrumentUnit, instrument_unit(size) + &wide_band),
            (Part::Boosters, (booster(size) + &wide_band).repeat(self.boosters)),
            (Part::Tail, tail(size)),
        ]
    }

    /// The length of the longest row.
    pub(crate) fn width(self) -> usize {
        tail(self.size).trim_end().len()
    }

    pub(crate) fn height(self) -> usize {
        self.part_heights().iter().map(|(_, rows)| rows).sum()
    }

    /// Counted from a rocket with one booster, as the largest is a million characters.
    pub(crate) fn part_heights(self) -> [(Part, usize); 5] {
        Self { boosters: 1, ..self }.parts().map(|(part, rows)| {
            let copies = if part == Part::Boosters { self.boosters } else { 1 };
            (part, rows.lines().count() * copies)
        })
    }

    /// Exhaust for a launch. It is no part of the picture.
    pub(crate) fn flames(self) -> String {
        let row = |flame: &str| format!("  {}\n", format!("  {flame}").repeat(self.size));
        ["##", "()", ")(", "''"].map(row).concat()
    }
}

impl Default for Rocket {
    fn default() -> Self {
        Self { size: 2, boosters: 2 }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Spacecraft => "spacecraft",
            Self::Adapter => "LEM adapter",
            Self::InstrumentUnit => "instrument unit",
            Self::Boosters => "boosters",
            Self::Tail => "tail",
        })
    }
}

pub(crate) fn read_size(typed: &str) -> Result<u16, Refusal> {
    whole_in(typed, "The size", SIZES)
}

pub(crate) fn read_boosters(typed: &str) -> Result<u16, Refusal> {
    whole_in(typed, "The number of boosters", BOOSTERS)
}

fn spacecraft(size: usize) -> String {
    let row = |i: usize| {
        format!("{}{}**{}\n", " ".repeat(2 * size + 2 - i), "/".repeat(i), "\\".repeat(i))
    };
    (0..2 * size).map(row).collect()
}

fn band(pairs: usize) -> String {
    format!("+{}+\n", "=*".repeat(pairs))
}

fn adapter(size: usize) -> String {
    format!(" //{}\\\\\n//{}\\\\\n", " %".repeat(2 * size), " %".repeat(2 * size + 1))
}

fn instrument_unit(size: usize) -> String {
    format!("||{}||\n", "~#".repeat(2 * size + 1)).repeat(2)
}

fn booster(size: usize) -> String {
    let row = |i: usize, peak: &str| {
        let dots = ".".repeat(size - i);
        let half = format!("{dots}{}{dots}", peak.repeat(i + 1));
        format!("|{half}{half}|\n")
    };
    let upper = (0..=size).map(|i| row(i, "/\\"));
    let lower = (0..=size).rev().map(|i| row(i, "\\/"));
    upper.chain(lower).collect()
}

fn tail(size: usize) -> String {
    format!("//{}  \\\\\n", "  /\\".repeat(size))
}
