//! The editor's files, and what it does at a key, as functions of its text and its selection.
//!
//! Positions are in bytes. A rule gives `None` to let the browser do as it would.

mod braces;
mod file_name;
mod indentation;
mod offsets;
mod sources;
mod tabs;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::ops::Range;

pub use braces::{close_brace, enter};
pub use file_name::file_name;
pub use offsets::{byte_offset, utf16_offset};
pub use sources::{Sources, Versions, is_replacement};
pub use tabs::{indent, outdent};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub replace: Range<usize>,
    pub with: String,
    /// In the text as it is afterwards.
    pub select: Range<usize>,
}

impl Edit {
    /// Leaves the caret after the new text.
    fn typing(replace: Range<usize>, with: String) -> Self {
        let caret = replace.start + with.len();
        Self { replace, with, select: caret..caret }
    }
}

/// The text on either side of a selection.
struct Around<'t> {
    before: &'t str,
    /// From the start of the selection's first line up to the selection.
    head: &'t str,
    /// From the selection up to the end of its last line.
    tail: &'t str,
}

impl<'t> Around<'t> {
    /// `None` if the selection is not within the text.
    fn selection(text: &'t str, selection: &Range<usize>) -> Option<Self> {
        text.get(selection.clone())?;
        let (before, after) = (text.get(..selection.start)?, text.get(selection.end..)?);
        Some(Self { before, head: before.rsplit('\n').next()?, tail: after.split('\n').next()? })
    }
}
