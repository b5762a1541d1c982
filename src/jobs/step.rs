//! One moment of a run, for the stepper.

use serde::{Deserialize, Serialize};

use super::console::{Status, texts};
use crate::class::JavaFile;
use crate::java::{Board, Cue, Location, Program, Replay, Scene};
use crate::tester::{ConsoleText, Script};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub files: Vec<JavaFile>,
    pub script: Script,
    pub to: Target,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// One past the last is the last.
    Number(usize),
    End,
    /// The moment when things go wrong, from a [`Failure`](crate::tester::Failure).
    Fault(Cue),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// How many steps have been taken, from 0 to `last`.
    pub number: usize,
    pub last: usize,
    /// The line about to run, or else the one at which the run waits, crashed or was stopped.
    pub at: Option<Location>,
    /// At the last step, a sentence on how the run stands.
    pub message: Option<String>,
    pub board: Board,
    pub console: Vec<ConsoleText>,
}

/// The worker's side of the stepper. It keeps the run that it was last asked about.
#[derive(Default)]
pub struct Stepper(Option<Walk>);

struct Walk {
    files: Vec<JavaFile>,
    script: Script,
    replay: Replay,
    console: Vec<ConsoleText>,
}

impl Stepper {
    /// A program that cannot be run gives the reason.
    pub fn moment(&mut self, Step { files, script, to }: Step) -> Result<Moment, String> {
        let walk = match self.0.take().filter(|walk| walk.files == files && walk.script == script) {
            Some(walk) => walk,
            None => Walk::new(files, script)?,
        };
        Ok(self.0.insert(walk).moment(&to))
    }
}

impl Walk {
    fn new(files: Vec<JavaFile>, script: Script) -> Result<Self, String> {
        let program = Program::compile_for_stepping(&texts(&files))
            .map_err(|problem| Status::stopped(&problem, &files).message)?;
        let replay =
            Replay::new(script.entry.start_or_main(&program), &script.lines, &script.rolls);
        Ok(Self { console: ConsoleText::all(replay.console()), files, script, replay })
    }

    fn moment(&self, target: &Target) -> Moment {
        let Self { files, replay, console, .. } = self;
        let last = replay.last();
        let Scene { number, at, board, printed } = replay.scene(match target {
            Target::Number(number) => *number,
            Target::End => last,
            Target::Fault(cue) => replay.find(cue),
        });
        let message = (number == last).then(|| Status::of(replay.state(), files).message);
        Moment { number, last, at, message, board, console: ConsoleText::first(printed, console) }
    }
}
