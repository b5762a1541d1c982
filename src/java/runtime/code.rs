//! The machine's instructions.

use std::collections::HashSet;
use std::rc::Rc;

use super::call::Native;
use super::mark::Mark;
use super::object::{Class, MethodId};
use super::site::Place;
use crate::java::operator::Operator;
use crate::java::problem::{Defect, Location};
use crate::java::types::{ClassId, Name, Primitive, Type};
use crate::java::value::{Text, Value};

/// An index into a routine's `labels`.
pub type Label = usize;

/// Where a variable is.
#[derive(Clone, Copy)]
pub enum Slot {
    Local(usize),
    Static(ClassId, usize),
    /// Of the object on the stack.
    Field(usize),
    /// Of the array and at the index on the stack.
    Element,
}

/// Each takes its operands from the stack, and leaves its result there.
#[derive(Clone)]
pub enum Op {
    Push(Value),
    Pop,
    /// Repeats this many values.
    Copy(usize),
    Load(Slot),
    /// Leaves the value that it has stored.
    Store(Slot),
    Binary(Operator),
    Convert(Primitive),
    /// Leaves the value, if it is null or of this type.
    Cast(Type),
    InstanceOf(Type),
    /// An enum's constant has an ordinal.
    New(ClassId, Option<usize>),
    /// A new array of an enum's constants, which are its first static fields.
    Constants(ClassId),
    /// Takes this many lengths.
    NewArray(Type, usize),
    /// Takes this many items of this type.
    ArrayOf(Type, usize),
    /// A `void` method leaves a null.
    Call(MethodId),
    Native {
        run: Native,
        class: &'static str,
        count: usize,
    },
    Return,
    Jump(Label),
    /// The jump back to the top of a loop.
    Repeat(Label),
    JumpUnless(Label),
    /// The cases, and where to go if none fits.
    Switch(Vec<(Value, Label)>, Label),
    Throw,
    /// Until `EndTry`, an exception is put on the stack and leads here.
    Try(Label),
    EndTry,
    /// Jumps to a `finally` block, and keeps the way back in this local.
    Finally(Label, usize),
    EndFinally(usize),
    /// Stops the run, which has come to this feature.
    Unsupported(Name),
    /// Only in a program that is compiled for stepping.
    Mark(Mark),
}

/// A compiled method.
#[derive(Default)]
pub struct Routine {
    /// As a reader knows it. One that no one wrote has none.
    pub name: Option<String>,
    pub ops: Vec<Op>,
    /// Of each instruction.
    pub locations: Vec<Location>,
    /// The instruction at each label.
    pub labels: Vec<usize>,
    pub class: ClassId,
    pub has_receiver: bool,
    /// These are the first locals, with the receiver before them.
    pub parameters: usize,
    pub locals: usize,
}

pub struct Code {
    pub routines: Vec<Routine>,
    pub classes: Vec<Rc<Class>>,
    pub literals: Rc<HashSet<Text>>,
}

impl Code {
    #[inline]
    pub fn routine(&self, method: MethodId) -> Result<&Routine, Defect> {
        self.routines.get(method).ok_or(Defect::LostPlace)
    }

    pub fn class(&self, class: ClassId) -> Result<&Rc<Class>, Defect> {
        self.classes.get(class).ok_or(Defect::LostClass)
    }

    /// Before its first instruction, a method is at that one's line.
    pub fn location(&self, Place { method, next }: Place) -> Result<Location, Defect> {
        let locations = &self.routine(method)?.locations;
        locations.get(next.saturating_sub(1)).copied().ok_or(Defect::LostPlace)
    }
}
