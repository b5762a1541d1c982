//! A line of output, and the statements that printed it.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use itertools::Itertools;

use super::Bench;
use crate::check::console;
use crate::check::words::Words;
use crate::java::{Location, Piece, Site, Stream};

/// What a line says. Hundreds of turns print the same few, so they share it and it is read once.
pub struct Wording {
    pub text: String,
    /// The text, trimmed and with each number as `#`. A statement mostly prints one shape.
    pub shape: String,
    words: OnceCell<Words>,
    as_pasted: OnceCell<console::Line>,
}

impl Wording {
    pub(super) fn new(text: String) -> Self {
        let masked = text.trim().chars().map(|c| if c.is_ascii_digit() { '#' } else { c });
        let shape = masked.dedup_by(|&one, &next| one == '#' && next == '#').collect();
        Self { text, shape, words: OnceCell::new(), as_pasted: OnceCell::new() }
    }

    pub fn is_blank(&self) -> bool {
        self.shape.is_empty()
    }

    pub fn has_digits(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }

    pub fn words(&self) -> &Words {
        self.words.get_or_init(|| Words::of(&self.text))
    }

    pub fn shows(&self, number: i64) -> bool {
        self.has_digits() && self.words().numbers.iter().any(|shown| shown.whole() == Some(number))
    }

    /// As the checker of pasted runs takes a line.
    pub fn as_pasted(&self) -> &console::Line {
        self.as_pasted.get_or_init(|| console::Line::printed(0, &self.text))
    }
}

#[derive(Clone)]
pub struct Line {
    pub(super) wording: Rc<Wording>,
    /// The statement that printed most of it.
    pub at: Location,
    pub site: Site,
    /// Each statement that printed some of it, with the byte at which it began.
    writers: Vec<(usize, Site)>,
}

impl Deref for Line {
    type Target = Wording;

    fn deref(&self) -> &Wording {
        &self.wording
    }
}

impl Line {
    /// Cuts output into lines. A typed line ends the one that it is typed on, and so does a gap
    /// between two pieces that `is_break` accepts.
    pub fn all(bench: &Bench, pieces: &[Piece], is_break: fn(&str, &str) -> bool) -> Vec<Self> {
        let (mut lines, mut open) = (Vec::new(), Vec::<(&str, &Piece)>::new());
        for piece in pieces {
            let is_typed = piece.stream == Stream::In;
            if is_typed || open.last().is_some_and(|(before, _)| is_break(before, &piece.text)) {
                lines.extend(Self::close(bench, &mut open));
            }
            for part in piece.text.split_inclusive('\n').filter(|_| !is_typed) {
                open.push((part.trim_end_matches(['\r', '\n']), piece));
                if part.ends_with('\n') {
                    lines.extend(Self::close(bench, &mut open));
                }
            }
        }
        lines.extend(Self::close(bench, &mut open));
        lines
    }

    fn close(bench: &Bench, parts: &mut Vec<(&str, &Piece)>) -> Option<Self> {
        let &(_, longest) = parts.iter().max_by_key(|(text, _)| text.trim().len())?;
        let (mut text, mut writers) = (String::new(), Vec::new());
        for (part, piece) in parts.drain(..) {
            writers.push((text.len(), piece.site.clone()));
            text += part;
        }
        let wording = bench.wording(text);
        Some(Self { wording, at: longest.at, site: longest.site.clone(), writers })
    }

    /// The statement that printed this byte, or else the end of the line.
    pub fn writer_of(&self, byte: usize) -> &Site {
        let writer = self.writers.iter().rfind(|(start, _)| *start <= byte);
        writer.map_or(&self.site, |(_, site)| site)
    }

    pub fn writers(&self) -> impl Iterator<Item = &Site> {
        self.writers.iter().map(|(_, site)| site)
    }
}
