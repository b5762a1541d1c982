//! What the page that marks a class asks of the worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::class::{self, CsvStyle, Feedback, Filled, Gradebook, Marks, RowId, Submission, Upload};

/// A refusal crosses to the page as its text.
pub type Refused<T> = Result<T, String>;

#[derive(Serialize, Deserialize)]
pub struct Unpack(pub Vec<Upload>);

impl Unpack {
    pub fn work(self) -> Refused<Vec<Submission>> {
        let submissions = class::read_download(self.0).map_err(|refusal| refusal.to_string())?;
        match submissions.as_slice() {
            // One stray file is a slip, unless a platform has named it for a student.
            [only] if only.files.is_empty() && only.student.id.is_none() => {
                Err([only.unread.join(" "), only.remarks.join(" ")].concat())
            }
            _ => Ok(submissions),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FillGradebook {
    pub bytes: Rc<ByteBuf>,
    /// Without one, only a gradebook that has a single column for marks is filled.
    pub column: Option<usize>,
    pub marks: Rc<Marks>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The index and the heading of each column that takes marks.
    pub columns: Vec<(usize, String)>,
    /// The gradebook's names for the class's rows.
    pub names: Vec<(RowId, String)>,
    pub filled: Option<Filled>,
}

impl FillGradebook {
    pub fn work(&self) -> Refused<Preview> {
        let gradebook = Gradebook::read(&self.bytes).map_err(|refusal| refusal.to_string())?;
        let columns = gradebook.columns();
        let column = if let [(only, _)] = columns[..] { Some(only) } else { self.column };
        let filled = column.and_then(|column| gradebook.fill(column, &self.marks));
        Ok(Preview { columns, names: gradebook.names(&self.marks), filled })
    }
}

#[derive(Serialize, Deserialize)]
pub enum Export {
    Table(Marks, CsvStyle),
    Feedback(Vec<Feedback>),
}

impl Export {
    pub fn work(&self) -> Refused<ByteBuf> {
        let file = match self {
            Self::Table(marks, style) => class::marks_csv(marks, *style),
            Self::Feedback(files) => class::feedback_zip(files),
        };
        file.map(ByteBuf::from).map_err(|refusal| refusal.to_string())
    }
}
