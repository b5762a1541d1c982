//! Typed text: its limits, its cleaning, and how a message quotes it.

use super::Refusal;

const LINE_LIMIT: usize = 200;
pub const TEXT_LIMIT: usize = 1_000_000;

/// Marks that word processors and chat programs slip into copied text.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// A one-line answer without its surrounding white space.
pub fn line(typed: &str) -> Result<String, Refusal> {
    let trimmed = typed.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    if trimmed.is_empty() {
        return Err(Refusal::new("The field is empty."));
    }
    if trimmed.chars().nth(LINE_LIMIT).is_some() {
        return Err(Refusal::new(format!("That is over the limit of {LINE_LIMIT} characters.")));
    }
    Ok(trimmed.chars().filter(|&c| !is_invisible(c)).collect())
}

/// A one-line answer that is to be parsed, with every character in its [`plain`] form.
pub fn plain_line(typed: &str) -> Result<String, Refusal> {
    Ok(line(typed)?.chars().map(plain).collect())
}

/// Refuses a message or a run that is too long.
pub fn within_limit(text: &str) -> Result<(), Refusal> {
    if text.len() > TEXT_LIMIT && text.chars().count() > TEXT_LIMIT {
        return Err(Refusal::new("That is over the limit of 1,000,000 characters."));
    }
    Ok(())
}

/// The ASCII form of what East Asian keyboards and typographers write instead.
pub fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '−' | '‐'..='—' => '-',
        '’' => '\'',
        '。' => '.',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Turns CRLF and CR into LF, as a text area does.
pub fn unix_line_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `split_at` that cannot panic inside a character.
pub fn cut(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).unwrap_or((text, ""))
}

/// The first `limit` characters, and the rest.
pub fn split_after(text: &str, limit: usize) -> (&str, &str) {
    cut(text, text.char_indices().nth(limit).map_or(text.len(), |(at, _)| at))
}

/// At most `limit` characters, with an ellipsis where more follow.
pub fn shortened(text: &str, limit: usize) -> String {
    let (head, rest) = split_after(text, limit);
    format!("{head}{}", if rest.is_empty() { "" } else { "…" })
}

/// Someone's text in quotation marks, short enough for a sentence.
pub fn quoted(text: &str) -> String {
    format!("“{}”", shortened(text, 40))
}

/// The text with a visible stand-in for each character that has no ink.
pub fn visible(text: &str) -> String {
    with_controls_visible(text).chars().map(|c| if c == ' ' { '␣' } else { c }).collect()
}

/// Like [`visible`], but plain spaces stay.
pub fn with_controls_visible(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            ' ' => shown.push(c),
            '\n' => shown.push('↵'),
            '\t' => shown.push('⇥'),
            _ if c.is_control() || c.is_whitespace() || is_invisible(c) => {
                shown += &format!("‹U+{:04X}›", u32::from(c));
            }
            _ => shown.push(c),
        }
    }
    shown
}

/// "1 try" or "2 tries".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A small number as a word, and any other in digits.
pub fn in_words(number: usize) -> String {
    let words = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
        fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    words.split(' ').nth(number).map_or_else(|| number.to_string(), str::to_owned)
}

/// "one try" or "two tries".
pub fn counted_in_words(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", in_words(count), if count == 1 { one } else { many })
}

/// "2" or "0 to 7".
pub fn span<T: PartialEq + std::fmt::Display>(first: T, last: T) -> String {
    if first == last { first.to_string() } else { format!("{first} to {last}") }
}

/// "one, two and three".
#[cfg(feature = "web")]
pub fn listed(items: &[String]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}
