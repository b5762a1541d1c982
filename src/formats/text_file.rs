//! What the page accepts as a text file. The browser has already turned its bytes into text.

use crate::logic::Refusal;
use crate::logic::text::{self, TEXT_LIMIT, quoted};

/// Neither UTF-8 nor UTF-16 takes more than four bytes for a character or a byte order mark.
const BYTE_LIMIT: u64 = 4 * (TEXT_LIMIT as u64 + 1);
const HOW_TO_SAVE: &str = "In your editor, choose Save As, plain text and the encoding UTF-8.";

#[derive(Debug, PartialEq, Eq)]
pub struct TextFile {
    /// With LF line breaks.
    pub text: String,
    /// Set if some bytes did not decode. The rest of the text can still be used.
    pub warning: Option<Refusal>,
}

impl TextFile {
    pub fn new(name: &str, decoded: &str) -> Result<Self, Refusal> {
        if decoded.starts_with(r"{\rtf") {
            return Err(refuse(name, "is rich text (RTF), not plain text").and(HOW_TO_SAVE));
        }
        if decoded.contains('\0') || decoded.starts_with("%PDF-") {
            let choose = "Choose plain text, such as a .txt file saved as UTF-8.";
            return Err(refuse(name, "is not a text file").and(choose));
        }
        let text = text::unix_line_breaks(decoded);
        text::within_limit(&text)
            .map_err(|cause| refuse(name, "is too long").and(&cause.to_string()))?;
        let warning = text.contains(char::REPLACEMENT_CHARACTER).then(|| {
            refuse(name, "is not UTF-8, or has lost some characters: they show as �")
                .and(HOW_TO_SAVE)
        });
        Ok(Self { text, warning })
    }
}

/// Refuses a file that cannot be within the limit, before it is read.
pub fn check_size(name: &str, bytes: u64) -> Result<(), Refusal> {
    if bytes > BYTE_LIMIT {
        let size = format!("is too large at {} MB", bytes.div_ceil(1_000_000));
        return Err(refuse(name, &size).and("The limit is 1,000,000 characters."));
    }
    Ok(())
}

pub fn refuse(name: &str, cause: &str) -> Refusal {
    Refusal::new(format!("The file {} {cause}.", quoted(name)))
}
