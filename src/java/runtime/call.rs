//! A call of a library method: its arguments, and the means to make its result.

use std::ops::Index;
use std::rc::Rc;

use super::heap::CHARACTERS_IN_A_VALUE;
use super::interrupt::{Interrupt, Step, Wanted};
use super::object::{MethodId, Object};
use super::world::World;
use crate::java::problem::Location;
use crate::java::types::Type;
use crate::java::value::{Text, Value, utf16};

/// A library method. One that waits is run again from its start.
pub type Native = fn(&mut Call) -> Step<Value>;

/// Library methods under their signatures, in which `N` is each of `int`, `long`, `float` and
/// `double`; `P` is the primitive that the class wraps; `S` is the receiver's type; `A` is the first
/// argument's, if that is an array; and `T` is what the list or the array holds.
pub type Table = &'static [(&'static str, Native)];

/// The machine, as the library sees it.
pub trait Host {
    fn world(&self) -> &World;
    fn world_mut(&mut self) -> &mut World;
    /// Runs one of the program's methods, such as `toString`, to its end.
    fn call_back(&mut self, method: MethodId, arguments: &[Value]) -> Step<Value>;
}

pub struct Call<'a> {
    pub host: &'a mut dyn Host,
    /// An instance method's first is its receiver.
    pub arguments: &'a [Value],
    /// The class in which the method was found.
    pub class: &'static str,
    pub at: Location,
}

pub fn give(value: impl Into<Value>) -> Step<Value> {
    Ok(value.into())
}

/// The result of a `void` method.
pub const DONE: Step<Value> = Ok(Value::Null);

impl Index<usize> for Call<'_> {
    type Output = Value;

    fn index(&self, index: usize) -> &Value {
        self.arguments.get(index).unwrap_or(&Value::Null)
    }
}

// The compiler has checked each argument's type, so one that does not fit can only be null.
impl Call<'_> {
    pub fn world(&mut self) -> &mut World {
        self.host.world_mut()
    }

    pub fn long(&self, index: usize) -> Step<i64> {
        self[index].whole().ok_or_else(Interrupt::null_pointer)
    }

    pub fn int(&self, index: usize) -> Step<i32> {
        self.long(index).map(|number| number as i32)
    }

    /// For an argument that only some overloads have.
    pub fn int_or(&self, index: usize, default: i32) -> i32 {
        self.int(index).unwrap_or(default)
    }

    pub fn double(&self, index: usize) -> Step<f64> {
        self[index].real().ok_or_else(Interrupt::null_pointer)
    }

    /// The characters of a string or a `StringBuilder`, at no charge.
    pub fn units(&self, index: usize) -> Step<&[u16]> {
        match (&self[index], self.object(index)) {
            (Value::Text(text), _) => Ok(text),
            (_, Ok(Object::Builder(units))) => Ok(units),
            _ => Err(Interrupt::null_pointer()),
        }
    }

    /// The same, for a method that goes through all of them.
    pub fn text(&mut self, index: usize) -> Step<Text> {
        let text = match &self[index] {
            Value::Text(text) => Rc::clone(text),
            _ => self.units(index)?.into(),
        };
        self.world().charge(text.len() / CHARACTERS_IN_A_VALUE).map(|()| text)
    }

    pub fn string(&mut self, index: usize) -> Step<String> {
        let text = self.text(index)?;
        self.world().charge(text.len())?;
        String::from_utf16(&text).map_err(|_| Interrupt::unsupported("this on half of an emoji"))
    }

    pub fn object(&self, index: usize) -> Step<&Object> {
        self.host.world().heap.get(&self[index])
    }

    pub fn object_mut(&mut self, index: usize) -> Step<&mut Object> {
        let value = self[index].clone();
        self.world().heap.get_mut(&value)
    }

    pub fn length(&self, index: usize) -> Step<usize> {
        Ok(self.host.world().heap.items(&self[index])?.len())
    }

    /// A copy of the items of an array or a list.
    pub fn items(&mut self, index: usize) -> Step<Vec<Value>> {
        self.items_of(&self[index].clone())
    }

    pub fn items_of(&mut self, value: &Value) -> Step<Vec<Value>> {
        let items = self.world().heap.items(value)?.to_vec();
        self.world().charge(items.len()).map(|()| items)
    }

    pub fn new_text(&mut self, units: impl Into<Text>) -> Step<Value> {
        self.world().new_text(units)
    }

    pub fn new_string(&mut self, text: impl AsRef<str>) -> Step<Value> {
        self.new_text(utf16(text.as_ref()))
    }

    pub fn new_object(&mut self, object: Object) -> Step<Value> {
        self.world().heap.add(object)
    }

    pub fn new_array(&mut self, element: Type, items: Vec<Value>) -> Step<Value> {
        self.new_object(Object::Array { element, items })
    }

    /// Call it before building a text of this many characters.
    pub fn has_room_for_text(&self, length: usize) -> Step {
        self.host.world().heap.has_room_for(length / CHARACTERS_IN_A_VALUE)
    }

    pub fn roll(&mut self, outcomes: u64) -> Step<f64> {
        self.world().charge(20)?;
        self.world().roll.take().ok_or(Interrupt::Wait(Wanted::Roll { outcomes }))
    }
}
