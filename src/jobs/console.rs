//! A run of Java source in the page's console.

use serde::{Deserialize, Serialize};

use crate::class::JavaFile;
use crate::java::{Cause, Location, Piece, Problem, Program, Run, State, Wanted};
use crate::logic::Refusal;
use crate::tester::{ConsoleText, Script, explain_crash};

/// The whole of a run so far. The worker remembers how far it has come with each `number`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunJava {
    pub number: u32,
    pub files: Vec<JavaFile>,
    /// Its lines grow as the user types. Rolls beyond its own come from the browser's crypto.
    pub script: Script,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Screen {
    pub console: Vec<ConsoleText>,
    pub state: RunState,
    /// Where the run went wrong.
    pub at: Option<Location>,
    pub message: String,
    /// The lines that the run has read and the rolls that it has drawn, which replay it.
    pub script: Script,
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

/// How a run stands, in words.
pub(super) struct Status {
    state: RunState,
    /// Where it went wrong.
    at: Option<Location>,
    pub message: String,
}

/// The worker's side of a run.
pub struct Session {
    number: u32,
    files: Vec<JavaFile>,
    run: Result<Run, Problem>,
    pieces: Vec<Piece>,
    /// What the run has taken so far.
    taken: Script,
}

impl Session {
    /// Goes on with the `earlier` session, if `job` is more of the same run.
    pub fn for_job(earlier: Option<Self>, job: &RunJava) -> Self {
        earlier.filter(|session| session.number == job.number).unwrap_or_else(|| {
            let (files, entry) = (job.files.clone(), job.script.entry.clone());
            let run = Program::compile(&texts(&files)).map(|program| entry.start_or_main(&program));
            let taken = Script { entry, ..Script::default() };
            Self { number: job.number, files, run, pieces: Vec::new(), taken }
        })
    }

    pub fn catch_up(
        &mut self,
        script: &Script,
        roll: impl FnMut() -> Result<f64, Refusal>,
    ) -> Screen {
        let Status { state, at, message } = self.go_on(script, roll);
        let (console, script) = (ConsoleText::all(&self.pieces), self.taken.clone());
        Screen { console, state, at, message, script }
    }

    fn go_on(&mut self, script: &Script, mut roll: impl FnMut() -> Result<f64, Refusal>) -> Status {
        let Self { files, run, pieces, taken, .. } = self;
        let run = match run {
            Ok(run) => run,
            Err(problem) => return Status::stopped(problem, files),
        };
        let status = loop {
            match (run.state(), script.lines.get(taken.lines.len())) {
                (State::Waiting(Wanted::Line(_), _), Some(line)) => {
                    run.type_line(Some(line));
                    taken.lines.push(line.clone());
                }
                (&State::Waiting(Wanted::Roll { .. }, at), _) => {
                    match script.rolls.get(taken.rolls.len()).copied().map_or_else(&mut roll, Ok) {
                        Ok(fraction) => {
                            run.roll(fraction);
                            taken.rolls.push(fraction);
                        }
                        Err(refusal) => {
                            let message = refusal.to_string();
                            break Status { state: RunState::Stopped, at: Some(at), message };
                        }
                    }
                }
                (state, _) => break Status::of(state, files),
            }
        };
        pieces.extend(run.take_console());
        status
    }
}

impl Status {
    pub fn of(state: &State, files: &[JavaFile]) -> Self {
        let (state, at, message) = match state {
            State::Stopped(problem) => return Self::stopped(problem, files),
            State::Waiting(Wanted::Line(_), at) => {
                (RunState::Waiting, None, format!("{} waits for you to type.", place(*at, files)))
            }
            State::Waiting(_, at) => {
                let message = format!(
                    "The run was recorded only as far as this. {} is next.",
                    place(*at, files)
                );
                (RunState::Stopped, None, message)
            }
            State::Ended(Some(result)) => {
                (RunState::Ended, None, format!("The method returned “{result}”."))
            }
            State::Ended(None) => (RunState::Ended, None, "The program has ended.".to_owned()),
            State::Crashed(crash) => {
                let mut message = format!("{} crashed with {crash}", place(crash.at, files));
                message
                    .extend(explain_crash(crash).cause.map(|it| format!(". Likely cause: {it}")));
                (RunState::Crashed, Some(crash.at), message)
            }
        };
        Self { state, at, message }
    }

    pub fn stopped(problem: &Problem, files: &[JavaFile]) -> Self {
        let state = match *problem.cause {
            Cause::Invalid(_) => RunState::CompileError,
            Cause::Unsupported(_) => RunState::Unsupported,
            Cause::Limit(_) | Cause::Endless | Cause::Internal(_) => RunState::Stopped,
        };
        let message = format!("{}: {problem}", place(problem.at, files));
        Self { state, at: Some(problem.at), message }
    }
}

pub(super) fn texts(files: &[JavaFile]) -> Vec<&str> {
    files.iter().map(|file| file.text.as_str()).collect()
}

/// "Line 7", with the name of its file where there are several.
fn place(Location { file, line }: Location, files: &[JavaFile]) -> String {
    match files.get(file) {
        Some(JavaFile { path, .. }) if files.len() > 1 => format!("Line {line} of {path}"),
        _ => format!("Line {line}"),
    }
}
