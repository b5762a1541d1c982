//! Lets the teacher say whose files are whose, where the layout of a download did not.

use std::collections::HashMap;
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
        let known = self.labels().iter().position(is_meant).map(|index| self.rows[index].id);
        if !label.is_empty() && known != Some(from) {
            let to = known.unwrap_or_else(|| self.new_student(label, ""));
            self.hand_over(from, path, to);
        }
    }

    /// Makes a student of each folder and each loose file in a row.
    pub fn split(&mut self, id: RowId) {
        let Some(whole) = self.row_mut(id).map(|row| Rc::clone(&row.submission)) else { return };
        let mut students: HashMap<&str, RowId> = HashMap::new();
        for JavaFile { path, .. } in &whole.files {
            let name =
                path.split_once('/').map_or(path.trim_end_matches(".java"), |(folder, _)| folder);
            let to = *students
                .entry(name)
                .or_insert_with(|| self.new_student(name, &whole.student.name));
            self.hand_over(id, path, to);
        }
    }

    fn new_student(&mut self, name: &str, folder: &str) -> RowId {
        let student = Student { name: name.to_owned(), id: None, folder: folder.to_owned() };
        let submission = Rc::new(Submission { student, ..Submission::default() });
        self.push(Row { submission, ..Row::default() })
    }

    /// The receiver is then open to regrouping too, so that a slip can be taken back.
    fn hand_over(&mut self, from: RowId, path: &str, to: RowId) -> Option<()> {
        let mut giver = Submission::clone(&self.row_mut(from)?.submission);
        let mut receiver = Submission::clone(&self.row_mut(to)?.submission);
        let mut file = giver.files.remove(giver.files.iter().position(|file| file.path == path)?);
        if receiver.files.iter().any(|other| other.path == path) {
            file.path = format!("{}/{path}", giver.student.name);
        }
        if receiver.files.is_empty() {
            // They said that there was no Java.
            receiver.remarks.clear();
        }
        receiver.files.push(file);
        receiver.is_guessed = true;
        if giver.files.is_empty() {
            receiver.unread.append(&mut giver.unread);
        }
        let is_gone = giver.files.is_empty() && giver.student.id.is_none();
        self.row_mut(to)?.resubmit(Rc::new(receiver));
        self.row_mut(from)?.resubmit(Rc::new(giver));
        self.rows.retain(|row| row.id != from || !is_gone || row.change.has_work());
        Some(())
    }
}
