//! Carries out instructions.

use std::mem;
use std::rc::Rc;

use super::call::{Call, Host, Native};
use super::code::{Code, Label, Op, Slot};
use super::console::Console;
use super::heap::Heap;
use super::interrupt::{Interrupt, Message, Step};
use super::object::{Exception, MethodId, Object};
use super::world::{Limits, World};
use crate::java::problem::{Limit, Location};
use crate::java::types::ClassId;
use crate::java::value::Value;

/// About where the JDK overflows its stack.
const MOST_CALLS: usize = 20_000;
const MOST_ON_THE_STACK: usize = 1_000_000;
/// A call from the library back into the program does use Rust's stack.
const MOST_CALLS_BACK: usize = 100;

/// A point in a program, with the calls that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Site(Vec<(MethodId, usize)>);

#[derive(Clone, Copy, Default)]
struct Frame {
    method: MethodId,
    next: usize,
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
    stack: Vec<Value>,
    frame: Frame,
    callers: Vec<Frame>,
    handlers: Vec<Handler>,
    /// The static fields of each class that has been used.
    statics: Vec<Option<Vec<Value>>>,
    calls_back: usize,
}

impl Machine {
    pub fn new(code: Rc<Code>, limits: Limits) -> Self {
        let world = World {
            heap: Heap::new(limits.memory),
            console: Console::new(limits.output),
            steps_left: limits.steps,
            roll: None,
            literals: Rc::clone(&code.literals),
        };
        let (statics, frame) = (vec![None; code.classes.len()], Frame::default());
        let (stack, callers, handlers) = (Vec::new(), Vec::new(), Vec::new());
        Self { code, world, stack, frame, callers, handlers, statics, calls_back: 0 }
    }

    /// The line of the last instruction that was begun.
    pub fn location(&self) -> Location {
        self.code.routines[self.frame.method].locations[self.frame.next.saturating_sub(1)]
    }

    pub fn site(&self) -> Site {
        Site(self.callers.iter().chain([&self.frame]).map(|it| (it.method, it.next)).collect())
    }

    /// The values of all variables, and of any operands that are waiting.
    pub fn variables(&self) -> impl Iterator<Item = &Value> {
        self.stack.iter().chain(self.statics.iter().flatten().flatten())
    }

    pub fn begin(&mut self, method: MethodId, arguments: &[Value]) -> Step {
        self.stack.extend_from_slice(arguments);
        self.enter(method, false)?;
        self.initialize(self.code.routines[method].class)
    }

    /// Runs until only `depth` calls are left, and gives the last result.
    pub fn finish(&mut self, depth: usize) -> Step<Value> {
        let code = Rc::clone(&self.code);
        while self.callers.len() > depth {
            let op = &code.routines[self.frame.method].ops[self.frame.next];
            self.frame.next += 1;
            match self.world.charge(1).and_then(|()| self.execute(op)) {
                Ok(()) => {}
                Err(Interrupt::Raise(class, message)) => {
                    let (cause, at) = (Value::Null, self.location());
                    let exception = Object::Exception(Exception { class, message, cause, at });
                    let exception = self.world.heap.add(exception)?;
                    self.throw(exception, depth)?;
                }
                Err(Interrupt::Throw(exception)) => self.throw(exception, depth)?,
                Err(other) => return Err(other),
            }
        }
        Ok(self.pop())
    }

    /// Makes the instruction that waited the next one again.
    pub fn step_back(&mut self) {
        self.frame.next -= 1;
    }

