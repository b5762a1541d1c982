//! `String`, and what `StringBuilder` has in common with it.

use std::ops::Range;
use std::rc::Rc;

use super::character::{fold_case, is_whitespace};
use super::locale::require_locale;
use super::objects::{self, compare_units, text_of};
use super::pattern;
use crate::java::jdk;
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, Table, give};
use crate::java::runtime::interrupt::{Interrupt, Step, position};
use crate::java::text::{self, Argument};
use crate::java::types::{Primitive, Type};
use crate::java::value::{Text, Value, intern, utf16};

pub const OUT_OF_BOUNDS: &str = "StringIndexOutOfBoundsException";

pub const SEQUENCE: Table = &[
    ("int length()", |call| give(call.units(0)?.len())),
    ("boolean isEmpty()", |call| give(call.units(0)?.is_empty())),
    ("char charAt(int)", |call| {
        let units = call.units(0)?;
        give(units[position(call.int(1)?, units.len(), OUT_OF_BOUNDS)?])
    }),
];

pub const SEARCHING: Table = &[
    ("int indexOf(String)", index_of),
    ("int indexOf(String, int)", index_of),
    ("int lastIndexOf(String)", last_index_of),
    ("int lastIndexOf(String, int)", last_index_of),
    ("int compareTo(S)", |call| give(compare_units(&call.text(0)?, &call.text(1)?))),
    ("String substring(int)", substring),
    ("String substring(int, int)", substring),
];

pub const STRING: Table = &[
    ("new()", |call| call.new_string("")),
    ("new(String)", |call| call.text(0).and_then(|text| call.new_text(text.to_vec()))),
    ("new(char[])", from_characters),
    ("static String valueOf(char[])", from_characters),
    ("static String copyValueOf(char[])", from_characters),
    ("static String valueOf(Object)", value_of),
    ("static String format(String, Object...)", |call| format(call, 0)),
    ("static String format(Locale, String, Object...)", |call| format(call, 1)),
    ("String formatted(Object...)", |call| format(call, 0)),
    ("static String join(CharSequence, CharSequence...)", join),
    ("static String join(CharSequence, List)", join),
    ("int indexOf(int)", index_of),
    ("int indexOf(int, int)", index_of),
    ("int lastIndexOf(int)", last_index_of),
    ("int lastIndexOf(int, int)", last_index_of),
    ("boolean contains(CharSequence)", |call| give(index_of(call)? != Value::Int(-1))),
    ("boolean startsWith(String)", |call| give(call.text(0)?.starts_with(&call.text(1)?))),
    ("boolean endsWith(String)", |call| give(call.text(0)?.ends_with(&call.text(1)?))),
    ("boolean contentEquals(CharSequence)", |call| give(call.text(0)? == call.text(1)?)),
    ("boolean equalsIgnoreCase(String)", |call| {
        let receiver = folded(call, 0)?;
        give(*call.argument(1)? != Value::Null && receiver == folded(call, 1)?)
    }),
    ("int compareToIgnoreCase(String)", |call| {
        give(compare_units(&folded(call, 0)?, &folded(call, 1)?))
    }),
    ("boolean isBlank()", |call| give(call.text(0)?.iter().all(|&unit| is_whitespace(unit)))),
    ("int hashCode()", |call| {
        give(
            call.text(0)?
                .iter()
                .fold(0, |hash: i32, &it| hash.wrapping_mul(31).wrapping_add(it.into())),
        )
    }),
    ("String intern()", |call| {
        let text = call.text(0)?;
        Ok(Value::Text(intern(Rc::make_mut(&mut call.world().literals), text)))
    }),
    ("char[] toCharArray()", |call| {
        let items = call.text(0)?.iter().map(|&unit| unit.into()).collect();
        call.new_array(Type::Primitive(Primitive::Char), items)
    }),
    ("String toUpperCase()", upper_case),
    ("String toLowerCase()", lower_case),
    ("String toUpperCase(Locale)", |call| require_locale(call, 1).and_then(|()| upper_case(call))),
    ("String toLowerCase(Locale)", |call| require_locale(call, 1).and_then(|()| lower_case(call))),
    ("String trim()", |call| trim(call, |unit| unit <= 32, |unit| unit <= 32)),
    ("String strip()", |call| trim(call, is_whitespace, is_whitespace)),
    ("String stripLeading()", |call| trim(call, is_whitespace, |_| false)),
    ("String stripTrailing()", |call| trim(call, |_| false, is_whitespace)),
    ("String concat(String)", |call| {
        let units = [call.text(0)?, call.text(1)?].concat();
        changed(call, units)
    }),
    ("String repeat(int)", repeat),
    ("String replace(char, char)", replace),
    ("String replace(CharSequence, CharSequence)", replace),
    ("boolean matches(String)", pattern::matches),
    ("String replaceAll(String, String)", |call| {
        pattern::replaced(call, usize::MAX).and_then(|units| changed(call, units))
    }),
    ("String replaceFirst(String, String)", |call| {
        pattern::replaced(call, 1).and_then(|units| changed(call, units))
    }),
    ("String[] split(String)", split),
    ("String[] split(String, int)", split),
];

