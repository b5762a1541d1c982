//! Values as a teacher would draw them, with what the last step has changed.

use serde::{Deserialize, Serialize};

use crate::java::runtime::heap::Heap;
use crate::java::runtime::object::Object;
use crate::java::types::Type;
use crate::java::value::Value;

const MOST_CHARACTERS: usize = 200;
/// Of one array or object, of one variable with all that is inside it, and of a whole board.
const MOST_CELLS_IN_A_ROW: usize = 100;
const MOST_CELLS_IN_A_VARIABLE: usize = 400;
const MOST_CELLS: usize = 2_000;
const MOST_NESTED: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    /// As it was declared.
    pub ty: String,
    /// Whether the step before gave it a new value, or changed anything inside it.
    pub is_changed: bool,
    pub value: Drawing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub is_changed: bool,
    pub value: Drawing,
}

/// Each `left_out` counts what follows the last one shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Drawing {
    /// As Java would write it: `7`, `2.0`, `'a'`, `null` or an enum's constant.
    Plain(String),
    /// A string or a `StringBuilder`.
    Text {
        characters: String,
        left_out: usize,
    },
    /// An array or a list.
    Cells {
        cells: Vec<Cell>,
        left_out: usize,
    },
    Object {
        class: String,
        fields: Vec<Variable>,
        left_out: usize,
    },
    /// Only its class: one of the library's, or one that is inside itself or nested too deep.
    Named(String),
}

pub(super) struct Artist<'a> {
    heap: &'a Heap,
    /// A step earlier. An object keeps its handle, so it is found there if it is not new.
    heap_before: &'a Heap,
    /// In cells, on the board and in the variable that is being drawn.
    room: usize,
    room_in_variable: usize,
    /// The objects around the one that is being drawn.
    around: Vec<Value>,
}

impl<'a> Artist<'a> {
    pub fn new(heap: &'a Heap, heap_before: &'a Heap) -> Self {
        Self { heap, heap_before, room: MOST_CELLS, room_in_variable: 0, around: Vec::new() }
    }

    /// `before` is what it held a step earlier, if anything.
    pub fn variable(
        &mut self,
        name: &str,
        ty: &Type,
        value: &Value,
        before: Option<&Value>,
    ) -> Variable {
        self.room_in_variable = MOST_CELLS_IN_A_VARIABLE;
        self.cell(value, before).named(name, ty)
    }

    /// Each field of an object, as a variable of its own.
    pub fn fields(&mut self, object: &Value) -> Vec<Variable> {
        let Ok(Object::Instance { class, fields, .. }) = self.heap.get(object) else {
            return Vec::new();
        };
        let before = contents(self.heap_before, object).unwrap_or(&class.fields);
        let fields = class.declared_fields.iter().zip(fields).zip(before);
        fields
            .map(|(((name, ty), value), before)| self.variable(name, ty, value, Some(before)))
            .collect()
    }

    fn cell(&mut self, value: &Value, before: Option<&Value>) -> Cell {
        let inside = match self.heap.get(value) {
            Ok(object) => self.object(value, object),
            Err(_) => Cell::unchanged(plain(value)),
        };
        let is_new = before.is_none_or(|before| !is_same(before, value));
        Cell { is_changed: is_new || inside.is_changed, ..inside }
    }

    fn object(&mut self, handle: &Value, object: &Object) -> Cell {
        let can_open = self.around.len() < MOST_NESTED && !self.around.contains(handle);
        match (object, contents(self.heap, handle).filter(|_| can_open)) {
            (Object::Builder(units), _) => {
                let before = self.heap_before.get(handle);
                let is_changed = matches!(before, Ok(Object::Builder(before)) if before != units);
                Cell { is_changed, value: text(units) }
            }
            (Object::Instance { class, ordinal: Some(ordinal), .. }, _) => {
                let name = class.constants.get(*ordinal).map(written).unwrap_or_default();
                Cell::unchanged(Drawing::Plain(name))
            }
            (Object::Instance { class, .. }, Some(values)) => {
                let (cells, is_changed) = self.cells(handle, values);
                let left_out = values.len() - cells.len();
                let fields = cells.into_iter().zip(&class.declared_fields);
                let fields = fields.map(|(cell, (name, ty))| cell.named(name, ty)).collect();
                let class = class.ty.to_string();
                Cell { is_changed, value: Drawing::Object { class, fields, left_out } }
            }
            (_, Some(values)) => {
                let (cells, is_changed) = self.cells(handle, values);
                let left_out = values.len() - cells.len();
                Cell { is_changed, value: Drawing::Cells { cells, left_out } }
            }
            (_, None) => Cell::unchanged(Drawing::Named(object.ty().to_string())),
        }
    }

    /// As many as there is room for, and whether any has changed, shown or not.
    fn cells(&mut self, owner: &Value, values: &[Value]) -> (Vec<Cell>, bool) {
        // In a new object, no cell stands out.
        let before = contents(self.heap_before, owner).unwrap_or(values);
        let mut cells = Vec::new();
        self.around.push(owner.clone());
        for (index, value) in values.iter().enumerate().take(MOST_CELLS_IN_A_ROW) {
            if self.room.min(self.room_in_variable) == 0 {
                break;
            }
            self.room -= 1;
            self.room_in_variable -= 1;
            cells.push(self.cell(value, before.get(index)));
        }
        self.around.pop();
        let is_changed = before.len() != values.len()
            || cells.iter().any(|cell| cell.is_changed)
            || before.iter().zip(values).any(|(before, value)| !is_same(before, value));
        (cells, is_changed)
    }
}

impl Cell {
    fn unchanged(value: Drawing) -> Self {
        Self { is_changed: false, value }
    }

    fn named(self, name: &str, ty: &Type) -> Variable {
        let Self { is_changed, value } = self;
        Variable { name: name.to_owned(), ty: ty.to_string(), is_changed, value }
    }
}

/// The items of an array or a list, or the fields of an object.
fn contents<'h>(heap: &'h Heap, value: &Value) -> Option<&'h [Value]> {
    match heap.get(value).ok()? {
        Object::Instance { fields, .. } => Some(fields),
        _ => heap.items(value).ok(),
    }
}

/// Unlike `==`, it takes a NaN to be the same as itself.
fn is_same(one: &Value, other: &Value) -> bool {
    let is_nan = |value: &Value| value.real().is_some_and(f64::is_nan);
    one == other || is_nan(one) && is_nan(other)
}

fn plain(value: &Value) -> Drawing {
    match value {
        Value::Text(units) => text(units),
        Value::Char(unit) => Drawing::Plain(format!("'{}'", escaped(*unit))),
        Value::Stream(_) | Value::Locale | Value::ThreadLocalRandom => {
            Drawing::Named(value.plain_type().to_string())
        }
        _ => Drawing::Plain(written(value)),
    }
}

fn written(value: &Value) -> String {
    String::from_utf16_lossy(&value.plain_text().unwrap_or_default())
}

fn text(units: &[u16]) -> Drawing {
    let (shown, rest) = units.split_at(units.len().min(MOST_CHARACTERS));
    Drawing::Text { characters: String::from_utf16_lossy(shown), left_out: rest.len() }
}

fn escaped(unit: u16) -> String {
    match char::from_u32(unit.into()) {
        Some(special @ ('\t' | '\n' | '\r' | '\'' | '\\')) => special.escape_default().to_string(),
        Some(character) if !character.is_control() => character.to_string(),
        _ => format!("\\u{unit:04x}"),
    }
}