    fn execute(&mut self, op: &Op) -> Step {
        let result = match *op {
            Op::Push(ref value) => value.clone(),
            Op::Load(Slot::Static(class, _))
            | Op::Store(Slot::Static(class, _))
            | Op::New(class, _)
            | Op::Constants(class)
                if self.statics[class].is_none() =>
            {
                self.step_back();
                return self.initialize(class);
            }
            Op::Load(slot) => self.variable(slot)?.clone(),
            Op::Store(slot) => {
                let value = self.pop();
                if let (Slot::Element, [.., array, _]) = (slot, self.stack.as_slice())
                    && !self.world.heap.can_hold(array, &value)?
                {
                    return Err(Interrupt::array_store());
                }
                self.variable(slot)?.clone_from(&value);
                value
            }
            Op::Binary(operator) => {
                let (right, left) = (self.pop(), self.pop());
                let by_zero = || Interrupt::raise("ArithmeticException", "/ by zero");
                operator.apply(&left, &right).ok_or_else(by_zero)?
            }
            Op::Convert(to) => self.pop().cast(to).ok_or_else(Interrupt::null_pointer)?,
            Op::Cast(ref ty) => match self.pop() {
                value if self.world.heap.type_of(&value).is_subtype_of(ty) => value,
                _ => {
                    let message = Message::Ours("the value is of another class");
                    return Err(Interrupt::Raise("ClassCastException", message));
                }
            },
            Op::InstanceOf(ref ty) => {
                let value = self.pop();
                (value != Value::Null && self.world.heap.type_of(&value).is_subtype_of(ty)).into()
            }
            Op::New(class, ordinal) => {
                let class = Rc::clone(&self.code.classes[class]);
                self.world.heap.add(Object::Instance {
                    fields: class.fields.clone(),
                    class,
                    ordinal,
                })?
            }
            Op::Constants(class) => {
                let (statics, class) =
                    (self.statics[class].iter().flatten(), &self.code.classes[class]);
                let items = statics.take(class.constants.len()).cloned().collect();
                self.world.heap.add(Object::Array { element: class.ty.clone(), items })?
            }
            Op::NewArray(ref ty, count) => {
                let lengths = self.pop_many(count);
                self.world.heap.new_array(ty, &lengths)?
            }
            Op::ArrayOf(ref element, count) => {
                let items = self.pop_many(count);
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
            Op::Pop => _ = self.pop(),
            Op::Copy(count) => self.stack.extend_from_within(self.stack.len() - count..),
            Op::Call(method) => {
                self.enter(method, false)?;
                self.initialize(self.code.routines[method].class)?;
            }
            Op::Return => {
                let (result, left) = (self.pop(), self.leave());
                self.stack.extend((!left.is_initializer).then_some(result));
            }
            Op::Jump(label) => self.jump(label),
            Op::JumpUnless(label) => match self.pop() {
                Value::Boolean(true) => {}
                _ => self.jump(label),
            },
            Op::Switch(ref cases, default) => {
                let value = self.pop_non_null()?;
                let length = if let Value::Text(text) = &value { text.len() } else { 0 };
                self.world.charge(cases.len().saturating_mul(1 + length / 16) / 4)?;
                self.jump(cases.iter().find(|(it, _)| *it == value).map_or(default, |it| it.1));
            }
            Op::Throw => return Err(Interrupt::Throw(self.pop_non_null()?)),
            Op::Try(label) => {
                let (depth, height) = (self.callers.len(), self.stack.len());
                self.handlers.push(Handler { depth, height, label });
            }
            Op::EndTry => _ = self.handlers.pop(),
            Op::Finally(label, local) => {
                self.stack[self.frame.base + local] = self.frame.next.into();
                self.jump(label);
            }
            Op::EndFinally(local) => {
                let back = self.stack[self.frame.base + local].whole();
                self.frame.next = back.unwrap_or_default() as usize;
            }
            _ => {}
        }
        Ok(())
    }

    fn pop(&mut self) -> Value {
        self.stack.pop().unwrap_or_default()
    }

    fn pop_non_null(&mut self) -> Step<Value> {
        Some(self.pop()).filter(|it| *it != Value::Null).ok_or_else(Interrupt::null_pointer)
    }

    fn pop_many(&mut self, count: usize) -> Vec<Value> {
        self.stack.split_off(self.stack.len() - count)
    }

    fn jump(&mut self, label: Label) {
        self.frame.next = self.code.routines[self.frame.method].labels[label];
    }

    fn variable(&mut self, slot: Slot) -> Step<&mut Value> {
        match slot {
            Slot::Local(index) => Ok(&mut self.stack[self.frame.base + index]),
            Slot::Static(class, index) => {
                Ok(&mut self.statics[class].get_or_insert_default()[index])
            }
            Slot::Field(index) => {
                let object = self.pop();
                self.world.heap.field(&object, index)
            }
            Slot::Element => {
                let (index, array) = (self.pop(), self.pop());
                self.world.heap.element(&array, &index)
            }
        }
    }

    fn call_native(&mut self, run: Native, class: &'static str, count: usize) -> Step<Value> {
        let (arguments, at) = (self.pop_many(count), self.location());
        self.world.charge(5)?;
        let result = run(&mut Call { host: self, arguments: &arguments, class, at });
        if let Err(Interrupt::Wait(_)) = result {
            self.stack.extend(arguments);
        }
        result
    }

    /// The arguments are on the stack.
    fn enter(&mut self, method: MethodId, is_initializer: bool) -> Step {
        let routine = &self.code.routines[method];
        let base = self.stack.len() - routine.parameters - usize::from(routine.has_receiver);
        if routine.has_receiver && self.stack[base] == Value::Null {
            return Err(Interrupt::null_pointer());
        }
        if self.callers.len() > MOST_CALLS || base + self.handlers.len() > MOST_ON_THE_STACK {
            return Err(Limit::Depth.into());
        }
        self.world.charge(routine.locals / 4)?;
        self.stack.resize(base + routine.locals, Value::Null);
        let frame = Frame { method, next: 0, base, is_initializer };
        self.callers.push(mem::replace(&mut self.frame, frame));
        Ok(())
    }

    fn leave(&mut self) -> Frame {
        self.stack.truncate(self.frame.base);
        mem::replace(&mut self.frame, self.callers.pop().unwrap_or_default())
    }

    /// Java sets up a class's static fields when the class is first used.
    fn initialize(&mut self, class: ClassId) -> Step {
        if self.statics[class].is_some() {
            return Ok(());
        }
        self.statics[class] = Some(self.code.classes[class].statics.clone());
        self.enter(self.code.classes[class].static_initializer, true)
    }

    /// Goes to the innermost handler above `depth`, or else leaves all the calls above it.
    fn throw(&mut self, exception: Value, depth: usize) -> Step {
        while self.callers.len() > depth {
            if let Some(handler) = self.handlers.pop_if(|it| it.depth == self.callers.len()) {
                self.stack.truncate(handler.height);
                self.stack.push(exception);
                self.jump(handler.label);
                return Ok(());
            }
            if self.leave().is_initializer && !self.handlers.is_empty() {
                return Err(Interrupt::unsupported("an exception while a class is set up"));
            }
        }
        Err(Interrupt::Throw(exception))
    }
}

impl Host for Machine {
    fn world(&self) -> &World {
        &self.world
    }

    fn world_mut(&mut self) -> &mut World {
        &mut self.world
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
            Err(Interrupt::Wait(_)) => {
                Err(Interrupt::unsupported("input or random numbers inside `toString` or `equals`"))
            }
            other => other,
        }
    }
}
