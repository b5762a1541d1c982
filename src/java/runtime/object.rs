//! What lives on the heap.

use std::collections::VecDeque;
use std::rc::Rc;

use super::interrupt::Message;
use crate::java::problem::{Defect, Location};
use crate::java::text::DecimalFormat;
use crate::java::types::{Name, Type};
use crate::java::value::{Handle, Value};

/// An index into a program's routines.
pub type MethodId = usize;

/// What a run knows of one of the program's classes.
pub struct Class {
    pub ty: Type,
    /// What a new object's fields start as.
    pub fields: Vec<Value>,
    pub statics: Vec<Value>,
    /// The names and types of those two, in the same order.
    pub declared_fields: Vec<(Name, Type)>,
    pub declared_statics: Vec<(Name, Type)>,
    pub static_initializer: MethodId,
    /// The names of an enum's constants.
    pub constants: Vec<Value>,
    pub to_string: Option<MethodId>,
    pub equals: Option<MethodId>,
}

impl Class {
    pub fn name_of_constant(&self, ordinal: usize) -> Result<Value, Defect> {
        self.constants.get(ordinal).cloned().ok_or(Defect::LostValue)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Scanner {
    /// What has arrived and has not been consumed.
    pub pending: VecDeque<u16>,
    /// Otherwise it scans a string.
    pub is_on_console: bool,
    pub is_closed: bool,
}

#[derive(Clone)]
pub struct Exception {
    pub class: &'static str,
    pub message: Message,
    pub cause: Value,
    pub at: Location,
}

#[derive(Clone)]
pub enum Object {
    Array {
        element: Type,
        items: Vec<Value>,
    },
    /// A for-each loop fails if `changes` grows while it runs.
    List {
        items: Vec<Value>,
        changes: usize,
    },
    /// An array seen as a list.
    FixedList(Handle),
    Instance {
        class: Rc<Class>,
        ordinal: Option<usize>,
        fields: Vec<Value>,
    },
    Builder(Vec<u16>),
    Scanner(Scanner),
    Reader(&'static str),
    /// The generator's state, if it was seeded.
    Random(Option<u64>),
    SecureRandom,
    DecimalFormat(Box<DecimalFormat>),
    Exception(Exception),
}

impl Object {
    pub fn ty(&self) -> Type {
        match self {
            Self::Array { element, .. } => element.clone().array(),
            Self::List { .. } => Type::List("ArrayList", None),
            Self::FixedList(_) => Type::List("List", None),
            Self::Instance { class, .. } => class.ty.clone(),
            Self::Builder(_) => Type::Library("StringBuilder"),
            Self::Scanner(_) => Type::Library("Scanner"),
            Self::Random(_) => Type::Library("Random"),
            Self::SecureRandom => Type::Library("SecureRandom"),
            Self::DecimalFormat(_) => Type::Library("DecimalFormat"),
            Self::Reader(class) | Self::Exception(Exception { class, .. }) => Type::Library(class),
        }
    }
}
