//! A file of Java source, as both the editor and a class's download read it.

use serde::{Deserialize, Serialize};

use super::entry::Flaw;
use super::limits::JAVA_CHARACTERS;
use crate::logic::Refusal;
use crate::logic::text::unix_line_breaks;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct JavaFile {
    /// Within the submission, without the platform's prefix. A zip counts as a folder.
    pub path: String,
    /// With LF line breaks.
    pub text: String,
}

impl JavaFile {
    pub fn read(path: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        let text = source(bytes).map_err(|flaw| Refusal::new(flaw.of(path)))?;
        Ok(Self { path: path.to_owned(), text })
    }

    pub fn has_main(&self) -> bool {
        has_main(&self.text)
    }
}

pub(super) fn has_main(source: &str) -> bool {
    source.contains("void main")
}

/// Like `javac`, this reads UTF-8. A stray byte in a comment or a string does no harm, and the
/// tester names one that stops the program from compiling.
pub(super) fn source(bytes: &[u8]) -> Result<String, Flaw> {
    let text = unix_line_breaks(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}'));
    if text.contains('\0') || text.starts_with(r"{\rtf") || text.starts_with("%PDF-") {
        Err(Flaw::NotText)
    } else if text.chars().count() > JAVA_CHARACTERS {
        Err(Flaw::TooLong)
    } else {
        Ok(text)
    }
}
