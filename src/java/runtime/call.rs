//! A call of a library method: its arguments, and the means to make its result.

use std::rc::Rc;

use super::heap::CHARACTERS_IN_A_VALUE;
use super::interrupt::{Interrupt, Reading, Step, Wanted};
use super::object::{MethodId, Object};
use super::site::Site;
use super::world::World;
use crate::java::problem::{Defect, Location};
use crate::java::types::Type;
use crate::java::value::{Stream, Text, Value, utf16};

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
    fn site(&self) -> Site;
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

impl Call<'_> {
    pub fn argument(&self, index: usize) -> Step<&Value> {
        Ok(self.arguments.get(index).ok_or(Defect::LostValue)?)
    }

    /// A copy of an argument.
    pub fn value(&self, index: usize) -> Step<Value> {
        self.argument(index).cloned()
    }

    pub fn world(&mut self) -> &mut World {
        self.host.world_mut()
    }

    pub fn long(&self, index: usize) -> Step<i64> {
        let value = self.argument(index)?;
        value.whole().ok_or_else(|| Interrupt::misfit(value))
    }

    pub fn int(&self, index: usize) -> Step<i32> {
        self.long(index).map(|number| number as i32)
    }

    /// For an argument that only some overloads have.
    pub fn int_or(&self, index: usize, default: i32) -> Step<i32> {
        if index < self.arguments.len() { self.int(index) } else { Ok(default) }
    }

    pub fn double(&self, index: usize) -> Step<f64> {
        let value = self.argument(index)?;
        value.real().ok_or_else(|| Interrupt::misfit(value))
    }

    /// The characters of a string or a `StringBuilder`, at no charge.
    pub fn units(&self, index: usize) -> Step<&[u16]> {
        if let Value::Text(text) = self.argument(index)? {
            return Ok(text);
        }
        match self.object(index)? {
            Object::Builder(units) => Ok(units),
            _ => Err(Defect::WrongType.into()),
        }
    }

    /// The same, for a method that goes through all of them.
    pub fn text(&mut self, index: usize) -> Step<Text> {
        let text = match self.argument(index)? {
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
        self.host.world().heap.get(self.argument(index)?)
    }

    pub fn object_mut(&mut self, index: usize) -> Step<&mut Object> {
        let value = self.value(index)?;
        self.world().heap.get_mut(&value)
    }

    pub fn length(&self, index: usize) -> Step<usize> {
        Ok(self.host.world().heap.items(self.argument(index)?)?.len())
    }

    /// A copy of the items of an array or a list.
    pub fn items(&mut self, index: usize) -> Step<Vec<Value>> {
        self.items_of(&self.value(index)?)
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

    pub fn print(&mut self, stream: Stream, units: &[u16]) -> Step {
        let (at, site) = (self.at, self.site()?);
        self.world().console.print(stream, units, at, site)
    }

    /// The next line without its line break, or `None` at the end of the input.
    pub fn read_line(&mut self, reading: Reading) -> Step<Option<Vec<u16>>> {
        let (at, site) = (self.at, self.site()?);
        self.world().console.read_line(reading, at, site)
    }

    fn site(&mut self) -> Step<Site> {
        let site = self.host.site();
        self.world().charge(site.cost()).map(|()| site)
    }

    pub fn roll(&mut self, outcomes: u64) -> Step<f64> {
        self.world().charge(20)?;
        self.world().roll.take().ok_or(Interrupt::Wait(Wanted::Roll { outcomes }))
    }
}
