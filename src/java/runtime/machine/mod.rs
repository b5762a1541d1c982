//! Carries out instructions.

mod loops;
pub mod stepping;

use std::rc::Rc;
use std::{iter, mem};

use self::stepping::Progress;
use super::call::{Call, Host, Native};
use super::code::{Code, Label, Op, Slot};
use super::endless::Watch;
use super::interrupt::{Interrupt, Message, Step};
use super::object::{Class, Exception, MethodId, Object};
use super::site::{Loop, Place, Site};
use super::stack::Stack;
use super::trace::{Before, Trace};
use super::world::{Limits, World};
use crate::java::operator::Operator;
use crate::java::problem::{Defect, Limit, Location};
use crate::java::types::ClassId;
use crate::java::value::Value;

/// About where the JDK overflows its stack.
const MOST_CALLS: usize = 20_000;
const MOST_ON_THE_STACK: usize = 1_000_000;
/// A call from the library back into the program does use Rust's stack.
const MOST_CALLS_BACK: usize = 100;

#[derive(Clone, Copy, Default)]
struct Frame {
    place: Place,
    /// Where its locals begin on the stack.
    base: usize,
    /// A static initializer leaves no result, and its exceptions are not caught outside it.
    is_initializer: bool,
}

#[derive(Clone)]
struct Handler {
    depth: usize,
    height: usize,
    label: Label,
}

#[derive(Clone)]
pub struct Machine {
    code: Rc<Code>,
    pub world: World,
    stack: Stack,
    frame: Frame,
    callers: Vec<Frame>,
    handlers: Vec<Handler>,
    /// The static fields of each class that has been used.
    statics: Vec<Option<Vec<Value>>>,
    calls_back: usize,
    watch: Watch,
    /// The loops of the open calls that have gone round since the last typed line, each with
    /// its rounds since a loop around it last went round.
    repeated: Vec<(Loop, usize)>,
    pub trace: Option<Box<Trace>>,
    pub progress: Progress,
}

impl Machine {
    pub fn new(code: Rc<Code>, limits: Limits) -> Self {
        Self {
            world: World::new(limits, Rc::clone(&code.literals)),
            stack: Stack::default(),
            frame: Frame::default(),
            callers: Vec::new(),
            handlers: Vec::new(),
            statics: vec![None; code.classes.len()],
            calls_back: 0,
            watch: Watch::default(),
            repeated: Vec::new(),
            trace: None,
            progress: Progress::default(),
            code,
        }
    }

    /// The line of the last instruction that was begun.
    pub fn location(&self) -> Result<Location, Defect> {
        self.code.location(self.frame.place)
    }

    /// Of each open call, from the innermost.
    fn places(&self) -> impl Iterator<Item = Place> {
        iter::once(&self.frame).chain(self.callers.iter().rev()).map(|frame| frame.place)
    }

    /// The values of all variables, and of any operands that are waiting.
    pub fn variables(&self) -> impl Iterator<Item = &Value> {
        self.stack.values().iter().chain(self.statics.iter().flatten().flatten())
    }

    pub fn begin(&mut self, method: MethodId, arguments: &[Value]) -> Step {
        self.stack.push_many(arguments);
        self.enter(method, false)?;
        self.initialize(self.code.routine(method)?.class)
    }

    /// Runs until only `depth` calls are left, and gives the last result.
    pub fn finish(&mut self, depth: usize) -> Step<Value> {
        let code = Rc::clone(&self.code);
        while self.callers.len() > depth {
            let Place { method, next } = self.frame.place;
            let op = code.routine(method)?.ops.get(next).ok_or(Defect::LostPlace)?;
            self.frame.place.next += 1;
            match self.world.charge(1).and_then(|()| self.carry_out(op)) {
                Ok(()) => {}
                Err(Interrupt::Raise(class, message)) => {
                    let (cause, at) = (Value::Null, self.location()?);
                    let exception = Object::Exception(Exception { class, message, cause, at });
                    let exception = self.world.heap.add(exception)?;
                    self.throw(exception, depth)?;
                }
                Err(Interrupt::Throw(exception)) => self.throw(exception, depth)?,
                Err(other) => return Err(other),
            }
        }
        Ok(self.stack.pop()?)
    }

