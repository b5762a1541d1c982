//! One run of a program, as its caller drives it.

use std::fmt;
use std::rc::Rc;

use super::call::Host;
use super::code::Code;
use super::console::Piece;
use super::interrupt::{Interrupt, Message, Step, Wanted};
use super::machine::Machine;
use super::object::{Exception, MethodId, Object};
use super::site::{Loop, Site};
use super::trace::Event;
use super::world::Limits;
use crate::java::jdk;
use crate::java::problem::{Cause, Defect, Limit, Location, Problem};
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
    /// At a limit, in an endless loop, at something unsupported, or by a fault of ours.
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
        is_traced: bool,
    ) -> Self {
        let mut machine = Machine::new(code, limits);
        machine.trace = is_traced.then(Box::default);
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

    /// The outermost loop around that site which has gone round since the last typed line.
    pub fn repeated_loop(&self) -> Option<Loop> {
        self.machine.repeated_loop()
    }

    /// All that a run of a [traced](crate::java::Program::traced) program has done.
    pub fn into_events(self) -> Vec<Event> {
        self.machine.trace.into_iter().flat_map(|trace| trace.events).collect()
    }

    /// The work that the run has done since it last read a line.
    pub fn steps(&self) -> usize {
        self.limits.steps.saturating_sub(self.machine.world.steps_left())
    }

    /// About how many values a clone has to copy.
    pub fn size(&self) -> usize {
        self.machine.world.heap.used(self.limits.memory) + self.machine.variables().count()
    }

    /// Each variable, element and field, with the whole number that it holds just now, if any.
    pub fn whole_numbers(&self) -> impl Iterator<Item = Option<i64>> {
        let in_objects = self.machine.world.heap.objects().iter().flat_map(|object| match object {
            Object::Array { items, .. } | Object::List { items, .. } => items.as_slice(),
            Object::Instance { fields, .. } => fields,
            _ => &[],
        });
        let whole =
            |value: &Value| value.real().filter(|real| real.fract() == 0.0).map(|real| real as i64);
        self.machine.variables().chain(in_objects).map(whole)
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
            world.allow_steps(self.limits.steps);
            self.machine.begin_turn();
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

    /// Goes on to the statement before which `count` have been begun, if it waits at an earlier one.
    pub(in crate::java) fn go_ahead(&mut self, count: usize) {
        if let State::Waiting(Wanted::GoAhead, _) = self.state {
            self.state = state_after(self.machine.go_ahead(count), &self.machine);
        }
    }

    pub(in crate::java) fn machine(&self) -> &Machine {
        &self.machine
    }

    fn resume(&mut self) {
        self.state = state_after(self.machine.resume(), &self.machine);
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
    let at = match machine.location() {
        Ok(at) => at,
        Err(defect) => return State::Stopped(Location::START.problem(defect)),
    };
    match outcome {
        Ok(Value::Text(text)) => State::Ended(Some(String::from_utf16_lossy(&text))),
        Ok(_) | Err(Interrupt::Exit) => State::Ended(None),
        Err(Interrupt::Wait(wanted)) => State::Waiting(wanted, at),
        Err(Interrupt::Stop(cause)) => State::Stopped(match (*cause, machine.busiest_loop()) {
            (Cause::Limit(Limit::Steps), Some(at)) => at.problem(Limit::StepsInLoop),
            (Cause::Limit(Limit::Output), Some(at)) => at.problem(Limit::OutputInLoop),
            (cause, _) => at.problem(cause),
        }),
        Err(Interrupt::Endless(at)) => State::Stopped(at.problem(Cause::Endless)),
        Err(Interrupt::Internal(defect)) => State::Stopped(at.problem(defect)),
        Err(Interrupt::Raise(class, message)) => crash(class, &message, at),
        Err(Interrupt::Throw(thrown)) => match machine.world.heap.get(&thrown) {
            Ok(Object::Exception(Exception { class, message, at, .. })) => {
                crash(class, message, *at)
            }
            _ => State::Stopped(at.problem(Defect::WrongType)),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::java::operator::Operator;
    use crate::java::runtime::code::{Op, Routine, Slot};
    use crate::java::runtime::object::Class;
    use crate::java::types::Type;

    const LINE: Location = Location { file: 0, line: 7 };

    /// Runs instructions that the compiler would never write.
    fn state_of(ops: Vec<Op>) -> State {
        let routine =
            |ops: Vec<Op>| Routine { locations: vec![LINE; ops.len()], ops, ..Routine::default() };
        let class = Class {
            ty: Type::OBJECT,
            fields: Vec::new(),
            statics: Vec::new(),
            declared_fields: Vec::new(),
            declared_statics: Vec::new(),
            static_initializer: 1,
            constants: Vec::new(),
            to_string: None,
            equals: None,
        };
        let routines = vec![routine(ops), routine(vec![Op::Push(Value::Null), Op::Return])];
        let code = Code { routines, classes: vec![Rc::new(class)], literals: Rc::default() };
        Run::start(Rc::new(code), 0, &[], Limits::default(), false).state
    }

    #[test]
    fn a_broken_invariant_is_our_fault_and_never_a_default_value() {
        let one = || Op::Push(Value::Int(1));
        let wants_argument = Op::Native { run: |call| call.value(0), class: "Object", count: 0 };
        for (ops, defect) in [
            (vec![Op::Return], Defect::EmptyStack),
            (vec![Op::Copy(2)], Defect::EmptyStack),
            (vec![Op::EndTry], Defect::EmptyStack),
            (vec![one()], Defect::LostPlace),
            (vec![Op::Jump(3)], Defect::LostPlace),
            (vec![Op::Call(9)], Defect::LostPlace),
            (vec![Op::Load(Slot::Local(0))], Defect::LostValue),
            (vec![Op::Load(Slot::Static(0, 0))], Defect::LostValue),
            (vec![wants_argument], Defect::LostValue),
            (vec![one(), Op::JumpUnless(0)], Defect::WrongType),
            (vec![one(), Op::Load(Slot::Field(0))], Defect::WrongType),
            (vec![one(), Op::Throw], Defect::WrongType),
            (vec![one(), Op::Push(Value::Long(1)), Op::Binary(Operator::Add)], Defect::WrongType),
        ] {
            let State::Stopped(problem) = state_of(ops) else { panic!("no {defect:?}") };
            assert_eq!(*problem.cause, Cause::Internal(defect));
            assert!(problem.to_string().contains("the fault is the page's, not yours"));
        }
    }
}
