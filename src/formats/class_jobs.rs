//! What the page that marks a class asks of the worker.

use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::job::Job;
use super::names::Named;
use super::test_report::ShownReport;
use crate::check::Exercise;
use crate::marking::class::{self, Gradebook, Marks, Submission, Upload};
use crate::marking::test_submission;

/// How many submissions decide which exercise a class has done.
const SAMPLE: usize = 7;

/// A refusal crosses to the page as its text.
type Refused<T> = Result<T, String>;

#[derive(Serialize, Deserialize)]
pub struct Unpack(pub Vec<Upload>);

impl Job for Unpack {
    const NAME: &str = "unpack";
    type Answer = Refused<Vec<Submission>>;
}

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
    /// As an address names it. Without one, the exercise is detected.
    pub exercise: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub report: Rc<ShownReport>,
    /// The files that were tested, as indexes into the submission's.
    pub files: Vec<usize>,
    /// What the teacher should know of how the submission was read.
    pub remarks: Vec<String>,
}

impl Job for MarkOne {
    const NAME: &str = "mark";
    type Answer = Marked;
}

impl Marked {
    pub fn unclear(headline: &str, explanation: String) -> Self {
        Self {
            report: Rc::new(ShownReport::unclear(headline, explanation)),
            files: Vec::new(),
            remarks: Vec::new(),
        }
    }
}

impl MarkOne {
    pub fn work(&self) -> Marked {
        let Submission { files, remarks, .. } = &*self.submission;
        if files.is_empty() {
            return Marked::unclear("No Java to test", remarks.join(" "));
        }
        let texts = files.iter().map(|file| file.text.as_str()).collect_vec();
        let tested = test_submission(&texts, Exercise::named(self.exercise.as_deref()));
        let chosen = tested.files.iter().map(|&index| &files[index]).collect_vec();
        let which = chosen.first().filter(|_| tested.programs > 1);
        let which =
            which.map(|main| format!("Of {} programs, {} was tested.", tested.programs, main.path));
        let remarks = remarks.iter().cloned().chain(which).collect();
        Marked {
            report: Rc::new(ShownReport::of(&tested.report, &chosen)),
            files: tested.files,
            remarks,
        }
    }

    /// The submissions from which to tell the exercise, spread over the class.
    pub fn sample(all: &[Rc<Submission>]) -> impl Iterator<Item = &Rc<Submission>> {
        let with_java = || all.iter().filter(|it| !it.files.is_empty());
        with_java().step_by((with_java().count() / SAMPLE).max(1)).take(SAMPLE)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadGradebook(pub ByteBuf);

/// The columns that could take the marks, and the one that is sure to be meant.
pub type Columns = (Vec<(usize, String)>, Option<usize>);

impl Job for ReadGradebook {
    const NAME: &str = "gradebook";
    type Answer = Refused<Columns>;
}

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

impl Job for Export {
    const NAME: &str = "export";
    type Answer = Refused<Exported>;
}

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
