//! What a student reads before writing: the task in words, a sample run and the rules.

use super::sample::SampleText;
use super::{Asked, Part, Rule};
use crate::logic::Refusal;

/// In every sentence here, backticks mark code or printed text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub title: String,
    pub summary: String,
    /// In an order in which each can be tested before the next is written.
    pub steps: Vec<String>,
    pub sample: Vec<SampleText>,
    pub rules: Vec<Part<Rule>>,
}

/// How one kind of exercise is put to a student.
pub(super) trait Explained: Asked {
    fn title(&self) -> &'static str;
    fn summary(&self) -> String;
    fn steps(&self) -> Vec<String>;
    fn sample(&self) -> Result<Vec<SampleText>, Refusal>;
    fn starter(&self) -> String;

    fn described_parts(&self) -> Vec<Part<Rule>> {
        let described = |Part { name, points, rules }| {
            let rules = rules.into_iter().map(|rule| self.describe(rule)).collect();
            Part { name, points, rules }
        };
        self.parts().into_iter().map(described).collect()
    }

    fn task(&self) -> Task {
        Task {
            title: self.title().to_owned(),
            summary: self.summary(),
            steps: self.steps(),
            // The task is complete without a sample, should the game refuse one of its answers.
            sample: self.sample().unwrap_or_default(),
            rules: self.described_parts(),
        }
    }
}
