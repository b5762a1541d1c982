//! Finds each marked student in a gradebook. A doubtful match is no match.

use std::collections::HashMap;

use itertools::Itertools;

use super::roster::{Enrolled, Roster};
use crate::class::{Mark, Platform, Student};

/// More words than a name has. It bounds the work on a cell that holds something else.
const NAME_WORDS: usize = 10;

pub enum Match<'a> {
    Student(&'a Enrolled),
    Group(Vec<&'a Enrolled>),
    Missing,
    /// The name fits several students, or several submissions fit one student.
    Ambiguous,
    /// Its id is in the gradebook, under quite another name.
    OtherName,
}

impl<'a> Match<'a> {
    pub fn students(&self) -> &[&'a Enrolled] {
        match self {
            Self::Student(student) => std::slice::from_ref(student),
            Self::Group(members) => members,
            _ => &[],
        }
    }
}

/// One for each mark, in their order.
pub fn matches<'a>(roster: &'a Roster, marks: &[Mark]) -> Vec<Match<'a>> {
    let students = || roster.students.iter();
    let by_name: Index = students()
        .flat_map(|student| {
            spellings(&student.name).into_iter().unique().map(move |name| (name, student))
        })
        .into_group_map();
    let by_detail: Index = students()
        .flat_map(|student| {
            student
                .details
                .iter()
                .map(|cell| letters(cell))
                .unique()
                .map(move |cell| (cell, student))
        })
        .into_group_map();
    let id_of = |student: &Student| {
        student.id.clone().filter(|id| id.platform == roster.platform).map(|id| id.number)
    };

    let find = |Mark { student, .. }: &Mark| {
        let name = letters(&student.name);
        // A group's id is no participant's, though it may be the same number.
        if let Some(members) =
            by_detail.get(&name).filter(|_| !name.is_empty() && !by_name.contains_key(&name))
        {
            return Match::Group(members.clone());
        }
        let fitting = match id_of(student) {
            Some(id) => students().filter(|enrolled| enrolled.id == id).collect(),
            None => by_name.get(&name).cloned().unwrap_or_default(),
        };
        match fitting[..] {
            [] => Match::Missing,
            [only] if roster.platform == Platform::Moodle && !may_be(only, &student.name) => {
                Match::OtherName
            }
            [only] => Match::Student(only),
            _ => Match::Ambiguous,
        }
    };
    let found = marks.iter().map(find).collect_vec();

    // A claim by id outranks those by name, but not another by id.
    let is_by_id = |(found, mark): (&Match, &Mark)| {
        matches!(found, Match::Student(_)) && id_of(&mark.student).is_some()
    };
    let by_id = found.iter().zip(marks).map(is_by_id).collect_vec();
    let claims = found.iter().zip(&by_id).flat_map(|(found, &by_id)| {
        found.students().iter().map(move |student| (student.row, by_id))
    });
    let claims = claims.into_group_map();
    let settle = |(found, by_id): (Match<'a>, bool)| {
        let rivals = |student: &&Enrolled| {
            claims.get(&student.row).into_iter().flatten().filter(|&&other| other >= by_id).count()
        };
        if found.students().iter().any(|student| rivals(student) > 1) {
            Match::Ambiguous
        } else {
            found
        }
    };
    found.into_iter().zip(by_id).map(settle).collect()
}

type Index<'a> = HashMap<String, Vec<&'a Enrolled>>;

/// Moodle numbers the participants of each assignment anew, so the names must not be at odds.
fn may_be(enrolled: &Enrolled, name: &str) -> bool {
    let is_hidden = |name: &str| letters(name).starts_with(&letters(&enrolled.alias));
    let own_words = words(&enrolled.name);
    is_hidden(name)
        || is_hidden(&enrolled.name)
        || is_same_name(&enrolled.name, name)
        || words(name).iter().any(|word| own_words.contains(word))
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(spellings);
    one.iter().any(|spelling| other.contains(spelling))
}

fn letters(name: &str) -> String {
    words(name).concat()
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