/// Java gives back the same object where nothing changes, and `==` can tell.
fn changed(call: &mut Call, units: Vec<u16>) -> Step<Value> {
    call.world().charge(units.len() / 8)?;
    match call.argument(0)? {
        Value::Text(text) if **text == *units => call.value(0),
        _ if units.is_empty() => call.world().interned(&units),
        _ => call.new_text(units),
    }
}

fn upper_case(call: &mut Call) -> Step<Value> {
    call.string(0).and_then(|text| changed(call, utf16(&text.to_uppercase())))
}

fn lower_case(call: &mut Call) -> Step<Value> {
    call.string(0).and_then(|text| changed(call, utf16(&text.to_lowercase())))
}

pub fn value_of(call: &mut Call) -> Step<Value> {
    let value = call.value(0)?;
    let text = text_of(call, &value)?;
    if let Value::Boolean(_) = value { call.world().interned(&text) } else { call.new_text(text) }
}

/// The contents of a `char[]`.
pub fn characters(call: &mut Call, index: usize) -> Step<Vec<u16>> {
    let unit = |item: &Value| Ok(item.whole().ok_or(Defect::WrongType)? as u16);
    call.items(index)?.iter().map(unit).collect()
}

fn from_characters(call: &mut Call) -> Step<Value> {
    characters(call, 0).and_then(|units| call.new_text(units))
}

fn folded(call: &mut Call, index: usize) -> Step<Vec<u16>> {
    let text = call.text(index)?;
    call.world().charge(text.len())?;
    Ok(text.iter().map(|&unit| fold_case(unit)).collect())
}

/// A string, or a character given by its code.
fn sought(call: &mut Call, index: usize) -> Step<Text> {
    let Some(code) = call.argument(index)?.whole() else { return call.text(index) };
    match (u16::try_from(code), char::from_u32(code as u32)) {
        (Ok(unit), _) => Ok([unit].into()),
        (_, Some(wide)) => Ok(utf16(&wide.to_string()).into()),
        _ => Err(Interrupt::unsupported(format!("a search for the character {code}"))),
    }
}

/// Every place where argument 1 starts in the receiver.
fn places(call: &mut Call) -> Step<impl DoubleEndedIterator<Item = i32> + use<>> {
    let (text, part) = (call.text(0)?, sought(call, 1)?);
    call.world().charge(text.len().saturating_mul(1 + part.len() / 16) / 2)?;
    Ok((0..text.len() + 1).filter(move |&at| text[at..].starts_with(&part)).map(|at| at as i32))
}

fn index_of(call: &mut Call) -> Step<Value> {
    let from = call.int_or(2, 0)?.min(call.units(0)?.len() as i32);
    give(places(call)?.find(|&at| at >= from).unwrap_or(-1))
}

fn last_index_of(call: &mut Call) -> Step<Value> {
    let from = call.int_or(2, i32::MAX)?;
    give(places(call)?.rfind(|&at| at <= from).unwrap_or(-1))
}

