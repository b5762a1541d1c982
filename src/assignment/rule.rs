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
    /// Its id and its label. A game checks a link by these, and so loads none of the prose.
    fn name(rule: Self::Rule) -> (&'static str, &'static str);
    /// Its sentence and its hint.
    fn explain(&self, rule: Self::Rule) -> (String, &'static str);

    fn describe(&self, rule: Self::Rule) -> Rule {
        let ((id, label), (sentence, hint)) = (Self::name(rule), self.explain(rule));
        Rule { id: id.to_owned(), label: label.to_owned(), sentence, hint: hint.to_owned() }
    }

    /// Unless the handout says otherwise, each rule is worth a point.
    fn parts(&self) -> Vec<Part<Self::Rule>> {
        let part = |rule| {
            let (id, label) = Self::name(rule);
            Part { id: id.to_owned(), name: label.to_owned(), points: 1, rules: vec![rule] }
        };
        self.rules().into_iter().map(part).collect()
    }

    fn described_parts(&self) -> Vec<Part<Rule>> {
        self.parts().into_iter().map(|part| part.map(|rule| self.describe(rule))).collect()
    }

    fn bare_parts(&self) -> Vec<Part<()>> {
        self.parts().into_iter().map(|part| part.map(drop)).collect()
    }
}

impl<R> Part<R> {
    fn map<T>(self, change: impl Fn(R) -> T) -> Part<T> {
        let Self { id, name, points, rules } = self;
        Part { id, name, points, rules: rules.into_iter().map(change).collect() }
    }
}

impl Rule {
    /// What stands under a later rule that this one's mistake breaks too.
    pub fn same_mistake(&self) -> String {
        format!("The same mistake as under “{}”.", self.sentence)
    }

    pub(super) fn ends() -> (String, &'static str) {
        let hint = "Something inside each loop must change what its condition tests. When the exercise is over, let `main` reach its end.";
        ("The program never crashes or hangs, and it exits".to_owned(), hint)
    }
}
