//! One run of a program, as its caller drives it.

use std::fmt;
use std::rc::Rc;

use super::code::Code;
use super::console::Piece;
use super::interrupt::{Interrupt, Message, Step, Wanted};
use super::machine::{Machine, Site};
use super::object::{Exception, MethodId, Object};
use super::world::Limits;
use crate::java::jdk;
use crate::java::problem::{Location, Problem};
use crate::java::value::Value;

/// An exception that nothing caught.
#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub class: &'static str,
    pub message: Option<String>,
    pub at: Location,
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&jdk::full_name(self.class))?;
        self.message.iter().try_for_each(|message| write!(f, ": {message}"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    Waiting(Wanted, Location),
    /// With the result of the method that was called, if that is a string.
    Ended(Option<String>),
    Crashed(Crash),
    /// At a limit, or at something unsupported.
    Stopped(Problem),
}

/// A run stops whenever it wants a line or a roll, so the same answers always replay it exactly.
/// A clone goes on from the same point.
#[derive(Clone)]
pub struct Run {
    machine: Machine,
    limits: Limits,
    state: State,
}

impl Run {
    pub(in crate::java) fn start(
        code: Rc<Code>,
        method: MethodId,
        arguments: &[Value],
        limits: Limits,
    ) -> Self {
        let mut machine = Machine::new(code, limits);
        let outcome = machine.begin(method, arguments).and_then(|()| machine.finish(0));
        Self { state: state_after(outcome, &machine), machine, limits }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// What has been printed and read since this was last asked.
    pub fn take_console(&mut self) -> Vec<Piece> {
        std::mem::take(&mut self.machine.world.console.pieces)
    }

    /// Where the run stands. Two runs that wait at one site wait for the same thing.
    pub fn site(&self) -> Site {
        self.machine.site()
    }

    /// The work that the run has done since it last read a line.
    pub fn steps(&self) -> usize {
        self.limits.steps.saturating_sub(self.machine.world.steps_left)
    }

    /// About how many values a clone has to copy.
    pub fn size(&self) -> usize {
        self.machine.world.heap.used(self.limits.memory) + self.machine.variables().count()
    }

    /// The `int`s that the program holds just now, in variables, arrays and objects.
    pub fn numbers(&self) -> impl Iterator<Item = i32> {
        let in_objects = self.machine.world.heap.objects().iter().flat_map(|object| match object {
            Object::Array { items, .. } | Object::List { items, .. } => items.as_slice(),
            Object::Instance { fields, .. } => fields,
            _ => &[],
        });
        let int = |value: &Value| if let Value::Int(number) = value { Some(*number) } else { None };
        self.machine.variables().chain(in_objects).filter_map(int)
    }

    /// Sets the limit on steps from the next typed line on.
    pub fn limit_steps(&mut self, steps: usize) {
        self.limits.steps = steps;
    }

    /// Does nothing unless the run is waiting for a line. `None` ends the input.
    pub fn type_line(&mut self, line: Option<&str>) {
        if let State::Waiting(Wanted::Line(_), _) = self.state {
            let world = &mut self.machine.world;
            (world.console.typed, world.console.is_at_end) =
                (line.map(str::to_owned), line.is_none());
            world.steps_left = self.limits.steps;
            self.resume();
        }
    }

    /// Does nothing unless the run is waiting for a roll, which is at least 0 and below 1.
    pub fn roll(&mut self, fraction: f64) {
        if let State::Waiting(Wanted::Roll { .. }, _) = self.state {
            self.machine.world.roll = Some(fraction);
            self.resume();
        }
    }

    fn resume(&mut self) {
        self.machine.step_back();
        self.state = state_after(self.machine.finish(0), &self.machine);
    }
}

fn state_after(outcome: Step<Value>, machine: &Machine) -> State {
    let crash = |class: &'static str, message: &Message, at: Location| {
        let message = match message {
            Message::None => None,
            Message::Exact(text) => Some(String::from_utf16_lossy(text)),
            Message::Ours(words) => Some((*words).to_owned()),
        };
        State::Crashed(Crash { class, message, at })
    };
    match outcome {
        Ok(Value::Text(text)) => State::Ended(Some(String::from_utf16_lossy(&text))),
        Ok(_) | Err(Interrupt::Exit) => State::Ended(None),
        Err(Interrupt::Wait(wanted)) => State::Waiting(wanted, machine.location()),
        Err(Interrupt::Stop(cause)) => State::Stopped(Problem { at: machine.location(), cause }),
        Err(Interrupt::Raise(class, message)) => crash(class, &message, machine.location()),
        Err(Interrupt::Throw(thrown)) => match machine.world.heap.get(&thrown) {
            Ok(Object::Exception(Exception { class, message, at, .. })) => {
                crash(class, message, *at)
            }
            _ => crash("Throwable", &Message::None, machine.location()),
        },
    }
}
