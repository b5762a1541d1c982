//! A class as one file, to open on another computer. The tests are run again there.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::class::{Change, Class, Row, Settings, Submission};

pub const NAME: &str = "class.json";

/// The variant's name says what the file is, and its version.
#[derive(Serialize, Deserialize)]
pub enum ClassFile {
    #[serde(rename = "locks-and-rockets class 2")]
    Version2 { settings: Settings, rows: Vec<(Rc<Submission>, Rc<Change>)> },
}

impl From<&Class> for ClassFile {
    fn from(Class { settings, rows }: &Class) -> Self {
        let rows = rows.iter().map(|row| (Rc::clone(&row.submission), Rc::clone(&row.change)));
        Self::Version2 { settings: settings.clone(), rows: rows.collect() }
    }
}

impl From<ClassFile> for Class {
    fn from(ClassFile::Version2 { settings, rows }: ClassFile) -> Self {
        let row = |(id, (submission, change))| Row { id, submission, change, ..Row::default() };
        Self { settings, rows: (0..).zip(rows).map(row).collect() }
    }
}
