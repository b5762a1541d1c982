//! Picks the Java out of what a student handed in, and says what was left out.

use std::collections::HashMap;

use itertools::Itertools;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::layout::{Bundle, Item};
use super::names;
use crate::class::{Student, listed, named};

/// How many files a remark names before it counts the rest.
const FILES_NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JavaFile {
    /// Within the submission, without the platform's prefix. A zip counts as a folder.
    pub path: String,
    /// With LF line breaks.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub student: Student,
    /// Only Canvas says so.
    pub is_late: bool,
    pub files: Vec<JavaFile>,
    /// Sentences on what was left out. Where there are no files, they say why.
    pub remarks: Vec<String>,
}

impl From<Bundle<'_>> for Submission {
    fn from(Bundle { student, items }: Bundle) -> Self {
        let (items, mut remarks) = latest(items);
        let is_late =
            items.iter().filter_map(|item| item.label.as_ref()).any(|label| label.is_late);
        let handed_in: Vec<(String, &Entry)> = items.iter().flat_map(files_in).collect();
        let files = java_files(&handed_in);
        let complaints = handed_in.iter().filter_map(|(path, entry)| entry.complaint(path));
        let complaints: Vec<String> = complaints.collect();
        if files.is_empty() && complaints.is_empty() {
            remarks.push(why_no_java(&handed_in));
        }
        remarks.extend(complaints);
        Self { student, is_late, files, remarks }
    }
}

/// Keeps the last of Canvas's uploads under each name, with a remark for each earlier one.
fn latest(items: Vec<Item>) -> (Vec<Item>, Vec<String>) {
    let upload = |item: &Item| {
        let label = item.label.as_ref()?;
        Some((label.file.clone(), label.attachment?))
    };
    let mut newest: HashMap<String, u64> = HashMap::new();
    for (file, attachment) in items.iter().filter_map(upload) {
        let highest = newest.entry(file).or_default();
        *highest = attachment.max(*highest);
    }
    let (kept, earlier): (Vec<Item>, Vec<Item>) = items.into_iter().partition(|item| {
        upload(item).is_none_or(|(file, attachment)| newest.get(&file) == Some(&attachment))
    });
    let remarks = earlier.iter().filter_map(upload).map(|(file, _)| {
        format!("An earlier version of {} was set aside for the latest.", named(&file))
    });
    (kept, remarks.collect())
}

/// Each file with its path within the submission.
fn files_in<'a>(item: &Item<'a>) -> impl Iterator<Item = (String, &'a Entry)> {
    let own_name = item.label.as_ref().map(|label| &label.file).filter(|file| !file.is_empty());
    item.entries.iter().filter(|entry| entry.is_file()).map(move |&entry| {
        (own_name.into_iter().chain(entry.path.iter().skip(item.depth)).join("/"), entry)
    })
}

fn java_files(handed_in: &[(String, &Entry)]) -> Vec<JavaFile> {
    let (by_products, sources): (Vec<_>, Vec<_>) = handed_in
        .iter()
        .filter(|(path, _)| !names::is_descriptor(file_name(path)))
        .filter_map(|(path, entry)| Some((path.as_str(), entry.java()?)))
        .partition(|(path, _)| names::is_by_product(path));
    // A student whose only Java is in `bin` has still handed it in.
    let chosen = if sources.is_empty() { by_products } else { sources };
    let file = |(path, text): (&str, &str)| JavaFile { path: path.into(), text: text.into() };
    chosen.into_iter().unique().map(file).collect()
}

fn why_no_java(handed_in: &[(String, &Entry)]) -> String {
    let others: Vec<&str> = handed_in.iter().map(|(path, _)| file_name(path)).collect();
    if others.is_empty() {
        "No Java was handed in: the submission is empty, or has only hidden files.".to_owned()
    } else {
        format!("No Java source was handed in, only {}.", listed(&others, FILES_NAMED))
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
