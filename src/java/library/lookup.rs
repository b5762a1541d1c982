//! Finds the library's methods and fields by name.

use std::f64::consts;
use std::iter;
use std::rc::Rc;

use itertools::Itertools;

use super::{arrays, builder, character, exceptions, list, locale, math, objects};
use super::{random, scanner, string, system, wrappers};
use crate::java::jdk;
use crate::java::runtime::call::{Native, Table};
use crate::java::runtime::code::Op;
use crate::java::signature::Signature;
use crate::java::types::{Primitive, Type};
use crate::java::value::{Stream, Value};

fn tables(class: &str) -> &'static [Table] {
    match class {
        "Object" => &[objects::OBJECT],
        "Enum" => &[objects::ENUM],
        "CharSequence" => &[string::SEQUENCE],
        "String" => &[string::SEARCHING, string::STRING],
        "StringBuilder" => &[string::SEARCHING, builder::BUILDER],
        "Character" => &[wrappers::WRAPPER, character::CHARACTER],
        "Number" | "Boolean" | "Byte" | "Short" | "Integer" | "Long" | "Float" | "Double" => {
            &[wrappers::WRAPPER, wrappers::NUMBER]
        }
        "Math" => &[math::MATH],
        "Random" => &[random::RANDOM],
        "SecureRandom" => &[random::SECURE_RANDOM],
        "ThreadLocalRandom" => &[random::THREAD_LOCAL_RANDOM],
        "Locale" => &[locale::LOCALE],
        "Arrays" => &[arrays::ARRAYS],
        "List" | "ArrayList" => &[list::LIST],
        "Scanner" => &[scanner::SCANNER],
        "System" | "Thread" => &[system::SYSTEM],
        "IO" => &[system::IO],
        "PrintStream" => &[system::PRINT_STREAM],
        "InputStreamReader" => &[system::INPUT_STREAM_READER],
        "BufferedReader" => &[system::BUFFERED_READER],
        "DecimalFormat" => &[wrappers::DECIMAL_FORMAT],
        "InputStream" => &[],
        _ => &[exceptions::THROWABLE],
    }
}

/// The overloads of `name` that `class` declares, for a call on `owner` with these arguments.
pub fn methods(
    class: &'static str,
    name: &str,
    owner: &Type,
    arguments: &[Type],
) -> Vec<Signature> {
    let mut found = Vec::new();
    for &(written, run) in tables(class).iter().copied().flatten() {
        if written.split('(').next().and_then(|head| head.rsplit(' ').next()) != Some(name) {
            continue;
        }
        let has_number = written.contains("(N");
        let numbers = [Primitive::Int, Primitive::Long, Primitive::Float, Primitive::Double];
        for number in numbers.into_iter().take(if has_number { 4 } else { 1 }) {
            let variables = Variables { class, owner, arguments, number };
            found.extend(variables.signature(written, run));
        }
    }
    // Classes share tables, and each takes from them only what it has in the JDK.
    found.retain(|it| {
        jdk::overloads(class, name)
            .any(|theirs| theirs.arity.is_none_or(|count| count == it.parameters.len()))
    });
    found
}

/// What the letters in a signature stand for.
struct Variables<'a> {
    class: &'static str,
    owner: &'a Type,
    arguments: &'a [Type],
    number: Primitive,
}

