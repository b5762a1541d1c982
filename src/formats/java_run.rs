//! A run of Java source in the page's console.

use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::java::{Cause, Limits, Piece, Problem, Program, Run, State, Stream, Wanted};
use crate::logic::Refusal;
use crate::marking::Script;

/// Past this many, pieces of the same stream are joined, to keep the page light.
const MOST_PIECES: usize = 1_000;

/// The whole of a run so far. The worker remembers how far it has come with each `number`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunJava {
    pub number: u32,
    pub source: Rc<str>,
    /// Its lines grow as the user types. Rolls beyond its own come from the browser's crypto.
    pub script: Script,
}

impl Job for RunJava {
    const NAME: &str = "run";
    type Answer = Screen;
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Screen {
    pub pieces: Vec<ShownPiece>,
    /// As `data-state` has it.
    pub state: String,
    pub line: Option<usize>,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownPiece {
    /// `out`, `err` or `typed`.
    pub stream: String,
    pub text: String,
    /// The source line that printed or read it.
    pub line: Option<usize>,
}

pub fn shown_pieces(pieces: &[Piece]) -> Vec<ShownPiece> {
    let is_long = pieces.len() > MOST_PIECES;
    let shown = |joined: &[Piece]| {
        let stream = match joined.first()?.stream {
            Stream::In => "typed",
            Stream::Out => "out",
            Stream::Err => "err",
        };
        let line = joined.iter().exactly_one().ok().map(|piece| piece.at.line);
        Some(ShownPiece {
            stream: stream.to_owned(),
            text: joined.iter().map(|it| &it.text).join(""),
            line,
        })
    };
    pieces.chunk_by(|one, next| is_long && one.stream == next.stream).filter_map(shown).collect()
}

/// The worker's side of a run.
pub struct Session {
    number: u32,
    run: Result<Run, Problem>,
    pieces: Vec<Piece>,
    lines_read: usize,
    rolls_used: usize,
}

impl Session {
    /// Goes on with the `earlier` session, if `job` is more of the same run.
    pub fn for_job(earlier: Option<Self>, job: &RunJava) -> Self {
        earlier.filter(|session| session.number == job.number).unwrap_or_else(|| {
            let start = |program: Program| {
                let limits = Limits::default();
                job.script.entry.start(&program, limits).unwrap_or_else(|| program.start(limits))
            };
            let run = Program::compile(&[&job.source]).map(start);
            Self { number: job.number, run, pieces: Vec::new(), lines_read: 0, rolls_used: 0 }
        })
    }

    pub fn catch_up(
        &mut self,
        script: &Script,
        mut roll: impl FnMut() -> Result<f64, Refusal>,
    ) -> Screen {
        let run = match &mut self.run {
            Ok(run) => run,
            Err(problem) => return stopped(Vec::new(), problem),
        };
        let mut refusal = None;
        while let (State::Waiting(wanted, _), None) = (run.state(), &refusal) {
            match (wanted, script.lines.get(self.lines_read)) {
                (Wanted::Line(_), None) => break,
                (Wanted::Line(_), Some(line)) => {
                    run.type_line(Some(line));
                    self.lines_read += 1;
                }
                (Wanted::Roll { .. }, _) => {
                    let next =
                        script.rolls.get(self.rolls_used).copied().map_or_else(&mut roll, Ok);
                    refusal = next.map(|fraction| run.roll(fraction)).err();
                    self.rolls_used += 1;
                }
            }
        }
        self.pieces.extend(run.take_console());
        let pieces = shown_pieces(&self.pieces);
        let (state, line, message) = match (run.state(), refusal) {
            (State::Stopped(problem), _) => return stopped(pieces, problem),
            (State::Waiting(_, at), Some(refusal)) => {
                ("stopped", Some(at.line), refusal.to_string())
            }
            (State::Waiting(_, at), None) => {
                ("waiting", None, format!("Line {} waits for you to type.", at.line))
            }
            (State::Ended(Some(result)), _) => {
                ("ended", None, format!("The method returned “{result}”."))
            }
            (State::Ended(None), _) => ("ended", None, "The program has ended.".to_owned()),
            (State::Crashed(crash), _) => (
                "crashed",
                Some(crash.at.line),
                format!("Line {} crashed with {crash}", crash.at.line),
            ),
        };
        Screen { pieces, state: state.to_owned(), line, message }
    }
}

fn stopped(pieces: Vec<ShownPiece>, problem: &Problem) -> Screen {
    let state = match *problem.cause {
        Cause::Invalid(_) => "compile-error",
        Cause::Unsupported(_) => "unsupported",
        Cause::Limit(_) | Cause::Endless | Cause::Internal(_) => "stopped",
    };
    let line = problem.at.line;
    Screen {
        pieces,
        state: state.to_owned(),
        line: Some(line),
        message: format!("Line {line}: {problem}"),
    }
}
