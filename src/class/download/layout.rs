//! Decides whose each entry is.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::entry::{Content, Entry};
use super::names::{self, Kind};
use super::platform::Label;
use crate::class::{Id, Student};

/// All that one student handed in.
pub struct Bundle<'a> {
    pub student: Student,
    pub items: Vec<Item<'a>>,
}

/// A file, a folder or a zip that a student handed in.
pub struct Item<'a> {
    pub label: Option<Label>,
    pub entries: Vec<&'a Entry>,
    /// How many names at the start of each path lie outside the submission.
    pub depth: usize,
}

/// What makes two items the same student's. A name alone does so only within one folder.
#[derive(PartialEq, Eq, Hash)]
enum Owner<'a> {
    Id(Id),
    Name { folder: &'a [String], name: &'a str },
}

type Bundles<'a> = IndexMap<Owner<'a>, Bundle<'a>>;

pub fn bundles(entries: &[Entry]) -> Vec<Bundle<'_>> {
    let mut bundles = Bundles::new();
    share_out(&[], entries.iter().collect(), &mut bundles);
    bundles.into_values().collect()
}

/// Gives each thing in a folder to a student, and looks inside those that only wrap the class.
fn share_out<'a>(folder: &'a [String], entries: Vec<&'a Entry>, bundles: &mut Bundles<'a>) {
    let depth = folder.len();
    let mut children: IndexMap<&str, Vec<&Entry>> = IndexMap::new();
    for &entry in &entries {
        if let Some(name) = entry.path.get(depth) {
            children.entry(name).or_default().push(entry);
        }
    }
    if !holds_download(&entries, depth) && is_one_submission(folder, &entries) {
        let name = folder.last().map_or("Unnamed student", |name| owner_of_folder(name));
        let item = Item { label: None, entries, depth };
        return give(bundles, Owner::Name { folder, name: "" }, name, item);
    }

    let is_document = |entry: &&Entry| entry.is_file_at(depth) && is_other(entry);
    let besides_documents =
        children.values().filter(|child| !child.iter().all(is_document)).count();
    let is_alone = children.len() == 1;
    let wraps_class = |name: &str, entries: &[&Entry]| {
        let has_java = entries.iter().any(|entry| entry.java().is_some());
        is_alone
            || has_java && (besides_documents == 1 || names::names_a_class(name))
            || holds_download(entries, depth)
    };
    for (name, entries) in children {
        let Some(&first) = entries.first() else { continue };
        let inside = |label, entries| Item { label, entries, depth: depth + 1 };
        if let Some(label) = Label::read(name) {
            let (owner, name) = (Owner::Id(label.id.clone()), label.name.clone());
            give(bundles, owner, &name, inside(Some(label), entries));
        } else if first.is_file_at(depth) {
            if !(is_other(first) && names::is_paperwork(name)) {
                let name = names::author(name).unwrap_or(names::stem(name));
                let item = Item { label: None, entries, depth };
                give(bundles, Owner::Name { folder, name }, name, item);
            }
        } else if wraps_class(name, &entries) {
            share_out(&first.path[..=depth], entries, bundles);
        } else {
            let owner = Owner::Name { folder, name };
            give(bundles, owner, owner_of_folder(name), inside(None, entries));
        }
    }
}

fn give<'a>(bundles: &mut Bundles<'a>, owner: Owner<'a>, name: &str, item: Item<'a>) {
    let id = item.label.as_ref().map(|label| label.id.clone());
    let student = Student { name: name.to_owned(), id };
    bundles.entry(owner).or_insert(Bundle { student, items: Vec::new() }).items.push(item);
}

fn owner_of_folder(name: &str) -> &str {
    match Kind::of(name) {
        Kind::Zip => names::author(name).unwrap_or(names::stem(name)),
        _ => name,
    }
}

fn is_other(entry: &Entry) -> bool {
    matches!(entry.content, Content::Other)
}

/// Whether a platform named most of the Java. One odd name in a student's folder is not enough.
fn holds_download(entries: &[&Entry], depth: usize) -> bool {
    let java = entries.iter().filter(|entry| entry.java().is_some());
    let labelled = java
        .clone()
        .filter(|entry| entry.path.iter().skip(depth).any(|name| Label::read(name).is_some()));
    2 * labelled.count() > java.count()
}

/// Whether a folder that might have held the class is one student's work instead.
fn is_one_submission(folder: &[String], entries: &[&Entry]) -> bool {
    let depth = folder.len();
    let mut children = entries.iter().filter_map(|entry| entry.path.get(depth));
    if children.any(|name| names::marks_project(name)) {
        return true;
    }
    let java: Vec<&Entry> = entries.iter().copied().filter(|e| e.java().is_some()).collect();
    if !java.iter().any(|entry| entry.is_file_at(depth)) {
        return false;
    }
    let may_name_student = folder.last().is_some_and(|name| !names::names_a_class(name));
    let has_one_file = entries.iter().filter(|entry| entry.is_file()).count() == 1;
    // Numbered names, such as `Main (2).java`, are more likely to be several students' copies.
    let is_anonymous = |entry: &&Entry| {
        entry.is_file_at(depth)
            && names::author(entry.name()).is_none()
            && !entry.name().contains(char::is_numeric)
    };
    is_one_program(&java) || may_name_student && (has_one_file || java.iter().all(is_anonymous))
}

/// Whether only one file has a `main` method, and it uses a class that another is named for.
fn is_one_program(java: &[&Entry]) -> bool {
    let has_main = |entry: &&Entry| entry.java().is_some_and(|text| text.contains("void main"));
    let (mains, others): (Vec<&Entry>, Vec<&Entry>) = java.iter().copied().partition(has_main);
    let [main] = mains[..] else { return false };
    let mut words = main.java().unwrap_or_default().split(|c: char| !c.is_alphanumeric());
    let classes: HashSet<&str> = others.iter().map(|other| names::stem(other.name())).collect();
    words.any(|word| classes.contains(word))
}
