//! A version as a teacher types it into a form, where any field may be empty or wrong.

use itertools::Itertools;

use super::guessing::parameters::{HIGHER_LOWER, UNLIMITED};
use super::{Assignment, Parameter, Parameters, Part, Refused, Rule, Work};
use crate::check::Exercise;
use crate::logic::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// An empty field stands for the handout's value. The points are not among these.
    typed: Parameters,
    /// By the part's id.
    points: Vec<(String, String)>,
    /// A field that is refused has its last good value here, so that edits to the others count.
    assignment: Assignment,
    refused: Vec<Refused>,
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
            refused: Vec::new(),
        }
    }
}

impl Draft {
    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// Whether the assignment is all that was typed.
    pub fn is_ready(&self) -> bool {
        self.refused.is_empty()
    }

    pub fn refusal(&self, parameter: Parameter) -> Option<&Refusal> {
        let refused = self.refused.iter().find(|refused| refused.parameter == parameter);
        refused.map(|refused| &refused.cause)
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
        self.read_fields();
    }

    /// What was typed for a field that the form now hides is kept, and does not count.
    pub fn has_field(&self, parameter: Parameter) -> bool {
        let is_distance = matches!(parameter, Parameter::Hot | Parameter::Warm);
        parameter.belongs_to(self.assignment.exercise())
            && !(is_distance && self.typed(Parameter::Hints) == HIGHER_LOWER)
    }

    fn read_fields(&mut self) {
        let (mut values, last_good) = (self.typed.clone(), self.assignment.lab().parameters);
        self.refused.clear();
        loop {
            match self.read(&values) {
                Ok(assignment) => return self.assignment = assignment,
                // The last good value may not suit what has been typed since. An empty field does.
                Err(Refused { parameter, .. }) if self.refusal(parameter).is_some() => {
                    values.set(parameter, "")
                }
                Err(refused) => {
                    for parameter in [refused.parameter, held_against(refused.parameter)] {
                        values.set(parameter, last_good.get(parameter).unwrap_or_default());
                    }
                    self.refused.push(refused);
                }
            }
        }
    }

    /// With the points that are typed, unless `values` has others.
    fn read(&self, values: &Parameters) -> Result<Assignment, Refused> {
        let exercise = self.assignment.exercise();
        let counts = |parameter, typed: &str| self.has_field(parameter) && !typed.trim().is_empty();
        let mut given = values.clone().only(counts);
        if values.get(Parameter::Points).is_none() {
            given.set(Parameter::Points, self.points_of(&Work::read(exercise, &given)?.parts())?);
        }
        Assignment::read(exercise, &given)
    }

    fn points_of(&self, parts: &[Part<Rule>]) -> Result<String, Refused> {
        let pair = |part: &Part<Rule>| {
            let points = part.read_points(self.typed_points(part));
            points
                .map(|points| format!("{}:{points}", part.id))
                .map_err(|cause| Refused { parameter: Parameter::Points, cause })
        };
        let typed = parts.iter().filter(|part| !self.typed_points(part).is_empty());
        Ok(typed.map(pair).try_collect::<_, Vec<_>, _>()?.join(","))
    }
}

/// The field that cannot be judged while this one is refused, if there is another.
fn held_against(parameter: Parameter) -> Parameter {
    match parameter {
        Parameter::Hot => Parameter::Warm,
        Parameter::Warm => Parameter::Hot,
        Parameter::Rounds => Parameter::Ratings,
        _ => parameter,
    }
}
