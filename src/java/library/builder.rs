//! `StringBuilder`.

use std::ops::Range;

use super::objects::text_of;
use super::string::{OUT_OF_BOUNDS, characters, range};
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, Table};
use crate::java::runtime::heap::CHARACTERS_IN_A_VALUE;
use crate::java::runtime::interrupt::{Interrupt, Message, Step, position};
use crate::java::runtime::object::Object;
use crate::java::value::Value;

pub const BUILDER: Table = &[
    ("new()", |call| call.new_object(Object::Builder(Vec::new()))),
    ("new(int)", |call| match call.int(0)? {
        capacity @ ..0 => Err(Interrupt::raise("NegativeArraySizeException", capacity.to_string())),
        _ => call.new_object(Object::Builder(Vec::new())),
    }),
    ("new(CharSequence)", |call| {
        call.text(0).and_then(|it| call.new_object(Object::Builder(it.to_vec())))
    }),
    ("S append(Object)", |call| text_of(call, &call.value(1)?).and_then(|it| append(call, &it))),
    ("S append(char[])", |call| characters(call, 1).and_then(|units| append(call, &units))),
    ("S insert(int, Object)", |call| {
        text_of(call, &call.value(2)?).and_then(|it| insert(call, &it))
    }),
    ("S insert(int, char[])", |call| characters(call, 2).and_then(|units| insert(call, &units))),
    ("S delete(int, int)", |call| splice(call, clipped(call)?, &[])),
    ("S replace(int, int, String)", |call| {
        call.text(3).and_then(|it| splice(call, clipped(call)?, &it))
    }),
    ("S deleteCharAt(int)", |call| splice(call, one_character(call)?, &[])),
    ("void setCharAt(int, char)", |call| {
        splice(call, one_character(call)?, &[call.int(2)? as u16])
    }),
    ("void setLength(int)", |call| {
        let negative = |_| Interrupt::Raise(OUT_OF_BOUNDS, Message::Ours("the length is negative"));
        let (old, new) = (call.units(0)?.len(), usize::try_from(call.int(1)?).map_err(negative)?);
        call.has_room_for_text(new)?;
        splice(call, old.min(new)..old, &vec![0; new.saturating_sub(old)])
    }),
    ("S reverse()", |call| {
        let mut units: Vec<u16> = call.text(0)?.iter().rev().copied().collect();
        // The two halves of an emoji keep their order.
        let is_reversed_pair = |low: &u16, high: &u16| (low >> 10, high >> 10) == (0x37, 0x36);
        units.chunk_by_mut(is_reversed_pair).for_each(<[u16]>::reverse);
        splice(call, 0..units.len(), &units)
    }),
];

fn splice(call: &mut Call, range: Range<usize>, new: &[u16]) -> Step<Value> {
    let length = call.units(0)?.len();
    let moved = if new.len() == range.len() { 0 } else { length - range.end };
    let size = |length: usize| length / CHARACTERS_IN_A_VALUE;
    call.world().charge(size(moved + new.len()))?;
    call.world()
        .heap
        .reserve(size(length - range.len() + new.len()).saturating_sub(size(length)))?;
    let Object::Builder(units) = call.object_mut(0)? else { return Err(Defect::WrongType.into()) };
    units.splice(range, new.iter().copied());
    call.value(0)
}

fn append(call: &mut Call, new: &[u16]) -> Step<Value> {
    let end = call.units(0)?.len();
    splice(call, end..end, new)
}

fn insert(call: &mut Call, new: &[u16]) -> Step<Value> {
    let length = call.units(0)?.len();
    let at = range(call.int(1)?, length as i32, length)?.start;
    splice(call, at..at, new)
}

/// An end past the last character is allowed here.
fn clipped(call: &Call) -> Step<Range<usize>> {
    let length = call.units(0)?.len();
    range(call.int(1)?, call.int(2)?.min(length as i32), length)
}

fn one_character(call: &Call) -> Step<Range<usize>> {
    position(call.int(1)?, call.units(0)?.len(), OUT_OF_BOUNDS).map(|at| at..at + 1)
}
