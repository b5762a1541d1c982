//! Opens uploads, and the zips within them, as one list of entries. Only what is needed is read.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::Upload;
use super::entry::{Content, Entry, Flaw};
use super::java_file::source;
use super::limits::{Amount, DOWNLOAD, JAVA_BYTES, NESTED_ZIPS, PATH_CHARACTERS, STUDENT_ZIP};
use super::names::{self, Kind};
use super::platform::Label;
use crate::logic::text::split_after;

pub fn entries(uploads: Vec<Upload>) -> Result<Vec<Entry>, Flaw> {
    let mut unpacker = Unpacker::default();
    match uploads.as_slice() {
        [only] if Kind::of(&only.path) == Kind::Zip => {
            unpacker.add_zip(&only.path, &only.bytes, 1, DOWNLOAD)?;
        }
        _ => {
            unpacker.used.files = uploads.len();
            for upload in uploads {
                unpacker.add(&upload.path, &mut upload.bytes.as_slice(), 0)?;
                unpacker.check(Amount::default(), DOWNLOAD)?;
            }
        }
    }
    Ok(unpacker.entries)
}

#[derive(Default)]
struct Unpacker {
    entries: Vec<Entry>,
    used: Amount,
}

impl Unpacker {
    /// Adds a file that lies within `depth` zips. An error is a flaw of the zip that holds it.
    fn add(&mut self, path: &str, file: &mut dyn Read, depth: usize) -> Result<(), Flaw> {
        let (path, _) = split_after(path, PATH_CHARACTERS);
        let is_folder = path.ends_with(['/', '\\']) || parts(path).any(names::is_hidden);
        let content = match Kind::of(path) {
            _ if is_folder => Content::Folder,
            Kind::Java => self.read(file, JAVA_BYTES)?.map_or(Content::Flawed(Flaw::TooLong), java),
            Kind::Zip if depth == NESTED_ZIPS => Content::Flawed(Flaw::TooDeep),
            Kind::Zip => match self.read(file, STUDENT_ZIP.bytes)? {
                Some(bytes) => self.add_student_zip(path, &bytes, depth + 1),
                None => Content::Flawed(Flaw::TooLarge { limit: STUDENT_ZIP.bytes }),
            },
            Kind::OtherArchive => Content::Flawed(Flaw::NotZip),
            Kind::Other
                if parts(path)
                    .last()
                    .and_then(Label::read)
                    .is_some_and(|label| label.is_receipt()) =>
            {
                let bytes = self.read(file, JAVA_BYTES)?.unwrap_or_default();
                Content::Receipt(source(&bytes).unwrap_or_default())
            }
            Kind::Other => Content::Other,
        };
        // A hidden file still shows that its folder exists, and that may be all a student left.
        let path = parts(path).take_while(|part| !names::is_hidden(part)).map(str::to_owned);
        self.entries.push(Entry { path: path.collect(), content });
        Ok(())
    }

    /// Adds all of the zip's files or none, and returns what the zip itself counts as.
    fn add_student_zip(&mut self, path: &str, bytes: &[u8], depth: usize) -> Content {
        let before = self.entries.len();
        match self.add_zip(path, bytes, depth, STUDENT_ZIP) {
            Ok(()) => Content::Folder,
            Err(flaw) => {
                self.entries.truncate(before);
                Content::Flawed(flaw)
            }
        }
    }

    fn add_zip(
        &mut self,
        path: &str,
        bytes: &[u8],
        depth: usize,
        limit: Amount,
    ) -> Result<(), Flaw> {
        let mut archive = ZipArchive::new(Cursor::new(bytes))?;
        if archive.len() > limit.files {
            return Err(Flaw::TooManyFiles { limit: limit.files });
        }
        let start = self.used;
        self.used.files += archive.len();
        for index in 0..archive.len() {
            let mut file = archive.by_index(index)?;
            // macOS writes names in UTF-8 without marking them so.
            let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
            self.add(&format!("{path}/{name}"), &mut file, depth)?;
            self.check(start, limit)?;
        }
        Ok(())
    }

    /// The file's bytes, unless there are more than `limit`.
    fn read(&mut self, file: &mut dyn Read, limit: usize) -> Result<Option<Vec<u8>>, Flaw> {
        let mut bytes = Vec::new();
        let outcome = file.take(limit as u64 + 1).read_to_end(&mut bytes);
        self.used.bytes += bytes.len();
        outcome.map_err(|_| Flaw::Damaged)?;
        Ok((bytes.len() <= limit).then_some(bytes))
    }

    /// Holds what has been used since `start` against a limit.
    fn check(&self, start: Amount, limit: Amount) -> Result<(), Flaw> {
        if self.used.files - start.files > limit.files {
            return Err(Flaw::TooManyFiles { limit: limit.files });
        }
        if self.used.bytes - start.bytes > limit.bytes {
            return Err(Flaw::TooLarge { limit: limit.bytes });
        }
        Ok(())
    }
}

/// Some Windows tools write backslashes into zips.
fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."))
}

fn java(bytes: Vec<u8>) -> Content {
    source(&bytes).map_or_else(Content::Flawed, Content::Java)
}

impl From<ZipError> for Flaw {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Self::Encrypted,
            ZipError::CompressionMethodNotSupported(_) => Self::UnknownCompression,
            _ => Self::Damaged,
        }
    }
}
