//! The verdict on a run, with its reasons.

use std::fmt;

use super::Exercise;
pub(crate) use super::findings::{Difference, Fault};
use super::findings::{Findings, Stop};
use super::probes::{self, Probe};
use crate::logic::lock::Combination;
use crate::logic::text::{split_after, visible, with_controls_visible};

/// How many characters are shown on each side of the column of a long line.
const CONTEXT: usize = 120;

/// What a run shows about its program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing in this run contradicts the rules or the wording. The program may still be wrong.
    Follows,
    /// The logic holds in this run, and some lines differ from the handout.
    Wording,
    /// A line contradicts the rules.
    Breaks,
    /// The run could not be read well enough to tell.
    Unclear,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Follows => "follows",
            Self::Wording => "wording",
            Self::Breaks => "breaks",
            Self::Unclear => "unclear",
        })
    }
}

/// The result of [`check`](super::check). Its `Display` is the whole feedback as plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) exercise: Option<Exercise>,
    pub(crate) fault: Option<Fault>,
    doubt: Option<String>,
    pub(crate) differences: Vec<Difference>,
    pub(crate) notes: Vec<String>,
    pub(crate) unexercised: Vec<Probe>,
}

impl Report {
    pub(super) fn new(findings: Findings, stop: Option<Stop>, combination: Combination) -> Self {
        let mut unexercised =
            findings.exercise.map(|exercise| probes::of(exercise, combination)).unwrap_or_default();
        unexercised.retain(|probe| !findings.has_exercised(probe.rule));
        let Findings { exercise, mut differences, notes, .. } = findings;
        // Beside a fault or a doubt, wording would only distract.
        if stop.is_some() {
            differences.clear();
        }
        let (fault, doubt) = match stop {
            Some(Stop::Breaks(fault)) => (Some(*fault), None),
            Some(Stop::Unclear(doubt)) => (None, Some(doubt)),
            None => (None, None),
        };
        Self { exercise, fault, doubt, differences, notes, unexercised }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self { fault: Some(_), .. } => Verdict::Breaks,
            Self { doubt: Some(_), .. } => Verdict::Unclear,
            _ if self.differences.is_empty() => Verdict::Follows,
            _ => Verdict::Wording,
        }
    }

    /// With [`Verdict::Breaks`], the first offending line of the run, from 1.
    pub fn line(&self) -> Option<usize> {
        self.fault.as_ref().map(|fault| fault.line)
    }

    /// The exercise that the run was judged as, if it was given or could be detected.
    pub fn exercise(&self) -> Option<Exercise> {
        self.exercise
    }

    pub(crate) fn headline(&self) -> String {
        match (&self.fault, self.verdict()) {
            (Some(Fault { line, column: Some(column), .. }), _) => {
                format!("Line {line} breaks a rule at column {column}")
            }
            (Some(Fault { line, .. }), _) => format!("Line {line} breaks a rule"),
            (_, Verdict::Unclear) => "This run is unclear".to_owned(),
            (_, Verdict::Wording) => "The logic holds, the wording differs".to_owned(),
            _ => "This run follows the rules".to_owned(),
        }
    }

    pub(crate) fn explanation(&self) -> &str {
        let passed = "Nothing in this run contradicts the rules. One run cannot show that the program is correct.";
        self.fault
            .as_ref()
            .map(|fault| &fault.rule)
            .or(self.doubt.as_ref())
            .map_or(passed, String::as_str)
    }
}

impl Fault {
    /// The expected or the actual text as it is shown: before the column, at it, and after it.
    pub(crate) fn around_column(&self, text: &str) -> [String; 3] {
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

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, actual, handout } = self;
        match (actual.is_empty(), handout.is_empty()) {
            (true, _) => write!(f, "Near line {line}, the handout also prints “{handout}”"),
            (_, true) => write!(f, "Line {line}, “{actual}”, is not in the handout"),
            _ => write!(f, "Line {line} has “{actual}” for the handout's “{handout}”"),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}.\n{}", self.headline(), self.explanation())?;
        if let Some(fault) = &self.fault {
            let show = |text: &str| fault.around_column(text).concat();
            writeln!(f, "Expected: {}\nActual:   {}", show(&fault.expected), show(&fault.actual))?;
            if let Some(cause) = fault.cause {
                writeln!(f, "Likely cause: {cause}")?;
            }
        }
        if let Some(exercise) = self.exercise {
            writeln!(f, "Checked as: {exercise}")?;
        }
        for difference in &self.differences {
            writeln!(f, "Wording: {difference}")?;
        }
        for note in &self.notes {
            writeln!(f, "Note: {note}")?;
        }
        for Probe { name, action, expected, .. } in &self.unexercised {
            writeln!(f, "\nNot exercised: {name}\n  Try: {action}\n  Expect: {expected}")?;
        }
        Ok(())
    }
}
