//! Standard input, output and error, in the order in which a terminal shows them.

use super::interrupt::{Interrupt, Reading, Step, Wanted};
use crate::java::problem::{Limit, Location};
use crate::java::value::{Stream, utf16};

/// What one statement printed, or a line that it read, with its line break.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub stream: Stream,
    pub text: String,
    pub at: Location,
}

#[derive(Clone, Default)]
pub struct Console {
    pub pieces: Vec<Piece>,
    /// How many more characters may be printed.
    pub room: usize,
    /// A line that has been typed and not yet read.
    pub typed: Option<String>,
    pub is_waiting: bool,
    pub is_at_end: bool,
    pub is_closed: bool,
    /// The first half of a character whose second may come with the next print.
    half: Option<u16>,
}

impl Console {
    pub fn new(room: usize) -> Self {
        Self { room, ..Self::default() }
    }

    pub fn print(&mut self, stream: Stream, units: &[u16], at: Location) -> Step {
        let mut units: Vec<u16> =
            self.half.take().into_iter().chain(units.iter().copied()).collect();
        self.half = units.pop_if(|unit| (0xD800..0xDC00).contains(unit));
        self.room = self.room.checked_sub(units.len()).ok_or(Limit::Output)?;
        let text = char::decode_utf16(units).map(|character| character.unwrap_or('?'));
        match self.pieces.last_mut() {
            Some(last) if (last.stream, last.at) == (stream, at) => last.text.extend(text),
            _ => self.pieces.push(Piece { stream, text: text.collect(), at }),
        }
        self.pieces.pop_if(|piece| piece.text.is_empty());
        Ok(())
    }

    /// The next line without its line break, or `None` at the end of the input.
    pub fn read_line(&mut self, reading: Reading, at: Location) -> Step<Option<Vec<u16>>> {
        let is_over = self.is_closed || self.is_at_end;
        self.is_waiting = !is_over && self.typed.is_none();
        if is_over {
            return Ok(None);
        }
        let line = self.typed.take().ok_or(Interrupt::Wait(Wanted::Line(reading)))?;
        self.pieces.push(Piece { stream: Stream::In, text: format!("{line}\n"), at });
        Ok(Some(utf16(&line)))
    }
}