    /// Goes on from the instruction that waited, now that it has its line or its roll.
    pub fn resume(&mut self) -> Step<Value> {
        self.watch.restart(&self.world);
        self.step_back()?;
        self.finish(0)
    }

    /// Makes the last instruction the next one again.
    fn step_back(&mut self) -> Step {
        self.frame.place.next = self.frame.place.next.checked_sub(1).ok_or(Defect::LostPlace)?;
        Ok(())
    }

    /// Call it when a line has been typed.
    pub fn begin_turn(&mut self) {
        self.repeated.clear();
        self.trace.iter_mut().for_each(|trace| trace.typed += 1);
    }

    fn carry_out(&mut self, op: &Op) -> Step {
        if self.trace.is_none() {
            return self.execute(op);
        }
        let (Frame { place, base, .. }, depth) = (self.frame, self.callers.len());
        let before = Before::new(op, self.location()?, place.method, self.stack.values(), base);
        self.execute(op)?;
        // An instruction that first has to set up a class is carried out again afterwards.
        if let Some(trace) = self.trace.as_mut().filter(|_| self.callers.len() <= depth) {
            trace.record(op, before, self.stack.values());
        }
        Ok(())
    }

    fn execute(&mut self, op: &Op) -> Step {
        let result = match *op {
            Op::Push(ref value) => value.clone(),
            Op::Load(Slot::Static(class, _))
            | Op::Store(Slot::Static(class, _))
            | Op::New(class, _)
            | Op::Constants(class)
                if !self.is_set_up(class) =>
            {
                self.step_back()?;
                return self.initialize(class);
            }
            Op::Load(slot) => self.variable(slot)?.clone(),
            Op::Store(slot @ (Slot::Local(_) | Slot::Static(..))) => {
                let [value] = self.stack.top()?;
                *self.variable(slot)? = value.clone();
                return Ok(());
            }
            Op::Store(slot) => {
                let value = self.stack.pop()?;
                if let (Slot::Element, [.., array, _]) = (slot, self.stack.values())
                    && !self.world.heap.can_hold(array, &value)?
                {
                    return Err(Interrupt::array_store());
                }
                self.variable(slot)?.clone_from(&value);
                value
            }
            Op::Binary(operator) => {
                let [left, right] = self.stack.top()?;
                let Some(result) = operator.apply(left, right) else {
                    return Err(failure_of(operator, right));
                };
                self.stack.discard(2)?;
                result
            }
            Op::Convert(to) => {
                let value = self.stack.pop()?;
                value.cast(to).ok_or_else(|| Interrupt::misfit(&value))?
            }
            Op::Cast(ref ty) => match self.stack.pop()? {
                value if self.world.heap.type_of(&value).is_subtype_of(ty) => value,
                _ => {
                    let message = Message::Ours("the value is of another class");
                    return Err(Interrupt::Raise("ClassCastException", message));
                }
            },
            Op::InstanceOf(ref ty) => {
                let value = self.stack.pop()?;
                (value != Value::Null && self.world.heap.type_of(&value).is_subtype_of(ty)).into()
            }
            Op::New(class, ordinal) => {
                let class = Rc::clone(self.code.class(class)?);
                self.world.heap.add(Object::Instance {
                    fields: class.fields.clone(),
                    class,
                    ordinal,
                })?
            }
            Op::Constants(class) => {
                let Class { ty, constants, .. } = &**self.code.class(class)?;
                let (element, count) = (ty.clone(), constants.len());
                let items = self.statics_of(class)?.get(..count).ok_or(Defect::LostValue)?.to_vec();
                self.world.heap.add(Object::Array { element, items })?
            }
            Op::NewArray(ref ty, count) => {
                let lengths = self.stack.pop_many(count)?;
                self.world.heap.new_array(ty, &lengths)?
            }
            Op::ArrayOf(ref element, count) => {
                let items = self.stack.pop_many(count)?;
                self.world.heap.add(Object::Array { element: element.clone(), items })?
            }
            Op::Native { run, class, count } => self.call_native(run, class, count)?,
            _ => return self.steer(op),
        };
        self.stack.push(result);
        Ok(())
    }

