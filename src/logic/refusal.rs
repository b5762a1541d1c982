use std::fmt;

/// Why an input was not taken: the cause and what is allowed, ready to show to a person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(String);

impl Refusal {
    /// A refusal with this message, as a [`Dice`](super::Dice) returns when it cannot roll.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// Adds a sentence, usually the one that says what is allowed.
    pub(crate) fn and(mut self, sentence: &str) -> Self {
        self.0.push(' ');
        self.0.push_str(sentence);
        self
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}
