//! What a teacher can change, as the text that a link or a form holds.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::check::Exercise;
use crate::check::exercise::Family;
use crate::logic::number::{refuse, whole_in};
use crate::logic::{Refusal, text};

/// In the order in which a link has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Parameter {
    Secrets,
    Tries,
    Hints,
    Hot,
    Warm,
    Rounds,
    Ratings,
    Tolerance,
    Required,
    Values,
    Pattern,
    Part,
    Points,
    Title,
}

/// Those that are given, in order. One that is left out has the handout's value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parameters(Vec<(Parameter, String)>);

/// One of an exercise's numbers, as a parameter has it.
pub struct Setting {
    pub parameter: Parameter,
    pub value: String,
    /// What it is when the parameter is left out.
    pub usual: String,
}

/// A value that was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused {
    pub parameter: Parameter,
    pub cause: Refusal,
}

impl Parameter {
    pub const ALL: [Self; 14] = {
        use Parameter::*;
        [
            Secrets, Tries, Hints, Hot, Warm, Rounds, Ratings, Tolerance, Required, Values,
            Pattern, Part, Points, Title,
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Secrets => "secrets",
            Self::Tries => "tries",
            Self::Hints => "hints",
            Self::Hot => "hot",
            Self::Warm => "warm",
            Self::Rounds => "rounds",
            Self::Ratings => "ratings",
            Self::Tolerance => "tolerance",
            Self::Required => "required",
            Self::Values => "values",
            Self::Pattern => "pattern",
            Self::Part => "part",
            Self::Points => "points",
            Self::Title => "title",
        }
    }

    pub fn belongs_to(self, exercise: Exercise) -> bool {
        let family = exercise.family();
        match self {
            Self::Secrets | Self::Tries => family == Family::Guess,
            Self::Hints | Self::Hot | Self::Warm => {
                matches!(exercise, Exercise::GuessHints | Exercise::GuessTournament)
            }
            Self::Rounds | Self::Ratings => exercise == Exercise::GuessTournament,
            Self::Tolerance => exercise == Exercise::LockTolerant,
            Self::Required => family == Family::Lock,
            Self::Values | Self::Pattern => family == Family::Escape,
            Self::Part => family == Family::RocketCipher,
            Self::Points | Self::Title => true,
        }
    }

    /// The others change only what is asked of a student.
    pub fn changes_the_game(self) -> bool {
        !matches!(self, Self::Required | Self::Part | Self::Points | Self::Title)
    }

    pub(super) fn setting<T: ToString>(self, value: T, usual: T) -> Setting {
        Setting { parameter: self, value: value.to_string(), usual: usual.to_string() }
    }

    pub fn refuse(self, cause: impl Into<String>) -> Refused {
        Refused { parameter: self, cause: Refusal::new(cause) }
    }
}

impl Parameters {
    pub fn iter(&self) -> impl Iterator<Item = (Parameter, &str)> {
        self.0.iter().map(|(parameter, value)| (*parameter, value.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, wanted: Parameter) -> Option<&str> {
        self.iter().find(|&(parameter, _)| parameter == wanted).map(|(_, value)| value)
    }

    pub fn set(&mut self, parameter: Parameter, value: impl ToString) {
        self.0.retain(|&(other, _)| other != parameter);
        let place = self.0.partition_point(|&(other, _)| other < parameter);
        self.0.insert(place, (parameter, value.to_string()));
    }

    pub fn only(mut self, is_kept: impl Fn(Parameter, &str) -> bool) -> Self {
        self.0.retain(|(parameter, value)| is_kept(*parameter, value));
        self
    }

    /// What `read` makes of a value, or `None` if that is left out.
    pub(super) fn read<T>(
        &self,
        parameter: Parameter,
        read: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Refused> {
        self.get(parameter).map(read).transpose().map_err(|cause| Refused { parameter, cause })
    }

    /// `what` begins the sentence that gives the range: "The tolerance".
    pub(super) fn whole(
        &self,
        parameter: Parameter,
        what: &str,
        range: RangeInclusive<u16>,
    ) -> Result<Option<u16>, Refused> {
        self.read(parameter, |typed| whole_in(typed, what, range))
    }

    /// On one line, whatever breaks it had.
    pub fn title(&self) -> Result<Option<String>, Refused> {
        let read = |typed: &str| {
            let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
            let line = words.filter(|word| !word.is_empty()).join(" ");
            (!line.is_empty()).then(|| text::line(&line)).transpose()
        };
        Ok(self.read(Parameter::Title, read)?.flatten())
    }

    /// Refuses any that the exercise does not have.
    pub(super) fn belong_to(&self, exercise: Exercise) -> Result<(), Refused> {
        match self.iter().find(|(parameter, _)| !parameter.belongs_to(exercise)) {
            Some((stray, _)) => Err(stray.refuse(format!("It does not belong to “{exercise}”."))),
            None => Ok(()),
        }
    }
}

/// Only those that are not the usual ones.
impl From<Vec<Setting>> for Parameters {
    fn from(settings: Vec<Setting>) -> Self {
        let mut given = Self::default();
        for setting in settings.iter().filter(|setting| setting.value != setting.usual) {
            given.set(setting.parameter, &setting.value);
        }
        given
    }
}

/// For a link, where no field shows which value is meant.
impl From<Refused> for Refusal {
    fn from(Refused { parameter, cause }: Refused) -> Self {
        Self::new(format!("The link's “{}” is refused. {cause}", parameter.name()))
    }
}

/// Reads a few whole numbers, as in `1-20`, `1 to 20` or `8, 9, 10`.
pub(super) fn several<const N: usize>(
    typed: &str,
    example: &str,
    range: RangeInclusive<u16>,
) -> Result<[u16; N], Refusal> {
    let plain = text::plain_line(typed)?.replace("to", "-").replace("..", "-");
    if plain.starts_with('-') || plain.contains("--") {
        return Err(refuse(typed, "has a number below 0"));
    }
    // Beside a hyphen, a comma may be one of thousands.
    let separators: &[char] = if plain.contains('-') { &['-'] } else { &[' ', ','] };
    let parts = plain.split(separators).filter(|part| !part.is_empty());
    let numbers: Vec<u16> =
        parts.map(|part| whole_in(part, "Each", range.clone())).try_collect()?;
    let miscounted = format!("is not {} numbers, such as {example}", text::in_words(N));
    numbers.try_into().map_err(|_| refuse(typed, &miscounted))
}

/// Reads one of some names, in any case.
pub(super) fn one_of<T: Copy>(typed: &str, choices: &[(&str, T)]) -> Result<T, Refusal> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()));
    let names = choices.iter().map(|(name, _)| name).join(" or ");
    found.map(|&(_, value)| value).ok_or_else(|| refuse(typed, &format!("is not {names}")))
}
