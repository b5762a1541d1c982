//! Replays a paste's backspaces and cursor codes, to get the lines that were on the screen.

use vte::{Params, Parser, Perform};

use crate::logic::text::{is_invisible, unix_line_breaks};

const BACKSPACE: u8 = 0x08;
const BELL: u8 = 0x07;
/// No cursor code moves further, so that a short code cannot make a long line.
const WIDEST: usize = 200;

/// One text for each line of the paste, so that their numbers stay as they are.
pub fn screen(paste: &str) -> Vec<String> {
    // Consoles that do not know the escape character show one of these in its place.
    let paste = unix_line_breaks(paste).replace("←[", "\u{1b}[").replace("␛[", "\u{1b}[");
    paste.split('\n').map(replay).collect()
}

fn replay(line: &str) -> String {
    let mut row = Row::default();
    Parser::new().advance(&mut row, line.as_bytes());
    row.cells.into_iter().collect()
}

#[derive(Default)]
struct Row {
    cells: Vec<char>,
    cursor: usize,
}

impl Perform for Row {
    fn print(&mut self, c: char) {
        if is_invisible(c) {
            return;
        }
        let c = if matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}') { ' ' } else { c };
        if self.cells.len() <= self.cursor {
            self.cells.resize(self.cursor + 1, ' ');
        }
        self.cells[self.cursor] = c;
        self.cursor += 1;
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            BACKSPACE => {
                self.cursor = self.cursor.saturating_sub(1);
                // A terminal erases with a space, which must not end up in a message.
                if self.cells.get(self.cursor..) == Some(&[' ']) {
                    self.cells.pop();
                }
            }
            BELL => {}
            // A cipher that fails to wrap prints other control characters, which must be seen.
            _ => self.print(char::from(byte)),
        }
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: char) {
        let first = params.iter().flatten().next().map_or(0, |&first| usize::from(first));
        let count = first.clamp(1, WIDEST);
        let at = self.cursor.min(self.cells.len());
        // Edits far from a line's end would make a paste of them take quadratic time.
        let is_near_end = self.cells.len() - at <= WIDEST;
        match action {
            'C' if self.cursor < WIDEST || self.cursor < self.cells.len() => self.cursor += count,
            'D' => self.cursor = self.cursor.saturating_sub(count),
            'G' => self.cursor = count - 1,
            'K' if first == 2 => self.cells.clear(),
            'K' | 'J' if first == 0 => self.cells.truncate(at),
            'P' if is_near_end => _ = self.cells.drain(at..self.cells.len().min(at + count)),
            '@' if is_near_end => _ = self.cells.splice(at..at, vec![' '; count]),
            _ => {}
        }
        self.cursor = self.cursor.min(self.cells.len() + WIDEST);
    }
}
