//! The values of numbers, characters, strings and text blocks.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use crate::java::mistake::Mistake;
use crate::java::value::Value;

static NUMBER: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"(?i)^(0[xb][0-9a-f_]+l?|[0-9_]+l|[0-9_]*\.?[0-9_]*(e[+-]?[0-9_]+)?[fd]?)").ok()
});

/// The number that `text` begins with, whether it needs a minus before it, and the text after it.
pub fn number(text: &str) -> Result<(Value, bool, &str), Mistake> {
    let found = NUMBER.as_ref().and_then(|pattern| pattern.find(text));
    let (written, rest) = text.split_at(found.map_or(1, |found| found.end()));
    let malformed = || Mistake::BadNumber(written.to_owned());
    let out_of_range = || Mistake::NumberOutOfRange(written.to_owned());
    let plain = written.to_ascii_lowercase().replace('_', "");
    if written.ends_with('_') {
        return Err(malformed());
    }
    if !plain.starts_with("0x") && plain.contains(['.', 'e', 'f', 'd']) {
        let value = match plain.strip_suffix('f') {
            Some(digits) => digits.parse().map(Value::Float),
            None => plain.trim_end_matches('d').parse().map(Value::Double),
        };
        let value = value.map_err(|_| malformed())?;
        let is_finite = value.real().is_some_and(f64::is_finite);
        return if is_finite { Ok((value, false, rest)) } else { Err(out_of_range()) };
    }
    let (digits, bits) = plain.strip_suffix('l').map_or((plain.as_str(), 32), |it| (it, 64));
    let (digits, radix) = [("0x", 16), ("0b", 2), ("0", 8)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((digits.strip_prefix(prefix)?, radix)))
        .filter(|(digits, _)| !digits.is_empty())
        .unwrap_or((digits, 10));
    let number = u128::from_str_radix(digits, radix).map_err(|_| malformed())?;
    // Only a decimal has no way to write the sign bit.
    let least = 1 << (bits - 1);
    if number > if radix == 10 { least } else { 2 * least - 1 } {
        return Err(out_of_range());
    }
    let value = if bits == 64 { Value::Long(number as i64) } else { Value::Int(number as i32) };
    Ok((value, radix == 10 && number == least, rest))
}

/// The character, string or text block that `text` begins with, and the text after it.
pub fn quoted(text: &str) -> Result<(Value, &str), Mistake> {
    if let Some(text) = text.strip_prefix("\"\"\"") {
        let text = text.trim_start_matches([' ', '\t']).strip_prefix('\n');
        let (body, rest) = text.and_then(|it| until("\"\"\"", it)).ok_or(Mistake::BadTextBlock)?;
        return Ok((Value::Text(unescaped(&without_margin(body))?.into()), rest));
    }
    let (quote, text) = text.split_at(1);
    let closed = until(quote, text).filter(|(body, _)| !body.contains('\n'));
    if quote == "\"" {
        let hides_quote = || text.lines().next().is_some_and(|line| line.contains("\\\""));
        let unclosed =
            || if hides_quote() { Mistake::EscapedQuote } else { Mistake::UnclosedString };
        let (body, rest) = closed.ok_or_else(unclosed)?;
        return Ok((Value::Text(unescaped(body)?.into()), rest));
    }
    if text.strip_prefix("\\'").is_some_and(|rest| !rest.starts_with('\'')) {
        return Err(Mistake::EscapedQuote);
    }
    let (body, rest) = closed.ok_or(Mistake::BadCharacter)?;
    let unit = unescaped(body)?.into_iter().exactly_one().map_err(|_| Mistake::BadCharacter)?;
    Ok((Value::Char(unit), rest))
}

/// Splits `text` around the first `quote` that is not escaped.
pub fn until<'a>(quote: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let mut characters = text.char_indices();
    loop {
        let (index, character) = characters.next()?;
        let (body, rest) = text.split_at(index);
        if let Some(rest) = rest.strip_prefix(quote) {
            return Some((body, rest));
        }
        if character == '\\' {
            characters.next();
        }
    }
}

/// The line of the closing quotes counts towards the margin, even if it is blank.
fn without_margin(block: &str) -> String {
    let lines: Vec<&str> = block.split('\n').collect();
    let counted = lines.iter().filter(|line| !line.trim().is_empty()).chain(lines.last());
    let margin = counted.map(|line| line.len() - line.trim_ascii_start().len()).min().unwrap_or(0);
    lines.iter().map(|line| line.get(margin..).unwrap_or_default().trim_ascii_end()).join("\n")
}

fn unescaped(body: &str) -> Result<Vec<u16>, Mistake> {
    let mut units = Vec::new();
    let mut rest = body;
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (unit, after) = escaped(escape)
            .ok_or_else(|| Mistake::BadEscape(escape.chars().next().unwrap_or(' ')))?;
        units.extend(unit);
        rest = after;
    }
    units.extend(rest.encode_utf16());
    Ok(units)
}

/// What the text after a backslash stands for, and the text after that.
fn escaped(text: &str) -> Option<(Option<u16>, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let unit = match letter {
        "\n" => return Some((None, rest)),
        "b" => 8,
        "t" => 9,
        "n" => 10,
        "f" => 12,
        "r" => 13,
        "s" => 32,
        "\"" | "'" | "\\" => letter.encode_utf16().next()?,
        "u" => {
            let (digits, rest) = rest.trim_start_matches('u').split_at_checked(4)?;
            return Some((Some(u16::from_str_radix(digits, 16).ok()?), rest));
        }
        _ => {
            let most = if letter <= "3" { 3 } else { 2 };
            let length = text.chars().take(most).take_while(|c| c.is_digit(8)).count();
            let (digits, rest) = text.split_at(length);
            return Some((Some(u16::from_str_radix(digits, 8).ok()?), rest));
        }
    };
    Some((Some(unit), rest))
}