pub fn range(start: i32, end: i32, length: usize) -> Step<Range<usize>> {
    if start < 0 || start > end || end as usize > length {
        let message = format!("Range [{start}, {end}) out of bounds for length {length}");
        return Err(Interrupt::raise(OUT_OF_BOUNDS, message));
    }
    Ok(start as usize..end as usize)
}

fn substring(call: &mut Call) -> Step<Value> {
    let units = call.units(0)?;
    let range = range(call.int(1)?, call.int_or(2, units.len() as i32)?, units.len())?;
    changed(call, units[range].to_vec())
}

fn trim(call: &mut Call, leading: fn(u16) -> bool, trailing: fn(u16) -> bool) -> Step<Value> {
    let mut units: Vec<u16> = call.text(0)?.iter().copied().skip_while(|&it| leading(it)).collect();
    while units.pop_if(|unit| trailing(*unit)).is_some() {}
    changed(call, units)
}

fn repeat(call: &mut Call) -> Step<Value> {
    let (text, count) = (call.text(0)?, call.int(1)?);
    let negative =
        |_| Interrupt::raise("IllegalArgumentException", format!("count is negative: {count}"));
    let count = usize::try_from(count).map_err(negative)?;
    call.has_room_for_text(text.len().saturating_mul(count))?;
    changed(call, text.repeat(count))
}

fn replace(call: &mut Call) -> Step<Value> {
    let (text, length, new) = (call.text(0)?, sought(call, 1)?.len(), sought(call, 2)?);
    let (mut units, mut done) = (Vec::new(), 0);
    for at in places(call)?.map(|at| at as usize) {
        if at >= done {
            units.extend(text[done..at].iter().chain(new.iter()));
            call.has_room_for_text(units.len())?;
            done = at + length;
        }
    }
    units.extend(&text[done..]);
    changed(call, units)
}

fn split(call: &mut Call) -> Step<Value> {
    let parts = pattern::split(call)?;
    let items = parts.iter().map(|part| changed(call, utf16(part))).collect::<Step<_>>()?;
    call.new_array(Type::STRING, items)
}

fn join(call: &mut Call) -> Step<Value> {
    let (separator, items) = (call.text(0)?, call.items(1)?);
    objects::joined(call, &items, &separator, text_of).and_then(|units| call.new_text(units))
}

fn format(call: &mut Call, index: usize) -> Step<Value> {
    let mut units = Vec::new();
    formatted(call, index, &mut units)?;
    call.new_text(units)
}

/// Formats the array that follows the format at `index`.
pub fn formatted(call: &mut Call, index: usize, out: &mut Vec<u16>) -> Step {
    let format = call.text(index)?;
    if *call.argument(index + 1)? == Value::Null {
        return Err(Interrupt::unsupported("a format whose arguments are a null array"));
    }
    let values = call.items(index + 1)?;
    let arguments: Vec<Argument> =
        values.iter().map(|it| argument(call, it)).collect::<Step<_>>()?;
    let outcome = text::format(out, &format, &arguments);
    call.world().charge(100 + 10 * format.len() + out.len())?;
    Ok(outcome?)
}

fn argument(call: &mut Call, value: &Value) -> Step<Argument> {
    Ok(match *value {
        Value::Null => Argument::Null,
        Value::Boolean(truth) => Argument::Boolean(truth),
        Value::Char(unit) => Argument::Char(unit),
        Value::Byte(number) => Argument::Byte(number),
        Value::Short(number) => Argument::Short(number),
        Value::Int(number) => Argument::Int(number),
        Value::Long(number) => Argument::Long(number),
        Value::Float(number) => Argument::Float(number),
        Value::Double(number) => Argument::Double(number),
        _ => {
            let class = match call.world().heap.type_of(value) {
                Type::Library(name) | Type::List(name, _) => jdk::full_name(name),
                other => other.to_string(),
            };
            let text = text_of(call, value)?.to_vec();
            call.world().charge(text.len())?;
            Argument::Other { class, text }
        }
    })
}
