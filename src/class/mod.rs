//! A class's files: the download that comes in, and the marks, feedback and gradebook that go out.

mod download;
mod feedback;
mod gradebook;
pub(crate) mod mark_book;
mod marked;
mod marks;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use download::{JavaFile, Submission, Upload, check_download_size, read_download};
pub use feedback::feedback_zip;
pub use gradebook::{Filled, Gradebook};
pub use marked::Marked;
pub use marks::{Mark, Marks, marks_csv};

use crate::logic::text::shortened;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// Two students may have the same.
    pub name: String,
    pub id: Option<Id>,
}

/// A platform's number for a student. It means nothing on the other platform.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Id {
    pub platform: Platform,
    pub number: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Platform {
    Canvas,
    Moodle,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A name in quotation marks. Platforms make long ones, so it keeps more than `text::quoted`.
fn named(name: &str) -> String {
    format!("“{}”", shortened(name, 120))
}

/// “One”, “Two” and “Three”. Names past the limit are counted: “One”, “Two” and 5 more.
fn listed(names: &[&str], limit: usize) -> String {
    let mut items: Vec<String> = names.iter().take(limit).map(|name| named(name)).collect();
    if names.len() > limit {
        items.push(format!("{} more", names.len() - limit));
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
