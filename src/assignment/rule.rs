//! What an exercise asks for, rule by rule.

use serde::{Deserialize, Serialize};

/// One thing that an assignment asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    /// As `data-rule` has it.
    pub id: String,
    /// A word or two, for the heading of a column.
    pub label: String,
    pub sentence: String,
    /// How to go about it, without the code. Backticks mark names from Java.
    pub hint: String,
}

/// Rules that share some points: one of the escape room's puzzles, or else a single rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part<R> {
    /// What a link's `points` calls it.
    pub id: String,
    pub name: String,
    pub points: u32,
    pub rules: Vec<R>,
}

/// One kind of exercise, with its numbers.
pub trait Asked {
    /// Names one of its rules.
    type Rule: Copy;

    fn rules(&self) -> Vec<Self::Rule>;
    fn describe(&self, rule: Self::Rule) -> Rule;

    /// Unless the handout says otherwise, each rule is worth a point.
    fn parts(&self) -> Vec<Part<Self::Rule>> {
        let part = |rule| {
            let Rule { id, label, .. } = self.describe(rule);
            Part { id, name: label, points: 1, rules: vec![rule] }
        };
        self.rules().into_iter().map(part).collect()
    }

    fn described_parts(&self) -> Vec<Part<Rule>> {
        let described = |Part { id, name, points, rules }| {
            let rules = rules.into_iter().map(|rule| self.describe(rule)).collect();
            Part { id, name, points, rules }
        };
        self.parts().into_iter().map(described).collect()
    }
}

impl Rule {
    pub(super) fn new(id: &str, label: impl ToString, sentence: impl ToString, hint: &str) -> Self {
        let (label, sentence) = (label.to_string(), sentence.to_string());
        Self { id: id.to_owned(), label, sentence, hint: hint.to_owned() }
    }

    /// What stands under a later rule that this one's mistake breaks too.
    pub fn same_mistake(&self) -> String {
        format!("The same mistake as under “{}”.", self.sentence)
    }

    pub(super) fn ends() -> Self {
        let hint = "Something inside each loop must change what its condition tests. When the exercise is over, let `main` reach its end.";
        Self::new("ends", "Ends", "The program never crashes or hangs, and it exits", hint)
    }
}
