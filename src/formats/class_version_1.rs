//! Opens a class of version 1, which was two drafts in a tab: the submissions, and the changes.

use std::rc::Rc;

use itertools::izip;

use super::names::Named;
use super::query::Query;
use crate::check::Exercise;
use crate::class::{Class, Rounding, Scale, Submission};

pub const SUBMISSIONS: &str = "class";
pub const CHANGES: &str = "class-changes";

/// Gives the class the marks and comments that were stored for its submissions.
pub fn restore(class: &mut Class, changes: &str) {
    let query = Query::parse(changes).unwrap_or_default();
    let keys: Vec<_> = class.rows.iter().map(|row| (row.id, keys(&row.submission))).collect();
    let mut has_restored = false;
    for (key, mark, out_of, comment) in
        izip!(query.all("row"), query.all("mark"), query.all("of"), query.all("comment"))
    {
        if let Some((id, _)) = keys.iter().find(|(_, keys)| keys.iter().any(|other| other == key)) {
            has_restored = true;
            class.change(*id, |change| {
                let out_of = out_of.parse().unwrap_or_default();
                change.give(
                    mark.to_owned(),
                    Scale { out_of, is_set: true, rounding: Rounding::default() },
                );
                comment.clone_into(&mut change.comment);
            });
        }
    }
    if has_restored || query.get("row").is_none() {
        query.get("out-of").unwrap_or_default().clone_into(&mut class.settings.out_of);
    }
    // Version 1 had the files that could not be read among its remarks.
    for row in &mut class.rows {
        let Submission { remarks, unread, .. } = Rc::make_mut(&mut row.submission);
        unread.extend(remarks.extract_if(.., |remark| remark.starts_with("The file “")));
    }
}

/// A change was kept under a digest of the work. Without Java, the exercise went into that too.
fn keys(Submission { student, files, unread, remarks, .. }: &Submission) -> Vec<String> {
    let exercises = Exercise::all().map(Named::name).filter(|_| files.is_empty());
    let id = student.id.as_ref().map_or("", |id| &id.number);
    let key = |exercise: &str| {
        let texts =
            files.iter().map(|file| &file.text).chain(remarks).chain(unread).map(String::as_str);
        let bytes = texts.chain([exercise]).flat_map(str::bytes);
        let digest =
            bytes.fold(0, |digest: u32, byte| digest.wrapping_mul(31).wrapping_add(byte.into()));
        format!("{digest:x} {id} {}", student.name)
    };
    exercises.chain([""]).map(key).collect()
}
