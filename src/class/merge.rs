//! Adds late work and resubmissions to a class.

use std::rc::Rc;

use itertools::Itertools;

use super::gradebook::is_same_name;
use super::{Change, Class, Look, Platform, Row, RowId, Scale, Student, Submission};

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

impl Arrival {
    fn row(self) -> Option<usize> {
        match self {
            Self::NewStudent => None,
            Self::Resubmission(index) | Self::Unchanged(index) | Self::Outdated(index) => {
                Some(index)
            }
        }
    }
}

impl Change {
    fn clashes_with(&self, other: &Self, scale: Scale) -> bool {
        !self.mark.is_empty() && !other.mark.is_empty() && self.given(scale) != other.given(scale)
    }

    /// Adds what the teacher typed in another copy of the class.
    fn take_in(&mut self, other: &Self, is_same_work: bool, scale: Scale) {
        if self.clashes_with(other, scale) || other.has_work() && !is_same_work {
            self.look = Look::Again;
        } else if self.look == Look::NotYet {
            self.look = other.look;
        }
        if self.mark.is_empty() {
            (self.mark, self.out_of, self.predates_total) =
                (other.mark.clone(), other.out_of, other.predates_total);
        }
        if other.comment.contains(&self.comment) {
            self.comment.clone_from(&other.comment);
        } else if !self.comment.contains(&other.comment) {
            self.comment = format!("{}\n{}", self.comment, other.comment);
        }
        if is_same_work && self.repair.is_none() {
            self.repair.clone_from(&other.repair);
        }
    }
}

impl Row {
    /// Whether work that no platform has named may be this student's, whom one has.
    fn may_own(&self, Submission { student, files, .. }: &Submission) -> bool {
        self.submission.student.id.is_some()
            && student.id.is_none()
            && !files.is_empty()
            && is_same_name(self.name(), &student.name)
    }

    /// Whether the `other` row can [join](Class::join) this one, with no mark lost.
    pub fn may_take_in(&self, other: &Self, scale: Scale) -> bool {
        self.may_own(&other.submission) && !self.change.clashes_with(&other.change, scale)
    }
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
            let is_earlier = upload(new).is_some_and(|new| Some(new) < upload(old));
            if is_earlier || old.superseded.as_ref() == Some(&new.files) {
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

    /// For how many students both classes have a mark of the teacher's, and these differ.
    pub fn clashes(&self, other: &Self) -> usize {
        let owners = self.arrivals(other).into_iter().map(Arrival::row);
        let pairs =
            owners.zip(&other.rows).filter_map(|(index, new)| Some((&self.rows[index?], new)));
        pairs.filter(|(old, new)| old.change.clashes_with(&new.change, self.scale())).count()
    }

    /// No mark or comment of this class is lost. Those of the `other` fill its gaps.
    pub fn add(&mut self, other: &Self) {
        let scale = self.scale();
        for (arrival, new) in self.arrivals(other).into_iter().zip(&other.rows) {
            let Some(row) = arrival.row().map(|index| &mut self.rows[index]) else {
                self.enrol(new.clone());
                continue;
            };
            let submission = Rc::new(Submission {
                student: row.submission.student.clone(),
                is_guessed: row.submission.is_guessed,
                ..Submission::clone(&new.submission)
            });
            match arrival {
                Arrival::Resubmission(_) => row.resubmit(submission),
                Arrival::Unchanged(_) => row.submission = submission,
                Arrival::Outdated(_) | Arrival::NewStudent => {}
            }
            let (id, is_same_work) = (row.id, row.submission.files == new.submission.files);
            self.change(id, |change| change.take_in(&new.change, is_same_work, scale));
        }
    }

    /// Work without an id may be that of a student who has one, so the teacher is asked whose it is.
    fn enrol(&mut self, mut new: Row) {
        if self.rows.iter().any(|row| row.may_own(&new.submission)) {
            Rc::make_mut(&mut new.submission).is_guessed = true;
        }
        self.push(new);
    }

    /// Makes one row the resubmission of another, as when a student has sent new work by email.
    pub fn join(&mut self, from: RowId, to: RowId) {
        let scale = self.scale();
        let Some(new) = self.row_mut(from).cloned() else { return };
        let Some(row) = self.row_mut(to) else { return };
        let old = Submission::clone(&row.submission);
        let Submission { files, unread, remarks, .. } = Submission::clone(&new.submission);
        let superseded = old.superseded.or(Some(old.files));
        row.resubmit(Rc::new(Submission { files, unread, remarks, superseded, ..old }));
        self.change(to, |change| change.take_in(&new.change, true, scale));
        self.remove(from);
    }

    /// A name alone counts only if it is one student's, and is not itself a guess.
    fn owner_of(&self, new: &Submission) -> Option<usize> {
        let Student { name, id, folder } = &new.student;
        let fits = |row: &Row| {
            let known = &row.submission.student;
            let is_believed = !new.is_guessed || row.submission.files == new.files;
            known.id == *id
                && match id {
                    // Moodle has the same numbers for groups, and for another assignment's students.
                    Some(id) => id.platform != Platform::Moodle || is_same_name(&known.name, name),
                    None => is_believed && known.name.to_lowercase() == name.to_lowercase(),
                }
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
