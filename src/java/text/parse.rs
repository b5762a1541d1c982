//! Reading numbers: `Integer.parseInt`, `Double.parseDouble` and their kin.

use std::str::FromStr;

use super::{TextError, throw};

/// `parseByte`, `parseShort`, `parseInt` or `parseLong`, for 8, 16, 32 or 64 `bits`.
pub fn parse_integer(text: &str, radix: i32, bits: u32) -> Result<i64, TextError> {
    if radix < 2 {
        return refuse(format!("radix {radix} less than Character.MIN_RADIX"));
    }
    if radix > 36 {
        return refuse(format!("radix {radix} greater than Character.MAX_RADIX"));
    }
    // Java reads the digits of every script, and full-width letters too.
    let is_foreign_digit = |c: char| c.is_numeric() || matches!(c, 'Ａ'..='Ｚ' | 'ａ'..='ｚ');
    if text.chars().any(|c| !c.is_ascii() && is_foreign_digit(c)) {
        return Err(TextError::Unsupported("a number with digits outside ASCII".into()));
    }
    let fits = |value: i64, bits: u32| matches!(value >> (bits.clamp(1, 64) - 1), 0 | -1);
    match i64::from_str_radix(text, radix.unsigned_abs()) {
        Ok(value) if fits(value, bits) => Ok(value),
        Ok(value) if fits(value, 32) => {
            refuse(format!("Value out of range. Value:\"{text}\" Radix:{radix}"))
        }
        _ if radix == 10 => refuse(format!("For input string: \"{text}\"")),
        _ => refuse(format!("For input string: \"{text}\" under radix {radix}")),
    }
}

/// `Double.parseDouble`.
pub fn parse_double(text: &str) -> Result<f64, TextError> {
    parse_real(text)
}

/// `Float.parseFloat`.
pub fn parse_float(text: &str) -> Result<f32, TextError> {
    parse_real(text)
}

fn parse_real<F: FromStr>(written: &str) -> Result<F, TextError> {
    let text = written.trim_matches(|c| c <= ' ');
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_digit_or_point = |c: char| c.is_ascii_digit() || c == '.';
    if text.is_empty() {
        return refuse("empty String".into());
    }
    if unsigned.starts_with("0x") || unsigned.starts_with("0X") {
        return Err(TextError::Unsupported("a hexadecimal floating-point number".into()));
    }
    if unsigned.chars().take_while(|&c| is_digit_or_point(c)).filter(|&c| c == '.').count() > 1 {
        return refuse("multiple points".into());
    }
    // Rust would also take `inf` and `nan`, in any case.
    let number = match unsigned {
        "NaN" | "Infinity" => text,
        _ if !unsigned.starts_with(is_digit_or_point) => "",
        _ => text.strip_suffix(['d', 'D', 'f', 'F']).unwrap_or(text),
    };
    number.parse().or_else(|_| refuse(format!("For input string: \"{written}\"")))
}

fn refuse<T>(message: String) -> Result<T, TextError> {
    throw("NumberFormatException", message)
}