    /// Carries out an instruction that has no result of its own.
    fn steer(&mut self, op: &Op) -> Step {
        match *op {
            Op::Pop => self.stack.discard(1)?,
            Op::Copy(count) => self.stack.copy(count)?,
            Op::Call(method) => {
                self.enter(method, false)?;
                self.initialize(self.code.routine(method)?.class)?;
            }
            Op::Return => {
                let result = self.stack.pop()?;
                if !self.leave()?.is_initializer {
                    self.stack.push(result);
                }
            }
            Op::Jump(label) => self.jump(label)?,
            Op::Repeat(label) => {
                self.watch_loop()?;
                self.repeat(label)?;
            }
            Op::JumpUnless(label) => {
                match self.stack.top()? {
                    [Value::Boolean(true)] => {}
                    [Value::Boolean(false)] => self.jump(label)?,
                    [other] => return Err(Interrupt::misfit(other)),
                }
                self.stack.discard(1)?;
            }
            Op::Switch(ref cases, default) => {
                let value = self.pop_non_null()?;
                let length = if let Value::Text(text) = &value { text.len() } else { 0 };
                self.world.charge(cases.len().saturating_mul(1 + length / 16) / 4)?;
                let found = cases.iter().find(|(case, _)| *case == value);
                self.jump(found.map_or(default, |(_, label)| *label))?;
            }
            Op::Throw => return Err(Interrupt::Throw(self.pop_non_null()?)),
            Op::Try(label) => {
                let (depth, height) = (self.callers.len(), self.stack.height());
                self.handlers.push(Handler { depth, height, label });
            }
            Op::EndTry => _ = self.handlers.pop().ok_or(Defect::EmptyStack)?,
            Op::Finally(label, local) => {
                *self.stack.at(self.frame.base + local)? = self.frame.place.next.into();
                self.jump(label)?;
            }
            Op::EndFinally(local) => {
                let back = self.stack.at(self.frame.base + local)?.whole();
                self.frame.place.next = back.ok_or(Defect::LostPlace)? as usize;
            }
            Op::Mark(ref mark) => self.pass(mark)?,
            Op::Unsupported(ref feature) => return Err(Interrupt::unsupported(feature)),
            _ => return Err(Defect::LostPlace.into()),
        }
        Ok(())
    }

    fn pop_non_null(&mut self) -> Step<Value> {
        match self.stack.pop()? {
            Value::Null => Err(Interrupt::null_pointer()),
            value => Ok(value),
        }
    }

    fn jump(&mut self, label: Label) -> Result<(), Defect> {
        let labels = &self.code.routine(self.frame.place.method)?.labels;
        self.frame.place.next = *labels.get(label).ok_or(Defect::LostPlace)?;
        Ok(())
    }

    fn is_set_up(&self, class: ClassId) -> bool {
        matches!(self.statics.get(class), Some(Some(_)))
    }

    fn statics_of(&mut self, class: ClassId) -> Result<&mut [Value], Defect> {
        self.statics.get_mut(class).and_then(Option::as_deref_mut).ok_or(Defect::LostClass)
    }

    fn variable(&mut self, slot: Slot) -> Step<&mut Value> {
        match slot {
            Slot::Local(index) => Ok(self.stack.at(self.frame.base + index)?),
            Slot::Static(class, index) => {
                Ok(self.statics_of(class)?.get_mut(index).ok_or(Defect::LostValue)?)
            }
            Slot::Field(index) => {
                let object = self.stack.pop()?;
                self.world.heap.field(&object, index)
            }
            Slot::Element => {
                let (index, array) = (self.stack.pop()?, self.stack.pop()?);
                self.world.heap.element(&array, &index)
            }
        }
    }

