//! Reads the names that the platforms give to a student's files and folders.

use super::names::{names_the_work, stem};
use crate::class::{Id, Platform, is_number};

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub struct Label {
    pub name: String,
    pub id: Id,
    pub is_late: bool,
    /// The name as it was handed in. It is empty for a folder or a receipt that the platform made.
    pub file: String,
    /// Higher for a later upload: Canvas's number for the attachment, or else the time.
    pub upload: Option<u64>,
}

impl Label {
    pub fn read(name: &str) -> Option<Self> {
        let readers = [moodle, blackboard, brightspace, anonymous_canvas, canvas];
        readers.iter().find_map(|read| read(name))
    }

    fn new(platform: Platform, number: &str, name: &str, file: &str) -> Self {
        let id = Id { platform, number: number.to_owned() };
        Self { name: name.to_owned(), id, is_late: false, file: file.to_owned(), upload: None }
    }

    /// Blackboard writes one for each attempt.
    pub fn is_receipt(&self) -> bool {
        self.id.platform == Platform::Blackboard && self.file.is_empty()
    }
}

/// `<name>_<id>_assignsubmission_<kind>`, and then perhaps `_` and the file. The name and the id
/// may be a group's, and the default group has no id.
fn moodle(label: &str) -> Option<Label> {
    let (who, what) = label.split_once("_assignsubmission_")?;
    let numbered = who.rsplit_once('_').filter(|(_, number)| is_number(number));
    let (name, number) = numbered.unwrap_or((who.trim_end_matches('_'), ""));
    let file = what.split_once('_').map_or("", |(_, file)| file);
    Some(Label::new(Platform::Moodle, number, name, file))
}

/// `<assignment>_<user>_attempt_<date>`, and then `_` and the file, or `.txt` for the receipt.
/// Both the assignment and the user may hold underscores, so the two together are the id.
fn blackboard(label: &str) -> Option<Label> {
    let (who, what) = label.split_once("_attempt_")?;
    let (date, file) = what.split_once('_').unwrap_or((stem(what), ""));
    let time = date.split('-').all(is_number).then(|| date.replace('-', ""))?;
    let (_, user) = who.rsplit_once('_')?;
    Some(Label { upload: time.parse().ok(), ..Label::new(Platform::Blackboard, who, user, file) })
}

/// `<id>-<assignment> - <name> - <date>`, and then perhaps ` - ` and the file.
fn brightspace(label: &str) -> Option<Label> {
    let mut parts = label.splitn(4, " - ");
    let (number, assignment) = parts.next()?.split_once('-')?;
    let (name, date, file) = (parts.next()?, parts.next()?, parts.next().unwrap_or_default());
    (is_id(number) && is_id(assignment)).then(|| Label {
        upload: time(date),
        ..Label::new(Platform::Brightspace, number, name, file)
    })
}

/// `Dec 7, 2026 915 PM` as 202612072115.
fn time(date: &str) -> Option<u64> {
    let [month, day, year, clock, half] = date.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let month = MONTHS.iter().position(|name| month.starts_with(name))? + 1;
    let clock = clock.parse::<u16>().ok()? % 1200 + if half == "PM" { 1200 } else { 0 };
    format!("{year}{month:02}{:0>2}{clock:04}", day.trim_end_matches(',')).parse().ok()
}

/// `[LATE_]anon_<id>_<attachment>_<file>`, where the id has letters too.
fn anonymous_canvas(label: &str) -> Option<Label> {
    let on_time = label.strip_prefix("LATE_").unwrap_or(label);
    let (id, what) = on_time.strip_prefix("anon_")?.split_once('_')?;
    let attached = what.split_once('_').filter(|(attachment, _)| is_id(attachment));
    let (attachment, file) = attached.unwrap_or(("", what));
    Some(Label {
        is_late: on_time != label,
        upload: attachment.parse().ok(),
        ..Label::new(Platform::AnonymousCanvas, id, &format!("anon_{id}"), file)
    })
}

/// `<name>[_LATE]_<id>_<attachment>_<file>`. Typed text and links have no attachment.
fn canvas(label: &str) -> Option<Label> {
    let parts: Vec<&str> = label.split('_').collect();
    let (name, number, attachment, file) = (1..parts.len()).find_map(|at| {
        let (name, rest) = parts.split_at(at);
        match *rest {
            // A short number before two long ones is the end of a name, as in `team_2`.
            [a, b, c, _, ..] if a.len() < 3 && [b, c].iter().all(|n| n.len() >= 3 && is_id(n)) => {
                None
            }
            [id, file @ ("text.html" | "link.html")] if is_id(id) => {
                Some((name, id, "", file.to_owned()))
            }
            [id, attachment, _, ..] if is_id(id) && is_id(attachment) => {
                Some((name, id, attachment, rest[2..].join("_")))
            }
            _ => None,
        }
    })?;
    let (name, is_late) = match name {
        [name @ .., "LATE" | "late"] if !name.is_empty() => (name.join("_"), true),
        _ => (name.join("_"), false),
    };
    // A group may be called `lab_2`, but `lab_1_2_Main.java` is a student's own name for a file.
    let is_own_name = names_the_work(&name) && attachment.len() < 5;
    let name = if name.is_empty() { number } else { &name };
    (!is_own_name).then(|| Label {
        is_late,
        upload: attachment.parse().ok(),
        ..Label::new(Platform::Canvas, number, name, &file)
    })
}

/// The parts of a date may begin with a zero, but an id does not.
fn is_id(text: &str) -> bool {
    is_number(text) && !text.starts_with('0')
}

/// The name in a receipt's first line, `Name: Student One (sone)`.
pub fn name_in_receipt(receipt: &str) -> Option<&str> {
    let (_, who) = receipt.lines().next()?.split_once(':')?;
    Some(who.rsplit_once('(')?.0.trim()).filter(|name| !name.is_empty())
}
