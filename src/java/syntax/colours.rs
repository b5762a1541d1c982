//! Colours source text for an editor. It goes by the lexer's rules, but takes any text at all.

use super::lexer::{begins_with_number, is_in_name, keyword, word_length};
use super::literals::until;
use crate::java::types::Primitive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Keyword,
    /// A primitive type, or a name that is written like a class's.
    Type,
    /// A string or a character.
    Text,
    Number,
    Comment,
    Plain,
}

/// The pieces of each line of `source.split('\n')`. Neighbours differ in colour, and none is empty.
pub fn colours(source: &str) -> Vec<Vec<(Colour, &str)>> {
    let mut lines = Vec::new();
    let mut line = Vec::new();
    for (colour, stretch) in stretches(source) {
        for (index, piece) in stretch.split('\n').enumerate() {
            if index > 0 {
                lines.push(std::mem::take(&mut line));
            }
            if !piece.is_empty() {
                line.push((colour, piece));
            }
        }
    }
    lines.push(line);
    lines
}

/// Each word, literal, comment, run of white space and other character, which together are `source`.
pub fn lexemes(source: &str) -> impl Iterator<Item = (Colour, &str)> {
    let mut rest = source;
    std::iter::from_fn(move || {
        let (colour, length) = next(rest.chars().next()?, rest);
        let (lexeme, after) = rest.split_at_checked(length)?;
        rest = after;
        Some((colour, lexeme))
    })
}

/// The lexemes, with neighbours of one colour joined.
fn stretches(source: &str) -> impl Iterator<Item = (Colour, &str)> {
    let (mut lexemes, mut rest) = (lexemes(source).peekable(), source);
    std::iter::from_fn(move || {
        let (colour, first) = lexemes.next()?;
        let mut length = first.len();
        while let Some((_, more)) = lexemes.next_if(|(next, _)| *next == colour) {
            length += more.len();
        }
        let (stretch, after) = rest.split_at_checked(length)?;
        rest = after;
        Some((colour, stretch))
    })
}

/// The colour and the length of the lexeme that `text` begins with.
fn next(first: char, text: &str) -> (Colour, usize) {
    match text.as_bytes() {
        [b' ' | b'\t' | b'\n', ..] => (Colour::Plain, text.len() - text.trim_ascii_start().len()),
        [b'/', b'/', ..] => (Colour::Comment, line_length(text)),
        [b'/', b'*', ..] => {
            let closed = text.get(2..).and_then(|body| body.split_once("*/"));
            (Colour::Comment, text.len() - closed.map_or(0, |(_, rest)| rest.len()))
        }
        [b'"', b'"', b'"', ..] => (Colour::Text, quoted_length("\"\"\"", text)),
        [b'"', ..] => (Colour::Text, quoted_length("\"", text.split_at(line_length(text)).0)),
        [b'\'', ..] => (Colour::Text, quoted_length("'", text.split_at(line_length(text)).0)),
        _ if begins_with_number(text) => (Colour::Number, number_length(text)),
        _ if is_in_name(first) => {
            let (word, _) = text.split_at(word_length(text));
            (colour_of_word(word), word.len())
        }
        _ => (Colour::Plain, first.len_utf8()),
    }
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// What is not closed takes all of `text`.
fn quoted_length(quote: &str, text: &str) -> usize {
    let closed = text.strip_prefix(quote).and_then(|body| until(quote, body));
    text.len() - closed.map_or(0, |(_, rest)| rest.len())
}

/// A malformed number is coloured whole, as it may be half typed.
fn number_length(text: &str) -> usize {
    let is_hexadecimal = matches!(text.as_bytes(), [b'0', b'x' | b'X', ..]);
    let goes_on = |pair: &&[u8]| match pair {
        [b'e' | b'E', b'+' | b'-'] => !is_hexadecimal,
        [_, next] => next.is_ascii_alphanumeric() || matches!(next, b'.' | b'_'),
        _ => false,
    };
    1 + text.as_bytes().windows(2).take_while(goes_on).count()
}

fn colour_of_word(word: &str) -> Colour {
    if word.starts_with(char::is_uppercase) {
        // A name that is all capitals is a constant's.
        return if word.contains(char::is_lowercase) { Colour::Type } else { Colour::Plain };
    }
    match keyword(word) {
        Some(word) if word == "void" || Primitive::named(word).is_some() => Colour::Type,
        Some(_) => Colour::Keyword,
        None if matches!(word, "true" | "false" | "null" | "var" | "yield") => Colour::Keyword,
        None => Colour::Plain,
    }
}
