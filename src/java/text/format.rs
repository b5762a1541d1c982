//! `String.format` and `printf`.

use super::decimal::{Decimal, double_to_string, float_to_string, grouped};
use super::specifier::Specifier;
use super::{TextError, throw};

const LONGEST_TEXT: usize = 1_000_000;

/// A value to be formatted: null, a boxed primitive or another object.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Argument {
    Null,
    Boolean(bool),
    Char(u16),
    Byte(i8),
    Short(i16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// Anything else: its full class name, such as `java.lang.String`, and its `toString()`.
    Other {
        class: String,
        text: Vec<u16>,
    },
}

impl Argument {
    fn class_and_text(&self) -> (&str, Vec<u16>) {
        let (class, text) = match *self {
            Self::Null => ("", "null".into()),
            Self::Boolean(value) => ("java.lang.Boolean", value.to_string()),
            Self::Char(unit) => return ("java.lang.Character", vec![unit]),
            Self::Byte(value) => ("java.lang.Byte", value.to_string()),
            Self::Short(value) => ("java.lang.Short", value.to_string()),
            Self::Int(value) => ("java.lang.Integer", value.to_string()),
            Self::Long(value) => ("java.lang.Long", value.to_string()),
            Self::Float(value) => ("java.lang.Float", float_to_string(value)),
            Self::Double(value) => ("java.lang.Double", double_to_string(value)),
            Self::Other { ref class, ref text } => return (class, text.clone()),
        };
        (class, units(&text))
    }
}

/// Appends the formatted text to `out`. A faulty `format` adds nothing, while a faulty argument
/// leaves what came before it, as `printf` does.
pub fn format(out: &mut Vec<u16>, format: &[u16], arguments: &[Argument]) -> Result<(), TextError> {
    let mut rest = format;
    let mut pieces = Vec::new();
    while let Some((literal, after)) = split_at_percent(rest) {
        rest = after;
        pieces.push((literal, Specifier::read(&mut rest)?));
    }
    let mut in_order = arguments.iter();
    let mut argument = None;
    for (literal, specifier) in pieces {
        append(out, literal)?;
        let text = match specifier.conversion {
            'n' => units("\n"),
            '%' => units("%"),
            _ => {
                argument = match specifier.index {
                    _ if specifier.has('<') => argument,
                    Some(index) => arguments.get(index as usize - 1),
                    None => in_order.next(),
                };
                let Some(argument) = argument else {
                    let message = format!("Format specifier '{specifier}'");
                    return throw("MissingFormatArgumentException", message);
                };
                convert(&specifier, argument)?
            }
        };
        append(out, &justified(&specifier, text))?;
    }
    append(out, rest)
}

fn split_at_percent(text: &[u16]) -> Option<(&[u16], &[u16])> {
    let mut parts = text.splitn(2, |&unit| unit == u16::from(b'%'));
    parts.next().zip(parts.next())
}

fn append(out: &mut Vec<u16>, text: &[u16]) -> Result<(), TextError> {
    out.extend(text);
    if out.len() > LONGEST_TEXT { Err(TextError::TooLong) } else { Ok(()) }
}

fn justified(specifier: &Specifier, text: Vec<u16>) -> Vec<u16> {
    let spaces = vec![u16::from(b' '); shortfall(specifier, text.len())];
    if specifier.has('-') { [text, spaces] } else { [spaces, text] }.concat()
}

fn shortfall(specifier: &Specifier, length: usize) -> usize {
    specifier.width.map_or(0, |width| (width as usize).saturating_sub(length))
}

fn convert(specifier: &Specifier, argument: &Argument) -> Result<Vec<u16>, TextError> {
    use Argument::*;
    let cut = |mut text: Vec<u16>| {
        text.truncate(specifier.precision.map_or(usize::MAX, |length| length as usize));
        text
    };
    let text = match (specifier.conversion, argument) {
        ('b', Null | Boolean(false)) => cut(units("false")),
        ('b', _) => cut(units("true")),
        ('s', _) => specifier.forbid_flags("#").map(|()| cut(argument.class_and_text().1))?,
        (_, Null) => cut(units("null")),
        ('c', &Char(unit)) => vec![unit],
        ('c', &Byte(value)) => character(value.into())?,
        ('c', &Short(value)) => character(value.into())?,
        ('c', &Int(value)) => character(value)?,
        ('d' | 'o' | 'x', &Byte(value)) => units(&integer(specifier, value.into(), 8)?),
        ('d' | 'o' | 'x', &Short(value)) => units(&integer(specifier, value.into(), 16)?),
        ('d' | 'o' | 'x', &Int(value)) => units(&integer(specifier, value.into(), 32)?),
        ('d' | 'o' | 'x', &Long(value)) => units(&integer(specifier, value, 64)?),
        ('e' | 'f' | 'g', &Float(value)) => units(&real(specifier, value.into())),
        ('e' | 'f' | 'g', &Double(value)) => units(&real(specifier, value)),
        (_, Other { class, .. }) if class.starts_with("java.math.Big") => {
            return Err(TextError::Unsupported(format!("the format `{specifier}` for a {class}")));
        }
        (conversion, _) => {
            let message = format!("{conversion} != {}", argument.class_and_text().0);
            return throw("IllegalFormatConversionException", message);
        }
    };
    if specifier.has('^') { upper_case(&text) } else { Ok(text) }
}

