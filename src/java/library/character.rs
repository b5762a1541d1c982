//! `Character`.

use itertools::Itertools;

use crate::java::runtime::call::{Call, Table, give};
use crate::java::runtime::interrupt::{Interrupt, Step};
use crate::java::value::Value;

pub const CHARACTER: Table = &[
    ("static boolean isDigit(int)", |call| give(digit(known(call)?).is_some())),
    ("static boolean isLetter(int)", |call| give(known(call)?.is_alphabetic())),
    ("static boolean isAlphabetic(int)", |call| give(known(call)?.is_alphabetic())),
    ("static boolean isLetterOrDigit(int)", |call| {
        known(call).map(|it| (it.is_alphabetic() || digit(it).is_some()).into())
    }),
    ("static boolean isUpperCase(int)", |call| give(known(call)?.is_uppercase())),
    ("static boolean isLowerCase(int)", |call| give(known(call)?.is_lowercase())),
    ("static boolean isWhitespace(char)", |call| give(is_whitespace(call.int(0)? as u16))),
    ("static char toUpperCase(char)", |call| give(upper_case(call.int(0)? as u16))),
    ("static char toLowerCase(char)", |call| give(lower_case(call.int(0)? as u16))),
    ("static int toUpperCase(int)", |call| give(i32::from(upper_case(unit(call)?)))),
    ("static int toLowerCase(int)", |call| give(i32::from(lower_case(unit(call)?)))),
    ("static int getNumericValue(int)", |call| match known(call)? {
        odd if odd.is_numeric() && digit(odd).is_none()
            || odd > '\u{2000}' && odd.is_alphabetic() =>
        {
            Err(unknown(odd))
        }
        _ => value_in(call, 36),
    }),
    ("static int digit(int, int)", |call| value_in(call, call.int(1)?)),
    ("static char forDigit(int, int)", |call| {
        let radix = u32::try_from(call.int(1)?).ok().filter(|radix| (2..=36).contains(radix));
        let digit = call.int(0)? as u32;
        give(radix.and_then(|radix| char::from_digit(digit, radix)).map_or(0, |it| it as u16))
    }),
    ("char charValue()", |call| give(call.int(0)? as u16)),
];

/// Rust and Java class letters and digits alike in the common scripts, and not in all.
fn known(call: &Call) -> Step<char> {
    // A code that is no character, such as half of an emoji, is neither a letter nor a digit.
    match char::from_u32(call.int(0)? as u32).unwrap_or(char::REPLACEMENT_CHARACTER) {
        it @ ('\0'..='\u{2ff}' | '\u{370}'..='\u{482}' | '一'..='鿿' | '０'..='９') => Ok(it),
        it if it.is_alphanumeric() => Err(unknown(it)),
        it => Ok(it),
    }
}

fn unit(call: &Call) -> Step<u16> {
    u16::try_from(call.int(0)?).map_err(|_| Interrupt::unsupported("the case of such a character"))
}

fn unknown(character: char) -> Interrupt {
    Interrupt::unsupported(format!("this test of the character `{character}`"))
}

fn digit(character: char) -> Option<u32> {
    character
        .to_digit(10)
        .or_else(|| ('０'..='９').position(|it| it == character).map(|it| it as u32))
}

fn value_in(call: &Call, radix: i32) -> Step<Value> {
    let character = known(call)?;
    let value = digit(character).or(character.to_digit(36)).map(|value| value as i32);
    give(value.filter(|&value| value < radix && (2..=36).contains(&radix)).unwrap_or(-1))
}

/// Spaces that forbid a line break do not count.
pub fn is_whitespace(unit: u16) -> bool {
    let is_space = char::from_u32(unit.into()).is_some_and(char::is_whitespace);
    matches!(unit, 0x1c..=0x1f) || is_space && !matches!(unit, 0x85 | 0xa0 | 0x2007 | 0x202f)
}

fn upper_case(unit: u16) -> u16 {
    let upper = char::from_u32(unit.into()).and_then(|it| it.to_uppercase().exactly_one().ok());
    upper.map_or(unit, |it| it as u16)
}

fn lower_case(unit: u16) -> u16 {
    char::from_u32(unit.into()).and_then(|it| it.to_lowercase().next()).map_or(unit, |it| it as u16)
}

pub fn fold_case(unit: u16) -> u16 {
    lower_case(upper_case(unit))
}
