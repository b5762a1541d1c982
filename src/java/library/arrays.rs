//! `Arrays`.

use std::cmp::Ordering;

use super::list::fixed_list;
use super::objects::{bracketed, compare, have_equal_items, text_of};
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, DONE, Table, give};
use crate::java::runtime::interrupt::{Interrupt, Message, Step};
use crate::java::runtime::object::Object;
use crate::java::types::Type;
use crate::java::value::{Text, Value};

pub const ARRAYS: Table = &[
    ("static String toString(A)", |call| to_string(call, text_of)),
    ("static String deepToString(Object[])", |call| to_string(call, deep_text)),
    ("static boolean equals(A, A)", |call| match [call.value(0)?, call.value(1)?] {
        [Value::Null, _] | [_, Value::Null] => give(*call.argument(0)? == *call.argument(1)?),
        [one, other] => give(have_equal_items(call, &one, &other)?),
    }),
    ("static void fill(A, T)", fill),
    ("static void fill(A, int, int, T)", fill),
    ("static void sort(A)", sort),
    ("static void sort(A, int, int)", sort),
    ("static int binarySearch(A, T)", search),
    ("static A copyOf(A, int)", |call| match call.int(1)? {
        length @ ..0 => Err(Interrupt::raise("NegativeArraySizeException", length.to_string())),
        length => copy(call, 0, length as usize),
    }),
    ("static A copyOfRange(A, int, int)", |call| match (call.int(1)?, call.int(2)?) {
        (from, to) if from > to => {
            Err(Interrupt::raise("IllegalArgumentException", format!("{from} > {to}")))
        }
        (from, _) if from < 0 || from as usize > call.length(0)? => {
            let message = Message::Ours("the range starts outside the array");
            Err(Interrupt::Raise("ArrayIndexOutOfBoundsException", message))
        }
        (from, to) => copy(call, from as usize, (to - from) as usize),
    }),
    ("static List<Item> asList(Item...)", |call| fixed_list(call, call.value(0)?)),
];

fn to_string(call: &mut Call, text_of: fn(&mut Call, &Value) -> Step<Text>) -> Step<Value> {
    match call.value(0)? {
        Value::Null => call.new_string("null"),
        array => bracketed(call, &array, text_of).and_then(|units| call.new_text(units)),
    }
}

/// An `Object[]` could hold itself, so only arrays of other types are followed.
fn deep_text(call: &mut Call, item: &Value) -> Step<Text> {
    match call.host.world().heap.get(item) {
        Ok(Object::Array { element, .. }) if *element != Type::OBJECT => {
            bracketed(call, item, deep_text).map(Into::into)
        }
        _ => text_of(call, item),
    }
}

/// The whole array, or the part of it that arguments 1 and 2 give.
fn part<'a>(call: &'a mut Call, steps_each: usize) -> Step<&'a mut [Value]> {
    let (array, length) = (call.value(0)?, call.length(0)?);
    let has_range = call.arguments.len() > 2;
    let (from, to) = if has_range { (call.int(1)?, call.int(2)?) } else { (0, length as i32) };
    if from > to {
        let message = format!("fromIndex({from}) > toIndex({to})");
        return Err(Interrupt::raise("IllegalArgumentException", message));
    }
    call.world().charge(length.saturating_mul(steps_each))?;
    call.world().heap.array_mut(&array)?.get_mut(from as usize..to as usize).ok_or_else(|| {
        let message = format!("Array index out of range: {}", if from < 0 { from } else { to });
        Interrupt::raise("ArrayIndexOutOfBoundsException", message)
    })
}

fn fill(call: &mut Call) -> Step<Value> {
    let value = call.arguments.last().cloned().ok_or(Defect::LostValue)?;
    if !call.host.world().heap.can_hold(call.argument(0)?, &value)? {
        return Err(Interrupt::array_store());
    }
    part(call, 1)?.fill(value);
    DONE
}

/// Comparing two strings takes as long as they are.
fn text_length(value: &Value) -> usize {
    if let Value::Text(text) = value { text.len() } else { 0 }
}

fn sort(call: &mut Call) -> Step<Value> {
    let longest = call.items(0)?.iter().map(text_length).fold(0, usize::max);
    let items = part(call, 20 + longest)?;
    // If all neighbours can be compared, so can any two.
    items.windows(2).try_for_each(|pair| compare(&pair[0], &pair[1]).map(drop))?;
    let mut outcome = DONE;
    items.sort_by(|one, other| match compare(one, other) {
        Ok(difference) => difference.cmp(&0),
        Err(interrupt) => {
            outcome = Err(interrupt);
            Ordering::Equal
        }
    });
    outcome
}

/// It halves exactly as Java does, which decides the answer among equal or unsorted items.
fn search(call: &mut Call) -> Step<Value> {
    let steps = text_length(call.argument(1)?);
    call.world().charge(steps)?;
    let items = call.host.world().heap.items(call.argument(0)?)?;
    let (mut low, mut end) = (0, items.len());
    while low < end {
        let middle = (low + end - 1) / 2;
        match compare(&items[middle], call.argument(1)?)? {
            ..0 => low = middle + 1,
            0 => return give(middle),
            1.. => end = middle,
        }
    }
    give(-1 - low as i32)
}

fn copy(call: &mut Call, from: usize, length: usize) -> Step<Value> {
    let element = call.object(0)?.ty().element().ok_or(Defect::WrongType)?;
    call.world().heap.has_room_for(length)?;
    let mut items = call.items(0)?.split_off(from);
    items.resize(length, Value::initial(&element));
    call.new_array(element, items)
}