impl Variables<'_> {
    fn signature(&self, written: &'static str, run: Native) -> Option<Signature> {
        let (head, rest) = written.split_once('(')?;
        let (parameters, tail) = rest.split_once(')')?;
        let (result, name) =
            head.trim_start_matches("static ").split_once(' ').unwrap_or(("S", head));
        let is_static = name == "new" || head.starts_with("static ");
        let types = |list: &'static str| -> Option<Vec<Type>> {
            list.split_terminator(", ").map(|word| self.type_of(word, is_static)).collect()
        };
        let parameters = types(parameters)?;
        let count = parameters.len() + usize::from(!is_static);
        Some(Signature {
            name: name.into(),
            parameters,
            result: self.type_of(result, is_static)?,
            throws: types(tail.trim_start_matches(" throws "))?,
            is_static,
            is_private: false,
            is_variadic: written.contains("..."),
            op: Op::Native { run, class: self.class, count },
        })
    }

    /// What `List.of` and `Arrays.asList` make a list of.
    fn item(&self) -> Type {
        let item = match self.arguments {
            [Type::Array(element)] if element.is_reference() => Some(Type::clone(element)),
            all => {
                all.iter().filter(|it| **it != Type::Null).map(Type::boxed).all_equal_value().ok()
            }
        };
        // With `var`, a list of lists of lists could otherwise be nested without end.
        item.filter(|item| iter::successors(item.element(), Type::element).count() < 10)
            .unwrap_or(Type::OBJECT)
    }

    fn type_of(&self, word: &'static str, is_static: bool) -> Option<Type> {
        if let Some(element) = word.strip_suffix("[]").or(word.strip_suffix("...")) {
            return self.type_of(element, is_static).map(Type::array);
        }
        match word {
            "void" => Some(Type::Void),
            "N" => Some(Type::Primitive(self.number)),
            "P" => self.owner.unboxed().map(Type::Primitive),
            "S" => Some(self.owner.clone()),
            "A" => self.arguments.first().filter(|first| matches!(first, Type::Array(_))).cloned(),
            "T" if !is_static => self.owner.element(),
            "T" => self.type_of("A", true)?.element(),
            "Item" => Some(self.item()),
            "List<Item>" if !self.arguments.is_empty() => {
                Some(Type::List("List", Some(Rc::new(self.type_of("Item", true)?))))
            }
            "List" | "List<Item>" => Some(Type::List("List", None)),
            _ => Some(Primitive::named(word).map_or(Type::Library(word), Type::Primitive)),
        }
    }
}

/// The value of a static field.
pub fn field(class: &str, name: &str) -> Option<Value> {
    Some(match (class, name) {
        ("System", "in") => Value::Stream(Stream::In),
        ("System", "out") => Value::Stream(Stream::Out),
        ("System", "err") => Value::Stream(Stream::Err),
        ("Locale", "US") => Value::Locale,
        ("Math", "PI") => consts::PI.into(),
        ("Math", "E") => consts::E.into(),
        ("Byte", "MIN_VALUE") => Value::Byte(i8::MIN),
        ("Byte", "MAX_VALUE") => Value::Byte(i8::MAX),
        ("Short", "MIN_VALUE") => Value::Short(i16::MIN),
        ("Short", "MAX_VALUE") => Value::Short(i16::MAX),
        ("Character", "MIN_VALUE") => u16::MIN.into(),
        ("Character", "MAX_VALUE") => u16::MAX.into(),
        ("Integer", "MIN_VALUE") => i32::MIN.into(),
        ("Integer", "MAX_VALUE") => i32::MAX.into(),
        ("Long", "MIN_VALUE") => i64::MIN.into(),
        ("Long", "MAX_VALUE") => i64::MAX.into(),
        ("Float", "MIN_VALUE") => f32::from_bits(1).into(),
        ("Float", "MAX_VALUE") => f32::MAX.into(),
        ("Double", "MIN_VALUE") => f64::from_bits(1).into(),
        ("Double", "MAX_VALUE") => f64::MAX.into(),
        ("Float", "NaN") => f32::NAN.into(),
        ("Float", "POSITIVE_INFINITY") => f32::INFINITY.into(),
        ("Float", "NEGATIVE_INFINITY") => f32::NEG_INFINITY.into(),
        ("Double", "NaN") => f64::NAN.into(),
        ("Double", "POSITIVE_INFINITY") => f64::INFINITY.into(),
        ("Double", "NEGATIVE_INFINITY") => f64::NEG_INFINITY.into(),
        _ => return None,
    })
}
