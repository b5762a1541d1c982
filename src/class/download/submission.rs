//! Picks the Java out of what a student handed in, and says what was left out.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::JavaFile;
use super::entry::{Content, Entry};
use super::layout::{Bundle, Item};
use super::names;
use super::platform::name_in_receipt;
use crate::class::{Platform, Student, listed, named};

/// How many files a remark names before it counts the rest.
const FILES_NAMED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Submission {
    pub student: Student,
    /// Only Canvas says so.
    pub is_late: bool,
    /// The platform's number for the latest upload, which is higher for a later one.
    pub upload: Option<String>,
    /// The layout did not show whose these files are, and the teacher has yet to say.
    pub is_guessed: bool,
    /// The submissions that it comes apart into, if it may be several students'.
    pub parts: Vec<Submission>,
    pub files: Vec<JavaFile>,
    /// The platform's files, where the teacher has put others in their place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub superseded: Option<Vec<JavaFile>>,
    /// A sentence for each file that may hold Java, but could not be read.
    pub unread: Vec<String>,
    /// Sentences on what else was left out.
    pub remarks: Vec<String>,
}

impl From<Bundle<'_>> for Submission {
    fn from(bundle: Bundle) -> Self {
        let parts = bundle.parts().into_iter().map(Self::from).collect();
        let Bundle { mut student, items, is_guessed } = bundle;
        let labels = || items.iter().filter_map(|item| item.label.as_ref());
        let entries = items.iter().flat_map(|item| &item.entries);
        let receipts = entries.filter_map(|entry| match &entry.content {
            Content::Receipt(receipt) => name_in_receipt(receipt),
            _ => None,
        });
        receipts.take(1).for_each(|name| name.clone_into(&mut student.name));

        let (handed_in, mut remarks) = latest_files(&items);
        let files = java_files(&handed_in);
        let unread =
            handed_in.iter().filter_map(|(path, entry)| entry.complaint(path)).collect_vec();
        if files.is_empty() && unread.is_empty() {
            remarks.push(why_no_java(&handed_in));
        }
        Self {
            student,
            is_late: labels().any(|label| label.is_late),
            upload: labels().filter_map(|label| label.upload).max().map(|last| last.to_string()),
            is_guessed,
            parts,
            files,
            superseded: None,
            unread,
            remarks,
        }
    }
}

/// The files, and a remark for each that was handed in again. Canvas's download holds only the
/// current attempt, so all of its files count.
fn latest_files<'a>(items: &[Item<'a>]) -> (Vec<(String, &'a Entry)>, Vec<String>) {
    let attempt = |item: &Item| {
        let label = item.label.as_ref()?;
        let keeps_attempts =
            matches!(label.id.platform, Platform::Blackboard | Platform::Brightspace);
        label.upload.filter(|_| keeps_attempts)
    };
    let all = items.iter().flat_map(|item| files_in(item).map(|file| (file, attempt(item))));
    let all = all.collect_vec();
    let newest = all.iter().map(|((path, _), attempt)| (path.clone(), *attempt));
    let newest = newest.into_grouping_map().max();
    let (kept, earlier): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|((path, _), attempt)| newest.get(path) == Some(attempt));
    let remarks = earlier.iter().map(|((path, _), _)| {
        format!("An earlier version of {} was set aside for the latest.", named(path))
    });
    (kept.into_iter().map(|(file, _)| file).collect(), remarks.unique().collect())
}

/// Each file with its path within the submission.
fn files_in<'a>(item: &Item<'a>) -> impl Iterator<Item = (String, &'a Entry)> {
    let own_name = item.label.as_ref().map(|label| &label.file).filter(|file| !file.is_empty());
    let is_own = |entry: &&&Entry| entry.is_file() && !matches!(entry.content, Content::Receipt(_));
    item.entries.iter().filter(is_own).map(move |&entry| {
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
