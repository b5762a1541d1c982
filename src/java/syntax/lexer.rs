//! Cuts source text into tokens.

use std::fmt;

use super::literals;
use crate::java::mistake::Mistake;
use crate::java::problem::{Compiled, Defect, Location};
use crate::java::types::Name;
use crate::java::value::Value;

/// In alphabetical order, so that the editor can look up every word at each key.
#[rustfmt::skip]
const KEYWORDS: [&str; 50] = [
    "abstract", "assert", "boolean", "break", "byte", "case", "catch", "char", "class", "const",
    "continue", "default", "do", "double", "else", "enum", "extends", "final", "finally", "float",
    "for", "goto", "if", "implements", "import", "instanceof", "int", "interface", "long", "native",
    "new", "package", "private", "protected", "public", "return", "short", "static", "strictfp",
    "super", "switch", "synchronized", "this", "throw", "throws", "transient", "try", "void",
    "volatile", "while",
];

/// A longer one comes before any that begins it.
const SYMBOLS: &str = ">>>= <<= >>= >>> ... -> :: ++ -- && || == != <= >= += -= *= /= %= &= |= ^= \
    << >> ( ) { } [ ] ; , . @ = > < ! ~ ? : + - * / & | ^ %";

/// Java ignores these inside a name.
const INVISIBLE: [char; 5] = ['\u{ad}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{feff}'];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Name(Name),
    /// A keyword or a symbol.
    Fixed(&'static str),
    Literal(Value),
    /// The least `int` or `long`, whose digits are valid only after a minus.
    Least(Value),
    End,
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "`{name}`"),
            Self::Fixed(text) => write!(f, "`{text}`"),
            Self::Literal(_) | Self::Least(_) => f.write_str("a value"),
            Self::End => f.write_str("the end of the file"),
        }
    }
}

pub fn tokens(file: usize, source: &str) -> Compiled<Vec<(Token, Location)>> {
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if let Some((line, _)) = (1..).zip(source.lines()).find(|(_, text)| has_bad_escape(text)) {
        return Location { file, line }.fail(Mistake::BadUnicodeEscape);
    }
    let mut tokens = Vec::new();
    let mut at = Location { file, line: 1 };
    let mut rest = source.as_str();
    while let Some(first) = rest.chars().next() {
        if rest.starts_with("\\u") {
            return at.unsupported("a `\\u` escape outside quotes");
        }
        let (token, after) = next(first, rest).map_err(|mistake| at.problem(mistake))?;
        tokens.extend(token.map(|token| (token, at)));
        let taken = rest.strip_suffix(after).ok_or_else(|| at.problem(Defect::LostPlace))?;
        at.line += taken.matches('\n').count();
        rest = after;
    }
    tokens.push((Token::End, tokens.last().map_or(at, |(_, last)| *last)));
    Ok(tokens)
}

/// Java reads `\u` escapes before anything else, so a malformed one is an error wherever it stands.
fn has_bad_escape(line: &str) -> bool {
    let has_four_digits = |code: &str| {
        let digits = code.trim_start_matches('u').bytes().take_while(u8::is_ascii_hexdigit);
        digits.count() >= 4
    };
    // A backslash that another one escapes begins nothing.
    let mut codes = line.split("\\\\").flat_map(|part| part.split("\\u").skip(1));
    !codes.all(has_four_digits)
}

/// The token that `text` begins with, unless that is a space or a comment, and the text after it.
fn next(first: char, text: &str) -> Result<(Option<Token>, &str), Mistake> {
    if let Some(rest) = text.strip_prefix([' ', '\t', '\n', '\x0c', '\x1a']) {
        return Ok((None, rest));
    }
    if text.starts_with("//") {
        return Ok((None, text.trim_start_matches(|c| c != '\n')));
    }
    if let Some(comment) = text.strip_prefix("/*") {
        return Ok((None, comment.split_once("*/").ok_or(Mistake::UnclosedComment)?.1));
    }
    let (token, rest) = match first {
        '"' | '\'' => literals::quoted(text).map(|(value, rest)| (Token::Literal(value), rest))?,
        _ if begins_with_number(text) => match literals::number(text)? {
            (value, true, rest) => (Token::Least(value), rest),
            (value, false, rest) => (Token::Literal(value), rest),
        },
        _ if is_in_name(first) => {
            let (word, rest) = text.split_at(word_length(text));
            (word_token(&word.replace(INVISIBLE, "")), rest)
        }
        '‘' | '’' | '“' | '”' => return Err(Mistake::CurlyQuote(first)),
        '`' => return Err(Mistake::Backtick),
        '\\' => return Err(Mistake::StrayBackslash),
        _ if first.is_whitespace() => return Err(Mistake::SpecialSpace(first.into())),
        _ => SYMBOLS
            .split(' ')
            .find_map(|symbol| Some((Token::Fixed(symbol), text.strip_prefix(symbol)?)))
            .ok_or(Mistake::StrayCharacter(first))?,
    };
    Ok((Some(token), rest))
}

pub fn begins_with_number(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..])
}

/// Of the name or the keyword that `text` begins with, in bytes.
pub fn word_length(text: &str) -> usize {
    text.find(|c| !is_in_name(c) && !INVISIBLE.contains(&c)).unwrap_or(text.len())
}

pub fn keyword(word: &str) -> Option<&'static str> {
    KEYWORDS.get(KEYWORDS.binary_search(&word).ok()?).copied()
}

pub fn is_in_name(c: char) -> bool {
    let is_mark = matches!(c, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{e7f}');
    c.is_alphanumeric() || is_mark || matches!(c, '_' | '$' | '¢'..='¥' | '₠'..='⃀')
}

fn word_token(word: &str) -> Token {
    match word {
        "true" | "false" => Token::Literal(Value::Boolean(word == "true")),
        "null" => Token::Literal(Value::Null),
        _ => keyword(word).map_or_else(|| Token::Name(word.into()), Token::Fixed),
    }
}
