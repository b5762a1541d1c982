//! What the teacher has added to one student's row.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::scale::typed_number;
use super::{JavaFile, Scale};
use crate::logic::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Change {
    /// As it was typed, so that a slip can be corrected.
    pub mark: String,
    /// The total that the mark was given out of. A mark that was too high for the total of the
    /// time has none: it was meant for a total that had yet to be set.
    pub out_of: Option<f64>,
    /// That total was not the teacher's, so the mark may have been meant for another.
    pub predates_total: bool,
    pub comment: String,
    pub look: Look,
    /// The submission's files, as the teacher has mended them.
    pub repair: Option<Rc<[JavaFile]>>,
    /// The student's name in the gradebook.
    pub enrolled_as: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    #[default]
    NotYet,
    Seen,
    /// The work has changed since the teacher saw or marked it.
    Again,
}

impl Change {
    /// Whether the teacher has typed anything.
    pub fn has_work(&self) -> bool {
        !self.mark.is_empty() || !self.comment.is_empty() || self.repair.is_some()
    }

    pub fn give(&mut self, typed: String, scale: Scale) {
        (self.mark, self.out_of) = (typed, None);
        self.settle(scale);
    }

    /// Ties a mark that has no total to this one, if it fits.
    pub fn settle(&mut self, scale: Scale) {
        if self.out_of.is_none() && self.fits(scale) {
            (self.out_of, self.predates_total) = (Some(scale.out_of), !scale.is_set);
        }
    }

    fn fits(&self, scale: Scale) -> bool {
        self.number().is_some_and(|mark| (0.0..=scale.out_of).contains(&mark))
    }

    /// Whether only the teacher can say if the number or the share was meant. It shows as typed.
    pub fn is_in_doubt(&self, scale: Scale) -> bool {
        let has_other_total = self.out_of.is_some_and(|earlier| earlier != scale.out_of);
        self.predates_total && has_other_total && self.fits(scale) && self.number() != Some(0.0)
    }

    fn number(&self) -> Option<f64> {
        typed_number(&self.mark).ok()?
    }

    /// A mark that was given out of another total keeps its share.
    fn rescaled(&self, scale: Scale) -> Option<f64> {
        let earlier =
            self.out_of.filter(|&earlier| earlier != scale.out_of && !self.is_in_doubt(scale))?;
        Some(scale.mark(self.number()?, earlier))
    }

    /// The text of the mark's field.
    pub fn typed(&self, scale: Scale) -> String {
        self.rescaled(scale).map_or_else(|| self.mark.clone(), |mark| mark.to_string())
    }

    pub fn given(&self, scale: Scale) -> Result<Option<f64>, Refusal> {
        match self.rescaled(scale).or(typed_number(&self.mark)?) {
            Some(mark) if !(0.0..=scale.out_of).contains(&mark) => {
                Err(Refusal::new(format!("A mark is from 0 to {}.", scale.out_of)))
            }
            given => Ok(given),
        }
    }
}
