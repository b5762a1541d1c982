//! `ArrayList`, and the fixed lists that fill one.

use super::intrinsics;
use super::objects::are_equal;
use crate::java::runtime::call::{Call, Table, give};
use crate::java::runtime::interrupt::{Interrupt, Message, Step, position};
use crate::java::runtime::object::Object;
use crate::java::value::Value;

const OUT_OF_BOUNDS: &str = "IndexOutOfBoundsException";

pub const LIST: Table = &[
    ("new()", |call| new(call, Vec::new())),
    ("new(int)", |call| match call.int(0)? {
        it @ ..0 => {
            Err(Interrupt::raise("IllegalArgumentException", format!("Illegal Capacity: {it}")))
        }
        _ => new(call, Vec::new()),
    }),
    ("new(List)", |call| call.items(0).and_then(|items| new(call, items))),
    ("static List<Item> of(Item...)", |call| match call.items(0)?.contains(&Value::Null) {
        true => Err(Interrupt::null_pointer()),
        false => intrinsics::clone(call).and_then(|array| fixed_list(call, array)),
    }),
    ("int size()", intrinsics::length),
    ("boolean isEmpty()", |call| give(call.length(0)? == 0)),
    ("T get(int)", |call| {
        Ok(call.host.world().heap.items(call.argument(0)?)?[index(call)?].clone())
    }),
    ("int indexOf(Object)", |call| give(find(call, false)?.map_or(-1, |at| at as i32))),
    ("int lastIndexOf(Object)", |call| give(find(call, true)?.map_or(-1, |at| at as i32))),
    ("boolean contains(Object)", |call| give(find(call, false)?.is_some())),
    ("T set(int, T)", |call| {
        let (at, new) = (index(call)?, call.value(2)?);
        Ok(std::mem::replace(&mut parts(call)?.0[at], new))
    }),
    ("boolean add(T)", |call| insert(call, call.length(0)?, vec![call.value(1)?])),
    ("void add(int, T)", |call| match (call.int(1)?, call.length(0)?) {
        (at, size) if at < 0 || at as usize > size => {
            Err(Interrupt::raise(OUT_OF_BOUNDS, format!("Index: {at}, Size: {size}")))
        }
        (at, _) => insert(call, at as usize, vec![call.value(2)?]),
    }),
    ("boolean addAll(List)", |call| {
        call.items(1).and_then(|new| insert(call, call.length(0)?, new))
    }),
    ("T remove(int)", |call| remove(call, index(call)?)),
    ("boolean remove(Object)", |call| {
        give(find(call, false)?.map(|at| remove(call, at)).transpose()?.is_some())
    }),
    ("void clear()", |call| {
        let (items, changes) = parts(call)?;
        items.clear();
        *changes += 1;
        give(true)
    }),
];

fn new(call: &mut Call, items: Vec<Value>) -> Step<Value> {
    call.new_object(Object::List { items, changes: 0 })
}

pub fn fixed_list(call: &mut Call, array: Value) -> Step<Value> {
    let Value::Object(array) = array else { return Err(Interrupt::misfit(&array)) };
    call.new_object(Object::FixedList(array))
}

fn parts<'a>(call: &'a mut Call) -> Step<(&'a mut Vec<Value>, &'a mut usize)> {
    match call.object_mut(0)? {
        Object::List { items, changes } => Ok((items, changes)),
        _ => Err(Interrupt::unsupported("a change to a list from `List.of` or `Arrays.asList`")),
    }
}

fn index(call: &Call) -> Step<usize> {
    let at = position(call.int(1)?, call.length(0)?, OUT_OF_BOUNDS);
    match call.object(0)? {
        Object::List { .. } => at,
        _ => at.map_err(|_| Interrupt::Raise(OUT_OF_BOUNDS, Message::Ours("the list is shorter"))),
    }
}

fn find(call: &mut Call, from_the_end: bool) -> Step<Option<usize>> {
    let (items, sought) = (call.items(0)?, call.value(1)?);
    for step in 0..items.len() {
        let at = if from_the_end { items.len() - 1 - step } else { step };
        if are_equal(call, &sought, &items[at])? {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

fn insert(call: &mut Call, at: usize, new: Vec<Value>) -> Step<Value> {
    let (moved, grows) = (call.length(0)? - at, !new.is_empty());
    call.world().charge(moved / 8)?;
    call.world().heap.reserve(new.len())?;
    let (items, changes) = parts(call)?;
    items.splice(at..at, new);
    *changes += 1;
    give(grows)
}

fn remove(call: &mut Call, at: usize) -> Step<Value> {
    let moved = call.length(0)?.saturating_sub(at);
    call.world().charge(moved / 8)?;
    let (items, changes) = parts(call)?;
    *changes += 1;
    // The program's own `equals` may have shortened the list during the search.
    if at >= items.len() {
        return Err(Interrupt::unsupported("an `equals` that changes the list being searched"));
    }
    Ok(items.remove(at))
}
