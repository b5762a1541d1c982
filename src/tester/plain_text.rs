//! A report as plain text, for the clipboard and for a student's feedback.

use std::fmt;

use super::report::{Failure, Outcome, Report};
use crate::assignment::Rule;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, true)
    }
}

struct WithoutPoints<'a>(&'a Report);

impl fmt::Display for WithoutPoints<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(f, false)
    }
}

impl Report {
    pub fn without_points(&self) -> impl fmt::Display {
        WithoutPoints(self)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, has_points: bool) -> fmt::Result {
        writeln!(f, "{}.\n{}", self.headline(), self.explanation())?;
        self.assignment.iter().try_for_each(|asked| writeln!(f, "Tested as: {asked}"))?;
        if has_points && !self.needs_a_person() && self.out_of() > 0 {
            writeln!(f, "Points: {} of {}", self.points(), self.out_of())?;
        }
        for part in self.parts.iter().filter(|_| self.was_played()) {
            match (self.has_puzzles(), has_points) {
                (true, true) => {
                    writeln!(f, "\n{}: {} of {}", part.name, part.points(), part.out_of)?
                }
                (true, false) => writeln!(f, "\n{}", part.name)?,
                (false, _) => {}
            }
            part.rules.iter().try_for_each(|(rule, outcome)| self.write_rule(f, rule, outcome))?;
        }
        for (asked, is_met) in &self.requirements {
            let answer = if *is_met { "yes" } else { "no" };
            writeln!(f, "In the code, at no cost in points: {asked}: {answer}")?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "Note: {note}"))
    }

    fn write_rule(
        &self,
        f: &mut fmt::Formatter<'_>,
        rule: &Rule,
        outcome: &Outcome,
    ) -> fmt::Result {
        let sentence = &rule.sentence;
        match outcome {
            Outcome::Passed => writeln!(f, "[passed] {sentence}"),
            Outcome::Todo => writeln!(f, "[to write] {sentence}"),
            Outcome::Untested(reason) => writeln!(f, "[untested] {sentence}\n    {reason}"),
            Outcome::Failed(failure) => {
                writeln!(f, "[FAILED] {sentence}")?;
                match self.reported_under(failure) {
                    Some(earlier) => writeln!(f, "    {}", earlier.same_mistake()),
                    None => self.write_failure(f, failure),
                }
            }
        }
    }

    fn write_failure(&self, f: &mut fmt::Formatter<'_>, failure: &Failure) -> fmt::Result {
        let Failure { fault, script, .. } = failure;
        let explanation = &fault.explanation;
        writeln!(
            f,
            "    {}: {}. {}",
            self.place(failure.at()),
            explanation.title,
            explanation.rule
        )?;
        match script.entry.call() {
            Some(call) => writeln!(f, "    Called:   {call}")?,
            None if script.lines.is_empty() => {}
            None => writeln!(f, "    Typed:    {}", script.lines.join(" ⏎ "))?,
        }
        writeln!(f, "    Expected: {}", fault.around_column(&explanation.expected).concat())?;
        writeln!(f, "    Actual:   {}", fault.around_column(&fault.actual).concat())?;
        explanation.cause.iter().try_for_each(|cause| writeln!(f, "    Likely cause: {cause}"))
    }
}
