//! Standard input, output and error, in the order in which a terminal shows them.

use super::interrupt::{Interrupt, Reading, Step, Wanted};
use super::site::Site;
use crate::java::problem::{Limit, Location};
use crate::java::value::{Stream, utf16};

/// What was printed at one site, or a line that it read, with its line break.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub stream: Stream,
    pub text: String,
    pub at: Location,
    pub site: Site,
}

#[derive(Clone, Default)]
pub struct Console {
    pub pieces: Vec<Piece>,
    /// In characters, since the run began.
    pub printed: usize,
    most_printed: usize,
    /// A line that has been typed and not yet read.
    pub typed: Option<String>,
    pub is_waiting: bool,
    pub is_at_end: bool,
    pub is_closed: bool,
    /// The first half of a character whose second may come with the next print.
    half: Option<u16>,
}

impl Console {
    pub fn new(most_printed: usize) -> Self {
        Self { most_printed, ..Self::default() }
    }

    pub fn print(&mut self, stream: Stream, units: &[u16], at: Location, site: Site) -> Step {
        let mut units: Vec<u16> =
            self.half.take().into_iter().chain(units.iter().copied()).collect();
        self.half = units.pop_if(|unit| (0xD800..0xDC00).contains(unit));
        if units.len() > self.most_printed - self.printed {
            return Err(Limit::Output.into());
        }
        self.printed += units.len();
        let text = char::decode_utf16(units).map(|character| character.unwrap_or('?'));
        match self.pieces.last_mut() {
            Some(last) if last.stream == stream && last.site == site => last.text.extend(text),
            _ => self.pieces.push(Piece { stream, text: text.collect(), at, site }),
        }
        self.pieces.pop_if(|piece| piece.text.is_empty());
        Ok(())
    }

    /// The next line without its line break, or `None` at the end of the input.
    pub fn read_line(
        &mut self,
        reading: Reading,
        at: Location,
        site: Site,
    ) -> Step<Option<Vec<u16>>> {
        let is_over = self.is_closed || self.is_at_end;
        self.is_waiting = !is_over && self.typed.is_none();
        if is_over {
            return Ok(None);
        }
        let line = self.typed.take().ok_or(Interrupt::Wait(Wanted::Line(reading)))?;
        self.pieces.push(Piece { stream: Stream::In, text: format!("{line}\n"), at, site });
        Ok(Some(utf16(&line)))
    }
}
