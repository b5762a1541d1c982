//! What every value can do: become text, and be compared.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::java::jdk;
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, Table, give};
use crate::java::runtime::interrupt::{Interrupt, Message, Step};
use crate::java::runtime::object::Object;
use crate::java::value::{Text, Value, utf16};

pub const OBJECT: Table = &[
    ("String toString()", |call| match text_of(call, &receiver(call)?)? {
        empty if empty.is_empty() && matches!(call.object(0), Ok(Object::Builder(_))) => {
            call.world().interned(&empty)
        }
        text => call.new_text(text),
    }),
    ("boolean equals(Object)", |call| give(are_equal(call, &receiver(call)?, &call.value(1)?)?)),
];

pub const ENUM: Table = &[
    ("String name()", |call| Ok(constant(call, 0)?.1)),
    ("int ordinal()", ordinal),
    ("int compareTo(S)", |call| give(constant(call, 0)?.0 as i32 - constant(call, 1)?.0 as i32)),
];

pub fn ordinal(call: &mut Call) -> Step<Value> {
    give(constant(call, 0)?.0)
}

/// The ordinal and the name of an enum's constant.
fn constant(call: &Call, index: usize) -> Step<(usize, Value)> {
    match call.object(index)? {
        Object::Instance { class, ordinal: Some(ordinal), .. } => {
            Ok((*ordinal, class.name_of_constant(*ordinal)?))
        }
        _ => Err(Defect::WrongType.into()),
    }
}

pub fn receiver(call: &Call) -> Step<Value> {
    Some(call.value(0)?).filter(|value| *value != Value::Null).ok_or_else(Interrupt::null_pointer)
}

/// `String.valueOf`.
pub fn text_of(call: &mut Call, value: &Value) -> Step<Text> {
    if let Some(text) = value.plain_text() {
        return call.world().charge(10).map(|()| text);
    }
    let given = match call.host.world().heap.get(value) {
        Ok(Object::Builder(units)) => return Ok(units.as_slice().into()),
        Ok(Object::List { .. } | Object::FixedList(_)) => {
            return bracketed(call, value, item_text).map(Into::into);
        }
        Ok(Object::Exception(exception)) => {
            let name = utf16(&jdk::full_name(exception.class));
            let message = message_text(&exception.message)?;
            return Ok(message
                .map_or(name.clone(), |it| [name, utf16(": "), it.to_vec()].concat())
                .into());
        }
        Ok(Object::Instance { class, ordinal, .. }) => match (class.to_string, ordinal) {
            (Some(method), _) => Some(call.host.call_back(method, std::slice::from_ref(value))?),
            (None, Some(ordinal)) => Some(class.name_of_constant(*ordinal)?),
            (None, None) => None,
        },
        _ => None,
    };
    given.and_then(|given| given.plain_text()).ok_or_else(|| {
        let ty = call.host.world().heap.type_of(value);
        Interrupt::unsupported(format!(
            "`{ty}` turned into text: for an array or an object with no `toString`, Java prints an address"
        ))
    })
}

/// Lists within lists are followed no further than this, as one may hold itself.
fn item_text(call: &mut Call, item: &Value) -> Step<Text> {
    let heap = &call.host.world().heap;
    if heap.is_list(item) && heap.items(item)?.iter().any(|inner| heap.is_list(inner)) {
        return Err(Interrupt::unsupported("the text of lists that are nested three deep"));
    }
    text_of(call, item)
}

pub fn message_text(message: &Message) -> Step<Option<Text>> {
    match message {
        Message::None => Ok(None),
        Message::Exact(text) => Ok(Some(Rc::clone(text))),
        Message::Ours(_) => {
            Err(Interrupt::unsupported("the message of this exception, which differs between JDKs"))
        }
    }
}

/// `[1, 2, 3]`.
pub fn bracketed(
    call: &mut Call,
    items: &Value,
    text_of: fn(&mut Call, &Value) -> Step<Text>,
) -> Step<Vec<u16>> {
    let items = call.items_of(items)?;
    Ok([utf16("["), joined(call, &items, &utf16(", "), text_of)?, utf16("]")].concat())
}

pub fn joined(
    call: &mut Call,
    items: &[Value],
    separator: &[u16],
    text_of: fn(&mut Call, &Value) -> Step<Text>,
) -> Step<Vec<u16>> {
    let mut units = Vec::new();
    for (index, item) in items.iter().enumerate() {
        units.extend(if index == 0 { &[] } else { separator });
        units.extend(text_of(call, item)?.iter());
        call.has_room_for_text(units.len())?;
    }
    call.world().charge(units.len() / 4)?;
    Ok(units)
}

/// `Objects.equals`.
pub fn are_equal(call: &mut Call, one: &Value, other: &Value) -> Step<bool> {
    let heap = &call.host.world().heap;
    if let Ok(Object::Instance { class, .. }) = heap.get(one)
        && let Some(method) = class.equals
    {
        return Ok(call.host.call_back(method, &[one.clone(), other.clone()])? == true.into());
    }
    match (one, other) {
        _ if one != other && heap.is_list(one) && heap.is_list(other) => {
            if heap.items(one)?.iter().any(|item| heap.is_list(item)) {
                return Err(Interrupt::unsupported("`equals` on lists of lists"));
            }
            have_equal_items(call, one, other)
        }
        (Value::Float(_), Value::Float(_)) | (Value::Double(_), Value::Double(_)) => {
            Ok(compare(one, other)? == 0)
        }
        (Value::Text(text), _) => call.world().charge(text.len() / 16).map(|()| one == other),
        _ => Ok(one == other),
    }
}

pub fn have_equal_items(call: &mut Call, one: &Value, other: &Value) -> Step<bool> {
    let (ones, others) = (call.items_of(one)?, call.items_of(other)?);
    for (one, other) in ones.iter().zip(&others) {
        if ones.len() != others.len() || !are_equal(call, one, other)? {
            return Ok(false);
        }
    }
    Ok(ones.len() == others.len())
}

/// `compareTo`, for strings and wrappers.
pub fn compare(one: &Value, other: &Value) -> Step<i32> {
    let sign = |ordering: Ordering| ordering as i32;
    let fraction = |value: &Value| value.real().map(|it| if it.is_nan() { f64::NAN } else { it });
    match (one, other) {
        (Value::Null, _) | (_, Value::Null) => return Err(Interrupt::null_pointer()),
        _ if one.plain_type() != other.plain_type() => None,
        (Value::Text(one), Value::Text(other)) => Some(compare_units(one, other)),
        (Value::Boolean(one), Value::Boolean(other)) => Some(sign(one.cmp(other))),
        (Value::Int(_) | Value::Long(_), _) => Some(sign(one.whole().cmp(&other.whole()))),
        (Value::Float(_) | Value::Double(_), _) => {
            fraction(one).zip(fraction(other)).map(|(one, other)| sign(one.total_cmp(&other)))
        }
        _ => one.whole().zip(other.whole()).map(|(one, other)| (one - other) as i32),
    }
    .ok_or_else(|| Interrupt::unsupported("putting objects in order"))
}

pub fn compare_units(one: &[u16], other: &[u16]) -> i32 {
    let mut differences = one.iter().zip(other).map(|(&a, &b)| i32::from(a) - i32::from(b));
    differences.find(|&it| it != 0).unwrap_or(one.len() as i32 - other.len() as i32)
}
