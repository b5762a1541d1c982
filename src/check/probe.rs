//! A rule that a casual run misses: what to type for it, and what must then be printed.

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Probe {
    pub name: String,
    pub action: String,
    pub expected: String,
}

impl Probe {
    pub fn new(rule: impl ToString, action: impl ToString, expected: impl ToString) -> Self {
        Self { name: rule.to_string(), action: action.to_string(), expected: expected.to_string() }
    }
}
