//! Runs that draw rockets.

mod judge;
mod read;

pub use judge::judge;
pub use read::{is_row, set_apart};

use super::console::Line;

/// A prompt, and the number typed for it if the run shows one.
struct Asked<'a> {
    line: &'a Line<'a>,
    prompt: &'a str,
    answer: Option<i64>,
}

/// One rocket: what was asked, and what was drawn.
#[derive(Default)]
pub struct Drawing<'a> {
    size: Option<Asked<'a>>,
    boosters: Option<Asked<'a>>,
    rows: Vec<&'a Line<'a>>,
    /// The first line after the picture.
    followed_by: Option<&'a Line<'a>>,
}
