//! Records what each value of a run is made from, so that a wrong output can be followed back.

use std::collections::HashMap;

use super::code::{Op, Slot};
use super::object::MethodId;
use crate::java::problem::Location;
use crate::java::types::ClassId;
use crate::java::value::{Handle, Value};

/// An instruction that made a value, or chose a way by one.
#[derive(Clone, Debug)]
pub struct Event {
    pub kind: EventKind,
    pub at: Location,
    pub method: MethodId,
    /// The value that it made, or tested.
    pub value: Value,
    /// The indexes of the events that made its operands.
    pub inputs: Vec<usize>,
    /// How many lines had been typed by then.
    pub typed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Constant,
    /// An operator, a cast or a call of the library.
    Formula,
    Branch,
    Switch,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Variable {
    OnStack(usize),
    Static(ClassId, usize),
    /// A field or an element, by its object and its index.
    OnHeap(usize, i64),
}

#[derive(Clone, Default)]
pub struct Trace {
    pub events: Vec<Event>,
    pub typed: usize,
    /// For each place on the machine's stack, the event that made its value.
    origins: Vec<Option<usize>>,
    stored: HashMap<Variable, Option<usize>>,
}

/// What an instruction finds before it is carried out.
pub struct Before {
    at: Location,
    method: MethodId,
    height: usize,
    base: usize,
    top: Value,
    variable: Option<Variable>,
}

impl Before {
    /// The method's locals begin at `base`.
    pub fn new(op: &Op, at: Location, method: MethodId, stack: &[Value], base: usize) -> Self {
        let variable = match (op, stack) {
            (Op::Load(slot), operands) | (Op::Store(slot), [operands @ .., _]) => {
                match (*slot, operands) {
                    (Slot::Local(index), _) => Some(Variable::OnStack(base + index)),
                    (Slot::Static(class, index), _) => Some(Variable::Static(class, index)),
                    (Slot::Field(index), [.., Value::Object(Handle(object))]) => {
                        Some(Variable::OnHeap(*object, index as i64))
                    }
                    (Slot::Element, [.., Value::Object(Handle(array)), index]) => {
                        index.whole().map(|index| Variable::OnHeap(*array, index))
                    }
                    _ => None,
                }
            }
            _ => None,
        };
        let top = stack.last().cloned().unwrap_or(Value::Null);
        Self { at, method, height: stack.len(), base, top, variable }
    }
}

impl Trace {
    /// For an instruction that has been carried out, and has left this stack.
    pub fn record(&mut self, op: &Op, before: Before, stack: &[Value]) {
        self.origins.resize(before.height, None);
        let top = self.origins.last().copied().flatten();
        let under_result = stack.len().saturating_sub(1);
        let mut add = |kind: EventKind, value: Option<&Value>, inputs: &[Option<usize>]| {
            let (value, inputs) = (value?.clone(), inputs.iter().flatten().copied().collect());
            let Before { at, method, .. } = before;
            self.events.push(Event { kind, at, method, value, inputs, typed: self.typed });
            Some(self.events.len() - 1)
        };
        let origin = match (op, before.variable) {
            (Op::Push(value), _) => add(EventKind::Constant, Some(value), &[]),
            (Op::Binary(_) | Op::Convert(_) | Op::ArrayOf(..) | Op::Native { .. }, _) => add(
                EventKind::Formula,
                stack.last(),
                self.origins.get(under_result..).unwrap_or(&[]),
            ),
            (Op::JumpUnless(_) | Op::Switch(..), _) => {
                let is_switch = matches!(op, Op::Switch(..));
                let kind = if is_switch { EventKind::Switch } else { EventKind::Branch };
                add(kind, Some(&before.top), &[top]);
                return;
            }
            (Op::Load(_), Some(Variable::OnStack(index))) => {
                self.origins.get(index).copied().flatten()
            }
            (Op::Load(_), Some(variable)) => self.stored.get(&variable).copied().flatten(),
            (Op::Store(_), Some(variable)) => {
                match variable {
                    Variable::OnStack(index) => self.origins.get_mut(index),
                    _ => Some(self.stored.entry(variable).or_default()),
                }
                .into_iter()
                .for_each(|origin| *origin = top);
                top
            }
            (Op::Return, _) if stack.len() > before.base => top,
            (Op::Copy(count), _) => {
                return self.origins.extend_from_within(before.height.saturating_sub(*count)..);
            }
            _ => return,
        };
        self.origins.resize(under_result, None);
        self.origins.push(origin);
    }
}
