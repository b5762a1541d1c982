//! Runs that encrypt or decrypt.

mod judge;
mod read;
mod shift;

pub use judge::judge;
pub use read::{awaits_text, is_labelled};

use super::console::Line;
use crate::logic::cipher::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Label {
    Message,
    Key,
    /// The question whether to encrypt or decrypt, or one line of a menu for it.
    Choice,
    /// With the direction that it names.
    Result(Option<Mode>),
}

/// A label and the text that belongs to it.
#[derive(Clone, Copy, Debug)]
struct Field<'a> {
    label: Label,
    line: &'a Line<'a>,
    prompt: &'a str,
    value: Option<Value<'a>>,
    /// What a choice's value means, if that can be told.
    chosen: Option<Mode>,
}

#[derive(Clone, Copy, Debug)]
struct Value<'a> {
    line: &'a Line<'a>,
    text: &'a str,
    /// It shares its line with the label, so spaces before it may be the label's.
    inline: bool,
}
