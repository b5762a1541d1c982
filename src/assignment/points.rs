//! A teacher's own points, written `hints:3,range:0`.

use std::fmt;

use itertools::Itertools;

use super::Part;
use crate::logic::number::{refuse, whole_in};
use crate::logic::{Refusal, text};

const MOST: u16 = 1000;

/// Each part that is not worth what its handout says, by its id and in the parts' order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Points(Vec<(String, u32)>);

impl Points {
    pub fn read(typed: &str, parts: &[Part<()>]) -> Result<Self, Refusal> {
        let plain: String = typed.chars().map(text::plain).collect();
        let mut given: Vec<(String, u32)> = Vec::new();
        for pair in plain.split(',').filter(|pair| !pair.trim().is_empty()) {
            let unpaired = || refuse(pair, "is not a name, a colon and its points");
            let (id, points) = pair.split_once(':').ok_or_else(unpaired)?;
            let Some(part) = parts.iter().find(|part| part.id.eq_ignore_ascii_case(id.trim()))
            else {
                let ids = parts.iter().map(|part| &part.id).join(", ");
                return Err(refuse(id, &format!("is none of this version's: {ids}")));
            };
            if given.iter().any(|(id, _)| *id == part.id) {
                return Err(refuse(id, "is given points twice"));
            }
            given.push((part.id.clone(), part.read_points(points)?));
        }
        Self(given).fitted_to(parts).ok_or_else(|| Refusal::new("The points add up to 0."))
    }

    /// Only those that change one of these parts. `None` if nothing would be worth anything.
    pub fn fitted_to(&self, parts: &[Part<()>]) -> Option<Self> {
        let changed = parts.iter().filter(|part| self.of(part) != part.points);
        let points = Self(changed.map(|part| (part.id.clone(), self.of(part))).collect());
        parts.iter().any(|part| self.of(part) > 0).then_some(points)
    }

    pub fn of<R>(&self, part: &Part<R>) -> u32 {
        self.0.iter().find(|(id, _)| *id == part.id).map_or(part.points, |&(_, points)| points)
    }
}

impl<R> Part<R> {
    pub fn read_points(&self, typed: &str) -> Result<u32, Refusal> {
        whole_in(typed, &format!("What “{}” is worth", self.name), 0..=MOST).map(u32::from)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|(id, points)| format!("{id}:{points}")).join(","))
    }
}
