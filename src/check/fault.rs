//! A line that contradicts the rules, as a report shows it.

use crate::logic::text::{split_after, visible, with_controls_visible};

/// How many characters are shown on each side of the column of a long line.
const CONTEXT: usize = 120;

/// A fault in words. Each exercise's enum of faults converts to this.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Explanation {
    /// A few words for the kind of fault. A report lists only the first fault with each title.
    pub title: String,
    pub expected: String,
    /// The rule on the student's own numbers.
    pub rule: String,
    /// Only where the run holds evidence for it.
    pub cause: Option<String>,
}

impl Explanation {
    pub fn new(title: impl ToString, expected: impl ToString, rule: impl ToString) -> Self {
        let [title, expected, rule] = [title.to_string(), expected.to_string(), rule.to_string()];
        Self { title, expected, rule, cause: None }
    }

    /// Takes the first of the causes whose evidence is there.
    pub fn because(self, causes: &[(bool, &str)]) -> Self {
        Self {
            cause: causes.iter().find(|(fits, _)| *fits).map(|&(_, cause)| cause.to_owned()),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Fault {
    /// In the paste, from 1.
    pub line: usize,
    /// From 1, in a rocket's row or a cipher's result.
    pub column: Option<usize>,
    pub actual: String,
    pub explanation: Explanation,
}

impl Fault {
    pub fn position(&self) -> (usize, Option<usize>) {
        (self.line, self.column)
    }

    /// The expected or the actual text as it is shown: before the column, at it, and after it.
    pub fn around_column(&self, text: &str) -> [String; 3] {
        let before_column = self.column.map_or(0, |column| column.saturating_sub(1));
        let skipped = before_column.saturating_sub(CONTEXT);
        let (before, rest) = split_after(split_after(text, skipped).1, before_column - skipped);
        let (at, after) = split_after(rest, self.column.map_or(0, |_| 1));
        let (after, cut) = split_after(after, CONTEXT);
        // Spaces count only where columns do.
        let show = |part: &str| match self.column {
            Some(_) => visible(part),
            None => with_controls_visible(part),
        };
        let dots = |more: bool| if more { "…" } else { "" };
        let nothing = if text.is_empty() { "(nothing)" } else { dots(!cut.is_empty()) };
        [dots(skipped > 0).to_owned() + &show(before), show(at), show(after) + nothing]
    }
}

/// How many characters two texts begin with in common.
pub fn shared_start(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count()
}
