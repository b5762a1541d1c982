//! What a student reads before writing: the task in words, a sample run, the rules and a starter.

use std::fmt;

use super::sample::SampleText;
use super::{Part, Rule};
use crate::logic::Refusal;
use crate::logic::text::counted;

/// In the summary and the steps, backticks mark code or printed text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub title: String,
    pub summary: String,
    /// In an order in which each can be tested before the next is written.
    pub steps: Vec<String>,
    pub sample: Vec<SampleText>,
    pub rules: Vec<Part<Rule>>,
    /// A Java program that compiles, and has comments where the work goes.
    pub starter: String,
}

/// How one kind of exercise is put to a student.
pub(super) trait Explained {
    fn title(&self) -> &'static str;
    /// Each of those that a teacher can change, in a few words that can stand alone.
    fn numbers(&self) -> Vec<String>;
    fn summary(&self) -> String;
    fn steps(&self) -> Vec<String>;
    fn sample(&self) -> Result<Vec<SampleText>, Refusal>;
    fn starter(&self) -> String;
}

impl Task {
    pub const SAMPLE_HEADING: &str = "A sample run";
    pub const STARTER_HEADING: &str = "Code to start from";

    pub fn rules_heading(&self) -> String {
        format!("What is tested ({})", points(self.rules.iter().map(|part| part.points).sum()))
    }
}

impl Part<Rule> {
    /// With its points: a single rule's sentence, or the name over several.
    pub fn heading(&self) -> String {
        let words = if let [only] = &self.rules[..] { &only.sentence } else { &self.name };
        format!("{words} ({})", points(self.points))
    }

    /// Those that its heading does not give.
    pub fn listed_rules(&self) -> &[Rule] {
        if self.rules.len() > 1 { &self.rules } else { &[] }
    }
}

fn points(points: u32) -> String {
    counted(points as usize, "point", "points")
}

/// As plain text, for a course page.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listing = |f: &mut fmt::Formatter, heading: &str, text: &str| {
            writeln!(f, "\n{heading}\n")?;
            text.lines().try_for_each(|line| writeln!(f, "{}", format!("    {line}").trim_end()))
        };
        writeln!(f, "{}\n\n{}\n", self.title, self.summary)?;
        (1..).zip(&self.steps).try_for_each(|(number, step)| writeln!(f, "{number}. {step}"))?;
        let sample: String = self.sample.iter().map(|piece| piece.text.as_str()).collect();
        listing(f, Self::SAMPLE_HEADING, &sample)?;
        writeln!(f, "\n{}\n", self.rules_heading())?;
        for part in &self.rules {
            writeln!(f, "- {}", part.heading())?;
            part.listed_rules().iter().try_for_each(|rule| writeln!(f, "  - {}", rule.sentence))?;
        }
        listing(f, Self::STARTER_HEADING, &self.starter)
    }
}
