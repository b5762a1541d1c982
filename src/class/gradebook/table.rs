//! A CSV file whose cells know where their bytes lie, so that some can change and nothing else.

use std::collections::BTreeMap;
use std::ops::Range;

use csv::ReaderBuilder;

use crate::class::marks::BYTE_ORDER_MARK;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub delimiter: u8,
    pub rows: Vec<Row>,
    bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
struct Cell {
    text: String,
    /// With its quotation marks.
    span: Range<usize>,
}

impl Row {
    /// Without the spaces round it. A row that ends early has empty cells.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn column_of(&self, heading: &str) -> Option<usize> {
        self.texts().position(|text| text.eq_ignore_ascii_case(heading))
    }
}

impl Table {
    /// `None` if quotation marks are so out of place that a cell's bytes cannot be told.
    pub fn read(bytes: &[u8], delimiter: u8) -> Option<Self> {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true);
        let is_line_break = |byte: &u8| matches!(byte, b'\r' | b'\n');
        let mut at = if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let mut rows = Vec::new();
        for record in reader.from_reader(bytes).byte_records() {
            at += bytes.get(at..)?.iter().take_while(|byte| is_line_break(byte)).count();
            let mut cells = Vec::new();
            for field in &record.ok()? {
                let end = at + written_length(field, bytes.get(at) == Some(&b'"'));
                let next = bytes.get(end..)?.first();
                if next.is_some_and(|byte| *byte != delimiter && !is_line_break(byte)) {
                    return None;
                }
                let text = String::from_utf8_lossy(field).trim().to_owned();
                cells.push(Cell { text, span: at..end });
                at = end + 1;
            }
            rows.push(Row { cells });
        }
        Some(Self { delimiter, rows, bytes: bytes.to_vec() })
    }

    pub fn is_utf_8(&self) -> bool {
        str::from_utf8(&self.bytes).is_ok()
    }

    /// The file with new text in some cells, each under its row and its column.
    pub fn with_cells(&self, texts: &BTreeMap<(usize, usize), String>) -> Vec<u8> {
        let mut written = Vec::new();
        let (mut copied, mut previous) = (0, None);
        for (&(row, column), text) in texts {
            let Some(Row { cells }) = self.rows.get(row) else { continue };
            let end_of_row = cells.last().map_or(copied, |cell| cell.span.end);
            let span = cells.get(column).map_or(end_of_row..end_of_row, |cell| cell.span.clone());
            // A row that ends early is lengthened, from wherever it ends by now.
            let earlier = previous.replace((row, column)).filter(|&(other, _)| other == row);
            let length = earlier.map_or(0, |(_, column)| column + 1).max(cells.len());
            written.extend(&self.bytes[copied..span.start]);
            written.extend((length..=column).map(|_| self.delimiter));
            let needs_quotes = text.contains(['"', '\r', '\n', char::from(self.delimiter)]);
            if needs_quotes || self.bytes[span.clone()].starts_with(b"\"") {
                written.extend(format!("\"{}\"", text.replace('"', "\"\"")).bytes());
            } else {
                written.extend(text.bytes());
            }
            copied = span.end;
        }
        written.extend(&self.bytes[copied..]);
        written
    }
}

/// A quoted field has a mark at each end, and its own marks doubled.
fn written_length(field: &[u8], is_quoted: bool) -> usize {
    let marks = field.iter().filter(|&&byte| byte == b'"').count();
    field.len() + if is_quoted { marks + 2 } else { 0 }
}
