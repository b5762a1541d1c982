//! `Scanner`, which takes one line at a time from the console, as in a terminal.

use std::ops::Range;

use super::character::is_whitespace;
use super::locale::require_locale;
use super::objects::receiver;
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, DONE, Table, give};
use crate::java::runtime::interrupt::{Interrupt, Message, Reading, Step};
use crate::java::runtime::object::{Object, Scanner};
use crate::java::text::{self, TextError};
use crate::java::types::Primitive::{self, Boolean, Byte, Double, Float, Int, Long, Short};
use crate::java::value::Value;

const NEWLINE: u16 = b'\n' as u16;
const RETURN: u16 = b'\r' as u16;
const LINE_ENDS: [u16; 5] = [NEWLINE, RETURN, 0x85, 0x2028, 0x2029];

pub const SCANNER: Table = &[
    ("new(InputStream)", |call| {
        call.new_object(Object::Scanner(Scanner { is_on_console: true, ..Scanner::default() }))
    }),
    ("new(String)", |call| {
        let pending = call.text(0)?.to_vec().into();
        call.new_object(Object::Scanner(Scanner { pending, ..Scanner::default() }))
    }),
    ("void close()", |call| {
        let Object::Scanner(scanner) = call.object_mut(0)? else {
            return Err(Defect::WrongType.into());
        };
        scanner.is_closed = true;
        let closes_console = scanner.is_on_console;
        call.world().console.is_closed |= closes_console;
        DONE
    }),
    ("S useLocale(Locale)", |call| require_locale(call, 1).and_then(|()| receiver(call))),
    ("boolean hasNextLine()", |call| give(has_line(call)?)),
    ("String nextLine()", next_line),
    ("boolean hasNext()", |call| give(token(call, Reading::Word)?.is_some())),
    ("String next()", |call| {
        let range = next_token(call, Reading::Word)?;
        let word: Vec<u16> = scanner(call)?.pending.drain(range).collect();
        call.new_text(word)
    }),
    ("boolean hasNextBoolean()", |call| has_next(call, Boolean)),
    ("boolean hasNextInt()", |call| has_next(call, Int)),
    ("boolean hasNextLong()", |call| has_next(call, Long)),
    ("boolean hasNextFloat()", |call| has_next(call, Float)),
    ("boolean hasNextDouble()", |call| has_next(call, Double)),
    ("boolean nextBoolean()", |call| next(call, Boolean)),
    ("byte nextByte()", |call| next(call, Byte)),
    ("short nextShort()", |call| next(call, Short)),
    ("int nextInt()", |call| next(call, Int)),
    ("long nextLong()", |call| next(call, Long)),
    ("float nextFloat()", |call| next(call, Float)),
    ("double nextDouble()", |call| next(call, Double)),
];

fn scanner<'a>(call: &'a mut Call) -> Step<&'a mut Scanner> {
    match call.object_mut(0)? {
        Object::Scanner(scanner) if !scanner.is_closed => Ok(scanner),
        Object::Scanner(_) => Err(Interrupt::raise("IllegalStateException", "Scanner closed")),
        _ => Err(Defect::WrongType.into()),
    }
}

/// Whether there was another line to add to what is pending.
fn read_more(call: &mut Call, reading: Reading) -> Step<bool> {
    if !scanner(call)?.is_on_console {
        return Ok(false);
    }
    let Some(line) = call.read_line(reading)? else { return Ok(false) };
    scanner(call)?.pending.extend(line.into_iter().chain([NEWLINE]));
    Ok(true)
}

fn has_line(call: &mut Call) -> Step<bool> {
    Ok(!scanner(call)?.pending.is_empty() || read_more(call, Reading::Line)?)
}

fn next_line(call: &mut Call) -> Step<Value> {
    if !has_line(call)? {
        return Err(Interrupt::raise("NoSuchElementException", "No line found"));
    }
    let pending = &mut scanner(call)?.pending;
    let length = pending.iter().take_while(|unit| !LINE_ENDS.contains(unit)).count();
    let line: Vec<u16> = pending.drain(..length).collect();
    if pending.pop_front() == Some(RETURN) && pending.front() == Some(&NEWLINE) {
        pending.pop_front();
    }
    if line.is_empty() { call.world().interned(&line) } else { call.new_text(line) }
}

