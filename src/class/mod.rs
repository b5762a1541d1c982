//! A class's files: the download that comes in, and the marks, feedback and gradebook that go out.

mod book;
mod change;
mod detect;
mod download;
mod feedback;
mod gradebook;
mod marked;
mod marks;
mod merge;
mod namesakes;
mod regroup;
mod repair;
mod row;
mod scale;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use book::{Class, Settings, Trial};
pub use change::{Change, Look};
pub use detect::{Choice, OtherNumbers, Voters, Votes};
pub use download::{
    JavaFile, Submission, Upload, check_class_size, check_download_size, read_download,
};
pub use feedback::{Feedback, feedback_zip};
pub use gradebook::{Filled, Gradebook};
pub use marked::Marked;
pub use marks::{CsvStyle, Mark, Marks, marks_csv};
pub use merge::Arrival;
pub use row::{Row, RowId, Standing};
pub use scale::{Rounding, Scale};

use crate::logic::text::{self, shortened};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Student {
    /// Two students may have the same.
    pub name: String,
    pub id: Option<Id>,
    /// Without an id, the folder that the work lay in, such as a section's, tells namesakes apart.
    pub folder: String,
}

/// A platform's number for a student or a group. It means nothing on another platform.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Id {
    pub platform: Platform,
    pub number: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Platform {
    Canvas,
    AnonymousCanvas,
    Moodle,
    Blackboard,
    Brightspace,
}

impl Student {
    /// What tells this student from another of the same name.
    pub fn distinction(&self) -> &str {
        self.id.as_ref().map_or(&self.folder, |id| &id.number)
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A name in quotation marks. Platforms make long ones, so it keeps more than `text::quoted`.
fn named(name: &str) -> String {
    format!("“{}”", shortened(name, 120))
}

/// “One”, “Two” and “Three”. Names past the limit are counted: “One”, “Two” and 5 more.
pub fn listed(names: &[&str], limit: usize) -> String {
    let mut items: Vec<String> = names.iter().take(limit).map(|name| named(name)).collect();
    if names.len() > limit {
        items.push(format!("{} more", names.len() - limit));
    }
    text::listed(&items)
}
