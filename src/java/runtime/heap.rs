//! Holds a run's objects, and counts its memory.
//!
//! Objects stay until the run ends, which first-year programs can afford. Strings, which a loop
//! makes by the million, are freed.

use std::rc::Rc;

use super::interrupt::{Interrupt, Message, Step, position};
use super::object::{Exception, Object};
use crate::java::problem::{Defect, Limit};
use crate::java::types::Type;
use crate::java::value::{Handle, Text, Value};

/// Memory is counted in values. An object takes this many besides its contents.
const OVERHEAD: usize = 4;
pub const CHARACTERS_IN_A_VALUE: usize = 8;
const TEXT_BETWEEN_SWEEPS: usize = 100_000;

#[derive(Clone)]
pub struct Heap {
    objects: Vec<Object>,
    texts: Vec<Text>,
    room: usize,
    /// The size of `texts` just after the last sweep, and of those made since.
    text_kept: usize,
    text_made: usize,
}

fn size_of_text(text: &Text) -> usize {
    2 + text.len() / CHARACTERS_IN_A_VALUE
}

impl Heap {
    pub fn new(room: usize) -> Self {
        Self { objects: Vec::new(), texts: Vec::new(), room, text_kept: 0, text_made: 0 }
    }

    /// Call it before making something of this size.
    pub fn has_room_for(&self, size: usize) -> Step {
        if size.saturating_add(self.text_kept) > self.room {
            Err(Limit::Memory.into())
        } else {
            Ok(())
        }
    }

    pub fn reserve(&mut self, size: usize) -> Step {
        self.has_room_for(size)?;
        self.room -= size;
        Ok(())
    }

    pub fn add(&mut self, object: Object) -> Step<Value> {
        let contents = match &object {
            Object::Array { items, .. } | Object::List { items, .. } => items.len(),
            Object::Instance { fields, .. } => fields.len(),
            Object::Builder(units) => units.len() / CHARACTERS_IN_A_VALUE,
            Object::Scanner(scanner) => scanner.pending.len() / CHARACTERS_IN_A_VALUE,
            Object::Exception(Exception { message: Message::Exact(text), .. }) => {
                size_of_text(text)
            }
            _ => 0,
        };
        self.reserve(OVERHEAD + contents)?;
        self.objects.push(object);
        Ok(Value::Object(Handle(self.objects.len() - 1)))
    }

    pub fn add_text(&mut self, text: Text) -> Step<Value> {
        self.text_made += size_of_text(&text);
        self.texts.push(Rc::clone(&text));
        if self.text_made > TEXT_BETWEEN_SWEEPS {
            self.texts.retain(|text| Rc::strong_count(text) > 1);
            (self.text_kept, self.text_made) = (self.texts.iter().map(size_of_text).sum(), 0);
        }
        self.has_room_for(0).map(|()| Value::Text(text))
    }

    pub fn used(&self, limit: usize) -> usize {
        limit - self.room + self.texts.len()
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    pub fn get(&self, value: &Value) -> Step<&Object> {
        let Value::Object(Handle(index)) = value else { return Err(Interrupt::misfit(value)) };
        Ok(self.objects.get(*index).ok_or(Defect::LostValue)?)
    }

    pub fn get_mut(&mut self, value: &Value) -> Step<&mut Object> {
        let Value::Object(Handle(index)) = value else { return Err(Interrupt::misfit(value)) };
        Ok(self.objects.get_mut(*index).ok_or(Defect::LostValue)?)
    }

    pub fn type_of(&self, value: &Value) -> Type {
        self.get(value).map_or_else(|_| value.plain_type().boxed(), Object::ty)
    }

    pub fn is_list(&self, value: &Value) -> bool {
        matches!(self.get(value), Ok(Object::List { .. } | Object::FixedList(_)))
    }

    /// Of an array or a list.
    pub fn items(&self, value: &Value) -> Step<&[Value]> {
        match self.get(value)? {
            Object::Array { items, .. } | Object::List { items, .. } => Ok(items),
            Object::FixedList(array) => self.items(&Value::Object(*array)),
            _ => Err(Defect::WrongType.into()),
        }
    }

    pub fn array_mut(&mut self, value: &Value) -> Step<&mut [Value]> {
        match self.get_mut(value)? {
            Object::Array { items, .. } => Ok(items),
            _ => Err(Defect::WrongType.into()),
        }
    }

    /// An `Object[]` may really be a `String[]`.
    pub fn can_hold(&self, array: &Value, value: &Value) -> Step<bool> {
        Ok(match self.get(array)? {
            Object::Array { element, .. } if element.is_reference() => {
                self.type_of(value).is_subtype_of(element)
            }
            _ => true,
        })
    }

    pub fn element(&mut self, array: &Value, index: &Value) -> Step<&mut Value> {
        let (items, index) =
            (self.array_mut(array)?, index.whole().ok_or(Defect::WrongType)? as i32);
        Ok(&mut items[position(index, items.len(), "ArrayIndexOutOfBoundsException")?])
    }

    pub fn field(&mut self, object: &Value, index: usize) -> Step<&mut Value> {
        match self.get_mut(object)? {
            Object::Instance { fields, .. } => {
                Ok(fields.get_mut(index).ok_or(Defect::LostValue)?)
            }
            _ => Err(Defect::WrongType.into()),
        }
    }

    /// `new int[2][3]`, where `ty` is the whole array's type.
    pub fn new_array(&mut self, ty: &Type, lengths: &[Value]) -> Step<Value> {
        let (Some(element), [length, inner @ ..]) = (ty.element(), lengths) else {
            return Ok(Value::initial(ty));
        };
        if let Some(negative) = lengths.iter().filter_map(Value::whole).find(|&it| it < 0) {
            return Err(Interrupt::raise("NegativeArraySizeException", negative.to_string()));
        }
        let length = length.whole().ok_or(Defect::WrongType)? as usize;
        self.has_room_for(length)?;
        let items = (0..length).map(|_| self.new_array(&element, inner)).collect::<Step<_>>()?;
        self.add(Object::Array { element, items })
    }
}
