//! A copy of all that a program can still observe, made to be compared.
//!
//! Objects and strings are numbered in the order in which they are reached from the variables. So
//! garbage does not count, and a new object in the place of one just like it is no change.

use std::collections::HashMap;
use std::rc::Rc;

use super::heap::CHARACTERS_IN_A_VALUE;
use super::interrupt::{Message, Step};
use super::object::{Exception, Object, Scanner};
use super::site::Place;
use super::world::World;
use crate::java::problem::Location;
use crate::java::text::DecimalFormat;
use crate::java::types::Type;
use crate::java::value::{Handle, Text, Value};

#[derive(Default, PartialEq)]
pub struct Snapshot {
    /// Of each open call. They also decide which handlers are open and what the stack is made of.
    places: Vec<Place>,
    /// Classes are only ever set up, and literals only added, so counting them is enough.
    classes_set_up: usize,
    literals: usize,
    /// The variables, and then the contents of each object.
    values: Vec<Content>,
    objects: Vec<Shell>,
    /// With whether it is the literal of those characters, which `==` can tell.
    texts: Vec<(Vec<u16>, bool)>,
    is_input_closed: bool,
    /// A loop that reads the clock may be waiting for it.
    clock_readings: u64,
}

#[derive(PartialEq)]
enum Content {
    Plain(Value),
    // By their bits, as NaN has to equal itself and -0.0 has to differ from 0.0.
    Float(u32),
    Double(u64),
    Text(usize),
    Object(usize),
}

/// An object without the values that it holds.
#[derive(PartialEq)]
enum Shell {
    Array { element: Type, length: usize },
    List { length: usize, changes: usize },
    FixedList,
    Instance { ty: Type, ordinal: Option<usize> },
    Builder(Vec<u16>),
    Scanner(Scanner),
    Reader(&'static str),
    Random(Option<u64>),
    SecureRandom,
    DecimalFormat(Box<DecimalFormat>),
    Exception { class: &'static str, message: Message, at: Location },
}

impl Snapshot {
    pub fn take<'a>(
        places: Vec<Place>,
        classes_set_up: usize,
        variables: impl Iterator<Item = &'a Value>,
        world: &World,
    ) -> Step<Self> {
        let snapshot = Self {
            places,
            classes_set_up,
            literals: world.literals.len(),
            is_input_closed: world.console.is_closed,
            clock_readings: world.clock.readings(),
            ..Self::default()
        };
        let (reached, objects, texts) = Default::default();
        let mut walk = Walk { world, snapshot, reached, objects, texts };
        variables.for_each(|variable| walk.add_value(variable));
        while let Some(&handle) = walk.reached.get(walk.snapshot.objects.len()) {
            walk.add_object(world.heap.get(&Value::Object(handle))?);
        }
        Ok(walk.snapshot)
    }

    /// About the steps that it took to make.
    pub fn cost(&self) -> usize {
        let of_object = |shell: &Shell| match shell {
            Shell::Builder(units) => cost_of_entry(units.len()),
            Shell::Scanner(scanner) => cost_of_entry(scanner.pending.len()),
            _ => cost_of_entry(0),
        };
        let of_objects: usize = self.objects.iter().map(of_object).sum();
        let of_texts: usize = self.texts.iter().map(|(units, _)| cost_of_entry(units.len())).sum();
        self.places.len() + self.values.len() + of_objects + of_texts
    }
}

/// Of numbering a string or an object, and copying its characters.
fn cost_of_entry(characters: usize) -> usize {
    10 + characters / CHARACTERS_IN_A_VALUE
}

struct Walk<'a> {
    world: &'a World,
    snapshot: Snapshot,
    /// The objects in the order of their numbers.
    reached: Vec<Handle>,
    objects: HashMap<Handle, usize>,
    texts: HashMap<*const u16, usize>,
}

impl Walk<'_> {
    fn add_value(&mut self, value: &Value) {
        let content = match value {
            Value::Float(number) => Content::Float(number.to_bits()),
            Value::Double(number) => Content::Double(number.to_bits()),
            Value::Text(text) => Content::Text(self.number_of_text(text)),
            Value::Object(handle) => Content::Object(self.number_of_object(*handle)),
            plain => Content::Plain(plain.clone()),
        };
        self.snapshot.values.push(content);
    }

    fn number_of_text(&mut self, text: &Text) -> usize {
        *self.texts.entry(text.as_ptr()).or_insert_with(|| {
            let literal = self.world.literals.get(text);
            let is_literal = literal.is_some_and(|literal| Rc::ptr_eq(literal, text));
            self.snapshot.texts.push((text.to_vec(), is_literal));
            self.snapshot.texts.len() - 1
        })
    }

    fn number_of_object(&mut self, handle: Handle) -> usize {
        *self.objects.entry(handle).or_insert_with(|| {
            self.reached.push(handle);
            self.reached.len() - 1
        })
    }

    fn add_object(&mut self, object: &Object) {
        let (shell, contents): (Shell, &[Value]) = match object {
            Object::Array { element, items } => {
                (Shell::Array { element: element.clone(), length: items.len() }, items)
            }
            Object::List { items, changes } => {
                (Shell::List { length: items.len(), changes: *changes }, items)
            }
            Object::FixedList(array) => (Shell::FixedList, &[Value::Object(*array)]),
            Object::Instance { class, ordinal, fields } => {
                (Shell::Instance { ty: class.ty.clone(), ordinal: *ordinal }, fields)
            }
            Object::Builder(units) => (Shell::Builder(units.clone()), &[]),
            Object::Scanner(scanner) => (Shell::Scanner(scanner.clone()), &[]),
            Object::Reader(class) => (Shell::Reader(class), &[]),
            Object::Random(state) => (Shell::Random(*state), &[]),
            Object::SecureRandom => (Shell::SecureRandom, &[]),
            Object::DecimalFormat(format) => (Shell::DecimalFormat(format.clone()), &[]),
            Object::Exception(Exception { class, message, cause, at }) => {
                let text = match message {
                    Message::Exact(text) => Value::Text(Rc::clone(text)),
                    Message::None | Message::Ours(_) => Value::Null,
                };
                let shell = Shell::Exception { class, message: message.clone(), at: *at };
                (shell, &[text, cause.clone()])
            }
        };
        self.snapshot.objects.push(shell);
        contents.iter().for_each(|value| self.add_value(value));
    }
}
