//! What the page that marks a class asks of the worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::assignment::Assignment;
use crate::check::Exercise;
use crate::class::{self, Gradebook, Marked, Marks, Submission, Upload};

/// How many submissions decide which exercise a class has done.
const SAMPLE: usize = 7;

/// A refusal crosses to the page as its text.
pub type Refused<T> = Result<T, String>;

#[derive(Serialize, Deserialize)]
pub struct Unpack(pub Vec<Upload>);

impl Unpack {
    pub fn work(self) -> Refused<Vec<Submission>> {
        let submissions = class::read_download(self.0).map_err(|refusal| refusal.to_string())?;
        match submissions.as_slice() {
            // One stray file is a slip, and must not replace a class.
            [only] if only.files.is_empty() => Err(only.remarks.join(" ")),
            _ => Ok(submissions),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct MarkOne {
    pub submission: Rc<Submission>,
    /// Without one, the exercise is detected.
    pub exercise: Option<Exercise>,
}

impl MarkOne {
    pub fn work(&self) -> Marked {
        Marked::of(&self.submission, self.exercise.map(Assignment::handout).as_ref())
    }

    /// The submissions from which to tell the exercise, spread over the class.
    pub fn sample(all: &[Rc<Submission>]) -> impl Iterator<Item = &Rc<Submission>> {
        let with_java = || all.iter().filter(|submission| !submission.files.is_empty());
        with_java().step_by((with_java().count() / SAMPLE).max(1)).take(SAMPLE)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadGradebook(pub ByteBuf);

/// The columns that could take the marks, and the one that is sure to be meant.
pub type Columns = (Vec<(usize, String)>, Option<usize>);

impl ReadGradebook {
    pub fn work(&self) -> Refused<Columns> {
        let gradebook = Gradebook::read(&self.0).map_err(|refusal| refusal.to_string())?;
        Ok((gradebook.columns(), gradebook.likeliest_column()))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Format {
    Table,
    Feedback,
    Gradebook { bytes: ByteBuf, column: usize },
}

#[derive(Serialize, Deserialize)]
pub struct Export(pub Format, pub Marks);

/// A file, and what the teacher should know of it.
pub type Exported = (ByteBuf, Vec<String>);

impl Export {
    pub fn work(&self) -> Refused<Exported> {
        let Self(format, marks) = self;
        let exported = match format {
            Format::Table => class::marks_csv(marks).map(|bytes| (bytes, Vec::new())),
            Format::Feedback => class::feedback_zip(marks).map(|bytes| (bytes, Vec::new())),
            Format::Gradebook { bytes, column } => Gradebook::read(bytes).map(|gradebook| {
                let filled = gradebook.fill(*column, marks);
                let count = format!("Marks that go into the gradebook: {}.", filled.filled);
                (filled.bytes, [count].into_iter().chain(filled.sentences).collect())
            }),
        };
        exported
            .map(|(bytes, sentences)| (bytes.into(), sentences))
            .map_err(|refusal| refusal.to_string())
    }
}
