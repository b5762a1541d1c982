//! Reads what a teacher downloaded or collected as one submission for each student.

mod entry;
mod java_file;
mod layout;
mod limits;
mod names;
mod platform;
mod submission;
mod unpack;

use serde::{Deserialize, Serialize};

pub use java_file::JavaFile;
pub use submission::Submission;

use super::named;
use crate::logic::Refusal;
use limits::{DOWNLOAD, MEGABYTE, STUDENTS, in_thousands};

const WHAT_TO_CHOOSE: &str = "Choose the zip from your course's platform, a folder of submissions, or the students' .java files.";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Upload {
    /// The file's name, or its path within a chosen folder.
    pub path: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// The submissions in order of name. A fault in one student's files is a remark on that one.
pub fn read_download(uploads: Vec<Upload>) -> Result<Vec<Submission>, Refusal> {
    let subject = match uploads.as_slice() {
        [only] => format!("The file {}", named(&only.path)),
        _ => "What you chose".to_owned(),
    };
    let refuse = |cause: &str| Refusal::new(format!("{subject} {cause}."));

    let entries = unpack::entries(uploads).map_err(|flaw| refuse(&flaw.to_string()))?;
    if let Some(refusal) = entry::lone_flaw(&entries) {
        return Err(Refusal::new(refusal));
    }
    let bundles = layout::bundles(&entries);
    if bundles.is_empty() {
        return Err(refuse("holds no submissions").and(WHAT_TO_CHOOSE));
    }
    check_class_size(bundles.len())?;
    let mut submissions: Vec<Submission> = bundles.into_iter().map(Submission::from).collect();
    submissions.sort_by_key(|submission| submission.student.name.to_lowercase());
    Ok(submissions)
}

pub fn check_class_size(students: usize) -> Result<(), Refusal> {
    if students > STUDENTS {
        let (found, limit) = (in_thousands(students), in_thousands(STUDENTS));
        return Err(Refusal::new(format!(
            "That makes {found} students, over the limit of {limit}."
        )));
    }
    Ok(())
}

/// Refuses this many uploads, of this many bytes in all, before they are read into memory.
pub fn check_download_size(files: usize, bytes: u64) -> Result<(), Refusal> {
    let excess = if files > DOWNLOAD.files {
        format!("{} files, over the limit of {}", in_thousands(files), in_thousands(DOWNLOAD.files))
    } else if bytes > DOWNLOAD.bytes as u64 {
        let (size, limit) = (bytes.div_ceil(MEGABYTE as u64), DOWNLOAD.bytes / MEGABYTE);
        format!("{size} MB, over the limit of {limit} MB")
    } else {
        return Ok(());
    };
    Err(Refusal::new(format!("What you chose is {excess}.")))
}
