//! A text area counts in UTF-16, and Rust in bytes.

/// An offset within a character gives that character's end, and one past the text gives its length.
pub fn byte_offset(text: &str, utf16_offset: u32) -> usize {
    let mut units = 0;
    let past = text.char_indices().find(|(_, character)| {
        let is_reached = units >= utf16_offset as usize;
        units += character.len_utf16();
        is_reached
    });
    past.map_or(text.len(), |(offset, _)| offset)
}

/// The same, the other way.
pub fn utf16_offset(text: &str, byte_offset: usize) -> u32 {
    let before = text.char_indices().take_while(|(offset, _)| *offset < byte_offset);
    before.map(|(_, character)| character.len_utf16() as u32).sum()
}
