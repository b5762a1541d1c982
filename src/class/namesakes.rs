//! Tells students with the same name apart.

use std::collections::HashSet;

use itertools::Itertools;

/// The names that more than one student has, in lower case.
pub struct Namesakes(HashSet<String>);

impl Namesakes {
    pub fn among<'n>(names: impl Iterator<Item = &'n str>) -> Self {
        Self(names.map(str::to_lowercase).duplicates().collect())
    }

    /// The name, with its student's id or folder if it is shared.
    pub fn label(&self, name: &str, distinction: &str) -> String {
        if !distinction.is_empty() && self.0.contains(&name.to_lowercase()) {
            format!("{name} ({distinction})")
        } else {
            name.to_owned()
        }
    }
}