    fn call_native(&mut self, run: Native, class: &'static str, count: usize) -> Step<Value> {
        let (arguments, at) = (self.stack.pop_many(count)?, self.location()?);
        self.world.charge(5)?;
        let result = run(&mut Call { host: self, arguments: &arguments, class, at });
        if let Err(Interrupt::Wait(_)) = result {
            self.stack.push_many(&arguments);
        }
        result
    }

    /// The arguments are on the stack.
    fn enter(&mut self, method: MethodId, is_initializer: bool) -> Step {
        let routine = self.code.routine(method)?;
        let base =
            self.stack.height_under(routine.parameters + usize::from(routine.has_receiver))?;
        if routine.has_receiver && *self.stack.at(base)? == Value::Null {
            return Err(Interrupt::null_pointer());
        }
        if self.callers.len() > MOST_CALLS || base + self.handlers.len() > MOST_ON_THE_STACK {
            return Err(Limit::Depth.into());
        }
        self.world.charge(routine.locals / 4)?;
        self.stack.set_height(base + routine.locals);
        let frame = Frame { place: Place { method, next: 0 }, base, is_initializer };
        self.callers.push(mem::replace(&mut self.frame, frame));
        Ok(())
    }

    #[inline]
    fn leave(&mut self) -> Result<Frame, Defect> {
        self.stack.set_height(self.frame.base);
        while self.repeated.pop_if(|(left, _)| left.depth == self.callers.len()).is_some() {}
        let caller = self.callers.pop().ok_or(Defect::EmptyStack)?;
        Ok(mem::replace(&mut self.frame, caller))
    }

    /// Java sets up a class's static fields when the class is first used.
    fn initialize(&mut self, class: ClassId) -> Step {
        if self.is_set_up(class) {
            return Ok(());
        }
        let Class { statics, static_initializer, .. } = &**self.code.class(class)?;
        *self.statics.get_mut(class).ok_or(Defect::LostClass)? = Some(statics.clone());
        self.enter(*static_initializer, true)
    }

    /// Goes to the innermost handler above `depth`, or else leaves all the calls above it.
    fn throw(&mut self, exception: Value, depth: usize) -> Step {
        self.keep_calls(&exception);
        while self.callers.len() > depth {
            if let Some(handler) = self.handlers.pop_if(|it| it.depth == self.callers.len()) {
                self.stack.set_height(handler.height);
                self.stack.push(exception);
                return Ok(self.jump(handler.label)?);
            }
            if self.leave()?.is_initializer && !self.handlers.is_empty() {
                return Err(Interrupt::unsupported("an exception while a class is set up"));
            }
        }
        Err(Interrupt::Throw(exception))
    }
}

/// Why `operator` gave no result.
fn failure_of(operator: Operator, right: &Value) -> Interrupt {
    match (operator, right.whole()) {
        (Operator::Divide | Operator::Remainder, Some(0)) => {
            Interrupt::raise("ArithmeticException", "/ by zero")
        }
        _ => Defect::WrongType.into(),
    }
}

impl Host for Machine {
    fn world(&self) -> &World {
        &self.world
    }

    fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    fn site(&self) -> Site {
        Site::new(self.callers.len(), self.places())
    }

    fn call_back(&mut self, method: MethodId, arguments: &[Value]) -> Step<Value> {
        if self.calls_back == MOST_CALLS_BACK {
            return Err(Limit::Depth.into());
        }
        let depth = self.callers.len();
        self.calls_back += 1;
        let result = self.begin(method, arguments).and_then(|()| self.finish(depth));
        self.calls_back -= 1;
        match result {
            Err(Interrupt::Wait(_)) => Err(Interrupt::unsupported(
                "input, random numbers or the clock inside `toString` or `equals`",
            )),
            other => other,
        }
    }
}
