//! The verdict on a run, with its reasons.

use std::fmt;

use super::exercise::Exercise;
use super::fault::Fault;
use super::findings::{Difference, Findings};
use super::probe::Probe;

/// What a run shows about its program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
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
pub struct Report(pub(super) Findings);

impl Report {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        let Findings { faults, doubts, differences, .. } = &self.0;
        match (faults.is_empty(), doubts.is_empty(), differences.is_empty()) {
            (false, ..) => Verdict::Breaks,
            (_, false, _) => Verdict::Unclear,
            (.., false) => Verdict::Wording,
            _ => Verdict::Follows,
        }
    }

    /// With [`Verdict::Breaks`], the first offending line of the run, from 1.
    pub fn line(&self) -> Option<usize> {
        self.faults().first().map(|fault| fault.line)
    }

    /// The exercise that the run was judged as, if it was given or could be detected.
    pub fn exercise(&self) -> Option<Exercise> {
        self.0.exercise
    }

    pub(crate) fn faults(&self) -> &[Fault] {
        &self.0.faults
    }

    pub(crate) fn unexercised(&self) -> &[Probe] {
        &self.0.unexercised
    }

    pub(crate) fn headline(&self) -> String {
        let so_far = |line: usize| format!(" as far as line {line}, where it stops");
        let so_far = self.0.stopped_at.map(so_far).unwrap_or_default();
        match (self.faults(), self.verdict()) {
            ([Fault { line, column: Some(column), .. }], _) => {
                format!("Line {line} breaks a rule at column {column}")
            }
            ([only], _) => format!("Line {} breaks a rule", only.line),
            ([first, ..], _) => {
                format!("{} faults, the first on line {}", self.faults().len(), first.line)
            }
            (_, Verdict::Unclear) => "This run is unclear".to_owned(),
            (_, Verdict::Wording) => format!("The logic holds{so_far}, and the wording differs"),
            _ => format!("This run follows the rules{so_far}"),
        }
    }

    pub(crate) fn explanation(&self) -> String {
        match (self.faults(), self.0.doubts.first()) {
            ([only], _) => only.explanation.rule.clone(),
            ([_, ..], _) => "Each is judged from your program's own earlier values.".to_owned(),
            (_, Some(doubt)) => doubt.to_string(),
            _ => "Nothing in this run contradicts the rules. One run cannot show that the program is correct.".to_owned(),
        }
    }

    /// The rest of the feedback, as lists under their headings.
    pub(crate) fn lists(&self) -> [(&'static str, Vec<String>); 4] {
        let Findings { doubts, differences, notes, out_of_reach, .. } = &self.0;
        // The first doubt of an unclear run is its explanation.
        let doubts = doubts.iter().skip(usize::from(self.verdict() == Verdict::Unclear));
        // Beside a fault or a doubt, wording would only distract.
        let differences = differences.iter().filter(|_| self.verdict() == Verdict::Wording);
        [
            ("Not checked", doubts.map(ToString::to_string).collect()),
            ("Wording", differences.map(ToString::to_string).collect()),
            ("Note", notes.clone()),
            ("No run can show", out_of_reach.iter().map(ToString::to_string).collect()),
        ]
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
        for fault @ Fault { line, actual, explanation, .. } in self.faults() {
            if self.faults().len() > 1 {
                writeln!(f, "\nLine {line}: {}. {}", explanation.title, explanation.rule)?;
            }
            let show = |text: &str| fault.around_column(text).concat();
            writeln!(f, "Expected: {}\nActual:   {}", show(&explanation.expected), show(actual))?;
            if let Some(cause) = &explanation.cause {
                writeln!(f, "Likely cause: {cause}")?;
            }
        }
        if let Some(exercise) = self.exercise() {
            writeln!(f, "Checked as: {exercise}")?;
        }
        for (heading, items) in self.lists() {
            items.iter().try_for_each(|item| writeln!(f, "{heading}: {item}"))?;
        }
        for Probe { name, action, expected } in self.unexercised() {
            writeln!(f, "\nNot exercised: {name}\n  Try: {action}\n  Expect: {expected}")?;
        }
        Ok(())
    }
}
