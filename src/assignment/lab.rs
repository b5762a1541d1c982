//! An assignment as the text that a link holds, and that is stored.

use serde::{Deserialize, Serialize};

use super::Assignment;
use super::parameters::{Parameters, Refused};
use crate::check::Exercise;

/// Nothing in it has been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lab {
    pub exercise: Option<Exercise>,
    pub parameters: Parameters,
}

impl Lab {
    /// Whether its game is the handout's, whatever else it changes.
    pub fn has_handouts_numbers(&self) -> bool {
        !self.parameters.iter().any(|(parameter, _)| parameter.changes_the_game())
    }

    /// `None` where the exercise is left to be detected.
    pub fn assignment(&self) -> Result<Option<Assignment>, Refused> {
        match (self.exercise, self.parameters.iter().next()) {
            (Some(exercise), _) => Assignment::read(exercise, &self.parameters).map(Some),
            (None, Some((stray, _))) => Err(stray.refuse("The link names no exercise for it.")),
            (None, None) => Ok(None),
        }
    }
}

impl From<Option<&Assignment>> for Lab {
    fn from(assignment: Option<&Assignment>) -> Self {
        assignment.map(Assignment::lab).unwrap_or_default()
    }
}

impl From<Assignment> for Lab {
    fn from(assignment: Assignment) -> Self {
        assignment.lab()
    }
}

/// So what is stored is checked as a link is.
impl TryFrom<Lab> for Assignment {
    type Error = String;

    fn try_from(lab: Lab) -> Result<Self, String> {
        let assignment = lab.assignment().map_err(|refused| refused.cause.to_string())?;
        assignment.ok_or_else(|| "The exercise is missing.".to_owned())
    }
}
