//! An exercise as data: its numbers, and the rules, points and task that are drawn from them.

pub mod escape_room;
pub mod guessing;
pub mod lock;
pub mod rocket_cipher;

mod draft;
mod lab;
mod parameters;
mod points;
mod rule;
mod sample;
mod starter;
mod task;
mod work;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::draft::{Draft, Edit};
pub use self::lab::Lab;
pub use self::parameters::{Parameter, Parameters, Refused, Setting};
use self::points::Points;
pub use self::rule::{Asked, Part, Rule};
pub use self::sample::SampleText;
pub use self::task::Task;
pub use self::work::Work;
use crate::check::Exercise;

/// What a student is asked to write, and what that is worth: a handout, or a teacher's version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Lab", try_from = "Lab")]
pub struct Assignment {
    work: Work,
    points: Points,
    title: Option<String>,
}

impl From<Work> for Assignment {
    fn from(work: Work) -> Self {
        Self { work, points: Points::default(), title: None }
    }
}

impl Assignment {
    pub fn handout(exercise: Exercise) -> Self {
        Work::handout(exercise).into()
    }

    pub fn read(exercise: Exercise, given: &Parameters) -> Result<Self, Refused> {
        let work = Work::read(exercise, given)?;
        let points =
            given.read(Parameter::Points, |typed| Points::read(typed, &work.bare_parts()))?;
        Ok(Self { work, points: points.unwrap_or_default(), title: given.title()? })
    }

    /// What `read` takes back. It has only the parameters that differ from the handout's.
    pub fn lab(&self) -> Lab {
        let mut settings = self.work.settings();
        settings.push(Parameter::Points.setting(&self.points, &Points::default()));
        settings.push(Parameter::Title.setting(self.title().unwrap_or_default(), ""));
        Lab { exercise: Some(self.exercise()), parameters: settings.into() }
    }

    /// With other numbers, and with the same title and points as far as those still apply.
    pub fn with_work(&self, work: Work) -> Self {
        let points = self.points.fitted_to(&work.bare_parts()).unwrap_or_default();
        Self { work, points, title: self.title.clone() }
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub fn exercise(&self) -> Exercise {
        self.work.exercise()
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn is_handout(&self) -> bool {
        *self == Self::handout(self.exercise())
    }

    pub fn parts(&self) -> Vec<Part<Rule>> {
        let scored = |part: Part<Rule>| Part { points: self.points.of(&part), ..part };
        self.work.parts().into_iter().map(scored).collect()
    }

    pub fn out_of(&self) -> u32 {
        self.parts().iter().map(|part| part.points).sum()
    }

    pub fn task(&self) -> Task {
        let explained = self.work.explained();
        Task {
            title: self.title().unwrap_or(explained.title()).to_owned(),
            summary: explained.summary(),
            steps: explained.steps(),
            // The task is complete without a sample, should the game refuse one of its answers.
            sample: explained.sample().unwrap_or_default(),
            rules: self.parts(),
            starter: explained.starter(),
        }
    }
}

/// Its name, with whatever tells it from the handout.
impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_handout() {
            return self.exercise().fmt(f);
        }
        f.write_str(self.title().unwrap_or(self.work.title()))?;
        let mut own = self.work.numbers_unlike(&Work::handout(self.exercise()));
        if self.points != Points::default() {
            own.push(format!("out of {}", self.out_of()));
        }
        if own.is_empty() { Ok(()) } else { write!(f, " ({})", own.join(", ")) }
    }
}
