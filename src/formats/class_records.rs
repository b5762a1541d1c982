//! A class as records in the browser's database. Each part of a row is a record of its own, so that
//! a keystroke writes little, and two tabs that change different rows lose nothing.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::class::{Change, Class, Marked, Row, RowId, Settings, Submission};

#[derive(Serialize, Deserialize)]
pub enum Record {
    Settings(Box<Settings>),
    Submission(RowId, Rc<Submission>),
    Change(RowId, Rc<Change>),
}

/// A row's tests. They only save time: where they do not open or fit, they are run again.
#[derive(Serialize, Deserialize)]
pub struct Tests {
    row: RowId,
    /// Of the files that were tested, and of the build of the page that tested them.
    fingerprint: String,
    marked: Option<Rc<Marked>>,
    repaired: Option<Rc<Marked>>,
}

/// What to put under each key, or `None` to delete it.
#[derive(Default)]
pub struct Writes {
    /// Whether the database is emptied first.
    pub replace_all: bool,
    pub records: Vec<(String, Option<Record>)>,
    pub tests: Vec<(String, Option<Tests>)>,
}

impl Writes {
    /// Whether they hold more than tests, which could be run again.
    pub fn hold_work(&self) -> bool {
        self.replace_all || !self.records.is_empty()
    }
}

/// What turns the records of the `old` class into those of the `new`. Without an old one, all.
pub fn writes(old: Option<&Class>, new: &Class, build: &str) -> Writes {
    let (mut records, mut tests) = (Vec::new(), Vec::new());
    if old.is_none_or(|old| old.settings != new.settings) && !new.rows.is_empty() {
        records.push(("settings".to_owned(), Some(Record::Settings(new.settings.clone().into()))));
    }
    let mut earlier: HashMap<RowId, &Row> =
        old.iter().flat_map(|old| &old.rows).map(|row| (row.id, row)).collect();
    for row @ Row { id, submission, change, .. } in &new.rows {
        let old = earlier.remove(id);
        if old.is_none_or(|old| !Rc::ptr_eq(&old.submission, submission)) {
            records.push((
                format!("submission {id}"),
                Some(Record::Submission(*id, Rc::clone(submission))),
            ));
        }
        if old.is_none_or(|old| !Rc::ptr_eq(&old.change, change)) {
            records.push((format!("change {id}"), Some(Record::Change(*id, Rc::clone(change)))));
        }
        if !row.has_tests_of(old.unwrap_or(&Row::default())) {
            let lasting =
                |test: &Option<Rc<Marked>>| test.clone().filter(|test| !test.was_cut_short);
            let (marked, repaired) = (lasting(&row.marked), lasting(&row.repaired));
            let fingerprint = fingerprint(row, build);
            tests.push((id.to_string(), Some(Tests { row: *id, fingerprint, marked, repaired })));
        }
    }
    for id in earlier.into_keys() {
        records.extend([(format!("submission {id}"), None), (format!("change {id}"), None)]);
        tests.push((id.to_string(), None));
    }
    Writes { replace_all: old.is_none(), records, tests }
}

pub fn assemble(records: Vec<Record>, tests: Vec<Tests>, build: &str) -> Class {
    let (mut class, mut rows, mut changes) = (Class::default(), BTreeMap::new(), Vec::new());
    for record in records {
        match record {
            Record::Settings(settings) => class.settings = *settings,
            Record::Submission(id, submission) => {
                _ = rows.insert(id, Row { id, submission, ..Row::default() })
            }
            Record::Change(id, change) => changes.push((id, change)),
        }
    }
    for (id, change) in changes {
        rows.entry(id).and_modify(|row| row.change = change);
    }
    for tests in tests {
        if let Some(row) =
            rows.get_mut(&tests.row).filter(|row| fingerprint(row, build) == tests.fingerprint)
        {
            (row.marked, row.repaired) = (tests.marked, tests.repaired);
        }
    }
    Class { rows: rows.into_values().collect(), ..class }
}

fn fingerprint(Row { submission, change, .. }: &Row, build: &str) -> String {
    let mut hasher = DefaultHasher::new();
    (build, &submission.files, &submission.unread, &submission.remarks, &change.repair)
        .hash(&mut hasher);
    hasher.finish().to_string()
}
