//! What marks are out of, and how they are rounded.

use serde::{Deserialize, Serialize};

use crate::logic::Refusal;
use crate::logic::number::Decimal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rounding {
    #[default]
    Hundredths,
    Tenths,
    Halves,
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    pub out_of: f64,
    /// Whether the teacher has set the total, or it is only the exercise's own.
    pub is_set: bool,
    pub rounding: Rounding,
}

impl Scale {
    /// The mark on this scale for `points` of another `total`. A half rounds up.
    pub fn mark(self, points: f64, total: f64) -> f64 {
        let steps = match self.rounding {
            Rounding::Hundredths => 100.0,
            Rounding::Tenths => 10.0,
            Rounding::Halves => 2.0,
            Rounding::Whole => 1.0,
        };
        // Full points stay full marks, even where the total is no whole number of steps.
        if points >= total {
            return self.out_of;
        }
        // The millionth keeps a half that binary fractions have left just short from rounding down.
        ((points * self.out_of * steps / total + 1e-6).round() / steps).min(self.out_of)
    }

    pub fn unrounded(self) -> Self {
        Self { rounding: Rounding::Hundredths, ..self }
    }
}

/// `None` for an empty field.
pub(super) fn typed_number(typed: &str) -> Result<Option<f64>, Refusal> {
    (!typed.trim().is_empty()).then(|| typed.parse().map(Decimal::to_f64)).transpose()
}
