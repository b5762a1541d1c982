//! Counts statements at their marks, pauses before one, and tells what is under way there.

use std::collections::BTreeMap;
use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::{Frame, Machine};
use crate::java::problem::Location;
use crate::java::runtime::code::Code;
use crate::java::runtime::interrupt::{Interrupt, Step, Wanted};
use crate::java::runtime::mark::{Local, Mark};
use crate::java::runtime::object::MethodId;
use crate::java::types::ClassId;
use crate::java::value::Value;

/// Of a deep recursion, only the outermost call and the innermost ones are told.
const MOST_CALLS_TOLD: usize = 20;

#[derive(Clone, Default)]
pub struct Progress {
    /// How many statements have been begun.
    pub begun: usize,
    /// The same, when each loop was last entered.
    pub loops: BTreeMap<Location, usize>,
    pause_at: usize,
    /// The places on the stack whose locals have no value yet.
    unset: FixedBitSet,
    /// The latest exception, with the calls that it has left since.
    thrown: Option<(Value, Calls)>,
}

#[derive(Clone, Default)]
pub struct Calls {
    /// From the outermost.
    pub open: Vec<OpenCall>,
    /// How many more there are, just inside the outermost.
    pub left_out: usize,
}

#[derive(Clone)]
pub struct OpenCall {
    pub depth: usize,
    pub method: MethodId,
    pub name: String,
    pub at: Location,
    pub receiver: Option<Value>,
    /// Those that are in scope and have a value, in the order of the source.
    pub locals: Vec<(Rc<Local>, Value)>,
}

impl Calls {
    pub fn leaves_out(&self, depth: usize) -> bool {
        let outermost = self.open.first().map_or(0, |call| call.depth);
        (outermost + 1..=outermost + self.left_out).contains(&depth)
    }
}

impl Machine {
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// `None` until the class is first used.
    pub fn static_values(&self, class: ClassId) -> Option<&[Value]> {
        self.statics.get(class)?.as_deref()
    }

    /// Goes on from a pause, until `count` statements have been begun and another is next.
    pub fn go_ahead(&mut self, count: usize) -> Step<Value> {
        self.progress.pause_at = count;
        self.step_back()?;
        self.finish(0)
    }

    pub(super) fn pass(&mut self, mark: &Mark) -> Step {
        // The clock and the limits go by instructions, and must be as in a run without marks.
        self.world.refund(1);
        let (at, base, progress) = (self.location()?, self.frame.base, &mut self.progress);
        match *mark {
            // The library cannot pause, so a `toString` that it calls is part of one statement.
            Mark::Statement(_) if self.calls_back > 0 => {}
            Mark::Statement(_) if progress.begun == progress.pause_at => {
                return Err(Interrupt::Wait(Wanted::GoAhead));
            }
            Mark::Statement(_) => progress.begun += 1,
            Mark::Loop => _ = progress.loops.insert(at, progress.begun),
            Mark::Declared(local) => progress.unset.grow_and_insert(base + local),
            Mark::Assigned(local) if progress.unset.contains(base + local) => {
                progress.unset.remove(base + local);
            }
            Mark::Assigned(_) => {}
        }
        Ok(())
    }

    /// Call it before an exception leaves any call, so that a crash can be shown where it began.
    pub(super) fn keep_calls(&mut self, exception: &Value) {
        let Progress { begun, thrown, .. } = &self.progress;
        if *begun > 0 && thrown.as_ref().is_none_or(|(latest, _)| latest != exception) {
            self.progress.thrown = Some((exception.clone(), self.calls()));
        }
    }

    pub fn calls_at_last_throw(&self) -> Calls {
        self.progress.thrown.as_ref().map(|(_, calls)| calls.clone()).unwrap_or_default()
    }

    pub fn calls(&self) -> Calls {
        let frames = || self.callers.iter().chain([&self.frame]).enumerate();
        let open = |(depth, frame)| self.open_call(depth, frame);
        let Some(outermost) = frames().find_map(open) else { return Calls::default() };
        let first_inner =
            (outermost.depth + 1).max((self.callers.len() + 2).saturating_sub(MOST_CALLS_TOLD));
        let left_out = first_inner - outermost.depth - 1;
        let inner = frames().skip(first_inner).filter_map(open);
        Calls { open: [outermost].into_iter().chain(inner).collect(), left_out }
    }

    /// `None` for a call that no one wrote, or that waits for its class to be set up.
    fn open_call(&self, depth: usize, &Frame { place, base, .. }: &Frame) -> Option<OpenCall> {
        let routine = self.code.routine(place.method).ok().filter(|_| place.next > 0)?;
        let value_of = |index: usize| self.stack.values().get(base + index).cloned();
        let has_value = |local: &&Rc<Local>| {
            local.index < routine.parameters + usize::from(routine.has_receiver)
                || !self.progress.unset.contains(base + local.index)
        };
        let in_scope =
            self.code.statement_at(place).into_iter().flat_map(|(scope, _)| scope.locals());
        let mut locals: Vec<_> = in_scope
            .filter(has_value)
            .filter_map(|local| Some((Rc::clone(local), value_of(local.index)?)))
            .collect();
        locals.reverse();
        Some(OpenCall {
            depth,
            method: place.method,
            name: routine.name.clone()?,
            at: self.code.location(place).ok()?,
            receiver: value_of(0).filter(|_| routine.has_receiver),
            locals,
        })
    }
}
