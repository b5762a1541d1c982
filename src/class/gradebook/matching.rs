//! Finds each marked student in a gradebook. A doubtful match is no match.

use itertools::Itertools;

use super::roster::{Enrolled, Roster};
use crate::class::Mark;

/// More words than a name has. It bounds the work on a cell that holds something else.
const NAME_WORDS: usize = 10;

#[derive(Clone, Copy)]
pub enum Match<'a> {
    Found(&'a Enrolled),
    Missing,
    /// The name fits several students, or several submissions fit one student.
    Ambiguous,
}

/// One for each mark, in their order.
pub fn matches<'a>(roster: &'a Roster, marks: &[Mark]) -> Vec<Match<'a>> {
    let spellings: Vec<Vec<String>> =
        roster.students.iter().map(|student| spellings(&student.name)).collect();
    let claims: Vec<(bool, Vec<&Enrolled>)> = marks
        .iter()
        .map(|Mark { student, .. }| {
            let id = student.id.as_ref().filter(|id| id.platform == roster.platform);
            let name = words(&student.name).concat();
            let fitting = roster.students.iter().zip(&spellings).filter(|(enrolled, spellings)| {
                id.map_or_else(|| spellings.contains(&name), |id| id.number == enrolled.id)
            });
            (id.is_some(), fitting.map(|(enrolled, _)| enrolled).collect())
        })
        .collect();

    let claimants = claims.iter().flat_map(|(_, fitting)| fitting).counts_by(|fit| fit.row);
    let decide = |(by_id, fitting): &(bool, Vec<&'a Enrolled>)| match fitting[..] {
        [] => Match::Missing,
        [only] if *by_id || claimants.get(&only.row) == Some(&1) => Match::Found(only),
        _ => Match::Ambiguous,
    };
    claims.iter().map(decide).collect()
}

/// The name's letters from each of its words round, so that `One, Student` is `studentone` too.
fn spellings(name: &str) -> Vec<String> {
    let words = words(name);
    (0..words.len()).map(|at| words[at..].concat() + &words[..at].concat()).collect()
}

fn words(name: &str) -> Vec<String> {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.take(NAME_WORDS).map(str::to_lowercase).collect()
}
