//! Lets the teacher say whose files are whose, where the layout of a download did not.

use std::rc::Rc;

use super::{Class, JavaFile, Row, RowId, Student, Submission};

impl Class {
    pub fn has_guesses(&self) -> bool {
        self.rows.iter().any(|row| row.submission.is_guessed)
    }

    pub fn confirm_grouping(&mut self) {
        for row in self.rows.iter_mut().filter(|row| row.submission.is_guessed) {
            Rc::make_mut(&mut row.submission).is_guessed = false;
        }
    }

    /// Gives a file to the student with this label, or else to a new student of that name.
    pub fn move_file(&mut self, from: RowId, path: &str, label: &str) {
        let label = label.trim();
        let is_meant = |other: &String| other.to_lowercase() == label.to_lowercase();
        let to = self.labels().iter().position(is_meant).map(|index| self.rows[index].id);
        if label.is_empty() || to == Some(from) {
            return;
        }
        let Some(file) = self.take_file(from, path) else { return };
        match to.and_then(|to| self.row_mut(to)) {
            Some(row) => {
                let mut submission = Submission::clone(&row.submission);
                submission.receive(file);
                row.resubmit(Rc::new(submission));
            }
            None => {
                let student = Student { name: label.to_owned(), ..Student::default() };
                let submission = Submission {
                    student,
                    is_guessed: true,
                    files: vec![file],
                    ..Submission::default()
                };
                self.push(Row { submission: Rc::new(submission), ..Row::default() });
            }
        }
        let is_emptied = |row: &Row| row.submission.files.is_empty() && !row.change.has_work();
        self.rows.retain(|row| row.id != from || !is_emptied(row));
    }

    /// Makes a student of each folder and each loose file in a row.
    pub fn split(&mut self, id: RowId) {
        let Some(submission) = self.row_mut(id).map(|row| Rc::clone(&row.submission)) else {
            return;
        };
        for JavaFile { path, .. } in &submission.files {
            let owner =
                path.split_once('/').map_or(path.trim_end_matches(".java"), |(folder, _)| folder);
            // With the row's own name before it, two sections' namesakes stay apart.
            let is_taken = |row: &Row| {
                row.name() == owner && row.submission.student.folder != submission.student.name
            };
            let label = match self.rows.iter().any(is_taken) {
                true => format!("{owner} ({})", submission.student.name),
                false => owner.to_owned(),
            };
            self.move_file(id, path, &label);
            if let Some(row) = self.rows.iter_mut().find(|row| row.name() == label) {
                Rc::make_mut(&mut row.submission)
                    .student
                    .folder
                    .clone_from(&submission.student.name);
            }
        }
    }

    fn take_file(&mut self, from: RowId, path: &str) -> Option<JavaFile> {
        let row = self.row_mut(from)?;
        let mut submission = Submission::clone(&row.submission);
        let file =
            submission.files.remove(submission.files.iter().position(|file| file.path == path)?);
        row.resubmit(Rc::new(submission));
        Some(file)
    }
}

impl Submission {
    /// A file of the same name is a new version of it. What was said of missing Java no longer holds.
    fn receive(&mut self, file: JavaFile) {
        if self.files.is_empty() {
            self.remarks.clear();
            self.unread.clear();
        }
        self.files.retain(|other| other.path != file.path);
        self.files.push(file);
    }
}
