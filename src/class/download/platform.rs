//! Reads the names that Canvas and Moodle give to a student's files and folders.

use super::names::{names_the_work, split_extension};
use crate::class::{Id, Platform, is_number};

pub struct Label {
    pub name: String,
    pub id: Id,
    pub is_late: bool,
    /// The name as it was handed in. It is empty for a folder that Moodle made.
    pub file: String,
    /// Canvas's number for the upload, which is higher for a later one.
    pub attachment: Option<u64>,
}

impl Label {
    pub fn read(name: &str) -> Option<Self> {
        moodle(name).or_else(|| canvas(name))
    }
}

/// `<name>_<id>_assignsubmission_<kind>`, and then perhaps `_` and the file.
fn moodle(label: &str) -> Option<Label> {
    let (who, what) = label.split_once("_assignsubmission_")?;
    let (name, number) = who.rsplit_once('_').filter(|(_, number)| is_number(number))?;
    Some(Label {
        name: name.to_owned(),
        id: Id { platform: Platform::Moodle, number: number.to_owned() },
        is_late: false,
        file: what.split_once('_').map_or("", |(_, file)| file).to_owned(),
        attachment: None,
    })
}

/// `<name>[_LATE]_<id>_<attachment>_<file>`. Typed text and links have no attachment.
fn canvas(label: &str) -> Option<Label> {
    let parts: Vec<&str> = label.split('_').collect();
    let (name, number, attachment, file) = (1..parts.len()).find_map(|at| {
        let (name, rest) = parts.split_at(at);
        match *rest {
            // A short number before two long ones is the end of the name.
            [a, b, c, _, ..] if a.len() < 3 && [b, c].iter().all(|n| n.len() >= 3 && is_id(n)) => {
                None
            }
            [id, file @ ("text.html" | "link.html")] if is_id(id) => {
                Some((name, id, None, file.to_owned()))
            }
            [id, attachment, _, ..] if is_id(id) && is_id(attachment) => {
                Some((name, id, attachment.parse().ok(), rest[2..].join("_")))
            }
            _ => None,
        }
    })?;
    let (name, is_late) = match name {
        [name @ .., "LATE" | "late"] if !name.is_empty() => (name.join("_"), true),
        _ => (name.join("_"), false),
    };
    (!names_the_work(&name)).then(|| Label {
        name: if name.is_empty() { number.to_owned() } else { name },
        id: Id { platform: Platform::Canvas, number: number.to_owned() },
        is_late,
        file: without_resubmission_number(&file),
        attachment,
    })
}

/// The parts of a date may begin with a zero, but an id does not.
fn is_id(text: &str) -> bool {
    is_number(text) && !text.starts_with('0')
}

/// Canvas renames a second `Main.java` to `Main-1.java`.
fn without_resubmission_number(file: &str) -> String {
    let (stem, extension) = split_extension(file);
    match stem.rsplit_once('-') {
        Some((original, number)) if is_id(number) && number.len() < 3 => {
            format!("{original}{extension}")
        }
        _ => file.to_owned(),
    }
}
