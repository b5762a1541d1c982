//! The zip with a text file of feedback for each student.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Id, Marks, Platform, Student};
use crate::logic::Refusal;
use crate::logic::text::{is_invisible, split_after};

/// At four bytes a character, this and the rest of a file's name fit in 255 bytes.
const NAME_CHARACTERS: usize = 48;

pub fn feedback_zip(marks: &Marks) -> Result<Vec<u8>, Refusal> {
    write(marks).map_err(|_| Refusal::new("The feedback could not be written as a zip."))
}

fn write(marks: &Marks) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut taken = HashSet::new();
    for row in &marks.rows {
        let stem = stem(&row.student);
        let (mut name, mut copy) = (format!("{stem}.txt"), 1);
        // Windows and macOS take names that differ only in case for the same.
        while !taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem} ({copy}).txt");
        }
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(row.feedback.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The ending keeps a student called Con from having a name that Windows reserves.
fn stem(student: &Student) -> String {
    let name = safe(&student.name);
    match &student.id {
        // Moodle hands a file so named to the student whose id follows the first underscore.
        Some(Id { platform: Platform::Moodle, number }) => {
            format!("{}_{}_assignsubmission_file_feedback", name.replace('_', " "), safe(number))
        }
        Some(Id { platform: Platform::Canvas, number }) => {
            format!("{name}_{}_feedback", safe(number))
        }
        None => format!("{name}_feedback"),
    }
}

/// Without the characters that make a path, hide a file or are forbidden on Windows.
fn safe(name: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || is_invisible(c) || r#"/\:*?"<>|."#.contains(c);
    let words: Vec<&str> =
        name.split(|c| c == ' ' || is_unsafe(c)).filter(|word| !word.is_empty()).collect();
    let name = if words.is_empty() { "Student".to_owned() } else { words.join(" ") };
    split_after(&name, NAME_CHARACTERS).0.to_owned()
}
