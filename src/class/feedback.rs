//! The zip with a text file of feedback for each student.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use serde::{Deserialize, Serialize};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::repair::differences;
use super::{Class, Id, Mark, Platform, Row, Submission};
use crate::logic::Refusal;
use crate::logic::text::{is_invisible, split_after};

/// At four bytes a character, these and the rest of a file's name fit in 255 bytes.
const NAME_CHARACTERS: usize = 36;
const ID_CHARACTERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    /// The file's name, without `.txt`.
    pub stem: String,
    pub text: String,
}

impl Class {
    pub fn feedback(&self) -> Result<Vec<Feedback>, Refusal> {
        let marks = self.marks()?;
        let feedback = |(row, mark): (&Row, &Mark)| Feedback {
            stem: stem(&row.submission),
            text: text(row, mark, marks.scale.out_of),
        };
        Ok(self.marked_rows().iter().zip(&marks.rows).map(feedback).collect())
    }
}

/// The mark is its only figure: the tester's points would be on another scale.
fn text(row: &Row, Mark { name, mark, comment, .. }: &Mark, out_of: f64) -> String {
    let mark = mark.map_or("not yet given".to_owned(), |mark| format!("{mark} of {out_of}"));
    let by_hand = if row.change.mark.trim().is_empty() { "" } else { ", set by the teacher" };
    let mut text = format!("{name}\nMark: {mark}{by_hand}\n");
    if !comment.is_empty() {
        text += &format!("Comment: {comment}\n");
    }
    if let Some(marked) = &row.marked {
        text.extend(marked.remarks.iter().map(|remark| format!("{remark}\n")));
        text += &format!("\n{}", marked.report.without_points());
    }
    if let Some(repair) = &row.change.repair {
        let changed = differences(&row.submission.files, repair);
        text += &format!("\nYour teacher tried a repair on a copy of your program:\n{changed}");
        text.extend(
            row.repaired.iter().map(|repaired| {
                format!("\nWith that repair: {}", repaired.report.without_points())
            }),
        );
    }
    text
}

pub fn feedback_zip(files: &[Feedback]) -> Result<Vec<u8>, Refusal> {
    write(files).map_err(|_| Refusal::new("The feedback could not be written as a zip."))
}

fn write(files: &[Feedback]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut taken = HashSet::new();
    for Feedback { stem, text } in files {
        let (mut name, mut copy) = (format!("{stem}.txt"), 1);
        // Windows and macOS take names that differ only in case for the same.
        while !taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem} ({copy}).txt");
        }
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The ending keeps a student called Con from having a name that Windows reserves.
fn stem(Submission { student, upload, .. }: &Submission) -> String {
    let name = safe(&student.name);
    let attachment = upload.as_ref().map(|upload| format!("_{}", safe(upload))).unwrap_or_default();
    match &student.id {
        // Moodle hands a file so named to whoever has the id that follows the first underscore.
        Some(Id { platform: Platform::Moodle, number }) => {
            let id = if number.is_empty() { String::new() } else { format!("_{}", safe(number)) };
            format!("{}{id}_assignsubmission_file_feedback", name.replace('_', " "))
        }
        // Canvas takes the first two numbers between underscores for the user and the attachment.
        Some(Id { platform: Platform::Canvas, number }) => {
            let name =
                if super::is_number(&name) { "student".to_owned() } else { name.replace('_', "") };
            format!("{name}_{}{attachment}_feedback", safe(number))
        }
        Some(Id { platform: Platform::AnonymousCanvas, .. }) => {
            format!("{name}{attachment}_feedback")
        }
        _ if student.distinction().is_empty() || student.folder.ends_with(".zip") => {
            format!("{name}_feedback")
        }
        _ => format!(
            "{name}_{}_feedback",
            split_after(&safe(student.distinction()), ID_CHARACTERS).0
        ),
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
