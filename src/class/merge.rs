//! Adds late work and resubmissions to a class.

use std::rc::Rc;

use itertools::Itertools;

use super::{Class, Look, Row, Student, Submission};

/// What one student's work is to the class that it is added to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arrival {
    NewStudent,
    /// With the index of the student's row, as have those below.
    Resubmission(usize),
    Unchanged(usize),
    /// The class already has a later attempt.
    Outdated(usize),
}

impl Class {
    /// One for each of the `other` class's rows.
    pub fn arrivals(&self, other: &Self) -> Vec<Arrival> {
        let owners = other.rows.iter().map(|row| self.owner_of(&row.submission)).collect_vec();
        let claims = owners.iter().flatten().counts();
        let arrival = |(new, owner): (&Row, &Option<usize>)| {
            let Some(index) = owner.filter(|index| claims.get(index) == Some(&1)) else {
                return Arrival::NewStudent;
            };
            let (old, new) = (&self.rows[index].submission, &new.submission);
            if upload(new).is_some_and(|new| Some(new) < upload(old)) {
                Arrival::Outdated(index)
            } else if (&old.files, &old.unread, &old.remarks)
                == (&new.files, &new.unread, &new.remarks)
            {
                Arrival::Unchanged(index)
            } else {
                Arrival::Resubmission(index)
            }
        };
        other.rows.iter().zip(&owners).map(arrival).collect()
    }

    /// No mark or comment of this class is changed. Those of the `other` fill its gaps.
    pub fn add(&mut self, other: &Self) {
        for (arrival, new) in self.arrivals(other).into_iter().zip(&other.rows) {
            match arrival {
                Arrival::NewStudent => self.enrol(new.clone()),
                Arrival::Outdated(_) => {}
                Arrival::Unchanged(index) | Arrival::Resubmission(index) => {
                    let row = &mut self.rows[index];
                    let submission = Rc::new(Submission {
                        student: row.submission.student.clone(),
                        is_guessed: row.submission.is_guessed,
                        ..Submission::clone(&new.submission)
                    });
                    match arrival {
                        Arrival::Resubmission(_) => row.resubmit(submission),
                        _ => row.submission = submission,
                    }
                    if !row.change.has_work()
                        && (new.change.has_work() || new.change.look != Look::NotYet)
                    {
                        (row.change, row.repaired) = (Rc::clone(&new.change), None);
                    }
                }
            }
        }
    }

    /// Work without an id may be that of a student who has one, so the teacher is asked whose it is.
    fn enrol(&mut self, mut new: Row) {
        let student = &new.submission.student;
        let may_be_same = |row: &Row| {
            row.submission.student.id.is_some()
                && !new.submission.files.is_empty()
                && super::gradebook::is_same_name(row.name(), &student.name)
        };
        if student.id.is_none() && self.rows.iter().any(may_be_same) {
            Rc::make_mut(&mut new.submission).is_guessed = true;
        }
        self.push(new);
    }

    /// A name alone counts only if it is one student's, and is not itself a guess.
    fn owner_of(&self, new: &Submission) -> Option<usize> {
        let Student { name, id, folder } = &new.student;
        let fits = |row: &Row| {
            let known = &row.submission.student;
            let is_believed = !new.is_guessed || row.submission.files == new.files;
            known.id == *id
                && (id.is_some() || is_believed && known.name.to_lowercase() == name.to_lowercase())
        };
        let owners = self.rows.iter().positions(fits).collect_vec();
        let folder_of = |row: &Row| row.submission.student.folder.clone();
        // A namesake in another of the class's sections is another student.
        let is_section = self.rows.iter().map(folder_of).contains(folder);
        let owners = owners
            .into_iter()
            .filter(|&index| !is_section || folder_of(&self.rows[index]) == *folder);
        owners.exactly_one().ok()
    }
}

fn upload(submission: &Submission) -> Option<u64> {
    submission.upload.as_ref()?.parse().ok()
}
