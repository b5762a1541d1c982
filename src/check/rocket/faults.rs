//! What can be wrong with a rocket, and how that is put to the student.

use crate::check::fault::Explanation;
use crate::logic::rocket::Rocket;
use crate::logic::rocket::parts::{self, Loop, Part, Row};
use crate::logic::text::{counted, quoted, visible};

pub const TAKEN_FROM_PICTURE: &str =
    "The run does not show a size and a number of boosters, so they were taken from the picture.";
pub const TWO_BANDS: &str = "With no boosters this rocket has two bands above its tail and ours has one. Both are accepted.";
pub const NO_INDENT: &str = "No row of the rocket is indented. If your console shows spaces there, they were lost in copying: save the run to a file and open that.";

/// The size and the number of boosters of the handout's sample, which are often written in for good.
const SAMPLE: usize = 2;

/// One row of the rocket that should have been drawn.
#[derive(Clone)]
pub struct DueRow {
    pub drawing: Loop,
    /// The row's number in its loop, from 0.
    pub i: usize,
    pub pieces: Row,
    pub text: String,
}

impl DueRow {
    /// The rows of all copies of a part.
    pub fn of_part(rocket: Rocket, part: Part) -> impl Iterator<Item = Self> {
        let loops = (0..rocket.copies(part)).flat_map(move |_| part.loops());
        loops.flat_map(move |&drawing| {
            let row = move |(i, pieces)| Self { drawing, i, text: parts::draw(&pieces), pieces };
            drawing.rows(rocket.size).enumerate().map(row)
        })
    }
}

/// An `OtherRocket` is faultless but not the one asked for, and `expected` is the first row that
/// differs. An `ExtraRow` stands where `due` does, or below the tail.
pub enum RocketFault<'a> {
    OtherRocket { asked: Rocket, drawn: Rocket, expected: &'a str },
    WrongRow { rocket: Rocket, due: &'a DueRow, actual: &'a str },
    MissingRow { rocket: Rocket, due: &'a DueRow },
    ExtraRow { due: Option<&'a DueRow> },
    NoPicture,
}

impl From<RocketFault<'_>> for Explanation {
    fn from(fault: RocketFault) -> Self {
        match fault {
            RocketFault::OtherRocket { asked, drawn, expected } => {
                other_rocket(asked, drawn, expected)
            }
            RocketFault::WrongRow { rocket, due, actual } => wrong_row(rocket, due, actual),
            RocketFault::MissingRow { rocket, due } => {
                let (part, rocket) = (due.drawing, rocket.described());
                let rule = format!("A row of the {part} is missing here, in {rocket}.");
                Self::new(format!("The {part}"), &due.text, rule)
            }
            RocketFault::ExtraRow { due: Some(due) } => Self::new(
                "A row too many",
                &due.text,
                format!("This row is one too many: the {} comes next.", due.drawing),
            ),
            RocketFault::ExtraRow { due: None } => {
                Self::new("A row too many", "", "The tail is the last row of a rocket.")
            }
            RocketFault::NoPicture => Self::new(
                "No rocket",
                "a rocket",
                "The program asked for a size and boosters, and ended without drawing.",
            ),
        }
    }
}

fn other_rocket(asked: Rocket, drawn: Rocket, expected: &str) -> Explanation {
    let rule = format!("You asked for {}, and this is {}.", asked.described(), drawn.described());
    let has_own_size = drawn.size == asked.size;
    let title = if has_own_size { "The number of boosters" } else { "The size" };
    let is_swapped = (drawn.size, drawn.boosters) == (asked.boosters, asked.size);
    let counts_to_size = has_own_size && drawn.boosters == asked.size && asked.size != SAMPLE;
    let is_fixed = SAMPLE == if has_own_size { drawn.boosters } else { drawn.size };
    Explanation::new(title, expected, rule).because(&[
        (is_swapped, "the size and the number of boosters are passed in the wrong order."),
        (counts_to_size, "the boosters' loop counts to the size."),
        (is_fixed, "a fixed 2 stands where the typed number belongs."),
    ])
}

fn wrong_row(rocket: Rocket, due: &DueRow, actual: &str) -> Explanation {
    let count = match miscounted(&due.pieces, actual) {
        Some((" ", times, printed)) => {
            format!(" It needs {}, and has {printed}.", counted(times, "space", "spaces"))
        }
        Some((piece, times, printed)) => {
            let (piece, times) = (quoted(&visible(piece)), counted(times, "time", "times"));
            format!(" It needs {piece} {times}, and has it {printed}.")
        }
        None => String::new(),
    };
    let rule = format!("This row belongs to the {} of {}.{count}", due.drawing, rocket.described());
    let has_lost_backslash = due.drawing != Loop::Nose
        && due.text.contains(r"\\")
        && due.text.replace(r"\\", r"\") == actual;
    let is_the_samples = due.i < due.drawing.height(SAMPLE)
        && parts::draw(&due.drawing.row(SAMPLE, due.i)) == actual;
    Explanation::new(format!("The {}", due.drawing), &due.text, rule).because(&[
        (has_lost_backslash, r"in a string, \\ prints one backslash. Two need \\\\."),
        (is_the_samples, "this row is drawn as for size 2, whatever the size is."),
    ])
}

/// The first piece that `actual` repeats another number of times, if that is all that is wrong.
fn miscounted(pieces: &Row, actual: &str) -> Option<(&'static str, usize, usize)> {
    let mut rest = actual;
    let mut first = None;
    for &(piece, times) in pieces {
        let after = rest.trim_start_matches(piece);
        let printed = (rest.len() - after.len()) / piece.len();
        first = first.or((printed != times).then_some((piece, times, printed)));
        rest = after;
    }
    first.filter(|_| rest.is_empty())
}
