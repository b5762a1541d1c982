//! Lets the teacher say whose files are whose, where the layout of a download did not.

use std::rc::Rc;

use super::{Class, Row, RowId, Student, Submission};

impl Class {
    pub fn has_guesses(&self) -> bool {
        self.rows.iter().any(|row| row.submission.is_guessed)
    }

    pub fn confirm_grouping(&mut self) {
        for row in self.rows.iter_mut().filter(|row| row.submission.is_guessed) {
            Rc::make_mut(&mut row.submission).is_guessed = false;
        }
    }

    /// Opens the grouping again, for all work that no platform has named.
    pub fn question_grouping(&mut self) {
        for row in self.rows.iter_mut().filter(|row| row.submission.student.id.is_none()) {
            Rc::make_mut(&mut row.submission).is_guessed = true;
        }
    }

    /// Gives a file to the student with this label, or else to a new student of that name.
    pub fn move_file(&mut self, from: RowId, path: &str, label: &str) {
        let label = label.trim();
        let is_meant = |other: &String| other.to_lowercase() == label.to_lowercase();
        let known = self.labels().iter().position(is_meant).map(|index| self.rows[index].id);
        if !label.is_empty() && known != Some(from) {
            let to = known.unwrap_or_else(|| self.new_student(label));
            self.hand_over(from, path, to);
        }
    }

    /// Makes a student of each of a row's parts.
    pub fn split(&mut self, id: RowId) {
        let Some(row) = self.row_mut(id).filter(|row| !row.submission.parts.is_empty()) else {
            return;
        };
        let whole = Rc::clone(&row.submission);
        row.resubmit(Rc::new(Submission {
            student: whole.student.clone(),
            ..Submission::default()
        }));
        for part in &whole.parts {
            self.push(Row { submission: Rc::new(part.clone()), ..Row::default() });
        }
        self.drop_if_emptied(id);
        // Each of them has a vote.
        self.settings.choice = self.settings.choice.chosen().cloned().into();
    }

    pub fn remove(&mut self, id: RowId) {
        self.rows.retain(|row| row.id != id);
    }

    fn new_student(&mut self, name: &str) -> RowId {
        let student = Student { name: name.to_owned(), ..Student::default() };
        let submission = Rc::new(Submission { student, ..Submission::default() });
        self.push(Row { submission, ..Row::default() })
    }

    /// A row stays if a platform named it, or the teacher has typed in it.
    fn drop_if_emptied(&mut self, id: RowId) {
        let is_emptied = |Row { submission, change, .. }: &Row| {
            submission.files.is_empty() && submission.student.id.is_none() && !change.has_work()
        };
        self.rows.retain(|row| row.id != id || !is_emptied(row));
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
        (giver.parts, receiver.parts) = (Vec::new(), Vec::new());
        self.row_mut(to)?.resubmit(Rc::new(receiver));
        self.row_mut(from)?.resubmit(Rc::new(giver));
        self.drop_if_emptied(from);
        Some(())
    }
}
