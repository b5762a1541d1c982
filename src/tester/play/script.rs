//! All that is needed to replay a run, and what its console shows.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::java::{Limits, Piece, Program, Run, State, Stream, Value, Wanted};

/// Past this many pieces, those of one stream are joined, to keep the page light.
const MOST_PIECES: usize = 1_000;

/// Where a run begins: at `main`, or at one of the handout's methods.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    #[default]
    Main,
    DrawRocket(i32, i32),
    /// `encrypt` or `decrypt`, with its message and key.
    Cipher(String, String, i32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub entry: Entry,
    pub lines: Vec<String>,
    pub rolls: Vec<f64>,
}

/// A stretch of the console that is all of one stream.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConsoleText {
    pub stream: Stream,
    pub text: String,
    /// The source line that printed or read it, if one line did.
    pub line: Option<usize>,
}

impl Entry {
    /// `None` if the program has no such method.
    pub fn start(&self, program: &Program, limits: Limits) -> Option<Run> {
        match self {
            Self::Main => Some(program.start(limits)),
            Self::DrawRocket(size, boosters) => {
                program.call("void", "drawRocket", &[(*size).into(), (*boosters).into()], limits)
            }
            Self::Cipher(name, message, key) => {
                program.call("String", name, &[Value::text(message), (*key).into()], limits)
            }
        }
    }

    /// For the console, where a method may have been renamed since the script was made.
    pub fn start_or_main(&self, program: &Program) -> Run {
        let limits = Limits::default();
        self.start(program, limits).unwrap_or_else(|| program.start(limits))
    }

    /// The call as Java, unless it is of `main`.
    pub fn call(&self) -> Option<String> {
        match self {
            Self::Main => None,
            Self::DrawRocket(size, boosters) => Some(format!("drawRocket({size}, {boosters})")),
            Self::Cipher(name, message, key) => {
                let literal = message.replace('\\', "\\\\").replace('"', "\\\"");
                Some(format!("{name}(\"{literal}\", {key})"))
            }
        }
    }
}

impl Script {
    /// The run as far as its lines and rolls go.
    pub fn replay(&self, program: &Program, limits: Limits) -> Option<Run> {
        let mut run = self.entry.start(program, limits)?;
        let (mut lines, mut rolls) = (self.lines.iter().peekable(), self.rolls.iter().peekable());
        loop {
            match run.state() {
                State::Waiting(Wanted::Line(_), _) if lines.peek().is_some() => {
                    run.type_line(lines.next().map(String::as_str))
                }
                State::Waiting(Wanted::Roll { .. }, _) if rolls.peek().is_some() => {
                    run.roll(*rolls.next()?)
                }
                _ => return Some(run),
            }
        }
    }
}

impl ConsoleText {
    pub fn all(pieces: &[Piece]) -> Vec<Self> {
        let is_long = pieces.len() > MOST_PIECES;
        let joined = |pieces: &[Piece]| {
            Some(Self {
                stream: pieces.first()?.stream,
                text: pieces.iter().map(|piece| &piece.text).join(""),
                line: pieces.iter().map(|piece| piece.at.line).all_equal_value().ok(),
            })
        };
        let stretches = pieces
            .chunk_by(|one, next| one.stream == next.stream && (is_long || one.at == next.at));
        stretches.filter_map(joined).collect()
    }

    /// The first so many bytes of a console.
    pub fn first(mut bytes: usize, console: &[Self]) -> Vec<Self> {
        let shown = console.iter().map_while(|Self { stream, text, line }| {
            let text = text.get(..bytes.min(text.len())).filter(|text| !text.is_empty())?;
            bytes -= text.len();
            Some(Self { stream: *stream, text: text.to_owned(), line: *line })
        });
        shown.collect()
    }
}
