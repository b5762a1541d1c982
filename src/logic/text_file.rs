//! Reads a text file's bytes, however an editor or a shell saved them.

use super::Refusal;
use super::text::{self, TEXT_LIMIT, quoted};

/// No encoding that is read here takes more than four bytes for a character or a byte order mark.
const BYTE_LIMIT: usize = 4 * (TEXT_LIMIT + 1);

/// What bytes 0x80 to 0x9F mean in Windows-1252; the rest of it is Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Refuses a file that cannot be within the limit, before it is read.
pub fn check_size(name: &str, bytes: usize) -> Result<(), Refusal> {
    if bytes > BYTE_LIMIT {
        let size = format!("is too large at {} MB", bytes.div_ceil(1_000_000));
        return Err(refuse(name, &size).and("The limit is 1,000,000 characters."));
    }
    Ok(())
}

/// The file's text with LF line breaks, from UTF-8, UTF-16 or Windows-1252.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Refusal> {
    let binary = || refuse(name, "is not a text file").and("Choose a plain text file.");
    let decoded = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, 0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => Some(str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), str::to_owned)),
    };
    let decoded = decoded.filter(|decoded| !looks_binary(decoded)).ok_or_else(binary)?;
    let clean = text::unix_line_breaks(decoded.trim_start_matches('\u{feff}'));
    text::within_limit(&clean)
        .map_err(|cause| refuse(name, "is too long").and(&cause.to_string()))?;
    Ok(clean)
}

pub fn refuse(name: &str, cause: &str) -> Refusal {
    Refusal::new(format!("The file {} {cause}.", quoted(name)))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, _) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(Result::ok).collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let special = |byte: u8| WINDOWS_1252.chars().nth(usize::from(byte.checked_sub(0x80)?));
    bytes.iter().map(|&byte| special(byte).unwrap_or(char::from(byte))).collect()
}

/// A few control characters are allowed: a cipher that fails to wrap prints them.
fn looks_binary(text: &str) -> bool {
    let is_odd = |byte: &u8| *byte < b' ' && !b"\t\n\r\x0c\x1b".contains(byte);
    let odd = text.bytes().filter(is_odd).count();
    text.contains(['\0']) || text.starts_with("%PDF-") || (odd > 8 && odd * 16 > text.len())
}
