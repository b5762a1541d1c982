//! One file or folder of a download. A zip that could be opened counts as a folder.

use std::fmt;

use super::java_file::has_main;
use super::limits::{JAVA_CHARACTERS, MEGABYTE, NESTED_ZIPS, in_thousands};
use crate::class::named;

pub struct Entry {
    /// The names of the folders that lead to it, and then its own.
    pub path: Vec<String>,
    pub content: Content,
}

pub enum Content {
    Folder,
    Java(String),
    /// Blackboard's note of an attempt.
    Receipt(String),
    /// A file of another kind, which is not read.
    Other,
    Flawed(Flaw),
}

/// Why a Java file or an archive cannot be used. It reads on from "The file “name”".
pub enum Flaw {
    Damaged,
    Encrypted,
    UnknownCompression,
    NotZip,
    TooDeep,
    TooManyFiles { limit: usize },
    TooLarge { limit: usize },
    TooLong,
    NotText,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn java(&self) -> Option<&str> {
        match &self.content {
            Content::Java(text) => Some(text),
            _ => None,
        }
    }

    pub fn has_main(&self) -> bool {
        self.java().is_some_and(has_main)
    }

    pub fn is_file(&self) -> bool {
        !matches!(self.content, Content::Folder)
    }

    /// Whether this is a file with exactly `depth` folders above it.
    pub fn is_file_at(&self, depth: usize) -> bool {
        self.is_file() && self.path.len() == depth + 1
    }

    /// The sentence that says why the file cannot be used, if it cannot.
    pub fn complaint(&self, name: &str) -> Option<String> {
        match &self.content {
            Content::Flawed(flaw) => Some(flaw.of(name)),
            _ => None,
        }
    }
}

/// If all there is is one file that cannot be used, the flaw is the download's, not a student's.
pub fn lone_flaw(entries: &[Entry]) -> Option<String> {
    let mut files = entries.iter().filter(|entry| entry.is_file());
    let only = files.next().filter(|_| files.next().is_none())?;
    only.complaint(only.name())
}

impl Flaw {
    pub fn of(&self, file: &str) -> String {
        format!("The file {} {self}.", named(file))
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Damaged => f.write_str("is damaged, or is not a zip"),
            Self::Encrypted => f.write_str("is encrypted: unpack it with its password first"),
            Self::UnknownCompression => {
                f.write_str("is compressed in a way that this page cannot read: unpack it first")
            }
            Self::NotZip => f.write_str("is an archive, but not a zip: unpack it first"),
            Self::TooDeep => write!(f, "is over the limit of {NESTED_ZIPS} zips, one in another"),
            Self::TooManyFiles { limit } => {
                write!(f, "is over the limit of {} files", in_thousands(limit))
            }
            Self::TooLarge { limit } => {
                write!(f, "is over the limit of {} MB unpacked", limit / MEGABYTE)
            }
            Self::TooLong => {
                write!(f, "is over the limit of {} characters", in_thousands(JAVA_CHARACTERS))
            }
            Self::NotText => f.write_str("is not plain text in UTF-8"),
        }
    }
}