fn character(code: i32) -> Result<Vec<u16>, TextError> {
    match (u16::try_from(code), char::from_u32(code.cast_unsigned())) {
        (Ok(unit), _) => Ok(vec![unit]),
        (_, Some(character)) => Ok(units(&character.to_string())),
        _ => throw("IllegalFormatCodePointException", format!("Code point = {code:#x}")),
    }
}

fn upper_case(text: &[u16]) -> Result<Vec<u16>, TextError> {
    // From here on, Rust and Java may know different versions of Unicode.
    let is_recent = |c: char| c >= '\u{a700}' && c.is_lowercase();
    match String::from_utf16(text) {
        Ok(text) if !text.contains(is_recent) => Ok(units(&text.to_uppercase())),
        _ => Err(TextError::Unsupported("the upper case of a rare character".into())),
    }
}

fn integer(specifier: &Specifier, value: i64, bits: u32) -> Result<String, TextError> {
    if specifier.conversion == 'd' {
        let digits = with_commas(specifier, value.unsigned_abs().to_string());
        return Ok(zero_padded(specifier, signs(specifier, value < 0), &digits));
    }
    specifier.forbid_flags("+ (")?;
    let unsigned = value.cast_unsigned() & (u64::MAX >> (64 - bits));
    let (prefix, digits) = match specifier.conversion {
        'o' => ("0", format!("{unsigned:o}")),
        _ => ("0x", format!("{unsigned:x}")),
    };
    Ok(zero_padded(specifier, (if specifier.has('#') { prefix } else { "" }, ""), &digits))
}

/// Java rounds the shortest digits rather than the exact value, so `%.2f` makes 1.005 into 1.01.
fn real(specifier: &Specifier, value: f64) -> String {
    let (before, after) = signs(specifier, value.is_sign_negative());
    if value.is_nan() {
        return "NaN".into();
    }
    if value.is_infinite() {
        return format!("{before}Infinity{after}");
    }
    let decimal = Decimal::shortest(value.abs());
    let precision = specifier.precision.unwrap_or(6);
    let places = if specifier.conversion == 'g' { precision.max(1) - 1 } else { precision };
    let significant = decimal.rounded(places - decimal.exponent);
    let exponent = significant.exponent;
    let digits = match specifier.conversion {
        'f' => fixed(specifier, &decimal.rounded(places), places),
        'g' if (-4..=places).contains(&exponent) => {
            fixed(specifier, &significant, places - exponent)
        }
        _ => format!("{}e{exponent:+03}", fixed(specifier, &significant.mantissa(), places)),
    };
    zero_padded(specifier, (before, after), &digits)
}

fn fixed(specifier: &Specifier, decimal: &Decimal, places: i32) -> String {
    let point = if places > 0 || specifier.has('#') { "." } else { "" };
    with_commas(specifier, decimal.whole(1)) + point + &decimal.fraction(places)
}

fn with_commas(specifier: &Specifier, digits: String) -> String {
    if specifier.has(',') { grouped(&digits, 3) } else { digits }
}

/// What stands before and after the digits.
fn signs(specifier: &Specifier, negative: bool) -> (&'static str, &'static str) {
    match negative {
        true if specifier.has('(') => ("(", ")"),
        true => ("-", ""),
        false if specifier.has('+') => ("+", ""),
        false if specifier.has(' ') => (" ", ""),
        false => ("", ""),
    }
}

fn zero_padded(specifier: &Specifier, (before, after): (&str, &str), digits: &str) -> String {
    let missing = shortfall(specifier, before.len() + digits.len() + after.len());
    let zeros = if specifier.has('0') { "0".repeat(missing) } else { String::new() };
    [before, &zeros, digits, after].concat()
}

fn units(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}
