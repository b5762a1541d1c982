//! A version as a teacher types it into a form, where any field may be empty or wrong.

use itertools::Itertools;

use super::guessing::parameters::{HIGHER_LOWER, UNLIMITED};
use super::{Assignment, Parameter, Parameters, Part, Refused, Rule, Work};
use crate::check::Exercise;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// An empty field stands for the handout's value. The points are not among these.
    typed: Parameters,
    /// By the part's id.
    points: Vec<(String, String)>,
    /// The last that was not refused, of the same exercise.
    assignment: Assignment,
    refused: Option<Refused>,
}

pub enum Edit {
    Choose(Exercise),
    Type(Parameter, String),
    TypePoints(String, String),
    /// The game that most courses set: 1 to 100, higher or lower, until it is found.
    HigherOrLower,
}

impl From<Assignment> for Draft {
    fn from(assignment: Assignment) -> Self {
        let parts = assignment.parts().into_iter().zip(assignment.work().parts());
        let changed = parts.filter(|(own, usual)| own.points != usual.points);
        Self {
            typed: assignment.lab().parameters.only(|parameter, _| parameter != Parameter::Points),
            points: changed.map(|(own, _)| (own.id, own.points.to_string())).collect(),
            assignment,
            refused: None,
        }
    }
}

impl Draft {
    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    pub fn refused(&self) -> Option<&Refused> {
        self.refused.as_ref()
    }

    pub fn typed(&self, parameter: Parameter) -> &str {
        self.typed.get(parameter).unwrap_or_default()
    }

    pub fn typed_points(&self, part: &Part<Rule>) -> &str {
        self.points
            .iter()
            .find(|(id, _)| *id == part.id)
            .map_or("", |(_, typed)| typed.trim_start())
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Choose(exercise) => {
                self.assignment = self.assignment.with_work(Work::handout(exercise))
            }
            Edit::Type(parameter, typed) => self.typed.set(parameter, typed),
            Edit::TypePoints(part, typed) => {
                self.points.retain(|(id, _)| *id != part);
                self.points.push((part, typed));
            }
            Edit::HigherOrLower => {
                self.typed.set(Parameter::Secrets, "1-100");
                self.typed.set(Parameter::Tries, UNLIMITED);
                self.typed.set(Parameter::Hints, HIGHER_LOWER);
                return self.edit(Edit::Choose(Exercise::GuessHints));
            }
        }
        self.refused = self.read().map(|assignment| self.assignment = assignment).err();
    }

    /// What was typed for a field that the form now hides is kept, and does not count.
    pub fn has_field(&self, parameter: Parameter) -> bool {
        let is_distance = matches!(parameter, Parameter::Hot | Parameter::Warm);
        parameter.belongs_to(self.assignment.exercise())
            && !(is_distance && self.typed(Parameter::Hints) == HIGHER_LOWER)
    }

    fn read(&self) -> Result<Assignment, Refused> {
        let exercise = self.assignment.exercise();
        let mut given = self
            .typed
            .clone()
            .only(|parameter, typed| self.has_field(parameter) && !typed.trim().is_empty());
        let parts = Work::read(exercise, &given)?.parts();
        let pair = |part: &Part<Rule>| {
            let points = part.read_points(self.typed_points(part));
            points
                .map(|points| format!("{}:{points}", part.id))
                .map_err(|cause| Refused { parameter: Parameter::Points, cause })
        };
        let typed = parts.iter().filter(|part| !self.typed_points(part).is_empty());
        given.set(Parameter::Points, typed.map(pair).try_collect::<_, Vec<_>, _>()?.join(","));
        Assignment::read(exercise, &given)
    }
}
