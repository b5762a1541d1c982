//! The rocket's parts. A part is a few loops, a loop draws rows, and a row is repeated pieces.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Spacecraft,
    Adapter,
    InstrumentUnit,
    Booster,
    Tail,
}

impl Part {
    /// From the top down.
    pub const ALL: [Self; 5] =
        [Self::Spacecraft, Self::Adapter, Self::InstrumentUnit, Self::Booster, Self::Tail];

    /// The loops that draw the part and the band below it.
    pub fn loops(self) -> &'static [Loop] {
        match self {
            Self::Spacecraft => &[Loop::Nose, Loop::NarrowBand],
            Self::Adapter => &[Loop::Adapter, Loop::Band],
            Self::InstrumentUnit => &[Loop::InstrumentUnit, Loop::Band],
            Self::Booster => &[Loop::UpperBooster, Loop::LowerBooster, Loop::Band],
            Self::Tail => &[Loop::Tail],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loop {
    Nose,
    NarrowBand,
    Adapter,
    Band,
    InstrumentUnit,
    UpperBooster,
    LowerBooster,
    Tail,
}

/// From left to right, each piece of text with the number of times that it is printed.
pub type Row = Vec<(&'static str, usize)>;

impl Loop {
    pub fn height(self, size: usize) -> usize {
        match self {
            Self::Nose => 2 * size,
            Self::Adapter | Self::InstrumentUnit => 2,
            Self::UpperBooster | Self::LowerBooster => size + 1,
            Self::NarrowBand | Self::Band | Self::Tail => 1,
        }
    }

    pub fn rows(self, size: usize) -> impl Iterator<Item = Row> {
        (0..self.height(size)).map(move |i| self.row(size, i))
    }

    /// Row `i`, counted from 0.
    pub fn row(self, size: usize, i: usize) -> Row {
        match self {
            Self::Nose => vec![(" ", 2 * size + 2 - i), ("/", i), ("**", 1), (r"\", i)],
            Self::NarrowBand => vec![("  +", 1), ("=*", 2 * size), ("+", 1)],
            Self::Adapter => vec![(" ", 1 - i), ("//", 1), (" %", 2 * size + i), (r"\\", 1)],
            Self::Band => vec![("+", 1), ("=*", 2 * size + 2), ("+", 1)],
            Self::InstrumentUnit => vec![("||", 1), ("~#", 2 * size + 1), ("||", 1)],
            Self::UpperBooster => booster_row(size - i, r"/\", i + 1),
            Self::LowerBooster => booster_row(i, r"\/", size + 1 - i),
            Self::Tail => vec![("//", 1), (r"  /\", size), (r"  \\", 1)],
        }
    }
}

fn booster_row(dots: usize, peak: &'static str, peaks: usize) -> Row {
    let (bar, side, peaks) = (("|", 1), (".", dots), (peak, peaks));
    vec![bar, side, peaks, (".", 2 * dots), peaks, side, bar]
}

pub fn draw(row: &Row) -> String {
    row.iter().map(|&(piece, times)| piece.repeat(times)).collect()
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Spacecraft => "spacecraft",
            Self::Adapter => "LEM adapter",
            Self::InstrumentUnit => "instrument unit",
            Self::Booster => "booster",
            Self::Tail => "tail",
        })
    }
}

impl fmt::Display for Loop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Nose => "nose",
            Self::NarrowBand => "narrow band",
            Self::Adapter => "LEM adapter",
            Self::Band => "band",
            Self::InstrumentUnit => "instrument unit",
            Self::UpperBooster => "booster's upper half",
            Self::LowerBooster => "booster's lower half",
            Self::Tail => "tail",
        })
    }
}
