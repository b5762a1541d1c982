//! `Integer`, `Double` and the other wrappers, and `DecimalFormat`.

use std::iter;

use super::math::{greater, lesser};
use super::objects::{compare, receiver};
use super::string::value_of;
use crate::java::problem::Defect;
use crate::java::runtime::call::{Call, Table, give};
use crate::java::runtime::interrupt::{Interrupt, Step};
use crate::java::runtime::object::Object;
use crate::java::text::{self, DecimalFormat};
use crate::java::types::{Primitive, Type};
use crate::java::value::Value;

pub const WRAPPER: Table = &[
    ("static S valueOf(P)", |call| receiver(call)),
    ("static String toString(P)", value_of),
    ("static int compare(P, P)", |call| give(compare(call.argument(0)?, call.argument(1)?)?)),
    ("int compareTo(S)", |call| give(compare(call.argument(0)?, call.argument(1)?)?)),
];

pub const NUMBER: Table = &[
    ("static S valueOf(String)", parse),
    ("static P parseBoolean(String)", parse),
    ("static P parseByte(String)", parse),
    ("static P parseShort(String)", parse),
    ("static P parseInt(String)", parse),
    ("static P parseInt(String, int)", parse),
    ("static P parseLong(String)", parse),
    ("static P parseLong(String, int)", parse),
    ("static P parseFloat(String)", parse),
    ("static P parseDouble(String)", parse),
    ("static P max(P, P)", greater),
    ("static P min(P, P)", lesser),
    ("static int signum(P)", |call| give(call.long(0)?.signum() as i32)),
    ("static String toString(P, int)", in_radix),
    ("static String toBinaryString(P)", |call| call.new_string(format!("{:b}", unsigned(call)?))),
    ("static String toOctalString(P)", |call| call.new_string(format!("{:o}", unsigned(call)?))),
    ("static String toHexString(P)", |call| call.new_string(format!("{:x}", unsigned(call)?))),
    ("static boolean isNaN(P)", |call| give(call.double(0)?.is_nan())),
    ("static boolean isInfinite(P)", |call| give(call.double(0)?.is_infinite())),
    ("boolean booleanValue()", |call| receiver(call)),
    ("int intValue()", |call| converted(call, Primitive::Int)),
    ("long longValue()", |call| converted(call, Primitive::Long)),
    ("float floatValue()", |call| converted(call, Primitive::Float)),
    ("double doubleValue()", |call| converted(call, Primitive::Double)),
];

pub const DECIMAL_FORMAT: Table = &[
    ("new(String)", |call| {
        let format = DecimalFormat::new(&call.string(0)?)?;
        call.new_object(Object::DecimalFormat(Box::new(format)))
    }),
    ("String format(long)", format),
    ("String format(double)", format),
];

fn converted(call: &Call, to: Primitive) -> Step<Value> {
    let value = call.argument(0)?;
    value.cast(to).ok_or_else(|| Interrupt::misfit(value))
}

fn in_radix(call: &mut Call) -> Step<Value> {
    let number = call.long(0)?;
    let radix = Some(call.int(1)? as u64).filter(|radix| (2..=36).contains(radix)).unwrap_or(10);
    let rests = iter::successors(Some(number.unsigned_abs()), |rest| {
        Some(rest / radix).filter(|&it| it > 0)
    });
    let digits = rests.filter_map(|rest| char::from_digit((rest % radix) as u32, 36));
    let backwards: Vec<char> = digits.chain((number < 0).then_some('-')).collect();
    call.new_string(String::from_iter(backwards.iter().rev()))
}

fn unsigned(call: &Call) -> Step<u64> {
    match *call.argument(0)? {
        Value::Int(number) => Ok((number as u32).into()),
        Value::Long(number) => Ok(number as u64),
        _ => Err(Interrupt::unsupported("a fraction in hexadecimal")),
    }
}

fn parse(call: &mut Call) -> Step<Value> {
    let wanted = Type::Library(call.class).unboxed().ok_or(Defect::LostClass)?;
    match wanted {
        Primitive::Boolean => {
            let is_true =
                |text: &[u16]| String::from_utf16_lossy(text).eq_ignore_ascii_case("true");
            give(*call.argument(0)? != Value::Null && is_true(&call.text(0)?))
        }
        Primitive::Float => give(text::parse_float(&call.string(0)?)?),
        Primitive::Double => give(text::parse_double(&call.string(0)?)?),
        _ if *call.argument(0)? == Value::Null => {
            Err(Interrupt::raise("NumberFormatException", "Cannot parse null string"))
        }
        _ => {
            let number = text::parse_integer(&call.string(0)?, call.int_or(1, 10)?, wanted.bits())?;
            Ok(Value::Long(number).cast(wanted).ok_or(Defect::WrongType)?)
        }
    }
}

fn format(call: &mut Call) -> Step<Value> {
    let Object::DecimalFormat(format) = call.object(0)? else {
        return Err(Defect::WrongType.into());
    };
    let text = match *call.argument(1)? {
        Value::Long(number) => format.format_long(number),
        _ => format.format_double(call.double(1)?),
    };
    call.world().charge(200)?;
    call.new_string(text)
}
