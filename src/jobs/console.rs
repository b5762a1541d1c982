//! A run of Java source in the page's console.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::java::{Cause, Limits, Piece, Problem, Program, Run, State, Wanted};
use crate::logic::Refusal;
use crate::tester::{ConsoleText, Script};

/// The whole of a run so far. The worker remembers how far it has come with each `number`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunJava {
    pub number: u32,
    pub source: Rc<str>,
    /// Its lines grow as the user types. Rolls beyond its own come from the browser's crypto.
    pub script: Script,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Screen {
    pub console: Vec<ConsoleText>,
    pub state: RunState,
    /// Where the run went wrong.
    pub line: Option<usize>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunState {
    Waiting,
    Ended,
    Crashed,
    Stopped,
    CompileError,
    Unsupported,
}

impl RunState {
    /// As `data-state` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Ended => "ended",
            Self::Crashed => "crashed",
            Self::Stopped => "stopped",
            Self::CompileError => "compile-error",
            Self::Unsupported => "unsupported",
        }
    }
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
        let console = ConsoleText::all(&self.pieces);
        let (state, line, message) = match (run.state(), refusal) {
            (State::Stopped(problem), _) => return stopped(console, problem),
            (State::Waiting(_, at), Some(refusal)) => {
                (RunState::Stopped, Some(at.line), refusal.to_string())
            }
            (State::Waiting(_, at), None) => {
                (RunState::Waiting, None, format!("Line {} waits for you to type.", at.line))
            }
            (State::Ended(Some(result)), _) => {
                (RunState::Ended, None, format!("The method returned “{result}”."))
            }
            (State::Ended(None), _) => (RunState::Ended, None, "The program has ended.".to_owned()),
            (State::Crashed(crash), _) => (
                RunState::Crashed,
                Some(crash.at.line),
                format!("Line {} crashed with {crash}", crash.at.line),
            ),
        };
        Screen { console, state, line, message }
    }
}

fn stopped(console: Vec<ConsoleText>, problem: &Problem) -> Screen {
    let state = match *problem.cause {
        Cause::Invalid(_) => RunState::CompileError,
        Cause::Unsupported(_) => RunState::Unsupported,
        Cause::Limit(_) | Cause::Endless | Cause::Internal(_) => RunState::Stopped,
    };
    let line = problem.at.line;
    Screen { console, state, line: Some(line), message: format!("Line {line}: {problem}") }
}