/// Where the next token is among what is pending. Nothing is consumed.
fn token(call: &mut Call, reading: Reading) -> Step<Option<Range<usize>>> {
    loop {
        let pending = &scanner(call)?.pending;
        let start = pending.iter().take_while(|&&unit| is_whitespace(unit)).count();
        let length = pending.range(start..).take_while(|&&unit| !is_whitespace(unit)).count();
        call.world().charge(start + length)?;
        if length > 0 || !read_more(call, reading)? {
            return Ok((length > 0).then_some(start..start + length));
        }
    }
}

/// The same, with the spaces before it consumed.
fn next_token(call: &mut Call, reading: Reading) -> Step<Range<usize>> {
    let found = token(call, reading)?;
    let pending = &mut scanner(call)?.pending;
    pending.drain(..found.as_ref().map_or(pending.len(), |range| range.start));
    let found = found.ok_or(Interrupt::Raise("NoSuchElementException", Message::None))?;
    Ok(0..found.len())
}

fn reading(wanted: Primitive) -> Reading {
    if wanted == Boolean { Reading::Word } else { Reading::Number }
}

fn has_next(call: &mut Call, wanted: Primitive) -> Step<Value> {
    let Some(range) = token(call, reading(wanted))? else { return give(false) };
    match value_at(call, range, wanted) {
        Err(Interrupt::Raise(..)) => give(false),
        other => other.map(|_| true.into()),
    }
}

/// A token that does not fit stays where it is, which is why a careless retry loop never ends.
fn next(call: &mut Call, wanted: Primitive) -> Step<Value> {
    let range = next_token(call, reading(wanted))?;
    let value = value_at(call, range.clone(), wanted)?;
    scanner(call)?.pending.drain(range);
    Ok(value)
}

fn value_at(call: &mut Call, range: Range<usize>, wanted: Primitive) -> Step<Value> {
    let units: Vec<u16> = scanner(call)?.pending.range(range).copied().collect();
    let token = String::from_utf16_lossy(&units);
    let is_hex = token.to_ascii_lowercase().contains("0x") && token.contains(['p', 'P']);
    if is_hex || token.chars().any(|c| c == '∞' || c.is_numeric() && !c.is_ascii()) {
        return Err(Interrupt::unsupported(format!(
            "a `Scanner` that reads “{token}” as a number"
        )));
    }
    let mismatch = || Interrupt::Raise("InputMismatchException", Message::None);
    if wanted == Boolean {
        return token.to_ascii_lowercase().parse().map(Value::Boolean).map_err(|_| mismatch());
    }
    let plain = without_groups(&token, wanted).ok_or_else(mismatch)?;
    let value = match wanted {
        Float => text::parse_float(&plain).map(Value::Float),
        Double => text::parse_double(&plain).map(Value::Double),
        _ => text::parse_integer(&plain, 10, wanted.bits()).map(Value::Long),
    };
    match value {
        Ok(value) => value.cast(wanted).ok_or_else(mismatch),
        Err(TextError::Thrown { message, .. }) if wanted.is_integral() => {
            Err(Interrupt::raise("InputMismatchException", message))
        }
        Err(_) => Err(mismatch()),
    }
}

/// `1,000` as `1000`, if the token has only what a `Scanner` allows in such a number.
fn without_groups(token: &str, wanted: Primitive) -> Option<String> {
    let unsigned = token.strip_prefix(['+', '-']).unwrap_or(token);
    let fraction = unsigned.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
    let whole = unsigned.strip_suffix(fraction)?;
    let is_grouped = whole.split_once(',').is_none_or(|(first, rest)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && rest.split(',').all(|group| group.len() == 3)
    });
    let is_number = if wanted.is_integral() {
        fraction.is_empty() && !whole.is_empty()
    } else {
        ["NaN", "Infinity"].contains(&unsigned)
            || fraction.chars().all(|c| "0123456789.eE+-".contains(c))
    };
    (is_grouped && is_number).then(|| token.replace(',', ""))
}
